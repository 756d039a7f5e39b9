import { isNamed } from "../../model/account.ts";
import {
  type DirectiveLine,
  directiveId,
  directivesIn,
  directiveWords,
  editDirectives,
} from "../../model/author/directives.ts";
import type { Directive } from "../../model/report.ts";
import type { Comment, Snapshot } from "../../model/snapshot.ts";
import { knownBot } from "../../reviewers/registry.ts";
import type { Case } from "../case.ts";
import { isTrusted } from "../trust.ts";

type Source = Omit<DirectiveLine, "text">;

/** What one answer does to the directives, on the word of one trusted remark. */
export interface DirectiveChange {
  source: Source;
  /** Text that is fit to post. */
  give: string | undefined;
  /** An id. */
  lift: string | undefined;
}

export function sourceOf({ author, url }: Comment): Source {
  return { authorKind: author.kind, author: knownBot(author)?.name ?? author.login, url };
}

/** Every review, comment and reply. */
export function postsOf({ reviews, comments, threads }: Snapshot): Comment[] {
  return [...reviews, ...comments, ...threads.flatMap((thread) => [thread.opening, ...thread.replies])];
}

/** The pull request's author can write anything in the description, so each line is held against its link. */
export function reportedDirectives(given: Case): Directive[] {
  const directives = directivesIn(given.snapshot.description);
  const posts = new Map(directives.length > 0 ? postsOf(given.snapshot).map((post) => [post.url, post]) : []);
  return directives.map(({ author, authorKind, text, url }) => {
    const post = posts.get(url ?? "");
    const isTheirs =
      post?.author.kind === authorKind && (isNamed(post.author, author) || sourceOf(post).author === author);
    const trusted = isTheirs && isTrusted(post.author, given);
    return { id: directiveId(text), author, authorKind, trusted, text: directiveWords(text), url };
  });
}

/** People outrank bots. */
export function outranks(a: Pick<Source, "authorKind">, b: Pick<Source, "authorKind">): boolean {
  return a.authorKind === "human" && b.authorKind === "bot";
}

export function findDirective(description: string, id: string): DirectiveLine | undefined {
  return directivesIn(description).find(({ text }) => directiveId(text) === id);
}

/** Applying the same changes again changes nothing. */
export function applyChanges(description: string, changes: readonly DirectiveChange[]): string {
  return changes.reduce(applyChange, description);
}

function applyChange(description: string, { source, give, lift }: DirectiveChange): string {
  const standing = give === undefined ? undefined : findDirective(description, directiveId(give));
  // A person who repeats a bot's directive makes it theirs, so that a bot can no longer lift it.
  const added = give !== undefined && (!standing || outranks(source, standing)) ? [{ ...source, text: give }] : [];
  const ended = [lift, ...added.map(({ text }) => directiveId(text))];
  return editDirectives(
    description,
    added,
    (line) => ended.includes(directiveId(line.text)) && !outranks(line, source),
  );
}
