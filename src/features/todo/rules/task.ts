import type { Comment } from "../../../model/snapshot/snapshot.ts";
import type { Result } from "../../../verdict/checks/results.ts";
import type { RuleContext } from "../../../verdict/context.ts";
import { isTrusted } from "../../../verdict/trust.ts";
import type { TodoItem, TodoReply } from "../report.ts";

/** An item, with what is added to it only on demand. */
export interface Task {
  item: TodoItem;
  /** What `id` adds. */
  whole?: Pick<TodoItem, "url" | "replies">;
  /** A person awaits an answer in its thread. */
  isFromPerson?: boolean;
  /** The failed check, whose log is read once a wait is over. */
  check?: Result;
  /** The commit that the merge queue tested, whose failed checks are read once a wait is over. */
  group?: string | null;
}

/** What a post says, without markup or prompts for agents, and who says it. */
export function wordsOf(post: Comment, context: RuleContext): TodoReply & { trusted: boolean } {
  const { plainText, suggestion } = context.readings.thread(post);
  return {
    author: post.author.login,
    trusted: isTrusted(post.author, context) === true,
    text: plainText,
    ...(suggestion !== null && { suggestion }),
  };
}
