import { SingleBar } from "cli-progress";

const LINE_INTERVAL_MS = 2000;

export interface Progress {
  update(done: number, total: number, detail?: string): void;
  stop(): void;
}

/** A bar on stderr that appears with its first update. Without a terminal it is a line every two seconds. */
export function progressBar(title: string, counts = "{value}/{total}"): Progress {
  const bar = new SingleBar({
    format: `${title} [{bar}] {percentage}% ${counts}{detail}`,
    barsize: 24,
    noTTYOutput: true,
    notTTYSchedule: LINE_INTERVAL_MS,
    // It would otherwise turn line wrapping off, and a kill would leave the terminal so.
    linewrap: true,
  });
  let isStarted = false;
  let drawnAt = 0;
  return {
    update(done, total, detail = ""): void {
      if (!isStarted) bar.start(total, 0, { detail });
      isStarted = true;
      bar.setTotal(total);
      bar.update(done, { detail });
      // Its own timer can't fire while SQLite keeps the event loop busy.
      if (!process.stderr.isTTY && performance.now() - drawnAt > LINE_INTERVAL_MS) {
        if (drawnAt > 0) bar.render();
        drawnAt = performance.now();
      }
    },
    stop: () => bar.stop(),
  };
}

export async function withProgress<Result>(
  bar: Progress,
  work: (update: Progress["update"]) => Promise<Result>,
): Promise<Result> {
  try {
    return await work(bar.update);
  } finally {
    bar.stop();
  }
}
