/** A command in the first line of a pull request comment. */
export type SlashCommand =
  | { verb: "resolve"; ids: readonly string[] | "all"; reason: string }
  | { verb: "waive"; commit: string; reason: string }
  | { verb: "refresh" }
  | { verb: "invalid"; problem: string };

export const REFRESH_COMMAND = "/review-gate refresh";

export function resolveCommand(ids: readonly string[] | "all"): string {
  return `/review-gate resolve ${ids === "all" ? ids : ids.join(",")}`;
}

export function waiveCommand(commit: string): string {
  return `/review-gate waive ${commit}`;
}

// Four spaces or a tab would make the line code, and a quotation starts with something else.
const OPENING = /^ {0,3}\/review-gate[ \t\u00a0]+(\S+)/i;
const FINDING_ID = /^`?([a-z]-[0-9a-f]{8,})`?(?![\w-])/i;

export function parseSlashCommand(body: string): SlashCommand | undefined {
  const lines = body.replace(/^\ufeff/, "").split(/\r\n?|\n/);
  const text = lines.slice(lines.findIndex((line) => line.trim() !== "")).join("\n");
  const opening = OPENING.exec(text);
  if (!opening) return undefined;
  const rest = text.slice(opening[0].length).trim();
  switch (opening[1]?.toLowerCase()) {
    case "resolve":
      return parseResolve(rest);
    case "waive":
      return parseWaive(rest);
    case "refresh":
      return { verb: "refresh" };
    default:
      return { verb: "invalid", problem: "the commands are resolve, waive and refresh" };
  }
}

function parseResolve(text: string): SlashCommand {
  const all = /^all(?![\w-])/i.exec(text);
  const ids: string[] = [];
  let rest = text.slice(all?.[0].length ?? 0);
  for (let id = !all && FINDING_ID.exec(rest); id; id = FINDING_ID.exec(rest)) {
    ids.push(String(id[1]).toLowerCase());
    rest = rest.slice(id[0].length).replace(/^[, \t]+/, "");
  }
  if (!all && ids.length === 0) return { verb: "invalid", problem: "resolve needs finding ids, or all" };
  if (!all && ids.every((id) => id.startsWith("t-"))) {
    return { verb: "invalid", problem: "a thread is resolved with its own Resolve button" };
  }
  const reason = reasonIn(rest);
  return reason ? { verb: "resolve", ids: all ? "all" : ids, reason } : NO_REASON;
}

function parseWaive(text: string): SlashCommand {
  const commit = /^`?([0-9a-f]{12,64})`?(?!\w)/i.exec(text);
  if (!commit) return { verb: "invalid", problem: "waive needs at least 12 digits of the commit" };
  const reason = reasonIn(text.slice(commit[0].length));
  return reason ? { verb: "waive", commit: String(commit[1]).toLowerCase(), reason } : NO_REASON;
}

const NO_REASON: SlashCommand = { verb: "invalid", problem: "it gives no reason" };

function reasonIn(text: string): string {
  return text.replace(/^[\s:,.–—-]+/, "").trim();
}
