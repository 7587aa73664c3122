import { expect, it } from "vitest";
import { findMismatches } from "../../src/diagnosis/environment-checks.js";
import { makeError, makeReport } from "../signatures/make-signature.js";

const DRIVER = "CUDA driver version is insufficient for CUDA runtime version";
const KERNEL = "no kernel image is available for execution on the device";
const pip = (version) => `No matching distribution found for paddlepaddle-gpu==${version}`;

it.each([
  [DRIVER, { cuda: "10.2", driverCuda: "10.1" }, "old-driver"],
  [DRIVER, { cuda: "12.0", driverCuda: "11.8", paddle: "2.6.1" }, "old-driver"],
  [DRIVER, { cuda: "11.8", driverCuda: "11.2" }, null],
  [DRIVER, { cuda: "10.2", driverCuda: "0.0" }, null],
  [DRIVER, { cuda: "12.0", driverCuda: "11.8", paddle: "9.1.0" }, null],
  [DRIVER, { cuda: "10.2", driverCuda: "10.1", device: "dcu" }, null],
  ["shapes differ", { cuda: "10.2", driverCuda: "10.1", computeCapability: "8.6" }, null],
  [KERNEL, { cuda: "10.2", computeCapability: "8.6" }, "gpu-too-new"],
  ["Cannot allocate 1.035075EB memory", { cuda: "10.2", gpu: "RTX 3090" }, "gpu-too-new"],
  ["*** Aborted at 1700000000 (unix time)", { cuda: "10.2", gpu: "RTX 3090" }, null],
  [KERNEL, { cuda: "11.2", computeCapability: "8.6" }, null],
  [KERNEL, { paddle: "3.0.0b1", computeCapability: "5.2" }, "gpu-too-old"],
  [KERNEL, { paddle: "0.0.0", computeCapability: "3.0" }, null],
  [pip("2.3.2"), { python: "3.11.4" }, "python"],
  [pip("2.3.2"), { python: "3.10.4" }, null],
  [pip("2.1.3"), { python: "2.7" }, "python"],
  [pip("1.8.5"), { python: "2.7" }, null],
  [pip("3.2.0"), { python: "3.13" }, null],
])("%s with %j: %s", (message, facts, kind) => {
  const found = findMismatches({ report: makeReport({ errors: [makeError(message)], facts }), matches: [] });
  expect(found.map((mismatch) => mismatch.kind)).toEqual(kind ? [kind] : []);
});
