"use strict";
exports.id = 265;
exports.ids = [265];
exports.modules = {

/***/ 2763:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ jsonOrFile),
/* harmony export */   n: () => (/* binding */ readJsonInput)
/* harmony export */ });
/* harmony import */ var _model_json_input_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7195);
/* harmony import */ var _declaration_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5039);


/** JSON, or the path of a file with it. `readJsonInput` tells which. */
function jsonOrFile(allowed) {
    return {
        placeholder: "json|file",
        allowed: `${allowed}, or the path of a file with one`,
        schema: (0,_declaration_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .parsedBy */ .f3)((it) => it),
    };
}
async function readJsonInput(host, name, value, schema) {
    return (0,_model_json_input_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJsonInput */ .ou)(name, /^[[{]/.test(value) ? value : await host.readFile(value, name), schema);
}


/***/ }),

/***/ 4265:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ post_review_command)
});

// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(2011);
// EXTERNAL MODULE: ./build/model/json-input.js
var json_input = __webpack_require__(7195);
// EXTERNAL MODULE: ./build/model/marker.js
var marker = __webpack_require__(6974);
// EXTERNAL MODULE: ./build/model/queue/records.js
var records = __webpack_require__(952);
// EXTERNAL MODULE: ./build/model/queue/reports.js
var reports = __webpack_require__(2093);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(271);
// EXTERNAL MODULE: ./build/render/queue/comments.js
var comments = __webpack_require__(3883);
// EXTERNAL MODULE: ./build/reviewers/queue/ledger.js
var ledger = __webpack_require__(2638);
// EXTERNAL MODULE: ./build/reviewers/queue/log.js
var log = __webpack_require__(4601);
// EXTERNAL MODULE: ./build/rules/queue/claims.js
var claims = __webpack_require__(4283);
// EXTERNAL MODULE: ./build/rules/queue/evidence.js
var queue_evidence = __webpack_require__(4251);
// EXTERNAL MODULE: ./build/rules/queue/fingerprint.js
var fingerprint = __webpack_require__(6392);
// EXTERNAL MODULE: ./build/model/queue/review.js
var queue_review = __webpack_require__(16);
;// CONCATENATED MODULE: ./build/rules/queue/follow-up.js




/** The review as a verdict stores it, with the blockers that stay open. Throws if it disagrees with the earlier ones. */
function findingsAfter(review, earlier, trigger) {
    const { status, prior } = review;
    const known = new Map(earlier.map((entry) => [entry.item.id, entry]));
    const dispositions = new Map(prior.map(({ id, disposition }) => [id, disposition]));
    const staysOpen = (entry) => {
        const disposition = dispositions.get(entry.item.id);
        return disposition ? entry.blocking && !(0,queue_review/* closes */.UR)(disposition) : (0,ledger/* isOpenBlocker */.By)(entry);
    };
    const carried = new Map(earlier.filter(staysOpen).map(({ item }) => [item.id, item]));
    const stranger = prior.findIndex(({ id }) => !known.has(id));
    if (stranger >= 0)
        throw refusal(["prior", stranger, "id"], "names no earlier finding, so remove or correct it");
    const undisposed = earlier.filter((entry) => (0,ledger/* isOpenBlocker */.By)(entry) && !dispositions.has(entry.item.id));
    // A worker that could not review has nothing to say about them, and they stay open.
    if (undisposed.length > 0 && status !== "blocked") {
        throw refusal(["prior"], `needs a disposition for ${idsOf(undisposed.map(({ item }) => item))}`);
    }
    for (const [index, { id, category }] of review.blocking.entries()) {
        if ((0,queue_review/* closes */.UR)(dispositions.get(id))) {
            throw refusal(["blocking", index], `is called ${dispositions.get(id)} in prior, so keep one of the two`);
        }
        if (trigger !== "first" && !carried.has(id) && !queue_review/* LATE_CATEGORIES */.cU.includes(category ?? "")) {
            const remedy = `so give it the category ${(0,model_text/* listed */.KE)(queue_review/* LATE_CATEGORIES */.cU, "or")}, or move it to nonBlocking`;
            throw refusal(["blocking", index], `is new after the first review, ${remedy}`);
        }
    }
    const demoted = review.nonBlocking.findIndex(({ id }) => carried.has(id));
    if (demoted >= 0)
        throw refusal(["nonBlocking", demoted], "is an open blocker, so call it superseded in prior first");
    const blocking = [...new Map([...carried, ...review.blocking.map((it) => [it.id, itemOf(it)])]).values()];
    if (status === "merge-ready" && blocking.length > 0) {
        throw refusal(["status"], `cannot be merge-ready while prior leaves ${idsOf(blocking)} open`);
    }
    if (status === "needs-work" && blocking.length === 0) {
        throw refusal(["blocking"], "needs at least one blocker when status is needs-work");
    }
    return { status, blocking, nonBlocking: review.nonBlocking.map(itemOf), prior };
}
function refusal(path, problem) {
    return (0,json_input/* invalidInput */.aY)("review", path, problem);
}
function idsOf(items) {
    return (0,model_text/* listed */.KE)(items.map(({ id }) => (0,model_text/* plain */.pj)(id)));
}
function itemOf({ id, path, line, text, category }) {
    return { id, path: path ?? null, line: line ?? null, text, category: category ?? null };
}

// EXTERNAL MODULE: ./build/gate/queue/election.js + 2 modules
var election = __webpack_require__(2397);
;// CONCATENATED MODULE: ./build/gate/queue/post.js














/** Ends a claim with its verdict, unless the verdict is there already or the claim no longer stands. */
async function postVerdict(github, worker, posting) {
    const { claimId, review } = posting;
    let look = await worker.look(github, posting.number);
    const posted = () => look.log.cycles.find((it) => it.counts && it.claimId === claimId && (0,log/* isBy */._m)(it, worker.name, worker.account));
    const obstacle = () => {
        const { state, head } = look.snapshot;
        const claimed = look.log.claims.find((claim) => claim.claimId === claimId);
        if (state !== "open")
            return "closed";
        if (claimed && !(0,claims/* isCurrent */.Oz)(claimed, look.candidate))
            return "head-moved";
        return [posted()?.head, review?.head].every((it) => head.startsWith(it ?? "")) ? undefined : "head-moved";
    };
    const standing = () => (posted() || obstacle() ? undefined : worker.held(look, claimId));
    const wasThere = posted() !== undefined;
    let claim = standing();
    if (claim && (0,claims/* isAgeing */.U5)(claim, look.snapshot.readAt)) {
        // An invalid review is refused before any write.
        await compose(github, worker, look, claim, review);
        // The renewal and any takeover race in the log, where one of them loses. Two verdicts would both be seen.
        look = await worker.record(github, look, (0,election/* renewal */.Bf)(claim));
        claim = standing();
    }
    if (claim)
        look = await worker.append(github, look, await compose(github, worker, look, claim, review));
    await worker.tidy(github, look);
    const [cycle, ending] = [posted(), obstacle()];
    if (ending)
        return stoppedReport(look, ending, cycle);
    if (!cycle)
        throw worker.lost(look, claimId);
    if (review && cycle.trigger === "gate")
        worker.notices.add("The claim is gate-only, so the review was not posted.");
    return postedReport(look, cycle, await worker.evidence(github, look), wasThere);
}
async function compose(github, worker, look, claim, review) {
    const { snapshot, candidate } = look;
    const { claimId, head, cycle, trigger } = claim;
    const findings = findingsFor(look, claim, review);
    const evidence = await worker.evidence(github, look);
    const record = {
        claimId,
        worker: worker.name,
        head,
        cycle,
        trigger,
        key: (0,model_text/* digest */.br)([snapshot.repository.toLowerCase(), snapshot.number, head, cycle, trigger]).slice(0, 32),
        ...findings,
        gate: (0,fingerprint/* fingerprintOf */.ax)(candidate, (0,fingerprint/* exclusionsOf */.Tf)(candidate, worker.policy)),
    };
    const gate = { ...evidence, mergeable: (0,queue_evidence/* isMergeable */.Hu)(record.status, evidence) };
    const body = (0,comments/* verdictComment */.BX)(snapshot, worker.account, record, gate, trigger === "gate" ? undefined : review);
    assertFits([...body].length);
    return body;
}
function findingsFor({ log, candidate }, { trigger }, review) {
    if (trigger === "gate") {
        // If the review was edited after the claim, nothing stands.
        const status = (0,claims/* reviewOfHead */.mj)(log, candidate)?.status ?? "blocked";
        return { status, blocking: [], nonBlocking: [], prior: [] };
    }
    if (!review)
        throw new errors/* UsageError */.eb("The input review is missing: only a gate-only claim is posted without one.");
    return findingsAfter(review, (0,ledger/* ledgerOf */.Xr)(log.cycles), trigger);
}
/** `length` is that of the comment, or the least that it can be. */
function assertFits(length) {
    if (length <= marker/* MAX_BODY_LENGTH */.tr)
        return;
    const excess = `is at least ${length - marker/* MAX_BODY_LENGTH */.tr} characters too long for a comment of ${marker/* MAX_BODY_LENGTH */.tr}`;
    throw (0,json_input/* invalidInput */.aY)("review", [], `${excess}, in which each finding counts twice, so shorten it`);
}
function about({ snapshot }, cycle) {
    const { repository, number: pullRequest, url, head } = snapshot;
    if (!cycle)
        return { repository, pullRequest, url, head };
    const { status, trigger, key: cycleKey, comment } = cycle;
    const verdict = { head: cycle.head, cycle: cycle.cycle, trigger, status, cycleKey, commentUrl: comment.url };
    return { repository, pullRequest, url, ...verdict };
}
function stoppedReport(look, outcome, cycle) {
    const cause = outcome === "closed" ? "The pull request is closed" : "The head or the base is not what was reviewed";
    const result = cycle ? "the verdict that was posted makes nothing mergeable" : "nothing was posted";
    const next = `${cause} and ${result}, so run claim-review again.`;
    return { ...(0,reports/* blankVerdictReport */.aW)({ next }), ...about(look, cycle), outcome };
}
function postedReport(look, cycle, evidence, wasThere) {
    const review = (0,claims/* reviewOfHead */.mj)(look.log, look.candidate);
    const status = review?.status;
    return {
        ...(0,reports/* blankVerdictReport */.aW)({ next: (0,queue_evidence/* nextAfter */.On)(status, evidence) }),
        ...about(look, cycle),
        ...evidence,
        outcome: wasThere ? "already-posted" : "posted",
        mergeable: (0,queue_evidence/* isMergeable */.Hu)(status, evidence),
        findings: (0,ledger/* ledgerAt */.V6)(look.log.cycles, cycle.head).map(ledger/* findingOf */.hD),
        acknowledgeWith: review && review.status !== "merge-ready" ? (0,records/* tokenOf */.B9)(review) : null,
    };
}

// EXTERNAL MODULE: ./build/gate/queue/worker.js
var queue_worker = __webpack_require__(2106);
// EXTERNAL MODULE: ./build/gate/target.js
var target = __webpack_require__(213);
// EXTERNAL MODULE: ./build/gate/verdict.js + 1 modules
var verdict = __webpack_require__(2693);
// EXTERNAL MODULE: ./build/model/verdict.js
var model_verdict = __webpack_require__(543);
// EXTERNAL MODULE: ./build/render/queue/views.js
var views = __webpack_require__(3703);
// EXTERNAL MODULE: ./build/commands/declaration/command.js
var command = __webpack_require__(3613);
// EXTERNAL MODULE: ./build/commands/declaration/input.js
var input = __webpack_require__(7752);
// EXTERNAL MODULE: ./build/commands/declaration/kinds.js
var kinds = __webpack_require__(5039);
// EXTERNAL MODULE: ./build/commands/inputs/common.js
var common = __webpack_require__(224);
// EXTERNAL MODULE: ./build/commands/inputs/json.js
var json = __webpack_require__(2763);
// EXTERNAL MODULE: ./build/commands/inputs/rules.js
var rules = __webpack_require__(8398);
// EXTERNAL MODULE: ./build/commands/queue/inputs.js
var queue_inputs = __webpack_require__(2522);
;// CONCATENATED MODULE: ./build/commands/post-review.js















const EXITS = {
    posted: 0,
    "already-posted": 0,
    "head-moved": model_verdict/* EXIT_CODES */.ai.pending,
    closed: model_verdict/* EXIT_CODES */.ai.closed,
    error: model_verdict/* EXIT_CODES */.ai.error,
};
const post_review_command = (0,command/* defineCommand */.N)({
    name: "post-review",
    summary: "Publish the verdict on a claimed pull request",
    examples: [
        ["post-review --worker a --claim-id pr7-3fa2c9d1e0b4 --review review.json", "a full review or a follow-up"],
        ["post-review --worker a --claim-id pr7-3fa2c9d1e0b4", "a gate-only pass"],
    ],
    exitCodes: "0 posted or already there, 20 the head has moved, 40 closed, 1 error or lost claim, 64 invalid review or usage",
    permissions: [...queue_inputs/* QUEUE_PERMISSIONS */.x7, ["statuses: write", "`status-context`"]],
    inputs: {
        review: (0,input/* optional */.lq)((0,json/* jsonOrFile */.m)("a JSON object"), "The review: a JSON object, or the path of a file with one. A gate-only pass needs none."),
        claimId: (0,input/* required */.mw)(queue_inputs/* claimId */.o8, "The id that `claim-review` gave."),
        worker: queue_inputs/* worker */.Dm,
        pullRequest: (0,input/* optional */.lq)(kinds/* target */.aC, "`7`, `#7`, `owner/repo#7` or a URL. By default the claim's."),
        ...common/* access */.T_,
        statusContext: { ...common/* statusContext */.s, description: "Also post the result as a commit status of this name." },
        threads: queue_inputs/* threads */.eD,
        ...rules/* checkFilters */.Ae,
        allowNoChecks: { ...rules/* checkFilters */.Ae.allowNoChecks, description: "Let a commit with no checks be mergeable." },
        trustedAuthors: rules/* trustedAuthors */.QF,
        expectLogin: common/* expectLogin */.vp,
    },
    outputs: {
        outcome: "`posted`, `already-posted`, `head-moved` or `closed`. The step fails for none of them.",
        status: "`merge-ready`, `needs-work` or `blocked`.",
        mergeable: "`true` if the review is `merge-ready`, the checks passed and no thread blocks.",
        "pull-request": "Its number.",
        head: "The commit that the verdict is about.",
        next: "Who does what next, in one sentence. It holds no text from the pull request.",
    },
    schemas: { review: queue_review/* Review */.p_, verdict: reports/* VerdictReport */.ig },
    errorReport: reports/* blankVerdictReport */.aW,
    async run(inputs, host) {
        const { claimId } = inputs;
        const review = inputs.review ? await (0,json/* readJsonInput */.n)(host, "review", inputs.review, queue_review/* Review */.p_) : undefined;
        if (review)
            assertFits(leastLength(review));
        const number = queue_inputs/* pullRequestFor */.uT(claimId, review?.pullRequest, inputs.pullRequest?.number);
        const repository = await (0,target/* findRepository */.W1)(inputs, host);
        const github = await host.connect(inputs.token);
        const worker = await queue_worker/* Worker */.T.start(github, repository, inputs, (0,rules/* policyOf */.US)({ ...inputs, checks: "all" }, host));
        const report = await postVerdict(github, worker, { number, claimId, review: review && host.redact(review) });
        const failure = EXITS[report.outcome] === 0 ? await postStatus(github, worker, number, host) : undefined;
        const notices = [...report.notices, ...worker.notices, ...(failure ? [failure] : [])];
        return outcomeOf({ ...report, notices, cost: github.meter.cost }, failure);
    },
});
function leastLength({ summary, blockedReason, blocking, nonBlocking }) {
    const findings = [...blocking, ...nonBlocking].flatMap(({ id, text }) => [id, id, text, text]);
    return [...[summary, blockedReason, ...findings].join("")].length;
}
/** What the gate says with this queue as its one reviewer. Returns why the status could not be posted. */
async function postStatus(github, worker, number, host) {
    if (!worker.policy.statusContext)
        return undefined;
    // With no checks at all, no gate-only pass would ever come to end a pending status.
    const policy = { ...worker.policy, allowNoChecks: true };
    const failOn = ["findings", "pending", "unavailable", "error"];
    const subject = { repository: worker.repository, number };
    const { report, statusFailure } = await (0,verdict/* runGate */.R)(github, subject, { ...verdict/* ONE_READ */.s, host, policy, failOn });
    return statusFailure?.message ?? (report.verdict === "error" ? report.next : undefined);
}
function outcomeOf(report, failure) {
    const { outcome, status, mergeable, pullRequest, head, next } = report;
    return {
        report,
        view: (0,views/* verdictView */.n)(report),
        outputs: { outcome, status, mergeable, "pull-request": pullRequest, head, next },
        exitCode: failure ? model_verdict/* EXIT_CODES */.ai.error : EXITS[outcome],
        failure,
    };
}


/***/ })

};
;