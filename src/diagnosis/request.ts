import type { FactName, Report, ReportedError } from "../report/report.js";
import { adviceFor } from "../signatures/advice.js";
import type { SignatureMatch } from "../signatures/match.js";
import type { Diagnosis } from "./diagnosis.js";

const MAX_FACTS_ASKED = 3;

const SHOW_VERSION = 'python -c "import paddle; paddle.version.show()"';
const RUN_CHECK = 'python -c "import paddle; paddle.utils.run_check()"';
const PIP_SHOW = "python -m pip show paddlepaddle paddlepaddle-gpu";

/** What prints each fact; the second is for when `import paddle` may fail. */
const COMMANDS: Partial<Record<FactName, [string, string?]>> = {
  paddle: [SHOW_VERSION, PIP_SHOW],
  wheel: [PIP_SHOW, PIP_SHOW],
  python: ["python --version", "python --version"],
  cuda: [RUN_CHECK, "nvcc --version"],
  cudnn: [RUN_CHECK],
  computeCapability: [RUN_CHECK, "nvidia-smi"],
  driverCuda: ["nvidia-smi", "nvidia-smi"],
  gpu: ["nvidia-smi", "nvidia-smi"],
  gpuCount: ["nvidia-smi", "nvidia-smi"],
};
const NVIDIA_FACTS: FactName[] = [
  "cuda",
  "driverCuda",
  "cudnn",
  "nccl",
  "tensorrt",
  "gpu",
  "gpuCount",
  "computeCapability",
];

const PADDLE_PACKAGE = /(?:^|[\\/])paddle[\\/]/;
const SAYS_ERROR_WAS_PRINTED = /报.{0,6}错|错误|异常|\berrors?\b|exception|traceback/i;

/** The one thing that the reporter is asked for. `blocking` sets the needs-info label. */
export interface Request {
  kind: "error-text" | "facts";
  blocking: boolean;
  facts: FactName[];
  commands: string[];
}

function importMayFail({ rootError }: Report, lead: SignatureMatch | undefined): boolean {
  if (lead?.signature.area === "install" || rootError?.origin === "pip") return true;
  return rootError?.pythonFrames.some(({ source }) => /^(?:import|from) paddle\b/.test(source)) ?? false;
}

function commandsFor(facts: FactName[], report: Report, lead: SignatureMatch | undefined): string[] {
  const hasNoWheel = ["cmake", "compiler", "linker"].includes(report.rootError?.origin ?? "");
  const isOld = report.environment.paddle?.value.startsWith("1.") ?? false;
  const commands = facts.flatMap((name) => {
    const [usual, withoutImport] = COMMANDS[name] ?? [];
    if (hasNoWheel) return name === "paddle" || name === "wheel" ? [] : (withoutImport ?? []);
    // `paddle.utils.run_check` came with 2.0.
    return (importMayFail(report, lead) || (isOld && usual === RUN_CHECK) ? withoutImport : usual) ?? [];
  });
  return [...new Set(commands)];
}

function missing(wanted: FactName[], { environment }: Report): FactName[] {
  const mayBeNvidia = (environment.device?.value ?? "gpu") === "gpu" && environment.os?.value !== "macos";
  return [...new Set(wanted)]
    .filter((name) => !environment[name] && (mayBeNvidia || !NVIDIA_FACTS.includes(name)))
    .slice(0, MAX_FACTS_ASKED);
}

function askForFacts(
  wanted: FactName[],
  blocking: boolean,
  report: Report,
  lead?: SignatureMatch,
): Request | null {
  const facts = missing(wanted, report);
  if (facts.length === 0) return null;
  return { kind: "facts", blocking, facts, commands: commandsFor(facts, report, lead) };
}

function isRaisedByPaddle({ origin, code, pythonFrames }: ReportedError): boolean {
  if (origin === "paddle" || origin === "cuda-assert" || code) return true;
  return origin === "python" && PADDLE_PACKAGE.test(pythonFrames.at(-1)?.file ?? "");
}

/** The reporter speaks of an error that is only in a picture. */
function lacksErrorText(report: Report): boolean {
  if (report.rootError || report.hang || report.lastLogLine) return false;
  return report.hasScreenshot && SAYS_ERROR_WAS_PRINTED.test(`${report.title}\n${report.prose}`);
}

/** Asks only where the answer would change the advice, or where nothing can be said without it. */
export function requestFor(diagnosis: Diagnosis, lead: SignatureMatch | undefined): Request | null {
  const { report, similar } = diagnosis;
  if (lead) {
    const { needs, affects, fixedIn } = lead.signature;
    const hasFix = adviceFor(lead, report).causes.some((cause) => cause.fixes.length > 0);
    return askForFacts(affects || fixedIn ? ["paddle", ...needs] : needs, !hasFix, report, lead);
  }
  if (!report.failure) return null;
  if (lacksErrorText(report)) {
    const facts = missing(["paddle"], report);
    // With no error to go by, only pip is sure to work.
    const commands = facts.length > 0 ? [PIP_SHOW] : [];
    return { kind: "error-text", blocking: true, facts, commands };
  }
  if (!report.rootError || !isRaisedByPaddle(report.rootError)) return null;
  return askForFacts(["paddle"], !similar.some(({ shown }) => shown), report);
}
