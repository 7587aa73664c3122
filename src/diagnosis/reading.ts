import { inlineText } from "../markdown/escape.js";
import { paragraphs } from "../markdown/layout.js";
import { FACT_NAMES, type FactName, type Report } from "../report/report.js";
import { DEVELOP_VERSION } from "../signatures/version-range.js";
import { IN_COMMENT } from "./follow-ups.js";
import type { Wording } from "./wording/wording.js";

const FACT_LENGTH = 60;
const MAX_SUITES = 4;
const SYSTEM_NAMES: Record<string, string> = { linux: "Linux", windows: "Windows", macos: "macOS" };

export function describePlace(line: number | null, wording: Wording): string {
  if (line === null) return wording.places.title;
  return line === IN_COMMENT ? wording.places.comment : wording.places.line(line);
}

function shownValue(name: FactName, value: string): string {
  if (name === "paddle" && value === DEVELOP_VERSION) return "develop";
  if (name === "os") return SYSTEM_NAMES[value] ?? value;
  return name === "wheel" || name === "device" ? value.toUpperCase() : value;
}

/** The stated facts in words, with the line that each came from. */
export function describeFacts(
  { environment, suiteVersions }: Report,
  wording: Wording,
): { text: string; line: number | null }[] {
  const facts = FACT_NAMES.flatMap((name) => {
    const fact = environment[name];
    // The other facts say as much when it is an NVIDIA card.
    if (!fact || (name === "device" && fact.value === "gpu")) return [];
    return { text: wording.factsRead[name](shownValue(name, fact.value)), line: fact.line };
  });
  const suites = Object.entries(suiteVersions)
    .slice(0, MAX_SUITES)
    .map(([name, { value, line }]) => ({ text: `${name} ${value}`, line }));
  return [...facts, ...suites].map(({ text, line }) => ({ text: inlineText(text, FACT_LENGTH), line }));
}

/** Empty when the report states nothing of its environment. */
export function describeReading(report: Report, wording: Wording): string {
  const facts = describeFacts(report, wording).map(({ text }) => text);
  if (facts.length === 0) return "";
  return paragraphs(
    [...facts, ...(report.environment.paddle ? [] : [wording.paddleNotStated])].join(" · "),
    report.rootError && wording.rootErrorAt(describePlace(report.rootError.line, wording)),
  );
}
