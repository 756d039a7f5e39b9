"use strict";
exports.id = 874;
exports.ids = [874];
exports.modules = {

/***/ 68874:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ Evaluator)
});

// EXTERNAL MODULE: ./build/github/read-commit.js
var read_commit = __webpack_require__(93108);
// EXTERNAL MODULE: ./build/github/read-pull-request.js
var read_pull_request = __webpack_require__(56958);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/snapshot.js
var snapshot = __webpack_require__(61612);
// EXTERNAL MODULE: ./build/policy/find-policy.js
var find_policy = __webpack_require__(58211);
// EXTERNAL MODULE: ./build/policy/policy.js
var policy_policy = __webpack_require__(48301);
// EXTERNAL MODULE: ./build/policy/resolve.js
var resolve = __webpack_require__(65523);
// EXTERNAL MODULE: ./build/reviewers/named.js
var named = __webpack_require__(88698);
// EXTERNAL MODULE: ./build/reviewers/reading-cache.js
var reading_cache = __webpack_require__(2704);
// EXTERNAL MODULE: ./build/reviewers/reviewer.js
var reviewer = __webpack_require__(56588);
// EXTERNAL MODULE: ./build/verdict/judge.js + 8 modules
var judge = __webpack_require__(25764);
// EXTERNAL MODULE: ./build/gate/fact-finder.js + 3 modules
var fact_finder = __webpack_require__(13729);
// EXTERNAL MODULE: ./build/github/failures.js
var failures = __webpack_require__(17651);
;// CONCATENATED MODULE: ./build/gate/in-slices.js


/** How long work may keep the process from its timers and signals, in milliseconds. */
const SLICE = 100;
/** Runs the steps of parsing a pull request, which can take many seconds, within the client's deadline and signal. */
async function parseInSlices({ clock, limits }, steps) {
    let pausedAt = clock.now();
    for (const _ of steps) {
        if (clock.now() - pausedAt < SLICE)
            continue;
        await clock.sleep(0, limits.signal);
        pausedAt = clock.now();
        if (limits.signal?.aborted)
            throw (0,failures/* cancellation */.WN)({ to: "parse the reviews", needs: "" });
        if (pausedAt >= limits.deadline) {
            throw new errors/* GateError */.ue("timeout", "Cannot parse the reviews: they are too long for the timeout, so raise it.");
        }
    }
}

;// CONCATENATED MODULE: ./build/gate/evaluator.js













/** Reads snapshots of one repository, resolves the policy of each, and applies rules to it. */
class Evaluator {
    layers;
    #scope;
    #readings = new reading_cache/* ReadingCache */.F();
    #facts = new fact_finder/* FactFinder */.V();
    constructor(layers) {
        this.layers = layers;
        this.#scope = { ...scopeOf((0,resolve/* policyWithoutFile */.LK)(layers)), policyFile: layers.source.kind === "repository" };
    }
    /** What a read must take in, as far as is known. The policy file can turn out to need more. */
    get scope() {
        return this.#scope;
    }
    /** Kept from poll to poll, so that no body is parsed twice. */
    get readings() {
        return this.#readings;
    }
    /** Set if a verdict may be stricter than it should be, because a fact could not be fetched. */
    get failedLookup() {
        return this.#facts.passedOver;
    }
    reader(subject) {
        let commit;
        let pullRequest;
        return async (github, quick) => {
            if ("sha" in subject) {
                commit = await (0,read_commit/* readCommit */.kN)(github, subject, this.scope, quick ? commit : undefined);
                return commit;
            }
            pullRequest = await (0,read_pull_request/* pollPullRequest */.O)(github, subject, this.scope, quick ? pullRequest : undefined);
            return pullRequest;
        };
    }
    /** Applies a pure rule under the snapshot's policy, with whatever facts the two turn out to need. */
    async apply(github, read, rule) {
        if (read.subject === "pull-request")
            await parseInSlices(github, this.readings.fill(read));
        const result = await this.#facts.apply(github, read, (snapshot, lookups) => {
            const policy = (0,resolve/* resolvePolicy */.nZ)(this.layers, (0,find_policy/* policySubjectOf */.mU)(snapshot, lookups));
            return policy instanceof errors/* GateError */.ue
                ? policy
                : { value: rule({ snapshot, policy, lookups, readings: this.readings }) };
        });
        if (result instanceof errors/* GateError */.ue)
            throw result;
        return result.value;
    }
    /** The policy apart from any pull request, and so from the file's rules. */
    repositoryPolicy(github, repository) {
        return this.apply(github, blankSnapshot(repository), ({ policy }) => policy);
    }
    /** The policy file as it is written, rules included, and joined with the one that it extends. */
    policyFile(github, repository) {
        return this.apply(github, blankSnapshot(repository), ({ snapshot, lookups }) => (0,find_policy/* findPolicy */.i6)(this.layers.source, (0,find_policy/* policySubjectOf */.mU)(snapshot, lookups)));
    }
    async judge(github, read) {
        const judgement = await this.apply(github, read, ({ snapshot, policy, lookups }) => (0,judge/* judge */.S)(snapshot, policy, lookups, this.readings));
        if (scopeOf(judgement.policy).checks !== "needed")
            return judgement;
        this.#scope = { ...this.#scope, checks: "needed" };
        // Under this scope a read has the checks, or fails and says why.
        return read.checks ? judgement : this.judge(github, await readAgain(github, read, this.#scope));
    }
    /** For a caller that goes through many pull requests, and does not come back to any. */
    forgetPullRequests() {
        this.#readings = new reading_cache/* ReadingCache */.F();
        this.#facts.forgetPullRequests();
    }
    /** `amend` adds what this run knows and GitHub does not show. */
    async evaluate(github, subject, amend) {
        return this.judge(github, amend((await this.reader(subject)(github, false)).snapshot));
    }
}
function scopeOf(policy) {
    const provesByCheck = (0,named/* reviewersNamed */.M)(policy.reviewers).some(reviewer/* needsChecks */.LY);
    const shown = policy.checks === "off" ? "none" : "optional";
    return {
        checks: (0,policy_policy/* checksDecide */.S)(policy) || provesByCheck ? "needed" : shown,
        statusContext: policy.statusContext,
        // They show what an agent has marked as seen, and make every comment's answer longer.
        reactions: policy.verifyAuthors || policy.reacts,
    };
}
async function readAgain(github, snapshot, scope) {
    const { repository, head: sha, awaitsMerge, rulesBranch } = snapshot;
    if (snapshot.subject === "pull-request")
        return (0,read_pull_request/* readPullRequest */.D)(github, snapshot, scope);
    return (await (0,read_commit/* readCommit */.kN)(github, { repository, sha, branch: awaitsMerge ? rulesBranch : undefined }, scope)).snapshot;
}
/** Of no commit: it gives `Lookups` a repository to ask about. */
function blankSnapshot(repository) {
    const nothing = { readAt: "", head: "", rulesBranch: "", checks: null, checksProblem: null, status: null };
    return { subject: "commit", repository, ...nothing, awaitsMerge: false, facts: (0,snapshot/* noFacts */.f5)() };
}


/***/ }),

/***/ 56958:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ readPullRequest),
/* harmony export */   O: () => (/* binding */ pollPullRequest)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(88343);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61612);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70271);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(865);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44463);
/* harmony import */ var _complete_snapshot_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7216);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(17651);
/* harmony import */ var _paging_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(63404);
/* harmony import */ var _quiet_poll_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3670);
/* harmony import */ var _read_commit_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(93108);
/* harmony import */ var _read_files_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72462);
/* harmony import */ var _twins_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(19277);













const MAX_RESTARTS = 3;
const COPIES = `copies: commits(last: 1) { nodes { commit { oid ${_read_files_js__WEBPACK_IMPORTED_MODULE_10__/* .POLICY_COPIES */ .hs} } } }`;
const Copies = zod__WEBPACK_IMPORTED_MODULE_12__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_12__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_12__/* .object */ .Ikc({ commit: zod__WEBPACK_IMPORTED_MODULE_12__/* .looseObject */ ._H3({ oid: zod__WEBPACK_IMPORTED_MODULE_12__/* .string */ .YjP() }) })) });
const Answer = zod__WEBPACK_IMPORTED_MODULE_12__/* .object */ .Ikc({
    tolerated: _read_commit_js__WEBPACK_IMPORTED_MODULE_9__/* .Tolerated */ .Nh,
    repository: _paging_js__WEBPACK_IMPORTED_MODULE_7__/* .RepositoryNode */ .XP.loose().extend({
        recent: _twins_js__WEBPACK_IMPORTED_MODULE_11__/* .Heads */ .uc.optional(),
        pullRequest: _complete_snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .FirstPages */ .bC.extend({
            copies: Copies.optional(),
            own: zod__WEBPACK_IMPORTED_MODULE_12__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_12__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_12__/* .object */ .Ikc({ commit: zod__WEBPACK_IMPORTED_MODULE_12__/* .object */ .Ikc({ associatedPullRequests: _twins_js__WEBPACK_IMPORTED_MODULE_11__/* .Heads */ .uc }) })) }).optional(),
        }),
    }),
});
/** One request, unless a list has more than 100 items. */
async function readPullRequest(github, ref, scope) {
    return (await pollPullRequest(github, ref, scope)).snapshot;
}
/** Given the previous read, one request whenever nothing has changed. */
async function pollPullRequest(github, ref, scope, previous) {
    for (let restarts = 0;; restarts++) {
        const read = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .orError */ .M)(readOnce(github, ref, scope, previous));
        if (read instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue) {
            if (read.reason !== "changed-while-reading" || restarts === MAX_RESTARTS)
                throw read;
            continue;
        }
        if (!predatesPush(read.snapshot, ref))
            return read;
        const pause = _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .SECOND */ .Z2 * 2 ** restarts;
        if (restarts === MAX_RESTARTS || github.clock.now() + pause >= github.limits.deadline) {
            throw (0,_failures_js__WEBPACK_IMPORTED_MODULE_6__/* .badResponse */ .pb)((0,_complete_snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .readingPurpose */ .RZ)(ref.repository, ref.number), "it lacks the push that started this run");
        }
        await github.clock.sleep(pause, github.limits.signal);
    }
}
/** The old head's review would pass for the new one's. A branch that was reset to that head still knows the push. */
function predatesPush(snapshot, { push }) {
    return snapshot.state === "open" && snapshot.head === push?.before && !(0,_model_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .knownCommits */ .mD)(snapshot).includes(push.after);
}
async function readOnce(github, ref, scope, previous) {
    const answer = await github.query({
        purpose: (0,_complete_snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .readingPurpose */ .RZ)(ref.repository, ref.number),
        document: (newestFields, size) => {
            const [associated, recent] = scope.statusContext ? [_twins_js__WEBPACK_IMPORTED_MODULE_11__/* .ASSOCIATED */ .F3, _twins_js__WEBPACK_IMPORTED_MODULE_11__/* .RECENT */ .Ot] : ["", ""];
            const [files, copies] = scope.policyFile ? [_read_files_js__WEBPACK_IMPORTED_MODULE_10__/* .POLICY_FILES */ .jE, COPIES] : ["", ""];
            const fields = `${(0,_complete_snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .selectFirstPages */ .DE)(ref.number, { ...scope, size }, newestFields)} ${associated} ${copies}`;
            const pullRequest = `pullRequest(number: ${ref.number}) { ${fields} }`;
            return (0,_paging_js__WEBPACK_IMPORTED_MODULE_7__/* .repositoryQuery */ .B9)("PullRequest", `${_paging_js__WEBPACK_IMPORTED_MODULE_7__/* .REPOSITORY */ .Bw} { ${_paging_js__WEBPACK_IMPORTED_MODULE_7__/* .REPOSITORY_FIELDS */ .H4} ${files} ${pullRequest} ${recent} }`);
        },
        variables: (0,_client_js__WEBPACK_IMPORTED_MODULE_4__/* .ownerAndRepo */ .H5)(ref.repository),
        schema: Answer,
        tolerate: (problem) => (0,_read_commit_js__WEBPACK_IMPORTED_MODULE_9__/* .isTolerable */ .VR)(problem, scope) || (0,_read_files_js__WEBPACK_IMPORTED_MODULE_10__/* .isAboutPolicyFile */ .K9)(problem),
    });
    const { pullRequest, recent, ...repository } = answer.repository;
    const { own, copies, ...node } = pullRequest;
    const sharesHeadWith = (0,_twins_js__WEBPACK_IMPORTED_MODULE_11__/* .twinsAmong */ .iA)([own?.nodes[0]?.commit.associatedPullRequests, recent], repository.nameWithOwner, node);
    const opening = { repository, node, tolerated: answer.tolerated, sharesHeadWith };
    // Unless the last commit listed is the head, this answer says nothing about the head's checks.
    const showsChange = scope.checks !== "needed" || node.tip.nodes[0]?.commit.oid === node.headRefOid;
    return (0,_quiet_poll_js__WEBPACK_IMPORTED_MODULE_8__/* .reuse */ .T)(github, (0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .br)(opening), showsChange ? previous : undefined, async (readAt) => ({
        ...(await (0,_complete_snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .completeSnapshot */ .il)(github, scope, opening, readAt)),
        facts: { ...(0,_model_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .noFacts */ .f5)(), files: (0,_read_files_js__WEBPACK_IMPORTED_MODULE_10__/* .policyFilesIn */ .hE)(repository, copies?.nodes[0]?.commit, answer.tolerated) },
    }));
}


/***/ }),

/***/ 82704:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AK: () => (/* binding */ recordedIn),
/* harmony export */   Vh: () => (/* binding */ ANSWERS_MARKER),
/* harmony export */   Z3: () => (/* binding */ AGENT_PREFIX),
/* harmony export */   Zb: () => (/* binding */ OUTCOME_LABELS),
/* harmony export */   bz: () => (/* binding */ isSignedByAgent),
/* harmony export */   nZ: () => (/* binding */ AnswerOutcome),
/* harmony export */   wH: () => (/* binding */ isClosing)
/* harmony export */ });
/* unused harmony export Closing */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46974);


/** The outcomes that close a finding. */
const Closing = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["fixed", "rebutted", "deferred"]);
const AnswerOutcome = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n([...Closing.options, "question", "seen"]);
function isClosing(outcome) {
    return Closing.options.some((closing) => closing === outcome);
}
/** An agent often posts with its user's token, so by default this tells their words apart. */
const AGENT_PREFIX = "[Agent] ";
const Recorded = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    outcome: AnswerOutcome.exclude(["seen"]),
    commit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** The opening of the reason, on one line. */
    reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    key: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
});
/** Ends a reply in a thread, with one answer, and a comment in the conversation, with any number. */
const ANSWERS_MARKER = { kind: "answers", version: 1, schema: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(Recorded) };
/** An answer opens with one of these, in bold, after its prefix. */
const OUTCOME_LABELS = {
    fixed: "Fixed",
    rebutted: "Not changed",
    deferred: "Deferred",
    question: "Question",
    seen: "Seen",
};
const OPENING = new RegExp(`^(?:.{1,120} )?\\*\\*(?:${Object.values(OUTCOME_LABELS).join("|")})\\*\\*`);
/** Whether its author is to be believed is for the caller to say. */
function recordedIn(body) {
    // A workflow that repeats someone's comment below words of its own must not answer for them.
    const opensAsAnswer = body.startsWith(AGENT_PREFIX) || OPENING.test(body);
    return (opensAsAnswer && (0,_marker_js__WEBPACK_IMPORTED_MODULE_0__/* .readMarker */ .t7)(ANSWERS_MARKER, body)?.data) || [];
}
/** An answer that `respond` posted, whatever its prefix, or what an agent wrote by itself under the default one. */
function isSignedByAgent(body) {
    return body.startsWith(AGENT_PREFIX) || recordedIn(body).length > 0;
}


/***/ }),

/***/ 27060:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hw: () => (/* binding */ directiveId),
/* harmony export */   Nj: () => (/* binding */ editDirectives),
/* harmony export */   WS: () => (/* binding */ directivesIn),
/* harmony export */   lx: () => (/* binding */ directiveWords)
/* harmony export */ });
/* unused harmony export DIRECTIVES_HEADING */
/* harmony import */ var _fence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7231);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70271);


const DIRECTIVES_HEADING = "## Reviewer Directives (maintained by agent)";
function directiveWords(text) {
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)((0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutJoiners */ .Bq)(text));
}
function directiveId(text) {
    return `d-${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .br)(directiveWords(text).toLowerCase()).slice(0, 8)}`;
}
function directivesIn(description) {
    return layoutOf(description).section.flatMap((line) => parseLine(line) ?? []);
}
/** Adds and removes whole lines of the section. Every other byte stays as it is. */
function editDirectives(description, added, isRemoved) {
    const { before, heading, section, after, closer } = layoutOf(description);
    const eol = description.includes("\r\n") ? "\r\n" : "\n";
    const ended = (text) => (text === "" || text.endsWith("\n") ? text : text + eol);
    const lines = added.map((directive) => formatLine(directive) + eol).join("");
    if (heading === undefined) {
        if (lines === "")
            return description;
        // A code block or comment left open would swallow the section.
        const above = ended(ended(before) + closer);
        const gap = above === "" || above.endsWith(eol + eol) ? "" : eol;
        return above + gap + DIRECTIVES_HEADING + eol + eol + lines;
    }
    const isKept = (line) => {
        const directive = parseLine(line);
        return !directive || !isRemoved(directive);
    };
    if (lines === "" && section.every(isKept))
        return description;
    const end = section.findLastIndex(parseLine) + 1 || (section[0]?.trim() === "" ? 1 : 0);
    const kept = (part) => part.filter(isKept).join("");
    const [top, rest] = [kept(section.slice(0, end)), kept(section.slice(end))];
    if ((top + lines + rest).trim() === "")
        return before + after;
    return before + ended(heading + top) + lines + rest + after;
}
function formatLine({ authorKind, author, text, url }) {
    return `- [${authorKind === "human" ? "human @" : "LLM "}${author}] ${text}${url ? ` (${url})` : ""}`;
}
function parseLine(line) {
    const [, kind, author, rest] = /^[-*+] \[(human @|LLM )([^[\]]+(?:\[bot\])?)\] (.+)$/.exec(line.trim()) ?? [];
    if (!author || !rest)
        return undefined;
    const start = rest.lastIndexOf(" (");
    const url = /^ \((https?:\/\/\S+)\)$/.exec(rest.slice(Math.max(start, 0)))?.[1] ?? null;
    return { authorKind: kind === "LLM " ? "bot" : "human", author, text: url ? rest.slice(0, start) : rest, url };
}
const SECTION_END = /^ {0,3}(?:#{1,6}(?:\s|$)|```|~~~|---|___|\*\*\*|<)/;
function layoutOf(description) {
    const lines = description.split(/(?<=\n)/);
    let closer = "";
    for (const [index, line] of lines.entries()) {
        if (closer === "" && line.trimEnd() === DIRECTIVES_HEADING) {
            const below = lines.slice(index + 1);
            const next = below.findIndex((it) => SECTION_END.test(it));
            const section = next < 0 ? below : below.slice(0, next);
            const after = below.slice(section.length).join("");
            return { before: lines.slice(0, index).join(""), heading: line, section, after, closer };
        }
        closer = closerAfter(line, closer);
    }
    return { before: description, heading: undefined, section: [], after: "", closer };
}
/** A template can show the heading in a code block or a comment, and that is not the section. */
function closerAfter(line, closer) {
    if (closer === "-->" || (closer === "" && /^ {0,3}<!--/.test(line)))
        return line.includes("-->") ? "" : "-->";
    return (0,_fence_js__WEBPACK_IMPORTED_MODULE_1__/* .fenceAfter */ .U)(line, closer);
}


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


/***/ }),

/***/ 8862:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: () => (/* binding */ adviceFor),
  v: () => (/* binding */ refreshAdviceFor)
});

// EXTERNAL MODULE: ./build/model/checks.js
var checks = __webpack_require__(99305);
// EXTERNAL MODULE: ./build/model/slash-command.js + 1 modules
var slash_command = __webpack_require__(44917);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(70271);
// EXTERNAL MODULE: ./build/verdict/authority.js
var authority = __webpack_require__(12831);
// EXTERNAL MODULE: ./build/verdict/findings/closures.js
var closures = __webpack_require__(48975);
// EXTERNAL MODULE: ./build/verdict/reviews/standing.js + 2 modules
var standing = __webpack_require__(25945);
;// CONCATENATED MODULE: ./build/verdict/findings-advice.js





/** Most ids that `next` names, and that one line to paste does. */
const MAX_IDS = { next: 3, wayOut: 20 };
function isAtRoundLimit(standings, { maxRounds }) {
    return standings.some(({ activity }) => (0,standing/* roundsOf */.T)([activity]) >= maxRounds);
}
/** Whether any blocking finding may yet lead to a push. */
function callsForFix({ blocking, standings }) {
    return blocking.some((finding) => !finding.proposedAnswer && !asksForPerson(finding, standings));
}
/** Who answers the blocking findings, and who closes them and how. */
function findingsStep(context, refresh) {
    const { blocking, standings, policy } = context;
    // A thread with a proposed answer is resolved already, and has to be named.
    const named = blocking.filter(({ source, proposedAnswer }) => source !== "thread" || proposedAnswer);
    const threads = blocking.length - named.length;
    const own = blocking.length === 1 ? "its thread" : "their threads";
    const resolving = threads === 0 ? [] : [`resolve ${named.length === 0 ? own : (0,model_text/* count */.U9)(threads, "thread")}`];
    // Resolving a thread starts no workflow.
    const last = named.length === 0 ? `${refresh.step}.` : `comment ${commandInWords(named)} ${refresh.afterCommand}`;
    const wayOut = named.length === 0 ? refresh.wayOut : linesToPaste(named);
    const who = isAtRoundLimit(standings, policy)
        ? "The limit on rounds is reached, so a person should take over and"
        : "The author should";
    const findings = (0,model_text/* count */.U9)(blocking.length, "finding");
    const answering = `${who} fix or answer ${findings}`;
    const inView = stepsInView(context, named.length, refresh);
    if (policy.answersBy === "author" || blocking.every(isPersonsThread)) {
        return { next: `${[answering, ...resolving].join(", ")}, and ${last}`, wayOut, inView };
    }
    const closing = `${(0,authority/* whoMay */.as)("answersBy", policy)} should then ${[...resolving, last].join(" and ")}`;
    const isAnswered = blocking.every((finding) => finding.proposedAnswer);
    const opening = isAnswered
        ? `The ${blocking.length === 1 ? "answer" : "answers"} to ${findings} must be checked`
        : answering;
    return { next: `${opening}, and ${closing}`, wayOut, inView };
}
/** `named` is how many are closed by a command. That comment also refreshes the status, so it is the last step. */
function stepsInView(context, named, refresh) {
    const { blocking, standings, policy } = context;
    const threads = blocking.length - named;
    const isOne = blocking.length === 1;
    const isGuarded = policy.answersBy !== "author" && !blocking.every(isPersonsThread);
    const closer = (0,authority/* whoMay */.as)("answersBy", policy);
    const rerun = refresh.wayOut.length === 0 ? ` Then ${refresh.step}.` : "";
    if (blocking.every((finding) => asksForPerson(finding, standings))) {
        return [
            `The review asks only that a person look. Get an approval from a person with write permission, then ${refresh.step}. Or ${isGuarded ? `have ${closer} ` : ""}post the command inside the finding as a comment, with a reason.${rerun}`,
        ];
    }
    const needsFix = callsForFix(context);
    const fixing = `Fix ${isOne ? "the finding below, or decide that it needs" : "the findings below, or decide that they need"} no fix.`;
    const checked = needsFix ? "that" : `the ${isOne ? "answer" : "answers"} below`;
    const resolving = named === 0
        ? `Resolve ${isOne ? "the thread" : `the ${threads} threads`}, then ${refresh.step}.`
        : `Resolve the ${threads === 1 ? "thread of the finding that has" : `threads of the ${threads} findings that have`} one.`;
    const which = `${named === 1 ? "the" : "each"} ${threads > 0 ? "other " : ""}finding`;
    const several = named > 1 ? " One comment can hold them all." : "";
    return [
        isAtRoundLimit(standings, policy) && "The limit on review rounds is reached, so a person should take over.",
        needsFix && `${fixing}${blocking.some((finding) => canCloseByItself(finding, context)) ? CLOSES_BY_ITSELF : ""}`,
        isGuarded && `Ask ${closer} to check ${checked}, and to close ${isOne ? "it" : "the findings"} as follows.`,
        threads > 0 && resolving,
        named > 0 && `Post the command inside ${which} as a comment, with your reason.${several}${rerun}`,
    ].filter((step) => step !== false);
}
/** Without this, people answer what the next review would have closed. */
const CLOSES_BY_ITSELF = " A finding with no thread closes by itself once its lines change and the next review leaves it out, unless it is high or critical.";
function canCloseByItself(finding, { standings, policy }) {
    const { source, path, severity, authorName } = finding;
    const isOfBot = standings.some(({ reviewer }) => reviewer.label === authorName && !reviewer.findsOwnWork);
    return policy.changedFindings === "close" && source === "body" && path !== null && !(0,closures/* isSevere */.Vy)(severity) && isOfBot;
}
/** An assessment such as "Needs a closer look", which an approval answers. */
function asksForPerson({ source, url }, standings) {
    if (source !== "assessment")
        return false;
    return standings
        .flatMap(({ activity }) => activity.statements)
        .some((statement) => statement.asksForPerson && statement.url === url);
}
/** `answers-by` does not say who may resolve one. */
function isPersonsThread({ source, authorKind }) {
    return source === "thread" && authorKind === "human";
}
function commandInWords(named) {
    if (named.length <= MAX_IDS.next)
        return (0,slash_command/* resolveCommand */.OK)(named.map(({ id }) => id));
    return canSayAll(named) ? (0,slash_command/* resolveCommand */.OK)("all") : "/review-gate resolve with each id,";
}
function linesToPaste(named) {
    if (named.length > MAX_IDS.wayOut && canSayAll(named))
        return [`${(0,slash_command/* resolveCommand */.OK)("all")} <reason>`];
    const lines = [];
    for (let start = 0; start < named.length; start += MAX_IDS.wayOut) {
        lines.push(`${(0,slash_command/* resolveCommand */.OK)(named.slice(start, start + MAX_IDS.wayOut).map(({ id }) => id))} <reason>`);
    }
    return lines;
}
/** `all` stands for no thread. */
function canSayAll(named) {
    return named.every(({ source }) => source !== "thread");
}

;// CONCATENATED MODULE: ./build/verdict/advice.js





/** Any comment refreshes a status. Where the job itself is the gate, only running it again does. */
function refreshAdviceFor({ caller, statusContext }) {
    return caller && !statusContext
        ? { step: "re-run this job", wayOut: [], afterCommand: "followed by a reason, then re-run this job." }
        : { step: `comment ${slash_command/* REFRESH_COMMAND */.UQ}`, wayOut: [slash_command/* REFRESH_COMMAND */.UQ], afterCommand: "followed by a reason." };
}
function isObstacle(decision) {
    return decision.verdict === "findings" || decision.verdict === "unavailable" || decision.verdict === "pending";
}
/** Names every step at once, so that nobody takes one only to be told of the next. */
function adviceFor(decision, context) {
    if (!isObstacle(decision)) {
        return { next: nothingToDo(decision.reason, labelsOf(context.reviewers)), steps: [], wayOut: [] };
    }
    const obstacles = [decision, ...context.holding.filter(isObstacle).filter((other) => other !== decision)];
    const all = [
        ...obstacles.map((obstacle) => stepFor(obstacle, context)),
        ...reviewOfFix(context),
        ...lastResort(obstacles, context),
    ];
    const steps = all.flatMap(({ next, wayOut, inView }) => inView?.map((text) => ({ text, paste: [] })) ?? { text: next, paste: wayOut });
    return {
        next: all.map((step) => step.next).join(" "),
        steps,
        wayOut: [...new Set(all.flatMap((step) => step.wayOut))],
    };
}
function labelsOf(standings, conjunction) {
    return (0,model_text/* listed */.KE)(standings.map(({ reviewer }) => reviewer.label), conjunction);
}
/** What covers the head will not cover a fix. Where nothing covers it, another step has asked for a review. */
function reviewOfFix(context) {
    const { holding, standings, policy } = context;
    const isCovered = holding.some(({ reason }) => ["reviewed", "same-patch", "waived"].includes(reason));
    if (!isCovered || !callsForFix(context) || policy.coverage === "once")
        return [];
    const who = labelsOf(standings, policy.require === "any" ? "or" : undefined);
    const request = standings.every(({ reviewer }) => reviewer.findsOwnWork) ? "" : ", so request one if none starts";
    const how = isAtRoundLimit(standings, policy) ? ", or a waiver" : request;
    return [{ next: `A pushed fix will need a new review from ${who}${how}.`, wayOut: [] }];
}
/** An override excuses no check, and is not offered for what only takes waiting or a click. */
function lastResort(obstacles, { head, policy, checks }) {
    const isExcused = (obstacle) => obstacle !== checks.decision && obstacle.reason !== "in-progress" && obstacle.reason !== "draft";
    if (policy.overridesBy === "none" || !obstacles.some(isExcused))
        return [];
    const command = (0,slash_command/* overrideCommand */.Ui)((0,model_text/* shortCommit */.Ax)(head));
    const who = (0,authority/* whoMay */.as)("overridesBy", policy);
    const next = `In an emergency, ${who} can comment ${command} ${refreshAdviceFor(policy).afterCommand}`;
    return [{ next, wayOut: [`${command} <reason>`] }];
}
function stepFor({ reason }, context) {
    const { head, reviewers, checks } = context;
    const waives = (0,authority/* whoMay */.as)("waiversBy", context.policy);
    const refresh = refreshAdviceFor(context.policy);
    const who = labelsOf(reviewers);
    const waiver = (0,slash_command/* waiveCommand */.Uw)((0,model_text/* shortCommit */.Ax)(head));
    const triggers = reviewers.flatMap(({ reviewer }) => reviewer.triggers.slice(0, 1));
    const cannotBeAsked = reviewers.every(({ reviewer }) => reviewer.findsOwnWork);
    const say = (next, ...wayOut) => ({ next, wayOut });
    const orWaive = (first, asks = true) => say(`${first}, or ${waives} can comment ${waiver} ${refresh.afterCommand}`, ...(asks ? triggers : []), `${waiver} <reason>`);
    switch (reason) {
        case "open-findings":
            return findingsStep(context, refresh);
        case "changes-requested":
            return aboutObjections(context, refresh);
        case "checks-failed":
            return say(aboutFailures(checks), ...refresh.wayOut);
        case "conflict":
            return say("The author should resolve the conflict with the base branch, since no checks run until then.");
        case "in-progress":
            return aboutProgress(who, context, refresh);
        case "not-requested":
            return orWaive(cannotBeAsked ? aboutQueue(who, reviewers) : `The author should request a review from ${who}`);
        case "round-limit":
            return say(`${who} reached the limit on rounds, so ${waives} should review this commit and comment ${waiver} ${refresh.afterCommand}`, `${waiver} <reason>`);
        case "draft":
            return say("The author should mark the pull request ready for review.");
        case "checks-pending":
            return say(aboutUnfinished(checks), ...refresh.wayOut);
        case "no-checks":
            return say(aboutNoChecks(context), ...refresh.wayOut);
        case "limited":
            return orWaive(`${who} hit a usage limit, so the author should request a review once it lifts`);
        case "failed":
            return orWaive(cannotBeAsked
                ? `The author should remove what blocked ${who} and push`
                : `${who} failed, so the author should request another review`);
        case "too-large":
            return orWaive(`The change is too large for ${who}, so the author should split it`, false);
        case "skipped":
            return orWaive(`${who} skipped this commit, so the author should request a review`);
        case "paused":
            return orWaive(`${who} has paused its reviews, so the author should request one`);
        case "unrecognized":
            return orWaive(`${who} posted something that is not a known kind of review, so the author should request another`);
    }
}
function nothingToDo(reason, who) {
    const why = {
        reviewed: `${who} reviewed this commit and nothing blocking is open`,
        "same-patch": `${who} reviewed the same changes in an earlier commit and nothing blocking is open`,
        "reviewed-once": `${who} reviewed an earlier commit and nothing blocking is open`,
        "checks-passed": "the checks passed",
        "no-findings": "no review is asked for and nothing blocking is open",
        author: "this passes without a review, because its author is exempt",
        rule: "this passes without a review, because a rule of the policy file exempts it",
        waived: "this passes without a review, because a person with write permission waived it",
        overridden: "this commit passes, because a person with write permission overrode the gate",
        "nothing-to-review": `this passes without a review, because ${who} found no file that it reviews`,
        merged: "the pull request is merged",
        closed: "the pull request is closed",
        "no-pull-request": "this event has no open pull request",
    };
    return `Nothing to do: ${why[reason]}.`;
}
/** An approval starts no workflow. */
function aboutObjections({ objectors }, { step, wayOut }) {
    return {
        next: `The author should make the requested changes, and whoever asked should then approve or dismiss the review, and ${step}.`,
        wayOut,
        inView: [`Make the changes that ${(0,model_text/* listed */.KE)(objectors)} requested, and ask for an approval. Then ${step}.`],
    };
}
/** A status usually has a run that is waiting for this review, and then nobody need do anything. */
function aboutProgress(who, { policy }, { step, wayOut }) {
    const advice = { next: `Wait for ${who} to finish, then run the gate again.`, wayOut };
    if (!policy.statusContext)
        return advice;
    return { ...advice, inView: [`Wait for ${who} to finish. If the status does not change after that, ${step}.`] };
}
/** A queue can be set to wait for the author's word, and the gate cannot tell whether it is. */
function aboutQueue(who, reviewers) {
    const hasBlockers = reviewers.some(({ activity }) => activity.statements.some(({ withdrawal }) => !withdrawal));
    const first = hasBlockers ? "The author should comment that all is addressed and wait" : "Wait";
    return `${first} for ${who} to take this commit`;
}
function aboutFailures({ deciding }) {
    const failed = deciding.filter(({ state }) => (0,checks/* isFailure */.N6)(state));
    return failed.every(({ detail }) => detail === "skipped")
        ? `The author should remove what skipped ${(0,model_text/* count */.U9)(failed.length, "check")} in must-run-checks, then run the gate again.`
        : `The author should fix or re-run ${(0,model_text/* count */.U9)(failed.length, "failed check")}, then run the gate again.`;
}
function aboutUnfinished({ deciding }) {
    const stuck = deciding.filter((item) => item.detail === "stuck").length;
    if (stuck > 0)
        return `A finished run left ${(0,model_text/* count */.U9)(stuck, "job")} stuck, so the author should re-run it or use rerun-checks, then run the gate again.`;
    const running = deciding.filter((item) => item.state === "pending").length;
    const missing = deciding.filter((item) => item.state === "missing").length;
    if (running > 0)
        return `Wait for ${(0,model_text/* count */.U9)(running, "check")} to finish, or approve the runs that await it, then run the gate again.`;
    if (missing > 0)
        return `The author should start ${(0,model_text/* count */.U9)(missing, "expected check")} that did not report, then run the gate again.`;
    return "Run the gate again, since it could not tell which checks count.";
}
function aboutNoChecks({ policy, checks }) {
    if (checks.deciding.some(({ detail }) => detail === "skipped-as-draft"))
        return "CI skipped the draft, so the author should mark it ready and start CI again, by a push or with ready_for_review among its triggers.";
    if (checks.deciding.length > 0)
        return aboutUnfinished(checks);
    const none = policy.checks === "required"
        ? "No check is required, so set checks to all"
        : "No check has reported, so wait for CI to start";
    return `${none}, or set allow-no-checks if this commit needs none.`;
}


/***/ }),

/***/ 12831:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _L: () => (/* binding */ may),
/* harmony export */   as: () => (/* binding */ whoMay),
/* harmony export */   hv: () => (/* binding */ whyMayNot)
/* harmony export */ });
/* harmony import */ var _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20364);
/* harmony import */ var _trust_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31252);


const WHO = {
    author: "the author or a person with write permission",
    writers: "a person with write permission",
    others: "a person with write permission other than the author",
    none: "nobody",
};
function whoMay(authority, policy) {
    return WHO[policy[authority]];
}
function may(account, authority, context) {
    return whyMayNot(account, authority, context) === undefined;
}
/** Undefined if the account may. For a person this may cost a lookup. */
function whyMayNot(account, authority, context) {
    const { policy, lookups } = context;
    const circle = policy[authority];
    const takes = `it takes ${WHO[circle]}`;
    if (circle === "none")
        return "overrides-by allows no overrides";
    if ((0,_trust_js__WEBPACK_IMPORTED_MODULE_1__/* .isPullRequestAuthor */ .yk)(account, context) && circle !== "writers")
        return circle === "author" ? undefined : takes;
    // Only people waive or override.
    if (authority === "answersBy" && (0,_reviewers_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .isAmong */ .FB)(account, policy.trustedAuthors))
        return undefined;
    const canWrite = lookups.canWrite(account);
    if (typeof canWrite === "boolean")
        return canWrite ? undefined : takes;
    return lookups.isCrowdedOut(account)
        ? "too many people have commented to look up each permission, so submit any review, which shows yours"
        : "GitHub would not tell this token who has write permission";
}


/***/ }),

/***/ 11536:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GO: () => (/* binding */ commandsIn),
/* harmony export */   S$: () => (/* binding */ admissibleComments),
/* harmony export */   c9: () => (/* binding */ isAdmissible)
/* harmony export */ });
/* harmony import */ var _model_gate_comment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89095);
/* harmony import */ var _model_slash_command_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44917);
/* harmony import */ var _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20364);
/* harmony import */ var _trust_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31252);




/** The comments that can carry a command or a marker, oldest first. Who wrote them is for each rule to weigh. */
function admissibleComments(context) {
    return context.snapshot.comments.filter((comment) => isAdmissible(comment, context));
}
function isAdmissible(comment, { policy }) {
    return (0,_trust_js__WEBPACK_IMPORTED_MODULE_3__/* .isInOwnWords */ .NB)(comment) && !(0,_model_gate_comment_js__WEBPACK_IMPORTED_MODULE_0__/* .hasGateMarker */ .Uk)(comment) && !(0,_reviewers_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .isAmong */ .FB)(comment.author, policy.ignoreAuthors);
}
function commandsIn(context, verb) {
    const isWanted = (command) => command.verb === verb;
    return admissibleComments(context).flatMap((comment) => (0,_model_slash_command_js__WEBPACK_IMPORTED_MODULE_1__/* .parseSlashCommands */ .tr)(comment.body)
        .filter(isWanted)
        .map((command) => ({ ...command, comment })));
}


/***/ }),

/***/ 11605:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $y: () => (/* binding */ conversationOf),
/* harmony export */   Lt: () => (/* binding */ isPlainLgtm),
/* harmony export */   Uy: () => (/* binding */ spentTriggers),
/* harmony export */   Zr: () => (/* binding */ commentId),
/* harmony export */   uU: () => (/* binding */ conversationComments),
/* harmony export */   yr: () => (/* binding */ answersSinceEdit)
/* harmony export */ });
/* harmony import */ var _model_gate_comment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89095);
/* harmony import */ var _model_marker_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46974);
/* harmony import */ var _model_queue_records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24474);
/* harmony import */ var _model_seal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64169);
/* harmony import */ var _model_slash_command_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44917);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(865);
/* harmony import */ var _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20364);
/* harmony import */ var _reviewers_signals_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(24393);
/* harmony import */ var _trust_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(31252);
/* harmony import */ var _praise_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(94822);
/* harmony import */ var _replies_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(34080);











function commentId(post) {
    return `c-${post.id}`;
}
/** Comments and people's review bodies, oldest first, less what only starts a review or says that one started. */
function conversationOf({ snapshot, policy, readings }) {
    const isMechanical = (post) => (0,_model_seal_js__WEBPACK_IMPORTED_MODULE_3__/* .unseal */ .Du)(_model_queue_records_js__WEBPACK_IMPORTED_MODULE_2__/* .CLAIM */ .tx, snapshot, post)?.state === "intact" ||
        (0,_model_gate_comment_js__WEBPACK_IMPORTED_MODULE_0__/* .isGateComment */ .fu)(post) ||
        _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_6__/* .KNOWN_BOTS */ .jS.some((bot) => (0,_reviewers_signals_js__WEBPACK_IMPORTED_MODULE_7__/* .isTrigger */ .fo)(bot, post.body) || isAcknowledgement(bot, post, readings));
    const bodies = snapshot.reviews.filter(({ author, body }) => author.kind === "human" && body.trim() !== "");
    return (0,_model_time_js__WEBPACK_IMPORTED_MODULE_5__/* .oldestFirst */ .sZ)([...snapshot.comments, ...bodies]).filter((post) => !(0,_reviewers_registry_js__WEBPACK_IMPORTED_MODULE_6__/* .isAmong */ .FB)(post.author, policy.ignoreAuthors) && !isMechanical(post));
}
function conversationComments(context) {
    const answers = (0,_replies_js__WEBPACK_IMPORTED_MODULE_10__/* .conversationAnswers */ .FA)(context);
    return conversationOf(context).map((post) => ({
        id: commentId(post),
        ...(0,_trust_js__WEBPACK_IMPORTED_MODULE_8__/* .remarkOf */ .M5)(post, context),
        awaitsReply: asksForReply(post, context) && !(0,_replies_js__WEBPACK_IMPORTED_MODULE_10__/* .isSeen */ .U4)(post) && answersSinceEdit(post, answers).length === 0,
    }));
}
/** A person who edits a comment may be asking something new. Bots edit theirs after every push. */
function answersSinceEdit(post, answers) {
    return (answers.get(commentId(post)) ?? []).filter(({ at }) => post.author.kind === "bot" || at >= (0,_model_time_js__WEBPACK_IMPORTED_MODULE_5__/* .lastChanged */ .FH)(post));
}
/** Praise with nothing else in it. */
function isPlainLgtm(body) {
    return body.length < 100 && /^[^\p{L}?]*(?:lgtm|looks good(?: to me)?)(?:\W+thanks)?[^\p{L}?]*$/iu.test(body);
}
/** Acknowledgements that still show, and the triggers that came before one. A trigger with none after it is news. */
function spentTriggers({ comments }, readings) {
    const sorted = (0,_model_time_js__WEBPACK_IMPORTED_MODULE_5__/* .oldestFirst */ .sZ)(comments);
    const spent = _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_6__/* .KNOWN_BOTS */ .jS.flatMap((bot) => {
        const acknowledgements = new Set(sorted.filter((comment) => isAcknowledgement(bot, comment, readings)));
        const answered = sorted.slice(0, sorted.findLastIndex((comment) => acknowledgements.has(comment)) + 1);
        return answered.filter((comment) => acknowledgements.has(comment) || (0,_reviewers_signals_js__WEBPACK_IMPORTED_MODULE_7__/* .isTrigger */ .fo)(bot, comment.body));
    });
    return spent.filter((comment) => !comment.minimized);
}
function asksForReply(post, context) {
    if (post.author.kind === "bot" || post.minimized || (0,_model_marker_js__WEBPACK_IMPORTED_MODULE_1__/* .hasMarker */ .xY)(post.body))
        return false;
    return !isPlainLgtm(post.body) && !(0,_praise_js__WEBPACK_IMPORTED_MODULE_9__/* .isPraise */ .J)(post.body) && !(0,_model_slash_command_js__WEBPACK_IMPORTED_MODULE_4__/* .opensWithCommand */ .VZ)(post.body) && !(0,_replies_js__WEBPACK_IMPORTED_MODULE_10__/* .isAgentPost */ .Ck)(post, context);
}
function isAcknowledgement(bot, post, readings) {
    return bot.is(post.author) && readings.comment(post).some(({ kind }) => kind === "acknowledgement");
}


/***/ }),

/***/ 22836:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B6: () => (/* binding */ postsOf),
/* harmony export */   YF: () => (/* binding */ reportedDirectives),
/* harmony export */   vz: () => (/* binding */ sourceOf)
/* harmony export */ });
/* harmony import */ var _model_account_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60741);
/* harmony import */ var _model_directives_section_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27060);
/* harmony import */ var _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20364);
/* harmony import */ var _trust_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31252);




function sourceOf({ author, url }) {
    return { authorKind: author.kind, author: (0,_reviewers_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .knownBot */ .nj)(author)?.name ?? author.login, url };
}
/** Every review, comment and reply. */
function postsOf({ reviews, comments, threads }) {
    return [...reviews, ...comments, ...threads.flatMap((thread) => [thread.opening, ...thread.replies])];
}
/** The pull request's author can write anything in the description, so each line is held against its link. */
function reportedDirectives(context) {
    const directives = (0,_model_directives_section_js__WEBPACK_IMPORTED_MODULE_1__/* .directivesIn */ .WS)(context.snapshot.description);
    const posts = new Map(directives.length > 0 ? postsOf(context.snapshot).map((post) => [post.url, post]) : []);
    return directives.map(({ author, authorKind, text, url }) => {
        const post = posts.get(url ?? "");
        const isTheirs = post?.author.kind === authorKind && ((0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .isNamed */ .ev)(post.author, author) || sourceOf(post).author === author);
        const trusted = isTheirs && (0,_trust_js__WEBPACK_IMPORTED_MODULE_3__/* .isTrusted */ .W2)(post.author, context);
        return { id: (0,_model_directives_section_js__WEBPACK_IMPORTED_MODULE_1__/* .directiveId */ .Hw)(text), author, authorKind, trusted, text: (0,_model_directives_section_js__WEBPACK_IMPORTED_MODULE_1__/* .directiveWords */ .lx)(text), url };
    });
}


/***/ }),

/***/ 94822:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ isPraise)
/* harmony export */ });
const PHRASES = [
    "lgtm",
    "(?:this |it |all )?looks (?:good|great|fine)(?: to me| now)*",
    "ship ?it",
    "(?:good|ready) to (?:go|merge)",
    "(?:many )?thanks?(?: you)?(?: a lot)?(?: for (?:the|this|that)(?: fix| change| update| explanation)?| for (?:fixing|explaining)(?: it| this| that)?)?",
    "(?:nice|great|good|excellent|awesome|perfect)(?: work| job| one)?",
    "(?:that )?makes sense|sounds good|fair enough|approved|ok(?:ay)?|thx|ty|tada|rocket",
];
const PRAISE = new RegExp(`^(?:(?:${PHRASES.join("|")}) )+$`);
const CHEER = /^(?:👍|🚀|🎉|✅|🙏|❤|💯|🚢|:\+1:|\+1|\p{Emoji_Modifier}|\ufe0f|\s)+$/u;
/** Approval or thanks with nothing else in it, which needs no answer. */
function isPraise(body) {
    if (body.length >= 100 || /[?👎]/u.test(body))
        return false;
    const words = body
        .toLowerCase()
        .replace(/@[\w-]+/g, "")
        .match(/\p{L}+/gu) ?? [];
    return CHEER.test(body) || PRAISE.test(words.map((word) => `${word} `).join(""));
}


/***/ }),

/***/ 34080:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ck: () => (/* binding */ isAgentPost),
/* harmony export */   FA: () => (/* binding */ conversationAnswers),
/* harmony export */   H3: () => (/* binding */ remarksIn),
/* harmony export */   SH: () => (/* binding */ awaitsReply),
/* harmony export */   U4: () => (/* binding */ isSeen),
/* harmony export */   gs: () => (/* binding */ unansweredPeople),
/* harmony export */   w$: () => (/* binding */ agentRepliesAfter)
/* harmony export */ });
/* harmony import */ var _model_account_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60741);
/* harmony import */ var _model_answers_marker_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82704);
/* harmony import */ var _model_slash_command_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44917);
/* harmony import */ var _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20364);
/* harmony import */ var _trust_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31252);
/* harmony import */ var _praise_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(94822);






/** Anyone can type the prefix or the marker, so it counts only from an account that could be working for the author. */
function isAgentPost(post, context) {
    if (!(0,_model_answers_marker_js__WEBPACK_IMPORTED_MODULE_1__/* .isSignedByAgent */ .bz)(post.body) || !(0,_trust_js__WEBPACK_IMPORTED_MODULE_4__/* .isInOwnWords */ .NB)(post))
        return false;
    return post.mine || (0,_trust_js__WEBPACK_IMPORTED_MODULE_4__/* .isPullRequestAuthor */ .yk)(post.author, context) || (0,_trust_js__WEBPACK_IMPORTED_MODULE_4__/* .isKnownAuthority */ .pc)(post.author, context) === true;
}
function isSeen(post) {
    return post.myReactions.includes("EYES");
}
/** What others have said in a thread, oldest first. The opening is always among them. */
function remarksIn({ opening, replies }, context) {
    const isRemark = (reply) => !(0,_reviewers_registry_js__WEBPACK_IMPORTED_MODULE_3__/* .isAmong */ .FB)(reply.author, context.policy.ignoreAuthors) && !isAgentPost(reply, context);
    return [opening, ...replies.filter(isRemark)];
}
/** The agent's replies that come after one of a thread's comments. */
function agentRepliesAfter(remark, { replies }, context) {
    const position = replies.findIndex((reply) => reply.nodeId === remark.nodeId);
    return replies.slice(position + 1).filter((reply) => isAgentPost(reply, context));
}
function awaitsReply(thread, context) {
    const { opening } = thread;
    const remarks = remarksIn(thread, context);
    const [newest = opening, previous = opening] = remarks.slice(-2).reverse();
    if (isSeen(newest) || agentRepliesAfter(newest, thread, context).length > 0)
        return false;
    if (!(0,_trust_js__WEBPACK_IMPORTED_MODULE_4__/* .isPullRequestAuthor */ .yk)(newest.author, context) || (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameAccount */ .se)(newest.author, opening.author))
        return true;
    // The author has answered a reviewer in person, unless it is the agent that they are talking to.
    return agentRepliesAfter(previous, thread, context).length > 0;
}
/**
 * What people have said in a thread since it was last answered. A bot's later reply answers nothing, and resolving the
 * thread answers only its opening.
 */
function unansweredPeople(thread, context) {
    const { opening, resolved } = thread;
    const remarks = remarksIn(thread, context);
    const sinceSeen = remarks.slice(remarks.findLastIndex(isSeen) + 1);
    const asks = (post) => post.author.kind === "human" && !post.minimized && !(0,_praise_js__WEBPACK_IMPORTED_MODULE_5__/* .isPraise */ .J)(post.body) && !(0,_model_slash_command_js__WEBPACK_IMPORTED_MODULE_2__/* .opensWithCommand */ .VZ)(post.body);
    const open = sinceSeen.filter((post) => agentRepliesAfter(post, thread, context).length === 0);
    const isAnswerInPerson = (post) => {
        if (!(0,_trust_js__WEBPACK_IMPORTED_MODULE_4__/* .isPullRequestAuthor */ .yk)(post.author, context) || (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameAccount */ .se)(post.author, opening.author))
            return false;
        // With nobody else's remark left to answer, it is the agent that the author is talking to.
        const before = open.slice(0, open.indexOf(post));
        return before.some((it) => it === opening || (it.author.kind === "human" && !(0,_trust_js__WEBPACK_IMPORTED_MODULE_4__/* .isPullRequestAuthor */ .yk)(it.author, context)));
    };
    return open
        .slice(open.findLastIndex(isAnswerInPerson) + 1)
        .filter((post) => asks(post) && !(post === opening && (resolved || isAgentPost(post, context))));
}
/** The answers that `respond` has posted in the conversation, by the id that they answer, oldest first. */
function conversationAnswers(context) {
    const byId = new Map();
    for (const comment of context.snapshot.comments.filter((it) => isAgentPost(it, context))) {
        for (const answer of (0,_model_answers_marker_js__WEBPACK_IMPORTED_MODULE_1__/* .recordedIn */ .AK)(comment.body)) {
            byId.set(answer.id, [...(byId.get(answer.id) ?? []), { ...answer, at: Date.parse(comment.createdAt), comment }]);
        }
    }
    return byId;
}


/***/ }),

/***/ 64774:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HQ: () => (/* binding */ offeredAnswers),
/* harmony export */   fe: () => (/* binding */ isResolutionEnough),
/* harmony export */   jA: () => (/* binding */ asProposal),
/* harmony export */   nN: () => (/* binding */ answersToResolved),
/* harmony export */   oy: () => (/* binding */ answerTo),
/* harmony export */   xf: () => (/* binding */ approvalOf)
/* harmony export */ });
/* harmony import */ var _model_account_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60741);
/* harmony import */ var _model_answers_marker_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82704);
/* harmony import */ var _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20364);
/* harmony import */ var _authority_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12831);
/* harmony import */ var _conversation_comment_commands_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11536);
/* harmony import */ var _reviews_approvals_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51316);






/** Oldest first. */
function offeredAnswers(context) {
    const commanded = (0,_conversation_comment_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .commandsIn */ .GO)(context, "resolve").map(({ ids, reason, comment }) => ({ ids, outcome: "resolved", reason, comment }));
    const recorded = (0,_conversation_comment_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .admissibleComments */ .S$)(context).flatMap(recordedAnswers);
    return [...commanded, ...recorded].sort((a, b) => Date.parse(a.comment.createdAt) - Date.parse(b.comment.createdAt));
}
/** What `respond` posted. */
function recordedAnswers(comment) {
    return (0,_model_answers_marker_js__WEBPACK_IMPORTED_MODULE_1__/* .recordedIn */ .AK)(comment.body).flatMap(({ id, outcome, reason }) => (0,_model_answers_marker_js__WEBPACK_IMPORTED_MODULE_1__/* .isClosing */ .wH)(outcome) ? [{ ids: [id], outcome, reason, comment }] : []);
}
/** The same pull request under the most lenient `answers-by`. What only this accepts is a proposed answer. */
function asProposal(context) {
    return { ...context, policy: { ...context.policy, answersBy: "author" } };
}
/** The answer that closes a finding without a thread, given the times at which it was stated, oldest first. */
function answerTo(id, statedAt, offered, context) {
    const answer = offered.findLast(({ ids, outcome, comment }) => {
        const at = Date.parse(comment.createdAt);
        // Whoever names an id has seen the finding. `all` could meet one that arrived in the same second.
        const isAnswered = statedAt.some((stated) => (ids === "all" ? stated < at : stated <= at && ids.includes(id)));
        const isReopened = outcome === "fixed" && statedAt.some((stated) => stated > at);
        if (!isAnswered || isReopened)
            return false;
        return (0,_authority_js__WEBPACK_IMPORTED_MODULE_3__/* .may */ ._L)(comment.author, "answersBy", context);
    });
    return answer ? reported(answer) : null;
}
/** An assessment that only asks for a person's eye has had it once a person with write permission approves. */
function approvalOf({ asksForPerson, at }, context) {
    if (!asksForPerson)
        return null;
    const comment = (0,_reviews_approvals_js__WEBPACK_IMPORTED_MODULE_5__/* .formalReviews */ .rK)(context).findLast(({ state, createdAt, author }) => state === "approved" && Date.parse(createdAt) > at && context.lookups.canWrite(author) === true);
    return comment ? reported({ outcome: "approved", reason: "A person has looked, and approved.", comment }) : null;
}
/** Under a strict `answers-by`, it matters who resolved a bot's thread. */
function isResolutionEnough({ opening: { author }, resolvedBy }, context) {
    if (author.kind !== "bot")
        return true;
    if (!resolvedBy)
        return false;
    const isOwnBot = (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameAccount */ .se)(resolvedBy, author) ||
        (author.id !== null && resolvedBy.id === author.id) ||
        (0,_reviewers_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .knownBot */ .nj)(author)?.is(resolvedBy) === true;
    return isOwnBot || (0,_authority_js__WEBPACK_IMPORTED_MODULE_3__/* .may */ ._L)(resolvedBy, "answersBy", context);
}
/**
 * Where a thread stands whose resolution is not enough. GitHub does not say when it was resolved, so `all` could meet
 * one that its writer never saw as answered: it has to be named, in `resolve` or by `respond`.
 */
function answersToResolved(id, { opening, replies, resolvedBy }, offered, context) {
    const inReplies = replies.filter((reply) => (0,_conversation_comment_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .isAdmissible */ .c9)(reply, context)).flatMap(recordedAnswers);
    const naming = [...inReplies, ...offered].filter(({ ids }) => ids !== "all");
    const openedAt = [Date.parse(opening.createdAt)];
    const answer = answerTo(id, openedAt, naming, context);
    if (answer)
        return { answer };
    const by = (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .fullLogin */ .vL)(resolvedBy ?? _model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .GHOST */ .SE);
    const resolution = { by, outcome: "resolved", reason: "The thread is marked as resolved.", url: opening.url };
    return { answer, proposedAnswer: answerTo(id, openedAt, naming, asProposal(context)) ?? resolution };
}
function reported({ comment, outcome, reason }) {
    return { by: (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .fullLogin */ .vL)(comment.author), outcome, reason, url: comment.url };
}


/***/ }),

/***/ 48975:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TQ: () => (/* binding */ closureOf),
/* harmony export */   Vy: () => (/* binding */ isSevere),
/* harmony export */   yU: () => (/* binding */ closedBy)
/* harmony export */ });
/* harmony import */ var _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20364);
/* harmony import */ var _answers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64774);
/* harmony import */ var _threads_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39260);



/** What closed a point, if that can close its repeats too. `listed` is the answer that the report shows for it. */
function closureOf({ thread, at }, listed, context) {
    const timeOf = (answer) => {
        const post = [...context.snapshot.comments, ...(thread?.replies ?? [])].find(({ url }) => url === answer?.url);
        return post ? Date.parse(post.createdAt) : at;
    };
    if (!thread) {
        // A change is evidence about one place, and a repeat needs its own.
        if (!listed || listed.outcome === "changed")
            return undefined;
        return { answer: listed, at: timeOf(listed), isFixed: listed.outcome === "fixed" };
    }
    const { answersBy, ignoreAuthors } = context.policy;
    if (!thread.resolved || (0,_reviewers_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .isAmong */ .FB)(thread.opening.author, ignoreAuthors))
        return undefined;
    const inThread = (0,_answers_js__WEBPACK_IMPORTED_MODULE_1__/* .answersToResolved */ .nN)((0,_threads_js__WEBPACK_IMPORTED_MODULE_2__/* .threadId */ .sV)(thread), thread, [], context);
    const counted = listed ?? inThread.answer;
    // Anyone may resolve a thread that does not block, but its repeat might.
    if (!counted && answersBy !== "author" && !(0,_answers_js__WEBPACK_IMPORTED_MODULE_1__/* .isResolutionEnough */ .fe)(thread, context))
        return undefined;
    const answer = counted ?? inThread.proposedAnswer;
    const isFixed = [listed, inThread.answer, inThread.proposedAnswer].some((it) => it?.outcome === "fixed");
    return answer && { answer, at: timeOf(counted), isFixed };
}
function closedBy(answer, { proposedAnswer: _, ...finding }) {
    return { ...finding, open: false, blocking: false, awaitsReply: false, answer };
}
/** A finding that is rated so is closed by a person, and never by inference. */
function isSevere(severity) {
    return severity === "high" || severity === "critical";
}


/***/ }),

/***/ 90187:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ statedFindings)
/* harmony export */ });
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70271);

const ID_PREFIX = { body: "b", assessment: "a", unparsed: "u" };
const SHORT_ID = 8;
/** Gathers statements into findings, in the order that they were first made. */
function statedFindings(active) {
    const said = active.flatMap(({ reviewer, activity }) => activity.statements.map((statement) => ({ reviewer, statement })));
    const byWords = new Map();
    const byId = new Map();
    for (const { reviewer, statement } of said.sort((a, b) => a.statement.at - b.statement.at)) {
        // People paste ids into comments that must keep their meaning, so this recipe never changes.
        const recipe = [(reviewer.accountName ?? reviewer.name).toLowerCase(), statement.path, statement.gist];
        const prefix = ID_PREFIX[statement.source];
        const words = prefix + (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .br)(recipe);
        const places = byWords.get(words) ?? [];
        byWords.set(words, places);
        const known = restated(places, statement);
        if (known) {
            known.newest = statement;
            known.statements.push(statement);
            continue;
        }
        const whole = `${prefix}-${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .br)(places.length === 0 ? recipe : [...recipe, places.length])}`;
        const id = unusedId(whole, byId);
        const finding = { id, reviewer, newest: statement, statements: [statement], first: places[0] };
        places.push(finding);
        byId.set(id, finding);
    }
    return [...byId.values()];
}
/** Lines move with every push, so another line is another place only within one review. */
function restated(places, { line, url }) {
    return places.find(({ newest }) => newest.line === line) ?? places.find(({ newest }) => newest.url !== url);
}
/** Of two findings whose short ids collide, the later gets a longer one. */
function unusedId(whole, used) {
    let length = "b-".length + SHORT_ID;
    while (used.has(whole.slice(0, length)))
        length += SHORT_ID;
    return whole.slice(0, length);
}


/***/ }),

/***/ 93470:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ threadPoint),
/* harmony export */   s: () => (/* binding */ comparablePoints)
/* harmony export */ });
/* harmony import */ var _threads_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39260);
/* harmony import */ var _vocabulary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23429);


/** Each point about a file is compared with every other, so a file with more than this is left out. */
const MAX_POINTS = 200;
/**
 * The points that could restate one another: those of one reviewer about one file, resolved threads included. In each
 * list threads come first, then the oldest, and of one review's the fullest.
 */
function comparablePoints(stated, context) {
    const files = new Map();
    for (const finding of stated) {
        const { reviewer, newest } = finding;
        const key = JSON.stringify([reviewer.name, newest.path]);
        const isOnFile = ({ path, opening }) => path === newest.path && reviewer.is(opening.author);
        const file = files.get(key) ?? { findings: [], threads: context.snapshot.threads.filter(isOnFile) };
        file.findings.push(finding);
        files.set(key, file);
    }
    return [...files.values()].flatMap(({ findings, threads }) => {
        const size = findings.length + threads.length;
        if (size < 2 || size > MAX_POINTS)
            return [];
        return [
            [...threads.map((thread) => threadPoint(thread, context)), ...findings.sort(oldestAndFullest).map(bodyPoint)],
        ];
    });
}
function oldestAndFullest(a, b) {
    const firstStated = ({ statements, newest }) => (statements[0] ?? newest).at;
    return firstStated(a) - firstStated(b) || b.newest.wording.plainText.length - a.newest.wording.plainText.length;
}
function bodyPoint({ id, newest }) {
    const { line, endLine = null, url, at, wording } = newest;
    return { id, line, startLine: line, endLine, post: url, at, words: (0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .vocabularyOf */ .Y)(wording) };
}
function threadPoint(thread, { snapshot, readings }) {
    const { opening, line, startLine } = thread;
    const post = snapshot.reviews.find(({ nodeId }) => nodeId === opening.reviewNodeId) ?? opening;
    const words = (0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .vocabularyOf */ .Y)(readings.thread(opening));
    const at = Date.parse(post.createdAt);
    return { id: (0,_threads_js__WEBPACK_IMPORTED_MODULE_0__/* .threadId */ .sV)(thread), line, startLine, endLine: line, post: post.url, at, words, thread };
}


/***/ }),

/***/ 14211:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ restates)
/* harmony export */ });
/** Places this close are one place. */
const NEARBY_LINES = 3;
/** Fewer words than this meet by chance. */
const FEWEST_SHARED = 3;
/** With no place in common to back it, this much of a repeat must have been said already. */
const NEARLY_ALL = 0.8;
/**
 * Whether a point adds nothing to another that the same reviewer made about the same file. A repeat that is missed is
 * asked twice, but a finding that is wrongly taken for one is lost, so every doubt is a no.
 */
function restates(repeat, original) {
    const distance = linesBetween(repeat, original);
    const isSamePlace = distance !== null && distance <= NEARBY_LINES;
    // Lines move with every push, but within one review the same words at another place are another defect.
    if (distance !== null && !isSamePlace && repeat.post === original.post)
        return false;
    const [said, known] = [repeat.words, original.words];
    return (hasSameSubject(said, known) &&
        [said.title, ...said.clauses].every((clause) => shared(clause, known.all) > clause.size / 2) &&
        shared(said.all, known.all) >= Math.max(FEWEST_SHARED, isSamePlace ? 0 : said.all.size * NEARLY_ALL));
}
/** A long finding mentions much in passing. Its title says what it is about. */
function hasSameSubject(said, known) {
    return (shared(known.title, said.all) > Math.min(known.title.size, said.all.size) / 2 &&
        shared(said.named, known.all) === said.named.size &&
        !swapsSubject(said, known));
}
/** "The tax is added twice on a refund", after "The fee is added twice on a refund": one sentence about two things. */
function swapsSubject(said, known) {
    const common = shared(said.title, known.title);
    const differsByUnknownWords = (one, other) => one.title.size > common && shared(one.title, other.all) === common;
    return (said.title.size === known.title.size && differsByUnknownWords(said, known) && differsByUnknownWords(known, said));
}
/** Zero or less where they overlap. Null unless both name a line. */
function linesBetween(a, b) {
    if (a.line === null || b.line === null)
        return null;
    const start = Math.max(a.startLine ?? a.line, b.startLine ?? b.line);
    return start - Math.min(a.endLine ?? a.line, b.endLine ?? b.line);
}
function shared(words, others) {
    return [...words].filter((word) => others.has(word)).length;
}


/***/ }),

/***/ 32980:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sb: () => (/* binding */ threadlessFindings),
/* harmony export */   iY: () => (/* binding */ activeReviewer),
/* harmony export */   js: () => (/* binding */ otherBots)
/* harmony export */ });
/* harmony import */ var _model_severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96271);
/* harmony import */ var _reviewers_activity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58770);
/* harmony import */ var _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20364);
/* harmony import */ var _reviewers_signals_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24393);
/* harmony import */ var _conversation_replies_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34080);
/* harmony import */ var _trust_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31252);
/* harmony import */ var _answers_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(64774);
/* harmony import */ var _finding_ids_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(90187);








function activeReviewer(reviewer, context) {
    const trusts = (account) => (0,_trust_js__WEBPACK_IMPORTED_MODULE_5__/* .hasAuthority */ .yq)(account, context);
    return { reviewer, activity: (0,_reviewers_signals_js__WEBPACK_IMPORTED_MODULE_3__/* .activityOf */ .nx)(reviewer, context.snapshot, trusts, context.readings) };
}
/** The known bots that are not among the required reviewers. */
function otherBots(required, context) {
    const others = _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .KNOWN_BOTS */ .jS.filter((bot) => !required.some(({ reviewer }) => reviewer.label === bot.label));
    return others.map((bot) => activeReviewer(bot, context));
}
/** The findings without a thread from all reviews, answered ones too. Those of the `others` never block. */
function threadlessFindings(required, others, context) {
    const { policy, snapshot } = context;
    const offered = (0,_answers_js__WEBPACK_IMPORTED_MODULE_6__/* .offeredAnswers */ .HQ)(context);
    const recorded = (0,_conversation_replies_js__WEBPACK_IMPORTED_MODULE_4__/* .conversationAnswers */ .FA)(context);
    const isRequired = (reviewer) => required.some((active) => active.reviewer === reviewer);
    // What cannot be read is listed only so that it blocks.
    const isListed = ({ reviewer, newest: { source, author } }) => isRequired(reviewer) || (source !== "unparsed" && !(0,_reviewers_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .isAmong */ .FB)(author, policy.ignoreAuthors));
    const stated = (0,_finding_ids_js__WEBPACK_IMPORTED_MODULE_7__/* .statedFindings */ .c)([...required, ...others].map((active) => withoutSpentAssessments(active, context)));
    return stated.filter(isListed).map((finding) => {
        const { id, newest, reviewer } = finding;
        const { source, author, text, wording, path, line, endLine = null } = newest;
        // What could not be read may hold findings of any severity.
        const severity = newest.severity === "unknown" && source !== "unparsed" ? policy.unratedSeverity : newest.severity;
        const answer = newest.withdrawal ?? answerFor(finding, offered, context) ?? (0,_answers_js__WEBPACK_IMPORTED_MODULE_6__/* .approvalOf */ .xf)(newest, context);
        const isStrict = policy.answersBy !== "author";
        const proposedAnswer = !answer && isStrict ? answerFor(finding, offered, (0,_answers_js__WEBPACK_IMPORTED_MODULE_6__/* .asProposal */ .jA)(context)) : null;
        const isRepliedTo = recorded.get(id)?.some(({ at, comment }) => at >= newest.at && !(0,_reviewers_activity_js__WEBPACK_IMPORTED_MODULE_1__/* .isOverruled */ .Lu)(comment, newest));
        const blocks = isRequired(reviewer) && (source === "assessment" ? policy.assessments : policy.bodyFindings) === "block";
        return {
            id,
            source,
            ...(0,_trust_js__WEBPACK_IMPORTED_MODULE_5__/* .remarkOf */ .M5)({ author, body: text, url: newest.url ?? snapshot.url }, context),
            ...wording,
            path,
            line,
            startLine: endLine === null ? null : line,
            endLine,
            severity,
            authorName: (0,_trust_js__WEBPACK_IMPORTED_MODULE_5__/* .displayName */ .QC)(newest.author),
            commit: newest.commit,
            outdated: newest.commit !== null && newest.commit !== snapshot.head,
            open: !answer,
            blocking: !answer && blocks && (0,_model_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtLeast */ .du)(severity, policy.minSeverity),
            replies: [],
            awaitsReply: !answer && !proposedAnswer && !isRepliedTo,
            answer,
            ...(proposedAnswer && { proposedAnswer }),
        };
    });
}
function answerFor({ id, statements, newest, first }, everyAnswer, context) {
    const offered = everyAnswer.filter(({ comment }) => !(0,_reviewers_activity_js__WEBPACK_IMPORTED_MODULE_1__/* .isOverruled */ .Lu)(comment, newest));
    const statedAt = statements.map(({ at }) => at);
    // A comment that is edited in place has a new time after every push. Whoever named an id saw the finding before that.
    const seenAt = statements.flatMap(({ at, postedAt = at }) => [postedAt, at]);
    const named = offered.filter(({ ids }) => ids !== "all");
    return ((0,_answers_js__WEBPACK_IMPORTED_MODULE_6__/* .answerTo */ .oy)(id, statedAt, offered, context) ??
        (0,_answers_js__WEBPACK_IMPORTED_MODULE_6__/* .answerTo */ .oy)(id, seenAt, named, context) ??
        (first ? (0,_answers_js__WEBPACK_IMPORTED_MODULE_6__/* .answerTo */ .oy)(first.id, [...first.statements.map(({ at }) => at), ...seenAt], named, context) : null));
}
/** Only the newest review's lead counts, and only if that review has no threads to say what it means. */
function withoutSpentAssessments({ reviewer, activity }, { snapshot }) {
    const newest = (0,_reviewers_activity_js__WEBPACK_IMPORTED_MODULE_1__/* .reviewsIn */ .bF)(activity).at(-1);
    const hasThreads = snapshot.threads.some(({ opening }) => newest?.nodeId && opening.reviewNodeId === newest.nodeId);
    const counts = ({ source, inCheck, url }) => source !== "assessment" || inCheck === true || (url === newest?.url && !hasThreads);
    return { reviewer, activity: { ...activity, statements: activity.statements.filter(counts) } };
}


/***/ }),

/***/ 39260:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ch: () => (/* binding */ canBlock),
/* harmony export */   fo: () => (/* binding */ threadFindings),
/* harmony export */   nA: () => (/* binding */ threadRater),
/* harmony export */   sV: () => (/* binding */ threadId)
/* harmony export */ });
/* harmony import */ var _model_severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96271);
/* harmony import */ var _reviewers_activity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58770);
/* harmony import */ var _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20364);
/* harmony import */ var _conversation_replies_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34080);
/* harmony import */ var _trust_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31252);
/* harmony import */ var _answers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64774);






function threadId(thread) {
    return `t-${thread.opening.id}`;
}
/**
 * Every unresolved thread, blocking or not. An outdated one is not resolved. A resolved one is listed only if
 * `answers-by` asks more of it.
 */
function threadFindings(standings, context) {
    const { snapshot, policy, readings } = context;
    const isHeard = ({ author }) => !(0,_reviewers_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .isAmong */ .FB)(author, policy.ignoreAuthors);
    const rate = threadRater(standings, readings, policy.unratedSeverity);
    const blocks = (thread) => canBlock(thread.opening.author, standings, context) && (0,_model_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtLeast */ .du)(rate(thread), policy.minSeverity);
    const isStrict = policy.answersBy !== "author";
    const offered = (0,_answers_js__WEBPACK_IMPORTED_MODULE_5__/* .offeredAnswers */ .HQ)(context);
    const commits = new Map(snapshot.reviews.map(({ nodeId, commit }) => [nodeId, commit]));
    return snapshot.threads
        .filter((thread) => isHeard(thread.opening))
        .filter((thread) => !thread.resolved || (isStrict && blocks(thread) && !(0,_answers_js__WEBPACK_IMPORTED_MODULE_5__/* .isResolutionEnough */ .fe)(thread, context)))
        .map((thread) => {
        const id = threadId(thread);
        const answers = thread.resolved ? (0,_answers_js__WEBPACK_IMPORTED_MODULE_5__/* .answersToResolved */ .nN)(id, thread, offered, context) : { answer: null };
        const { title, plainText, suggestion } = readings.thread(thread.opening);
        // GitHub can give a single line as a range of one.
        const isRange = thread.startLine !== null && thread.line !== null && thread.startLine < thread.line;
        return {
            id,
            source: "thread",
            ...(0,_trust_js__WEBPACK_IMPORTED_MODULE_4__/* .remarkOf */ .M5)(thread.opening, context),
            title,
            plainText,
            suggestion,
            authorName: (0,_trust_js__WEBPACK_IMPORTED_MODULE_4__/* .displayName */ .QC)(thread.opening.author),
            commit: commits.get(thread.opening.reviewNodeId) ?? null,
            path: thread.path,
            line: thread.line,
            startLine: isRange ? thread.startLine : null,
            endLine: isRange ? thread.line : null,
            severity: rate(thread),
            outdated: thread.outdated,
            open: !answers.answer,
            blocking: !answers.answer && blocks(thread),
            replies: thread.replies.filter(isHeard).map((reply) => (0,_trust_js__WEBPACK_IMPORTED_MODULE_4__/* .remarkOf */ .M5)(reply, context)),
            awaitsReply: !thread.resolved && (0,_conversation_replies_js__WEBPACK_IMPORTED_MODULE_3__/* .awaitsReply */ .SH)(thread, context),
            ...answers,
        };
    });
}
/** A thread's severity is its author's label: in the comment, beside it, or on a review's link to it. */
function threadRater(standings, readings, unrated = "unknown") {
    const links = standings.flatMap(({ activity }) => (0,_reviewers_activity_js__WEBPACK_IMPORTED_MODULE_1__/* .reviewsIn */ .bF)(activity).flatMap((review) => review.linkedThreads));
    const linked = new Map(links.map((link) => [link.id, link.severity]));
    return ({ opening }) => {
        const labels = [readings.thread(opening).severity, opening.severity, linked.get(opening.id)];
        return labels.find((label) => label && label !== "unknown") ?? unrated;
    };
}
/** Whether this account's threads, and if it is a person its change requests, block. */
function canBlock(account, standings, { policy }) {
    switch (policy.threads) {
        case "all":
            return true;
        case "bots":
            return account.kind === "bot";
        case "reviewers":
            return standings.some(({ reviewer }) => reviewer.is(account));
        case "none":
            return false;
    }
}


/***/ }),

/***/ 23429:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ vocabularyOf)
/* harmony export */ });
const GRAMMAR = `a about all already also an and any are as at be because been being both but by can cause causes could
  did do does doesn don each either for from goes had has have here how however i if in instead into is isn it its make
  makes may might more must no not now of on once one only or other s should since so some such t than that the their
  them then there these they this those to up use used uses using via was we were what when where which while who will
  with would you your`;
/** What a reviewer says of any finding, when it offers a fix or raises the finding again. */
const STOCK_PHRASES = `again apply consider currently diff earlier fix issue past persists please previous previously
  proposed remain remains review same still suggested unaddressed unfixed unresolved yet
  提案 案差 差分 修正 正案 前回 回指 指摘 摘未 未解 解消`;
const FILLER = new Set(`${GRAMMAR} ${STOCK_PHRASES}`.split(/\s+/));
const LINE_NUMBERS = /\blines? \d+(?:[-–]\d+)?/g;
const CODE_BLOCK = /^(`{3,}|~{3,})[\s\S]*?(?:^\1|$(?![\s\S]))/gm;
const CODE_SPAN = /`[^`\n]+`/g;
const CLAUSE_END = /[.;:!?](?!\S)|[\n。—]| (?:and|but|also|plus|\+) |かつ|また/;
/** Chinese and Japanese have no spaces, so each two characters in a row count as a word. Hiragana is mostly grammar. */
const UNSPACED_PAIR = /(?=([\p{sc=Han}\p{sc=Katakana}ー]{2}))/gu;
const UNSPACED = /[\p{sc=Han}\p{sc=Katakana}\p{sc=Hiragana}ー]+/gu;
const WORD = /[\p{L}\p{N}_][\p{L}\p{M}\p{N}_]*/gu;
const ENDING = /(?<=[a-z]{3})(?:ations?|at(?:es?|ed|ing)|ing|ed|es|e|(?<!s)s|ly)$/;
/** Blocks of code are left out: they quote the place, which different defects share. */
function vocabularyOf({ title, plainText }) {
    const prose = plainText.replace(CODE_BLOCK, "");
    return {
        all: wordsIn(`${title}\n${prose}`),
        title: wordsIn(title),
        clauses: prose
            .split(CLAUSE_END)
            .map(wordsIn)
            .filter((clause) => clause.size > 0),
        named: wordsIn(title.match(CODE_SPAN)?.join(" ") ?? ""),
    };
}
function wordsIn(text) {
    const lower = text.normalize("NFKC").toLowerCase().replace(LINE_NUMBERS, "");
    const pairs = [...lower.matchAll(UNSPACED_PAIR)].map(([, pair = ""]) => pair);
    const words = [...pairs, ...(lower.replace(UNSPACED, " ").match(WORD) ?? [])];
    return new Set(words.filter((word) => !FILLER.has(word)).map((word) => word.replace(ENDING, "")));
}


/***/ }),

/***/ 56382:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ isGateStatusStale),
/* harmony export */   x: () => (/* binding */ gateStatusNotices)
/* harmony export */ });
/* harmony import */ var _model_slash_command_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44917);

/** Whether the status that `gate-status` names lets the pull request pass while the verdict does not, or the reverse. */
function isGateStatusStale({ snapshot, policy }, verdict) {
    const name = policy.gateStatus?.toLowerCase();
    // A run that posts this status is about to correct it, and a preset answers another question than the gate does.
    if (!name || name === policy.statusContext?.toLowerCase() || policy.origin.isPreset)
        return false;
    if (!snapshot.checks || snapshot.state !== "open")
        return false;
    const shown = snapshot.checks.statuses.find(({ context }) => context.toLowerCase() === name);
    return (shown?.state === "success") !== (verdict === "clean" || verdict === "exempt");
}
function gateStatusNotices(context, verdict) {
    if (!isGateStatusStale(context, verdict))
        return [];
    return [
        `The status ${context.policy.gateStatus} disagrees with this verdict, so comment ${_model_slash_command_js__WEBPACK_IMPORTED_MODULE_0__/* .REFRESH_COMMAND */ .UQ} to update it.`,
    ];
}


/***/ }),

/***/ 72006:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EU: () => (/* binding */ headAt),
/* harmony export */   Zl: () => (/* binding */ wasReplacedBy),
/* harmony export */   aT: () => (/* binding */ headTime),
/* harmony export */   ak: () => (/* binding */ forcePushes),
/* harmony export */   du: () => (/* binding */ baseChangeTime),
/* harmony export */   oy: () => (/* binding */ ranOnlyAfter),
/* harmony export */   vo: () => (/* binding */ cameAfter)
/* harmony export */ });
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);

/** When the head became the head, as nearly as GitHub tells: it does not say when a commit was pushed. */
function headTime(snapshot) {
    const { head, commits, createdAt, readAt } = snapshot;
    const committed = commits.find((commit) => commit.oid === head)?.committedAt ?? createdAt;
    const forced = forcePushes(snapshot).map((event) => event.at);
    // A commit's date is whatever its author's clock said.
    return Math.min((0,_model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .latest */ .IW)([committed, ...forced].map(Date.parse)), Date.parse(readAt));
}
/** When a person last changed the base branch. All that came before was about another diff. */
function baseChangeTime({ events }) {
    return (0,_model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .latest */ .IW)(events.filter((event) => event.type === "base-changed").map((event) => Date.parse(event.at)));
}
function forcePushes({ events }) {
    return events.filter((event) => event.type === "force-pushed");
}
/** Whether a commit was made, or brought by a force-push, after some time. */
function cameAfter(oid, time, snapshot) {
    const pushes = forcePushes(snapshot);
    const later = pushes.filter((push) => Date.parse(push.at) > time);
    if (later.some((push) => push.after === oid || oid === snapshot.head))
        return true;
    // The only head that there has ever been came after nothing, whatever its author's clock said.
    if (pushes.length === 0 && snapshot.commits[0]?.oid === oid)
        return false;
    const commit = [...snapshot.commits, ...pushes.map((push) => push.replaced)].find((it) => it?.oid === oid);
    const committed = Date.parse(commit?.committedAt ?? "");
    // A date in the future is wrong, and proves nothing.
    return committed > time && committed <= Date.parse(snapshot.readAt);
}
/** The head at some time. Null when a force-push has left no trace of it. */
function headAt(time, snapshot) {
    const next = forcePushes(snapshot).find((push) => Date.parse(push.at) > time);
    if (!next)
        return snapshot.commits.findLast((commit) => Date.parse(commit.committedAt) <= time)?.oid ?? null;
    return next.replaced && Date.parse(next.replaced.committedAt) <= time ? next.replaced.oid : null;
}
/** A commit can be pushed long after it was made. The head's runs show when it was. */
function ranOnlyAfter(time, { checks }) {
    const runs = checks?.runs ?? [];
    return runs.length > 0 && runs.every((run) => Date.parse(run.createdAt) >= time);
}
/** Whether a commit had given way to another head before some time. */
function wasReplacedBy(oid, time, snapshot) {
    const { head, commits } = snapshot;
    if (oid === head)
        return false;
    const index = commits.findIndex((commit) => commit.oid === oid);
    if (index === -1)
        return forcePushes(snapshot).every((push) => Date.parse(push.at) < time);
    const newer = commits.slice(index + 1);
    if (newer.length === 1 && ranOnlyAfter(time, snapshot))
        return false;
    return newer.some((commit) => Date.parse(commit.committedAt) < time);
}


/***/ }),

/***/ 25764:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ judge)
});

// EXTERNAL MODULE: ./build/model/account.js
var account = __webpack_require__(60741);
// EXTERNAL MODULE: ./build/model/report.js
var model_report = __webpack_require__(53938);
// EXTERNAL MODULE: ./build/model/verdict.js
var verdict = __webpack_require__(70543);
// EXTERNAL MODULE: ./build/reviewers/named.js
var named = __webpack_require__(88698);
// EXTERNAL MODULE: ./build/reviewers/reading-cache.js
var reading_cache = __webpack_require__(2704);
// EXTERNAL MODULE: ./build/verdict/advice.js + 1 modules
var verdict_advice = __webpack_require__(8862);
// EXTERNAL MODULE: ./build/verdict/checks/checks-outcome.js + 1 modules
var checks_outcome = __webpack_require__(91139);
// EXTERNAL MODULE: ./build/model/checks.js
var model_checks = __webpack_require__(99305);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(70271);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/reviewers/registry.js + 18 modules
var registry = __webpack_require__(20364);
// EXTERNAL MODULE: ./build/verdict/findings/threads.js
var findings_threads = __webpack_require__(39260);
// EXTERNAL MODULE: ./build/verdict/reviews/approvals.js
var reviews_approvals = __webpack_require__(51316);
// EXTERNAL MODULE: ./build/verdict/trust.js
var trust = __webpack_require__(31252);
// EXTERNAL MODULE: ./build/verdict/conversation/conversation.js
var conversation = __webpack_require__(11605);
// EXTERNAL MODULE: ./build/verdict/conversation/directives.js
var directives = __webpack_require__(22836);
// EXTERNAL MODULE: ./build/verdict/conversation/replies.js
var conversation_replies = __webpack_require__(34080);
// EXTERNAL MODULE: ./build/model/answers-marker.js
var answers_marker = __webpack_require__(82704);
;// CONCATENATED MODULE: ./build/verdict/conversation/tally.js



/** Each finding or comment counts once, under its newest answer. A repeat counts with what it restates. */
function tallyOf({ rounds, findings }, context) {
    const repeats = new Set(findings.filter((finding) => finding.repeatOf).map((finding) => finding.id));
    const open = findings.filter((finding) => finding.open && !finding.repeatOf);
    const remaining = new Set(open.filter((finding) => !isHumanThread(finding)).map((finding) => finding.id));
    const inThreads = context.snapshot.threads.map((thread) => {
        const replies = thread.replies.filter((reply) => (0,conversation_replies/* isAgentPost */.Ck)(reply, context));
        return [(0,findings_threads/* threadId */.sV)(thread), replies.flatMap((reply) => (0,answers_marker/* recordedIn */.AK)(reply.body))];
    });
    const outcomes = new Map([
        ...[...inThreads, ...(0,conversation_replies/* conversationAnswers */.FA)(context)].map(([id, answers]) => [id, answers.at(-1)?.outcome]),
        ...findings.flatMap(({ id, answer }) => (answer ? [[id, answer.outcome]] : [])),
    ]);
    const settled = (closing) => [...outcomes].filter(([id, outcome]) => outcome === closing && !remaining.has(id) && !repeats.has(id)).length;
    return {
        rounds,
        fixed: settled("fixed"),
        rebutted: settled("rebutted"),
        deferred: settled("deferred"),
        remaining: remaining.size,
        humanThreadsOpen: open.length - remaining.size,
    };
}
function isHumanThread({ source, authorKind }) {
    return source === "thread" && authorKind === "human";
}

;// CONCATENATED MODULE: ./build/verdict/conversation/briefing.js













const RECHECK = { withWork: 4 * time/* MINUTE */.pY, forPeople: time/* HOUR */.dp };
const WIP_TITLE = /^\W{0,8}(?:wip\b|draft\s*[:\])]|do[ -]not[ -]merge\b|dnm\b)|[[(](?:wip|draft|do not merge)[\])]/i;
function briefingOf(report, context) {
    const comments = [...(0,conversation/* conversationComments */.uU)(context), ...repliesInResolved(context)];
    const pause = hasWork(report, comments, context) ? RECHECK.withWork : RECHECK.forPeople;
    return {
        comments,
        approval: approvalOf(context),
        mergeState: context.snapshot.mergeState,
        directives: (0,directives/* reportedDirectives */.YF)(context),
        recheckAfter: report.verdict === "closed" ? null : pause / time/* SECOND */.Z2,
        tally: tallyOf(report, context),
    };
}
/** What would make someone misread the pull request's state. */
function briefingNotices(checks, context) {
    const { state, draft, title, baseBranch, defaultBranch } = context.snapshot;
    if (state !== "open")
        return [];
    const isStacked = defaultBranch !== null && baseBranch !== defaultBranch;
    const admirers = informalApprovers(context);
    return [
        draft && "The pull request is a draft, which most reviewers leave alone and nobody can merge.",
        WIP_TITLE.test(title) && "The title marks the pull request as work in progress (WIP), which some reviewers skip.",
        isStacked &&
            checks.state === "missing" &&
            checks.items.every((item) => item.state === "missing") &&
            "No check has reported, and the base is not the default branch: CI may not run for a stacked pull request.",
        admirers.length > 0 && `${(0,model_text/* listed */.KE)(admirers)} said LGTM, which is not a formal approval.`,
    ].filter((notice) => notice !== false);
}
/** A resolved thread is no finding, so the newest reply that awaits an answer in one is listed under the thread's id. */
function repliesInResolved(context) {
    return context.snapshot.threads
        .filter(({ resolved, opening }) => resolved && !(0,registry/* isAmong */.FB)(opening.author, context.policy.ignoreAuthors))
        .flatMap((thread) => {
        const reply = (0,conversation_replies/* unansweredPeople */.gs)(thread, context).at(-1);
        return reply ? [{ id: (0,findings_threads/* threadId */.sV)(thread), ...(0,trust/* remarkOf */.M5)(reply, context), awaitsReply: true }] : [];
    });
}
function approvalOf(context) {
    const states = (0,reviews_approvals/* formalReviews */.rK)(context).map((review) => review.state);
    if (states.includes("changes_requested"))
        return "changes-requested";
    return states.includes("approved") ? "approved" : "none";
}
function informalApprovers(context) {
    const approvals = (0,reviews_approvals/* formalReviews */.rK)(context).filter(({ state }) => state === "approved");
    const people = (0,conversation/* conversationOf */.$y)(context)
        .filter(({ author, body }) => author.kind === "human" && (0,conversation/* isPlainLgtm */.Lt)(body) && !(0,trust/* isPullRequestAuthor */.yk)(author, context))
        .filter(({ author }) => !approvals.some((approval) => (0,account/* isSameAccount */.se)(approval.author, author)));
    return [...new Set(people.map(({ author }) => (0,account/* fullLogin */.vL)(author)))];
}
/** Work for the author, a reviewing bot or CI. All else waits for a person. */
function hasWork(report, comments, { snapshot }) {
    const { reason, reviewers, findings, checks } = report;
    const isBotsTurn = reviewers.some((row) => row.reason === "in-progress" && !row.name.startsWith("@"));
    const isAuthorsTurn = (0,model_report/* unanswered */.bj)({ findings, comments }).length > 0 ||
        findings.some((finding) => finding.blocking && finding.authorKind === "bot" && !finding.proposedAnswer) ||
        ["not-requested", "failed", "no-checks", "checks-pending"].includes(reason) ||
        snapshot.conflicted;
    return isBotsTurn || isAuthorsTurn || checks.items.some(({ state }) => state === "pending" || (0,model_checks/* isFailure */.N6)(state));
}

// EXTERNAL MODULE: ./build/model/gate-comment.js
var gate_comment = __webpack_require__(89095);
// EXTERNAL MODULE: ./build/model/slash-command.js + 1 modules
var slash_command = __webpack_require__(44917);
// EXTERNAL MODULE: ./build/model/snapshot.js
var model_snapshot = __webpack_require__(61612);
// EXTERNAL MODULE: ./build/reviewers/activity.js
var reviewers_activity = __webpack_require__(58770);
// EXTERNAL MODULE: ./build/verdict/authority.js
var authority = __webpack_require__(12831);
// EXTERNAL MODULE: ./build/verdict/history.js
var verdict_history = __webpack_require__(72006);
// EXTERNAL MODULE: ./build/verdict/reviews/permits.js
var permits = __webpack_require__(22260);
;// CONCATENATED MODULE: ./build/verdict/conversation/command-results.js














const MAX_NOTICES = 5;
/** Every command on the pull request, oldest first. */
function commandResults(context) {
    const { snapshot, policy } = context;
    // A bot's text may show commands to paste.
    const posts = (0,directives/* postsOf */.B6)(snapshot).filter(({ author, body }) => !(0,registry/* isAmong */.FB)(author, policy.ignoreAuthors) &&
        !(0,gate_comment/* hasGateMarker */.Uk)({ body }) &&
        (author.kind === "human" || (0,slash_command/* opensWithCommand */.VZ)(body)));
    const conversation = new Set(snapshot.comments);
    const results = (0,time/* oldestFirst */.sZ)(posts).flatMap((comment) => (0,slash_command/* parseSlashCommands */.tr)(comment.body).map((command) => ({
        comment,
        command,
        verb: (0,slash_command/* verbOf */.rl)(command),
        ...(conversation.has(comment)
            ? effectOf(command, comment, context)
            : outcome("a command counts only as a comment in the conversation, not in a review or a thread")),
    })));
    const lastSound = new Map();
    for (const { comment, verb } of results.filter(({ problem }) => problem === null)) {
        lastSound.set(attemptAt(verb, comment), comment).set(attemptAt(null, comment), comment);
    }
    const order = new Map(results.map(({ comment }, index) => [comment, index]));
    const place = (comment) => (comment && order.get(comment)) ?? -1;
    const pushedAt = (0,verdict_history/* headTime */.aT)(snapshot);
    return results.map((result) => {
        const { comment, verb, problem } = result;
        const isPutRight = place(lastSound.get(attemptAt(verb, comment))) > place(comment);
        const isMoot = verb !== "resolve" && Date.parse(comment.createdAt) < pushedAt;
        return { ...result, needsAttention: problem !== null && !isPutRight && !isMoot };
    });
}
/** Who tried what. Any command refreshes, and any may be what an unknown word meant. */
function attemptAt(verb, { author }) {
    return `${(0,account/* fullLogin */.vL)(author)} ${verb === null || verb === "refresh" ? "anything" : verb}`;
}
/** Someone whose command did nothing is waiting for it to work. The newest come first, and strangers last. */
function commandNotices(results) {
    const distance = ({ comment }) => model_snapshot/* Association */.eq.options.indexOf(comment.association);
    const told = results.filter((result) => result.needsAttention).reverse();
    const notices = [...new Set(told.sort((a, b) => distance(a) - distance(b)).map(commandNotice))];
    const untold = notices.length - MAX_NOTICES;
    return untold > 0 ? [...notices.slice(0, MAX_NOTICES), `${(0,model_text/* count */.U9)(untold, "more command")} did nothing.`] : notices;
}
function commandNotice({ comment, verb, tookEffect, problem }) {
    const subject = `The ${verb ? `${verb} command` : "command"} from ${(0,account/* fullLogin */.vL)(comment.author)}`;
    return `${subject} ${tookEffect ? "worked only in part" : "did nothing"}: ${problem}.`;
}
function effectOf(command, comment, context) {
    if (!(0,trust/* isInOwnWords */.NB)(comment))
        return outcome("someone else has edited the comment");
    switch (command.verb) {
        case "invalid":
            return outcome(command.problem);
        case "refresh":
            return outcome(undefined);
        case "resolve":
            return effectOfResolve({ ...command, comment }, context);
        case "waive":
            return outcome(whyNotWaived({ ...command, comment }, context) ?? (0,authority/* whyMayNot */.hv)(comment.author, "waiversBy", context));
        case "override":
            return outcome((0,authority/* whyMayNot */.hv)(comment.author, "overridesBy", context) ?? whyNotHead({ ...command, comment }, context));
    }
}
function outcome(problem) {
    return { tookEffect: problem === undefined, problem: problem ?? null };
}
function effectOfResolve({ ids, comment }, context) {
    const at = Date.parse(comment.createdAt);
    const statements = [...context.standings, ...context.unlisted].flatMap(({ activity }) => activity.statements);
    const earlier = statements.filter((statement) => statement.at < at);
    if (ids === "all" && earlier.length === 0) {
        return outcome("all stands for the findings without a thread that came before it, and there are none");
    }
    const named = ids === "all" ? [] : [...new Set(ids)];
    const findings = new Map(context.findings.map((finding) => [finding.id, finding]));
    const threads = new Set(context.snapshot.threads.map(findings_threads/* threadId */.sV));
    // A newer review takes an assessment off the list, and its id with it.
    const wasAssessment = (id) => id.startsWith("a-") &&
        earlier.some(({ source, url }) => source === "assessment" && !context.findings.some((it) => it.url === url));
    const unknown = named.filter((id) => !findings.has(id) && !threads.has(id) && !wasAssessment(id));
    const byButton = named.filter((id) => threads.has(id) && !findings.get(id)?.answer && !findings.get(id)?.proposedAnswer);
    const misses = [
        ...(unknown.length > 0 ? [`no finding has the id ${(0,model_text/* listed */.KE)(unknown.map(shortId), "or", 3)}`] : []),
        ...(byButton.length > 0 ? ["a thread is resolved with its own Resolve button"] : []),
    ];
    const others = named.filter((id) => !unknown.includes(id) && !byButton.includes(id));
    if (ids !== "all" && others.length === 0)
        return outcome(misses.join(", and "));
    const refusal = (0,authority/* whyMayNot */.hv)(comment.author, "answersBy", context);
    if (refusal)
        return outcome(refusal);
    // An answer that the reviewer has since overruled did its work in its time.
    const overruled = new Set(statements.filter((statement) => (0,reviewers_activity/* isOverruled */.Lu)(comment, statement)).map(({ url }) => url));
    const isNewer = (finding) => finding?.open === true && !overruled.has(finding.url);
    const newer = others.filter((id) => isNewer(findings.get(id)));
    if (newer.length > 0)
        misses.push(`${(0,model_text/* listed */.KE)(newer, "and", 3)} came or changed after it`);
    return { tookEffect: ids === "all" || newer.length < others.length, problem: misses.join(", and ") || null };
}
/** An id is a letter and hexadecimal digits, but as many as its writer likes. */
function shortId(id) {
    return (0,model_text/* clip */.$Q)(id, 24);
}
function whyNotWaived(waiver, context) {
    const { standings } = context;
    const isIt = (used) => used?.comment === waiver.comment && used.commit.startsWith(waiver.commit);
    if (standings.some((standing) => isIt(standing.waiver)))
        return undefined;
    const at = Date.parse(waiver.comment.createdAt);
    const hadReviewed = ({ activity }) => {
        const review = (0,reviewers_activity/* reviewsIn */.bF)(activity).findLast((it) => it.commit?.startsWith(waiver.commit) && !it.dismissed);
        return review !== undefined && review.at < at;
    };
    const needless = "that commit lacked no review, and a waiver clears no finding";
    return whyNotHead(waiver, context) ?? (standings.every(hadReviewed) ? needless : undefined);
}
/** Undefined if the commit is the head, or may have been when the command was given. */
function whyNotHead({ commit: prefix, comment }, { snapshot }) {
    const at = Date.parse(comment.createdAt);
    const commit = (0,permits/* commitNamed */.vj)(prefix, snapshot);
    const head = `the head is ${(0,model_text/* shortCommit */.Ax)(snapshot.head)}`;
    if (commit)
        return (0,verdict_history/* wasReplacedBy */.Zl)(commit, at, snapshot) ? `it names an earlier commit, and ${head}` : undefined;
    // A force-push leaves no trace of the commits under the one that it replaced.
    if ((0,verdict_history/* forcePushes */.ak)(snapshot).some((push) => Date.parse(push.at) >= at))
        return undefined;
    return `it names no commit of this pull request, and ${head}`;
}

// EXTERNAL MODULE: ./build/model/line-digests.js
var line_digests = __webpack_require__(52538);
// EXTERNAL MODULE: ./build/model/repository-files.js
var repository_files = __webpack_require__(59678);
// EXTERNAL MODULE: ./build/reviewers/body/places.js
var places = __webpack_require__(6030);
// EXTERNAL MODULE: ./build/verdict/findings/closures.js
var closures = __webpack_require__(48975);
// EXTERNAL MODULE: ./build/verdict/findings/restatement.js
var restatement = __webpack_require__(14211);
;// CONCATENATED MODULE: ./build/verdict/findings/changed-findings.js










/** A finding is about its line and this many on either side. */
const NEIGHBOURS = 3;
/** The most copies of files that one verdict reads. The findings that would need more stay open. */
const MAX_FILES = 100;
/** `changed-findings: close`. */
function closeChanged(findings, said, context) {
    const candidates = candidatesAmong(findings, said, context);
    const checked = withinLimit(candidates).map((candidate) => ({
        ...candidate,
        files: candidate.copies.map((copy) => context.lookups.lines(copy)),
    }));
    const changed = checked.filter(({ finding, files }) => hasChanged(finding.line, files));
    const closed = new Map(changed.map((it) => [it.finding, (0,closures/* closedBy */.yU)(changeAnswer(it), it.finding)]));
    const unread = checked.filter(({ files }) => files.includes("unread"));
    return {
        findings: findings.map((finding) => closed.get(finding) ?? finding),
        notices: [
            ...uncheckedNotice(unread.length, "GitHub failed to send the files, or the token lacks contents: read"),
            ...uncheckedNotice(candidates.length - checked.length, `the limit is ${MAX_FILES} copies of files`),
        ],
    };
}
function candidatesAmong(findings, said, context) {
    const { repository, head } = context.snapshot;
    const statedById = new Map(said.stated.map((stated) => [stated.id, stated]));
    const pointsBeside = new Map(said.points.flatMap((file) => file.map(({ id }) => [id, file])));
    const reviewsBy = new Map(said.active.map(({ reviewer, activity }) => [reviewer, (0,reviewers_activity/* reviewsIn */.bF)(activity)]));
    return findings.flatMap((finding) => {
        const { id, open, severity, path } = finding;
        const stated = statedById.get(id);
        const commit = model_snapshot/* Oid */.bm.safeParse(finding.commit).data;
        if (!stated || !commit || !open || (0,closures/* isSevere */.Vy)(severity) || path === null || !(0,places/* isPlainPath */.qW)(path))
            return [];
        const since = Math.max(stated.newest.at, lastRestated(id, pointsBeside.get(id) ?? []));
        const review = reviewsBy
            .get(stated.reviewer)
            ?.findLast((it) => it.at > since && !it.dismissed && isLater(it.commit, stated.newest, context));
        if (!review?.commit)
            return [];
        const copies = [commit, review.commit, head].map((revision) => ({ repository, revision, path }));
        return [{ finding, review, copies }];
    });
}
function changeAnswer({ finding, review }) {
    const what = finding.line === null ? "Its file has" : "Its lines have";
    const reason = `${what} changed, and a later review did not raise it again.`;
    return { by: finding.author, outcome: "changed", reason, url: review.url ?? finding.url };
}
function uncheckedNotice(findings, cause) {
    return findings === 0 ? [] : [`${(0,model_text/* count */.U9)(findings, "older finding")} could not be checked for changes: ${cause}.`];
}
/** When the reviewer last made the same point in other words. */
function lastRestated(id, points) {
    const own = points.find((point) => point.id === id);
    const same = own ? points.filter((it) => it.at > own.at && ((0,restatement/* restates */.e)(it, own) || (0,restatement/* restates */.e)(own, it))) : [];
    return (0,time/* latest */.IW)(same.map(({ at }) => at));
}
/** A review can land late, on a commit from before the lines were even written. */
function isLater(reviewed, stated, { snapshot }) {
    if (!model_snapshot/* Oid */.bm.safeParse(reviewed).success || reviewed === stated.commit)
        return false;
    if (reviewed === snapshot.head)
        return true;
    const position = (commit) => snapshot.commits.findIndex(({ oid }) => oid === commit);
    if (position(reviewed) !== -1)
        return position(reviewed) > position(stated.commit);
    // Commits that a force-push has replaced are in no list, so only the time tells.
    return position(stated.commit) === -1 && reviewed !== null && (0,verdict_history/* cameAfter */.vo)(reviewed, stated.at, snapshot);
}
/** Those that block come first. */
function withinLimit(candidates) {
    const asked = new Set();
    return candidates
        .toSorted((a, b) => Number(b.finding.blocking) - Number(a.finding.blocking))
        .filter(({ copies }) => {
        const more = new Set(copies.map(repository_files/* fileKey */.wm).filter((key) => !asked.has(key)));
        if (asked.size + more.size > MAX_FILES)
            return false;
        for (const key of more)
            asked.add(key);
        return true;
    });
}
/** Lines that still stand anywhere in the file have only moved. */
function hasChanged(line, files) {
    if (!files.every((file) => typeof file === "object"))
        return false;
    const [before = "", ...after] = files.map(({ digests }) => digests);
    if (line === null)
        return !after.includes(before);
    const lines = (0,line_digests/* linesAround */.Bw)(before, line, NEIGHBOURS);
    return lines !== undefined && !after.some((digests) => digests.includes(lines));
}

// EXTERNAL MODULE: ./build/verdict/findings/finding-ids.js
var finding_ids = __webpack_require__(90187);
// EXTERNAL MODULE: ./build/verdict/findings/points.js
var findings_points = __webpack_require__(93470);
// EXTERNAL MODULE: ./build/model/severity.js
var model_severity = __webpack_require__(96271);
;// CONCATENATED MODULE: ./build/verdict/findings/repeats.js




/** `repeats: merge`. An original is never a repeat itself, so that likeness is not passed along a chain. */
function mergeRepeats(findings, points, standings, context) {
    const byId = new Map(findings.map((finding) => [finding.id, finding]));
    for (const file of points) {
        const originals = file.filter((point) => point.thread);
        for (const point of file) {
            const finding = byId.get(point.id);
            if (!finding || point.thread)
                continue;
            const restated = originals.filter((original) => (0,restatement/* restates */.e)(point, original));
            const merged = underOpen(finding, restated, byId, standings, context) ?? underClosed(finding, point, restated, byId, context);
            if (merged)
                for (const changed of merged)
                    byId.set(changed.id, changed);
            else
                originals.push(point);
        }
    }
    return [...byId.values()];
}
/** The repeat, and its open original, which then asks for both and blocks if either would. */
function underOpen(repeat, restated, findings, standings, context) {
    const point = restated.find(({ id }) => findings.get(id)?.open);
    const original = point && findings.get(point.id);
    if (!original)
        return undefined;
    const shown = { ...repeat, repeatOf: original.id, blocking: false, awaitsReply: false };
    if (!repeat.open)
        return [shown];
    const [{ severity } = original] = (0,model_severity/* worstFirst */.md)([original, repeat]);
    const blocksAsThread = point.thread !== undefined &&
        (0,findings_threads/* canBlock */.Ch)(point.thread.opening.author, standings, context) &&
        (0,model_severity/* isAtLeast */.du)(severity, context.policy.minSeverity);
    return [shown, { ...original, severity, blocking: original.blocking || repeat.blocking || blocksAsThread }];
}
/** The repeat, closed, if the newest answer to anything that it restates covers it. */
function underClosed(repeat, { at, post }, restated, findings, context) {
    const closed = restated.flatMap((original) => {
        const closure = (0,closures/* closureOf */.TQ)(original, findings.get(original.id)?.answer ?? null, context);
        return closure ? [{ original, ...closure }] : [];
    });
    const newest = closed.sort((a, b) => a.at - b.at).at(-1);
    if (!newest)
        return undefined;
    const { original, answer, isFixed } = newest;
    const cameBeforeAnswer = at <= newest.at || (original.thread !== undefined && original.post === post);
    if (!cameBeforeAnswer && (isFixed || (0,closures/* isSevere */.Vy)(repeat.severity)))
        return undefined;
    return [{ ...(0,closures/* closedBy */.yU)(repeat.answer ?? answer, repeat), repeatOf: original.id }];
}

;// CONCATENATED MODULE: ./build/verdict/findings/asking-less.js




/** Closes the findings whose lines have changed, and then counts each repeat once, where the policy asks for either. */
function askLess(findings, standings, unlisted, context) {
    const { changedFindings, repeats } = context.policy;
    const untouched = { findings, notices: [] };
    if (changedFindings === "block" && repeats === "block")
        return untouched;
    // A review from the queue says itself what became of each earlier finding.
    const active = [...standings, ...unlisted].filter(({ reviewer }) => !reviewer.findsOwnWork);
    const stated = (0,finding_ids/* statedFindings */.c)(active).filter(({ newest }) => newest.source === "body" && newest.path !== null);
    const points = (0,findings_points/* comparablePoints */.s)(stated, context);
    const closed = changedFindings === "close" ? closeChanged(findings, { active, stated, points }, context) : untouched;
    return repeats === "merge"
        ? { ...closed, findings: mergeRepeats(closed.findings, points, standings, context) }
        : closed;
}

;// CONCATENATED MODULE: ./build/verdict/findings/leads.js

/** Why each reviewer's newest review withholds approval, unless that is one of the findings already. */
function leadsOf(active, findings, { snapshot }) {
    return active.flatMap(({ reviewer, activity }) => {
        const newest = (0,reviewers_activity/* reviewsIn */.bF)(activity).at(-1);
        if (!newest?.lead || findings.some(({ source, url }) => source === "assessment" && url === newest.url))
            return [];
        const outdated = newest.commit !== snapshot.head;
        return [{ reviewer: reviewer.name, text: newest.lead, url: newest.url ?? snapshot.url, outdated }];
    });
}

// EXTERNAL MODULE: ./build/verdict/findings/threadless.js
var threadless = __webpack_require__(32980);
// EXTERNAL MODULE: ./build/verdict/gate-status.js
var gate_status = __webpack_require__(56382);
;// CONCATENATED MODULE: ./build/verdict/reviews/review-outcome.js


/** Undefined when no review is asked for. */
function reviewOutcome(standings, { snapshot, policy }) {
    const decisions = standings.map((standing) => standing.decision);
    const decision = policy.require === "all" ? ofAll(decisions) : ofAny(decisions);
    if (!decision)
        return undefined;
    const deciding = standings.filter((standing) => standing.decision.reason === decision.reason);
    // Most reviewers leave a draft alone, or say that they skip it, until it is marked ready.
    if (snapshot.draft && (decision.verdict === "pending" || decision.reason === "skipped")) {
        return { decision: { verdict: "pending", reason: "draft" }, deciding, notices: [] };
    }
    const down = standings.filter((standing) => standing.decision.verdict === "unavailable");
    const carriers = (0,model_text/* listed */.KE)(deciding.map(({ reviewer }) => reviewer.label));
    const notices = (decision.verdict === "clean" ? down : []).map(({ reviewer, decision: { reason } }) => `${reviewer.label} is unavailable (${reason}), and ${carriers} carried the gate.`);
    return { decision, deciding, notices };
}
/** Among equal verdicts: work in flight before a missing request, and the weakest proof before the strongest. */
const TELLING = ["in-progress", "round-limit", ...verdict/* REASONS */.ez.clean.toReversed()];
function ofAll(decisions) {
    const rank = ({ reason }) => TELLING.includes(reason) ? TELLING.indexOf(reason) : TELLING.length;
    const [first, ...others] = decisions.toSorted((a, b) => rank(a) - rank(b));
    return first && (0,verdict/* worst */.QZ)(first, ...others);
}
function ofAny(decisions) {
    return (decisions.find(({ reason }) => reason === "in-progress") ??
        decisions.find(({ reason }) => reason === "reviewed") ??
        decisions.find(({ verdict }) => verdict === "clean") ??
        decisions.find(({ verdict }) => verdict === "exempt") ??
        ofAll(decisions));
}
function reviewerRow({ reviewer, decision, evidence }) {
    return {
        name: reviewer.name,
        label: reviewer.label,
        state: decision.verdict === "clean" ? "reviewed" : decision.verdict,
        reason: decision.reason,
        commit: evidence?.commit ?? null,
        url: evidence?.url ?? null,
        body: evidence?.body ?? null,
    };
}

// EXTERNAL MODULE: ./build/verdict/reviews/standing.js + 2 modules
var standing = __webpack_require__(25945);
;// CONCATENATED MODULE: ./build/verdict/judge.js


















function judge(snapshot, policy, lookups, readings = new reading_cache/* ReadingCache */.F()) {
    const subject = snapshot;
    const judged = subject.subject === "commit"
        ? judgeCommit(subject, policy, lookups)
        : judgePullRequest({ snapshot: subject, policy, lookups, readings });
    const { source, rule, notices } = policy.origin;
    const report = { ...judged.report, policy: { source, rule }, notices: [...notices, ...judged.report.notices] };
    return { ...judged, report, snapshot, policy };
}
const NO_FINDINGS = { verdict: "clean", reason: "no-findings" };
function judgeCommit(snapshot, policy, lookups) {
    const { repository, head } = snapshot;
    const checks = (0,checks_outcome/* checksOutcome */.W)(snapshot, policy, lookups);
    const decision = checks.decision ?? NO_FINDINGS;
    const advice = (0,verdict_advice/* adviceFor */.c)(decision, {
        head,
        policy,
        holding: [decision],
        standings: [],
        reviewers: [],
        blocking: [],
        objectors: [],
        checks,
    });
    // A commit has no conversation to paste a way out into.
    const report = {
        ...(0,model_report/* blankReport */.VD)({ ...decision, ...advice }),
        repository,
        head,
        steps: advice.steps.map(({ text }) => ({ text, paste: [] })),
        checks: checks.report,
        notices: checks.notices,
    };
    return { report, standings: [], review: undefined, checks, commands: [] };
}
function judgePullRequest(context) {
    const { snapshot, policy, lookups } = context;
    const standings = (0,named/* reviewersNamed */.M)(policy.reviewers).map((reviewer) => (0,standing/* standingOf */.Y)(reviewer, context));
    const checks = (0,checks_outcome/* checksOutcome */.W)(snapshot, policy, lookups);
    const unlisted = (0,threadless/* otherBots */.js)(standings, context);
    const objections = objectionsOf(standings, context);
    const raised = [...(0,findings_threads/* threadFindings */.fo)(standings, context), ...(0,threadless/* threadlessFindings */.Sb)(standings, unlisted, context)];
    const asked = askLess(raised, standings, unlisted, context);
    const { review, findings, isObjectedTo, override } = afterOverride({
        review: reviewOutcome(standings, context),
        findings: asked.findings,
        isObjectedTo: objections.some((objection) => objection.blocks),
    }, context);
    const blocking = findings.filter((finding) => finding.blocking);
    const holding = [];
    if (snapshot.state !== "open")
        holding.push({ verdict: "closed", reason: snapshot.state });
    if (blocking.length > 0)
        holding.push({ verdict: "findings", reason: "open-findings" });
    if (isObjectedTo)
        holding.push({ verdict: "findings", reason: "changes-requested" });
    if (review)
        holding.push(review.decision);
    if (checks.decision)
        holding.push(checks.decision);
    const [first = NO_FINDINGS, ...others] = holding;
    const decision = (0,verdict/* worst */.QZ)(first, ...others);
    const { head } = snapshot;
    const reviewers = review?.deciding ?? [];
    const objectors = objections.filter(({ blocks }) => blocks).map(({ author }) => (0,account/* fullLogin */.vL)(author));
    const advice = (0,verdict_advice/* adviceFor */.c)(decision, { head, policy, holding, standings, reviewers, blocking, objectors, checks });
    const commands = commandResults({ ...context, standings, unlisted, findings });
    const waiver = review?.decision.verdict === "exempt" ? standings.find((it) => it.waiver)?.waiver : undefined;
    const report = {
        ...(0,model_report/* blankReport */.VD)({ ...decision, ...advice }),
        repository: snapshot.repository,
        pullRequest: snapshot.number,
        url: snapshot.url,
        head,
        steps: advice.steps,
        wayOut: advice.wayOut,
        rounds: (0,standing/* roundsOf */.T)(standings.map((standing) => standing.activity)),
        reviewers: standings.map(reviewerRow),
        waiver: (0,permits/* reportedPermit */.$L)(waiver),
        override: (0,permits/* reportedPermit */.$L)(override),
        findings: findings.toSorted(mostPressingFirst),
        leads: leadsOf([...standings, ...unlisted], findings, context),
        checks: checks.report,
        notices: [
            ...standings.flatMap((standing) => standing.notices ?? []),
            ...(review?.notices ?? []),
            ...asked.notices,
            ...commandNotices(commands),
            ...objections.map(({ author }) => `${(0,account/* fullLogin */.vL)(author)} has requested changes.`),
            ...checks.notices,
            ...(0,gate_status/* gateStatusNotices */.x)(context, decision.verdict),
            ...briefingNotices(checks.report, context),
        ],
    };
    return {
        report: { ...report, ...briefingOf(report, context) },
        standings,
        review,
        checks,
        commands,
    };
}
/** Who has requested changes, and whether that blocks. */
function objectionsOf(standings, context) {
    const reviewers = (0,reviews_approvals/* objectingReviewers */.g2)(standings, context.snapshot);
    const people = (0,reviews_approvals/* formalReviews */.rK)(context).filter(({ state, author }) => state === "changes_requested" && !reviewers.some((it) => (0,account/* isSameAccount */.se)(it, author)));
    return [
        ...reviewers.map((author) => ({ author, blocks: true })),
        ...people.map(({ author }) => ({ author, blocks: (0,findings_threads/* canBlock */.Ch)(author, standings, context) })),
    ];
}
/** An override is used only where it is needed. The findings stay open, and no longer block. */
function afterOverride(before, context) {
    const { review, findings, isObjectedTo } = before;
    const lacksReview = review?.decision.verdict === "pending" || review?.decision.verdict === "unavailable";
    const override = (lacksReview || isObjectedTo || findings.some((it) => it.blocking)) && (0,permits/* findOverride */.Yo)(context);
    if (!override)
        return before;
    return {
        review: { decision: { verdict: "exempt", reason: "overridden" }, deciding: [], notices: [] },
        findings: findings.map((finding) => ({ ...finding, blocking: false })),
        isObjectedTo: false,
        override,
    };
}
function mostPressingFirst(a, b) {
    return Number(b.blocking) - Number(a.blocking) || Number(b.open) - Number(a.open);
}


/***/ }),

/***/ 51316:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jn: () => (/* binding */ isNewestReviewAnApproval),
/* harmony export */   g2: () => (/* binding */ objectingReviewers),
/* harmony export */   lR: () => (/* binding */ reviewsAsGiven),
/* harmony export */   nf: () => (/* binding */ wasDismissedByGitHub),
/* harmony export */   rK: () => (/* binding */ formalReviews)
/* harmony export */ });
/* harmony import */ var _model_account_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60741);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);
/* harmony import */ var _reviewers_activity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58770);
/* harmony import */ var _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20364);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72006);





/** GitHub's own words when it dismisses approvals because a stack's parent merged. */
const STACK_DISMISSAL = /^The (?:base branch was changed|merge-base changed after approval)\.?$/;
/** The reviews as their authors gave them. GitHub moves approvals to a new head, and dismisses them in a stack. */
function reviewsAsGiven(snapshot) {
    return snapshot.reviews.map((review) => {
        if (review.state !== "approved" && review.state !== "dismissed")
            return review;
        const at = Date.parse(review.createdAt);
        const wasMoved = review.commit !== null && (0,_history_js__WEBPACK_IMPORTED_MODULE_4__/* .cameAfter */ .vo)(review.commit, at, snapshot);
        return {
            ...review,
            commit: wasMoved ? (0,_history_js__WEBPACK_IMPORTED_MODULE_4__/* .headAt */ .EU)(at, snapshot) : review.commit,
            state: wasDismissedByStack(review, snapshot) ? "approved" : review.state,
        };
    });
}
/** Each person's newest approval or change request. */
function formalReviews({ snapshot, policy }) {
    return newestFormal(snapshot.reviews).filter(({ author }) => author.kind === "human" && !(0,_reviewers_registry_js__WEBPACK_IMPORTED_MODULE_3__/* .isAmong */ .FB)(author, policy.ignoreAuthors));
}
/** The reviewers whose proof is an approval, and who have requested changes instead. */
function objectingReviewers(reviewers, snapshot) {
    const approvers = reviewers.filter((it) => provesByApproval(it, snapshot)).map(({ reviewer }) => reviewer);
    return newestFormal(snapshot.reviews)
        .filter(({ state, author }) => state === "changes_requested" && approvers.some((reviewer) => reviewer.is(author)))
        .map(({ author }) => author);
}
/** A bot with a module is judged by its findings: CodeRabbit leaves its change request standing. */
function provesByApproval({ reviewer, activity }, snapshot) {
    const { name, accountName, readReview, readActivity } = reviewer;
    if (name === accountName || (!readReview && !readActivity))
        return true;
    // Some count by a bare approval too. A change request that is no review in itself must still take that back.
    return accountName !== undefined && isNewestReviewAnApproval(activity.signals, reviewsAsGiven(snapshot));
}
function isNewestReviewAnApproval(signals, reviews) {
    const newest = (0,_reviewers_activity_js__WEBPACK_IMPORTED_MODULE_2__/* .reviewsIn */ .bF)({ signals }).at(-1);
    return reviews.some(({ nodeId, state }) => nodeId === newest?.nodeId && state === "approved");
}
/** A comment changes neither an approval nor a change request, and a dismissal withdraws both. */
function newestFormal(reviews) {
    const formal = reviews.filter(({ state }) => state !== "commented");
    return formal.filter((review) => review.state !== "dismissed" && review === formal.findLast((it) => (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameAccount */ .se)(it.author, review.author)));
}
/** A push dismisses approvals with no message, and a person must give one. Only the first may carry to the same diff. */
function wasDismissedByGitHub(nodeId, { events }) {
    return events.some((event) => event.type === "approval-dismissed" &&
        event.reviewNodeId === nodeId &&
        (event.message === "" || STACK_DISMISSAL.test(event.message)));
}
/** Anyone can type GitHub's words, so they count only beside its own change of base. */
function wasDismissedByStack({ nodeId }, { events }) {
    const dismissal = events.find((event) => event.type === "approval-dismissed" && event.reviewNodeId === nodeId && STACK_DISMISSAL.test(event.message));
    if (!dismissal)
        return false;
    return events.some(({ type, at }) => type === "retargeted" && Math.abs(Date.parse(at) - Date.parse(dismissal.at)) <= _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE */ .pY);
}


/***/ }),

/***/ 58176:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $i: () => (/* binding */ MAX_COMPARED),
/* harmony export */   Ul: () => (/* binding */ carry),
/* harmony export */   W0: () => (/* binding */ sinceBaseChange)
/* harmony export */ });
/* harmony import */ var _reviewers_activity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58770);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72006);


/** Each costs a request to compare, and a rebase nearly always repeats the newest. */
const MAX_COMPARED = 10;
/** The newest evidence about an earlier commit that `coverage` lets stand for the head. */
function carry(oldestFirst, { snapshot, policy, lookups }) {
    const earlier = oldestFirst.filter((evidence) => evidence.commit !== snapshot.head).reverse();
    if (policy.coverage === "head" || !earlier[0])
        return undefined;
    if (policy.coverage === "once")
        return { evidence: earlier[0], reason: "reviewed-once" };
    const commits = new Set(earlier.map((evidence) => evidence.commit).filter((commit) => commit !== null));
    for (const commit of [...commits].slice(0, MAX_COMPARED)) {
        const patch = lookups.patchOf(snapshot.base, snapshot.head);
        if (!patch)
            return undefined;
        const other = lookups.patchOf(snapshot.base, commit);
        // Not fetched yet. The older ones are asked for only if this one differs.
        if (other === undefined)
            return undefined;
        const evidence = earlier.find((it) => it.commit === commit);
        if (other === patch && evidence)
            return { evidence, reason: "same-patch" };
    }
    return undefined;
}
/** What was said before a person changed the base branch was about another diff. */
function sinceBaseChange(signals, snapshot) {
    const since = (0,_history_js__WEBPACK_IMPORTED_MODULE_1__/* .baseChangeTime */ .du)(snapshot);
    const later = signals.filter((signal) => signal.at > since || (signal.at === since && !(0,_reviewers_activity_js__WEBPACK_IMPORTED_MODULE_0__/* .isAnswer */ .Tq)(signal)));
    // Any edit makes a bot's summary new, though it may still name the commit that it reviewed against the old base.
    const mayBeOld = ({ postedAt, commit, at }) => postedAt !== undefined &&
        postedAt <= since &&
        !snapshot.commits.some(({ oid, committedAt }) => oid === commit && Date.parse(committedAt) > since) &&
        !later.some((request) => request.kind === "request" && request.at <= at);
    return later.filter((signal) => signal.kind !== "review" || !mayBeOld(signal));
}


/***/ }),

/***/ 58148:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CC: () => (/* binding */ inFlight),
/* harmony export */   EN: () => (/* binding */ aboutHead),
/* harmony export */   Sy: () => (/* binding */ DROPPED_AFTER)
/* harmony export */ });
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);
/* harmony import */ var _reviewers_activity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58770);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72006);



/** A request or a start with no answer for this long is taken as dropped. */
const DROPPED_AFTER = 30 * _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY;
/** A signal that names no commit is about the head only if it is newer than the head. */
function aboutHead(signals, snapshot) {
    const since = (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .headTime */ .aT)(snapshot);
    // A review whose commit GitHub has lost is never one of the head.
    return signals.filter(({ kind, commit, at }) => commit ? commit === snapshot.head : kind !== "review" && at >= since);
}
/** The request, or the sign of work, that the reviewer has yet to answer. */
function inFlight(reviewer, signals, snapshot) {
    const isRecent = (signal) => Date.parse(snapshot.readAt) < (((0,_reviewers_activity_js__WEBPACK_IMPORTED_MODULE_1__/* .isAnswer */ .Tq)(signal) ? undefined : signal.until) ?? signal.at + DROPPED_AFTER);
    const onHead = aboutHead(signals, snapshot);
    const answersOnHead = onHead.filter(_reviewers_activity_js__WEBPACK_IMPORTED_MODULE_1__/* .isAnswer */ .Tq);
    // One edit of a summary can both record a finished review and announce the next, so with equal times it is still working.
    const working = onHead.findLast((signal) => signal.kind === "working");
    if (working && isRecent(working) && working.at >= (0,_model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .latest */ .IW)(answersOnHead.map(timeOf)))
        return working;
    const request = signals.findLast((signal) => signal.kind === "request" || signal.kind === "request-removed");
    if (request?.kind !== "request" || !isRecent(request))
        return undefined;
    const answeredAt = (0,_model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .latest */ .IW)(signals.filter(_reviewers_activity_js__WEBPACK_IMPORTED_MODULE_1__/* .isAnswer */ .Tq).map(timeOf));
    if (request.at !== answeredAt)
        return request.at > answeredAt ? request : undefined;
    // GitHub's times are whole seconds. With equal times, the request is open if GitHub still lists it, or if
    // there are more requests than answers.
    const recent = signals.filter((signal) => signal.at >= (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .headTime */ .aT)(snapshot));
    const requests = recent.filter((signal) => signal.kind === "request");
    const isListed = snapshot.requested.some((account) => reviewer.is(account));
    return isListed || requests.length > recent.filter(_reviewers_activity_js__WEBPACK_IMPORTED_MODULE_1__/* .isAnswer */ .Tq).length ? request : undefined;
}
function timeOf(signal) {
    return signal.at;
}


/***/ }),

/***/ 22260:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $L: () => (/* binding */ reportedPermit),
/* harmony export */   Gl: () => (/* binding */ findWaiver),
/* harmony export */   Yo: () => (/* binding */ findOverride),
/* harmony export */   vj: () => (/* binding */ commitNamed)
/* harmony export */ });
/* harmony import */ var _model_account_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60741);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61612);
/* harmony import */ var _authority_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12831);
/* harmony import */ var _conversation_comment_commands_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11536);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72006);
/* harmony import */ var _coverage_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58176);






/** The waiver that stands in for a review of the head. */
function findWaiver(context) {
    const { snapshot, policy } = context;
    const waivers = permitsOf("waive", context).flatMap((waiver) => {
        // A rebase can leave no trace of the waived commit. An equal patch still shows that it was this change.
        const commit = commitNamed(waiver.commit, snapshot) ?? (policy.coverage === "patch" ? waiver.commit : undefined);
        if (!commit || (commit !== snapshot.head && policy.coverage === "head"))
            return [];
        return (0,_authority_js__WEBPACK_IMPORTED_MODULE_2__/* .may */ ._L)(waiver.comment.author, "waiversBy", context) ? [{ ...waiver, commit }] : [];
    });
    return waivers.findLast((waiver) => waiver.commit === snapshot.head) ?? (0,_coverage_js__WEBPACK_IMPORTED_MODULE_5__/* .carry */ .Ul)(waivers, context)?.evidence;
}
/** An override is for the head alone, and never carries. */
function findOverride(context) {
    const { head } = context.snapshot;
    const override = permitsOf("override", context).findLast(({ commit, comment }) => head.startsWith(commit) && (0,_authority_js__WEBPACK_IMPORTED_MODULE_2__/* .may */ ._L)(comment.author, "overridesBy", context));
    return override && { ...override, commit: head };
}
function commitNamed(prefix, snapshot) {
    return (0,_model_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .knownCommits */ .mD)(snapshot).find((oid) => oid.startsWith(prefix));
}
function reportedPermit(permit) {
    if (!permit)
        return null;
    const { comment, commit, reason } = permit;
    return { by: (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .fullLogin */ .vL)(comment.author), commit, reason, url: comment.url };
}
function permitsOf(verb, context) {
    const since = (0,_history_js__WEBPACK_IMPORTED_MODULE_4__/* .baseChangeTime */ .du)(context.snapshot);
    return (0,_conversation_comment_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .commandsIn */ .GO)(context, verb).filter(({ comment }) => Date.parse(comment.createdAt) > since);
}


/***/ }),

/***/ 25945:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ roundsOf),
  Y: () => (/* binding */ standingOf)
});

// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(70271);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/reviewers/activity.js
var reviewers_activity = __webpack_require__(58770);
// EXTERNAL MODULE: ./build/reviewers/signals.js + 1 modules
var signals = __webpack_require__(24393);
// EXTERNAL MODULE: ./build/verdict/history.js
var verdict_history = __webpack_require__(72006);
// EXTERNAL MODULE: ./build/verdict/trust.js
var trust = __webpack_require__(31252);
// EXTERNAL MODULE: ./build/verdict/reviews/approvals.js
var approvals = __webpack_require__(51316);
// EXTERNAL MODULE: ./build/verdict/reviews/coverage.js
var coverage = __webpack_require__(58176);
// EXTERNAL MODULE: ./build/model/account.js
var model_account = __webpack_require__(60741);
// EXTERNAL MODULE: ./build/reviewers/registry.js + 18 modules
var registry = __webpack_require__(20364);
;// CONCATENATED MODULE: ./build/verdict/reviews/exemptions.js




/** GitHub lists no more of a pull request's commits than this. */
const MAX_LISTED_COMMITS = 250;
/** Whether the author is exempt, and every commit is theirs. This costs no request. */
function isExemptAuthor(context) {
    const { snapshot } = context;
    return mayBeExempt(context) && snapshot.commits.every((commit) => isAuthorsOwn(commit, snapshot));
}
/** Whether the author is exempt, and others have only updated the branch: their commits left the diff as it was. */
function isExemptAfterUpdate(context) {
    const { snapshot, lookups } = context;
    if (!mayBeExempt(context) || snapshot.state !== "open")
        return false;
    const updates = updatesOf(snapshot);
    if (updates.length > coverage/* MAX_COMPARED */.$i)
        return false;
    return updates.every(({ before, after }) => {
        const patch = before && lookups.patchOf(snapshot.base, after);
        return Boolean(patch && lookups.patchOf(snapshot.base, before) === patch);
    });
}
function mayBeExempt({ snapshot: { author, fork, commits, head }, policy }) {
    if (fork || !(0,registry/* isAmong */.FB)(author, policy.exemptAuthors))
        return false;
    return commits.length < MAX_LISTED_COMMITS && commits.some((commit) => commit.oid === head);
}
/** Each run of commits by others: its last commit, and the author's own head that it began from. */
function updatesOf(snapshot) {
    const updates = new Map();
    let own = headBeforeRebase(snapshot);
    for (const commit of snapshot.commits) {
        if (isAuthorsOwn(commit, snapshot))
            own = commit.oid;
        else
            updates.set(own, commit.oid);
    }
    return [...updates].map(([before, after]) => ({ before, after }));
}
/** "Update with rebase" keeps each commit's author, and makes whoever clicked its committer. */
function headBeforeRebase(snapshot) {
    if (!snapshot.commits.every(({ author }) => isAccount(author, snapshot.author)))
        return undefined;
    return (0,verdict_history/* forcePushes */.ak)(snapshot).findLast(({ replaced }) => replaced && isAuthorsOwn(replaced, snapshot))?.replaced?.oid;
}
/** Whoever amends a commit becomes its committer. GitHub itself commits what is made through its API. */
function isAuthorsOwn({ author, committer }, snapshot) {
    return isAccount(author, snapshot.author) && [snapshot.author, model_account/* WEB_FLOW */.IW].some((it) => isAccount(committer, it));
}
function isAccount(account, other) {
    return account !== null && (0,model_account/* isSameAccount */.se)(account, other);
}

// EXTERNAL MODULE: ./build/verdict/reviews/in-flight.js
var in_flight = __webpack_require__(58148);
// EXTERNAL MODULE: ./build/verdict/reviews/permits.js
var permits = __webpack_require__(22260);
;// CONCATENATED MODULE: ./build/verdict/reviews/triggers.js




/** Anyone can type a trigger, and a bot may never answer a stranger. Until it does, that is no request. */
function withoutStrangersTriggers(signals, context) {
    const { comments, readAt } = context.snapshot;
    const answeredAt = (0,time/* latest */.IW)(signals.filter(reviewers_activity/* isAnswer */.Tq).map((answer) => answer.at));
    const open = signals.filter(({ kind, url, at }) => kind === "request" && url !== null && at >= answeredAt);
    const byUrl = new Map(open.length > 0 ? comments.map((it) => [it.url, it]) : []);
    const ignored = new Set(open.filter(({ url, at }) => {
        const comment = byUrl.get(url);
        if (!comment || isInsider(comment, context))
            return false;
        // A private member looks like a stranger. That is worth a lookup only while the request could be in flight.
        return Date.parse(readAt) - at >= in_flight/* DROPPED_AFTER */.Sy || !(0,trust/* hasAuthority */.yq)(comment.author, context);
    }));
    return signals.filter((signal) => !ignored.has(signal));
}
/** A request lets nothing through, so it takes no proof. A bot can comment only where it was installed. */
function isInsider({ author, association }, context) {
    const isAssociated = association === "collaborator" || association === "member";
    return isAssociated || author.kind === "bot" || (0,trust/* isPullRequestAuthor */.yk)(author, context);
}

;// CONCATENATED MODULE: ./build/verdict/reviews/standing.js












/** GitHub can show a review before it shows the review's threads. */
const THREAD_LAG = 2 * time/* MINUTE */.pY;
const IN_PROGRESS = { verdict: "pending", reason: "in-progress" };
function standingOf(reviewer, context) {
    const asGiven = { ...context.snapshot, reviews: (0,approvals/* reviewsAsGiven */.lR)(context.snapshot) };
    const said = (0,signals/* activityOf */.nx)(reviewer, asGiven, (account) => (0,trust/* hasAuthority */.yq)(account, context), context.readings);
    const activity = { ...said, signals: withoutStrangersTriggers(said.signals, context) };
    const exemption = context.policy.exempt ? "rule" : isExemptAuthor(context) ? "author" : undefined;
    // No patch can change the verdict on an exempt or closed pull request, so none is fetched.
    const needsNoPatch = exemption || (context.snapshot.state !== "open" && context.policy.coverage === "patch");
    const policy = needsNoPatch ? { ...context.policy, coverage: "head" } : context.policy;
    const decided = decide(reviewer, activity, { ...context, policy });
    const passes = decided.decision.verdict === "clean" || decided.decision.verdict === "exempt";
    return { reviewer, activity, ...(passes ? decided : (excuse(exemption, context) ?? decided)) };
}
/** The commits that some of these reviewers have reviewed. */
function roundsOf(activities) {
    return new Set(activities.flatMap(reviewers_activity/* reviewsIn */.bF).map((review) => review.commit ?? review.url)).size;
}
function excuse(exemption, context) {
    if (exemption || isExemptAfterUpdate(context))
        return { decision: { verdict: "exempt", reason: exemption ?? "author" } };
    const waiver = (0,permits/* findWaiver */.Gl)(context);
    if (!waiver)
        return undefined;
    const { url, body, createdAt } = waiver.comment;
    const evidence = { at: Date.parse(createdAt), commit: waiver.commit, url, body };
    return { decision: { verdict: "exempt", reason: "waived" }, evidence, waiver };
}
function decide(reviewer, activity, context) {
    const { snapshot, policy } = context;
    const signals = (0,coverage/* sinceBaseChange */.W0)(activity.signals, snapshot);
    const awaited = (0,in_flight/* inFlight */.CC)(reviewer, signals, snapshot);
    if (awaited)
        return { decision: IN_PROGRESS, evidence: awaited };
    const onHead = (0,in_flight/* aboutHead */.EN)(signals, snapshot);
    const last = onHead.findLast(reviewers_activity/* isAnswer */.Tq);
    const review = (0,reviewers_activity/* reviewsIn */.bF)({ signals: onHead }).findLast((signal) => !signal.dismissed);
    // A later refusal does not cancel a review. But a later body that we cannot read may be a review with findings, and
    // only a readable review puts that doubt to rest.
    const mayHideFindings = endsUnread(review ? onHead : signals) && reviewer.readReview && !restsOnApproval(reviewer, signals, snapshot);
    if (!mayHideFindings) {
        if (review)
            return reviewed(reviewer, activity, review, "reviewed", context);
        const carried = (0,coverage/* carry */.Ul)((0,reviewers_activity/* reviewsIn */.bF)({ signals }).filter((it) => !it.dismissed || (0,approvals/* wasDismissedByGitHub */.nf)(it.nodeId, snapshot)), context);
        if (carried)
            return reviewed(reviewer, activity, carried.evidence, carried.reason, context);
    }
    if (last?.kind === "refusal" && !(last.reason === "nothing-to-review" && mayPredateHead(last, snapshot))) {
        const { reason } = last;
        const decision = reason === "nothing-to-review" ? { verdict: "exempt", reason } : { verdict: "unavailable", reason };
        return { decision, evidence: last };
    }
    const isCapped = roundsOf([activity]) >= policy.maxRounds;
    const wasVoided = (0,reviewers_activity/* reviewsIn */.bF)(activity).length > 0 && (0,reviewers_activity/* reviewsIn */.bF)({ signals }).length === 0;
    return {
        decision: { verdict: "pending", reason: isCapped ? "round-limit" : "not-requested" },
        notices: wasVoided
            ? [`The base branch was changed after ${reviewer.label} reviewed, so that review covers nothing.`]
            : [],
    };
}
/** A bot that is named by its account may post free-form reviews after its approval, as any `name[bot]` may. */
function restsOnApproval({ name, accountName }, signals, { reviews }) {
    return name === accountName && (0,approvals/* isNewestReviewAnApproval */.Jn)(signals, reviews);
}
function endsUnread(signals) {
    const isUnread = (signal) => signal.kind === "refusal" && signal.reason === "unrecognized";
    return signals.findLast((signal) => signal.kind === "review" || isUnread(signal))?.kind === "refusal";
}
/** A commit can be pushed long after it was made, and so after a reply that is newer than its date. */
function mayPredateHead({ commit, at }, snapshot) {
    return commit === null && (0,verdict_history/* ranOnlyAfter */.oy)(at, snapshot);
}
function reviewed({ label, is }, { statements }, review, reason, { snapshot }) {
    const openings = snapshot.threads.map((thread) => thread.opening).filter((opening) => is(opening.author));
    // A count in a check or a summary is of all the bot's findings, with a thread or without.
    const own = review.nodeId ? openings.filter((it) => it.reviewNodeId === review.nodeId) : [...openings, ...statements];
    const unseen = Math.max(review.declaredThreads - own.length, review.linkedThreads.length - openings.length);
    const decision = { verdict: "clean", reason };
    if (unseen <= 0)
        return { decision, evidence: review, notices: review.notices };
    if (Date.parse(snapshot.readAt) - review.at < THREAD_LAG)
        return { decision: IN_PROGRESS, evidence: review };
    const notice = `${label} declared ${(0,model_text/* count */.U9)(unseen, "more thread")} than can be seen. They may have been deleted.`;
    return { decision, evidence: review, notices: [...review.notices, notice] };
}


/***/ }),

/***/ 31252:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M5: () => (/* binding */ remarkOf),
/* harmony export */   NB: () => (/* binding */ isInOwnWords),
/* harmony export */   QC: () => (/* binding */ displayName),
/* harmony export */   W2: () => (/* binding */ isTrusted),
/* harmony export */   pc: () => (/* binding */ isKnownAuthority),
/* harmony export */   yk: () => (/* binding */ isPullRequestAuthor),
/* harmony export */   yq: () => (/* binding */ hasAuthority)
/* harmony export */ });
/* harmony import */ var _model_account_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60741);
/* harmony import */ var _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20364);


/** Whether an account's answers and markers count. For a person this may cost a lookup. */
function hasAuthority(account, { policy, lookups }) {
    return (0,_reviewers_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .isAmong */ .FB)(account, policy.trustedAuthors) || lookups.canWrite(account) === true;
}
/** All deleted accounts look alike, so none of them is the author. */
function isPullRequestAuthor(account, { snapshot }) {
    return !(0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .isGhost */ .Q5)(account) && (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameAccount */ .se)(account, snapshot.author);
}
/** People with write permission can edit anyone's comment, and the words are then no longer its author's. */
function isInOwnWords(comment) {
    return comment.editedAt === null || (comment.editor !== null && (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameAccount */ .se)(comment.editor, comment.author));
}
function remarkOf(post, context) {
    const { author, body: text, url } = post;
    return { author: author.login, authorKind: author.kind, trusted: isTrusted(author, context), text, url };
}
function displayName(account) {
    return (0,_reviewers_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .knownBot */ .nj)(account)?.label ?? (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .fullLogin */ .vL)(account);
}
function isTrusted(account, context) {
    return (0,_reviewers_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .knownBot */ .nj)(account) ? true : isKnownAuthority(account, context);
}
/** `hasAuthority`, for what decides no verdict and so is worth a lookup only under `verify-authors`. */
function isKnownAuthority(account, { policy, lookups }) {
    if ((0,_reviewers_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .isAmong */ .FB)(account, policy.trustedAuthors))
        return true;
    return policy.verifyAuthors ? (lookups.canWrite(account) ?? null) : lookups.isKnownToWrite(account);
}


/***/ })

};
;