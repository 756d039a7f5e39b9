"use strict";
exports.id = 2;
exports.ids = [2];
exports.modules = {

/***/ 8345:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CW: () => (/* binding */ afterWait),
/* harmony export */   Zj: () => (/* binding */ JITTER),
/* harmony export */   kk: () => (/* binding */ startTimeout),
/* harmony export */   wt: () => (/* binding */ poll)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2011);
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
    const startedAt = github.clock.now();
    return { startedAt, bounded: timeout > 0 ? github.within({ deadline: startedAt + timeout }) : github };
}
/** The client for the few calls that follow a wait, which must end too. */
function afterWait(github, timeout, ending) {
    if (github.limits.signal?.aborted)
        return github.overtime();
    if (timeout === 0)
        return github;
    const grace = ending === "done" ? Math.max(5 * _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2, timeout) : Math.max(3 * _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2, timeout / 10);
    return github.overtime(Math.min(30 * _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2, grace));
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

/***/ 2489:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ failedEvaluation),
/* harmony export */   m: () => (/* binding */ publish)
/* harmony export */ });
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3938);
/* harmony import */ var _model_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(543);
/* harmony import */ var _render_status_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2919);



const MAX_CORRECTIONS = 3;
function failedEvaluation(error, about) {
    return { report: { ...(0,_model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .blankReport */ .VD)((0,_model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .errorHeader */ .GI)(error)), ...about }, snapshot: undefined };
}
/**
 * Posts each head's status. A run can post `success` after another has seen something newer and posted `failure`, so
 * every success is followed by a read, and corrected. Returns the evaluations as they finally stand.
 */
async function publish(github, evaluations, options) {
    const final = new Map(evaluations.map((evaluation) => [evaluation.report.pullRequest, evaluation]));
    let due = byHead(evaluations);
    for (let corrections = 0; due.length > 0; corrections++) {
        const passed = [];
        for (const group of due) {
            const status = statusFor(group, options);
            const isPosted = await post(github, group, status, options);
            if (isPosted && status.state === "success" && group.every((evaluation) => evaluation.snapshot))
                passed.push(...group);
        }
        if (passed.length === 0 || corrections === MAX_CORRECTIONS)
            break;
        const isNew = ({ report }) => report.head !== final.get(report.pullRequest)?.report.head;
        due = byHead(await options.reread(passed)).filter((group) => group.some(isNew) || statusFor(group, options).state !== "success");
        for (const evaluation of due.flat())
            final.set(evaluation.report.pullRequest, evaluation);
    }
    return [...final.values()];
}
/** A status belongs to a commit, so open pull requests with one head have one status. A closed one gets none. */
function byHead(evaluations) {
    const groups = new Map();
    for (const evaluation of evaluations) {
        const { head, verdict } = evaluation.report;
        if (head && verdict !== "closed")
            groups.set(head, [evaluation, ...(groups.get(head) ?? [])]);
    }
    return [...groups.values()];
}
function statusFor(group, { failOn, groupCommit }) {
    // Sorted, so that runs for each of the pull requests agree on the description.
    const reports = group.map(({ report }) => report).sort((a, b) => (a.pullRequest ?? 0) - (b.pullRequest ?? 0));
    const blocking = reports.filter((report) => failOn.includes(report.verdict));
    const [first = group[0].report, ...others] = blocking.length > 0 ? blocking : reports;
    const status = (0,_render_status_text_js__WEBPACK_IMPORTED_MODULE_2__/* .statusOf */ .c2)((0,_model_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .worst */ .QZ)(first, ...others), failOn);
    // Nothing refreshes a merge group, so a pending status would hold the queue until it times out.
    return groupCommit && status.state === "pending" ? { ...status, state: "failure" } : status;
}
function post(github, [{ report, snapshot }], status, options) {
    const { poster, groupCommit } = options;
    const commit = { repository: report.repository ?? "", sha: groupCommit ?? report.head ?? "" };
    return poster.post(github, commit, status, groupCommit ? undefined : snapshot?.status);
}


/***/ }),

/***/ 6792:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ ONE_READ),
  R: () => (/* binding */ runGate)
});

// EXTERNAL MODULE: ./build/github/statuses.js
var statuses = __webpack_require__(1446);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(2011);
// EXTERNAL MODULE: ./build/render/status-text.js
var status_text = __webpack_require__(2919);
// EXTERNAL MODULE: ./build/verdict/waiting.js
var waiting = __webpack_require__(249);
// EXTERNAL MODULE: ./build/gate/poll.js
var poll = __webpack_require__(8345);
// EXTERNAL MODULE: ./build/gate/publish.js
var publish = __webpack_require__(2489);
// EXTERNAL MODULE: ./build/gate/status-poster.js
var status_poster = __webpack_require__(3418);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(271);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/render/report-view.js
var report_view = __webpack_require__(8313);
;// CONCATENATED MODULE: ./build/gate/wait.js





/** Reads until the verdict is decided, or once when there is no timeout. */
async function awaitVerdict(github, subject, options) {
    const { host, evaluator, requester, timeout, interval } = options;
    const reader = evaluator.reader(subject);
    let waitState;
    async function look(github, quick) {
        const { snapshot, isFresh } = await reader(github, quick);
        const judgement = await evaluator.judge(github, requester?.withRefusals(snapshot) ?? snapshot);
        waitState = (0,waiting/* nextWaitState */.Ob)(waitState, judgement);
        const unsettled = timeout > 0 ? (0,waiting/* unsettledReport */.RY)(judgement, waitState, options.settle) : undefined;
        const isDone = timeout === 0 || (!unsettled && (0,waiting/* isDecided */.d$)(judgement, waitState) && !requester?.isHoping(judgement));
        if (!isFresh && (isDone || requester?.due(judgement).length))
            return look(github, false);
        return { judgement: { ...judgement, report: unsettled ?? judgement.report }, isDone };
    }
    async function read(github, isLast) {
        let seen = await look(github, !isLast);
        if (await requester?.ask(seen.judgement, github.limits.deadline)) {
            seen = await look(github, false);
            requester?.confirm(seen.judgement);
        }
        if (seen.isDone)
            return seen;
        host.progress((0,report_view/* progressOf */.jA)(seen.judgement.report));
        await options.onUndecided(github, seen.judgement);
        return seen;
    }
    const { value, ending } = await (0,poll/* poll */.wt)(github, {
        timeout,
        startedAt: options.startedAt,
        interval,
        read,
        isDone: (seen) => seen.isDone,
        onFailure: (error) => host.log(`A poll failed. ${error.message}`),
    });
    const { judgement } = value;
    const notices = [
        ...judgement.report.notices,
        ...(requester?.notices ?? []),
        ...endingNotices(judgement, ending, timeout),
    ];
    const report = { ...judgement.report, timedOut: ending === "timeout", notices };
    return { value: { ...judgement, report }, ending };
}
function endingNotices({ standings, checks }, ending, timeout) {
    if (ending === "done")
        return [];
    const reviewers = standings
        .filter(({ decision }) => decision.verdict === "pending")
        .map(({ reviewer }) => reviewer.label);
    const unfinished = checks.decision
        ? checks.deciding.filter(({ state }) => state === "pending" || state === "missing")
        : [];
    const awaited = (0,model_text/* listed */.KE)([...reviewers, ...unfinished.map(({ name }) => `"${name}"`)]);
    const how = ending === "timeout" ? `The wait timed out after ${(0,time/* formatDuration */.a3)(timeout)}` : "The wait was cancelled";
    const deadlock = "A check that waits for this gate never finishes first: list it in ignore-checks.";
    return [awaited ? `${how}, still waiting for ${awaited}.` : `${how}.`, ...(unfinished.length > 0 ? [deadlock] : [])];
}

;// CONCATENATED MODULE: ./build/gate/run-gate.js








const ONE_READ = { timeout: 0, interval: 0, settle: 0 };
/** Reaches the verdict on one pull request or commit, and posts it if the policy names a status. It does not throw. */
async function runGate(github, subject, gate) {
    const { host, evaluator, failOn, groupCommit } = gate;
    const { statusContext } = evaluator.layers.run;
    const poster = statusContext ? new status_poster/* StatusPoster */.m(statusContext, host.runUrl) : undefined;
    let head = "sha" in subject ? subject.sha : gate.eventHead;
    let shownOn;
    async function onUndecided(github, { snapshot, report }) {
        head = snapshot.head;
        // A commit takes 1,000 statuses of one name, so a wait does not post each change of wording.
        if (shownOn === head && snapshot.status?.state === "pending")
            return;
        shownOn = head;
        const status = (0,status_text/* waitingStatus */.Ey)(report);
        const isPosted = await poster?.post(github, { repository: snapshot.repository, sha: head }, status, snapshot.status);
        // If this read turns out to be the last, the final status is compared with what is there now.
        if (isPosted)
            snapshot.status = status;
    }
    const waited = await (0,errors/* orError */.M)(awaitVerdict(github, subject, { ...gate, onUndecided }));
    const late = (0,poll/* afterWait */.CW)(github, gate.timeout, waited instanceof errors/* GateError */.ue ? "error" : waited.ending);
    const about = { repository: subject.repository, pullRequest: subject.number ?? null, head: head ?? null };
    let own = waited instanceof errors/* GateError */.ue ? (0,publish/* failedEvaluation */.M)(waited, about) : waited.value;
    // A run that was cancelled before it read anything knows less than the status that is there.
    if (!poster || (!own.snapshot && own.report.reason === "cancelled"))
        return { ...own, statusFailure: poster?.failure };
    if (waited instanceof errors/* GateError */.ue && !head)
        own = (0,publish/* failedEvaluation */.M)(waited, { ...about, head: await findHead(late, subject, gate) });
    const evaluate = (target, known) => evaluationOf(late, evaluator, target, known, gate);
    const withTwins = async (evaluation) => {
        const { snapshot, report } = evaluation;
        const twins = snapshot?.subject === "pull-request" && report.verdict !== "closed" && !groupCommit
            ? snapshot.sharesHeadWith
            : [];
        const evaluations = [evaluation];
        for (const number of twins)
            evaluations.push(await evaluate({ repository: subject.repository, number }, report.head));
        return evaluations;
    };
    const reread = async () => withTwins(await evaluate(subject, own.report.head));
    const [final = own, ...twins] = await (0,publish/* publish */.m)(late, await withTwins(own), { poster, failOn, groupCommit, reread });
    const shared = twins.map(({ report }) => `Pull request ${report.pullRequest} has the same head and is ${report.verdict}. The status shows the worse verdict.`);
    const notices = [...final.report.notices, ...shared];
    return { snapshot: final.snapshot, report: { ...final.report, notices }, statusFailure: poster.failure };
}
/** One more read, of a subject whose head was `head`. A wait does not pass a newer head that has not settled. */
async function evaluationOf(github, evaluator, subject, head, { timeout, settle, requester }) {
    const judgement = await (0,errors/* orError */.M)(evaluator.evaluate(github, subject, (read) => requester?.withRefusals(read) ?? read));
    if (judgement instanceof errors/* GateError */.ue) {
        return (0,publish/* failedEvaluation */.M)(judgement, { repository: subject.repository, pullRequest: subject.number ?? null, head });
    }
    const { snapshot, report } = judgement;
    const mustSettle = timeout > 0 && snapshot.head !== head;
    const unsettled = mustSettle ? (0,waiting/* unsettledReport */.RY)(judgement, (0,waiting/* nextWaitState */.Ob)(undefined, judgement), settle) : undefined;
    return { snapshot, report: unsettled ?? report };
}
/** The commit for an `error` status, when the read that would have named it failed. */
async function findHead(github, subject, { groupCommit }) {
    if (groupCommit || "sha" in subject)
        return groupCommit ?? null;
    const head = await (0,errors/* orError */.M)((0,statuses/* readOpenHead */.vW)(github.within({ retries: 0 }), subject));
    return head instanceof errors/* GateError */.ue ? null : head;
}


/***/ }),

/***/ 3418:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ StatusPoster)
/* harmony export */ });
/* harmony import */ var _github_statuses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1446);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2011);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6506);



/** Posts one commit status, only on change. A failure is kept and not thrown, so that the verdict is still reported. */
class StatusPoster {
    /** Why the last status for some commit is not there. */
    #failures = new Map();
    #context;
    #link;
    constructor(context, link) {
        this.#context = context;
        this.#link = link;
    }
    get failure() {
        return [...this.#failures.values()][0];
    }
    /** Returns whether it posted. `current` is the status that a read just showed; without it, one is made. */
    async post(github, commit, status, current) {
        if (this.failure?.reason === "forbidden")
            return false;
        const place = { ...commit, context: this.#context };
        const shown = current === undefined ? await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .orError */ .M)((0,_github_statuses_js__WEBPACK_IMPORTED_MODULE_0__/* .readStatus */ .rk)(github.within({ retries: 0 }), place)) : current;
        this.#failures.delete(commit.sha);
        if (!(shown instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue) && (0,_model_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isSameStatus */ .F)(shown, status))
            return false;
        const failure = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .orError */ .M)((0,_github_statuses_js__WEBPACK_IMPORTED_MODULE_0__/* .postStatus */ .jV)(github, place, status, this.#link));
        if (failure instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue)
            this.#failures.set(commit.sha, failure);
        return !(failure instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue);
    }
}


/***/ }),

/***/ 6379:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ readHead)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2716);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1612);
/* harmony import */ var _model_target_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(677);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2541);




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

/***/ 1446:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jV: () => (/* binding */ postStatus),
/* harmony export */   rk: () => (/* binding */ readStatus),
/* harmony export */   vW: () => (/* binding */ readOpenHead)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2716);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6506);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2541);
/* harmony import */ var _read_head_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6379);
/* harmony import */ var _write_once_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2907);





const CombinedStatus = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    statuses: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ context: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), state: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), description: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable() })),
})
    .transform((combined) => combined.statuses);
async function readStatus(github, place) {
    const statuses = await github.list({
        purpose: { to: "read the commit status", needs: "statuses: write" },
        route: "GET /repos/{owner}/{repo}/commits/{sha}/status",
        parameters: { ...(0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .ownerAndRepo */ .H5)(place.repository), sha: place.sha },
        schema: CombinedStatus,
    });
    const own = statuses.find((status) => status.context.toLowerCase() === place.context.toLowerCase());
    return own ? { state: own.state, description: own.description ?? "" } : null;
}
function postStatus(github, place, status, link) {
    const { repository, sha, context } = place;
    return (0,_write_once_js__WEBPACK_IMPORTED_MODULE_2__/* .writeOnce */ .F)(() => github.send({
        purpose: { to: "post the commit status", needs: "statuses: write" },
        route: "POST /repos/{owner}/{repo}/statuses/{sha}",
        parameters: { ...(0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .ownerAndRepo */ .H5)(repository), sha, context, ...status, target_url: link },
        schema: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ state: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }),
    }), async () => (0,_model_status_js__WEBPACK_IMPORTED_MODULE_4__/* .isSameStatus */ .F)(await readStatus(github, place), status));
}
/** The head of a pull request, unless it is closed. */
async function readOpenHead(github, pullRequest) {
    const { open, commit } = await (0,_read_head_js__WEBPACK_IMPORTED_MODULE_1__/* .readHead */ .z)(github, pullRequest, "find the commit for the status");
    return open ? commit : null;
}


/***/ }),

/***/ 7195:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DR: () => (/* binding */ checkInput),
/* harmony export */   Vm: () => (/* binding */ word),
/* harmony export */   aY: () => (/* binding */ invalidInput),
/* harmony export */   ou: () => (/* binding */ parseJsonInput)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2716);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2011);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(271);



/** Parses JSON that someone wrote. It is refused whole, in a sentence that names the entry and the field. */
function parseJsonInput(name, text, schema) {
    return checkInput(name, parseJson(name, text), schema);
}
/** The same, for a value that is parsed already. */
function checkInput(name, value, schema) {
    const result = schema.safeParse(value, { error: explain });
    if (result.success)
        return result.data;
    const [issue] = result.error.issues;
    throw invalidInput(name, issue?.path ?? [], issue?.message ?? "is invalid");
}
/** Words ignore case and outer spaces. */
function word(schema) {
    return zod__WEBPACK_IMPORTED_MODULE_2__/* .preprocess */ .vkY((typed) => (typeof typed === "string" ? typed.trim().toLowerCase() : typed), schema);
}
/** `problem` completes a sentence about the place, such as "is missing". */
function invalidInput(name, path, problem) {
    const place = path.map((step) => (typeof step === "number" ? `entry ${step + 1}` : `field ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)(String(step))}`));
    return new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`The input ${name} is invalid: ${place.join(", ") || "it"} ${problem}.`);
}
function parseJson(name, text) {
    if (text.trim() === "")
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`The input ${name} names an empty file, so write the JSON into it.`);
    if (text.trim().startsWith("```")) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`The input ${name} is not valid JSON, so remove the Markdown code fence around it.`);
    }
    try {
        return JSON.parse(text.trim());
    }
    catch (error) {
        const position = /at position (\d+)/.exec(String(error))?.[1];
        const where = position ? ` near line ${text.trim().slice(0, Number(position)).split("\n").length}` : "";
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`The input ${name} is not valid JSON${where}, so check its quotes, commas and brackets.`);
    }
}
/** A schema's own messages outrank these, and are worded to follow a field's name as these are. */
function explain(issue) {
    if (issue.input === undefined)
        return "is missing";
    switch (issue.code) {
        case "invalid_type":
            return `must be of type ${issue.expected}`;
        case "invalid_value":
            return `must be ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(issue.values.map(String), "or")}`;
        case "unrecognized_keys":
            return `has the unknown field ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(issue.keys.map(_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj))}`;
        case "too_small":
            return issue.origin === "number" ? `must be at least ${issue.minimum}` : "is empty or too short";
        case "too_big":
            return `is over the limit of ${issue.maximum}`;
        default:
            return "is malformed";
    }
}


/***/ }),

/***/ 6506:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ isSameStatus)
/* harmony export */ });
function isSameStatus(posted, status) {
    return posted?.state === status.state && posted.description === status.description;
}


/***/ }),

/***/ 2919:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $U: () => (/* binding */ statusDescription),
/* harmony export */   Ey: () => (/* binding */ waitingStatus),
/* harmony export */   _6: () => (/* binding */ statusState),
/* harmony export */   c2: () => (/* binding */ statusOf)
/* harmony export */ });
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(271);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4709);
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9221);



const MAX_DESCRIPTION = 140;
/** GitHub refuses a longer description, and one with a character outside the Basic Multilingual Plane. */
function statusDescription(text) {
    return (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)((0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .inertLine */ .Fq)(text.replace(/[\ud800-\udfff]/g, "")), MAX_DESCRIPTION);
}
function statusState(verdict, failOn) {
    if (!failOn.includes(verdict))
        return "success";
    return verdict === "pending" || verdict === "error" ? verdict : "failure";
}
function statusOf(report, failOn) {
    const state = statusState(report.verdict, failOn);
    const gist = (0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .briefOf */ .Gb)(report);
    if (state !== "success")
        return { state, description: withWayOut((0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .capitalised */ .Iu)(gist), report) };
    const leniency = report.verdict === "clean" || report.verdict === "exempt" ? "" : ", and fail-on lets that pass";
    const text = lacksReview(report) ? `NOT REVIEWED: ${gist}` : (0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .capitalised */ .Iu)(gist);
    return { state, description: statusDescription(`${text}${leniency}.`) };
}
/** The status during a wait. It is pending even if findings are open, since the awaited review may add to them. */
function waitingStatus(report) {
    const text = report.verdict === "pending" ? (0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .briefOf */ .Gb)(report) : `waiting, with ${(0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .briefOf */ .Gb)(report)} so far`;
    return { state: "pending", description: withWayOut((0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .capitalised */ .Iu)(text), report) };
}
function withWayOut(text, { verdict, wayOut }) {
    const isWorthALook = verdict !== "pending" || wayOut.some((line) => line.endsWith("<reason>"));
    return statusDescription(`${text}.${isWorthALook ? " The details say what to do." : ""}`);
}
function lacksReview({ verdict, reason, reviewers }) {
    if (verdict === "clean")
        return reason === "no-findings";
    return verdict === "error" || reviewers.some((reviewer) => reviewer.state !== "reviewed");
}


/***/ }),

/***/ 249:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ob: () => (/* binding */ nextWaitState),
/* harmony export */   RY: () => (/* binding */ unsettledReport),
/* harmony export */   Vk: () => (/* binding */ NOT_REQUESTED_FOR),
/* harmony export */   d$: () => (/* binding */ isDecided)
/* harmony export */ });
/* harmony import */ var _model_slash_command_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2587);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);


/** An automatic review is requested within moments of a push. After this long, none is coming. */
const NOT_REQUESTED_FOR = 3 * _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE */ .pY;
function nextWaitState(previous, { snapshot, review }) {
    const now = Date.parse(snapshot.readAt);
    const same = previous?.head === snapshot.head ? previous : undefined;
    const isIdle = review?.decision.reason === "not-requested" || review?.decision.reason === "round-limit";
    return {
        head: snapshot.head,
        headSeenAt: same?.headSeenAt ?? now,
        idleSince: isIdle ? (same?.idleSince ?? now) : undefined,
    };
}
/** Whether waiting longer could only repeat this verdict. Open findings do not end a wait. */
function isDecided({ snapshot, report, review, checks }, { idleSince }) {
    if (report.verdict === "closed" || review?.decision.verdict === "unavailable")
        return true;
    if (review?.decision.verdict !== "pending")
        return checks.decision?.verdict !== "pending";
    if (review.decision.reason === "draft")
        return true;
    return idleSince !== undefined && Date.parse(snapshot.readAt) - idleSince >= NOT_REQUESTED_FOR;
}
/**
 * A review's threads, or another workflow, can come moments after what seemed to be the last word. So a passing
 * verdict on evidence younger than `settle` is replaced by this pending one.
 */
function unsettledReport({ snapshot, report, standings, checks }, { headSeenAt }, settle) {
    if (settle === 0 || (report.verdict !== "clean" && report.verdict !== "exempt"))
        return undefined;
    const reviewed = standings.filter(({ decision }) => decision.verdict === "clean");
    const reviewedAt = (0,_model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .latest */ .IW)(reviewed.flatMap(({ evidence }) => evidence?.at ?? []));
    const hasNoChecks = checks.deciding.length === 0;
    const checkedAt = (0,_model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .latest */ .IW)(checks.decision ? [hasNoChecks ? headSeenAt : checks.finishedAt] : []);
    if (Date.parse(snapshot.readAt) - Math.max(reviewedAt, checkedAt) >= settle)
        return undefined;
    const ofChecks = hasNoChecks ? "no-checks" : "checks-pending";
    return {
        ...report,
        verdict: "pending",
        reason: reviewedAt >= checkedAt ? "in-progress" : ofChecks,
        next: `Nothing blocks so far, so wait ${(0,_model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDuration */ .a3)(settle)} for late arrivals, then run the gate again.`,
        wayOut: snapshot.subject === "commit" ? [] : [_model_slash_command_js__WEBPACK_IMPORTED_MODULE_0__/* .REFRESH_COMMAND */ .UQ],
    };
}


/***/ })

};
;