import type { GitHub } from "../../github/client/client.ts";
import { BranchRules } from "../../github/read/branch-rules.ts";
import { readOwnVersion } from "../../github/read/edit-history.ts";
import { readCanWrite, readChangedFiles, readLabellings, readPatch } from "../../github/read/facts.ts";
import { readFiles, readLines, unreadLines } from "../../github/read/files.ts";
import { readRunsOn } from "../../github/read/workflow-runs.ts";
import { GateError, orError, stopsEveryRead } from "../../model/errors.ts";
import { isSameRepository } from "../../model/inputs/target.ts";
import { Lookups, type Need } from "../../model/snapshot/lookups.ts";
import { parseFileKey } from "../../model/snapshot/repository-files.ts";
import { type AnySnapshot, type Facts, noFacts } from "../../model/snapshot/snapshot.ts";
import { SharedPolicies } from "./shared-policies.ts";

/** Fetches the facts that pure rules turn out to need, each once for as long as this is kept. One per repository. */
export class FactFinder {
  #known: Facts = noFacts();
  /** The last lookup that failed for a passing reason. Its rule took that as "no", so a verdict may be too strict. */
  failedLookup: GateError | undefined;

  readonly #shared: SharedPolicies;

  constructor(shared = new SharedPolicies()) {
    this.#shared = shared;
  }

  /** Applies a rule until it lacks nothing. The snapshot that it last saw holds every fact that it used. */
  async apply<S extends AnySnapshot, T>(
    github: GitHub,
    read: S,
    rule: (snapshot: S, lookups: Lookups) => T,
  ): Promise<T> {
    const unreadPatches: Facts["patches"] = [];
    const unread: Facts["lines"] = [];
    const givenUp = new Set<Need["fact"]>();
    for (;;) {
      const { patches, files, lines } = this.#known;
      // The files that came with the read are newer, so they go first, where a lookup finds them first.
      const facts = {
        ...this.#known,
        patches: [...patches, ...unreadPatches],
        lines: [...lines, ...unread],
        files: [...read.facts.files, ...files],
      };
      const snapshot = { ...read, facts };
      const lookups = new Lookups(snapshot);
      const result = rule(snapshot, lookups);
      // One kind at a time, since its answer can make the others needless.
      const open = lookups.needs.filter(({ fact, isOptional }) => !(isOptional && givenUp.has(fact)));
      const needs = open.filter((need) => need.fact === open[0]?.fact);
      if (needs.length === 0) return result;
      const keys = needs.map(({ key }) => key);
      if (needs[0]?.fact === "files") {
        files.push(...(await this.#readFiles(github, read.repository, keys)));
        continue;
      }
      if (needs[0]?.fact === "lines") {
        const found = await orError(readLines(github, keys));
        if (!(found instanceof GateError)) lines.push(...found);
        else if (found.reason === "cancelled") throw found;
        // Without them a finding only stays open. The next poll tries again, unless it would fail in the same way.
        else if (found.isTransient || stopsEveryRead(found)) {
          unread.push(...unreadLines(keys));
          this.failedLookup = found;
        } else lines.push(...unreadLines(keys));
        continue;
      }
      for (const need of needs) {
        const failure = await orError(this.#fetch(github, read, need));
        if (!failure) continue;
        if (need.isOptional && failure.reason !== "cancelled") givenUp.add(need.fact);
        // Without the comparison, no earlier review covers the head. The failure is not kept, so the next poll tries again.
        else if (need.fact === "patches" && failure.isTransient) unreadPatches.push([need.key, null]);
        else throw failure;
        this.failedLookup = failure;
      }
    }
  }

  /** Keeps only what is about the repository. */
  forgetPullRequests(): void {
    const { writers, requiredChecks, resolvedThreads, copilotRules, files } = this.#known;
    this.#known = { ...noFacts(), writers, requiredChecks, resolvedThreads, copilotRules, files };
    this.failedLookup = undefined;
  }

  /** The only file of another repository that a rule asks for is the one that a policy extends. */
  #readFiles(github: GitHub, repository: string, keys: readonly string[]): Promise<Facts["files"]> {
    const extended = keys.filter((key) => !isSameRepository(parseFileKey(key).repository, repository));
    return extended.length > 0 ? this.#shared.read(github, extended) : readFiles(github, keys);
  }

  async #fetch(github: GitHub, read: AnySnapshot, { fact, key }: Need): Promise<undefined> {
    const { repository } = read;
    switch (fact) {
      case "writers":
        this.#known.writers.push([key, await readCanWrite(github, repository, key)]);
        return;
      case "patches":
        this.#known.patches.push([key, await readPatch(github, repository, key)]);
        return;
      case "requiredChecks":
        this.#known.requiredChecks.push([key, await new BranchRules(github, repository, key).requiredChecks()]);
        return;
      case "resolvedThreads":
        this.#known.resolvedThreads.push([
          key,
          await new BranchRules(github, repository, key).requiresResolvedThreads(),
        ]);
        return;
      case "copilotRules":
        this.#known.copilotRules.push([key, await new BranchRules(github, repository, key).copilotRule()]);
        return;
      case "ownVersions":
        this.#known.ownVersions.push([key, await readOwnVersion(github, key.split(" ")[0] ?? "")]);
        return;
      case "runs":
        this.#known.runs.push([key, await readRunsOn(github, repository, key.split(" ").slice(1))]);
        return;
      case "changes":
        this.#known.changes.push([key, await readChangedFiles(github, read)]);
        return;
      case "labellings":
        if (read.subject === "pull-request") this.#known.labellings.push([key, await readLabellings(github, read)]);
        return;
    }
  }
}
