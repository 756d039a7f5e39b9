import type { Host } from "../../command/host.ts";
import type { RawInputs } from "../../model/inputs/input.ts";
import type { PolicySource } from "../../model/snapshot/repository-files.ts";
import type { PolicyValues, RunSettings } from "../../policy/policy.ts";
import { type PolicyLayers, typedRules } from "../../policy/resolve.ts";
import { SharedPolicies } from "./shared-policies.ts";

/** What a command adds to its inputs. */
export interface CommandSettings extends Omit<RunSettings, "caller"> {
  preset?: Partial<PolicyValues>;
}

/** The layers, and what reads the file that a policy extends. */
export interface ReadableLayers extends PolicyLayers {
  shared: SharedPolicies;
}

export async function layersOf(
  raw: RawInputs,
  host: Host,
  { preset = {}, ...run }: CommandSettings,
): Promise<ReadableLayers> {
  const policyToken = raw.policyToken?.trim();
  return {
    typed: typedRules(raw),
    preset,
    source: await policySourceOf(raw.policy, host),
    run: { ...run, caller: host.caller },
    shared: new SharedPolicies(policyToken ? await host.connect(policyToken) : undefined),
  };
}

/** What the input `policy` names. */
export async function policySourceOf(typed: string | undefined, host: Host): Promise<PolicySource> {
  const path = typed?.trim();
  if (!path) return { kind: "repository" };
  return path.toLowerCase() === "none"
    ? { kind: "none" }
    : { kind: "local", path, text: await host.readFile(path, "policy") };
}
