"use strict";
exports.id = 239;
exports.ids = [239];
exports.modules = {

/***/ 1239:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCli: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: ./build/render/inert.js
var inert = __webpack_require__(9221);
// EXTERNAL MODULE: ./build/render/terminal.js
var terminal = __webpack_require__(4425);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(8179);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(2011);
// EXTERNAL MODULE: ./build/model/input.js
var model_input = __webpack_require__(9662);
// EXTERNAL MODULE: ./build/model/input-kinds.js
var input_kinds = __webpack_require__(6544);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(271);
;// CONCATENATED MODULE: ./build/hosts/arguments.js





const ABOUT = "Has this exact code been reviewed, and is anything still open?";
const BOOLEANS = [...input_kinds/* BOOLEAN_WORDS */.zB.true, ...input_kinds/* BOOLEAN_WORDS */.zB.false, ""];
/** Reads a command line, given the commands that it could name. Throws a `UsageError` if it cannot. */
function parseArguments(words, commands, version) {
    let invocation;
    let printed = "";
    const print = (text) => {
        printed += text;
    };
    const program = new esm/* Command */.uB("review-gate")
        .description(ABOUT)
        .version(version)
        .exitOverride()
        .configureOutput({ writeOut: print, writeErr: print })
        .addHelpText("after", `${examples(commands.slice(0, 1))}\n\nRun review-gate <command> --help for its flags.`);
    for (const command of commands) {
        declare(program.command(command.name), command).action(function run() {
            invocation = { command, raw: rawInputs(command, this) };
        });
    }
    try {
        program.parse(withExplicitFlags(words, commands), { from: "user" });
    }
    catch (error) {
        if (!(error instanceof esm/* CommanderError */.b7))
            throw error;
        if (error.exitCode !== 0)
            throw usageError(error, commands);
    }
    return invocation ?? { help: printed };
}
function declare(program, command) {
    program.description(command.summary).option("--json", "Print one JSON document on stdout, for errors too.");
    const { pullRequest } = command.inputs;
    if (pullRequest)
        program.argument(pullRequest.separator ? "[PR...]" : "[PR]", "The same as --pull-request.");
    for (const [key, input] of (0,model_input/* inputsFor */.pz)("cli", command.inputs)) {
        const join = (value, earlier) => input.separator && earlier ? earlier + input.separator + value : value;
        const flags = `--${(0,model_input/* inputName */.yu)(key)} ${input.placeholder ? `<${input.placeholder}>` : "[bool]"}`;
        program.addOption(new esm/* Option */.c$(flags, helpFor(input)).argParser(join));
    }
    return program.addHelpText("after", `${examples([command])}\n\nExit codes:\n  ${command.exitCodes}`);
}
function rawInputs(command, program) {
    const raw = program.opts();
    const targets = [raw.pullRequest, ...program.args].filter((target) => target?.trim());
    if (targets.length > 1 && !command.inputs.pullRequest?.separator) {
        throw new errors/* UsageError */.eb(`${command.name} takes one pull request, so give it once.`);
    }
    return { ...raw, json: undefined, pullRequest: targets.join("\n") };
}
/** A flag may stand alone, and must not then take the pull request after it for its value. */
function withExplicitFlags(words, commands) {
    const inputs = commands.flatMap((command) => Object.entries(command.inputs));
    const flags = inputs.filter(([, input]) => !input.placeholder).map(([key]) => `--${(0,model_input/* inputName */.yu)(key)}`);
    return words.map((word, index) => {
        const isAlone = flags.includes(word) && !BOOLEANS.includes(words[index + 1]?.trim().toLowerCase() ?? "-");
        return isAlone ? `${word}=true` : word;
    });
}
function usageError({ code, message }, commands) {
    const help = `see review-gate ${commands.length === 1 ? `${commands[0]?.name} ` : ""}--help`;
    if (code === "commander.help")
        return new errors/* UsageError */.eb(`No command was given, so ${help}.`);
    const [problem = "", guess] = message.replace(/^error: /, "").split("\n");
    const remedy = guess ? `try ${(0,model_text/* plain */.pj)(guess.replace(/^\(Did you mean (one of )?/, ""))} or ${help}` : help;
    // What follows an equals sign could be a token.
    return new errors/* UsageError */.eb(`The command line is wrong (${(0,model_text/* plain */.pj)(problem.replace(/=[^']*/, ""))}), so ${remedy}.`);
}
function helpFor(input) {
    const fallback = ["none", "false"].includes(input.default ?? "none") ? "" : ` Default: ${input.default}.`;
    return `${(0,model_input/* explained */.to)(input).replaceAll("`", "")}${input.required ? " Required." : fallback}`;
}
function examples(commands) {
    const lines = commands
        .flatMap((command) => command.examples)
        .map(([words, meaning]) => `  # ${meaning}\n  review-gate ${words}`);
    return `\nExamples:\n${lines.join("\n")}`;
}

// EXTERNAL MODULE: ./build/hosts/commands.js
var commands = __webpack_require__(8356);
// EXTERNAL MODULE: ./build/hosts/console.js
var console = __webpack_require__(3769);
// EXTERNAL MODULE: ./build/hosts/execute.js + 4 modules
var execute = __webpack_require__(4271);
;// CONCATENATED MODULE: ./build/hosts/cli.js






const MAX_WIDTH = 100;
/** Runs one command line. Returns the exit code. */
async function runCli(words, version, system) {
    const named = await (0,commands/* loadCommand */.y)(words[0] ?? "");
    const isJson = words.includes("--json");
    let outcome;
    try {
        // `--json` may come anywhere, and is the host's business alone.
        const rest = words.filter((word) => word !== "--json");
        const invocation = parseArguments(rest, named ? [named] : await (0,commands/* loadAllCommands */.m)(), version);
        if ("help" in invocation) {
            system.stdout.write(invocation.help);
            return 0;
        }
        const setting = { kind: "cli", event: undefined, stream: system.stderr };
        outcome = await (0,execute/* execute */.g)(invocation.command, invocation.raw, system, setting);
    }
    catch (error) {
        outcome = new console/* Secrets */.S(system.env).redactAll((0,execute/* errorOutcome */.z)(error, named));
    }
    print(outcome, isJson, system);
    return outcome.exitCode;
}
function print({ report, view, lines, aside }, isJson, { env, stdout, stderr }) {
    const show = (stream) => stream.write((0,inert/* withoutCommands */.Df)((0,terminal/* toTerminal */.y)(view, screenOf(stream, env))));
    if (isJson)
        stdout.write(`${(0,inert/* inertJson */.nl)(report)}\n`);
    else if (lines)
        stdout.write(asText(lines));
    else
        show("verdict" in report && report.verdict === "error" ? stderr : stdout);
    if (aside && !isJson)
        stderr.write(asText(aside));
}
function asText(lines) {
    return (0,inert/* withoutCommands */.Df)(lines.map((line) => `${(0,inert/* inertLine */.Fq)(line)}\n`).join(""));
}
function screenOf({ isTTY = false, columns }, env) {
    const colour = env.FORCE_COLOR ? env.FORCE_COLOR !== "0" : isTTY && !env.NO_COLOR && env.TERM !== "dumb";
    // Off a terminal nothing is wrapped, so that a sentence can be searched for.
    return { colour, width: isTTY ? Math.min(columns || MAX_WIDTH, MAX_WIDTH) : Number.POSITIVE_INFINITY };
}


/***/ }),

/***/ 6544:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cz: () => (/* binding */ positiveDuration),
/* harmony export */   Jk: () => (/* binding */ repository),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   NJ: () => (/* binding */ file),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Sh: () => (/* binding */ token),
/* harmony export */   aC: () => (/* binding */ target),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   cd: () => (/* binding */ commit),
/* harmony export */   f3: () => (/* binding */ parsedBy),
/* harmony export */   iD: () => (/* binding */ login),
/* harmony export */   nd: () => (/* binding */ integer),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   yL: () => (/* binding */ oneOf),
/* harmony export */   zB: () => (/* binding */ BOOLEAN_WORDS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2716);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8532);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(677);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(271);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);




/** A schema from a function that returns undefined for text it cannot read. */
function parsedBy(parse) {
    return zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().transform((text, context) => {
        const value = parse(text);
        if (value !== undefined)
            return value;
        context.addIssue("unreadable");
        return zod__WEBPACK_IMPORTED_MODULE_3__/* .NEVER */ .tm;
    });
}
function text(placeholder, allowed, pattern = /^[^\p{Cc}]+$/u) {
    return { placeholder, allowed, schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(pattern) };
}
function oneOf(...words) {
    const schema = parsedBy((typed) => words.find((word) => word === typed.toLowerCase()));
    return { placeholder: "choice", allowed: (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(words, "or"), choices: words, schema };
}
/** Split on commas and newlines. `none` is the empty list, since an empty input means the default. */
function listOf(item, separators = /[,\r\n]/) {
    const split = (typed) => [...new Set(typed.split(separators).map((it) => it.trim()))].filter(Boolean);
    const schema = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
        .transform(split)
        .refine((items) => items.length > 0)
        .transform((items) => (items.length === 1 && items[0]?.toLowerCase() === "none" ? [] : items))
        .pipe(zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(item.schema));
    return { placeholder: "list", allowed: `a list of ${item.allowed}; or none`, schema, separator: "\n" };
}
function integer(least, most = Number.MAX_SAFE_INTEGER) {
    const schema = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^\d+$/).transform(Number).pipe(zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().min(least).max(most));
    const range = most === Number.MAX_SAFE_INTEGER ? `${least} or more` : `${least} to ${most}`;
    return { placeholder: "n", allowed: `a whole number, ${range}`, schema };
}
const BOOLEAN_WORDS = { true: ["true", "yes", "on"], false: ["false", "no", "off"] };
const flag = {
    allowed: "true or false",
    schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .stringbool */ .uEf({ truthy: BOOLEAN_WORDS.true, falsy: BOOLEAN_WORDS.false }),
};
const UNITS = new Map([
    ["ms", 1],
    ["s", _time_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2],
    ["m", _time_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE */ .pY],
    ["h", _time_js__WEBPACK_IMPORTED_MODULE_1__/* .HOUR */ .dp],
]);
/** A week, which is longer than any job, and shorter than a timer's limit. */
const MAX_DURATION = 168 * _time_js__WEBPACK_IMPORTED_MODULE_1__/* .HOUR */ .dp;
function parseDuration(typed) {
    const words = /^[\d.]+$/.test(typed) ? `${typed}s` : typed.toLowerCase();
    const parts = [...words.matchAll(/(\d+(?:\.\d+)?) ?(ms|s|m|h) ?/gy)];
    if (parts.map(([part]) => part).join("") !== words)
        return undefined;
    const ms = parts.reduce((sum, [, amount, unit = ""]) => sum + Number(amount) * (UNITS.get(unit) ?? 0), 0);
    return ms <= MAX_DURATION ? Math.round(ms) : undefined;
}
const duration = {
    placeholder: "duration",
    allowed: "a duration up to 168h, such as 200ms, 30s, 12m, 1h30m or bare seconds",
    schema: parsedBy(parseDuration),
};
const positiveDuration = {
    ...duration,
    allowed: `${duration.allowed}, above zero`,
    schema: duration.schema.refine((ms) => ms > 0),
};
const target = {
    placeholder: "pr",
    allowed: "a pull request as 7, #7, owner/repo#7 or its URL",
    schema: parsedBy(_target_js__WEBPACK_IMPORTED_MODULE_4__/* .parseTarget */ .hu),
};
const repository = {
    placeholder: "owner/name",
    allowed: "a repository as owner/name",
    schema: parsedBy(_target_js__WEBPACK_IMPORTED_MODULE_4__/* .parseRepository */ .SU),
};
const commit = {
    placeholder: "sha",
    allowed: "a commit as 7 or more hexadecimal digits",
    schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
        .toLowerCase()
        .regex(/^[0-9a-f]{7,64}$/),
};
const login = text("login", "logins such as octocat or renovate[bot]", /^(@|app\/)?[a-z\d][\w-]*(\[bot\])?$/i);
const file = text("file", "the path of a file");
const token = text("token", "a token, with no spaces or line breaks", /^[\x21-\x7e]+$/);


/***/ })

};
;