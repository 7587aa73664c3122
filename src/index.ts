/** The pure core, as a library. What is exported here keeps working in later releases. */
export { type DiagnosisContext, diagnose } from "./diagnosis/diagnose.js";
export type { Correction, Diagnosis, Plan, PlanSettings } from "./diagnosis/diagnosis.js";
export { explainDiagnosis } from "./diagnosis/explain.js";
export { planResponse } from "./diagnosis/plan.js";
export { type DiagnosisRecord, toRecord } from "./diagnosis/record.js";
export type { HistoryIndex } from "./history/history-index.js";
export { indexIssues } from "./history/index-issues.js";
export type { PastIssue, SimilarIssue } from "./history/past-issue.js";
export { type Issue, issueFromText } from "./issues/issue.js";
export { readIssueFile } from "./issues/issue-file.js";
export { parseIssue } from "./issues/parse-issue.js";
export { readReport } from "./report/read-report.js";
export { redact } from "./report/redact.js";
export type { Report, ReportedError } from "./report/report.js";
export { loadCatalogue } from "./signatures/catalogue.js";
export type { SignatureMatch } from "./signatures/match.js";
export type { Signature } from "./signatures/schema.js";
