import type { Host } from "../command/host.ts";
import type { RawInputs } from "../model/input.ts";
import type { Rules, RunSettings } from "../policy/policy.ts";
import { type PolicyLayers, typedRules } from "../policy/resolve.ts";

/** What a command adds to its inputs. */
export interface CommandSettings extends Omit<RunSettings, "caller"> {
  preset?: Partial<Rules>;
}

export async function layersOf(
  raw: RawInputs,
  host: Host,
  { preset = {}, ...run }: CommandSettings,
): Promise<PolicyLayers> {
  return { preset, typed: typedRules(raw), run: { ...run, caller: host.caller } };
}
