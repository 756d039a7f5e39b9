import { fenceAfter } from "../../model/fence.ts";

const DIFF_FENCE = /^([> ]*)(`{3,})diff *$/;
const DIFF_LINE = /^(?:[ +@\\-]|$)/;

/**
 * A diff of a Markdown file shows that file's fences as context lines, one space in. Markdown takes such a line for the
 * end of the diff, and the real end for the start of a block that swallows what follows. This puts `guard` before them.
 */
export function guardNestedFences(source: string, guard: string): string {
  const lines = source.split("\n");
  /** `inner` is the fence that Markdown would take to be open. */
  let diff: { margin: string; fence: string; inner: string; start: number } | undefined;
  for (const [index, line] of lines.entries()) {
    const content = diff && line.startsWith(diff.margin.trimEnd()) ? line.slice(diff.margin.length) : undefined;
    if (diff && content !== undefined && DIFF_LINE.test(content)) {
      diff.inner = fenceAfter(content, diff.inner);
      continue;
    }
    if (diff?.inner === "" && content?.trimEnd() === diff.fence) {
      for (let at = diff.start; at < index; at++) lines[at] = lines[at]?.replace("```", `${guard}$&`) ?? "";
    }
    const [, margin = "", fence] = DIFF_FENCE.exec(line) ?? [];
    diff = fence ? { margin, fence, inner: fence, start: index + 1 } : undefined;
  }
  return lines.join("\n");
}
