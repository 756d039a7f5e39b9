import type { Cost } from "../../../model/report/report.ts";
import { count, listed } from "../../../model/text/text.ts";
import { footer, unreadLine } from "../../../render/report-view.ts";
import { type Block, headedTable, type Line, list, section, type Tone, type View } from "../../../render/view.ts";
import { type Observation, ResultState } from "../rules/observation.ts";
import type { OrganizationCheck } from "./organization.ts";
import type { DoctorReport, RepositoryRow } from "./report.ts";
import { idsOf, type Observations } from "./results.ts";

const SECTIONS: [state: ResultState, heading: string, tone?: Tone][] = [
  ["fail", "To fix", "bad"],
  ["warn", "Worth a look", "warning"],
  ["unknown", "Could not tell"],
  ["ok", "Fine", "good"],
];

export function doctorView(report: DoctorReport, observations: Observations): View {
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

/** A summary holds the fixes of this many repositories. */
const MAX_WITH_FIXES = 100;

/** The repositories that have the gate come first, the worst at the top. */
export function organizationView(login: string, { repositories, unread }: OrganizationCheck, cost: Cost): View {
  const isUnused = ({ installed, required }: RepositoryRow): boolean => installed === false && required === false;
  const rank = (row: RepositoryRow): number =>
    isUnused(row) ? SECTIONS.length : ResultState.options.indexOf(row.worst);
  const sorted = repositories.toSorted((a, b) => rank(a) - rank(b));
  const troubled = sorted.filter((row) => !isUnused(row) && (row.worst === "fail" || row.worst === "warn"));
  const total = (wanted: (row: RepositoryRow) => boolean | null): number => repositories.filter(wanted).length;
  const title = `installed in ${total((it) => it.installed)} of ${count(repositories.length, "repository", "repositories")}`;
  const [first] = troubled;
  const tone = total((it) => it.worst === "fail") > 0 ? "bad" : first || unread.length > 0 ? "warning" : "good";
  const rows = sorted.map((row): Line[] => [
    row.repository,
    yesOrNo(row.installed),
    row.version?.replace(/\b([0-9a-f]{7})[0-9a-f]{33}\b/g, "$1") ?? "",
    yesOrNo(row.required),
    isUnused(row) ? "" : yesOrNo(row.switchedOff),
    isUnused(row) ? { text: "not set up", tone: "bad" } : worstResult(row),
  ]);
  return [
    { type: "title", tone, text: `${unread.length > 0 ? "Incomplete: the" : "The"} gate is ${title} of ${login}` },
    {
      type: "text",
      line: `It is required in ${total((it) => it.required) || "none"}, and switched off in ${total((it) => it.switchedOff) || "none"}.`,
    },
    ...section("Not read", list(unread.map(unreadLine))),
    ...headedTable(["Repository", "Installed", "Version", "Required", "Switched off", "Worst result"], rows),
    ...section("Fixes", first ? fixesOf(troubled, first.repository) : []),
    footer(cost, login),
  ];
}

function yesOrNo(answer: boolean | null): string {
  return answer === null ? "unknown" : answer ? "yes" : "no";
}

function worstResult({ worst, results }: RepositoryRow): Line {
  const tone = SECTIONS.find(([state]) => state === worst)?.[2] ?? "neutral";
  return { text: worst === "ok" ? worst : `${worst}: ${idsOf(results, worst).join(", ")}`, tone };
}

function fixesOf(troubled: readonly RepositoryRow[], example: string): Block[] {
  const blocks = troubled.slice(0, MAX_WITH_FIXES).flatMap(({ repository, results }) =>
    results.flatMap(({ id, state, text, fix }): Block[] =>
      fix && (state === "fail" || state === "warn")
        ? [
            { type: "text", line: [{ text: `${repository}, ${id}:`, style: "strong" }, ` ${text}`] },
            { type: "code", text: fix },
          ]
        : [],
    ),
  );
  return [
    {
      type: "text",
      line: ["To see one repository in full, run ", { text: `review-gate doctor -R ${example}`, style: "code" }],
    },
    {
      type: "folded",
      label: `The fixes for ${count(Math.min(troubled.length, MAX_WITH_FIXES), "repository", "repositories")}, also in the JSON report`,
      blocks,
    },
  ];
}
