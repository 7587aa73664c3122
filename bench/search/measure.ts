import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

const WARM_UP_MS = 2000;

setFlagsFromString("--expose-gc");
const collectGarbage: () => void = runInNewContext("gc");

export function timed<Result>(work: () => Result): { result: Result; ms: number } {
  const start = performance.now();
  const result = work();
  return { result, ms: performance.now() - start };
}

/** Gives the compiler the same time with each contestant, on inputs that are not measured. */
export function warmUp<Input>(inputs: Input[], work: (input: Input) => unknown): void {
  const end = performance.now() + WARM_UP_MS;
  for (const input of inputs) if (performance.now() < end) work(input);
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(Math.ceil(values.length * share) - 1, 0)] ?? Number.NaN;
}

export function rounded(value: number): number {
  return Number(value.toPrecision(3));
}

/** The heap and the typed arrays that are still in use. */
export function liveMegabytes(): number {
  // The first collection only schedules the release of array buffers.
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}
