import { setTimeout } from "node:timers/promises";
import type { GitHub } from "../../test/support/github/stand-in.js";
import type { Cluster } from "./cluster.js";
import type { Choose } from "./stories.js";

/** Longer than the worker's usual lease, and within the ten seconds that GitHub may spend on a request. */
const LATE_STORE_MS = 7000;
/** If no such write comes, the kill does not wait for ever. */
const AIM_WITHIN_MS = 20_000;
const RANDOM_DELAYS_MS = [0, 20, 50, 100, 200, 400, 800, 1600];

const NEW_COMMENT = /^POST \/repos\/.+\/issues\/\d+\/comments$/;
const ANY_WRITE = /^(?:POST|PATCH|DELETE) \/repos\//;

export interface Aim {
  name: string;
  victim: "worker" | "standby";
  /** Without one, the kill comes at a random moment. */
  write?: { request: RegExp; fate: "stored" | "stored late" | "lost" };
}

const AT_RANDOM = "at a random moment";

export const AIMS: Aim[] = [
  { name: "after a comment is stored", victim: "worker", write: { request: NEW_COMMENT, fate: "stored" } },
  {
    name: "7 s before a comment is stored",
    victim: "worker",
    write: { request: NEW_COMMENT, fate: "stored late" },
  },
  { name: AT_RANDOM, victim: "worker" },
  { name: "before a write that is then lost", victim: "worker", write: { request: ANY_WRITE, fate: "lost" } },
  { name: "after any write is stored", victim: "worker", write: { request: ANY_WRITE, fate: "stored" } },
  { name: "the standby", victim: "standby" },
];

export interface Kill {
  name: string;
  at: number;
}

/** Resolves when the victim is dead. */
export function armKill(github: GitHub, cluster: Cluster, aim: Aim, choose: Choose): Promise<Kill> {
  const { write } = aim;
  const timer = new AbortController();
  return new Promise((resolve, reject) => {
    const strike = async (name: string): Promise<void> => {
      github.onRequest = null;
      timer.abort();
      const victim = cluster[aim.victim];
      if (!victim) return reject(new Error(`there is no ${aim.victim} to kill`));
      const at = Date.now();
      await cluster.kill(victim);
      resolve({ name, at });
    };
    setTimeout(write ? AIM_WITHIN_MS : choose(RANDOM_DELAYS_MS), null, { signal: timer.signal }).then(
      () => strike(write ? AT_RANDOM : aim.name),
      () => {},
    );
    if (!write) return;

    github.onRequest = async ({ method, path, phase, status }) => {
      const isMoment =
        write.fate === "stored" ? phase === "after" && status >= 200 && status < 300 : phase === "before";
      if (!isMoment || !write.request.test(`${method} ${path}`)) return;
      await strike(aim.name);
      if (write.fate === "stored late") await setTimeout(LATE_STORE_MS);
      if (write.fate === "lost") github.failNext({ fault: "reset-before", method, path: /^\/repos\// });
    };
  });
}
