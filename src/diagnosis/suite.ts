import type { Area } from "../signatures/schema.js";
import type { Diagnosis } from "./diagnosis.js";

/** Toolkits built on Paddle: the Python packages of each, and other repositories that hold a copy. */
const SUITES: { name: string; packages: string[]; copiedIn?: string[] }[] = [
  { name: "PaddleOCR", packages: ["paddleocr", "ppocr", "ppstructure"] },
  { name: "PaddleDetection", packages: ["ppdet"], copiedIn: ["PaddleYOLO", "PaddleX"] },
  { name: "PaddleX", packages: ["paddlex"] },
  { name: "PaddleNLP", packages: ["paddlenlp"], copiedIn: ["PaddleFormers"] },
  { name: "PaddleFormers", packages: ["paddleformers"] },
  { name: "PaddleSeg", packages: ["paddleseg"], copiedIn: ["PaddleX"] },
  { name: "PaddleClas", packages: ["paddleclas", "ppcls"], copiedIn: ["PaddleX"] },
  { name: "PaddleSpeech", packages: ["paddlespeech"] },
  { name: "PaddleSlim", packages: ["paddleslim"] },
  { name: "PaddleGAN", packages: ["ppgan"] },
  { name: "PaddleVideo", packages: ["paddlevideo"] },
  { name: "PaddleMIX", packages: ["paddlemix", "ppdiffusers"] },
  { name: "PaddleScience", packages: ["ppsci"] },
  { name: "Paddle3D", packages: ["paddle3d"] },
  { name: "Paddle2ONNX", packages: ["paddle2onnx"] },
  { name: "X2Paddle", packages: ["x2paddle"] },
  { name: "FastDeploy", packages: ["fastdeploy"] },
];

/** A failure of these kinds is the same whichever toolkit happened to be running. */
const ENVIRONMENT_AREAS: Area[] = [
  "install",
  "build",
  "gpu",
  "memory",
  "distributed",
  "hardware",
  "crash",
  "api",
];
const ABOUT_ENVIRONMENT = /^(?:ImportError|ModuleNotFoundError|MemoryError)|['"]paddle[.'"]/;

/** A copy inside another toolkit, as in `paddlex/ppdet/`, belongs to the outer one. */
function suiteOf(file: string): (typeof SUITES)[number] | undefined {
  const folders = file.split(/[\\/]+/).slice(0, -1);
  const inPackages = folders.slice(folders.findLastIndex((folder) => folder.endsWith("-packages")) + 1);
  return inPackages.flatMap((folder) => SUITES.filter(({ packages }) => packages.includes(folder)))[0];
}

/** The toolkit whose own Python code raised the root error, when the issue was filed elsewhere. */
export function suiteToAsk({
  issue,
  report,
  matches: [first],
}: Diagnosis): { name: string; url: string } | null {
  const error = report.rootError;
  if (!report.failure || error?.origin !== "python" || error.code) return null;
  if (ABOUT_ENVIRONMENT.test(`${error.type}: ${error.message}`)) return null;
  if (first && (first.signature.defect || ENVIRONMENT_AREAS.includes(first.signature.area))) return null;

  const suite = suiteOf(error.pythonFrames.at(-1)?.file ?? "");
  if (!suite) return null;
  const here = issue.repo?.split("/")[1]?.toLowerCase();
  const calledFromHere = error.pythonFrames.some(
    ({ file }) => here && suiteOf(file)?.name.toLowerCase() === here,
  );
  if (calledFromHere || suite.copiedIn?.some((name) => name.toLowerCase() === here)) return null;
  return { name: suite.name, url: `https://github.com/PaddlePaddle/${suite.name}/issues` };
}
