const RULES: [RegExp, string][] = [
  [/\b(?:gh[pousr]_|github_pat_)\w{20,}|\b(?:AKIA|ASIA|ALTAK)[A-Za-z0-9]{16,}/g, "<token>"],
  [/(?<=:\/\/)[^\s/@]{1,200}@/g, "<credentials>@"],
  [/\b(Bearer )[\w.~+/=-]{8,}/g, "$1<token>"],
  [/((?:password|passwd|secret|token|api_?key)["']? ?[=:] ?["']?)[^\s"'<&]{4,}/gi, "$1<secret>"],
  [/(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}/g, "<email>"],
  [/(?<![\w.])(?:\d{1,3}\.){3}\d{1,3}(?!\w|\.\d)/g, "<ip>"],
  [/(\/home\/|\/Users\/|[A-Za-z]:\\{1,2}Users\\{1,2})[^\s/\\"'<]{1,64}/g, "$1<user>"],
];

/** Masks secrets, addresses and user names in text that is about to be quoted. */
export function redact(text: string): string {
  return RULES.reduce((masked, [pattern, mask]) => masked.replace(pattern, mask), text);
}
