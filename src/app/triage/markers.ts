/** The first line of the one diagnosis comment on an issue. */
export const DIAGNOSIS_MARKER = "<!-- paddle-triage:diagnosis -->";

/** The first line of the reply to one command. */
export function replyMarker(commandCommentId: number): string {
  return `<!-- paddle-triage:reply ${commandCommentId} -->`;
}
