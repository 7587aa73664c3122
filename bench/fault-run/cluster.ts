import type { GitHub } from "../../test/support/github/stand-in.js";
import { type RunningServer, startServer, until } from "../../test/support/server.js";

const TAKE_OVER_MESSAGE = "this replica is now the worker";

/** When the server last said that it had become the worker, or 0. */
function leadingSince({ output: { stderr } }: RunningServer): number {
  const at = stderr.lastIndexOf(TAKE_OVER_MESSAGE);
  if (at < 0) return 0;
  return Date.parse(/"time":"([^"]+)"/.exec(stderr.slice(stderr.lastIndexOf("\n", at) + 1, at))?.[1] ?? "");
}

/** Replicas of the built server. GitHub goes on delivering to a dead one until it is back. */
export class Cluster {
  /** Errors that servers logged, and ends that nobody caused. */
  readonly problems: string[] = [];
  readonly #github: GitHub;
  readonly #env: Record<string, string>;
  readonly #replicas: (RunningServer | null)[];

  constructor(github: GitHub, size: number, env: Record<string, string>) {
    this.#github = github;
    this.#env = { ...github.env, ...env };
    this.#replicas = Array.from({ length: size }, () => null);
  }

  get #live(): RunningServer[] {
    return this.#replicas.filter((replica) => replica !== null);
  }

  get worker(): RunningServer | undefined {
    const leaders = this.#live.filter((replica) => leadingSince(replica) > 0);
    return leaders.sort((a, b) => leadingSince(b) - leadingSince(a))[0];
  }

  get standby(): RunningServer | undefined {
    return this.#live.find((replica) => replica !== this.worker);
  }

  async startMissing(): Promise<void> {
    const startOne = async (slot: number): Promise<void> => {
      // A dead replica's port may be given to another program, so a restart takes it back.
      const previous = this.#github.webhookUrls[slot];
      const server = await startServer({ ...this.#env, PORT: previous ? new URL(previous).port : "0" });
      this.#replicas[slot] = server;
      this.#github.webhookUrls[slot] = server.webhookUrl;
      void server.ended.then(({ code, stderr }) => {
        this.problems.push(...stderr.split("\n").filter((line) => line.startsWith('{"level":"error"')));
        if (this.#replicas.includes(server))
          this.problems.push(`a server ended by itself with status ${code}: ${stderr.slice(-500)}`);
      });
    };
    for (const [slot, replica] of this.#replicas.entries()) if (!replica) await startOne(slot);
  }

  async kill(server: RunningServer): Promise<void> {
    this.#replicas[this.#replicas.indexOf(server)] = null;
    await server.stop("SIGKILL");
  }

  /** Resolves to the time at which the present worker took over. */
  async awaitWorker(): Promise<number> {
    return leadingSince(await until("a replica to become the worker", () => this.worker));
  }

  async stop(): Promise<void> {
    await Promise.all(this.#live.map((server) => this.kill(server)));
  }
}
