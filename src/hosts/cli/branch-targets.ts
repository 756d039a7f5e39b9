import type { Command } from "../../command/command.ts";
import { access } from "../../command/common-inputs.ts";
import type { Host } from "../../command/host.ts";
import { findByBranchName, findRepository } from "../../gate/find-pull-request.ts";
import { parseInputs, type RawInputs } from "../../model/inputs/input.ts";
import { isBranchName } from "../../model/inputs/target.ts";
import type { OutsideWaits } from "../outside-waits.ts";

/** As in gh, a command line may name a pull request by its branch. Commands are given its number. */
export async function withBranchesAsNumbers(
  command: Command,
  raw: RawInputs,
  host: Host,
  waits: OutsideWaits,
): Promise<RawInputs> {
  const typed = raw.pullRequest?.trim() ?? "";
  const targets = command.inputs.pullRequest?.separator ? typed.split(/[\s,]+/) : [typed];
  if (!targets.some(isBranchName)) return raw;
  // Any other mistake is still refused before a request.
  parseInputs(command.inputs, { ...raw, pullRequest: targets.filter((target) => !isBranchName(target)).join("\n") });
  const inputs = parseInputs(access, raw);
  const repository = await findRepository(inputs, host);
  const github = await host.connect(inputs.token);
  const numbered: (string | number)[] = [];
  for (const target of targets) {
    const find = (signal: AbortSignal): Promise<number> =>
      findByBranchName(github.within({ signal }), repository, target, host);
    numbered.push(isBranchName(target) ? await waits.run("GitHub to find the branch", find) : target);
  }
  return { ...raw, pullRequest: numbered.join("\n") };
}
