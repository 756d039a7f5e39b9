import * as z from "zod";
import type { Host } from "../../command/host.ts";
import { UsageError } from "../../model/errors.ts";
import type { RawInputs } from "../../model/inputs/input.ts";
import { checkInput, parseJsonInput } from "../../model/inputs/json.ts";
import type { PolicySource } from "../../model/snapshot/repository-files.ts";
import { type AnySnapshot, SNAPSHOT_VERSION, SnapshotFile } from "../../model/snapshot/snapshot.ts";

export function saveSnapshot(
  host: Host,
  path: string,
  snapshot: AnySnapshot,
  { typed, preset, policy }: { typed: RawInputs; preset: RawInputs; policy: PolicySource },
): Promise<void> {
  const given = (inputs: RawInputs): Record<string, string> =>
    Object.fromEntries(Object.entries(inputs).flatMap(([key, value]) => (value ? [[key, value]] : [])));
  const content: SnapshotFile = {
    snapshotVersion: SNAPSHOT_VERSION,
    inputs: given(typed),
    preset: given(preset),
    policy,
    caller: host.caller ?? null,
    snapshot,
  };
  return host.writeFile(path, `${JSON.stringify(content, null, 2)}\n`, "save-snapshot");
}

const Versioned = z.looseObject({ snapshotVersion: z.number() });

export async function loadSnapshot(host: Host, path: string): Promise<SnapshotFile> {
  const content = parseJsonInput("snapshot", await host.readFile(path, "snapshot"), Versioned);
  if (content.snapshotVersion > SNAPSHOT_VERSION) {
    throw new UsageError("The input snapshot was saved by a newer review-gate, so upgrade to open it.");
  }
  return checkInput("snapshot", content, SnapshotFile);
}
