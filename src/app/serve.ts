import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { SECOND, systemClock } from "../clock.js";
import { openStore } from "../store/open-store.js";
import type { ServerSettings } from "./environment.js";
import { JobWriter } from "./http/job-writer.js";
import { Metrics } from "./http/metrics.js";
import { withinTime } from "./http/reply.js";
import { createRequestListener } from "./http/routes.js";
import { createLog } from "./log.js";
import { WorkerHandle } from "./worker-handle.js";

/** Under the 30 seconds that orchestrators commonly allow. A job cut short runs again. */
const DRAIN_WITHIN = 25 * SECOND;
/** Longer than a load balancer keeps an idle connection, or it would send a delivery into one being closed. */
const KEEP_ALIVE = 65 * SECOND;
const IDLE_SWEEP_MS = 50;

/** Lets requests under way finish; their connections are closed as each falls idle. */
async function close(server: Server): Promise<void> {
  const sweep = setInterval(() => server.closeIdleConnections(), IDLE_SWEEP_MS).unref();
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
}

/** Runs until `stop` resolves, then drains. Throws if it cannot start, or if the worker dies. */
export async function serve(settings: ServerSettings, stop: Promise<unknown>): Promise<void> {
  const log = createLog(settings.logLevel);
  const { db, engine } = await openStore(settings.databaseUrl);
  const metrics = new Metrics();
  const worker = new WorkerHandle(settings, (report) => metrics.countJob(report));
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE });
  try {
    // Loaded after the thread has started, so that the two load side by side.
    const { createProbot } = await import("../github/github-app.js");
    const probot = await createProbot(settings.credentials, log).ready();
    const jobs = new JobWriter(db, systemClock);
    server.on("request", createRequestListener({ probot, db, jobs, log, metrics, worker }));
    await once(server.listen(settings.port, settings.host), "listening");
    log.info(
      { host: settings.host, port: (server.address() as AddressInfo).port, database: engine },
      "listening",
    );

    const crash = await Promise.race([
      stop.then(() => null),
      worker.ended.then((error) => error ?? new Error("it exited")),
    ]);
    if (crash) throw new Error(`the worker stopped: ${crash.message}`, { cause: crash });
    log.info("draining");
  } finally {
    worker.send("stop");
    await withinTime(DRAIN_WITHIN, Promise.all([close(server), worker.ended])).catch(async () => {
      log.warn("the drain took too long; unfinished work will run again");
      server.closeAllConnections();
      await worker.terminate();
    });
    await db.destroy();
  }
}
