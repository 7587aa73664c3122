/** Lines of an issue template that hold nothing of the reporter's. */
const TEMPLATE_LINES = [
  /^为使您的问题得到快速解决/,
  /^如果您没有查询到相似问题/,
  /^Thank you for contributing to PaddlePaddle/,
  /^Before submitting the issue, you could search/,
  /^If there is no solution,please/,
  /^_No response_$/,
  /^(?:System information|To Reproduce|Steps to reproduce the behavior|Describe your current behavior|Code to reproduce the issue|Other info \/ logs)$/,
  /^bug描述 Describe the Bug$/,
  /^(?:其他补充信息|问题描述) (?:Additional Supplementary Information|Issue Description|Please describe your issue)$/,
  /^请提出你的(?:问题|建议) Please/,
  /^版本&环境信息 Version/,
  /^- 标题：简洁/,
];

/** Prompts and sample values, which the reporter's answer may follow on the same line. */
const TEMPLATE_PHRASES = [
  /请提供您的PaddlePaddle版本号[，（]?(?:例?如 ?1\.1）?)?(?:或CommitID)?/,
  /请您描述系统类型、版本[，（]?(?:例?如 ?Mac OS 10\.14(?:、Ubuntu 18\.04)?）?)?/,
  /如为报错，请给出复现环境、复现步骤/,
  /请详细描述您的问题，同步贴出报错信息、日志[/、](?:代码关键片段|可复现的代码片段)/,
  /[（(]eg\.[^)）]{0,40}[)）]/,
];

const TEMPLATE_LINE = new RegExp(TEMPLATE_LINES.map((pattern) => pattern.source).join("|"));
const TEMPLATE_PHRASE = new RegExp(TEMPLATE_PHRASES.map((pattern) => pattern.source).join("|"), "g");

/** What is left of a line once the template's own words are gone. */
export function stripTemplate(text: string): string {
  return TEMPLATE_LINE.test(text) ? "" : text.replace(TEMPLATE_PHRASE, "").trim();
}
