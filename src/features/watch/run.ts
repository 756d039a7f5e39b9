import type { Host } from "../../command/host.ts";
import { poll } from "../../gate/wait/poll.ts";
import type { GitHub } from "../../github/client/client.ts";
import { GateError, orError } from "../../model/errors.ts";
import { errorHeader, SCHEMA_VERSION } from "../../model/report/report.ts";
import type { PullRequestRef } from "../../model/snapshot/snapshot.ts";
import { count } from "../../model/text/text.ts";
import { encodeCursor } from "./cursor.ts";
import { conditionNotice, eventOf, labelOf } from "./event-lines.ts";
import type { WatchReport } from "./report.ts";
import type { WatchPolicy } from "./rules/changes.ts";
import type { WatchedPullRequest } from "./rules/memory.ts";
import { Watcher } from "./watcher.ts";

export interface WatchOptions {
  host: Host;
  policy: WatchPolicy;
  /** The repository whose pull requests are named by number alone. */
  home: string | undefined;
  timeout: number;
  interval: number;
  /** When the timeout began. */
  startedAt: number;
}

/** Polls until something changes. However it ends, the report's cursor stands just after the report's events. */
export async function watch(
  github: GitHub,
  watched: readonly WatchedPullRequest[],
  watching: WatchOptions,
): Promise<WatchReport> {
  const { host, policy, home, ...timing } = watching;
  const label = (ref: PullRequestRef): string => labelOf(ref, home);
  const notices = new Set<string>();
  const logged = new Set<string>();

  /** A watch can last hours, so a notice is logged as soon as it arises, and not again. */
  function say(line: string): void {
    if (!logged.has(line)) host.log(line);
    logged.add(line);
  }

  function notice(line: string): void {
    say(line);
    notices.add(line);
  }

  const watcher: Watcher = new Watcher(watched, policy, {
    onStart(ref, conditions) {
      for (const condition of conditions) notice(conditionNotice(label(ref), condition));
    },
    onUnproved: (ref, error) => notice(`${label(ref)} could not be proved green. ${error.message}`),
  });
  const unreadableNotices = (): string[] =>
    [...watcher.unreadable].map(([ref, error]) => `${label(ref)} could not be read. ${error.message}`);

  const polled = await orError(
    poll(github, {
      ...timing,
      async read(github) {
        const changes = await watcher.poll(github);
        unreadableNotices().forEach(say);
        if (changes.length === 0 && timing.timeout > 0)
          host.progress(`Watching ${count(watched.length, "pull request")}`);
        return changes.map(([ref, change]) => eventOf(ref, label(ref), change));
      },
      isDone: (events) => events.length > 0,
      onFailure: (error) => host.log(`A poll failed. ${error.message}`),
    }),
  );

  const isError = polled instanceof GateError;
  const events = isError ? [] : polled.value;
  const isCancelled = (isError ? polled.reason : polled.ending) === "cancelled";
  const hasFailed = isError && !isCancelled;
  const quietEnding = hasFailed ? "error" : isCancelled ? "cancelled" : "timeout";
  return {
    schemaVersion: SCHEMA_VERSION,
    ...(hasFailed && errorHeader(polled)),
    ending: events.length > 0 ? "changed" : quietEnding,
    events,
    cursor: encodeCursor(watcher.watched),
    unreadable: [...watcher.unreadable].map(([{ repository, number }, { reason, message }]) => ({
      repository,
      pullRequest: number,
      reason,
      next: message,
    })),
    notices: [...notices, ...(hasFailed ? [] : unreadableNotices())],
    cost: github.meter.cost,
  };
}
