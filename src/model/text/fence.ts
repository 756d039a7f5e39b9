/** More backticks than the code holds in a row, and at least `least`. */
export function fenceFor(code: string, least: number): string {
  const runs: string[] = code.match(/`+/g) ?? [];
  return "`".repeat(runs.reduce((most, run) => Math.max(most, run.length + 1), least));
}

/** The fence of the code block that is open after a line, given the one open before it. Empty when none is. */
export function fenceAfter(line: string, open: string): string {
  const [, fence, rest = ""] = /^ {0,3}(`{3,}|~{3,})(.*)/.exec(line) ?? [];
  if (!fence) return open;
  if (open !== "") return fence.startsWith(open) && rest.trim() === "" ? "" : open;
  return fence.startsWith("`") && rest.includes("`") ? "" : fence;
}
