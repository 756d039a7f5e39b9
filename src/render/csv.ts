import { inertLine } from "./inert.ts";

/** What a spreadsheet takes for a formula. Some split a row at a semicolon or a comma even between quotes. */
const FORMULA = /(^\p{DI}*|[,;]"*)(?=[=+\-@＝＋－＠])/gu;

/** A CSV file in which no cell is a formula, and every row is one line. */
export function toCsv(rows: readonly (readonly string[])[]): string {
  return rows.map((row) => `${row.map(cellOf).join(",")}\r\n`).join("");
}

function cellOf(value: string): string {
  const text = inertLine(value).replace(FORMULA, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
