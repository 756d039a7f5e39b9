/** What a mail program puts under a reply: a signature, or the header of the message that is answered. */
const MAIL_TRAILER =
  /^(?:-- ?$|_{10,}\s*$|-{3,} ?original message|from: .*[@<]|sent from (?:my|yahoo|outlook|mail)\b|get outlook for\b)/i;
const YEAR_OR_TIME = /\b20\d\d\b|\d:\d\d/;

/** The lines that a comment's author typed, less what a reply by e-mail adds to them. The first is not blank. */
export function typedLines(body: string): string[] {
  const all = body.replace(/^\ufeff/, "").split(/\r\n?|\n/);
  const lines = all.slice(all.findIndex((line) => line.trim() !== ""));
  const end = lines.findIndex((line, index) => index > 0 && (MAIL_TRAILER.test(line) || isAttribution(lines, index)));
  return end === -1 ? lines : lines.slice(0, end);
}

export function isQuoted(line: string): boolean {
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
