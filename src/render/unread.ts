import type { Unread } from "../model/report/unread.ts";

/** It opens with the place, unless the message names that already. */
export function unreadLine({ repository, pullRequest, message }: Unread): string {
  if (!repository || message.includes(` of ${repository}`)) return message;
  return `${repository}${pullRequest ? `#${pullRequest}` : ""}: ${message}`;
}
