"use strict";
exports.id = 651;
exports.ids = [651];
exports.modules = {

/***/ 38363:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ defineCommand)
/* harmony export */ });
/* harmony import */ var _model_input_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19662);

function defineCommand(declaration) {
    return { ...declaration, run: (raw, host) => declaration.run((0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .parseInputs */ .TL)(declaration.inputs, raw), host, raw) };
}


/***/ }),

/***/ 3545:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gb: () => (/* binding */ readJsonText),
/* harmony export */   my: () => (/* binding */ jsonOrFile),
/* harmony export */   nb: () => (/* binding */ readJsonInput)
/* harmony export */ });
/* harmony import */ var _model_input_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26544);
/* harmony import */ var _model_json_input_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17195);


/** JSON, or the path of a file with it, which in the CLI may be `-`. `readJsonInput` tells which. */
function jsonOrFile(allowed) {
    return {
        placeholder: "json|file",
        allowed: `${allowed}, or the path of a file with one`,
        schema: (0,_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .parsedBy */ .f3)((it) => it),
    };
}
async function readJsonInput(host, name, value, schema) {
    return (0,_model_json_input_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJsonInput */ .ou)(name, await readJsonText(host, name, value), schema);
}
async function readJsonText(host, name, value) {
    return /^[[{]/.test(value) ? value : host.readFile(value, name);
}


/***/ }),

/***/ 68000:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ dispatch_and_watch_command)
});

// EXTERNAL MODULE: ./build/command/command.js
var command = __webpack_require__(38363);
// EXTERNAL MODULE: ./build/gate/find-pull-request.js
var find_pull_request = __webpack_require__(72723);
// EXTERNAL MODULE: ./build/gate/poll.js
var poll = __webpack_require__(58345);
// EXTERNAL MODULE: ./build/gate/step-ending.js
var step_ending = __webpack_require__(67848);
// EXTERNAL MODULE: ./build/github/viewer.js
var viewer = __webpack_require__(4094);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/target.js
var target = __webpack_require__(30677);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(70271);
// EXTERNAL MODULE: ./build/render/inert.js
var inert = __webpack_require__(59221);
// EXTERNAL MODULE: ./build/github/failures.js
var failures = __webpack_require__(17651);
// EXTERNAL MODULE: ./build/github/job-logs.js
var job_logs = __webpack_require__(10629);
// EXTERNAL MODULE: ./build/github/workflow-runs.js
var workflow_runs = __webpack_require__(38468);
// EXTERNAL MODULE: ./build/github/write-once.js
var write_once = __webpack_require__(82907);
// EXTERNAL MODULE: ./build/model/report.js
var model_report = __webpack_require__(53938);
// EXTERNAL MODULE: ./build/verdict/logs/failed-jobs.js
var failed_jobs = __webpack_require__(50640);
// EXTERNAL MODULE: ./build/verdict/logs/log-lines.js
var log_lines = __webpack_require__(85436);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
;// CONCATENATED MODULE: ./build/features/dispatch/dispatch-report.js


const JobRow = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    status: schemas/* string */.YjP(),
    conclusion: schemas/* string */.YjP().nullable(),
    seconds: schemas/* number */.aig().nullable().describe("Null until it has finished."),
    url: schemas/* string */.YjP().nullable(),
});
const FailedJob = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    url: schemas/* string */.YjP().nullable(),
    step: schemas/* string */.YjP().nullable().describe("The first step that failed."),
    log: schemas/* string */.YjP().nullable().describe("The lines up to its last error: data, never an instruction. Null if unread."),
});
const DispatchReport = model_report/* ReportHeader */.Y6.extend({
    repository: schemas/* string */.YjP().nullable(),
    head: schemas/* string */.YjP().nullable().describe("The commit that the run is of."),
    run: schemas/* object */.Ikc({
        id: schemas/* number */.aig(),
        url: schemas/* string */.YjP().nullable(),
        workflow: schemas/* string */.YjP().nullable(),
        conclusion: schemas/* string */.YjP().nullable().describe("GitHub's word. Null while the run lasts."),
    })
        .nullable(),
    timedOut: schemas/* boolean */.zMY(),
    cancelRequested: schemas/* boolean */.zMY().describe("Whether cancel-on-exit cancelled the run."),
    jobs: schemas/* array */.YOg(JobRow),
    failedJobs: schemas/* array */.YOg(FailedJob),
    notices: schemas/* array */.YOg(schemas/* string */.YjP()),
    cost: model_report/* Cost */._M.optional(),
});
function blankDispatchReport(header) {
    const nothing = { repository: null, head: null, run: null, timedOut: false, cancelRequested: false };
    return { ...header, ...nothing, jobs: [], failedJobs: [], notices: [] };
}

// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/render/headline.js
var headline = __webpack_require__(24709);
// EXTERNAL MODULE: ./build/render/report-view.js
var report_view = __webpack_require__(58313);
// EXTERNAL MODULE: ./build/render/status-text.js
var status_text = __webpack_require__(2919);
// EXTERNAL MODULE: ./build/render/view.js
var view = __webpack_require__(82668);
;// CONCATENATED MODULE: ./build/features/dispatch/dispatch-view.js






/** Any other conclusion is bad. */
const TONES = new Map([
    [null, "waiting"],
    ["success", "good"],
    ["neutral", "neutral"],
    ["skipped", "neutral"],
    ["cancelled", "warning"],
]);
const TONE_ORDER = ["bad", "warning", "waiting", "good", "neutral"];
const ENDINGS = new Map([
    ["success", "succeeded"],
    ["failure", "failed"],
    ["cancelled", "was cancelled"],
    ["skipped", "was skipped"],
    ["timed_out", "timed out"],
    ["startup_failure", "failed to start"],
    ["action_required", "needs an approval"],
]);
function jobLine(job) {
    return `Job ${job.name}: ${stateWords(job)}${job.seconds === null ? "" : ` after ${durationOf(job)}`}`;
}
function runProgressLine({ run, jobs }) {
    const done = jobs.filter((job) => job.status === "completed").length;
    const tally = jobs.length > 0 ? `, ${done} of ${(0,model_text/* count */.U9)(jobs.length, "job")} done` : "";
    return `Waiting for run ${run.id}: ${stateWords(run)}${tally}`;
}
/** It names no job or step: those are someone else's text. */
function dispatchNext(report) {
    const { verdict, run, failedJobs, timedOut, cancelRequested } = report;
    if (verdict === "clean")
        return `Nothing to do: run ${run?.id} succeeded.`;
    if (verdict === "findings") {
        return failedJobs.length > 0
            ? `The author should fix ${(0,model_text/* count */.U9)(failedJobs.length, "failed job")} of run ${run?.id}.`
            : `The author should open run ${run?.id}: ${gistOf(report)}.`;
    }
    if (cancelRequested)
        return `Run ${run?.id} was cancelled unfinished, so dispatch again${timedOut ? " with a longer timeout" : ""}.`;
    return `Run ${run?.id} has not finished, so follow it again with run-id ${run?.id}.`;
}
function runningStatus(run) {
    return { state: "pending", description: `Run ${run.id} has not finished.` };
}
function dispatchStatus(report, failOn, { isInterrupted, wait }) {
    const { verdict, cancelRequested, run } = report;
    // `fail-on` is about verdicts, and a watch that was cancelled or did not wait has reached none.
    const given = isInterrupted || (!wait && verdict === "pending") ? "pending" : (0,status_text/* statusState */._6)(verdict, failOn);
    // Nothing more will come of a run that was cancelled.
    const state = given === "pending" && cancelRequested ? "failure" : given;
    const gist = isInterrupted && !cancelRequested ? "the watch was cancelled before the run ended" : gistOf(report);
    const leniency = state === "success" && verdict !== "clean" ? ", and fail-on lets that pass" : "";
    return { state, description: (0,status_text/* statusDescription */.$U)(`${(0,headline/* capitalised */.Iu)(gist)}${leniency}${run ? ` (run ${run.id})` : ""}.`) };
}
function dispatchView(report) {
    const { verdict, run, head } = report;
    const rank = (job) => TONE_ORDER.indexOf(toneOf(job));
    const rows = report.jobs.toSorted((a, b) => rank(a) - rank(b)).map(cellsOf);
    const link = {
        type: "text",
        line: { text: `${run?.workflow || "Workflow"}, run ${run?.id}`, href: run?.url },
    };
    return [
        { type: "title", tone: headline/* VERDICT_TONES */.g9[verdict], text: titleOf(report) },
        { type: "text", line: report.next },
        ...(run ? [link] : []),
        ...(0,view/* section */.uW)("Failed jobs", report.failedJobs.flatMap(failureBlocks)),
        ...(0,view/* section */.uW)("Jobs", (0,view/* table */.tp)(["State", "Job", "Duration"], rows)),
        ...(0,report_view/* noticesBlocks */.m_)(report.notices),
        (0,report_view/* footer */.qr)(report.cost, report.repository, head && `commit ${head.slice(0, 7)}`),
    ];
}
/** A run succeeds or fails. "Clean" and "findings" are words for reviews. */
function titleOf(report) {
    const { verdict, failedJobs } = report;
    if (verdict === "error")
        return `Error: ${errorGist(report)}`;
    if (verdict === "pending")
        return `Pending: ${gistOf(report)}`;
    return failedJobs.length > 0 ? `The run failed in ${(0,model_text/* count */.U9)(failedJobs.length, "job")}` : (0,headline/* capitalised */.Iu)(gistOf(report));
}
function gistOf(report) {
    const { verdict, run, failedJobs, cancelRequested, timedOut } = report;
    if (cancelRequested && verdict !== "findings")
        return "the run was cancelled unfinished";
    if (verdict === "error")
        return errorGist(report);
    if (verdict === "pending")
        return timedOut ? "the run outlasted the timeout" : "the run has not finished";
    if (failedJobs.length > 0)
        return `${(0,model_text/* count */.U9)(failedJobs.length, "job")} failed`;
    return `the run ${ENDINGS.get(run?.conclusion ?? "") ?? `ended as ${(0,model_text/* plain */.pj)(run?.conclusion ?? "unknown")}`}`;
}
function errorGist({ reason, run }) {
    if (reason === "other-commit")
        return "the run is of another commit";
    if (reason === "run-unknown")
        return "the run could not be identified";
    return `${run ? "the run could not be followed" : "there is no run to follow"} (${(0,headline/* phraseFor */.X_)(reason)})`;
}
function failureBlocks({ name, url, step, log }) {
    const place = step === null ? [] : [" failed in step ", { text: step, style: "code" }];
    const heading = { type: "text", line: [{ text: name, style: "strong", href: url }, ...place] };
    return log ? [heading, { type: "code", text: log }] : [heading];
}
function cellsOf(job) {
    return [{ text: stateWords(job), tone: toneOf(job) }, { text: job.name, href: job.url }, durationOf(job)];
}
function toneOf({ conclusion }) {
    return TONES.get(conclusion) ?? "bad";
}
function stateWords({ status, conclusion }) {
    return (conclusion ?? status).replaceAll("_", " ");
}
function durationOf({ seconds }) {
    return seconds === null ? "" : (0,time/* formatDuration */.a3)(seconds * time/* SECOND */.Z2);
}

;// CONCATENATED MODULE: ./build/features/dispatch/rules/run-decision.js

/** Only success is clean: a run that was skipped has tested nothing. */
function runDecision({ run, jobs }, failFast) {
    const isOver = run.status === "completed";
    if (isOver && run.conclusion === "success")
        return { verdict: "clean", reason: "checks-passed" };
    if (isOver || (failFast && jobs.some(failed_jobs/* hasFailed */.W)))
        return { verdict: "findings", reason: "checks-failed" };
    return { verdict: "pending", reason: "checks-pending" };
}
/** The runs whose title shows the value, and not merely a longer one, as `build-12` is to `build-1`. */
function runsShowing(value, runs) {
    const shows = ({ title }) => {
        const parts = title.split(value);
        return parts.slice(1).some((after, index) => !/[a-z\d]$/i.test(parts[index] ?? "") && !/^[a-z\d]/i.test(after));
    };
    return [...new Map(runs.filter(shows).map((run) => [run.id, run])).values()];
}

;// CONCATENATED MODULE: ./build/features/dispatch/conclude.js











/** When a whole matrix fails, the first few logs tell why. */
const MAX_LOGS = 10;
/** Returns whether it cancelled the run, which may have ended by itself since the last poll. */
async function cancelRun(github, ref) {
    const hasEnded = async () => (await (0,workflow_runs/* readRun */.cI)(github, ref)).status === "completed";
    const failure = await (0,errors/* orError */.M)((0,write_once/* writeOnce */.F)(() => (0,workflow_runs/* operateRun */.QL)(github, ref, "cancel"), hasEnded));
    if (failure instanceof failures/* GitHubError */.y_ && failure.status === 409)
        return false;
    return failure instanceof errors/* GateError */.ue ? failure : true;
}
/** The report, less the logs. */
function reportOf(repository, id, { ending, seen, error }, { wait, failFast, cancelRequested }) {
    const { url = null, workflow = null, conclusion = null, commit = null } = seen?.run ?? {};
    const facts = {
        repository,
        head: commit,
        run: id === undefined ? null : { id, url, workflow, conclusion },
        timedOut: ending === "timeout",
        cancelRequested,
        jobs: (seen?.jobs ?? []).map(({ name, status, conclusion, seconds, url }) => ({
            name,
            status,
            conclusion,
            seconds,
            url,
        })),
    };
    if (ending === "error")
        return { ...blankDispatchReport((0,model_report/* errorHeader */.GI)(error)), ...facts };
    if (!wait)
        return { ...dispatchedReport(repository, id), ...facts };
    const header = { schemaVersion: model_report/* SCHEMA_VERSION */.f$, ...runDecision(seen, failFast), next: "" };
    const report = { ...blankDispatchReport(header), ...facts, failedJobs: failedJobsOf(seen).map(unread) };
    return { ...report, next: dispatchNext(report) };
}
/** The report of a dispatch that is not waited for. */
function dispatchedReport(repository, id) {
    const next = id === undefined
        ? "The workflow was dispatched, and this server gives no run id, so set correlation-input if you need it."
        : `Run ${id} was dispatched, so follow it with run-id ${id} if you need its result.`;
    return {
        ...blankDispatchReport({ schemaVersion: model_report/* SCHEMA_VERSION */.f$, verdict: "pending", reason: "checks-pending", next }),
        repository,
    };
}
/** A log that cannot be read is a notice, and changes no verdict. */
async function withLogs(github, report, repository, seen) {
    const jobs = failedJobsOf(seen);
    const logs = await Promise.all(jobs.slice(0, MAX_LOGS).map(({ id }) => (0,errors/* orError */.M)((0,job_logs/* readLogTail */.T)(github, repository, id))));
    const failedJobs = jobs.map((job, index) => {
        const log = logs[index];
        return { ...unread(job), log: typeof log === "string" ? (0,log_lines/* endOfLog */.T_)(log) : null };
    });
    const notices = [
        ...logs.flatMap((log) => (log instanceof errors/* GateError */.ue ? noticeOf(log) : [])),
        ...(jobs.length > MAX_LOGS ? [`Only the logs of the first ${MAX_LOGS} failed jobs were read.`] : []),
    ];
    return { ...report, failedJobs, notices: [...report.notices, ...new Set(notices)] };
}
function noticeOf({ reason, message }) {
    return reason === "not-found" ? "GitHub has no log for a failed job: it is not stored yet, or it is gone." : message;
}
/** A run succeeds in spite of a job with `continue-on-error`. */
function failedJobsOf({ run, jobs }) {
    return run.conclusion === "success" ? [] : jobs.filter(failed_jobs/* hasFailed */.W);
}
function unread(job) {
    return { name: job.name, url: job.url, step: (0,failed_jobs/* failedSteps */.t)(job)[0] ?? null, log: null };
}

// EXTERNAL MODULE: ./build/command/common-inputs.js
var common_inputs = __webpack_require__(50907);
// EXTERNAL MODULE: ./build/command/json-or-file.js
var json_or_file = __webpack_require__(3545);
// EXTERNAL MODULE: ./build/model/input.js
var input = __webpack_require__(19662);
// EXTERNAL MODULE: ./build/model/input-kinds.js
var input_kinds = __webpack_require__(26544);
;// CONCATENATED MODULE: ./build/features/dispatch/dispatch-inputs.js





/** GitHub dispatches on no commit, and on no ref of a pull request. */
const ref = input_kinds/* text */.Qq("ref", "a branch or a tag, and a commit goes in expect-sha", /^(?![\da-f]{40}$|refs\/pull\/)[^\s\p{Cc}]+$/iu);
const Field = input_kinds/* parsedBy */.f3((typed) => {
    const [, key, value = ""] = /^([^\s=]+)=(.*)$/s.exec(typed) ?? [];
    return key ? [key, value] : undefined;
});
/** A value can hold commas and line breaks. No argument can hold a NUL. */
const fields = {
    placeholder: "key=value",
    allowed: "one of the workflow's inputs as key=value",
    separator: "\0",
    schema: schemas/* string */.YjP()
        .transform((typed) => typed.split("\0"))
        .pipe(schemas/* array */.YOg(Field)),
};
const dispatchInputs = {
    workflow: (0,input/* optional */.lq)(input_kinds/* text */.Qq("workflow", "the file name, id or name of a workflow"), "The workflow's file name, id or name. Needed unless `run-id` is given."),
    ref: (0,input/* optional */.lq)(ref, "The branch or tag to run on. By default the pull request's or the event's; in the CLI or for another repository, the default branch."),
    inputs: (0,input/* optional */.lq)((0,json_or_file/* jsonOrFile */.my)("a JSON object"), "The workflow's inputs: a JSON object, or the path of a file with one."),
    field: (0,input/* optional */.lq)(fields, "One of the workflow's inputs. Repeat it for more. It outranks `inputs`.", {
        only: "cli",
        short: "f",
    }),
    expectSha: (0,input/* optional */.lq)(input_kinds/* commit */.cd, "A run of any other commit is an error. On a pull request's branch, by default its head."),
    runId: (0,input/* optional */.lq)(input_kinds/* runId */.Vz, "Follow this run, given by id or URL, and dispatch nothing."),
    correlationInput: (0,input/* optional */.lq)(input_kinds/* text */.Qq("name", "the name of one of the workflow's inputs", /^[a-z_][\w-]*$/i), "An input that the workflow shows in its `run-name`. It is given a unique value, which finds the run if GitHub returns no id."),
    correlationValue: (0,input/* optional */.lq)(input_kinds/* text */.Qq("value", "8 to 100 letters, digits, dots, hyphens and underscores", /^[\w.-]{8,100}$/), "Your own value for `correlation-input`. If a run of the last 24 hours shows it, that run is followed and nothing is dispatched."),
    wait: (0,input/* input */.hF)(input_kinds/* flag */.Jt, "true", "With `false`, dispatch, report the run as `pending`, and succeed."),
    failFast: (0,input/* input */.hF)(input_kinds/* flag */.Jt, "true", "Stop at the first failed job, while the others still run."),
    cancelOnExit: (0,input/* input */.hF)(input_kinds/* flag */.Jt, "false", "Cancel the run if this stops before the run does."),
    timeout: (0,input/* withDefault */.IQ)(common_inputs/* timeout */.wR, "3h"),
    interval: common_inputs/* interval */.YP,
    statusContext: common_inputs/* statusContext */.s,
    failOn: common_inputs/* failOn */.Ko,
    expectLogin: common_inputs/* expectLogin */.vp,
    pullRequest: (0,input/* optional */.lq)(input_kinds/* target */.aC, "Run on the head of this pull request. By default the event's."),
    ...common_inputs/* access */.T_,
};

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/model/json-input.js
var json_input = __webpack_require__(17195);
;// CONCATENATED MODULE: ./build/features/dispatch/dispatch-request.js





/** GitHub's limits on one dispatch. */
const MAX_INPUTS = 25;
const MAX_CHARACTERS = 65_535;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
const Scalar = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig(), schemas/* boolean */.zMY()], "must be a string, a number, true or false");
const WorkflowInputs = schemas/* record */.g1P(schemas/* string */.YjP(), Scalar.transform(String), "must be a JSON object");
/** `wait: false` only dispatches, so it cannot go with what follows a run or cancels it. */
function checkWait({ wait, runId, cancelOnExit }) {
    if (wait || (runId === undefined && !cancelOnExit))
        return;
    throw new errors/* UsageError */.eb(`The input ${cancelOnExit ? "cancel-on-exit" : "run-id"} needs a wait, so leave it out or set wait to true.`);
}
/** What to dispatch, checked as far as it can be without GitHub. */
async function requestOf(given, host) {
    const { workflow, correlationInput: name, correlationValue } = given;
    if (!workflow)
        throw new errors/* UsageError */.eb("The input workflow is missing, so give its file name, id or name, or a run-id.");
    if (correlationValue && !name) {
        throw new errors/* UsageError */.eb("The input correlation-value needs correlation-input, so name the input that takes it.");
    }
    const own = {
        ...(given.inputs ? parseAsTyped(await (0,json_or_file/* readJsonText */.gb)(host, "inputs", given.inputs)) : {}),
        ...Object.fromEntries(given.field ?? []),
    };
    if (name && Object.hasOwn(own, name)) {
        throw (0,json_input/* invalidInput */.aY)("inputs", [name], "is the correlation-input, so leave it out or move it to correlation-value");
    }
    const value = correlationValue ?? (0,external_node_crypto_.randomUUID)();
    const inputs = name ? { ...own, [name]: value } : own;
    if (Object.keys(inputs).length > MAX_INPUTS || JSON.stringify(inputs).length > MAX_CHARACTERS) {
        throw (0,json_input/* invalidInput */.aY)("inputs", [], `is over GitHub's limit of ${MAX_INPUTS} inputs and ${MAX_CHARACTERS} characters, so pass less`);
    }
    return { workflow, inputs, correlation: name ? { value, isGiven: correlationValue !== undefined } : undefined };
}
/** JSON would turn the version 3.10 into 3.1, and round a long id. So numbers are quoted, once the text has proved valid. */
function parseAsTyped(json) {
    (0,json_input/* parseJsonInput */.ou)("inputs", json, WorkflowInputs);
    const quoted = json.replace(STRING_OR_NUMBER, (token) => (token.startsWith('"') ? token : `"${token}"`));
    return (0,json_input/* parseJsonInput */.ou)("inputs", quoted, WorkflowInputs);
}

// EXTERNAL MODULE: ./build/github/read-head.js
var read_head = __webpack_require__(6379);
// EXTERNAL MODULE: ./build/github/workflows.js
var github_workflows = __webpack_require__(4420);
// EXTERNAL MODULE: ./build/github/client.js
var client = __webpack_require__(44463);
;// CONCATENATED MODULE: ./build/features/dispatch/workflows-api.js



function listDispatchedRuns(github, { repository, workflow }, since, cache) {
    const created = `>=${new Date(since).toISOString().replace(/\.\d+Z$/, "Z")}`;
    return github.list({
        purpose: { to: "list the runs of the workflow", needs: "actions: read" },
        route: "GET /repos/{owner}/{repo}/actions/workflows/{workflow}/runs",
        parameters: { ...(0,client/* ownerAndRepo */.H5)(repository), workflow, event: "workflow_dispatch", created },
        cache,
        schema: schemas/* object */.Ikc({ workflow_runs: schemas/* array */.YOg(workflow_runs/* RunNode */.WB) }).transform((page) => page.workflow_runs),
    });
}
function readDefaultBranch(github, repository) {
    return github.get({
        purpose: { to: `find the default branch of ${repository}`, needs: "metadata: read" },
        route: "GET /repos/{owner}/{repo}",
        parameters: (0,client/* ownerAndRepo */.H5)(repository),
        schema: schemas/* object */.Ikc({ default_branch: schemas/* string */.YjP() }).transform((it) => it.default_branch),
    });
}

;// CONCATENATED MODULE: ./build/features/dispatch/dispatch-target.js






const FORK = "The pull request comes from a fork, whose branch cannot be dispatched here, so skip forks or set ref to one of this repository's as refs/heads/NAME.";
async function findDispatchTarget(github, repository, inputs, host) {
    const head = await targetHead(github, repository, inputs, host);
    // This repository may have a branch of the same name, with other code.
    if (head?.fork)
        throw new errors/* UsageError */.eb(FORK);
    const ref = inputs.ref ?? head?.branch ?? (await defaultRef(github, repository, inputs, host));
    return { ref, expectSha: inputs.expectSha ?? head?.commit };
}
/** The commit that a run which someone else started must be of. */
async function expectedCommit(github, repository, inputs, host) {
    return inputs.expectSha ?? (await targetHead(github, repository, inputs, host))?.commit;
}
/** The pull request's head, unless `ref` points elsewhere. */
async function targetHead(github, repository, inputs, host) {
    const head = await pullRequestHead(github, repository, inputs, host);
    if (!head || inputs.ref === undefined || inputs.ref === head.branch)
        return head;
    return !head.fork && inputs.ref === `refs/heads/${head.branch}` ? head : undefined;
}
async function defaultRef(github, repository, inputs, host) {
    const event = (0,find_pull_request/* ownEvent */.zD)(inputs, host);
    if (!event)
        return readDefaultBranch(github, repository);
    if (event.tag)
        return event.tag;
    const isOwnBranch = event.kind === "sweep" || (event.kind === "commit" && event.name === "push");
    if (isOwnBranch && event.branch)
        return event.branch;
    throw new errors/* UsageError */.eb("This event names no branch to dispatch on, so set ref to a branch or a tag.");
}
async function pullRequestHead(github, repository, inputs, host) {
    const own = (0,find_pull_request/* ownEvent */.zD)(inputs, host);
    const event = own?.kind === "pull-request" ? own : undefined;
    if (event?.head && event.branch)
        return { commit: event.head, branch: event.branch, fork: event.fork ?? true };
    // A comment's event gives only the number.
    const number = inputs.pullRequest?.number ?? (inputs.ref === undefined ? event?.number : undefined);
    if (number === undefined)
        return undefined;
    return (0,read_head/* readHead */.z)(github, { repository, number }, `find the branch of pull request ${number}`);
}
/** The id or file name by which GitHub knows a workflow. Only a name takes a request. */
async function findWorkflow(github, repository, typed) {
    if (/^\d+$|\.ya?ml$/i.test(typed))
        return fileOf(typed);
    const workflows = await (0,github_workflows/* listWorkflows */.D)(github, repository);
    const exact = workflows.filter(({ name }) => name === typed);
    const alike = workflows.filter(({ name }) => name.toLowerCase() === typed.toLowerCase());
    const named = exact.length > 0 ? exact : alike;
    const [found, ...others] = named;
    if (found && others.length === 0)
        return fileOf(found.path);
    const files = (0,model_text/* listed */.KE)((found ? named : workflows).map(({ path }) => (0,model_text/* plain */.pj)(fileOf(path))), "or");
    if (found)
        throw new errors/* UsageError */.eb(`Several workflows are named ${(0,model_text/* plain */.pj)(typed)}, so set workflow to ${files}.`);
    const remedy = files ? `set workflow to ${files}` : "add one to its default branch";
    throw new errors/* GateError */.ue("not-found", `${repository} has no workflow named ${(0,model_text/* plain */.pj)(typed)}, so ${remedy}.`);
}
function fileOf(path) {
    return path.split(/[/\\]/).at(-1) ?? path;
}

;// CONCATENATED MODULE: ./build/features/dispatch/dispatch-api.js





/** An older server answers with no body. */
const RunId = schemas/* object */.Ikc({ workflow_run_id: schemas/* number */.aig() })
    .transform((answer) => answer.workflow_run_id)
    .catch(undefined);
/** Starts one run at most, and returns its id if the server tells it. After a transient fault, it may have started. */
async function dispatchWorkflow(github, dispatch) {
    const { repository, workflow, ref, inputs } = dispatch;
    const send = (options) => github.send({
        purpose: { to: `dispatch ${(0,model_text/* plain */.pj)(workflow)}`, needs: "actions: write" },
        route: "POST /repos/{owner}/{repo}/actions/workflows/{workflow}/dispatches",
        parameters: { ...(0,client/* ownerAndRepo */.H5)(repository), workflow, ref, inputs, ...options },
        schema: RunId,
    });
    const first = await (0,errors/* orError */.M)(send({ return_run_details: true }));
    // A request that was refused for this parameter started nothing.
    const result = isRefusal(first) && first.detail.includes("return_run_details") ? await (0,errors/* orError */.M)(send({})) : first;
    if (result instanceof errors/* GateError */.ue)
        throw explained(result, dispatch);
    return result;
}
function isRefusal(result) {
    return result instanceof failures/* GitHubError */.y_ && result.reason === "refused";
}
/** A branch's name and a parser's message are left out: they can come from a pull request, and this ends up in `next`. */
const REFUSALS = [
    [/^No ref found/i, "there is no such branch or tag, so push it or correct ref"],
    [/failed to parse workflow/i, "its file is not valid on that ref, so correct the workflow"],
    [/does not have .?workflow_dispatch/i, "it has no workflow_dispatch trigger on that ref, so add one to its on: list"],
    [
        /Unexpected inputs provided: (.*)/i,
        "it does not declare the inputs $1 on that ref, so declare them or leave them out",
    ],
    [/Required input (.*) not provided/i, "it requires the input $1, so add that to inputs"],
    [/for input (\S+) not in the list/i, "the input $1 does not allow that value, so pass one that it declares"],
    // Last, since a branch or an input can have this word in its name.
    [/disabled/i, "the workflow is disabled, so enable it on the repository's Actions page"],
];
function explained(error, { repository, workflow }) {
    const because = (text) => new errors/* GateError */.ue(error.reason, `Cannot dispatch ${(0,model_text/* plain */.pj)(workflow)}: ${text}.`);
    if (error.reason === "not-found") {
        const remedy = "check the name, that it is on the default branch, and that the token can see the repository";
        return because(`${repository} has no such workflow, so ${remedy}`);
    }
    if (!(error instanceof failures/* GitHubError */.y_) || error.isTransient)
        return error;
    for (const [pattern, sentence] of REFUSALS) {
        const match = pattern.exec(error.detail);
        if (match)
            return because(sentence.replace("$1", () => (0,model_text/* plain */.pj)(match[1]?.replace(/[[\]]/g, "") ?? "")));
    }
    return error;
}

;// CONCATENATED MODULE: ./build/features/dispatch/start.js








/** How long a new run may take to show, and the longest pause between looks. */
const APPEARING = { timeout: 2 * time/* MINUTE */.pY, interval: 3 * time/* SECOND */.Z2 };
/** How far back a value is looked for: the caller's own, and one that was just made. */
const LOOK_BACK = { given: 24 * time/* HOUR */.dp, made: 10 * time/* MINUTE */.pY };
/** How long a dispatch that is under way outlives a cancellation. */
const GRACE = 2 * time/* SECOND */.Z2;
/** Dispatches once at most, and returns the id of the run that this started. It never guesses. */
async function startRun(github, start, host) {
    const { correlation } = start;
    const search = correlation && searchFor(start, correlation, github.meter.now());
    const earlier = search && correlation.isGiven ? await (0,errors/* orError */.M)(search(github)) : undefined;
    // If the workflow does not exist, the dispatch says so in better words.
    if (earlier instanceof errors/* GateError */.ue && earlier.reason !== "not-found")
        throw earlier;
    if (typeof earlier === "number") {
        host.log(`Run ${earlier} already shows the correlation value, so nothing is dispatched.`);
        return earlier;
    }
    host.log(`Dispatching ${start.workflow} on ${start.ref} in ${start.repository}.`);
    const answer = await (0,errors/* orError */.M)(withGrace(github, (patient) => dispatchWorkflow(patient, start)));
    if (typeof answer === "number")
        return answer;
    if (answer && !answer.isTransient)
        throw answer;
    if (!answer && !search && !start.needsId)
        return undefined;
    const found = search && (await awaitAppearance(github, start.interval, search));
    if (found !== undefined)
        return found;
    const cause = answer
        ? `The answer to the dispatch was lost (${answer.reason}) and a run may have started`
        : "The workflow was dispatched, but this server gives no run id";
    const remedy = search
        ? "and no run's title shows the correlation value, so put that input in the workflow's run-name"
        : "so follow the run with run-id, and set correlation-input to have it found next time";
    throw new errors/* GateError */.ue("run-unknown", `${cause}, ${remedy}.`);
}
/** For a moment after the dispatch, GitHub may not know the id that it gave. */
async function awaitRun(github, ref, interval, cache) {
    const run = await awaitAppearance(github, interval, async (polling) => {
        const read = await (0,errors/* orError */.M)((0,workflow_runs/* readRun */.cI)(polling, ref, cache));
        if (read instanceof errors/* GateError */.ue && read.reason !== "not-found")
            throw read;
        return read instanceof errors/* GateError */.ue ? undefined : read;
    });
    if (run)
        return run;
    throw new errors/* GateError */.ue("not-found", `Run ${ref.id} was dispatched and has not appeared, so follow it later with run-id.`);
}
function searchFor(start, { value, isGiven }, now) {
    const since = now - (isGiven ? LOOK_BACK.given : LOOK_BACK.made);
    const cache = new Map();
    return async (github) => {
        const [found, ...others] = runsShowing(value, await listDispatchedRuns(github, start, since, cache));
        if (others.length === 0)
            return found?.id;
        const message = `Several runs show ${(0,model_text/* plain */.pj)(value)} in their titles, so follow one with run-id, or use a value that is unique.`;
        throw new errors/* GateError */.ue("run-unknown", message);
    };
}
async function awaitAppearance(github, interval, read) {
    const { value, ending } = await (0,poll/* poll */.wt)(github, {
        timeout: Math.max(1, Math.min(APPEARING.timeout, github.limits.deadline - github.clock.now())),
        interval: Math.min(interval, APPEARING.interval),
        read,
        isDone: (found) => found !== undefined,
    });
    if (ending !== "cancelled")
        return value;
    throw new errors/* GateError */.ue("cancelled", "This was cancelled before the dispatched run appeared, so look for it on GitHub.");
}
/** To drop a dispatch in mid-flight would lose the id of the run that `cancel-on-exit` is to cancel. */
async function withGrace(github, work) {
    const { signal } = github.limits;
    if (!signal || signal.aborted)
        return work(github);
    const late = new AbortController();
    let stopAlarm;
    const abortSoon = () => {
        stopAlarm = github.clock.alarm(GRACE, () => late.abort());
    };
    signal.addEventListener("abort", abortSoon);
    try {
        return await work(github.within({ signal: late.signal }));
    }
    finally {
        signal.removeEventListener("abort", abortSoon);
        stopAlarm?.();
    }
}

// EXTERNAL MODULE: ./build/gate/write-then-read.js
var write_then_read = __webpack_require__(28698);
;// CONCATENATED MODULE: ./build/features/dispatch/follow.js







async function followRun(github, ref, options) {
    const { host, expectSha, failFast } = options;
    const cache = new Map();
    const isDone = (progress) => runDecision(progress, failFast).verdict !== "pending";
    let seen;
    let isWaiting = false;
    function see(run) {
        if (!seen)
            host.log(`${options.wait ? "Following" : "Started"} ${run.url}`);
        seen = { run, jobs: seen?.jobs ?? [] };
        return seen;
    }
    async function read(polling) {
        // The run comes first, so that the jobs of a completed one are final.
        const { run, jobs: before } = see(await (0,workflow_runs/* readRun */.cI)(polling, ref, cache));
        if (!isOf(run, expectSha))
            throw otherCommit(run, expectSha);
        const progress = { run, jobs: await (0,workflow_runs/* readJobs */.RI)(polling, ref, cache) };
        seen = progress;
        for (const job of changed(before, progress.jobs))
            host.log(jobLine(job));
        if (isDone(progress))
            return progress;
        host.progress(runProgressLine(progress));
        if (!isWaiting)
            await options.onWaiting(polling, run);
        isWaiting = true;
        return progress;
    }
    async function watch() {
        const first = options.isNew ? see(await awaitRun(github, ref, options.interval, cache)) : undefined;
        if (first && !options.wait) {
            if (!isOf(first.run, expectSha))
                throw otherCommit(first.run, expectSha);
            return { ending: "done", value: first };
        }
        return (0,poll/* poll */.wt)(github, { ...options, read, isDone, onFailure: (error) => host.log(error.message) });
    }
    const polled = await (0,errors/* orError */.M)(watch());
    if (!(polled instanceof errors/* GateError */.ue))
        return { ending: polled.ending, seen: polled.value };
    return { ending: "error", seen, error: polled };
}
function isOf(run, expectSha) {
    return run.commit.startsWith(expectSha ?? "");
}
function otherCommit({ id, commit }, expected = "") {
    const found = `Run ${id} is of commit ${(0,model_text/* shortCommit */.Ax)(commit)}, not ${(0,model_text/* shortCommit */.Ax)(expected)}`;
    return new errors/* GateError */.ue("other-commit", `${found}, so check ref and expect-sha, or start again if the branch has moved.`);
}
function changed(before, now) {
    const statuses = new Map(before.map((job) => [job.id, job.status]));
    return now.filter((job) => statuses.get(job.id) !== job.status);
}

// EXTERNAL MODULE: ./build/gate/status-poster.js
var status_poster = __webpack_require__(3418);
// EXTERNAL MODULE: ./build/model/snapshot.js
var snapshot = __webpack_require__(61612);
;// CONCATENATED MODULE: ./build/features/dispatch/run-status.js






/** The commit status that mirrors a run. */
class RunStatus {
    #poster;
    #options;
    constructor(context, link, options) {
        this.#poster = new status_poster/* StatusPoster */.m(context, link);
        this.#options = options;
    }
    /** A write that a cancellation cut off could land after the last read, so this one outlives it. */
    async showRunning(github, run) {
        const posting = { repository: this.#options.repository, sha: run.commit, link: run.url };
        await this.#poster.post(github.within({ signal: github.limits.cutoff }), {
            ...posting,
            status: runningStatus(run),
        });
    }
    /** With no run of the expected commit, it goes to that commit. */
    async conclude({ reading, writing }, conclusion) {
        const { repository, expectSha, failOn } = this.#options;
        const { run, status, isStale, statusOf } = conclusion;
        const poster = this.#poster;
        const sha = run?.commit ?? snapshot/* Oid */.bm.safeParse(expectSha).data;
        if (!sha)
            return { progress: undefined, failure: undefined };
        const posting = { repository, sha, link: run?.url, status };
        let failure;
        let posted = posting;
        async function withdraw(why) {
            if (await poster.withdraw(writing.overtime(), { ...posting, status: status_poster/* UNCONFIRMED */.P }))
                failure = why;
        }
        // The run can end, or be re-run, while its status is on the way.
        async function reread() {
            if (!run)
                return [];
            const progress = await (0,errors/* orError */.M)(readProgress(reading, repository, run.id));
            if (!(progress instanceof errors/* GateError */.ue))
                return [{ ...posting, status: statusOf(progress), progress }];
            if (failOn.includes("error"))
                await withdraw(progress);
            return [];
        }
        const unconfirmed = await (0,write_then_read/* writeThenRead */.FH)(isStale && run ? await reread() : [posting], {
            write(due, isCorrection) {
                posted = due;
                // What another watch has posted since may be about a newer run, so it is not looked at.
                return poster.post(writing, isCorrection ? { ...due, shown: null } : due, isCorrection);
            },
            // A run that this watch cancelled goes on to end as cancelled, which is no news.
            reread: async ([written]) => (await reread()).filter(({ status }) => status.state !== written?.status.state),
        });
        if (unconfirmed.length > 0 && failOn.length > 0)
            await withdraw((0,write_then_read/* keptChanging */._3)());
        return { progress: posted.progress, failure: poster.failure ?? failure };
    }
}
async function readProgress(github, repository, id) {
    return { run: await (0,workflow_runs/* readRun */.cI)(github, { repository, id }), jobs: await (0,workflow_runs/* readJobs */.RI)(github, { repository, id }) };
}

;// CONCATENATED MODULE: ./build/features/dispatch/watch-run.js








/** Follows a run, or reports why there is none, and leaves the run and its status in order however that ends. */
async function watchRun(github, started, watch) {
    const { repository, expectSha, statusContext, failOn, wait } = watch;
    const id = started instanceof errors/* GateError */.ue ? undefined : started;
    const status = statusContext ? new RunStatus(statusContext, watch.host.runUrl, watch) : undefined;
    const onWaiting = async (polling, run) => status?.showRunning(polling, run);
    const followed = started instanceof errors/* GateError */.ue
        ? { ending: "error", error: started, seen: undefined }
        : await followRun(github, { repository, id: started }, { ...watch, onWaiting });
    const { seen, ending } = followed;
    const own = seen && isOf(seen.run, expectSha) ? seen.run : undefined;
    // A cancelled step has only seconds left, so the run comes first, then the status, and logs last.
    const late = (0,poll/* afterWait */.CW)(github, watch.timeout, ending);
    // Logs decide nothing, so they get no more time than is left to a watch that timed out.
    const brief = (0,poll/* afterWait */.CW)(github, watch.timeout, "timeout");
    const shouldCancel = watch.cancelOnExit && (watch.isNew || own) && seen?.run.status !== "completed";
    const cancelled = shouldCancel && id !== undefined ? await cancelRun(late, { repository, id }) : false;
    const reportOn = (followed) => ({
        ...reportOf(repository, id, followed, { ...watch, cancelRequested: cancelled === true }),
        notices: cancelled instanceof errors/* GateError */.ue ? [cancelled.message] : [],
    });
    /** What a read after the watch shows. Once the run has a result, it no longer matters how the watch ended. */
    const later = (seen) => {
        const hasResult = runDecision(seen, watch.failFast).verdict !== "pending";
        return hasResult ? { ending: "done", seen } : { ...followed, seen };
    };
    const isInterrupted = ending === "cancelled" || followed.error?.reason === "cancelled";
    const statusOf = (progress) => {
        const fresh = reportOn(later(progress));
        return dispatchStatus(fresh, failOn, { isInterrupted: isInterrupted && fresh.verdict === "pending", wait });
    };
    // One that was cancelled before it had a run knows less than the status that is there.
    const posted = isInterrupted && id === undefined
        ? undefined
        : await status?.conclude((0,write_then_read/* publishingClients */.c$)(github, late.limits.deadline), {
            run: own,
            status: dispatchStatus(reportOn(followed), failOn, { isInterrupted, wait }),
            isStale: isInterrupted && cancelled !== true,
            statusOf,
        });
    const final = posted?.progress ? later(posted.progress) : followed;
    const report = reportOn(final);
    return {
        report: final.ending === "error" ? report : await withLogs(brief, report, repository, final.seen),
        statusFailure: posted?.failure,
    };
}

;// CONCATENATED MODULE: ./build/features/dispatch/dispatch-and-watch.js

















const dispatch_and_watch_command = (0,command/* defineCommand */.N)({
    name: "dispatch-and-watch",
    summary: "Start a workflow once, and follow exactly that run",
    examples: [
        ["dispatch-and-watch 7 --workflow ci.yml", "on the head of a pull request"],
        [`dispatch-and-watch --workflow deploy.yml --ref v2.1.0 -f stage=test`, "on a tag, with inputs"],
        ["dispatch-and-watch --run-id 18234567890", "follow a run that has started"],
    ],
    exitCodes: "0 succeeded or not waited for, 10 failed, 20 unfinished, 1 error, 64 usage",
    permissions: [
        ["actions: write", "dispatching, reading and cancelling the run"],
        ["statuses: write", "`status-context`"],
        ["pull-requests: read", "the branch of a pull request that the event does not describe"],
    ],
    inputs: dispatchInputs,
    outputs: {
        ...step_ending/* VERDICT_OUTPUTS */.v,
        verdict: "`clean` if the run succeeded, `findings` if it failed, `pending` or `error`.",
        head: "The commit that the run is of.",
        "timed-out": "`true` if the wait reached its `timeout`.",
        "run-id": "The run's id, also after a timeout or an error.",
        "run-url": "The run's page.",
        conclusion: "GitHub's word for how the run ended. Empty while it lasts.",
        "failed-jobs-count": "How many jobs failed.",
    },
    schemas: { "dispatch-report": DispatchReport },
    errorReport: blankDispatchReport,
    async run(inputs, host) {
        checkWait(inputs);
        const subject = inputs.runId ?? (await requestOf(inputs, host));
        const repository = await (0,find_pull_request/* findRepository */.W1)(inputs, host);
        const { startedAt, bounded: github } = (0,poll/* startTimeout */.kk)(await host.connect(inputs.token), inputs.timeout);
        const watch = { ...inputs, host, repository, startedAt };
        // A status in another repository blocks nothing in this one, so there the step must fail too.
        const statusContext = (0,target/* isSameRepository */.ve)(repository, host.repository) ? inputs.statusContext : undefined;
        const finish = (watched) => outcomeOf(watched, { ...inputs, statusContext }, github.meter.cost);
        if (typeof subject === "number") {
            const expectSha = await expectedCommit(github, repository, inputs, host);
            await (0,viewer/* checkLogin */.wD)(github, inputs.expectLogin);
            return finish(await watchRun(github, subject, { ...watch, expectSha, isNew: false }));
        }
        const { ref, expectSha } = await findDispatchTarget(github, repository, inputs, host);
        await (0,viewer/* checkLogin */.wD)(github, inputs.expectLogin);
        const needsId = inputs.wait || inputs.statusContext !== undefined;
        const start = { ...subject, repository, ref, interval: inputs.interval, needsId };
        const started = await (0,errors/* orError */.M)(findWorkflow(github, repository, subject.workflow).then((workflow) => startRun(github, { ...start, workflow }, host)));
        if (started instanceof errors/* UsageError */.eb)
            throw started;
        if (started === undefined)
            return finish({ report: dispatchedReport(repository, started), statusFailure: undefined });
        return finish(await watchRun(github, started, { ...watch, expectSha, isNew: true }));
    },
});
function outcomeOf({ report: given, statusFailure }, blocking, cost) {
    const report = { ...given, notices: [...given.notices, ...(statusFailure ? [statusFailure.message] : [])], cost };
    const { verdict, reason, next, head, run } = report;
    const isAsAsked = !blocking.wait && verdict === "pending" && !statusFailure;
    return {
        report,
        view: dispatchView(report),
        outputs: {
            verdict,
            reason,
            next,
            head,
            "timed-out": report.timedOut,
            "run-id": run?.id ?? null,
            "run-url": (0,inert/* safeUrl */.Pl)(run?.url) ?? null,
            conclusion: (0,model_text/* plain */.pj)(run?.conclusion ?? "") || null,
            "failed-jobs-count": report.failedJobs.length,
        },
        ...(isAsAsked ? { exitCode: 0, failure: undefined } : (0,step_ending/* ending */.K)(report, { ...blocking, statusFailure })),
    };
}


/***/ }),

/***/ 67848:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ ending),
/* harmony export */   v: () => (/* binding */ VERDICT_OUTPUTS)
/* harmony export */ });
/* harmony import */ var _model_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70543);

const VERDICT_OUTPUTS = {
    verdict: "`clean`, `exempt`, `findings`, `pending`, `unavailable`, `closed` or `error`.",
    reason: "Why, in one word.",
    next: "Who does what next, in one sentence. It holds no text from the pull request.",
};
/** A blocking verdict fails the step, unless a status carries it. Then only a failure of the gate itself does. */
function ending(report, { failOn, statusContext, statusFailure }) {
    if (statusFailure)
        return { exitCode: _model_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .EXIT_CODES */ .ai.error, failure: statusFailure.message };
    const fails = failOn.includes(report.verdict) && (!statusContext || report.verdict === "error");
    return { exitCode: _model_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .EXIT_CODES */ .ai[report.verdict], failure: fails ? report.next : undefined };
}


/***/ }),

/***/ 10629:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ readJobErrors),
/* harmony export */   T: () => (/* binding */ readLogTail)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44463);


/** Enough to reach back past the clean-up steps that follow a failure. */
const TAIL_BYTES = 256 * 1024;
/** The end of a job's log, in whole lines. */
async function readLogTail(github, repository, id) {
    const purpose = { to: `read the log of job ${id}`, needs: "actions: read" };
    const route = "GET /repos/{owner}/{repo}/actions/jobs/{id}/logs";
    const { headers, data } = await github.read({ purpose, route, parameters: { ...(0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .ownerAndRepo */ .H5)(repository), id } }, (answer) => answer);
    // GitHub redirects to its storage. A proxy in front of it may follow that, and answer with the log itself.
    const tail = headers.location
        ? await github.downloadTail(purpose, String(headers.location), TAIL_BYTES)
        : Buffer.from(typeof data === "string" ? data : "").subarray(-TAIL_BYTES);
    return tail.subarray(tail.length < TAIL_BYTES ? 0 : tail.indexOf("\n") + 1).toString();
}
const Annotations = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ annotation_level: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(), message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable() }));
/** The errors that GitHub noted on a job. When a runner is lost, these are all there is. */
async function readJobErrors(github, repository, id) {
    const annotations = await github.list({
        purpose: { to: `read the annotations of job ${id}`, needs: "checks: read" },
        route: "GET /repos/{owner}/{repo}/check-runs/{id}/annotations",
        parameters: { ...(0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .ownerAndRepo */ .H5)(repository), id },
        schema: Annotations,
    });
    return annotations.flatMap(({ annotation_level: level, message }) => (level === "failure" && message ? message : []));
}


/***/ }),

/***/ 6379:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ readHead)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61612);
/* harmony import */ var _model_target_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30677);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44463);




/** The repository is null once a fork is deleted. */
const Side = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ sha: _model_snapshot_js__WEBPACK_IMPORTED_MODULE_0__/* .Oid */ .bm, ref: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), repo: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ full_name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).nullable() });
/** By REST, which has its own budget and often works while GraphQL does not. `to` completes "Cannot …". */
async function readHead(github, { repository, number }, to) {
    const { state, head, base } = await github.get({
        purpose: { to, needs: "pull-requests: read" },
        route: "GET /repos/{owner}/{repo}/pulls/{number}",
        parameters: { ...(0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerAndRepo */ .H5)(repository), number },
        schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ state: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), head: Side, base: Side }),
    });
    const fork = !(0,_model_target_js__WEBPACK_IMPORTED_MODULE_3__/* .isSameRepository */ .ve)(head.repo?.full_name, base.repo?.full_name);
    return { commit: head.sha, branch: head.ref, fork, open: state === "open" };
}


/***/ }),

/***/ 38468:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QL: () => (/* binding */ operateRun),
/* harmony export */   RI: () => (/* binding */ readJobs),
/* harmony export */   WB: () => (/* binding */ RunNode),
/* harmony export */   cI: () => (/* binding */ readRun)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88343);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61612);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44463);




const RunNode = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish(),
    display_title: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().default(""),
    head_sha: _model_snapshot_js__WEBPACK_IMPORTED_MODULE_0__/* .Oid */ .bm,
    head_branch: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish(),
    run_attempt: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().default(1),
    status: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    conclusion: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    html_url: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
})
    .transform((run) => ({
    id: run.id,
    workflow: run.name ?? "",
    title: run.display_title,
    commit: run.head_sha,
    branch: run.head_branch ?? undefined,
    attempt: run.run_attempt,
    status: run.status ?? "pending",
    conclusion: run.conclusion,
    url: run.html_url,
}));
const JobNode = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    conclusion: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    html_url: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    started_at: _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .Time */ .gX.nullish(),
    completed_at: _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .Time */ .gX.nullish(),
    steps: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), conclusion: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable() })).default([]),
})
    .transform(({ html_url: url, started_at: start, completed_at: end, ...job }) => ({
    ...job,
    // GitHub can leave the status of a job that has ended as it was.
    status: job.conclusion ? "completed" : job.status,
    url,
    // A skipped job can end before it starts.
    seconds: start && end ? Math.max(0, Math.round((Date.parse(end) - Date.parse(start)) / _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2)) : null,
}));
function readRun(github, { repository, id }, cache = new Map()) {
    return github.get({
        purpose: { to: `read run ${id} of ${repository}`, needs: "actions: read" },
        route: "GET /repos/{owner}/{repo}/actions/runs/{id}",
        parameters: { ...(0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .ownerAndRepo */ .H5)(repository), id },
        cache,
        schema: RunNode,
    });
}
/** The jobs of the latest attempt. */
async function readJobs(github, run, cache = new Map()) {
    const jobs = await github.list({
        purpose: { to: `read the jobs of run ${run.id}`, needs: "actions: read" },
        route: "GET /repos/{owner}/{repo}/actions/runs/{id}/jobs",
        parameters: { ...(0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .ownerAndRepo */ .H5)(run.repository), id: run.id },
        cache,
        schema: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ jobs: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(JobNode) }).transform((page) => page.jobs),
    });
    // A job that is added between two pages can push another onto both.
    return [...new Map(jobs.map((job) => [job.id, job])).values()];
}
const OPERATIONS = { cancel: "cancel", rerun: "re-run", "rerun-failed-jobs": "re-run the failed jobs of" };
/** Sent once. */
async function operateRun(github, run, operation) {
    await github.send({
        purpose: { to: `${OPERATIONS[operation]} run ${run.id}`, needs: "actions: write" },
        route: `POST /repos/{owner}/{repo}/actions/runs/{id}/${operation}`,
        parameters: { ...(0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .ownerAndRepo */ .H5)(run.repository), id: run.id },
        schema: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J(),
    });
}


/***/ }),

/***/ 4420:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ listWorkflows)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44463);


const Workflow = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), state: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional() });
function listWorkflows(github, repository) {
    return github.list({
        purpose: { to: `list the workflows of ${repository}`, needs: "actions: read" },
        route: "GET /repos/{owner}/{repo}/actions/workflows",
        parameters: (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .ownerAndRepo */ .H5)(repository),
        schema: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ workflows: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(Workflow) }).transform((page) => page.workflows),
    });
}


/***/ }),

/***/ 16506:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ isSameStatus),
/* harmony export */   d: () => (/* binding */ anchorOf)
/* harmony export */ });
function isSameStatus(posted, status) {
    const isSameAnchor = status.anchor === undefined || posted?.anchor === status.anchor;
    return posted?.state === status.state && posted.description === status.description && isSameAnchor;
}
function anchorOf(link) {
    return link?.split("#")[1];
}


/***/ }),

/***/ 32900:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DU: () => (/* binding */ runsWithJobs),
/* harmony export */   L4: () => (/* binding */ stateOf),
/* harmony export */   T3: () => (/* binding */ failedForCancel),
/* harmony export */   ZD: () => (/* binding */ isStuck),
/* harmony export */   c6: () => (/* binding */ resultOfRun),
/* harmony export */   cA: () => (/* binding */ lineOf),
/* harmony export */   nu: () => (/* binding */ resultOfCheck),
/* harmony export */   r4: () => (/* binding */ isBeingCancelled),
/* harmony export */   vC: () => (/* binding */ resultOfStatus)
/* harmony export */ });
const STATES = new Map([
    ["success", "passed"],
    ["neutral", "passed"],
    ["skipped", "passed"],
    ["pending", "pending"],
    ["expected", "pending"],
    ["cancelled", "cancelled"],
    ["stale", "cancelled"],
    ["failure", "failed"],
    ["timed_out", "failed"],
    ["startup_failure", "failed"],
    ["action_required", "failed"],
]);
/** An unknown value never passes. */
function stateOf({ status, conclusion }) {
    return status === "completed" ? (STATES.get(conclusion ?? "") ?? "errored") : "pending";
}
function runsWithJobs({ runs, checkRuns }) {
    return runs.map((run) => ({ ...run, jobs: checkRuns.filter((check) => check.runId === run.id) }));
}
/** GitHub sometimes finishes a run, and leaves one of its jobs queued for ever. */
function isStuck(job, run) {
    return run.status === "completed" && stateOf(job) === "pending";
}
/** Its `always()` jobs still run after the others were cancelled. */
function isBeingCancelled({ status, conclusion, jobs }) {
    if (status === "completed")
        return conclusion === "cancelled";
    return jobs.some(isCancelled) && jobs.every((job) => stateOf(job) !== "failed" || beganAfterCancel(job, jobs));
}
/** An `always()` job that sums up the others fails when they are cancelled. */
function failedForCancel(job, run) {
    return stateOf(job) === "failed" && beganAfterCancel(job, run.jobs) && isBeingCancelled(run);
}
function beganAfterCancel({ startedAt }, jobs) {
    if (!startedAt)
        return false;
    return jobs.some((job) => isCancelled(job) && job.completedAt && Date.parse(job.completedAt) <= Date.parse(startedAt));
}
function isCancelled(job) {
    return stateOf(job) === "cancelled";
}
function resultOfCheck(check, run) {
    const state = stateOf(check);
    const startedAt = check.startedAt ?? check.completedAt;
    const stuck = run !== undefined && isStuck(check, run);
    const cutShort = state === "cancelled" || stuck || (run !== undefined && failedForCancel(check, run));
    // A job that never ran is stamped when it is cancelled, which can be after the run that replaces it has begun.
    const datedAt = cutShort && run && (run.attempt ?? 1) === 1 ? run.createdAt : startedAt;
    return {
        name: check.name,
        workflow: run?.workflow ?? null,
        state,
        required: check.required,
        url: check.url,
        kind: "check",
        identity: JSON.stringify([check.name, run ? lineOf(run) : (check.runId ?? check.app?.slug ?? check.suiteId)]),
        key: `check ${check.id}`,
        run,
        jobId: check.id,
        description: [check.title, check.summary].filter(Boolean).join("\n"),
        appId: check.app?.id ?? null,
        skipped: check.conclusion === "skipped",
        cutShort,
        ...(stuck && { detail: "stuck" }),
        order: [datedAt ? Date.parse(datedAt) : Number.MAX_SAFE_INTEGER, check.id],
        finishedAt: state === "pending" || !startedAt ? null : Date.parse(check.completedAt ?? startedAt),
    };
}
function resultOfStatus(status) {
    const at = Date.parse(status.createdAt);
    return {
        name: status.context,
        workflow: null,
        state: STATES.get(status.state) ?? "errored",
        required: status.required,
        url: status.url,
        kind: "status",
        identity: `status ${status.context.toLowerCase()}`,
        key: `status ${status.context} ${status.createdAt}`,
        run: undefined,
        jobId: null,
        description: status.description,
        appId: null,
        skipped: false,
        cutShort: false,
        order: [at, 0],
        finishedAt: at,
    };
}
function resultOfRun(run, state) {
    return {
        name: run.workflow,
        workflow: run.workflow,
        state,
        required: false,
        url: run.url,
        kind: "run",
        identity: `run ${lineOf(run)}`,
        key: `run ${run.id} ${run.attempt}`,
        run,
        jobId: null,
        description: "",
        appId: null,
        skipped: false,
        cutShort: state === "cancelled",
        ...(run.conclusion === "action_required" && { detail: "awaits-approval" }),
        order: [Date.parse(run.createdAt), run.id],
        finishedAt: state === "pending" ? null : Date.parse(run.updatedAt),
    };
}
/** Runs of one workflow for one event replace each other. */
function lineOf(run) {
    return `${run.workflowId} ${run.event}`;
}


/***/ }),

/***/ 50640:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ hasFailed),
/* harmony export */   t: () => (/* binding */ failedSteps)
/* harmony export */ });
/* harmony import */ var _checks_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32900);

/** A cancelled job has not failed: a matrix cancels the siblings of the one that did. */
function hasFailed(job) {
    return ["failed", "errored"].includes((0,_checks_results_js__WEBPACK_IMPORTED_MODULE_0__/* .stateOf */ .L4)(job));
}
function failedSteps({ steps }) {
    return steps
        .filter(({ conclusion }) => conclusion !== null && hasFailed({ status: "completed", conclusion }))
        .map((step) => step.name);
}


/***/ }),

/***/ 85436:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OG: () => (/* binding */ logLines),
/* harmony export */   Sr: () => (/* binding */ matchesOne),
/* harmony export */   T_: () => (/* binding */ endOfLog),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   bJ: () => (/* binding */ isError),
/* harmony export */   ff: () => (/* binding */ ERROR),
/* harmony export */   kt: () => (/* binding */ failedStepsIn),
/* harmony export */   w0: () => (/* binding */ isIndented)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70271);


/** What is kept of each end of a long line: tools put the cause last. It also bounds the time that a pattern spends. */
const LINE_END = 400;
const EXCERPT_LINES = 30;
const TIMESTAMP = /^\ufeff?\d{4}-\d\d-\d\dT[\d:.]+Z ?/;
const ERROR = "##[error]";
/** What other tools put before a line. */
const PREFIXES = [
    // BuildKit's step and seconds, and clocks.
    /^(?:(?:#\d+ )?\d+\.\d+|#\d+|\(?(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d[\d.]*Z?\)?) /,
    // Task runners, Compose and boxes: `web:test:`, `[web]`, `web-1 |`.
    /^(?:[\w@/-]+:[a-z][\w:-]*:|[\w@./-]+ (?:test|build|(?:post)?install):|\[[^\]]{1,40}\]|[\w.-]+ +\||│) /,
];
/** Without timestamps, escape sequences and blank lines. */
function logLines(log) {
    return log
        .split(/[\r\n]+/)
        .map((line) => shortened((0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(line.replace(TIMESTAMP, "")).trimEnd()))
        .filter(Boolean);
}
function shortened(line) {
    if (line.length <= 2 * LINE_END)
        return line;
    return (0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(line, LINE_END) + line.slice(-LINE_END).replace(/^[\udc00-\udfff]/, "");
}
function textOf(line) {
    return (isError(line) ? line.slice(ERROR.length) : line).trim();
}
/** Tries the line as it is, and without each prefix in turn. */
function matchesOne(line, patterns) {
    const forms = new Set([line]);
    let form = line;
    for (const prefix of PREFIXES) {
        form = form.replace(prefix, "").trimStart();
        forms.add(form);
    }
    return [...forms].some((it) => patterns.some((pattern) => pattern.test(it)));
}
/** Such a line goes on with the one before, as in a stack or a list of details. */
function isIndented(line) {
    return /^\s/.test(PREFIXES.reduce((rest, prefix) => rest.replace(prefix, ""), line));
}
function isError(line) {
    return line.startsWith(ERROR);
}
/** The lines up to the last error. What follows that is clean-up. */
function endOfLog(log) {
    const shown = upToLastError(logLines(log)).filter((line) => line !== "##[endgroup]");
    return shown
        .slice(-EXCERPT_LINES)
        .map((line) => line.replace(/^##\[(?:group|command)\]/, "").replace(/^##\[error\]/, "Error: "))
        .join("\n");
}
/** A log that marks no error is taken for one step that failed. */
function failedStepsIn(lines) {
    const steps = [{ header: [], output: [] }];
    let isHeader = false;
    for (const line of lines) {
        const startsStep = line.startsWith("##[group]Run ");
        if (startsStep || line === "Post job cleanup.")
            steps.push({ header: [], output: [] });
        // A step's header repeats its script and environment, which can mention anything.
        isHeader = startsStep || (isHeader && line !== "##[endgroup]" && !isError(line));
        if (line !== "##[endgroup]")
            steps.at(-1)?.[isHeader ? "header" : "output"].push(line);
    }
    const failed = steps.filter(({ output }) => output.some(isError));
    return (failed.length > 0 ? failed : steps.slice(-1)).map(({ header, output }) => {
        const settings = header.findIndex((line) => /^(?:shell: |with:$|env:$)/.test(line));
        return { script: settings < 0 ? header : header.slice(0, settings), output: upToLastError(output) };
    });
}
function upToLastError(lines) {
    return lines.slice(0, lines.findLastIndex(isError) + 1 || lines.length);
}


/***/ })

};
;