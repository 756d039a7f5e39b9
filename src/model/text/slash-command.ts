import { fenceAfter } from "./fence.ts";
import { listed } from "./text.ts";

const VERBS = ["resolve", "waive", "override", "refresh"] as const;
export type Verb = (typeof VERBS)[number];

/** One line of a comment that starts with `/review-gate`. */
export type SlashCommand =
  | { verb: "resolve"; ids: readonly string[] | "all"; reason: string }
  | { verb: "waive"; commit: string; reason: string }
  | { verb: "override"; commit: string; reason: string }
  | { verb: "refresh" }
  | { verb: "invalid"; meant: Verb | null; problem: string };

export const REFRESH_COMMAND = "/review-gate refresh";

export function resolveCommand(ids: readonly string[] | "all"): string {
  return `/review-gate resolve ${ids === "all" ? ids : ids.join(",")}`;
}

export function waiveCommand(commit: string): string {
  return `/review-gate waive ${commit}`;
}

export function overrideCommand(commit: string): string {
  return `/review-gate override ${commit}`;
}

const MAX_COMMANDS = 200;

// Four spaces or a tab would make the line code, and a quotation starts with something else.
const OPENING = /^ {0,3}\/review-gate(?:[ \t\u00a0]+(\S*)|$)/i;
const FINDING_ID = /^(?:and\s+)?`?([a-z]-[0-9a-f]{8,})`?(?![\w-])/i;
const EXCEPT = "except|excepting|excluding|apart from|aside from|other than|save for|with the exception";
const SEVERE = "majors?|high|critical";
const ID = "\\b[a-z]-[0-9a-f]{8}";
/** A word that always excepts, one that does so after `all` or before a finding, or an id that is to stay open. */
const EXCEPTION = new RegExp(
  [
    `\\b(?:${EXCEPT})\\b`,
    `^\\W*(?:(?:of )?(?:them|these|findings)\\W+)?(?:but|besides|minus|bar|save|unless)\\b`,
    `\\b(?:but|besides|minus) (?:not|for|one|the (?:[\\w-]+ ){1,3}(?:ones?|findings?)|the [\\w-]+\\W*$)(?!\\w)`,
    `\\b(?:but|besides|minus|not|without)\\b[^]{0,40}?${ID}`,
    `\\b(?:save|bar|barring|skip|skipping)\\W{1,3}${ID}`,
    `${ID}[^.\\n]{0,40}?\\b(?:open|unresolved)\\b`,
    `(?:^|,)\\W*not (?:the|${SEVERE})\\b`,
    `\\b(?:one|finding|rest)s? (?:stays?|remains?) open\\b`,
  ].join("|"),
  "i",
);

const FINDINGS = "(?:findings?|comments?|issues?|ones?|items?|suggestions?|remarks?|warnings?|threads?|stuff)";
const SEVERITIES = `nit(?:s|-?picks?)?|lows?|minors?|trivial|medium|moderate|${SEVERE}|unrated|non-?\\w+|p\\d`;
const KINDS = `style|stylistic|cosmetic|formatting|typos?|docs?|documentation|lint|naming|duplicates?|repeats?|outdated|old(?:er)?|\
stale|earlier|previous|hidden|suppressed|optional|other|copilot|coderabbit`;
/** What stands between `all` and the word that matters: "all of the 3 remaining nits". */
const DETERMINERS = /^[^\p{L}\p{N}]*(?:(?:of|the|these|those|them|remaining|open|only|just|\d+)\b[^\p{L}\p{N}]*)*/iu;
const SEVERITY_OR_KIND = new RegExp(`^(?:${SEVERITIES}|${KINDS})\\b`, "i");
/** "The old code did this too" is a reason. "The old findings" and "The nits" are not. */
const SENTENCE = new RegExp(`^\\W*The (?!nit)[a-z]+ (?!and |or |${FINDINGS}\\b)[a-z]`);
/** These often open a reason, as in "Tests cover these", and narrow only with nothing after them. So does a path. */
const BARE_KIND = new RegExp(
  `^(?:(?:rest|others|lower|small|unimportant|info(?:rmational)?|security|perf(?:ormance)?|tests?|spelling|grammar|\
whitespace|cosmetics|readme|unparsed|assessments?|body|codex|gemini|greptile|bugbot|claude|qodo|devin|sourcery|cubic)(?:'s)?\
(?: (?:${FINDINGS}|things))?|${FINDINGS}|[\\w.*-]+/[\\w.*/-]{2,})(?: only)?[^\\p{L}\\p{N}\\n]*?(?:$|[\\n:,])`,
  "iu",
);
/** "test findings", "findings in src/", "that are low". A capital letter would have opened the reason. */
const QUALIFIER = new RegExp(
  `^(?:false[ -]positives|(?:(?!(?:is|are|were|no|not|fixed|addressed) )[a-z][\\w'/.-]* ){1,2}${FINDINGS}|` +
    `(?:${FINDINGS} )?(?:about|from|in|on|under|below|up to|rated|marked|related|regarding|with|that|which))\\b`,
);

/** Every command in a comment. Those that open it apply, one a line, and one further down is invalid. */
export function parseSlashCommands(body: string): SlashCommand[] {
  if (!/\/review-gate/i.test(body)) return [];
  const commands: { word: string; text: string[]; isAtTop: boolean }[] = [];
  let isAtTop = true;
  let fence = "";
  for (const line of typedLines(body)) {
    const opening = fence === "" ? OPENING.exec(line) : null;
    if (opening) {
      commands.push({ word: opening[1] ?? "", text: [line.slice(opening[0].length)], isAtTop });
      continue;
    }
    isAtTop &&= line.trim() === "";
    fence = fenceAfter(line, fence);
    if (!isQuoted(line)) commands.at(-1)?.text.push(line);
  }
  if (commands.length > MAX_COMMANDS) return [invalid(null, `a comment can hold at most ${MAX_COMMANDS} commands`)];
  return commands.map(({ word, text, isAtTop }) => {
    // A phone ends a sentence by itself.
    const verb = VERBS.find((it) => it === word.toLowerCase().replace(/[.,:;!。]{1,3}$/, ""));
    if (!verb) return invalid(null, `the commands are ${listed(VERBS)}`);
    return isAtTop ? parse(verb, text.join("\n").trim()) : invalid(verb, "a command must be at the start of a comment");
  });
}

export function opensWithCommand(body: string): boolean {
  return OPENING.test(typedLines(body)[0] ?? "");
}

/** Such as `/retest`, `/gemini review` or `/cc @ann @bob`. A sentence can open with a path, as in "/api is slow". */
const OTHER_COMMAND =
  /^\/[a-z][\w-]*(?! +(?:is|are|was|has|does|should|must|needs?)\b)(?: +[\w.:=/-]+){0,2}(?: +@\S+)*$/i;

/** What a comment says other than commands, ours or another bot's. A command's reason is one paragraph here. */
export function besideCommands(body: string): string {
  const lines = typedLines(body).map((line) => line.trim());
  if (!opensWithCommand(body)) return lines.every((line) => line === "" || OTHER_COMMAND.test(line)) ? "" : body;
  const isWhole = (text: string): boolean => parseSlashCommands(text).at(-1)?.verb !== "invalid";
  const said = lines.filter((line) => !isQuoted(line) && (OPENING.test(line) || !OTHER_COMMAND.test(line)));
  const end = said.findIndex((line) => line !== "" && !OPENING.test(line));
  if (end === -1) return "";
  const [command = "", ...rest] = said.slice(said.slice(0, end).findLastIndex(Boolean));
  if (parseSlashCommands(command)[0]?.verb === "refresh") return rest.join("\n").trim();
  const [first = "", ...paragraphs] = [command, ...rest].join("\n").split(/\n{2,}/);
  // The reason can be a paragraph of its own, under the command.
  return paragraphs
    .slice(isWhole(first) ? 0 : 1)
    .join("\n\n")
    .trim();
}

/** What its author meant, even if the command is invalid. Null for a word that is no command. */
export function verbOf(command: SlashCommand): Verb | null {
  return command.verb === "invalid" ? command.meant : command.verb;
}

function parse(verb: Verb, text: string): SlashCommand {
  if (verb === "refresh") return { verb };
  if (verb === "resolve") return parseResolve(text);
  const commit = /^`?([0-9a-f]{12,64})`?(?!\w)/i.exec(text);
  if (!commit) return invalid(verb, "it needs at least 12 digits of the commit");
  return withReason({ verb, commit: String(commit[1]).toLowerCase() }, text.slice(commit[0].length));
}

function parseResolve(text: string): SlashCommand {
  const verb = "resolve";
  if (/^all(?![\w-])/i.test(text)) {
    const rest = text.slice("all".length);
    // These are the writer's own words, and to take them for a reason would close what they meant to keep open.
    if (EXCEPTION.test(rest)) return invalid(verb, "all takes no exceptions, so name the findings to resolve");
    const opening = rest.replace(DETERMINERS, "");
    if (!SENTENCE.test(rest) && [SEVERITY_OR_KIND, BARE_KIND, QUALIFIER].some((it) => it.test(opening))) {
      return invalid(verb, "all cannot be narrowed to a severity or a kind, so name the findings to resolve");
    }
    return withReason({ verb, ids: "all" }, /\p{L}/u.test(opening) ? rest : "");
  }
  const ids: string[] = [];
  let rest = text;
  for (let id = FINDING_ID.exec(rest); id; id = FINDING_ID.exec(rest)) {
    ids.push(String(id[1]).toLowerCase());
    rest = rest.slice(id[0].length).replace(/^[, \t]+/, "");
  }
  return ids.length > 0 ? withReason({ verb, ids }, rest) : invalid(verb, "it needs finding ids, or all");
}

type Unreasoned = { verb: "resolve"; ids: readonly string[] | "all" } | { verb: "waive" | "override"; commit: string };

function withReason(command: Unreasoned, text: string): SlashCommand {
  const reason = text.replace(/^(?:[\s:,.–—-]|`?(?:<|&lt;)reason(?:>|&gt;)`?)+/i, "").trim();
  if (reason !== "") return { ...command, reason };
  return invalid(command.verb, /reason/i.test(text) ? "its reason is still the placeholder" : "it gives no reason");
}

function invalid(meant: Verb | null, problem: string): SlashCommand {
  return { verb: "invalid", meant, problem };
}

/** What a mail program puts under a reply: a signature, or the header of the message that is answered. */
const MAIL_TRAILER =
  /^(?:-- ?$|_{10,}\s*$|-{3,} ?original message|from: .*[@<]|sent from (?:my|yahoo|outlook|mail)\b|get outlook for\b)/i;
const YEAR_OR_TIME = /\b20\d\d\b|\d:\d\d/;

/** The lines that a comment's author typed, less what a reply by e-mail adds to them. The first is not blank. */
function typedLines(body: string): string[] {
  const all = body.replace(/^\ufeff/, "").split(/\r\n?|\n/);
  const lines = all.slice(all.findIndex((line) => line.trim() !== ""));
  const end = lines.findIndex((line, index) => index > 0 && (MAIL_TRAILER.test(line) || isAttribution(lines, index)));
  return end === -1 ? lines : lines.slice(0, end);
}

function isQuoted(line: string): boolean {
  return line.trimStart().startsWith(">");
}

/** "On 3 May 2026, Ann wrote:", in any language, and wrapped or not. */
function isAttribution(lines: readonly string[], index: number): boolean {
  const [first = "", ...later] = lines.slice(index, index + 5).map((line) => line.trim());
  if (!YEAR_OR_TIME.test(first) || first.startsWith("/")) return false;
  const isWrapped = !first.endsWith(":") && !YEAR_OR_TIME.test(later[0] ?? "");
  const last = (isWrapped ? later.shift() : first) ?? "";
  return last.endsWith("wrote:") || (last.endsWith(":") && isQuoted(later.find((line) => line !== "") ?? ""));
}
