import { once } from "node:events";

/** Waits when the reader of a pipe is slow, so that a large run's output is not held in memory. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}
