import { invalid, notFound, Refusal, type RepositoryCall, type Routes } from "./api.js";
import type { Comment } from "./comment.js";
import type { Issue } from "./issue.js";
import { findIssue, textField } from "./issue-routes.js";
import { numberedPage, ordering, updatedSince } from "./paging.js";
import { commentJson, REACTIONS, reactionJson } from "./payloads.js";

const MAX_LISTED_COMMENTS = 30_000;
const MAX_COMMENTS_PER_ISSUE = 2500;

export const commentRoutes: Routes<RepositoryCall> = {
  "GET /issues/comments": (call) => {
    const comments = updatedSince(call, [...call.repo.commentsById.values()]);
    const sort = call.query.get("sort");
    if (sort) comments.sort(ordering(sort, call.query.get("direction") ?? "desc").compare);
    return numberedPage(call, comments, commentJson, MAX_LISTED_COMMENTS);
  },

  "GET /issues/comments/:id": (call, id) => ({ status: 200, body: commentJson(findComment(call, id)) }),

  "PATCH /issues/comments/:id": (call, id) => {
    const comment = findComment(call, id);
    refuseIfLocked(comment.issue, "update comment");
    void comment.edit(textField(call, "body"), call.actor);
    call.record("update-comment", comment.issue.number);
    return { status: 200, body: commentJson(comment) };
  },

  "DELETE /issues/comments/:id": (call, id) => {
    const comment = findComment(call, id);
    refuseIfLocked(comment.issue, "delete comment");
    void comment.delete(call.actor);
    call.record("delete-comment", comment.issue.number);
    return { status: 204 };
  },

  "GET /issues/comments/:id/reactions": (call, id) => {
    const content = call.query.get("content");
    const reactions = findComment(call, id).reactions.filter((one) => !content || one.content === content);
    return numberedPage(call, reactions, (reaction) => reactionJson(call.world, reaction));
  },

  "POST /issues/comments/:id/reactions": (call, id) => {
    const comment = findComment(call, id);
    refuseIfLocked(comment.issue, "create reaction");
    const content = REACTIONS.find((name) => name === call.body.content) ?? invalid("content", "invalid");
    const countBefore = comment.reactions.length;
    const reaction = comment.react(call.actor, content);
    const isNew = comment.reactions.length > countBefore;
    if (isNew) call.record("react", comment.issue.number);
    return { status: isNew ? 201 : 200, body: reactionJson(call.world, reaction) };
  },

  "DELETE /issues/comments/:id/reactions/:reaction": (call, id, reactionId) => {
    const comment = findComment(call, id);
    const reaction = comment.reactions.find((one) => one.id === Number(reactionId)) ?? notFound();
    comment.reactions = comment.reactions.filter((other) => other !== reaction);
    call.record("unreact", comment.issue.number);
    return { status: 204 };
  },

  "GET /issues/:number/comments": (call, number) =>
    numberedPage(call, updatedSince(call, findIssue(call, number).comments), commentJson),

  "POST /issues/:number/comments": (call, number) => {
    const issue = findIssue(call, number);
    refuseIfLocked(issue, "create comment");
    if (issue.comments.length >= MAX_COMMENTS_PER_ISSUE) {
      throw new Refusal(
        403,
        `Commenting is disabled on issues with more than ${MAX_COMMENTS_PER_ISSUE} comments`,
      );
    }
    const comment = issue.storeComment(call.actor, textField(call, "body"), call.world.timestamp());
    call.record("create-comment", issue.number);
    void comment.emit("created", call.actor);
    return { status: 201, body: commentJson(comment) };
  },
};

function findComment(call: RepositoryCall, id: string): Comment {
  return call.repo.commentsById.get(Number(id)) ?? notFound();
}

function refuseIfLocked(issue: Issue, action: string): void {
  if (issue.locked) throw new Refusal(403, `Unable to ${action} because issue is locked.`);
}
