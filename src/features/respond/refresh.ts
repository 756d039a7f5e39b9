import type { Evaluator } from "../../gate/evaluator.ts";
import type { Evaluation } from "../../gate/publish.ts";
import type { GitHub } from "../../github/client.ts";
import { addComment } from "../../github/comments.ts";
import { readPullRequest } from "../../github/read-pull-request.ts";
import { readUntil, writeOnce } from "../../github/write-once.ts";
import type { Account } from "../../model/account.ts";
import { GateError, orError } from "../../model/errors.ts";
import { REFRESH_COMMAND } from "../../model/slash-command.ts";
import type { Comment, Snapshot } from "../../model/snapshot.ts";
import { CONVERSATION } from "./perform.ts";
import type { Recording } from "./record.ts";
import { refreshNeed } from "./rules/refresh-rule.ts";

const WORKFLOW_TOKEN =
  "The gate's status disagrees with this verdict, and this token's comments start no workflow, so set status-context to its name.";

/** Starts the gate's workflow if its status is out of date, and returns whether it did. A failure is only a warning. */
export async function refreshGate(
  github: GitHub,
  { snapshot, report }: Evaluation,
  { evaluator, account, recording }: { evaluator: Evaluator; account: Account; recording: Recording },
): Promise<boolean> {
  if (snapshot?.subject !== "pull-request") return false;
  const refresh = async (): Promise<boolean> => {
    const need = await evaluator.apply(github, snapshot, (it) =>
      refreshNeed(report.verdict, recording.done, account, it),
    );
    if (need === "workflow-token") recording.warnings.add(WORKFLOW_TOKEN);
    if (need === "comment") await commentRefresh(github, snapshot);
    return need === "comment";
  };
  const result = await orError(refresh());
  if (!(result instanceof GateError)) return result;
  recording.warnings.add(`The gate's status is out of date, and ${REFRESH_COMMAND} was not posted. ${result.message}`);
  return false;
}

function commentRefresh(github: GitHub, before: Snapshot): Promise<void> {
  const old = new Set(before.comments.map(({ id }) => id));
  const isIt = ({ id, mine, body }: Comment): boolean => mine && !old.has(id) && body === REFRESH_COMMAND;
  const shows = ({ comments }: Snapshot): boolean => comments.some(isIt);
  return writeOnce(
    () => addComment(github, before, REFRESH_COMMAND),
    async () => shows(await readUntil(github, () => readPullRequest(github, before, CONVERSATION), shows)),
  );
}
