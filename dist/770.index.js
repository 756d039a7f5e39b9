"use strict";
exports.id = 770;
exports.ids = [770];
exports.modules = {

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

/***/ 3418:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ UNCONFIRMED),
/* harmony export */   m: () => (/* binding */ StatusPoster)
/* harmony export */ });
/* harmony import */ var _github_failures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17651);
/* harmony import */ var _github_statuses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51446);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12011);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16506);




/** When the statuses of this many commits in a row cannot be posted, the next would fare no better. */
const OUTAGE = 3;
/** Takes the place of a `success` that no read has followed. */
const UNCONFIRMED = {
    state: "pending",
    description: "It passed, but a second read could not confirm that. Run the gate again.",
};
/**
 * Posts the statuses of one name for one run, only on change. It remembers what it wrote, since a read may not show that
 * yet. A failure is kept and not thrown, so that the verdict is still reported.
 */
class StatusPoster {
    #context;
    /** Where a status leads unless its posting says otherwise. */
    link;
    /** By commit, the last status of this run that may have landed. */
    #written = new Map();
    /** By commit, why the status that it should have is not there. */
    #failures = new Map();
    /** The commits whose status failed since the last that did not. */
    #failedInARow = new Set();
    #refusal;
    constructor(context, link) {
        this.#context = context;
        this.link = link;
    }
    get failure() {
        return [...this.#failures.values()][0];
    }
    /** Whether GitHub takes no statuses for now, though the token may post them. */
    get isHeldUp() {
        return this.#refusal?.error instanceof _github_failures_js__WEBPACK_IMPORTED_MODULE_0__/* .RateLimitError */ .OE || this.#failedInARow.size >= OUTAGE;
    }
    /** Returns whether a write may have landed. `isCorrection`: the read was made to check this run's last write. */
    async post(github, posting, isCorrection = false) {
        const { sha, status } = posting;
        const own = this.#written.get(sha);
        const obstacle = this.#obstacle(github, sha);
        if (own && !(0,_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isSameStatus */ .F)(own, status))
            return this.#write(github, posting, obstacle);
        const isChecking = isCorrection && own !== undefined;
        const shown = posting.shown !== undefined || obstacle ? posting.shown : await this.#look(github, posting);
        if (shown && (0,_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isSameStatus */ .F)(shown, status)) {
            this.#failures.delete(sha);
            return false;
        }
        // Either the read lags, or another run wrote later and checks its own write. Only a pass is not left to that.
        const passesWrongly = shown?.state === "success" && status.state !== "success" && !this.#failures.has(sha);
        return isChecking && !passesWrongly ? false : this.#write(github, posting, obstacle);
    }
    /** Puts `posting` in the place of this run's `success`, which no read has confirmed. Returns whether there was one. */
    async withdraw(github, posting) {
        if (this.#written.get(posting.sha)?.state !== "success")
            return false;
        await this.post(github, posting);
        return true;
    }
    async #look(github, posting) {
        const shown = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .orError */ .M)((0,_github_statuses_js__WEBPACK_IMPORTED_MODULE_1__/* .readStatus */ .rk)(github.within({ retries: 0 }), this.#placeOf(posting)));
        return shown instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .GateError */ .ue ? null : shown;
    }
    /** Why a write is not worth trying. In an outage, what this run has written is still corrected. */
    #obstacle(github, sha) {
        if (this.#refusal && github.clock.now() < this.#refusal.until)
            return this.#refusal.error;
        return this.#failedInARow.size >= OUTAGE && !this.#written.has(sha) ? this.failure : undefined;
    }
    async #write(github, posting, obstacle) {
        const { sha, status, link = this.link } = posting;
        if (obstacle) {
            this.#failures.set(sha, obstacle);
            return false;
        }
        const options = { link, followsOwn: this.#written.has(sha) };
        const failure = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .orError */ .M)((0,_github_statuses_js__WEBPACK_IMPORTED_MODULE_1__/* .postStatus */ .jV)(github, this.#placeOf(posting), status, options));
        if (failure instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .GateError */ .ue)
            this.#noteFailure(github, sha, failure);
        else {
            this.#failures.delete(sha);
            this.#failedInARow.clear();
        }
        const mayHaveLanded = !(failure instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .GateError */ .ue) || failure.isTransient || failure.reason === "cancelled";
        if (mayHaveLanded)
            this.#written.set(sha, status);
        return mayHaveLanded;
    }
    #noteFailure({ clock }, sha, error) {
        this.#failures.set(sha, error);
        if (error.isTransient)
            this.#failedInARow.add(sha);
        if (error instanceof _github_failures_js__WEBPACK_IMPORTED_MODULE_0__/* .RateLimitError */ .OE)
            this.#refusal = { error, until: clock.now() + error.wait };
        if (error.reason === "forbidden")
            this.#refusal = { error, until: Number.POSITIVE_INFINITY };
    }
    #placeOf({ repository, sha }) {
        return { repository, sha, context: this.#context };
    }
}


/***/ }),

/***/ 28698:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FH: () => (/* binding */ writeThenRead),
/* harmony export */   _3: () => (/* binding */ keptChanging),
/* harmony export */   c$: () => (/* binding */ publishingClients)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);


const MAX_CORRECTIONS = 5;
/** Of the few seconds that a cancelled run has, reads get this many. The rest is for the write that they call for. */
const READ_AFTER_CANCELLATION = 3 * _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2;
/**
 * The one publishing rule: whoever writes last has read after writing. GitHub has no conditional write, so a slow run
 * can overwrite a newer result. Its next read then shows that, and it corrects itself.
 *
 * Returns what was written last with no read after it, which is nothing unless it kept changing.
 */
async function writeThenRead(reads, steps) {
    let due = reads;
    for (let corrections = 0;; corrections++) {
        const written = [];
        for (const read of due)
            if (await steps.write(read, corrections > 0))
                written.push(read);
        if (written.length === 0 || corrections === MAX_CORRECTIONS)
            return written;
        due = await steps.reread(written);
    }
}
function keptChanging() {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue("changed-while-reading", "The verdict kept changing while it was posted, so run this again.");
}
function publishingClients(github, deadline) {
    const { signal, cutoff } = github.limits;
    const reads = new AbortController();
    const countDown = () => github.clock.alarm(READ_AFTER_CANCELLATION, () => reads.abort());
    if (signal?.aborted)
        countDown();
    else
        signal?.addEventListener("abort", countDown);
    return {
        reading: github.within({ deadline, signal: reads.signal }),
        writing: github.within({ deadline, signal: cutoff }),
    };
}


/***/ }),

/***/ 51446:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jV: () => (/* binding */ postStatus),
/* harmony export */   rk: () => (/* binding */ readStatus),
/* harmony export */   vW: () => (/* binding */ readOpenHead)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88343);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16506);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44463);
/* harmony import */ var _read_head_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6379);
/* harmony import */ var _write_once_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82907);





const CombinedStatus = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    statuses: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        context: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        state: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        description: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
        target_url: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish(),
    })),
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
    return own ? { state: own.state, description: own.description ?? "", anchor: (0,_model_status_js__WEBPACK_IMPORTED_MODULE_4__/* .anchorOf */ .d)(own.target_url) } : null;
}
/** `followsOwn`: this run has posted here before, so a read that shows `status` may be from before that. */
function postStatus(github, place, status, { link, followsOwn }) {
    const { repository, sha, context } = place;
    const { state, description } = status;
    return (0,_write_once_js__WEBPACK_IMPORTED_MODULE_2__/* .writeOnce */ .F)(() => github.send({
        purpose: { to: "post the commit status", needs: "statuses: write" },
        route: "POST /repos/{owner}/{repo}/statuses/{sha}",
        parameters: { ...(0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .ownerAndRepo */ .H5)(repository), sha, context, state, description, target_url: link },
        schema: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ state: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }),
    }), async () => !followsOwn && (0,_model_status_js__WEBPACK_IMPORTED_MODULE_4__/* .isSameStatus */ .F)(await readStatus(github, place), status));
}
/** The head of a pull request, unless it is closed. */
async function readOpenHead(github, pullRequest) {
    const { open, commit } = await (0,_read_head_js__WEBPACK_IMPORTED_MODULE_1__/* .readHead */ .z)(github, pullRequest, "find the commit for the status");
    return open ? commit : null;
}


/***/ }),

/***/ 4094:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ readViewer),
/* harmony export */   qm: () => (/* binding */ assertLogin),
/* harmony export */   wD: () => (/* binding */ checkLogin)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _model_account_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60741);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12011);



/** The token's account. REST refuses this question to an app's token, and GraphQL does not. */
async function readViewer(github) {
    const { viewer } = await github.query({
        purpose: { to: "find out whose token this is", needs: "metadata: read" },
        document: "query Viewer { viewer { login } }",
        variables: {},
        schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ viewer: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }) }),
    });
    return (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .accountNamed */ .xM)(viewer.login);
}
function assertLogin(viewer, expected) {
    if (expected === undefined || (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .isNamed */ .ev)(viewer, expected))
        return;
    const message = `The token belongs to ${(0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .fullLogin */ .vL)(viewer)}, not ${expected}, so supply that account's token or change expect-login.`;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue("wrong-login", message);
}
/** Costs a request only when a login is expected. */
async function checkLogin(github, expected) {
    if (expected !== undefined)
        assertLogin(await readViewer(github), expected);
}


/***/ }),

/***/ 82907:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ writeOnce),
/* harmony export */   L: () => (/* binding */ readUntil)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);


const MAX_ATTEMPTS = 3;
const LAG_PAUSES = [_model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2, 2 * _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2];
/** A write whose answer was lost may have landed, so it is repeated only after a read shows that it did not. */
async function writeOnce(write, hasLanded) {
    for (let attempt = 1;; attempt++) {
        const result = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .orError */ .M)(write());
        if (!(result instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue))
            return;
        const landed = result.isTransient ? await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .orError */ .M)(hasLanded()) : undefined;
        if (landed === true)
            return;
        if (landed !== false || attempt === MAX_ATTEMPTS)
            throw result;
    }
}
/** GitHub can take a moment to show a write or a push. Returns the first read that shows it, or else the last. */
async function readUntil(github, read, shows) {
    let value = await read();
    for (const pause of LAG_PAUSES) {
        if (shows(value))
            break;
        await github.clock.sleep(pause, github.limits.signal);
        value = await read();
    }
    return value;
}


/***/ }),

/***/ 17195:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DR: () => (/* binding */ checkInput),
/* harmony export */   Vm: () => (/* binding */ word),
/* harmony export */   aY: () => (/* binding */ invalidInput),
/* harmony export */   o9: () => (/* binding */ InvalidInput),
/* harmony export */   ou: () => (/* binding */ parseJsonInput)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70271);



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
/** A fault at one place in a JSON input. */
class InvalidInput extends _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb {
    path;
    problem;
    constructor(message, path, problem) {
        super(message);
        this.path = path;
        this.problem = problem;
    }
}
/** `problem` completes a sentence about the place, such as "is missing". */
function invalidInput(name, path, problem) {
    const place = path.map((step) => (typeof step === "number" ? `entry ${step + 1}` : `field ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)(String(step))}`));
    return new InvalidInput(`The input ${name} is invalid: ${place.join(", ") || "it"} ${problem}.`, path, problem);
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

/***/ 2919:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $U: () => (/* binding */ statusDescription),
/* harmony export */   Ey: () => (/* binding */ waitingStatus),
/* harmony export */   _6: () => (/* binding */ statusState),
/* harmony export */   c2: () => (/* binding */ statusOf)
/* harmony export */ });
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70271);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24709);
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59221);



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
    if (report.reason === "overridden")
        return { state, description: statusDescription(aboutOverride(report)) };
    const leniency = report.verdict === "clean" || report.verdict === "exempt" ? "" : ", and fail-on lets that pass";
    const text = lacksReview(report) ? `NOT REVIEWED: ${gist}` : (0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .capitalised */ .Iu)(gist);
    return { state, description: statusDescription(`${text}${leniency}.${aboutDismissals(report)}`) };
}
/** The status during a wait. It is pending even if findings are open, since the awaited review may add to them. */
function waitingStatus(report) {
    const text = report.verdict === "pending" ? (0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .briefOf */ .Gb)(report) : `waiting, with ${(0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .briefOf */ .Gb)(report)} so far`;
    return { state: "pending", description: withWayOut((0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .capitalised */ .Iu)(text), report) };
}
/** A fix, and a change that the reviewer has seen, dismiss nothing. */
function aboutDismissals({ findings }) {
    const dismissing = ["resolved", "rebutted", "deferred"];
    const people = findings.flatMap(({ answer, repeatOf }) => answer && !repeatOf && dismissing.includes(answer.outcome) ? [answer.by] : []);
    return people.length > 0
        ? ` ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(people.length, "finding")} dismissed by ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)([...new Set(people)], "and", 2)}.`
        : "";
}
function aboutOverride(report) {
    const open = report.findings.filter((finding) => finding.open && !finding.repeatOf).length;
    const despite = [...(open > 0 ? [(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(open, "open finding")] : []), ...(lacksReview(report) ? ["no review"] : [])];
    return `OVERRIDDEN by ${report.override?.by}, with ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(despite) || "changes requested"}.`;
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


/***/ })

};
;