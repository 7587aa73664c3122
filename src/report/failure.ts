const HANG = /卡住|卡死|卡在|hang住|\bhang(?:s|ing)?\b|\bstuck\b/i;
const FAILURE = /报错|出错|失败|崩溃|异常|\b(?:error|fail(?:s|ed)?|crash(?:es|ed)?|nan)\b/i;

export function saysHang(words: string): boolean {
  return HANG.test(words);
}

export function saysFailure(words: string): boolean {
  return FAILURE.test(words) || saysHang(words);
}
