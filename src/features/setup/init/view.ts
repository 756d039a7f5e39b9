import { count } from "../../../model/text/text.ts";
import { type Block, list, section, type View } from "../../../render/view.ts";
import type { InitReport } from "./report.ts";

export function initView({ repository, files, reasons, notices, steps }: InitReport): View {
  const numbered = steps.flatMap(({ text, commands }, index): Block[] => [
    { type: "text", line: `${index + 1}. ${text}` },
    ...(commands.length > 0 ? [{ type: "code", text: commands.join("\n") } as const] : []),
  ]);
  return [
    { type: "title", tone: "good", text: `Wrote ${count(files.length, "file")} for ${repository}` },
    ...list(files.map((path) => ({ text: path, style: "code" }))),
    ...section("What was found", list(reasons)),
    ...section(
      "Before you merge",
      notices.map((text): Block => ({ type: "text", line: { text, tone: "warning" } })),
    ),
    ...section("Next steps", numbered),
  ];
}
