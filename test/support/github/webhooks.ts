import { createHmac, randomBytes, randomUUID } from "node:crypto";
import { Agent, request } from "node:http";
import type { Json } from "./api.js";

const REPLY_DEADLINE_MS = 10_000;
/** Above 2^53, as GitHub's are. */
const FIRST_DELIVERY_ID = 3_800_000_000_000_000_001n;

interface Message {
  guid: string;
  event: string;
  action: string;
  payload: Json;
}

/** One attempt. A redelivery is a new one with the same `guid`. */
export interface Delivery extends Message {
  id: string;
  redelivery: boolean;
  /** The HTTP status, or 0 when nothing answered in time. */
  status: number;
  ok: boolean;
  at: number;
  durationMs: number;
}

export class Webhooks {
  urls: string[] = [];
  readonly secret = randomBytes(20).toString("hex");
  readonly deliveries: Delivery[] = [];
  private readonly inFlight = new Set<Promise<Delivery>>();
  private readonly agent = new Agent({ keepAlive: false });
  private readonly now: () => number;
  private readonly random: () => number;
  private held: Message[] | null = null;
  private turn = 0;

  constructor(now: () => number, random: () => number) {
    this.now = now;
    this.random = random;
  }

  /** Resolves when the receiver has answered or failed to, and at once while deliveries are held. */
  async send(event: string, action: string, fields: Json): Promise<void> {
    const message = { guid: randomUUID(), event, action, payload: { action, ...fields } };
    if (this.held) this.held.push(message);
    else await this.deliver(message, false);
  }

  deliver(message: Message, redelivery: boolean): Promise<Delivery> {
    const attempt = this.attempt(message, redelivery).finally(() => this.inFlight.delete(attempt));
    this.inFlight.add(attempt);
    return attempt;
  }

  hold(): void {
    this.held ??= [];
  }

  async release(order: { reverse?: boolean; shuffle?: boolean } = {}): Promise<void> {
    const messages = this.held ?? [];
    this.held = null;
    if (order.reverse) messages.reverse();
    while (messages.length > 0) {
      const index = order.shuffle ? Math.floor(this.random() * messages.length) : 0;
      for (const message of messages.splice(index, 1)) await this.deliver(message, false);
    }
  }

  dropHeld(): void {
    this.held = null;
  }

  async settle(): Promise<void> {
    while (this.inFlight.size > 0) await Promise.all(this.inFlight);
  }

  async close(): Promise<void> {
    this.urls = [];
    this.agent.destroy();
    await this.settle();
  }

  private async attempt(message: Message, redelivery: boolean): Promise<Delivery> {
    const url = this.urls[this.turn++ % this.urls.length];
    const at = this.now();
    const started = performance.now();
    const status = url ? await this.post(url, message) : 0;
    const delivery = {
      ...message,
      id: String(FIRST_DELIVERY_ID + BigInt(this.deliveries.length)),
      redelivery,
      status,
      ok: status >= 200 && status < 300,
      at,
      durationMs: performance.now() - started,
    };
    this.deliveries.push(delivery);
    return delivery;
  }

  private post(url: string, message: Message): Promise<number> {
    const body = JSON.stringify(message.payload);
    const headers = {
      "content-type": "application/json",
      "user-agent": "GitHub-Hookshot/stand-in",
      "x-github-event": message.event,
      "x-github-delivery": message.guid,
      "x-hub-signature-256": `sha256=${createHmac("sha256", this.secret).update(body).digest("hex")}`,
    };
    return new Promise((resolve) => {
      const options = { method: "POST", headers, agent: this.agent, timeout: REPLY_DEADLINE_MS };
      const outgoing = request(url, options, (response) => resolve(response.resume().statusCode ?? 0));
      outgoing.on("timeout", () => outgoing.destroy());
      outgoing.on("error", () => resolve(0));
      outgoing.end(body);
    });
  }
}
