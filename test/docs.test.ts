import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import MarkdownIt from "markdown-it";
import { describe, expect, test } from "vitest";
import { ROOT } from "./runner.js";

const markdown = new MarkdownIt({ html: true });
const read = (path) => readFileSync(join(ROOT, path), "utf8");
const blocksOf = (page) => markdown.parse(read(page), {});

const under = (folder) =>
  existsSync(join(ROOT, folder))
    ? readdirSync(join(ROOT, folder), { recursive: true }).map((path) => join(folder, path))
    : [];
const PAGES = [...readdirSync(ROOT), ...under("docs"), ...under("skills")].filter((path) => path.endsWith(".md"));

/** Each `<!-- examples/NAME.yml -->`, with the fenced block after it. */
function recipesIn(page) {
  return blocksOf(page).flatMap(({ type, content }, index, blocks) => {
    const file = type === "html_block" && /^<!-- (examples\/\S+) -->/.exec(content.trim())?.[1];
    const next = blocks[index + 1];
    return file ? [{ file, shown: next?.type === "fence" ? next.content : undefined }] : [];
  });
}

function relativeLinksIn(page) {
  return blocksOf(page)
    .flatMap((block) => block.children ?? [])
    .flatMap((inline) => inline.attrGet("href") ?? inline.attrGet("src") ?? [])
    .filter((link) => !/^[a-z]+:/i.test(link));
}

/** As GitHub makes them from the headings. */
function anchorsOf(page) {
  return blocksOf(page)
    .filter((_, index, blocks) => blocks[index - 1]?.type === "heading_open")
    .map(({ children }) => children.map(({ content }) => content).join(""))
    .map((heading) => heading.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, ""))
    .map((words) => words.replaceAll(" ", "-"));
}

function resolves(link, page) {
  const [path, anchor] = decodeURI(link).split("#");
  const target = path ? join(dirname(page), path) : page;
  if (!existsSync(join(ROOT, target))) return false;
  return !anchor || !target.endsWith(".md") || anchorsOf(target).includes(anchor);
}

describe.each(PAGES)("%s", (page) => {
  test("each recipe that it shows is the file in examples/", () => {
    const recipes = recipesIn(page);
    expect(recipes).toEqual(recipes.map(({ file }) => ({ file, shown: read(file) })));
  });

  test("each relative link leads to a file, and to its heading", () => {
    expect(relativeLinksIn(page).filter((link) => !resolves(link, page))).toEqual([]);
  });

  // The name is not ours on any registry, so such a command would run a stranger's package.
  test("it installs review-gate by no registry name", () => {
    const installer = /\b(?:npx|bunx|(?:npm|pnpm|yarn|bun) +(?:global +)?(?:i|install|add|exec|dlx))/;
    expect(read(page)).not.toMatch(new RegExp(`${installer.source}(?: +-\\S+)* +review-gate(?![\\w/.-])`));
  });
});
