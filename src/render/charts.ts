import { mermaidString } from "./escape.ts";
import type { Bar, Chart } from "./view.ts";

/** A bar of some characters, as its filled and its empty part. Only nothing is empty, and only everything is full. */
export function barOf({ value, total }: Bar, width: number): [filled: string, empty: string] {
  const filled = value === 0 ? 0 : value >= total ? width : between(1, width - 1, (value / total) * width);
  return ["█".repeat(filled), "░".repeat(width - filled)];
}

export function percentOf({ value, total }: Bar): string {
  return `${value === 0 ? 0 : value >= total ? 100 : between(1, 99, (value / total) * 100)}%`;
}

function between(least: number, most: number, value: number): number {
  return Math.min(Math.max(Math.round(value), least), most);
}

const STYLE = {
  // Labels on the y-axis lift its zero, and a column of nothing then shows as a stub. So the figures stand below.
  xyChart: {
    width: 860,
    height: 260,
    titleFontSize: 16,
    xAxis: { labelFontSize: 12 },
    yAxis: { showLabel: false, showTick: false, showAxisLine: false },
  },
  // Grey and red both show on GitHub's light and dark pages.
  themeVariables: { xyChart: { plotColorPalette: "#8c959f, #cf222e" } },
};

/** Mermaid draws the second series in front of the first. */
export function toMermaid({ title, columns }: Chart): string {
  return [
    "```mermaid",
    `%%{init: ${JSON.stringify(STYLE)}}%%`,
    "xychart-beta",
    `  title ${mermaidString(title)}`,
    `  x-axis [${columns.map(({ label, part, total }) => mermaidString(`${label}: ${part} of ${total}`)).join(", ")}]`,
    `  y-axis 0 --> ${Math.max(1, ...columns.map(({ total }) => total))}`,
    `  bar [${columns.map(({ total }) => total).join(", ")}]`,
    `  bar [${columns.map(({ part }) => part).join(", ")}]`,
    "```",
  ].join("\n");
}
