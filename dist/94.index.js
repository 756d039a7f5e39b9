"use strict";
exports.id = 94;
exports.ids = [94];
exports.modules = {

/***/ 56120:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ init_command)
});

// EXTERNAL MODULE: ./build/command/command.js
var command = __webpack_require__(38363);
// EXTERNAL MODULE: ./build/command/common-inputs.js
var common_inputs = __webpack_require__(50907);
// EXTERNAL MODULE: ./build/gate/find-pull-request.js
var find_pull_request = __webpack_require__(72723);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/input.js
var input = __webpack_require__(19662);
// EXTERNAL MODULE: ./build/model/input-kinds.js
var input_kinds = __webpack_require__(26544);
// EXTERNAL MODULE: ./build/model/report.js
var model_report = __webpack_require__(53938);
// EXTERNAL MODULE: ./build/model/repository-files.js
var repository_files = __webpack_require__(59678);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(70271);
// EXTERNAL MODULE: ./build/policy/rule-inputs.js
var rule_inputs = __webpack_require__(54283);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/reviewers/copilot/copilot.js + 6 modules
var copilot = __webpack_require__(77775);
// EXTERNAL MODULE: ./build/reviewers/named.js
var named = __webpack_require__(88698);
// EXTERNAL MODULE: ./build/features/setup/rules/bot-history.js
var bot_history = __webpack_require__(66600);
// EXTERNAL MODULE: ./build/features/setup/rules/gate-steps.js
var gate_steps = __webpack_require__(34283);
// EXTERNAL MODULE: ./build/features/setup/rules/gh-lines.js
var gh_lines = __webpack_require__(79779);
// EXTERNAL MODULE: ./build/features/setup/rules/pushes.js
var pushes = __webpack_require__(23938);
// EXTERNAL MODULE: ./build/features/setup/rules/repository-survey.js
var repository_survey = __webpack_require__(43993);
// EXTERNAL MODULE: ./build/features/setup/rules/setup-facts.js
var setup_facts = __webpack_require__(20055);
// EXTERNAL MODULE: ./build/features/setup/rules/setup-files.js + 1 modules
var setup_files = __webpack_require__(71736);
// EXTERNAL MODULE: ./build/features/setup/rules/workflow-check.js + 3 modules
var workflow_check = __webpack_require__(16489);
;// CONCATENATED MODULE: ./build/features/setup/rules/setup-plan.js













const NextStep = schemas/* object */.Ikc({
    text: schemas/* string */.YjP(),
    commands: schemas/* array */.YOg(schemas/* string */.YjP()).describe("Ready to paste into a shell."),
});
function planSetup(survey, overview, wishes) {
    const { snapshots } = survey.recent;
    const inUse = (0,bot_history/* botsInUse */.pr)((0,bot_history/* botHistories */.Uk)(snapshots));
    const found = inUse.length > 0 ? inUse : [(0,bot_history/* historyOf */.om)(copilot/* copilot */.v, snapshots)];
    const required = wishes.reviewers ? (0,named/* reviewersNamed */.M)(wishes.reviewers).map((it) => (0,bot_history/* historyOf */.om)(it, snapshots)) : found;
    const bots = required.filter(bot_history/* isOfBot */.Pj);
    const followers = bots.filter((bot) => ["by-ruleset", "seen"].includes((0,pushes/* pushReviews */.U)(bot, survey)));
    const choices = {
        action: wishes.action,
        reviewers: required.map(({ reviewer }) => reviewer.name),
        forks: wishes.forks ?? (wishes.hasRelay || (0,repository_survey/* forkCount */.C)(survey.recent) > 0),
        // One review is enough, and Copilot is the only bot that `GITHUB_TOKEN` can ask.
        request: followers.length === 0 && bots.some((bot) => bot.reviewer === copilot/* copilot */.v && (0,pushes/* pushReviews */.U)(bot, survey) === "no"),
    };
    const reasons = [
        aboutReviewers(required, wishes, snapshots.length),
        ...(bots.length > 0 ? [aboutPushes(bots, followers, choices)] : []),
        aboutForks((0,repository_survey/* forkCount */.C)(survey.recent), choices, overview),
        overview.hasMergeQueue
            ? "There is a merge queue, and the gate runs in it too."
            : "There is no merge queue. The gate is ready for one.",
    ];
    return { choices, reasons, notices: noticesOf(overview, wishes, choices) };
}
function labelsOf(histories, conjunction) {
    return (0,model_text/* listed */.KE)(histories.map(({ reviewer }) => reviewer.label), conjunction);
}
function aboutReviewers(required, wishes, total) {
    if (required.length === 0)
        return "As you asked, the gate waits for no reviewer.";
    const waits = `the gate waits for ${labelsOf(required, "or")}`;
    if (wishes.reviewers)
        return `As you asked, ${waits}.`;
    if ((0,bot_history/* botsInUse */.pr)(required).length === 0)
        return `No bot has reviewed here lately, so ${waits}. To name another, pass --reviewers.`;
    const tallies = (0,model_text/* listed */.KE)(required.map(({ reviewer, reviewed }) => `${reviewer.label} reviewed ${reviewed}`));
    return `Of ${(0,model_text/* count */.U9)(total, "recent pull request")}, ${tallies}, so ${waits}.`;
}
function aboutPushes(bots, followers, { request, forks }) {
    if (followers.length > 0)
        return `Later pushes are reviewed too, by ${labelsOf(followers, "and")}.`;
    if (request) {
        return `Nothing asks Copilot to review each push, so the gate does${forks ? ", except on forks" : ""}. Each review is billed. To stop that, delete "request" from the workflow.`;
    }
    return `No review of a later push was seen. Check that ${labelsOf(bots, "or")} is set to review each one, or it stays pending until someone asks.`;
}
function aboutForks(seen, { forks }, { isPrivate }) {
    const found = seen > 0 ? `${(0,model_text/* count */.U9)(seen, "recent pull request")} came from a fork` : "No recent pull request came from a fork";
    if (forks)
        return `${found}. The workflows serve forks, which takes three files.`;
    return seen > 0 || !isPrivate ? `${found}. To serve forks, run this again with --forks --force.` : `${found}.`;
}
function noticesOf({ scan }, { action, hasRelay }, { forks }) {
    const ours = [setup_files/* MAIN_WORKFLOW */.gl, setup_files/* RELAY_WORKFLOW */.eH, setup_files/* SWEEP_WORKFLOW */.j3];
    const rivals = scan.steps
        .filter(({ inputs }) => inputs["status-context"] === gate_steps/* DEFAULT_STATUS */.BE)
        .map(({ workflow }) => workflow.path);
    return [
        ...((0,workflow_check/* hasPlaceholder */.Kc)(action.repository)
            ? [
                "The files have the placeholder OWNER for the account that hosts review-gate. Replace it, or run this again with --action ACCOUNT/review-gate@v1 --force.",
            ]
            : []),
        ...[...new Set(rivals)]
            .filter((path) => !ours.includes(path))
            .map((path) => `${path} posts the same status, so delete it.`),
        ...(hasRelay && !forks ? [`${setup_files/* RELAY_WORKFLOW */.eH} and ${setup_files/* SWEEP_WORKFLOW */.j3} are only for forks, so delete them.`] : []),
    ];
}
function nextSteps(survey) {
    const { repository, overview } = survey;
    const branch = (overview instanceof errors/* GateError */.ue ? undefined : overview.defaultBranch) ?? "the default branch";
    const merge = {
        text: `Commit these files and merge them into ${branch}. Then give the open pull requests their status, and check the set-up:`,
        commands: [(0,gh_lines/* workflowLine */.kk)("run", repository, setup_files/* MAIN_WORKFLOW */.gl), "review-gate doctor"],
    };
    if ((0,setup_facts/* requirementOf */.h2)(gate_steps/* DEFAULT_STATUS */.BE, survey))
        return [merge];
    return [
        merge,
        {
            text: `Watch the status "${gate_steps/* DEFAULT_STATUS */.BE}" for a week. It is not required, so it blocks nothing.`,
            commands: [],
        },
        { text: "See what it would have blocked:", commands: ["review-gate audit --since 7d"] },
        {
            text: `When you agree with it, have an admin require it. This also stops direct pushes to ${branch}:`,
            commands: [(0,gh_lines/* requireCheckLine */.AG)(repository, gate_steps/* DEFAULT_STATUS */.BE)],
        },
    ];
}

;// CONCATENATED MODULE: ./build/features/setup/init-report.js



/** `verdict`, `reason` and `next` are there only when the command ended in an error, and so wrote nothing. */
const InitReport = model_report/* ReportHeader */.Y6.partial({ verdict: true, reason: true, next: true }).extend({
    repository: schemas/* string */.YjP().nullable(),
    files: schemas/* array */.YOg(schemas/* string */.YjP()).describe("The paths that were written, from the root of the checkout."),
    reasons: schemas/* array */.YOg(schemas/* string */.YjP()).describe("What was found, and what was made of it."),
    notices: schemas/* array */.YOg(schemas/* string */.YjP()).describe("What to put right before merging the files."),
    steps: schemas/* array */.YOg(NextStep),
    cost: model_report/* Cost */._M.optional(),
});

// EXTERNAL MODULE: ./build/render/view.js
var view = __webpack_require__(82668);
;// CONCATENATED MODULE: ./build/features/setup/init-view.js


function initView({ repository, files, reasons, notices, steps }) {
    const numbered = steps.flatMap(({ text, commands }, index) => [
        { type: "text", line: `${index + 1}. ${text}` },
        ...(commands.length > 0 ? [{ type: "code", text: commands.join("\n") }] : []),
    ]);
    return [
        { type: "title", tone: "good", text: `Wrote ${(0,model_text/* count */.U9)(files.length, "file")} for ${repository}` },
        ...(0,view/* list */.p_)(files.map((path) => ({ text: path, style: "code" }))),
        ...(0,view/* section */.uW)("What was found", (0,view/* list */.p_)(reasons)),
        ...(0,view/* section */.uW)("Before you merge", notices.map((text) => ({ type: "text", line: { text, tone: "warning" } }))),
        ...(0,view/* section */.uW)("Next steps", numbered),
    ];
}

// EXTERNAL MODULE: ./build/features/setup/survey.js
var setup_survey = __webpack_require__(76492);
;// CONCATENATED MODULE: ./build/features/setup/init.js















const actionHome = {
    placeholder: "owner/name@ref",
    allowed: "a repository with a tag, branch or commit, such as acme/review-gate@v1",
    schema: input_kinds/* parsedBy */.f3((typed) => {
        const [, repository, ref] = /^([\w-]+\/[\w.-]+)@(\w[\w./-]*)$/.exec(typed) ?? [];
        return repository && ref ? { repository, ref } : undefined;
    }),
};
const { allowed, placeholder, schema, separator } = rule_inputs/* reviewRules */.QV.reviewers;
const init_command = (0,command/* defineCommand */.N)({
    name: "init",
    only: "cli",
    summary: "Write the gate's workflow and policy file into this checkout, to suit the repository",
    examples: [
        ["init --action acme/review-gate@v1", "for the bots, forks and rules that the repository has"],
        ["init --reviewers coderabbit --forks --force", "choose for yourself, and replace the files"],
    ],
    exitCodes: "0 written, 1 error, 64 usage, or a file exists",
    permissions: common_inputs/* READ_PERMISSIONS */.Cb,
    inputs: {
        ...common_inputs/* access */.T_,
        action: (0,input/* input */.hF)(actionHome, "OWNER/review-gate@v1", "Where the action lives."),
        reviewers: (0,input/* optional */.lq)({ allowed, placeholder, schema, separator }, "Whom to wait for, named as in `review-state`. By default the bots in use."),
        forks: (0,input/* optional */.lq)(input_kinds/* flag */.Jt, "Serve pull requests from forks. By default, if a recent one came from a fork."),
        force: (0,input/* input */.hF)(input_kinds/* flag */.Jt, "false", "Replace files that exist."),
    },
    outputs: {},
    schemas: { "init-report": InitReport },
    errorReport: (header) => ({
        ...header,
        repository: null,
        files: [],
        reasons: [],
        notices: [],
        steps: [],
    }),
    async run(inputs, host) {
        const root = await host.git("rev-parse", "--show-toplevel");
        if (!root)
            throw new errors/* UsageError */.eb("There is no git checkout here, so run init inside a clone of the repository.");
        const existing = [];
        for (const path of [setup_files/* MAIN_WORKFLOW */.gl, setup_files/* RELAY_WORKFLOW */.eH, setup_files/* SWEEP_WORKFLOW */.j3, ...repository_files/* POLICY_PATHS */.or]) {
            if (await host.exists(`${root}/${path}`))
                existing.push(path);
        }
        if (existing.length > 0 && !inputs.force) {
            throw new errors/* UsageError */.eb(`Nothing was written: this checkout already has ${(0,model_text/* listed */.KE)(existing)}, so pass --force to replace what is there.`);
        }
        const repository = await (0,find_pull_request/* findRepository */.W1)(inputs, host);
        const github = await host.connect(inputs.token);
        const survey = await (0,setup_survey/* surveyRepository */.HW)(github, repository, host);
        if (survey.overview instanceof errors/* GateError */.ue)
            throw survey.overview;
        // The pull requests that were not read could be the ones that show a bot or a fork.
        const [failure] = survey.recent.failures;
        if (failure && (inputs.reviewers === undefined || inputs.forks === undefined))
            throw failure;
        const wishes = { ...inputs, hasRelay: existing.includes(setup_files/* RELAY_WORKFLOW */.eH) };
        const { choices, reasons, notices } = planSetup(survey, survey.overview, wishes);
        // A second policy file, under the other name, would be an error.
        const policyPath = repository_files/* POLICY_PATHS */.or.find((path) => existing.includes(path)) ?? repository_files/* POLICY_PATHS */.or[0];
        const files = (0,setup_files/* workflowFiles */.BF)(choices).set(policyPath, (0,setup_files/* policyText */.MJ)(choices));
        await host.writeFiles(root, files);
        const written = { files: [...files.keys()], reasons, notices, steps: nextSteps(survey) };
        const report = { schemaVersion: model_report/* SCHEMA_VERSION */.f$, repository, ...written, cost: github.meter.cost };
        return { report, view: initView(report), outputs: {}, exitCode: 0, failure: undefined };
    },
});


/***/ }),

/***/ 58770:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lu: () => (/* binding */ isOverruled),
/* harmony export */   Tq: () => (/* binding */ isAnswer),
/* harmony export */   bF: () => (/* binding */ reviewsIn)
/* harmony export */ });
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);

function reviewsIn({ signals }) {
    return signals.filter((signal) => signal.kind === "review");
}
function isAnswer(signal) {
    return signal.kind === "review" || signal.kind === "refusal";
}
/** Whether the reviewer has upheld the finding since this answer to it. */
function isOverruled(answer, { upheldIn }) {
    return upheldIn !== undefined && (0,_model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .byTimeThenId */ .F7)(answer, upheldIn) < 0;
}


/***/ }),

/***/ 2704:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ ReadingCache)
/* harmony export */ });
/* harmony import */ var _body_thread_reader_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89132);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20364);


/** Twice the bodies of 500 reviews at GitHub's size limit. Past it, the oldest are forgotten. */
const MAX_CHARACTERS = 64_000_000;
/** What each post means, by its author's module. A post is parsed once, and again only when it has been edited. */
class ReadingCache {
    #reviews = new PostMemo(({ author, body }) => body.trim() === "" ? [{ kind: "blank" }] : ((0,_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .knownBot */ .nj)(author)?.readReview?.(body) ?? []));
    #comments = new PostMemo(({ author, body }) => (0,_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .knownBot */ .nj)(author)?.readComment?.(body) ?? []);
    #threads = new PostMemo(({ author, body }) => ((0,_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .knownBot */ .nj)(author)?.readThread ?? _body_thread_reader_js__WEBPACK_IMPORTED_MODULE_0__/* .readUnratedThread */ .k)(body));
    review(review) {
        return this.#reviews.get(review);
    }
    comment(comment) {
        return this.#comments.get(comment);
    }
    thread(opening) {
        return this.#threads.get(opening);
    }
    /** Parses what the rules will ask for, one post a step, so that the caller can pause or stop between steps. */
    *fill({ reviews, comments, threads }) {
        for (const review of reviews)
            yield this.review(review);
        for (const comment of comments)
            yield this.comment(comment);
        for (const { resolved, opening } of threads)
            if (!resolved || (0,_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .knownBot */ .nj)(opening.author))
                yield this.thread(opening);
    }
}
class PostMemo {
    /** By id, and not by body: V8 hashes a long string by its length alone. */
    #entries = new Map();
    #parse;
    #characters = 0;
    constructor(parse) {
        this.#parse = parse;
    }
    get(post) {
        const { nodeId, body } = post;
        const known = this.#entries.get(nodeId);
        if (known?.body === body)
            return known.value;
        const value = this.#parse(post);
        this.#forget(nodeId);
        this.#entries.set(nodeId, { body, value });
        this.#characters += body.length;
        for (const oldest of this.#entries.keys()) {
            if (this.#characters <= MAX_CHARACTERS)
                break;
            this.#forget(oldest);
        }
        return value;
    }
    #forget(nodeId) {
        this.#characters -= this.#entries.get(nodeId)?.body.length ?? 0;
        this.#entries.delete(nodeId);
    }
}


/***/ })

};
;