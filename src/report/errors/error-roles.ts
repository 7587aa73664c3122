import { anyOf } from "../any-of.js";
import type { ErrorRole } from "../report.js";
import { STANDINGS, type Standing } from "./error-head.js";
import type { Sighting } from "./scan-errors.js";

/** Exceptions that only say that something else broke, and stand no higher than a crash. */
const AFTERMATH = anyOf([
  /Blocking queue is killed|DataLoader.{0,60}(?:exit|killed)|workers exit unexpectedly|^(?:_?queue\.)?Empty:/,
  /Can not import \w+ core while this file exists|returned non-zero exit status|^BrokenPipeError|^EOFError: (?:Ran out of input)?$/,
  /Failed to run command|Error compiling objects for extension|^KeyboardInterrupt|^SystemExit/,
]);

/** Says no more than that a process was stopped, or that a step is being given up. */
const NOTICE = anyOf([
  /SIGTERM|Termination signal|Process \d+ terminated with|Due to the unsupported operators/,
  /In transformed code:$|caught \w+ with message:$|reader (?:thread )?raised an exception/,
]);

/** What a failed CUDA assertion, or a failed call of a server, makes the caller see. */
const AFTER_ASSERTION = /CUDA|CUBLAS|CUDNN|cuda|NCCL|unspecified launch failure/;
const ABORT = /SIGABRT|Process abort signal/;

/** Exceptions that code catches as a matter of course, to take another way. */
const ROUTINE = /^(?:KeyError|StopIteration|Empty|AttributeError|ModuleNotFoundError|ImportError|NameError)$/;
/** A handler that breaks on its own has not dealt with the first exception. */
const BROKEN_HANDLER = /^(?:NameError|UnboundLocalError|AttributeError|TypeError)$/;

function textOf(error: Sighting): string {
  return `${error.type}: ${error.message}`;
}

export function standingOf(error: Sighting): Standing {
  const text = textOf(error);
  if (error.standing === "phrase") return "phrase";
  if (NOTICE.test(text)) return "notice";
  if (error.ignored) return "logged";
  return AFTERMATH.test(text) && error.standing !== "logged" ? "crash" : error.standing;
}

function rank(error: Sighting): number {
  return STANDINGS.indexOf(standingOf(error));
}

/** Errors that Python printed as one chain, or one inside the other. */
function chainsOf(errors: Sighting[]): Sighting[][] {
  const chains: Sighting[][] = [];
  let last: Sighting[] | undefined;
  for (const error of errors) {
    if (error.link && last) last.push(error);
    else {
      chains.push([error]);
      if (error.standing === "fatal") last = chains.at(-1);
    }
  }
  return chains;
}

/** True when the code caught `error`, tried something else, and failed at that. */
function wasHandled(error: Sighting, next: Sighting | undefined): boolean {
  if (!next || next.link === "inside" || !ROUTINE.test(error.type) || rank(next) > rank(error)) return false;
  if (/^(?:KeyError|StopIteration|Empty)$/.test(error.type))
    return next.message.length > error.message.length;
  const isMerelyAbsent = /No module named|has no attribute|cannot import name|is not defined/.test(
    error.message,
  );
  const reraised = next.pythonFrames.length === 1 && /^raise\b/.test(next.pythonFrames[0]?.source ?? "");
  return (
    next.link === "handling" &&
    isMerelyAbsent &&
    !reraised &&
    !BROKEN_HANDLER.test(next.type) &&
    !ROUTINE.test(next.type)
  );
}

function rootOf(chain: Sighting[]): Sighting {
  const unhandled = chain.filter((error, index) => !wasHandled(error, chain[index + 1]));
  return unhandled.reduce((best, error) => (rank(error) < rank(best) ? error : best));
}

/** Of equally grave errors the first is the root, unless the title quotes another. */
function chooseRoot(roots: Sighting[], isInTitle: (error: Sighting) => boolean): Sighting {
  const bestRank = Math.min(...roots.map(rank));
  const gravest = roots.filter((error) => rank(error) === bestRank);
  const first = gravest[0] as Sighting;
  if (ABORT.test(textOf(first))) {
    // A program aborts itself, and has usually just said why.
    const reason = roots[roots.indexOf(first) - 1];
    if (reason && standingOf(reason) === "logged") return reason;
  }
  const leads = first.origin !== "python" && first.origin !== "paddle" && first.origin !== "pip";
  return leads ? first : (gravest.find(isInTitle) ?? first);
}

function follows(error: Sighting, root: Sighting): boolean {
  const standing = standingOf(error);
  if (standing === "crash" || standing === "notice") return true;
  if (root.origin === "cuda-assert")
    return error.origin === "cuda-assert" || AFTER_ASSERTION.test(error.message);
  return error.origin === root.origin && (root.origin === "compiler" || root.origin === "linker");
}

/** The role of each error, in the same order. */
export function assignRoles(errors: Sighting[], isInTitle: (error: Sighting) => boolean): ErrorRole[] {
  if (errors.length === 0) return [];
  const chains = chainsOf(errors);
  const root = chooseRoot(chains.map(rootOf), isInTitle);
  const rootChain = chains.find((chain) => chain.includes(root)) ?? [];
  return errors.map((error) => {
    if (error === root) return "root";
    if (rootChain.includes(error)) return "wrapper";
    return follows(error, root) ? "consequence" : "separate";
  });
}
