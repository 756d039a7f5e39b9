import { groupedBy } from "../grouped-by.ts";
import { type Account, isGhost, isSameAccount } from "./account.ts";
import type { CommitRun, RequiredCheck } from "./checks.ts";
import type { FileLines } from "./line-digests.ts";
import { type ChangedFiles, type FileContent, type FileRef, fileKey } from "./repository-files.ts";
import type {
  AnySnapshot,
  Comment,
  CommitSnapshot,
  CopilotRule,
  Facts,
  Labelling,
  OwnVersion,
  Snapshot,
} from "./snapshot.ts";

export interface Need {
  fact: keyof Facts;
  key: string;
  /** The rule errs on the safe side without it, so a failure to fetch it is no error. */
  isOptional: boolean;
}

/** What a pull request changes, or a commit that its branch does not hold yet, as GitHub's comparisons name it. */
export function rangeOf(snapshot: AnySnapshot): string {
  return `${snapshot.subject === "commit" ? snapshot.rulesBranch : snapshot.base}...${snapshot.head}`;
}

/**
 * How a pure rule asks for a fact that costs a request. A fact that the snapshot lacks is answered with `undefined`,
 * which the rule must take as "no", and is noted in `needs`, so that the caller can fetch it and judge again.
 */
export class Lookups {
  readonly needs: Need[] = [];
  readonly #snapshot: AnySnapshot;
  #crowdedOut: Set<string> | undefined;

  constructor(snapshot: AnySnapshot) {
    this.#snapshot = snapshot;
  }

  /** Null when GitHub would not say, or the account is crowded out. */
  canWrite(account: Account): boolean | null | undefined {
    if (!this.isCrowdedOut(account)) return this.canInsiderWrite(account);
    return this.#reviewedAs(account)?.authorCanWrite || null;
  }

  /** `canWrite` without the limit on lookups, for an account that has done what no stranger can, such as apply a label. */
  canInsiderWrite(account: Account): boolean | null | undefined {
    if (account.kind === "bot" || isGhost(account)) return false;
    if (this.#reviewedAs(account)?.authorCanWrite) return true;
    return this.#find("writers", this.#snapshot.facts.writers, account.login.toLowerCase());
  }

  /** Whether so many people have commented that this one's permission is not asked for. */
  isCrowdedOut(account: Account): boolean {
    if (account.kind === "bot" || isGhost(account)) return false;
    this.#crowdedOut ??= crowdedOut(this.#snapshot);
    return this.#crowdedOut.has(account.login.toLowerCase());
  }

  /** What is known without another request; null when nothing is. */
  isKnownToWrite(account: Account): boolean | null {
    if (account.kind === "bot" || isGhost(account)) return false;
    const asked = this.#snapshot.facts.writers.find(([login]) => login === account.login.toLowerCase())?.[1];
    return asked ?? this.#reviewedAs(account)?.authorCanWrite ?? null;
  }

  /** Null when the diff could not be read whole. */
  patchOf(base: string, commit: string): string | null | undefined {
    return this.#find("patches", this.#snapshot.facts.patches, `${base}...${commit}`);
  }

  requiredChecks(): RequiredCheck[] | undefined {
    return this.#find("requiredChecks", this.#snapshot.facts.requiredChecks, this.#snapshot.rulesBranch);
  }

  requiresResolvedThreads({ isOptional = false } = {}): boolean | undefined {
    return this.#find("resolvedThreads", this.#snapshot.facts.resolvedThreads, this.#snapshot.rulesBranch, isOptional);
  }

  copilotRule(): CopilotRule | undefined {
    return this.#find("copilotRules", this.#snapshot.facts.copilotRules, this.#snapshot.rulesBranch);
  }

  file(ref: FileRef): FileContent | undefined {
    return this.#find("files", this.#snapshot.facts.files, fileKey(ref));
  }

  /** Whether `file` can answer without a request. */
  hasFile(ref: FileRef): boolean {
    return this.#snapshot.facts.files.some(([key]) => key === fileKey(ref));
  }

  lines(ref: FileRef): FileLines | undefined {
    return this.#find("lines", this.#snapshot.facts.lines, fileKey(ref));
  }

  changedFiles(): ChangedFiles | undefined {
    return this.#find("changes", this.#snapshot.facts.changes, rangeOf(this.#snapshot));
  }

  labellings(): Labelling[] | undefined {
    const snapshot = this.#snapshot;
    if (snapshot.subject === "commit") return undefined;
    return this.#find("labellings", snapshot.facts.labellings, `${snapshot.number} ${snapshot.updatedAt}`);
  }

  /** Null when the edit history no longer has it. */
  ownVersion({ nodeId, editedAt }: Comment): OwnVersion | null | undefined {
    return this.#find("ownVersions", this.#snapshot.facts.ownVersions, `${nodeId} ${editedAt}`);
  }

  /** As they stood at `time` or later, so a later time reads them again. */
  runsOn(commits: readonly string[], time: number): CommitRun[] | undefined {
    return this.#find("runs", this.#snapshot.facts.runs, [time, ...commits].join(" "));
  }

  #reviewedAs(account: Account): { authorCanWrite: boolean } | undefined {
    if (this.#snapshot.subject === "commit") return undefined;
    return this.#snapshot.reviews.findLast((review) => isSameAccount(review.author, account));
  }

  #find<T>(fact: Need["fact"], known: readonly [string, T][], key: string, isOptional = false): T | undefined {
    const entry = known.find(([name]) => name === key);
    const noted = this.needs.find((need) => need.fact === fact && need.key === key);
    if (noted) noted.isOptional &&= isOptional;
    else if (!entry) this.needs.push({ fact, key, isOptional });
    return entry?.[1];
  }
}

/** Of each group of people, this many who came first and this many who came last are looked up. */
const AT_EACH_END = 10;

/** A pull request, or as much of one as was read. */
type Conversation = Pick<CommitSnapshot, "head"> &
  Partial<Pick<Snapshot, "author" | "comments" | "reviews" | "threads">>;

/**
 * The people, by lower-case login, whose permission is not asked for. Anyone can comment, and each person costs a
 * request. People compete only within their group, so strangers never take the place of a collaborator, nor onlookers
 * that of someone who gave a command. It depends on the pull request alone, so every run comes to the same verdict.
 */
function crowdedOut({ author, comments = [], reviews = [], threads = [] }: Conversation): Set<string> {
  const inThreads = threads.flatMap(({ opening, replies }) => [opening, ...replies]);
  const posts = [...reviews, ...inThreads, ...comments].filter((post) => post.author.kind === "human");
  const groups = [...groupedBy(posts, groupOf).values()].map((group) =>
    group.map((post) => post.author.login.toLowerCase()),
  );
  const crowd = new Set(groups.flat());
  for (const logins of groups) {
    for (const login of [...firstFew(logins), ...firstFew(logins.toReversed())]) crowd.delete(login);
  }
  // No stranger can be the author, resolve a thread, or hold the token.
  const own = posts.filter((post) => post.mine).map((post) => post.author);
  for (const account of [author, ...threads.map((thread) => thread.resolvedBy), ...own]) {
    if (account) crowd.delete(account.login.toLowerCase());
  }
  return crowd;
}

/** Groups a post by its author's association, and by whether it could hold a command or a marker. */
function groupOf({ association, body }: Comment): string {
  return `${association} ${/review-gate/i.test(body) ? "command" : "remark"}`;
}

function firstFew(logins: readonly string[]): string[] {
  return [...new Set(logins)].slice(0, AT_EACH_END);
}
