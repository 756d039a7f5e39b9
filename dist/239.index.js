"use strict";
exports.id = 239;
exports.ids = [239];
exports.modules = {

/***/ 41239:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCli: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/input.js
var model_input = __webpack_require__(19662);
// EXTERNAL MODULE: ./build/model/target.js
var target = __webpack_require__(30677);
// EXTERNAL MODULE: ./build/render/inert.js
var inert = __webpack_require__(59221);
// EXTERNAL MODULE: ./build/render/terminal.js
var terminal = __webpack_require__(64425);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./build/model/input-kinds.js
var input_kinds = __webpack_require__(26544);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(70271);
;// CONCATENATED MODULE: ./build/hosts/arguments.js






const ABOUT = "Has this exact code been reviewed, and is anything still open?";
const DEFAULT_COMMAND = "review-state";
const BOOLEANS = [...input_kinds/* BOOLEAN_WORDS */.zB.true, ...input_kinds/* BOOLEAN_WORDS */.zB.false, ""];
/** Takes gh's spellings of `--repository`, before the command too, and puts the command first. */
function withCommandFirst(typed) {
    const words = typed.map((word) => word.replace(/^(--repo|-R)(?==|$)/, "--repository"));
    const leading = words[0] === "--repository" ? 2 : /^(--repository=|-R)/.test(words[0] ?? "") ? 1 : 0;
    const [first, ...rest] = words.slice(leading);
    const isDefault = first === undefined || (0,target/* parseTarget */.hu)(first) || /^-(?!(h|V|-help|-version)$)/.test(first);
    return isDefault ? [DEFAULT_COMMAND, ...words] : [first, ...words.slice(0, leading), ...rest];
}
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
        .addHelpText("after", `${examples(commands.slice(0, 1))}\n\nWith no command it is ${DEFAULT_COMMAND}, so review-gate 7 works. Run review-gate <command> --help for its flags.`);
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
        // A word that resembles no command is a branch.
        if (error.code === "commander.unknownCommand" && !error.message.includes("Did you mean")) {
            return parseArguments([DEFAULT_COMMAND, ...words], commands.filter(({ name }) => name === DEFAULT_COMMAND), version);
        }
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
        program.addOption(new esm/* Option */.c$(input.short ? `-${input.short}, ${flags}` : flags, helpFor(input)).argParser(join));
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
var commands = __webpack_require__(68356);
// EXTERNAL MODULE: ./build/hosts/console.js
var console = __webpack_require__(73769);
// EXTERNAL MODULE: ./build/hosts/execute.js + 5 modules
var execute = __webpack_require__(81165);
;// CONCATENATED MODULE: ./build/hosts/cli.js









const MAX_WIDTH = 100;
/** Runs one command line. Returns the exit code. */
async function runCli(words, version, system) {
    // `--json` may come anywhere, and is the host's business alone.
    const isJson = words.includes("--json");
    const rest = withCommandFirst(words.filter((word) => word !== "--json"));
    const named = await (0,commands/* loadCommand */.y)(rest[0] ?? "");
    let outcome;
    try {
        const invocation = parseArguments(rest, named ? [named] : await everyUsage(rest[0]), version);
        if ("help" in invocation) {
            system.stdout.write(invocation.help);
            return 0;
        }
        const { command } = invocation;
        const raw = { ...invocation.raw, repository: invocation.raw.repository?.trim() || ghRepo(system.env) };
        if (!isCommand(command)) {
            (0,model_input/* parseInputs */.TL)(command.inputs, raw);
            await (await Promise.all(/* import() */[__webpack_require__.e(403), __webpack_require__.e(710)]).then(__webpack_require__.bind(__webpack_require__, 42710))).serveMcp(raw, version, system);
            return 0;
        }
        outcome = await (0,execute/* execute */.g)(command, raw, system, { kind: "cli", version, event: undefined, stream: system.stderr });
    }
    catch (error) {
        outcome = new console/* Secrets */.S(system.env).redactAll((0,execute/* errorOutcome */.z)(error, named));
    }
    print(outcome, isJson, system);
    return outcome.exitCode;
}
/** What a first word that names no command could mean. */
async function everyUsage(word) {
    const { MCP_USAGE } = await Promise.all(/* import() */[__webpack_require__.e(260), __webpack_require__.e(283), __webpack_require__.e(330)]).then(__webpack_require__.bind(__webpack_require__, 49330));
    return word === MCP_USAGE.name ? [MCP_USAGE] : [...(await (0,commands/* loadAllCommands */.m)()), MCP_USAGE];
}
function isCommand(usage) {
    return "run" in usage;
}
function ghRepo(env) {
    const typed = env.GH_REPO?.trim();
    if (!typed || (0,target/* parseRepository */.SU)(typed))
        return typed;
    throw new errors/* UsageError */.eb("GH_REPO is not a repository, so set it like owner/name.");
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


/***/ })

};
;