import type { Language } from "./report.js";

/** Chinese engineers quote English freely, while an English report seldom holds a Chinese sentence. */
const ENGLISH_WORDS_PER_HAN = 3;
/** Fewer English words than this are a heading or a stray line of log. */
const MIN_ENGLISH_WORDS = 8;

/** Samples of input, paths and tags: Chinese in them says nothing of the writer. */
const NOT_OWN_WORDS = /"[^"\n]{0,200}"|'[^'\n]{0,200}'|`[^`\n]{0,200}`|https?:\/\/[!-~]+/g;

function countHan(text: string): number {
  return text.replace(/[^\u4e00-\u9fff]+/g, "").length;
}

/** The language of the reporter's own words; of the title, when there are next to none. */
export function readLanguage(title: string, prose: string): Language {
  const lines = `${title}\n${prose}`.replace(NOT_OWN_WORDS, " ").split("\n");
  const han = countHan(lines.join(""));
  if (han === 0) return "en";
  // English inside a Chinese sentence is terminology.
  const english = lines.filter((line) => countHan(line) * 8 < line.length).join(" ");
  const words = english.match(/\b[A-Za-z][a-z]{0,11} /g)?.length ?? 0;
  if (words < MIN_ENGLISH_WORDS || countHan(lines[0] ?? "") * 8 >= title.length) return "zh";
  return han * ENGLISH_WORDS_PER_HAN >= words ? "zh" : "en";
}
