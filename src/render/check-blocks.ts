import type { CheckItem, ChecksReport } from "../model/report/report.ts";
import type { CheckState } from "../model/snapshot/checks.ts";
import { count } from "../model/text/text.ts";
import { type Block, type Line, section, type Tone, table } from "./view.ts";

const TONES: Record<CheckState, Tone> = {
  errored: "bad",
  failed: "bad",
  cancelled: "bad",
  pending: "waiting",
  missing: "warning",
  passed: "good",
};
const DETAILS: Record<NonNullable<CheckItem["detail"]>, string> = {
  "awaits-approval": "awaits approval",
  stuck: "stuck",
  skipped: "skipped, and must run",
  "skipped-as-draft": "skipped as a draft",
};
const COLUMNS = ["State", "Check", "Workflow"];

export function checksBlocks({ items }: ChecksReport): Block[] {
  const passed = items.filter((item) => item.state === "passed");
  const others = items.filter((item) => item.state !== "passed");
  const folded: Block = {
    type: "folded",
    label: `${count(passed.length, "check")} passed`,
    blocks: table(COLUMNS, passed.map(rowOf)),
  };
  return section("Checks", [...table(COLUMNS, others.map(rowOf)), ...(passed.length > 0 ? [folded] : [])]);
}

function rowOf({ state, detail, name, url, required, workflow }: CheckItem): Line[] {
  const note = required ? [{ text: " (required)", style: "dim" } as const] : [];
  return [
    { text: detail ? DETAILS[detail] : state, tone: TONES[state] },
    [{ text: name, href: url }, ...note],
    workflow ?? "",
  ];
}
