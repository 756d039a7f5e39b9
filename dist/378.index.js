"use strict";
exports.id = 378;
exports.ids = [378];
exports.modules = {

/***/ 84378:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 12 modules
var core = __webpack_require__(90143);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/input.js
var input = __webpack_require__(19662);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(70271);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/model/snapshot.js
var snapshot = __webpack_require__(61612);
;// CONCATENATED MODULE: ./build/model/workflow-event.js


/** A payload's optional parts vary by event and by server, so one that is malformed is taken as missing. */
function lenient(schema) {
    return schema.optional().catch(undefined);
}
const Repository = lenient(schemas/* object */.Ikc({ id: lenient(schemas/* number */.aig()), full_name: lenient(schemas/* string */.YjP()) }));
const Side = lenient(schemas/* object */.Ikc({ sha: lenient(snapshot/* Oid */.bm), ref: lenient(schemas/* string */.YjP()), repo: Repository }));
const PullRequest = schemas/* object */.Ikc({ number: schemas/* number */.aig(), head: Side, base: Side });
const Run = schemas/* object */.Ikc({
    head_sha: snapshot/* Oid */.bm,
    head_branch: lenient(schemas/* string */.YjP()),
    head_repository: Repository,
    pull_requests: lenient(schemas/* array */.YOg(PullRequest)),
});
const Payload = schemas/* object */.Ikc({
    repository: Repository,
    pull_request: lenient(PullRequest),
    issue: lenient(schemas/* object */.Ikc({ number: schemas/* number */.aig(), pull_request: lenient(schemas/* object */.Ikc({})) })),
    merge_group: lenient(schemas/* object */.Ikc({ head_sha: snapshot/* Oid */.bm, head_ref: lenient(schemas/* string */.YjP()), base_ref: lenient(schemas/* string */.YjP()), base_sha: lenient(snapshot/* Oid */.bm) })),
    workflow_run: lenient(Run),
    check_suite: lenient(Run),
    check_run: lenient(Run),
    sha: lenient(snapshot/* Oid */.bm),
    before: lenient(snapshot/* Oid */.bm),
});
function parseEvent({ name, sha, ref, ...raw }) {
    const payload = Payload.safeParse(raw.payload).data;
    const tag = /^refs\/tags\/(.+)/.exec(ref ?? "")?.[1];
    if (name === "schedule" || name === "workflow_dispatch")
        return { name, tag, kind: "sweep", sha, branch: branchOf(ref) };
    if (payload?.pull_request) {
        const { number, head } = payload.pull_request;
        const fork = head?.repo?.full_name !== payload.repository?.full_name;
        return { name, kind: "pull-request", number, head: head?.sha, before: payload.before, branch: head?.ref, fork };
    }
    if (payload?.issue) {
        const { number, pull_request } = payload.issue;
        return { name, kind: pull_request ? "pull-request" : "issue", number };
    }
    if (payload?.merge_group) {
        const { head_sha, head_ref = "", base_ref, base_sha } = payload.merge_group;
        const number = Number(/\/pr-(\d+)-[0-9a-f]+$/.exec(head_ref)?.[1]) || undefined;
        return { name, kind: "merge-group", number, sha: head_sha, baseBranch: branchOf(base_ref), baseSha: base_sha };
    }
    const run = payload?.workflow_run ?? payload?.check_suite ?? payload?.check_run;
    if (run) {
        const headRepository = run.head_repository?.full_name;
        const fork = headRepository !== undefined && headRepository !== payload?.repository?.full_name;
        // The list goes by the branch's name. It never holds a fork's pull request, and can hold another repository's.
        const isOurs = ({ base }) => !fork && (!base?.repo?.id || base.repo.id === payload?.repository?.id);
        const numbers = (run.pull_requests ?? []).filter(isOurs).map(({ number }) => number);
        return { name, kind: "commit", sha: run.head_sha, branch: run.head_branch, headRepository, numbers };
    }
    if (payload?.sha)
        return { name, kind: "commit", sha: payload.sha, numbers: [] };
    return name === "push" && sha
        ? { name, tag, kind: "commit", sha, branch: branchOf(ref), numbers: [] }
        : { name, kind: "other" };
}
function branchOf(ref) {
    return ref?.startsWith("refs/heads/") ? ref.slice("refs/heads/".length) : undefined;
}

// EXTERNAL MODULE: ./build/render/inert.js
var inert = __webpack_require__(59221);
// EXTERNAL MODULE: ./build/render/markdown.js
var markdown = __webpack_require__(5120);
// EXTERNAL MODULE: ./build/render/terminal.js
var terminal = __webpack_require__(64425);
// EXTERNAL MODULE: ./build/hosts/commands.js
var commands = __webpack_require__(68356);
// EXTERNAL MODULE: ./build/hosts/execute.js + 5 modules
var execute = __webpack_require__(81165);
;// CONCATENATED MODULE: ./build/hosts/action.js














const LOG = { colour: false, width: Number.POSITIVE_INFINITY };
/** Runs one command as a step. Returns the exit code. */
async function runAction(name, version, system) {
    const command = await (0,commands/* loadCommand */.y)(name);
    if (!command)
        throw new Error(`There is no command named ${name}.`);
    const inputs = (0,input/* inputsFor */.pz)("action", command.inputs).map(([key]) => [key, core/* getInput */.V4((0,input/* inputName */.yu)(key))]);
    const setting = {
        kind: "action",
        version,
        event: await readEvent(system),
        stream: system.stdout,
        warn: core/* warning */.$e,
    };
    const outcome = await (0,execute/* execute */.g)(command, Object.fromEntries(inputs), system, setting);
    const failure = await publish(outcome, command, system).then(() => outcome.failure, (error) => (0,execute/* errorOutcome */.z)(error).failure);
    if (failure !== undefined)
        core/* error */.z3((0,inert/* withoutCommands */.Df)((0,inert/* inertLine */.Fq)(failure)));
    return failure === undefined ? 0 : 1;
}
async function publish(outcome, command, { env, stdout }) {
    stdout.write((0,inert/* withoutCommands */.Df)((0,terminal/* toTerminal */.y)(outcome.view, LOG)));
    for (const { title, message, path, line } of outcome.annotations ?? []) {
        const properties = { title: (0,inert/* withoutCommands */.Df)(title), file: (0,inert/* withoutCommands */.Df)(path), startLine: line ?? undefined };
        core/* warning */.$e((0,inert/* withoutCommands */.Df)(message), properties);
    }
    const { GITHUB_STEP_SUMMARY: summaryFile, RUNNER_TEMP: folder = (0,external_node_os_.tmpdir)() } = env;
    const reportFile = (0,external_node_path_.join)(folder, `review-gate-${(0,external_node_crypto_.randomUUID)()}.json`);
    const [report, summary] = [`${(0,inert/* inertJson */.nl)(outcome.report)}\n`, (0,markdown/* toMarkdown */.l)(outcome.view)];
    await writeTo("GITHUB_OUTPUT", () => {
        for (const name of Object.keys(command.outputs))
            core/* setOutput */.uH(name, outcome.outputs[name] ?? "");
    });
    await writeTo("RUNNER_TEMP", () => (0,promises_.writeFile)(reportFile, report));
    await writeTo("GITHUB_OUTPUT", () => core/* setOutput */.uH("report-file", reportFile));
    if (summaryFile)
        await writeTo("GITHUB_STEP_SUMMARY", () => (0,promises_.appendFile)(summaryFile, summary));
}
/** `variable` is the runner's name for the file or folder. */
async function writeTo(variable, write) {
    try {
        await write();
    }
    catch (error) {
        const remedy = "check that it exists, that the job may write to it and that the disk has room";
        throw new errors/* GateError */.ue("file", `Cannot write to ${variable} (${(0,model_text/* plain */.pj)(String(error))}), so ${remedy}.`);
    }
}
/** An event that cannot be read names no subject, and the command then asks for one. */
async function readEvent({ env }) {
    const payload = await (0,promises_.readFile)(env.GITHUB_EVENT_PATH ?? "", "utf8")
        .then(JSON.parse)
        .catch(() => undefined);
    return parseEvent({ name: env.GITHUB_EVENT_NAME ?? "", payload, sha: env.GITHUB_SHA, ref: env.GITHUB_REF });
}


/***/ }),

/***/ 5120:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ toMarkdown)
/* harmony export */ });
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70271);
/* harmony import */ var _charts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93464);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66082);
/* harmony import */ var _excerpt_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93896);
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59221);
/* harmony import */ var _view_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82668);






/** The runner drops a summary of more than 1 MiB whole. */
const MAX_BYTES = 900_000;
const MAX_ROWS = 300;
const MAX_SPAN = 1000;
const BAR_WIDTH = 20;
const MARKS = { good: "✅", bad: "❌", waiting: "⏳", warning: "⚠️", neutral: "➖" };
/** A job summary. */
function toMarkdown(view) {
    const parts = [];
    let bytes = 0;
    for (const block of view) {
        const part = blockToMarkdown(block);
        bytes += Buffer.byteLength(part) + 2;
        if (bytes > MAX_BYTES) {
            parts.push("The rest is left out, to fit the limit on summaries. The report file has all of it.");
            break;
        }
        parts.push(part);
    }
    return `${parts.join("\n\n")}\n`;
}
function blockToMarkdown(block) {
    switch (block.type) {
        case "title":
            return `## ${inline({ text: block.text, tone: block.tone })}`;
        case "heading":
            return `### ${inline(block.text)}`;
        case "text":
            return inline(block.line);
        case "list":
            return capped(block.items, (item, index) => `${(0,_view_js__WEBPACK_IMPORTED_MODULE_5__/* .bulletOf */ .y6)(block, index)} ${inline(item)}`);
        case "table":
            return `${row(block.columns)}\n|${" --- |".repeat(block.columns.length)}\n${capped(block.rows, row)}`;
        case "bars":
            return blockToMarkdown({ type: "table", columns: block.columns, rows: block.rows.map(barCells) });
        case "chart":
            return (0,_charts_js__WEBPACK_IMPORTED_MODULE_1__/* .toMermaid */ .nu)(block);
        case "quote":
            return quote(block.text);
        case "verbatim":
        case "code":
            return (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .codeBlock */ .DV)(block.text);
        case "paste":
            return (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .pasteBlock */ .DL)(block.text);
        case "item":
            return details(block.line, block.blocks);
        case "folded":
            return details(block.label, block.blocks);
        case "footer":
            return `<sub>${inline(block.text)}</sub>`;
    }
}
/** No Markdown is parsed inside `<summary>`. */
function details(summary, blocks) {
    const inside = blocks.map(blockToMarkdown).join("\n\n");
    return `<details><summary>${(0,_view_js__WEBPACK_IMPORTED_MODULE_5__/* .spansOf */ .Ly)(summary).map(spanToHtml).join("")}</summary>\n\n${inside}\n\n</details>`;
}
function spanToHtml({ text, style, tone, href }) {
    const escaped = (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeHtml */ .ZD)((0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(text, MAX_SPAN));
    const tag = style && { code: "code", strong: "b", dim: undefined }[style];
    const styled = tag ? `<${tag}>${escaped}</${tag}>` : escaped;
    const url = (0,_inert_js__WEBPACK_IMPORTED_MODULE_4__/* .safeUrl */ .Pl)(href);
    return `${tone ? `${MARKS[tone]} ` : ""}${url ? `<a href="${url.replaceAll("&", "&amp;")}">${styled}</a>` : styled}`;
}
function barCells(bar) {
    const { label, tone, value, note } = bar;
    const drawn = { text: (0,_charts_js__WEBPACK_IMPORTED_MODULE_1__/* .barOf */ .Rb)(bar, BAR_WIDTH).join(""), style: "code" };
    return [{ text: label, ...(tone && { tone }) }, [drawn, ` ${value} (${(0,_charts_js__WEBPACK_IMPORTED_MODULE_1__/* .percentOf */ .pR)(bar)})`], note];
}
function quote(text) {
    const passages = (0,_excerpt_js__WEBPACK_IMPORTED_MODULE_3__/* .excerptOf */ .z)(text).map((it) => (it.type === "code" ? (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .codeBlock */ .DV)(it.text) : inline(it.spans)));
    return passages.join("\n\n").replace(/^/gm, "> ");
}
function row(cells) {
    // A table is split at its bars before code spans are parsed, and a backslash in code could undo the bar's escape.
    const safe = (span) => span.style === "code" && span.text.includes("|") ? { ...span, style: "dim" } : span;
    return `| ${cells.map((cell) => inline((0,_view_js__WEBPACK_IMPORTED_MODULE_5__/* .spansOf */ .Ly)(cell).map(safe))).join(" | ")} |`;
}
function capped(items, write) {
    const left = items.length - MAX_ROWS;
    const rest = left > 0 ? ["", `The report file has ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(left, "more row")}.`] : [];
    return [...items.slice(0, MAX_ROWS).map(write), ...rest].join("\n");
}
function inline(line) {
    // Two code spans that touch would run their backticks together, and a ! before a link would make it an image.
    const glue = (left, right) => (/``|!\[/.test(`${left.at(-1)}${right[0]}`) ? " " : "");
    return (0,_view_js__WEBPACK_IMPORTED_MODULE_5__/* .spansOf */ .Ly)(line)
        .map(spanToMarkdown)
        .reduce((left, right) => `${left}${glue(left, right)}${right}`, "")
        .trim();
}
function spanToMarkdown({ style, tone, href, ...span }) {
    const text = (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(span.text, MAX_SPAN);
    const escaped = style === "code" ? (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .codeSpan */ .SS)(text) : (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeMarkdown */ .FV)(text);
    const styled = style === "strong" && escaped.trim() ? `**${escaped.trim()}**` : escaped;
    const url = (0,_inert_js__WEBPACK_IMPORTED_MODULE_4__/* .safeUrl */ .Pl)(href);
    return `${tone ? `${MARKS[tone]} ` : ""}${url ? `[${styled}](${url})` : styled}`;
}


/***/ })

};
;