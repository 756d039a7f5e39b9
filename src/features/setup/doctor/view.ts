import { count, listed } from "../../../model/text/text.ts";
import { type Block, type Line, list, section, type Tone, type View } from "../../../render/view.ts";
import type { Observation, ResultState } from "../rules/observation.ts";
import type { DoctorReport, ResultId } from "./report.ts";

const SECTIONS: [state: ResultState, heading: string, tone?: Tone][] = [
  ["fail", "To fix", "bad"],
  ["warn", "Worth a look", "warning"],
  ["unknown", "Could not tell"],
  ["ok", "Fine", "good"],
];

export function doctorView(report: DoctorReport, observations: ReadonlyMap<ResultId, readonly Observation[]>): View {
  const all = [...observations].flatMap(([id, some]) => some.map((observation) => ({ id, ...observation })));
  const sections = SECTIONS.flatMap(([wanted, heading, tone]) => {
    const those = all.filter(({ state }) => state === wanted);
    const lineOf = ({ id, text }: (typeof all)[number]): Line => [
      { text: `${id}:`, style: "strong", tone },
      ` ${text}`,
    ];
    if (!those.some(({ fix }) => fix)) return section(heading, list(those.map(lineOf)));
    return section(
      heading,
      those.flatMap((it): Block[] => [
        ...list([lineOf(it)]),
        ...(it.fix ? [{ type: "code", text: it.fix } as const] : []),
      ]),
    );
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
