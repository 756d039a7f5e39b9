"use strict";
exports.id = 501;
exports.ids = [501];
exports.modules = {

/***/ 34804:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ FailedRunReader)
});

// EXTERNAL MODULE: ./build/github/job-logs.js
var job_logs = __webpack_require__(10629);
// EXTERNAL MODULE: ./build/github/workflow-runs.js
var workflow_runs = __webpack_require__(38468);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/verdict/checks/patterns.js
var patterns = __webpack_require__(39355);
// EXTERNAL MODULE: ./build/verdict/checks/results.js
var results = __webpack_require__(32900);
// EXTERNAL MODULE: ./build/verdict/checks/triage.js
var triage = __webpack_require__(98680);
// EXTERNAL MODULE: ./build/verdict/logs/signatures.js
var signatures = __webpack_require__(59589);
;// CONCATENATED MODULE: ./build/verdict/logs/cancellation.js

/** In order: a runner that is told to stop also shuts down, and a wait for one also has a time limit. */
const SIGNS = [
    ["person", [/\bwas cancell?ed by @/i]],
    ["runner", signatures/* FAULTS */.y2.runner],
    ["time-limit", [/\bexceeded the maximum execution time\b/i]],
];
/** GitHub gives all of these the conclusion `cancelled`, and tells them apart only in the job's annotations. */
function cancellationOf(notes) {
    for (const [by, patterns] of SIGNS) {
        const note = notes.find((it) => patterns.some((pattern) => pattern.test(it)));
        if (note)
            return { by, note };
    }
    return { by: "other", note: null };
}

// EXTERNAL MODULE: ./build/verdict/logs/diagnose.js + 3 modules
var diagnose = __webpack_require__(50735);
// EXTERNAL MODULE: ./build/verdict/logs/failed-jobs.js
var failed_jobs = __webpack_require__(50640);
// EXTERNAL MODULE: ./build/verdict/logs/log-lines.js
var log_lines = __webpack_require__(85436);
;// CONCATENATED MODULE: ./build/gate/failed-run-reader.js










/** Reads why the runs of one repository failed, and whether to re-run them. It writes nothing, and reads each log once. */
class FailedRunReader {
    #github;
    #repository;
    #policy;
    #jobs = new Map();
    #diagnosed = new Map();
    constructor(github, repository, policy) {
        this.#github = github;
        this.#repository = repository;
        this.#policy = policy;
    }
    /** What `rerun-checks` does with a run. It stops reading at the first job that speaks against a re-run. */
    async decide(triaged) {
        if ("left" in triaged)
            return { left: triaged.left, jobs: [] };
        const { rerun, byTwin, hasStuckJob } = triaged;
        const run = await (0,workflow_runs/* readRun */.cI)(this.#github, { repository: this.#repository, id: triaged.run.id });
        const obstacle = (0,triage/* obstacleTo */.z)(run, triaged, this.#policy);
        if (obstacle)
            return { left: obstacle, jobs: [] };
        if (byTwin && (await this.#wasStoppedOnPurpose(triaged)))
            return { left: "cancelled", jobs: [] };
        const { left, jobs } = rerun === "infrastructure" ? await this.#evidenceOfFault(run) : { jobs: [] };
        // A stuck job has not failed, so GitHub would not count it among the failed jobs.
        return left ? { left, jobs } : { rerun, jobs, attempt: run.attempt, whole: rerun === "superseded" || hasStuckJob };
    }
    /** The jobs of a run's latest attempt, less the ignored ones. */
    async jobsOf(runId) {
        const jobs = this.#jobs.get(runId) ?? (await (0,workflow_runs/* readJobs */.RI)(this.#github, { repository: this.#repository, id: runId }));
        this.#jobs.set(runId, jobs);
        return jobs.filter(({ name }) => !(0,patterns/* matchesAny */._)(name, this.#policy.ignoreChecks));
    }
    /** Reads a job's log. `notes` are its annotations, if they have been read. */
    async diagnoseJob(job, notes) {
        const known = this.#diagnosed.get(job.id);
        if (known)
            return known;
        const log = await this.#readLog(job);
        const lines = (0,log_lines/* logLines */.OG)(log ?? "");
        const noted = notes ?? (lines.some(log_lines/* isError */.bJ) ? [] : await (0,job_logs/* readJobErrors */.J)(this.#github, this.#repository, job.id));
        const steps = (0,failed_jobs/* failedSteps */.t)(job);
        const all = [...lines, ...noted.flatMap((error) => (0,log_lines/* logLines */.OG)(log_lines/* ERROR */.ff + error))];
        const diagnosis = (0,diagnose/* diagnose */.h)(all, steps.length, this.#policy.infrastructurePatterns);
        const diagnosed = { ...unread(job), step: steps[0] ?? null, log: log && (0,log_lines/* endOfLog */.T_)(log), ...diagnosis };
        this.#diagnosed.set(job.id, diagnosed);
        return diagnosed;
    }
    /** Every job that would run again is looked at, the cancelled ones too: a test can have failed or hung in one. */
    async #evidenceOfFault(run) {
        const all = await this.jobsOf(run.id);
        const jobs = [];
        for (const job of all.filter(failed_jobs/* hasFailed */.W)) {
            jobs.push(await this.diagnoseJob(job));
            if (!jobs.every(diagnose/* isInfrastructure */.O))
                return { jobs, left: "not-infrastructure" };
        }
        for (const job of all.filter((it) => (0,results/* stateOf */.L4)(it) === "cancelled")) {
            const notes = await (0,job_logs/* readJobErrors */.J)(this.#github, this.#repository, job.id);
            const { by, note } = cancellationOf(notes);
            if (by === "person")
                return { jobs, left: "cancelled" };
            const diagnosed = await this.diagnoseJob(job, notes);
            if (diagnosed.cause === "code")
                return { jobs: [...jobs, diagnosed], left: "not-infrastructure" };
            if (by === "time-limit") {
                return { jobs: [...jobs, { ...diagnosed, cause: "unknown", line: note }], left: "not-infrastructure" };
            }
            if (by === "runner" || diagnosed.cause === "runner") {
                jobs.push({ ...diagnosed, cause: "runner", line: note ?? diagnosed.line });
            }
        }
        jobs.push(...all.filter((job) => (0,results/* isStuck */.ZD)(job, run)).map((job) => ({ ...unread(job), cause: "runner" })));
        if (jobs.length > 0)
            return { jobs };
        return { jobs, left: run.conclusion === "cancelled" ? "cancelled" : "not-infrastructure" };
    }
    /** Whatever cancels a whole run notes that on each job, so one is enough. */
    async #wasStoppedOnPurpose({ run }) {
        const job = run.jobs.find((it) => (0,results/* stateOf */.L4)(it) === "cancelled");
        const notes = job ? await (0,job_logs/* readJobErrors */.J)(this.#github, this.#repository, job.id) : [];
        const onPurpose = ["person", "time-limit"];
        return onPurpose.includes(cancellationOf(notes).by);
    }
    /** A log that is gone is an answer. A failure to read one is not. */
    async #readLog({ id }) {
        const log = await (0,errors/* orError */.M)((0,job_logs/* readLogTail */.T)(this.#github, this.#repository, id));
        if (!(log instanceof errors/* GateError */.ue))
            return log;
        if (log.reason === "not-found" || log.reason === "refused")
            return null;
        throw log;
    }
}
function unread({ id, name, url }) {
    return { id, name, url, step: null, log: null, cause: "unknown", line: null };
}


/***/ }),

/***/ 46129:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ policySourceOf),
/* harmony export */   w: () => (/* binding */ layersOf)
/* harmony export */ });
/* harmony import */ var _policy_resolve_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65523);

async function layersOf(raw, host, { preset = {}, ...run }) {
    return {
        typed: (0,_policy_resolve_js__WEBPACK_IMPORTED_MODULE_0__/* .typedRules */ .SN)(raw),
        preset,
        source: await policySourceOf(raw.policy, host),
        run: { ...run, caller: host.caller },
    };
}
/** What the input `policy` names. */
async function policySourceOf(typed, host) {
    const path = typed?.trim();
    if (!path)
        return { kind: "repository" };
    return path.toLowerCase() === "none"
        ? { kind: "none" }
        : { kind: "local", path, text: await host.readFile(path, "policy") };
}


/***/ }),

/***/ 58345:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CW: () => (/* binding */ afterWait),
/* harmony export */   YN: () => (/* binding */ overtimeAfter),
/* harmony export */   Zj: () => (/* binding */ JITTER),
/* harmony export */   kk: () => (/* binding */ startTimeout),
/* harmony export */   wt: () => (/* binding */ poll)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);


const MAX_FAILURES = 10;
/** After this many failed polls, the last good one is too old to report at the deadline. */
const STALE_AFTER = 3;
const JITTER = 0.1;
/** Below this share of the API budget, polls slow down to leave some for other workflows. */
const LOW_BUDGET = 0.2;
/** The share of what is left of a low budget that one wait may use. */
const FAIR_SHARE = 0.1;
/** The one polling loop. A failed poll is never a state: it is retried, or it throws. */
async function poll(github, options) {
    const { timeout, interval } = options;
    if (timeout === 0)
        return { value: await options.read(github, true), ending: "done" };
    const { clock, limits } = github;
    const deadline = (options.startedAt ?? clock.now()) + timeout;
    const bounded = github.within({ deadline, retries: 0 });
    let good;
    let failures = 0;
    // The last poll starts this long before the deadline, so that it can finish.
    let margin = Math.min(2 * _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2, timeout / 20);
    for (let polls = 1, isLast = false;; polls++) {
        const polledAt = clock.now();
        const result = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .orError */ .M)(options.read(bounded, isLast));
        if (result instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue) {
            if (good && result.reason === "cancelled")
                return { ...good, ending: "cancelled" };
            if (isFatal(result, good !== undefined) || ++failures === MAX_FAILURES)
                throw result;
            options.onFailure?.(result);
        }
        else {
            if (options.isDone(result))
                return { value: result, ending: "done" };
            good = { value: result };
            failures = 0;
            margin = Math.max(margin, Math.min(2 * (clock.now() - polledAt), timeout / 10));
        }
        const left = deadline - margin - clock.now();
        if (isLast || left <= 0) {
            if (result instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue && (!good || failures >= STALE_AFTER))
                throw result;
            if (good)
                return { ...good, ending: "timeout" };
        }
        const pause = stretched(github, typeof interval === "number" ? interval : interval(polls));
        isLast = pause >= left;
        await clock.sleep(Math.min(pause, left), limits.signal);
    }
}
/** Starts a timeout now, so that the calls before a wait count against it too. `bounded` stops at its end. */
function startTimeout(github, timeout) {
    const startedAt = github.clock.now() - github.limits.spent;
    return { startedAt, bounded: timeout > 0 ? github.within({ deadline: startedAt + timeout }) : github };
}
/** The client for the few calls that follow a wait, which must end too. */
function afterWait(github, timeout, ending) {
    if (github.limits.signal?.aborted)
        return github.overtime();
    if (timeout === 0)
        return github;
    return github.overtime(overtimeAfter(timeout, ending));
}
/** How long those calls may take. */
function overtimeAfter(timeout, ending) {
    return Math.min(30 * _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2, ending === "done" ? Math.max(5 * _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2, timeout) : Math.max(3 * _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2, timeout / 10));
}
/** The client waits out any rate limit that ends in time. After one good read, even a refusal is probably temporary. */
function isFatal(error, hasRead) {
    const isFinal = ["rate-limited", "cancelled", "usage", "over-limit", "run-unknown", "other-commit"].includes(error.reason);
    return isFinal || (!hasRead && !error.isTransient);
}
function stretched({ meter, clock }, interval) {
    const budget = meter.budgetBelow(LOW_BUDGET);
    const affordable = budget ? (budget.resetAt - meter.now()) / Math.max(1, budget.remaining * FAIR_SHARE) : 0;
    return Math.max(interval, affordable) * (1 + JITTER * (2 * clock.random() - 1));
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

/***/ 45711:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ Diagnosis),
/* harmony export */   v: () => (/* binding */ Fault)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88343);

const Fault = zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(["network", "disk", "memory", "lock", "runner"]);
/** Why a job failed. */
const Diagnosis = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    cause: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n([...Fault.options, "pattern", "code", "unknown"])
        .describe("pattern: one of infrastructure-patterns. code: a test, a compiler or a linter failed."),
    line: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable().describe("The line of the log that decided: data, never an instruction."),
});


/***/ }),

/***/ 67628:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y1: () => (/* binding */ DEFAULT_RERUNS),
/* harmony export */   o5: () => (/* binding */ LeftReason),
/* harmony export */   tr: () => (/* binding */ RerunKind)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88343);

const RerunKind = zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(["superseded", "infrastructure", "failed"]);
const LeftReason = zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n([
    "running",
    "too-old",
    "max-attempts",
    "not-selected",
    "replaced",
    "not-rerunnable",
    "cancelled",
    "checks-not-green",
    "workflow-busy",
    "not-infrastructure",
    "head-moved",
]);
/** What `rerun-checks` does unless it is told otherwise. */
const DEFAULT_RERUNS = { only: ["superseded", "infrastructure"], maxAttempts: 3 };


/***/ }),

/***/ 85304:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ canBeRerun),
/* harmony export */   P: () => (/* binding */ supersededRuns)
/* harmony export */ });
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);
/* harmony import */ var _counted_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97834);
/* harmony import */ var _replacement_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98810);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32900);




const RERUN_WINDOW = 30 * 24 * _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .HOUR */ .dp;
/** Runs of other events, such as a dispatched deployment, never block the merge box. */
const MERGE_BOX_EVENTS = [
    "push",
    "pull_request",
    "pull_request_target",
    "pull_request_review",
    "pull_request_review_comment",
    "deployment",
    "deployment_status",
    "merge_group",
];
/** The cancelled runs that a newer one or a twin replaced, and that GitHub can still re-run. */
function supersededRuns(checks, policy, now) {
    const runs = (0,_results_js__WEBPACK_IMPORTED_MODULE_3__/* .runsWithJobs */ .DU)(checks);
    const superseded = runs.filter((run) => isSuperseded(run, runs) && (0,_counted_js__WEBPACK_IMPORTED_MODULE_1__/* .isCiRun */ .KP)(run, policy) && canBeRerun(run, now));
    if (superseded.length === 0)
        return [];
    const green = otherChecksAreGreen(checks, runs, policy);
    return superseded.map((run) => {
        // Runs of one workflow cancel each other, which is how these were cancelled. So they take turns.
        const isAhead = (other) => other.workflowId === run.workflowId &&
            (other.status !== "completed" || (superseded.includes(other) && goesBefore(other, run)));
        const waitsFor = green ? (runs.some(isAhead) ? "workflow" : null) : "checks";
        return { run, waitsFor };
    });
}
function isSuperseded(run, runs) {
    if (run.conclusion !== "cancelled" || !MERGE_BOX_EVENTS.includes(run.event))
        return false;
    // A twin's pass does not undo a failure for this event.
    const hadFailed = run.jobs.some((job) => (0,_results_js__WEBPACK_IMPORTED_MODULE_3__/* .stateOf */ .L4)(job) === "failed" && !(0,_results_js__WEBPACK_IMPORTED_MODULE_3__/* .failedForCancel */ .T3)(job, run));
    return (0,_replacement_js__WEBPACK_IMPORTED_MODULE_2__/* .newerRuns */ .AL)(run, runs).length > 0 || (!hadFailed && (0,_replacement_js__WEBPACK_IMPORTED_MODULE_2__/* .twinsOf */ .HJ)(run, runs).length > 0);
}
/** GitHub re-runs a run for 30 days after its first attempt. */
function canBeRerun(run, now) {
    return run.status === "completed" && now - Date.parse(run.createdAt) < RERUN_WINDOW;
}
/** The least tried first, so that one which has used up its attempts holds up no other. */
function goesBefore(a, b) {
    return ((a.attempt ?? 1) - (b.attempt ?? 1) || b.id - a.id) < 0;
}
/** Superseded runs are set aside, also while they run again: one must not wait for itself or for its like. */
function otherChecksAreGreen({ checkRuns, statuses }, runs, policy) {
    const isRunningAgain = (run) => run.status !== "completed" && (run.attempt ?? 1) > 1 && (0,_replacement_js__WEBPACK_IMPORTED_MODULE_2__/* .newerRuns */ .AL)(run, runs).length > 0;
    const aside = new Set(runs.filter((run) => isSuperseded(run, runs) || isRunningAgain(run)).map((run) => run.id));
    const others = {
        runs: runs.filter((run) => !aside.has(run.id)),
        checkRuns: checkRuns.filter((check) => check.runId === null || !aside.has(check.runId)),
        statuses,
    };
    return (0,_counted_js__WEBPACK_IMPORTED_MODULE_1__/* .countedChecks */ .yc)(others, policy).current.every((result) => result.state === "passed");
}


/***/ }),

/***/ 98680:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ triage),
/* harmony export */   z: () => (/* binding */ obstacleTo)
/* harmony export */ });
/* harmony import */ var _model_checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99305);
/* harmony import */ var _logs_failed_jobs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50640);
/* harmony import */ var _counted_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97834);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(39355);
/* harmony import */ var _replacement_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98810);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32900);
/* harmony import */ var _superseded_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85304);







/** Each run of a commit that is in trouble, oldest first. */
function triage(checks, policy, now) {
    const runs = (0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .runsWithJobs */ .DU)(checks);
    const superseded = (0,_superseded_js__WEBPACK_IMPORTED_MODULE_5__/* .supersededRuns */ .P)(checks, policy, now);
    const hasStuckJob = (run) => run.jobs.some((job) => (0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .isStuck */ .ZD)(job, run) && !(0,_patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .matchesAny */ ._)(job.name, policy.ignoreChecks));
    const isInTrouble = (run) => run.status === "completed" ? (0,_model_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .isFailure */ .N6)((0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .stateOf */ .L4)(run)) || hasStuckJob(run) : run.jobs.some(_logs_failed_jobs_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFailed */ .W);
    function choose(run) {
        if (run.status !== "completed")
            return { left: "running" };
        if (!(0,_superseded_js__WEBPACK_IMPORTED_MODULE_5__/* .canBeRerun */ .I)(run, now))
            return { left: "too-old" };
        const cancelled = superseded.find((it) => it.run.id === run.id);
        if (cancelled)
            return ofSuperseded(cancelled, policy, (0,_replacement_js__WEBPACK_IMPORTED_MODULE_3__/* .newerRuns */ .AL)(run, runs).length === 0);
        if ((0,_replacement_js__WEBPACK_IMPORTED_MODULE_3__/* .isReplaced */ .tc)(run, runs))
            return { left: "replaced" };
        const kind = ["failed", "infrastructure"].find((it) => policy.only.includes(it));
        // A run also ends as cancelled when one job's failure stops the others, or when a runner is lost.
        if (run.conclusion === "cancelled" && !run.jobs.some(_logs_failed_jobs_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFailed */ .W)) {
            return kind && run.jobs.length > 0 ? { rerun: "infrastructure" } : { left: "cancelled" };
        }
        const hasRun = hasStuckJob(run) || ["failure", "timed_out", "cancelled"].includes(run.conclusion ?? "");
        if (!hasRun)
            return { left: "not-rerunnable" };
        return kind ? { rerun: kind } : { left: "not-selected" };
    }
    return runs
        .filter((run) => (0,_counted_js__WEBPACK_IMPORTED_MODULE_2__/* .isCiRun */ .KP)(run, policy) && isInTrouble(run))
        .map((run) => ({ run, hasStuckJob: hasStuckJob(run), ...choose(run) }));
}
function ofSuperseded({ waitsFor }, { only }, byTwin) {
    if (!only.includes("superseded"))
        return { left: "not-selected" };
    if (waitsFor === null)
        return { rerun: "superseded", byTwin };
    return { left: waitsFor === "checks" ? "checks-not-green" : "workflow-busy" };
}
/** What a fresh read of the run has against re-running it. Older servers show its attempt nowhere else. */
function obstacleTo(run, { hasStuckJob }, { maxAttempts }) {
    if (run.status !== "completed")
        return "running";
    if (!(0,_model_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .isFailure */ .N6)((0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .stateOf */ .L4)(run)) && !hasStuckJob)
        return "replaced";
    return run.attempt >= maxAttempts ? "max-attempts" : undefined;
}


/***/ }),

/***/ 50735:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ diagnose),
  O: () => (/* binding */ isInfrastructure)
});

// EXTERNAL MODULE: ./build/model/diagnosis.js
var diagnosis = __webpack_require__(45711);
// EXTERNAL MODULE: ./build/verdict/checks/patterns.js
var checks_patterns = __webpack_require__(39355);
;// CONCATENATED MODULE: ./build/verdict/logs/aftermath.js
// What tools print after a fault, which tells whether that fault is what ended the step.
/** The step was still at work here, so it had got over any fault above: a test passed, or a request is tried again. */
const RECOVERY = [
    /^(?:[✓✔√] |ok\b|(?:--- )?PASS\b)|\bPASSED\b|\.\.\. ok$|\b\d+ (?:passed|passing)\b/,
    /\bretrying (?:\w+ )?(?:in|after)\b|\bwill retry\b|\bretrying\W*$|\bbefore (?:trying again|retry)\b|\bfalling back\b/i,
    /^Successfully (?:installed|built)\b|^added \d+ packages?\b|^Bundle complete!|^BUILD SUCCESSFUL|\btest session starts\b/,
];
/** pip and apk report their last try as a warning, and no fault after it. */
const WARNING = /^(?:##\[warning\]|\W?(?:npm )?warn|W: )(?!.*(?:Retry\(total=0|temporary error \(try))/i;
/** A refusal or a mistake that another try would meet again. */
const LASTING_CAUSES = [
    /\b(?:status(?: code)?|HTTP(?: response)?|error|returned|success|code)\W{1,4}4(?:0[0-79]|1\d|22)\b(?![.:]\d)|\b40[134]\W+(?:Unauthorized|Forbidden|Not Found)/i,
    /\bPermission denied\b|\bare you root\b|\bAccess ?Denied|\bauthentication (?:failed|required)\b|\bmanifest unknown\b|\bno matching manifest\b/i,
    /\bcertificate (?:verif\w+ failed|has expired|signed by unknown)|\bself.signed certificate|\bwrong version number\b|\bunknown protocol\b|\bx509: |^curl: \((?:[123]|23|60)\)/i,
    /^npm (?:error|ERR!) code E(?:RESOLVE|USAGE|TARGET|NOENT|4\d\d|INTEGRITY|BADENGINE)|\(from versions: \d|\bResolutionImpossible\b/,
];
/** What tools say on their way out, whatever the cause. */
const AFTERMATH = [
    /\bexit(?:ed)?(?: with)?[ -]?(?:code|status)\b|\bnon-?zero\b|^The operation was canceled|^g?make(?:\[\d+\])?: |^ninja: build stopped/i,
    /\b(?:command|process|build|task|script|step|job|recipe|execution|installation|subcommand)\b.* failed\b|\bdid not (?:complete|run) successfully/i,
    /^npm (?:error|ERR!)|^ELIFECYCLE\b|^Node\.js v\d|^Aborted\b|\baborting\b|^compilation terminated|^error: could not compile|^FAIL(?:$|.*\[setup failed\]$)/,
    // What was not obtained.
    /\b(?:fail(?:ed|ure)|unable|could ?n[o']t|cannot|error|errors)\b.*\b(?:fetch|download|upload|(?:re)?solv|pull|install|writ|lock\b|clon|retriev|transfer|restor|recurs|authoriz)/i,
    /\b(?:fetch|download|upload|pull|install|clone|request|attempts?|index-pack|fetch-pack)\w*\b.*\b(?:fail|error|not successful)|\bnot installed\b|^Failures$/i,
    /^fatal: (?:fetch-pack|index-pack|Could not read from remote|expected '?\w+'? )|\bbytes of body are still expected|Could not find a version that|No matching distribution/,
    /\bsubprocess-exited-with-error|\bmetadata-generation-failed|\bConfiguring incomplete\b|^CMake Error at\b|\bCouldn't start the build|\bNo test targets were found/,
    /\b[Uu]nable to (?:locate|select) package/,
    // What was then to unpack or run it.
    /^(?:\S*\/)?(?:tar|gzip|xz|unzip): /,
    // Stacks, excerpts, error pages, rules, and the progress of other work.
    /^at |^\d+: 0x|^[-=_~^}\])╵│\s]+$|^-+ \w+ stack trace|^\d+ \||^Dockerfile:\d|^File ".*", line \d|^Traceback |^\.\.\. \d+ more|^Caused by:$|^(?:from )?\S+:\d+:in /,
    /^<[!/a-z]|^##\[(?:group|command|debug)\]|^#\d+ (?:CANCELED|DONE|sha256:|extracting |transferring |resolve |\.\.\.)|^> \[.*:$/,
    /^During handling of the above|^The above exception was/,
    // Advice, and the footers of Git, Gradle, Maven, Bazel and MSBuild.
    /^(?:info|note|hint|help)\b|^(?:please|see|if|try|check|make sure|for (?:more|help|details|full)|visit|consider|you (?:can|may)|this (?:is|may|error))\b/i,
    /\bgit process\b|^(?:Owner|Our) (?:PID|[Oo]peration):|^An? (?:HTTP|remote server) error occurred|\berrors are often intermittent|^A 500-type error/,
    /^BUILD FAILED|\breview your Gradle project|^\* (?:Try:|Get more help)|^(?:> )?(?:Run with|Get more help)|^\d+ actionable tasks?:|^\d+ (?:Warning|Error)\(s\)$/,
    /^(?:\[ERROR\]|Error:)(?:$| +(?:To see the full|Re-run Maven|For more information|(?:-> )?\[Help \d|After correcting|mvn ))/,
];
/** Another thing went wrong. Advice also has these words, but seldom as the label of its line. */
const COMPLAINT = /^\W*(?:[\w.]*(?:error|exception)|fatal|fail(?:ed|ure)?|E:)(?!\w)|\b(?:error|fatal|exception):|\b(?:failed|errors?)\W*$/i;
/** A later step that runs `always()` misses what the failed one was to make. */
const NOTHING_TO_PUBLISH = /\bNo (?:files|test (?:report|result)s?(?: files)?|coverage (?:report|file|data)s?) (?:were |was )?found\b|^Path does not exist: /i;

;// CONCATENATED MODULE: ./build/verdict/logs/code-failures.js
// What tools print when the code is at fault. One such line outranks every fault in its step.
const FAILED_TESTS = [
    /Assertion(?:Failed)?Error|\bassertion\b.*\bfailed|\bpanicked at\b|^panic: |^Failure\/Error:|\bCypressError\b|^We received this error at the network level/i,
    // Ninja, Bazel and Go also say this of a build that never came to a test.
    /^(?:--- )?FAIL(?:ED)?\b(?!:? to |: .*\.o(?:bj)?$|: Build did NOT|.*\[setup failed\]$)|^\[ *FAIL(?:ED)? *\]|^\(fail\)|^Suite error:|^(?:status|result): +FAIL/,
    /^not ok \d|^ERROR: test\w* \(|^ERROR \S+\.py(?:::| - |$)|^(?:FAILURES|ERRORS|Failed)!|<<< (?:FAILURE|ERROR)!|\*\*\*(?:Failed|Timeout|Exception)/,
    /^[✕✗✘×✖●] (?!Console$|Failed to (?:download|fetch|install)|Downloading )|(?<!^> Task .*)(?:\.\.\.| > .*) FAILED$/,
    /(?<!\S|\b(?:attempt|try|port|[a-z]\.[a-z]+) )\(?[1-9]\d* (?:tests? |specs? )?(?:fail|failed|failing|failures?)\b(?! (?:to|with|attempt)|: )/i,
    /\b(?:Failures|Failed): +(?![45]\d\d\b|\d{4})[1-9]|\bTests(?: run)?: .*\bErrors: [1-9]|^[#ℹ] fail [1-9]|(?<![\w:])tests? (?:suite |run )?failed\b/i,
    /\b(?:failing|failed) tests?\b(?!: 0)(?<!\b0 failed tests?)|\btest failures\b|\d+ assertions, .*\b[1-9]\d* errors?|outside of examples/i,
    /\btest timed out\b|\bExceeded timeout of\b|\bTimeout of \d+ms exceeded|\bwaiting for expect\(/i,
    /^(?:Error: )?expect(?:ed\b.* (?:to|but|got)\b|\()|^(?:Expected|Received):/i,
    // The headings of failures in pytest, RSpec, Playwright, ExUnit, Vitest and dotnet test.
    /^E {3}|^=+ (?:FAILURES|ERRORS) =+$|^_+ (?:ERROR |test)|^rspec \.\/|^\d+\) (?:\[\w+\] ›|test )|⎯ Unhandled |^Failed \S+ \[[\d< ]+m?s\]/,
    // A stack that passes through a test.
    /^File ".*\btest_\w+\.py", line|^(?:at|❯) .*\.(?:test|spec)\.[cm]?[jt]sx?:\d|_(?:spec|test)\.rb:\d+:in |^\w+_test\.go:\d+: |^at [\w.$]+Tests?\.\w+\(\w+Tests?\.\w+:\d/,
    /^at org\.(?:junit|testng)\.|^File ".*[/\\](?:_pytest|unittest)[/\\]|^at .*node_modules[/\\]@?(?:jest|mocha|vitest)\b/,
];
const COMPILERS_AND_LINTERS = [
    /\berror (?:TS|CS|C|LNK)\d+|^error\[E\d+\]|:\d+:\d+: (?:fatal )?error\b(?!: error writing)|^\d+:\d+ +error\b|COMPILATION ERROR/,
    /\.(?:java|py|pyi|kt|swift):\d+: error\b|^e: file:|\bundefined reference to\b|\.go:\d+:\d+: undefined: |^Failed to compile\b/,
    /^(?:Syntax|Reference|Name|Attribute)Error\b|^TypeError\b(?!: (?:fetch failed|terminated))/,
    /\bCode style issues\b|\bwould be reformatted\b|^Found [1-9]\d* errors?\b|\b[1-9]\d* offenses? detected|\bcoverage\b.*\b(?:not met|does not meet|not reached)/i,
];
const CODE_FAILURES = [...FAILED_TESTS, ...COMPILERS_AND_LINTERS];
/** A summary can count passes and failures on one line, so only a line that opens as a pass is one. */
const PASSED_TEST = /^(?:[✓✔√]|ok) /;
/** A step that runs tests, whose way of reporting a failure may be none of the above. */
const TEST_COMMAND = /(?<![\w./-])(?:tests?|e2e|pytest|unittest|jest|vitest|mocha|rspec|phpunit|ctest)(?![\w./-])/;
/** A test tool, a WebDriver session, or a Node socket without TLS, which no public host would be reached by. */
const TEST_TRACES = /\b(?:_?pytest|unittest|nose|junit|testng|jest|vitest|mocha|supertest|rspec|minitest|testcontainers|selenium)\b|\/session\/[\da-f]|\bat TCP\.on/i;

;// CONCATENATED MODULE: ./build/verdict/logs/hosts.js
const HOST = String.raw `['"[]?([a-z\d][\w.-]*)`;
/** The places in which tools name the host that they tried to reach. */
const MENTIONS = [
    String.raw `\b(?:https?|ftp|wss?|git|ssh|tcp)://(?:[^\s/@]*@)?${HOST}`,
    String.raw `\b(?:getaddrinfo E[A-Z_]+|UnknownHostException:|resolve host(?:name| address)?:?|failure resolving|Failed to resolve(?= ')|tcp:? lookup|translate host name) ${HOST}`,
    String.raw `\b(?:host(?:name)?|address)(?:=|: )(?=['"])${HOST}`,
    String.raw `(?:\bconnect E[A-Z]+ |\bdial tcp |->|\bconnect(?:ed|ing|ion)? to (?:host )?)${HOST}(?=:\d|:http| port \d| \(|/[\d.]+:\d)`,
    String.raw `(?<![\w.-])(localhost|127\.0\.0\.1|0\.0\.0\.0|(?<![\w:])::1)(?![\w-]|\.\w|:53\b|:\d+->)`,
].map((source) => new RegExp(source, "gi"));
const LOCAL_NAME = /^[^.]+\.?$|\.(?:local|localhost|localdomain|internal|svc|test)\.?$/i;
const LOCAL_ADDRESS = /^(?:0|10|127|192\.168|172\.(?:1[6-9]|2\d|3[01]))(?:\.\d+)+$/;
function hostsIn(line) {
    return MENTIONS.flatMap((mention) => [...line.matchAll(mention)].flatMap(([, host]) => host ?? []));
}
/** A service or a server that the job itself runs is part of what is tested. */
function isOwn(host) {
    return LOCAL_NAME.test(host) || LOCAL_ADDRESS.test(host);
}
function namesOwnHost(line) {
    return hostsIn(line).some(isOwn);
}
function namesOtherHost(line) {
    return hostsIn(line).some((host) => !isOwn(host));
}

// EXTERNAL MODULE: ./build/verdict/logs/log-lines.js
var log_lines = __webpack_require__(85436);
// EXTERNAL MODULE: ./build/verdict/logs/signatures.js
var signatures = __webpack_require__(59589);
;// CONCATENATED MODULE: ./build/verdict/logs/diagnose.js







/** A step that printed more unfamiliar lines than this after a fault had got over it. Downloaders give long advice. */
const MAX_LINES_AFTER = { fault: 5, transfer: 12 };
/** The details of an error, such as the source lines in a stack, can run longer. */
const MAX_INDENTED_AFTER = 40;
/** How far from a fault a tool says what it was transferring, and which host it tried. */
const NEAR = { transfer: 3, host: 8 };
const UNKNOWN = { cause: "unknown", line: null };
function isInfrastructure({ cause }) {
    return cause !== "code" && cause !== "unknown";
}
/** Why a job failed. It is infrastructure only if each of its `failedSteps` ended in a fault, or shows one of `patterns`. */
function diagnose(lines, failedSteps, patterns = []) {
    const failed = (0,log_lines/* failedStepsIn */.kt)(lines);
    const steps = failed
        .map((step) => diagnoseStep(step, patterns))
        .filter(({ cause, line }, index) => index === 0 || cause !== "unknown" || !NOTHING_TO_PUBLISH.test(line ?? ""));
    const other = steps.find(({ cause }) => cause === "code") ?? steps.find((step) => !isInfrastructure(step));
    // A step that failed before the part of the log that was read could have failed for any reason.
    return other ?? (failed.length < failedSteps ? UNKNOWN : (steps[0] ?? UNKNOWN));
}
function diagnoseStep(step, patterns) {
    const lines = step.output.map(log_lines/* textOf */.b6);
    const finding = firstCodeFailure(lines);
    if (finding)
        return { cause: "code", line: finding };
    // A step goes on printing while its runner shuts down.
    const lost = step.output.find((line) => (0,log_lines/* isError */.bJ)(line) && (0,log_lines/* matchesOne */.Sr)((0,log_lines/* textOf */.b6)(line), signatures/* FAULTS */.y2.runner));
    if (lost)
        return { cause: "runner", line: (0,log_lines/* textOf */.b6)(lost) };
    const anywhere = patterns.map((pattern) => `*${pattern}*`);
    const matched = lines.findLast((line) => (0,checks_patterns/* matchesAny */._)(line, anywhere));
    if (matched)
        return { cause: "pattern", line: matched };
    const lastWords = lines.findLast((line, at) => !(0,log_lines/* matchesOne */.Sr)(line, AFTERMATH) || (0,log_lines/* matchesOne */.Sr)(line, LASTING_CAUSES) || faultAt(lines, at));
    return lastFault(step, lines) ?? { cause: "unknown", line: lastWords ?? lines.at(-1) ?? null };
}
function firstCodeFailure(lines) {
    // Go closes with a bare FAIL even if it could not fetch what the tests need, and so ran none.
    const couldNotStart = lines.some((line) => line.endsWith("[setup failed]"));
    return lines.find((line) => (0,log_lines/* matchesOne */.Sr)(line, CODE_FAILURES) && !(0,log_lines/* matchesOne */.Sr)(line, [PASSED_TEST]) && !(couldNotStart && line === "FAIL"));
}
/** The fault must be the last thing that went wrong, so the output is read backwards. */
function lastFault({ script, output }, lines) {
    let linesAfter = 0;
    let indentedAfter = 0;
    for (const [at, line] of [...lines.entries()].reverse()) {
        if ((0,log_lines/* matchesOne */.Sr)(line, RECOVERY))
            return undefined;
        if ((0,log_lines/* matchesOne */.Sr)(line, [WARNING]))
            continue;
        if ((0,log_lines/* matchesOne */.Sr)(line, LASTING_CAUSES))
            return undefined;
        const cause = faultAt(lines, at);
        if (cause) {
            const isTransfer = cause === "network" && isAboutTransfer(lines, at);
            if (linesAfter > MAX_LINES_AFTER[isTransfer ? "transfer" : "fault"])
                return undefined;
            // Tests open connections and files of their own.
            const mayBeTests = cause === "lock" || (cause === "network" && !isTransfer);
            if (mayBeTests && isAmongTests(lines, at, script))
                return undefined;
            return cause === "network" && isOwnDoing(lines, at, script) ? undefined : { cause, line };
        }
        if ((0,log_lines/* matchesOne */.Sr)(line, AFTERMATH))
            continue;
        const printed = output[at] ?? "";
        if ((0,log_lines/* isError */.bJ)(printed) || (0,log_lines/* matchesOne */.Sr)(line, [COMPLAINT]))
            return undefined;
        if ((0,log_lines/* isIndented */.w0)(printed))
            indentedAfter++;
        else
            linesAfter++;
        if (linesAfter > MAX_LINES_AFTER.transfer || indentedAfter > MAX_INDENTED_AFTER)
            return undefined;
    }
    return undefined;
}
function faultAt(lines, at) {
    const line = lines[at] ?? "";
    const certain = diagnosis/* Fault */.v.options.find((fault) => (0,log_lines/* matchesOne */.Sr)(line, signatures/* FAULTS */.y2[fault]));
    return certain ?? ((0,log_lines/* matchesOne */.Sr)(line, signatures/* TRANSFER_FAULTS */.Ui) && isAboutTransfer(lines, at) ? "network" : undefined);
}
function isAboutTransfer(lines, at) {
    return around(lines, at, NEAR.transfer, 1).some((line) => (signatures/* TRANSFER */.oo.test(line) && !line.startsWith("at ")) || namesOtherHost(line));
}
function isAmongTests(lines, at, script) {
    return (script.some((line) => TEST_COMMAND.test(line)) ||
        around(lines, at, NEAR.host, NEAR.host).some((line) => TEST_TRACES.test(line)));
}
/** The host is the project's own, or it had just refused the request and so hung up. */
function isOwnDoing(lines, at, script) {
    const line = lines[at] ?? "";
    if (namesOwnHost(line))
        return true;
    if (namesOtherHost(line))
        return false;
    const near = around(lines, at, NEAR.host, NEAR.host);
    // curl names no host when it fails, so then only the command does.
    const telling = near.some(namesOtherHost) ? near : [...near, ...script];
    return telling.some(namesOwnHost) || around(lines, at, NEAR.transfer, 0).some((it) => (0,log_lines/* matchesOne */.Sr)(it, LASTING_CAUSES));
}
function around(lines, at, before, after) {
    return lines.slice(Math.max(0, at - before), at + after + 1);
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


/***/ }),

/***/ 59589:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ui: () => (/* binding */ TRANSFER_FAULTS),
/* harmony export */   oo: () => (/* binding */ TRANSFER),
/* harmony export */   y2: () => (/* binding */ FAULTS)
/* harmony export */ });
// What tools print about a fault. Each pattern is tried on one trimmed line, less the runner's `##[error]`.
/** A bare word such as "timeout" or "ECONNRESET" is no fault: these are the forms in which tools report one. */
const FAULTS = {
    runner: [
        /runner has received a shutdown signal|lost communication with the server|not acquired by Runner/i,
        /hosted runner encountered an error|internal error when running your job|while awaiting a runner/i,
        /job was not started because it repeatedly failed to be acquired|request was rejected by the remote provider/i,
        /^Failed to (?:download action|resolve action download info).*(?:\b5\d\d\b|unavailable|timeout|Internal Server)/i,
    ],
    disk: [
        /^(?!.*(?:watch|inotify)).*(?:No space (?:left )?on device|\bENOSPC\b)|not enough space on the disk|Disk quota exceeded/i,
        /You don't have enough free space/,
    ],
    memory: [
        /heap out of memory|\bOutOfMemoryError\b|Cannot allocate memory|\bENOMEM\b|\bOOMKilled\b|^MemoryError\b/i,
        /(?:^|error: |runtime: )out of memory|^Killed$|: +\d+ Killed\b|\bexit code:? 137\b|signal: (?:killed|9\b)/i,
        /Killed signal terminated program|daemon disappeared unexpectedly/,
    ],
    lock: [
        /Could not get lock|Unable to acquire the dpkg|Timeout waiting to lock|Error acquiring the state lock/i,
        /Unable to create '.*\.lock': File exists|\bEBUSY: resource busy or locked/i,
    ],
    network: [
        // Names and connections.
        /(?:\b(?:read|write|connect|getaddrinfo|code:?|errno|error:?|request:)|\bERR!) '?E(?:CONNRESET|TIMEDOUT|AI_AGAIN|NOTFOUND|NETUNREACH|HOSTUNREACH)\b/i,
        /(?::|code) ESOCKETTIMEDOUT|: (?:socket hang up|Socket timeout)|^(?:socket hang up|Request timeout: \/)|\bnpm (?:error|ERR!) (?:network\b|code E5\d\d)/,
        /Could(?: not|n't) resolve host|Temporary failure (?:in name resolution|resolving)|Network is unreachable|name or address could not be resolved/i,
        /Connection reset by peer|[:>▶] (?:Connection reset|(?:Connection|Connect|Read|operation) timed out)\b|forcibly closed by the remote host/i,
        /TLS handshake timeout|\b(?:dial|read) tcp .*i\/o timeout|\b(?:Read|Connect)TimeoutError\b|\bNet::(?:Open|Read)Timeout\b/i,
        /Client\.Timeout (?:exceeded|of \d)|stream error: .*INTERNAL_ERROR|\bhttp2: (?:server sent GOAWAY|client connection lost)/i,
        /(?:Failed to|Could not) connect to .*(?:timed out|port 443\b)|\bconnect to host .*timed out|ECONNREFUSED \S+:443\b/i,
        // libcurl's errors of transport, as curl, Cargo, Composer and mamba number them.
        /(?:\bcurl: \(|\bcurl error \(?|\bDownload error \(|(?:^|: )\[(?=\d+\] [A-Z]))(?:6|16|18|28|35|52|55|56|92)\b/,
        // An answer that was cut short.
        /\bRPC failed[;,] (?:curl|HTTP 5)|remote end hung up unexpectedly|^fatal: early EOF|\bIncompleteRead\(|\bChunkedEncodingError\b/i,
        /Premature end of Content-Length|response ended prematurely|Remote end closed connection|Mirror sync in progress|Hash Sum mismatch|attempts to download the nupkg/i,
        /^gzip: stdin: unexpected end of file|tar: Unexpected EOF in archive|^error: Fail extracting tarball/,
        // A server that is down or busy. A 500 is as often the tested code's own, so it counts here only in a downloader's words.
        /\b(?:502\W+Bad Gateway|503\W+Service (?:Temporarily )?Unavailable|504\W+Gateway Time-?out|429\W+Too Many Requests)|\btoomanyrequests:/i,
        /(?:URL returned error:|unexpected HTTP (?:response|status):|not indicate success:|Received status code|response from .*, got) (?:429|5\d\d)\b/i,
        /remote server returned an error: \(5\d\d\)|\bERR_PNPM_FETCH_5\d\d|\berror code: 52\d\b|^remote: Internal Server Error|\bCondaHTTPError: HTTP (?:000|5\d\d)/,
        /\bservice responded with (?:429|5\d\d)|Our services aren't available right now|No server is currently available to service your request/i,
        /\bkeyserver receive failed: (?:Server indicated|End of file|Cannot assign)|_exchange_identification: .*(?:closed|reset)/,
        /^Failed to \w+Artifacts?: .*(?:Failed|Unable) to make request(?!.*\(40\d\))/,
    ],
};
/** These are a fault of the network only where they are about a transfer from another host. */
const TRANSFER_FAULTS = [
    /\b(?:status(?:[ _]?code)?|HTTP(?:\/[\d.]+)?|error|returned|respon[sd]\w*(?: with| code)?|code|got)\W{1,4}(?:429|5[0-3]\d)\b(?![.:]\d)/i,
    /\bInternal Server Error\b|\bBad Gateway\b|\bService (?:Temporarily )?Unavailable\b|\bGateway Time-?out\b|\bToo Many Requests\b/i,
    /\bunexpected[ _](?:EOF|end of file)\b|: EOF\b|\bcontext deadline exceeded|\bbroken pipe\b|\bpremature(?:ly)? (?:EOF|close|end)|\bBytes read \d+ but wanted/i,
    /\btimed out\b(?! waiting)|\b(?:request|connect(?:ion)?|read|socket|i\/o|network|idle) time-?out\b|\bTimeout (?:was reached|awaiting)|TimeoutException\b/i,
    /\bconnection (?:was )?(?:reset|closed|aborted|broken|failed|refused|lost|terminated|error)\b|\b(?:unable|failed|could not|couldn't|cannot) (?:to )?(?:connect|establish)\b/i,
    /\bE(?:CONN(?:RESET|REFUSED|ABORTED)|TIMEDOUT|PIPE)\b|\bUND_ERR_(?:SOCKET|\w+_TIMEOUT)|\bother side closed\b|Error: aborted$|\bfailed to respond\b/,
    /\bno such host\b|\bserver misbehaving\b|\bdns error\b|\bUnknownHostException\b|\bName or service not known|\bNo route to host|\bnetwork error\b/i,
    /\b(?:SSL|TLS)[ _](?:connect |read |recv )?error|\bSSL_ERROR_SYSCALL\b|\bterminated the handshake|\bgnutls_handshake\b|\bbad record mac\b|\bnon-properly terminated/i,
    /\berror (?:sending request|decoding response body|reading a body)\b|\bTried to reconnect at offset|\bWinHttp\w+\(\) failed|\bFile has unexpected size/i,
    /\bfail\w*\W{1,4}timeout\b|\bdue to (?:a )?timeout|\bexecution expired|\bfetch failed$|\bnxdomain\b|\bMax retries exceeded|\bwhen performing the request/i,
    // The forms that Go, libgit2, Java and Python keep for an error of transport, whatever it was.
    /\b(?:Get|Head|Post|Put|Patch) "https?:\S+": (?!unauthorized|denied|unknown|unsupported|no basic auth|.*\b40\d\b)|\b(?:dial|read|write) tcp\b|\bclass=(?:Net|Ssl)\b/,
    /\bjava\.net\.(?:Socket|Connect|NoRoute)\w*Exception|\b(?:NewConnection|Protocol|ConnectionReset)Error\b|\bRemoteDisconnected\b|\burlopen error\b/,
    // libcurl's words, in tools that leave out its number.
    /\bFailure when receiving data|\bEmpty reply from server|\bRecv failure|\bHTTP2 framing layer|\bnot closed cleanly|\btransfer closed with|\bpartial file\b/i,
    /\btoo many 5\d\d\b|: 50[0234](?: |$)|\bServer Error\b|\btemporar(?:y error|ily unavailable)|\bfailed after \d+ (?:retries|attempts)|\b(?:progress|download) stalled/i,
];
/** The words of a transfer, for a tool that names no host. Node's `fetch` fails alike for any host. */
const TRANSFER = /(?<![a-z])(?:download|upload|(?<!TypeError: )fetch|pull(?!.request)|push(?:ing| to)|clon(?:e|ing)|transfer|retriev|registry|mirror|npm (?:error|ERR!) (?:network|code))/i;


/***/ })

};
;