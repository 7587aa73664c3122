import type { Json } from "./api.js";
import type { Issue } from "./issue.js";
import { commentJson, issueJson } from "./payloads.js";

export interface Reaction {
  id: number;
  login: string;
  content: string;
  createdAt: string;
}

export class Comment {
  readonly id: number;
  readonly author: string | null;
  readonly association: string | undefined;
  readonly createdAt: string;
  body: string;
  updatedAt: string;
  reactions: Reaction[] = [];
  // Truly private, so that a failed assertion prints the comment and not the whole repository.
  readonly #issue: Issue;

  constructor(issue: Issue, author: string | null, body: string, at: string, association?: string) {
    this.#issue = issue;
    this.id = issue.repo.world.nextId();
    this.author = author;
    this.association = association;
    this.body = body;
    this.createdAt = at;
    this.updatedAt = at;
  }

  get issue(): Issue {
    return this.#issue;
  }

  get url(): string {
    return `${this.issue.url}#issuecomment-${this.id}`;
  }

  edit(body: string, by = this.author): Promise<void> {
    const changes = { body: { from: this.body } };
    this.body = body;
    this.issue.touch();
    this.updatedAt = this.issue.updatedAt;
    return this.emit("edited", by, { changes });
  }

  delete(by = this.author): Promise<void> {
    this.issue.comments = this.issue.comments.filter((other) => other !== this);
    this.issue.repo.commentsById.delete(this.id);
    this.issue.touch();
    return this.emit("deleted", by);
  }

  /** Sends no webhook and changes no `updated_at`. */
  react(login: string, content: string): Reaction {
    const { world } = this.issue.repo;
    const existing = this.reactions.find((other) => other.login === login && other.content === content);
    const reaction = existing ?? { id: world.nextId(), login, content, createdAt: world.timestamp() };
    if (!existing) this.reactions.push(reaction);
    return reaction;
  }

  emit(action: string, sender: string | null, fields: Json = {}): Promise<void> {
    const payload = { issue: issueJson(this.issue), comment: commentJson(this), ...fields };
    return this.issue.repo.emit("issue_comment", action, sender, payload);
  }
}
