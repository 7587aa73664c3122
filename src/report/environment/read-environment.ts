import type { SourceLine } from "../lines/source-line.js";
import type { Environment, FactName } from "../report.js";

const RULES: [FactName, RegExp, string?][] = [
  [
    "paddle",
    /(?<![\w-])paddle(?:paddle)?(?:[-_]gpu)?[ :：=-]{0,8}(?:version|版本)?[ :：=为是v]{0,8}([0-3]\.\d(?:\.\d)?)/i,
  ],
  ["wheel", /paddlepaddle[-_]gpu/i, "gpu"],
  ["python", /python ?(?:version|版本)?[ :：=]{0,4}([23]\.\d\d?(?:\.\d\d?)?)/i],
  ["cuda", /Runtime API Version: (\d+\.\d)/],
  ["cuda", /cuda ?(?:version|版本)?[ :：=-]{0,4}(\d\d?\.\d)/i],
  ["driverCuda", /Driver API Version: (\d+\.\d)/],
  ["cudnn", /cudnn ?(?:version|版本)?[ :：=v]{0,4}(\d(?:\.\d\d?){0,2})/i],
  ["computeCapability", /Compute Capability: (\d+\.\d)/],
  ["gpu", /\b((?:Tesla )?[VA]100|[RG]TX ?\d{4})/i],
  ["os", /\bwindows|\bwin ?1[01]|\b[C-H]:\\/i, "windows"],
  ["os", /\bmac ?os|\/Users\//i, "macos"],
  ["os", /ubuntu|centos|linux|\/(?:usr|opt|root)\/|File "\/home/i, "linux"],
  ["device", /Runtime API Version|CUDAPlace/, "gpu"],
];

export function readEnvironment(lines: SourceLine[]): Environment {
  const environment: Environment = {};
  for (const [name, pattern, fixed] of RULES) {
    for (const { text, line } of environment[name] ? [] : lines) {
      const found = pattern.exec(text);
      if (found) environment[name] ??= { value: fixed ?? found[1] ?? "", line };
    }
  }
  return environment;
}
