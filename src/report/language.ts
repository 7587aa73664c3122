import type { Language } from "./report.js";

/** Chinese engineers quote English freely, so a few characters outweigh many words. */
const ENGLISH_WORDS_PER_HAN = 4;

export function readLanguage(title: string, prose: string): Language {
  const words = `${title}\n${prose}`;
  const han = words.match(/[\u4e00-\u9fff]/g)?.length ?? 0;
  const english = words.match(/\b[a-z]{2,12} /g)?.length ?? 0;
  return han > 0 && han * ENGLISH_WORDS_PER_HAN >= english ? "zh" : "en";
}
