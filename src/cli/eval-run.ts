import { diagnose, filedBefore } from "../diagnosis/diagnose.js";
import { planResponse } from "../diagnosis/plan.js";
import { type DiagnosisRecord, toRecord } from "../diagnosis/record.js";
import { readFamilies } from "../evaluation/families.js";
import { type Key, type KeyPart, parseKey, partOf } from "../evaluation/key.js";
import { summariseReplay } from "../evaluation/replay.js";
import { familiesIn, scoreDiagnoses } from "../evaluation/score-diagnoses.js";
import { scoreSimilar, scoreThreads } from "../evaluation/score-history.js";
import type { Scorecard } from "../evaluation/scorecard.js";
import type { HistoryIndex } from "../history/history-index.js";
import type { Issue } from "../issues/issue.js";
import { readJsonRows } from "../issues/json-rows.js";
import { loadCatalogue } from "../signatures/catalogue.js";
import { formatReplay, formatScores, type ScoreSheet } from "./format-evaluation.js";
import { indexHistory, loadHistory, loadIssues, reportOf, reportProblems } from "./inputs.js";

const MISSING_URLS_NAMED = 5;

export interface EvalOptions {
  key?: string;
  history?: string;
  families?: string;
  part?: KeyPart;
  misses?: boolean;
  samples: number;
  format: "text" | "json";
}

/** A file of threads that carry `expected` is its own key. Any fault in it is reported when it is loaded. */
async function keyWithin(input: string): Promise<Key | null> {
  const file = input === "-" ? null : await readJsonRows(input).catch(() => null);
  const parsed = file && parseKey(file.rows, input);
  if (parsed?.key.kind !== "threads") return null;
  reportProblems(parsed.problems);
  return parsed.key;
}

export async function loadKey(input: string, file: string | undefined): Promise<Key | null> {
  if (file === undefined) return keyWithin(input);
  const { rows, problems } = await readJsonRows(file);
  const parsed = parseKey(rows, file);
  if (!parsed) throw new Error(`${file}: not a key: its rows need "family", "same" or "expected"`);
  reportProblems([...problems, ...parsed.problems]);
  return parsed.key;
}

function replayed(issues: Issue[], history: HistoryIndex | undefined): DiagnosisRecord[] {
  const signatures = loadCatalogue();
  return issues.map((issue) => {
    const diagnosis = diagnose(issue, {
      signatures,
      history,
      accepts: filedBefore(issue),
      report: reportOf(issue),
    });
    return toRecord(diagnosis, planResponse(diagnosis));
  });
}

async function historyFor(
  all: Issue[],
  toDiagnose: Issue[],
  file: string | undefined,
): Promise<HistoryIndex | undefined> {
  return file === undefined ? indexHistory(all, toDiagnose) : loadHistory(file, toDiagnose);
}

/** The record of each issue that the key's part asks about, by URL. */
async function diagnoseKeyed(
  key: Key,
  input: string,
  options: EvalOptions,
): Promise<Map<string | null, DiagnosisRecord>> {
  const issues = await loadIssues([input]);
  const byUrl = new Map(issues.map((issue) => [issue.url, issue]));
  const urls = key.rows.map(({ url }) => url).filter((url) => !options.part || partOf(url) === options.part);
  const keyed = urls.flatMap((url) => byUrl.get(url) ?? []);
  if (keyed.length === 0) throw new Error(`${input} has none of the key's ${urls.length} issues`);
  const absent = urls.filter((url) => !byUrl.has(url));
  if (absent.length > 0) {
    const named = absent.slice(0, MISSING_URLS_NAMED).join(", ");
    reportProblems([`${input} lacks ${absent.length} of the key's issues, which are not scored: ${named}`]);
  }
  const needsHistory = key.kind === "similar" || options.history !== undefined;
  const history = needsHistory ? await historyFor(issues, keyed, options.history) : undefined;
  return new Map(replayed(keyed, history).map((record) => [record.url, record]));
}

export async function scoreAgainst(key: Key, input: string, options: EvalOptions): Promise<string> {
  const listed = options.families === undefined ? [] : readFamilies(options.families);
  const families = new Set(key.kind === "diagnosis" ? [...familiesIn(key.rows), ...listed] : []);
  const records = await diagnoseKeyed(key, input, options);
  const paired = <Row extends { url: string }>(rows: Row[]): [Row, DiagnosisRecord][] =>
    rows.flatMap((row) => {
      const record = records.get(row.url);
      return record ? [[row, record]] : [];
    });

  let card: Scorecard;
  if (key.kind === "diagnosis") card = scoreDiagnoses(paired(key.rows), families);
  else card = key.kind === "similar" ? scoreSimilar(paired(key.rows)) : scoreThreads(paired(key.rows));

  const from = options.families ?? "the key alone; --families can add those that no row names";
  const sheet: ScoreSheet = {
    key: key.kind,
    part: options.part ?? null,
    rows: records.size,
    figures: card.figures.map((figure) => ({ ...figure, share: figure.count / figure.total })),
    unscoredCount: card.unscored.length,
    ...(key.kind === "diagnosis" && { families: { count: families.size, from } }),
    ...(options.misses && { misses: card.misses, unscored: card.unscored }),
  };
  return options.format === "json" ? JSON.stringify(sheet) : formatScores(sheet);
}

export async function replay(input: string, options: EvalOptions): Promise<string> {
  const filed = (issue: Issue): number => Date.parse(issue.createdAt ?? "") || 0;
  const issues = (await loadIssues([input])).toSorted((a, b) => filed(a) - filed(b));
  const history = await historyFor(issues, issues, options.history);
  const summary = summariseReplay(replayed(issues, history), options.samples);
  return options.format === "json" ? JSON.stringify(summary) : formatReplay(summary);
}
