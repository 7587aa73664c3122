import type { Repository } from "../../store/repositories.js";
import type { JobContext, JobResult, Services } from "./context.js";
import type { JobOf } from "./job.js";

export async function enqueueDueDigest(_services: Services, _repository: Repository): Promise<void> {}

export async function postDigest(_context: JobContext, _job: JobOf<"digest">): Promise<JobResult> {
  throw new Error("not built");
}
