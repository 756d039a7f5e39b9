import { count, pathAndLine } from "../../model/text/text.ts";
import { tallyBlocks } from "../../render/briefing-blocks.ts";
import { noticesBlocks } from "../../render/report-view.ts";
import { type Block, list, section, type Tone, type View } from "../../render/view.ts";
import type { TodoItem, TodoReply, TodoReport, TodoState } from "./report.ts";

const TONES: Record<TodoState, Tone> = {
  error: "bad",
  closed: "neutral",
  work: "bad",
  waiting: "waiting",
  "needs-person": "warning",
  done: "good",
};

/** It shows every field of the report, since an agent may read either. */
export function todoView(report: TodoReport): View {
  const { state, pullRequest, head, next, items, omitted, leads = [], directives = [], notices = [] } = report;
  const total = items.length + omitted;
  const tally = total > 0 ? `: ${count(total, "item")}${omitted > 0 ? `, ${omitted} omitted` : ""}` : "";
  return [
    { type: "title", tone: TONES[state], text: state + tally },
    { type: "text", line: next },
    ...items.map(itemBlock),
    ...tallyBlocks(report.tally ?? null),
    ...section("Why approval is withheld", list(leads.map(({ reviewer, text }) => `${reviewer}: ${text}`))),
    ...section("Directives", list(directives.map((it) => `${it.id} by ${nameOf(it)}: ${it.text}`))),
    ...noticesBlocks(notices),
    {
      type: "footer",
      text: `#${pullRequest} · commit ${head} · into ${report.base}${report.approved ? " · approved" : ""}`,
    },
  ];
}

function itemBlock(item: TodoItem): Block {
  const { id, kind, severity, commit, author, trusted, step, rerun, replies = [], earlierAnswer: earlier, url } = item;
  const facts = [
    kind !== id && kind,
    severity,
    item.optional && "optional",
    placeOf(item),
    commit && `commit ${commit.slice(0, 7)}`,
    item.outdated && "outdated",
    author && `by ${nameOf({ author, trusted })}`,
    item.name,
    item.required && "required",
    item.advisory && "advisory",
    step && `step ${step}`,
    rerun !== undefined && `rerun-checks would ${rerun ? "re-run" : "leave"} it`,
    item.shortened && "shortened",
  ];
  const blocks = [
    ...wordsBlocks(item),
    ...replies.flatMap((reply) => [label(`Reply by ${nameOf(reply)}:`), ...wordsBlocks(reply)]),
    ...(earlier ? [label(`Earlier, ${earlier.id} was ${earlier.outcome} (${earlier.url}). ${earlier.reason}`)] : []),
    ...(url ? [label(url)] : []),
  ];
  const line = [{ text: id, style: "strong" } as const, ...facts.flatMap((fact) => (fact ? [` · ${fact}`] : []))];
  return { type: "item", line, blocks };
}

function wordsBlocks({ text, suggestion }: Pick<TodoReply, "text" | "suggestion">): Block[] {
  if (suggestion === undefined) return [{ type: "verbatim", text }];
  const offered: Block[] = suggestion
    ? [label("Suggestion:"), { type: "verbatim", text: suggestion }]
    : [label("Suggestion: delete these lines.")];
  return [{ type: "verbatim", text }, ...offered];
}

function placeOf({ path, startLine, line }: TodoItem): string | undefined {
  if (path === undefined) return undefined;
  return startLine === undefined ? pathAndLine(path, line ?? null) : `${path}:${startLine}-${line}`;
}

function nameOf({ author, trusted }: { author: string; trusted: boolean | null | undefined }): string {
  return `${author} (${trusted ? "trusted" : "not trusted"})`;
}

function label(text: string): Block {
  return { type: "text", line: { text, style: "dim" } };
}
