import { count, listed } from "../../model/text.ts";
import { type Block, list, section, type Tone, type View } from "../../render/view.ts";
import type { DoctorReport, ResultId } from "./doctor-report.ts";
import type { Observation, ResultState } from "./rules/observation.ts";

const TONES: Record<ResultState, Tone> = { fail: "bad", warn: "warning", unknown: "neutral", ok: "good" };
const HEADINGS: [ResultState, string][] = [
  ["fail", "To fix"],
  ["warn", "Worth a look"],
  ["unknown", "Could not tell"],
  ["ok", "Fine"],
];

export function doctorView(report: DoctorReport, observations: ReadonlyMap<ResultId, readonly Observation[]>): View {
  const all = [...observations].flatMap(([id, some]) => some.map((observation) => ({ id, ...observation })));
  const sections = HEADINGS.flatMap(([wanted, heading]) => {
    const those = all.filter(({ state }) => state === wanted);
    const blocks = those.flatMap(({ id, state, text, fix }): Block[] => [
      { type: "text", line: [{ text: `${id}:`, tone: TONES[state], style: "strong" }, ` ${text}`] },
      ...(fix ? [{ type: "code", text: fix } as const] : []),
    ]);
    const brief = list(those.map(({ id, text }) => [{ text: `${id}:`, style: "strong" }, ` ${text}`]));
    return section(heading, wanted === "ok" ? brief : blocks);
  });
  return [
    titleOf(report, all),
    ...sections,
    ...section("For a bug report (it holds nothing private)", [{ type: "code", text: report.bugReport }]),
  ];
}

function titleOf({ repository }: DoctorReport, all: readonly Observation[]): Block {
  const total = (wanted: ResultState): number => all.filter(({ state }) => state === wanted).length;
  const [fails, warnings, unknowns] = [total("fail"), total("warn"), total("unknown")];
  const found = [fails > 0 ? count(fails, "problem") : "", warnings > 0 ? count(warnings, "warning") : ""].filter(
    Boolean,
  );
  if (found.length > 0)
    return {
      type: "title",
      tone: fails > 0 ? "bad" : "warning",
      text: `The gate of ${repository} has ${listed(found)}`,
    };
  if (unknowns > 0)
    return {
      type: "title",
      tone: "neutral",
      text: `No problem was found in ${repository}, but not everything could be checked`,
    };
  return { type: "title", tone: "good", text: `The gate of ${repository} is set up correctly` };
}
