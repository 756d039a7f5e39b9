import type { Directive } from "../../model/report/report.ts";
import { isNamed } from "../../model/snapshot/account.ts";
import type { Comment, Snapshot } from "../../model/snapshot/snapshot.ts";
import {
  type DirectiveLine,
  directiveId,
  directivesIn,
  directiveWords,
} from "../../model/stored/directives-section.ts";
import { knownBot } from "../../reviewers/registry.ts";
import type { RuleContext } from "../context.ts";
import { isTrusted } from "../trust.ts";

export type DirectiveSource = Omit<DirectiveLine, "text">;

export function sourceOf({ author, url }: Comment): DirectiveSource {
  return { authorKind: author.kind, author: knownBot(author)?.name ?? author.login, url };
}

/** Every review, comment and reply. */
export function postsOf({ reviews, comments, threads }: Snapshot): Comment[] {
  return [...reviews, ...comments, ...threads.flatMap((thread) => [thread.opening, ...thread.replies])];
}

/** The pull request's author can write anything in the description, so each line is held against its link. */
export function reportedDirectives(context: RuleContext): Directive[] {
  const directives = directivesIn(context.snapshot.description);
  const posts = new Map(directives.length > 0 ? postsOf(context.snapshot).map((post) => [post.url, post]) : []);
  return directives.map(({ author, authorKind, text, url }) => {
    const post = posts.get(url ?? "");
    const isTheirs =
      post?.author.kind === authorKind && (isNamed(post.author, author) || sourceOf(post).author === author);
    const trusted = isTheirs && isTrusted(post.author, context);
    return { id: directiveId(text), author, authorKind, trusted, text: directiveWords(text), url };
  });
}
