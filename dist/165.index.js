"use strict";
exports.id = 165;
exports.ids = [165];
exports.modules = {

/***/ 75093:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ commentKeeperFor)
});

// UNUSED EXPORTS: CommentKeeper

// EXTERNAL MODULE: ./build/github/comments.js
var comments = __webpack_require__(5274);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/gate-comment.js
var gate_comment = __webpack_require__(89095);
// EXTERNAL MODULE: ./build/model/marker.js
var model_marker = __webpack_require__(46974);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/model/slash-command.js + 1 modules
var slash_command = __webpack_require__(44917);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(70271);
// EXTERNAL MODULE: ./build/render/finding-blocks.js
var finding_blocks = __webpack_require__(89775);
// EXTERNAL MODULE: ./build/render/headline.js
var headline = __webpack_require__(24709);
// EXTERNAL MODULE: ./build/render/markdown.js
var markdown = __webpack_require__(5120);
// EXTERNAL MODULE: ./build/render/posted.js
var posted = __webpack_require__(54050);
// EXTERNAL MODULE: ./build/render/report-view.js
var report_view = __webpack_require__(58313);
// EXTERNAL MODULE: ./build/render/view.js
var view = __webpack_require__(82668);
;// CONCATENATED MODULE: ./build/render/gate-comment-text.js










/** How many findings to show, tried in turn until the comment fits. */
const SHOWN = [50, 30, 20, 10, 5, 0];
const MAX_LISTED = 20;
const CHECK_AGAIN = `- [ ] **Check again**, or comment \`${slash_command/* REFRESH_COMMAND */.UQ}\``;
/** The whole comment. It holds nothing that differs between two runs which read the same, or they would edit in turn. */
function gateCommentText(content) {
    const marker = (0,model_marker/* writeMarker */.en)(gate_comment/* GATE_COMMENT */.mE, { help: content.help });
    const render = (view) => (0,markdown/* toMarkdown */.l)((0,posted/* postedView */.L)(view));
    if (content.status.state === "success")
        return `${render(passView(content))}\n${marker}`;
    const ending = `${CHECK_AGAIN}\n\n${render([helpFooter(content)])}\n${marker}`;
    let text = "";
    for (const most of SHOWN) {
        text = `${render(blockedView(content, { most, medium: "comment" }))}\n${ending}`;
        if (text.length <= model_marker/* MAX_BODY_LENGTH */.tr)
            break;
    }
    return text;
}
/** One line. Who let what through is folded under it. */
function passView({ report, status, failedCommands }) {
    const line = [
        { text: "review-gate", style: "strong", tone: headline/* VERDICT_TONES */.g9[report.verdict === "clean" ? "clean" : "exempt"] },
        ` ${status.description}`,
    ];
    const display = { most: MAX_LISTED, medium: "comment" };
    const blocks = [
        ...(0,view/* list */.p_)(capped([...(0,report_view/* permitLines */.pm)(report), ...(0,finding_blocks/* answeredLines */.hS)(report, display)], display)),
        ...commandBlocks(failedCommands),
    ];
    return [blocks.length > 0 ? { type: "item", line, blocks } : { type: "text", line }];
}
function blockedView({ report, failedCommands, failedChecks }, display) {
    const answered = (0,finding_blocks/* answeredLines */.hS)(report, display);
    const others = (0,finding_blocks/* notBlocking */.fH)(report).length;
    const fold = (n, label, blocks) => (n > 0 ? [{ type: "folded", label, blocks }] : []);
    return [
        { type: "title", tone: headline/* VERDICT_TONES */.g9[report.verdict], text: (0,headline/* capitalised */.Iu)((0,headline/* briefOf */.Gb)(report)) },
        ...(0,report_view/* stepBlocks */.Bq)((0,report_view/* stepsOf */.B_)(report).map(withCheckbox)),
        ...commandBlocks(failedCommands),
        ...(0,report_view/* permitLines */.pm)(report).map((line) => ({ type: "text", line })),
        ...(0,view/* section */.uW)("Findings", [...(0,finding_blocks/* blockingBlocks */.C6)(report, display), ...(0,finding_blocks/* leadBlocks */.nL)(report)]),
        ...(0,view/* section */.uW)("Failed checks", (0,view/* list */.p_)(capped(failedChecks.map(checkLine), display))),
        ...fold(others, `${(0,model_text/* count */.U9)(others, "open finding")} that ${others === 1 ? "does" : "do"} not block`, (0,finding_blocks/* notBlockingBlocks */.JZ)(report, display)),
        ...fold(answered.length, (0,model_text/* count */.U9)(answered.length, "closed finding"), (0,view/* list */.p_)(capped(answered, display))),
        ...(0,finding_blocks/* resolveAllBlocks */.GO)(report),
    ];
}
/** Here the checkbox is the way to have the gate look again. */
function withCheckbox({ text, paste }) {
    return {
        text: text
            .replace(`comment ${slash_command/* REFRESH_COMMAND */.UQ}`, "tick Check again")
            .replace("run the gate again", "tick Check again")
            .replace("Run the gate again", "Tick Check again"),
        paste: paste.filter((line) => line !== slash_command/* REFRESH_COMMAND */.UQ),
    };
}
function commandBlocks(commands) {
    return commands.map(({ by, url, tookEffect, problem }) => ({
        type: "text",
        line: [
            { text: `A command from ${by}`, href: url, tone: "warning" },
            ` did ${tookEffect ? "only part of its work" : "nothing"}: ${problem}.`,
        ],
    }));
}
function checkLine({ name, state, url }) {
    return [{ text: name, href: url }, `: ${state}`];
}
function capped(lines, { most }) {
    const shown = lines.slice(0, Math.min(most, MAX_LISTED));
    return lines.length > shown.length ? [...shown, `${lines.length - shown.length} more`] : shown;
}
function helpFooter({ report: { head, policy }, help }) {
    const rule = policy.rule ? ` · rule "${policy.rule}"` : "";
    return {
        type: "footer",
        text: [`review-gate · commit ${head?.slice(0, 7)}${rule} · `, { text: "My pull request is blocked", href: help }],
    };
}

// EXTERNAL MODULE: ./build/model/account.js
var account = __webpack_require__(60741);
// EXTERNAL MODULE: ./build/model/checks.js
var model_checks = __webpack_require__(99305);
// EXTERNAL MODULE: ./build/reviewers/registry.js + 18 modules
var registry = __webpack_require__(20364);
// EXTERNAL MODULE: ./build/verdict/history.js
var verdict_history = __webpack_require__(72006);
;// CONCATENATED MODULE: ./build/verdict/conversation/gate-comment-rules.js





/** Strangers can post any number of commands, and each reaction is a write. */
const MAX_REACTIONS = 10;
const MAX_FAILED_COMMANDS = 3;
/** Oldest first. Racing runs can leave several, and the oldest is the one to keep. */
function gateCommentsOf({ snapshot, policy }) {
    return snapshot.comments.filter((comment) => (comment.mine || (0,registry/* isAmong */.FB)(comment.author, policy.trustedAuthors)) && (0,gate_comment/* hasGateMarker */.Uk)(comment));
}
/** Whether a person has something to do, which is when the comment first appears. */
function callsForPerson({ snapshot, policy, report, checks, commands }) {
    const { verdict, reason } = report;
    if (verdict === "findings" || verdict === "unavailable" || reason === "round-limit")
        return true;
    // Only the comment tells why a command got its frown.
    if (commands.some(({ needsAttention }) => needsAttention))
        return true;
    if (reason === "checks-pending")
        return checks.deciding.some(({ detail }) => detail === "awaits-approval" || detail === "stuck");
    // A review and CI start within moments of a push, and another bot's comment can start a run before that.
    const idleFor = Date.parse(snapshot.readAt) - Math.max((0,verdict_history/* headTime */.aT)(snapshot), Date.parse(snapshot.createdAt));
    return (reason === "not-requested" || reason === "no-checks") && idleFor >= policy.grace;
}
/** Those that block. A list of running checks would be out of date at once. */
function failedChecksOf({ checks }) {
    return checks.decision?.reason === "checks-failed" ? checks.deciding.filter(({ state }) => (0,model_checks/* isFailure */.N6)(state)) : [];
}
function failedCommandsOf({ commands }) {
    return commands
        .flatMap(({ comment: { author, url }, tookEffect, problem, needsAttention }) => needsAttention && problem ? [{ by: (0,account/* fullLogin */.vL)(author), url, tookEffect, problem }] : [])
        .slice(-MAX_FAILED_COMMANDS);
}
/** Each comment with a command gets one reaction, and the other only after its author has edited it. */
function dueReactions({ commands }) {
    const failed = new Set(commands.filter(({ problem }) => problem !== null).map(({ comment }) => comment));
    return [...new Set(commands.map(({ comment }) => comment))]
        .slice(-MAX_REACTIONS)
        .map((comment) => ({ comment, reaction: failed.has(comment) ? "CONFUSED" : "THUMBS_UP" }))
        .filter(({ comment: { myReactions, editedAt }, reaction }) => editedAt ? !myReactions.includes(reaction) : !myReactions.some((it) => it === "THUMBS_UP" || it === "CONFUSED"));
}

;// CONCATENATED MODULE: ./build/gate/comment-keeper.js







/** A write that hangs must leave time for the status. */
const WRITE_TIMEOUT = 10 * time/* SECOND */.Z2;
/** For a host that does not know which copy of the action it is. */
const DEFAULT_MANUAL = "https://github.com/OWNER/review-gate/blob/v1/docs";
/** Undefined unless the run is to keep a comment. */
function commentKeeperFor(github, host, mode) {
    return mode && new CommentKeeper(github, host, mode);
}
/** Keeps the gate's one comment on each pull request of a run. A failure is a warning, and never thrown. */
class CommentKeeper {
    #github;
    #host;
    #mode;
    /** By pull request, the comment as this run left it. A read may not show that yet. */
    #written = new Map();
    /** The reactions and deletions that this run has sent. */
    #sent = new Set();
    #warnings = new Set();
    #isRefused = false;
    constructor(github, host, mode) {
        this.#github = github;
        this.#host = host;
        this.#mode = mode;
    }
    find(judgement) {
        return gateCommentsOf(judgement)[0] ?? this.#written.get(judgement.snapshot.number);
    }
    /** Posts the comment if it is due. This comes before the status, which links to it. Returns whether it may have landed. */
    async create(judgement, status, deadline) {
        const isDue = this.#mode === "keep" && status.state !== "success" && callsForPerson(judgement);
        if (!isDue || this.find(judgement))
            return false;
        const { snapshot } = judgement;
        const posted = await this.#write(deadline, (github) => (0,comments/* addComment */.BC)(github, snapshot, this.#text(judgement, status)));
        if (!(posted instanceof errors/* GateError */.ue))
            this.#written.set(snapshot.number, posted);
        return mayHaveLanded(posted);
    }
    /** Brings the comment up to date, and reacts to commands. Returns whether an edit may have landed. */
    async update(judgement, status, deadline) {
        const isEdited = await this.#edit(judgement, status, deadline);
        const [, ...duplicates] = gateCommentsOf(judgement);
        for (const extra of duplicates.filter(({ mine }) => mine)) {
            await this.#once(`delete ${extra.id}`, deadline, (github) => (0,comments/* deleteComment */.Tu)(github, extra));
        }
        for (const { comment, reaction } of this.#mode === "keep" ? dueReactions(judgement) : []) {
            await this.#once(`react ${comment.id}`, deadline, (github) => (0,comments/* addReaction */.BB)(github, comment, reaction));
        }
        return isEdited;
    }
    async #edit(judgement, status, deadline) {
        const shown = this.find(judgement);
        if (!shown)
            return false;
        const { number } = judgement.snapshot;
        const body = this.#text(judgement, status, shown);
        // If another run has written since, it checks its own write.
        const own = this.#written.get(number);
        if (isSameText((own?.id === shown.id ? own : shown).body, body))
            return false;
        const result = await this.#write(deadline, (github) => (0,comments/* editComment */.QA)(github, shown, body));
        if (!(result instanceof errors/* GateError */.ue))
            this.#written.set(number, { ...shown, body });
        else if (result.isTransient)
            this.#written.set(number, { ...shown, body: "" });
        return mayHaveLanded(result);
    }
    #text(judgement, status, shown) {
        const known = shown && (0,model_marker/* readMarker */.t7)(gate_comment/* GATE_COMMENT */.mE, shown.body)?.data.help;
        const help = this.#host.manualUrl
            ? `${this.#host.manualUrl}/blocked.md`
            : (known ?? `${DEFAULT_MANUAL}/blocked.md`);
        const content = {
            report: judgement.report,
            status,
            failedCommands: failedCommandsOf(judgement),
            failedChecks: failedChecksOf(judgement),
            help,
        };
        return gateCommentText(this.#host.redact(content));
    }
    async #once(key, deadline, write) {
        if (this.#sent.has(key))
            return;
        this.#sent.add(key);
        await this.#write(deadline, write);
    }
    async #write(deadline, write) {
        if (this.#isRefused)
            return new errors/* GateError */.ue("refused", "An earlier write was refused.");
        const now = this.#github.clock.now();
        const result = await (0,errors/* orError */.M)(write(this.#github.within({ deadline: now + Math.min(WRITE_TIMEOUT, (deadline - now) / 2) })));
        // A racing run may have deleted the comment.
        if (!(result instanceof errors/* GateError */.ue) || result.reason === "not-found")
            return result;
        this.#isRefused = (0,errors/* stopsEveryRead */.$f)(result) || (result.reason === "forbidden" && !(0,comments/* isLockedOut */.Ne)(result));
        if (!this.#warnings.has(result.message))
            this.#host.warn(result.message);
        this.#warnings.add(result.message);
        return result;
    }
}
function mayHaveLanded(result) {
    return !(result instanceof errors/* GateError */.ue) || result.isTransient;
}
/** A browser saves a comment with CRLF. */
function isSameText(a, b) {
    return a.replaceAll("\r\n", "\n").trim() === b.trim();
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

/***/ 22489:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Av: () => (/* binding */ isOfPullRequest),
/* harmony export */   C$: () => (/* binding */ deciding),
/* harmony export */   MU: () => (/* binding */ failedEvaluation),
/* harmony export */   Ms: () => (/* binding */ isNews),
/* harmony export */   mk: () => (/* binding */ publish),
/* harmony export */   q: () => (/* binding */ linked)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53938);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(16506);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70271);
/* harmony import */ var _model_verdict_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70543);
/* harmony import */ var _render_status_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2919);
/* harmony import */ var _status_poster_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3418);
/* harmony import */ var _write_then_read_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28698);








function failedEvaluation(error, about) {
    return { report: { ...(0,_model_report_js__WEBPACK_IMPORTED_MODULE_1__/* .blankReport */ .VD)((0,_model_report_js__WEBPACK_IMPORTED_MODULE_1__/* .errorHeader */ .GI)(error)), ...about }, snapshot: undefined };
}
/** Makes GitHub show the evaluations, by the rule of `writeThenRead`. Returns them as they finally stand. */
async function publish(github, evaluations, options) {
    const { poster, failOn } = options;
    const final = new Map(evaluations.map((evaluation) => [evaluation.report.pullRequest, evaluation]));
    const record = (evaluation) => final.set(evaluation.report.pullRequest, evaluation);
    /** Takes back each group's `success`. It has time of its own, since a read that hung has used up the rest. */
    async function withdraw(groups, why) {
        const overtime = github.overtime();
        for (const group of groups) {
            if (await poster?.withdraw(overtime, postingOf(group, _status_poster_js__WEBPACK_IMPORTED_MODULE_5__/* .UNCONFIRMED */ .P, options)))
                why(group).forEach(record);
        }
    }
    async function reread(written) {
        // GitHub has said to wait, so a read that a rate limit stopped is not repeated.
        const asked = written.flatMap(({ members }) => members).filter(({ report }) => !(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .stopsEveryRead */ .$f)(report));
        const fresh = asked.length > 0 ? await options.reread(asked) : [];
        for (const evaluation of fresh) {
            if (evaluation.snapshot && isNews(evaluation, final.get(evaluation.report.pullRequest)))
                record(evaluation);
        }
        const groups = groupsOf(fresh, options);
        const unread = groups.filter((group) => failuresIn(group).length > 0);
        if (failOn.includes("error"))
            await withdraw(unread, failuresIn);
        return groups.filter((group) => !unread.includes(group));
    }
    const unconfirmed = await (0,_write_then_read_js__WEBPACK_IMPORTED_MODULE_6__/* .writeThenRead */ .FH)(groupsOf(evaluations, options), {
        write: (group, isCorrection) => write(github, group, isCorrection, options),
        reread,
    });
    const asFailed = ({ report: { repository, pullRequest, head } }) => failedEvaluation((0,_write_then_read_js__WEBPACK_IMPORTED_MODULE_6__/* .keptChanging */ ._3)(), { repository, pullRequest, head });
    if (failOn.length > 0)
        await withdraw(unconfirmed, ({ members }) => members.map(asFailed));
    return [...final.values()];
}
/** The one place where evaluations become writes. Returns whether any may have landed, and so needs a read after it. */
async function write(github, group, isCorrection, options) {
    const { poster, failOn, groupCommit } = options;
    // A merge group's result is not that of any one pull request.
    const keeper = groupCommit ? undefined : options.keeper;
    const commented = group.members.filter(isOfPullRequest);
    const { deadline } = github.limits;
    const wrote = [];
    for (const each of commented)
        wrote.push(await keeper?.create(each, (0,_render_status_text_js__WEBPACK_IMPORTED_MODULE_4__/* .statusOf */ .c2)(each.report, failOn), deadline));
    const decider = deciding(group.members, failOn);
    const posting = postingOf(group, (0,_render_status_text_js__WEBPACK_IMPORTED_MODULE_4__/* .statusOf */ .c2)(decider.report, failOn), options);
    wrote.push(await poster?.post(github, linked(posting, decider, { poster, keeper }), isCorrection));
    for (const each of commented)
        wrote.push(await keeper?.update(each, (0,_render_status_text_js__WEBPACK_IMPORTED_MODULE_4__/* .statusOf */ .c2)(each.report, failOn), deadline));
    return wrote.includes(true);
}
function isOfPullRequest(evaluation) {
    return evaluation.snapshot?.subject === "pull-request" && "commands" in evaluation;
}
/** Links to the comment. Without one, the run's summary is only current while the findings stay the same. */
function linked(posting, evaluation, { poster, keeper }) {
    const ids = (0,_model_report_js__WEBPACK_IMPORTED_MODULE_1__/* .blockingFindings */ .Ur)(evaluation.report).map(({ id }) => id);
    const isListing = poster?.link && ids.length > 0 && posting.status.state !== "pending";
    const summary = isListing ? `${poster.link}#findings-${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .br)(ids.sort()).slice(0, 8)}` : undefined;
    const link = (isOfPullRequest(evaluation) ? keeper?.find(evaluation)?.url : undefined) ?? summary;
    return { ...posting, link, status: { ...posting.status, anchor: (0,_model_status_js__WEBPACK_IMPORTED_MODULE_7__/* .anchorOf */ .d)(link) } };
}
function postingOf({ sha, members }, status, { groupCommit }) {
    const repository = members[0].report.repository ?? "";
    if (!groupCommit)
        return { repository, sha, status, shown: members.at(-1)?.snapshot?.status };
    // Nothing refreshes a merge group, so a pending status would hold the queue until it times out.
    return { repository, sha, status: status.state === "pending" ? { ...status, state: "failure" } : status };
}
/** The worst of those that block, or else of all. Among equals it is the lowest number, so that all runs agree. */
function deciding(members, failOn) {
    const ranked = members
        .map((evaluation) => ({ evaluation, verdict: evaluation.report.verdict }))
        .sort((a, b) => (a.evaluation.report.pullRequest ?? 0) - (b.evaluation.report.pullRequest ?? 0));
    const blocking = ranked.filter(({ verdict }) => failOn.includes(verdict));
    const [first, ...others] = blocking.length > 0 ? blocking : ranked;
    return first ? (0,_model_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .worst */ .QZ)(first, ...others).evaluation : members[0];
}
/** A status belongs to a commit, so open pull requests with one head have one status. A closed one gets none. */
function groupsOf(evaluations, { groupCommit }) {
    const groups = new Map();
    for (const evaluation of evaluations) {
        const sha = groupCommit ?? evaluation.report.head;
        if (!sha || evaluation.report.verdict === "closed")
            continue;
        const group = groups.get(sha);
        if (group)
            group.members.push(evaluation);
        else
            groups.set(sha, { sha, members: [evaluation] });
    }
    return [...groups.values()];
}
function failuresIn({ members }) {
    return members.filter(({ snapshot }) => !snapshot);
}
/** Whether a later read says anything that an earlier one did not. */
function isNews({ report }, known) {
    return ["head", "verdict", "reason", "next"].some((field) => report[field] !== known?.report[field]);
}


/***/ }),

/***/ 34477:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HJ: () => (/* binding */ twinsOf),
/* harmony export */   a_: () => (/* binding */ withRelated),
/* harmony export */   co: () => (/* binding */ withNotices),
/* harmony export */   hn: () => (/* binding */ ofMergeGroup),
/* harmony export */   q7: () => (/* binding */ besideTwins)
/* harmony export */ });
/* harmony import */ var _publish_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22489);

// Pull requests are related when one status answers for them all: they have one head, or are in one merge group.
function twinsOf({ snapshot }) {
    return snapshot?.subject === "pull-request" && snapshot.state === "open" ? snapshot.sharesHeadWith : [];
}
/** Adds those that `relatedTo` names, then those that it names for them, and so on. */
async function withRelated(known, relatedTo, evaluate) {
    const isKnown = (number) => known.some(({ report }) => report.pullRequest === number);
    const missing = [...new Set(known.flatMap(relatedTo))].filter((number) => !isKnown(number));
    return missing.length === 0 ? [...known] : withRelated([...known, ...(await evaluate(missing))], relatedTo, evaluate);
}
/** A pull request keeps its own verdict, and says why its status may be worse. */
function besideTwins(own, others) {
    const notices = others
        .map(({ report }) => report)
        .filter(({ head, verdict }) => head === own.report.head && verdict !== "closed")
        .map(({ pullRequest, verdict }) => `Pull request ${pullRequest} has the same head and is ${verdict}. The status shows the worse verdict.`);
    return withNotices(own, notices);
}
/** A merge group has the worst verdict of its pull requests. One that has left the queue by merging has no say. */
function ofMergeGroup(own, ahead, failOn) {
    const [first = own, ...others] = [own, ...ahead].filter(({ report }) => report.verdict !== "closed");
    const worst = (0,_publish_js__WEBPACK_IMPORTED_MODULE_0__/* .deciding */ .C$)([first, ...others], failOn);
    if (worst === own || worst.report.verdict === own.report.verdict)
        return own;
    const notice = `This is the verdict on pull request ${worst.report.pullRequest}, which is ahead of ${own.report.pullRequest} in the merge queue and so is part of its group.`;
    return withNotices(worst, [notice]);
}
function withNotices({ snapshot, report }, notices) {
    return { snapshot, report: { ...report, notices: [...new Set([...report.notices, ...notices])] } };
}


/***/ }),

/***/ 10005:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ ONE_READ),
  R: () => (/* binding */ runGate)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/github/client.js
var client = __webpack_require__(44463);
// EXTERNAL MODULE: ./build/github/nodes/list.js
var list = __webpack_require__(45958);
// EXTERNAL MODULE: ./build/github/paging.js
var paging = __webpack_require__(63404);
// EXTERNAL MODULE: ./build/github/write-once.js
var write_once = __webpack_require__(82907);
;// CONCATENATED MODULE: ./build/github/merge-queue.js






const Entry = schemas/* object */.Ikc({
    position: schemas/* number */.aig(),
    headCommit: schemas/* object */.Ikc({ oid: schemas/* string */.YjP() }).nullable(),
    pullRequest: schemas/* object */.Ikc({ number: schemas/* number */.aig() }),
});
const ENTRIES = {
    field: "entries",
    fields: () => "position headCommit { oid } pullRequest { number }",
    node: Entry,
};
/** The pull requests ahead in the queue, whose changes the group holds beside those of its own. */
async function readAhead(github, own, group) {
    const ahead = await (0,write_once/* readUntil */.L)(github, () => findAhead(github, own.repository, group), Boolean);
    if (ahead)
        return ahead;
    const problem = "The merge queue does not list this group, so the pull requests in it are unknown";
    throw new errors/* GateError */.ue("not-found", `${problem}: add pull request ${own.number} to the queue again.`);
}
async function findAhead(github, repository, group) {
    const branch = group.baseBranch ?? "";
    const queue = `mergeQueue(branch: ${JSON.stringify(branch)})`;
    const tip = `ref(qualifiedName: ${JSON.stringify(`refs/heads/${branch}`)}) { target { oid } }`;
    const purpose = { to: `read the merge queue of ${repository}`, needs: "pull-requests: read and contents: read" };
    const { repository: answer } = await github.query({
        purpose,
        document: (newestFields, size) => (0,paging/* repositoryQuery */.B9)("MergeQueue", `${paging/* REPOSITORY */.Bw} { ${tip} ${queue} { ${(0,list/* selectPage */.s0)(ENTRIES, { newestFields, size })} } }`),
        variables: (0,client/* ownerAndRepo */.H5)(repository),
        schema: schemas/* object */.Ikc({
            repository: schemas/* object */.Ikc({
                ref: schemas/* object */.Ikc({ target: schemas/* object */.Ikc({ oid: schemas/* string */.YjP() }) }).nullable(),
                mergeQueue: schemas/* object */.Ikc({ entries: (0,list/* pageOf */.ZZ)(ENTRIES).nullable() }).nullable(),
            }),
        }),
    });
    const first = answer.mergeQueue?.entries;
    const all = first ? await (0,paging/* completeList */.Sn)({ github, repository, purpose }, [paging/* REPOSITORY */.Bw, queue], ENTRIES, first) : [];
    const own = all.find(({ headCommit }) => headCommit?.oid === group.sha);
    if (own)
        return all.filter(({ position }) => position < own.position).map(({ pullRequest }) => pullRequest.number);
    return answer.ref && answer.ref.target.oid === group.baseSha ? [] : undefined;
}

// EXTERNAL MODULE: ./build/github/statuses.js
var statuses = __webpack_require__(51446);
// EXTERNAL MODULE: ./build/render/status-text.js
var status_text = __webpack_require__(2919);
// EXTERNAL MODULE: ./build/verdict/waiting.js
var waiting = __webpack_require__(60249);
// EXTERNAL MODULE: ./build/gate/comment-keeper.js + 2 modules
var comment_keeper = __webpack_require__(75093);
// EXTERNAL MODULE: ./build/gate/poll.js
var poll = __webpack_require__(58345);
// EXTERNAL MODULE: ./build/gate/publish.js
var publish = __webpack_require__(22489);
// EXTERNAL MODULE: ./build/gate/related.js
var related = __webpack_require__(34477);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
;// CONCATENATED MODULE: ./build/github/run-start.js



const RunStart = schemas/* object */.Ikc({ name: schemas/* string */.YjP().nullish(), status: schemas/* string */.YjP().nullable(), run_started_at: time/* Time */.gX })
    .transform((run) => ({
    workflow: run.name,
    isRunning: run.status === "in_progress",
    startedAt: Date.parse(run.run_started_at),
}));
/** When the latest attempt of a run began, and whether it is still going. */
function readRunStart(github, { repository, id }) {
    return github.get({
        purpose: { to: `read run ${id} of ${repository}`, needs: "actions: read" },
        route: "GET /repos/{owner}/{repo}/actions/runs/{id}",
        parameters: { ...(0,client/* ownerAndRepo */.H5)(repository), id },
        schema: RunStart,
    });
}

;// CONCATENATED MODULE: ./build/gate/shared-wait.js




/** An older run has too little of its timeout left to be relied on. */
const YOUNG_FOR = 2 * time/* MINUTE */.pY;
/** Until then a read may show the name that this run has just replaced, and two runs would leave it to each other. */
const LAG = 10 * time/* SECOND */.Z2;
const WAITER = /^Run (\d+) is waiting\. /;
/** The `share-wait` input. A run that waits for a review says so in its status, and a second one leaves it to that. */
class SharedWait {
    #caller;
    /** Runs that were named, and cannot be relied on. */
    #ruledOut = new Set();
    #announced;
    constructor(caller) {
        this.#caller = caller;
    }
    /** The run that this one can leave the waiting to. In doubt there is none. */
    async findWaiter(github, judgement) {
        const { snapshot } = judgement;
        const id = waiterIn(snapshot);
        const mayLag = this.#announced !== undefined && github.clock.now() - this.#announced.at < LAG;
        if (!id || id === this.#caller.runId || this.#ruledOut.has(id) || mayLag || !awaitsReview(judgement))
            return undefined;
        const run = await (0,errors/* orError */.M)(readRunStart(github, { repository: snapshot.repository, id }));
        const isOwnKind = !(run instanceof errors/* GateError */.ue) && run.isRunning && run.workflow === this.#caller.workflow;
        if (isOwnKind && github.meter.now() - run.startedAt <= YOUNG_FOR)
            return id;
        this.#ruledOut.add(id);
        return undefined;
    }
    /** Whether this run has yet to say that it waits on this head. */
    hasNews(judgement) {
        return awaitsReview(judgement) && this.#announced?.head !== judgement.snapshot.head;
    }
    /** The status that is about to be posted, with this run's name if it waits for a review. */
    announce(github, judgement, status) {
        if (!awaitsReview(judgement))
            return status;
        this.#announced = { head: judgement.snapshot.head, at: github.clock.now() };
        return { ...status, description: (0,status_text/* statusDescription */.$U)(`Run ${this.#caller.runId} is waiting. ${status.description}`) };
    }
}
/** The report of a run that leaves. Findings that are open so far are not the verdict, since the review may change them. */
function leftToWaiter(report, waiter) {
    const next = `Nothing to do: run ${waiter} is waiting for the review, and will post the status.`;
    return { ...report, verdict: "pending", reason: "in-progress", next, steps: [], wayOut: [] };
}
function awaitsReview({ review }) {
    return review?.decision.reason === "in-progress";
}
function waiterIn({ status }) {
    return status?.state === "pending" ? Number(WAITER.exec(status.description)?.[1]) || undefined : undefined;
}

// EXTERNAL MODULE: ./build/gate/status-poster.js
var status_poster = __webpack_require__(3418);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(70271);
// EXTERNAL MODULE: ./build/render/report-view.js
var report_view = __webpack_require__(58313);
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
        options.onPoll(waitState);
        const unsettled = timeout > 0 ? (0,waiting/* unsettledReport */.RY)(judgement, waitState, options.settle) : undefined;
        const isDone = timeout === 0 ||
            (!unsettled && (0,waiting/* isDecided */.d$)(judgement, waitState, options.settle) && !requester?.isHoping(judgement));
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
        return { ...seen, isDone: (await options.onUndecided(github, seen.judgement)) === "leave" };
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

// EXTERNAL MODULE: ./build/gate/write-then-read.js
var write_then_read = __webpack_require__(28698);
;// CONCATENATED MODULE: ./build/gate/run-gate.js













const ONE_READ = { timeout: 0, interval: 0, settle: 0 };
/** Reaches the verdict on one pull request or commit, and posts it if the policy names a status. It does not throw. */
function runGate(github, subject, gate) {
    return new GateRun(github, subject, { ...gate, startedAt: gate.startedAt ?? github.clock.now() }).run();
}
class GateRun {
    #github;
    #subject;
    #gate;
    #poster;
    #keeper;
    #sharedWait;
    #head;
    #waitState;
    /** Every twin seen so far, with the head that it shared. One that the subject has left still needs its status. */
    #twins = new Map();
    /** The last poll, if the wait posted after it. */
    #postedAfter;
    #pendingOn;
    /** The run that this one has left the waiting to. */
    #waiter;
    /** Whether the read after the last write found a review that is in progress, or has yet to settle. */
    #isReopened = false;
    constructor(github, subject, gate) {
        const { statusContext } = gate.evaluator.layers.run;
        this.#github = github;
        this.#subject = subject;
        this.#gate = gate;
        this.#poster = statusContext ? new status_poster/* StatusPoster */.m(statusContext, gate.host.runUrl) : undefined;
        this.#sharedWait =
            gate.shareWait && statusContext && gate.host.caller ? new SharedWait(gate.host.caller) : undefined;
        this.#keeper = (0,comment_keeper/* commentKeeperFor */.d)(github, gate.host, gate.commentMode);
        this.#head = "sha" in subject ? subject.sha : (gate.eventHead ?? null);
    }
    async run() {
        const { failOn, mergeGroup, requester, startedAt, timeout, settle } = this.#gate;
        const { clock, limits } = this.#github;
        const waited = await (0,errors/* orError */.M)(awaitVerdict(this.#github, this.#subject, {
            ...this.#gate,
            onPoll: (waitState) => {
                this.#waitState = waitState;
                this.#head = waitState.head;
            },
            onUndecided: (github, judgement) => this.#showWaiting(github, judgement),
        }));
        const ending = waited instanceof errors/* GateError */.ue ? "error" : waited.ending;
        const late = (0,poll/* afterWait */.CW)(this.#github, timeout, ending);
        const own = waited instanceof errors/* GateError */.ue ? await this.#failure(late, waited) : waited.value;
        if (this.#waiter)
            return { ...own, report: leftToWaiter(own.report, this.#waiter), statusFailure: undefined };
        const [final = own, ...others] = await this.#conclude(own, ending === "cancelled", late.limits.deadline);
        // The wait goes on, since no other run may come to post how that review ends.
        const hasTime = ending === "done" && clock.now() + settle < startedAt + timeout && !limits.signal?.aborted;
        if (this.#isReopened && hasTime)
            return this.run();
        const whole = mergeGroup ? (0,related/* ofMergeGroup */.hn)(final, others, failOn) : (0,related/* besideTwins */.q7)(final, others);
        const { snapshot, report } = (0,related/* withNotices */.co)(whole, requester?.notices ?? []);
        return { snapshot, report, statusFailure: this.#poster?.failure };
    }
    /** Posts `pending`. The next poll is the read after this write. */
    async #showWaiting(github, judgement) {
        const { repository, head, status: shown } = judgement.snapshot;
        const shared = this.#sharedWait;
        this.#noteTwins(judgement);
        this.#waiter = await shared?.findWaiter(github, judgement);
        if (this.#waiter)
            return "leave";
        // A write that a cancellation cut off could land after the last read.
        const writing = github.within({ signal: github.limits.cutoff });
        const status = (0,status_text/* waitingStatus */.Ey)(judgement.report);
        const [poster, keeper] = [this.#poster, this.#keeper];
        let isPosted;
        // A commit takes 1,000 statuses of one name, so a wait does not post each change of wording.
        if (this.#pendingOn !== head || shown?.state !== "pending" || shared?.hasNews(judgement)) {
            this.#pendingOn = head;
            const posting = { repository, sha: head, status: shared?.announce(github, judgement, status) ?? status, shown };
            isPosted = await poster?.post(writing, (0,publish/* linked */.q)(posting, judgement, { poster, keeper }));
        }
        const isEdited = (0,publish/* isOfPullRequest */.Av)(judgement) && (await keeper?.update(judgement, status, github.limits.deadline));
        if (isPosted || isEdited)
            this.#postedAfter = judgement;
        return "wait";
    }
    /** Publishes. Returns the subject's evaluation as it finally stands, and then those of the related pull requests. */
    async #conclude(own, wasCancelled, deadline) {
        const { failOn, mergeGroup } = this.#gate;
        const poster = this.#poster;
        this.#isReopened = false;
        const keeper = this.#keeper;
        if (!poster && (!keeper || mergeGroup))
            return mergeGroup ? this.#withRelated(this.#github, own) : [own];
        // A run that was cancelled before it read anything knows less than the status that is there.
        if (isCancelled(own))
            return [own];
        const { reading, writing } = (0,write_then_read/* publishingClients */.c$)(this.#github, deadline);
        // What has just failed is tried once more, and not through all its retries again.
        const rereading = own.snapshot ? reading : reading.within({ retries: 0 });
        const reread = async () => this.#withRelated(rereading, await this.#reread(rereading));
        const isStale = wasCancelled || (own.snapshot !== undefined && own.snapshot === this.#postedAfter?.snapshot);
        const current = isStale ? await reread() : await this.#withRelated(reading, own);
        if (current.some((evaluation) => isCancelled(evaluation) || (isStale && !evaluation.snapshot)))
            return [own];
        const options = { poster, keeper, failOn, groupCommit: mergeGroup?.sha, reread };
        const [final = own, ...others] = await (0,publish/* publish */.mk)(writing, current, options);
        // The wait's own report also says how it ended.
        return [(0,publish/* isNews */.Ms)(final, own) ? final : own, ...others];
    }
    /** One more read of the subject. A wait does not pass what has not settled, unless another run already has. */
    async #reread(github) {
        const { timeout, settle } = this.#gate;
        const judgement = await (0,errors/* orError */.M)(this.#judge(github, this.#subject));
        if (judgement instanceof errors/* GateError */.ue)
            return this.#failed(judgement, this.#subject.number, this.#head);
        const { snapshot, report } = judgement;
        const isPassed = snapshot.status?.state === "success";
        const waitState = (0,waiting/* nextWaitState */.Ob)(this.#waitState, judgement);
        const unsettled = timeout > 0 && !isPassed ? (0,waiting/* unsettledReport */.RY)(judgement, waitState, settle) : undefined;
        this.#head = snapshot.head;
        const isAwaited = judgement.review?.decision.reason === "in-progress" && !(0,waiting/* isDecided */.d$)(judgement, waitState, settle);
        // A push's own run waits for its review. But that run may have ended before this one posted an unsettled `pending`.
        this.#isReopened = unsettled !== undefined || (isAwaited && snapshot.head === this.#waitState?.head);
        return { ...judgement, report: unsettled ?? report };
    }
    /** `own`, and then the pull requests that its status also answers for. */
    async #withRelated(github, own) {
        const { mergeGroup } = this.#gate;
        const subject = this.#subject;
        if ("sha" in subject || !own.snapshot)
            return [own];
        const evaluate = (numbers) => this.#evaluateOthers(github, numbers);
        if (!mergeGroup)
            return (0,related/* withRelated */.a_)([own], (evaluation) => this.#noteTwins(evaluation), evaluate);
        if (own.report.verdict === "closed")
            return [own];
        const ahead = await (0,errors/* orError */.M)(readAhead(github, subject, mergeGroup));
        if (ahead instanceof errors/* GateError */.ue)
            return [this.#failed(ahead, subject.number, own.report.head)];
        return [own, ...(await evaluate(ahead))];
    }
    /** Returns all that it has noted. */
    #noteTwins(evaluation) {
        for (const number of (0,related/* twinsOf */.HJ)(evaluation))
            this.#twins.set(number, evaluation.report.head);
        return [...this.#twins.keys()];
    }
    async #evaluateOthers(github, numbers) {
        const evaluations = [];
        for (const number of numbers) {
            const judgement = await (0,errors/* orError */.M)(this.#judge(github, { repository: this.#subject.repository, number }));
            const head = this.#twins.get(number) ?? null;
            evaluations.push(judgement instanceof errors/* GateError */.ue ? this.#failed(judgement, number, head) : judgement);
        }
        return evaluations;
    }
    #judge(github, subject) {
        const { evaluator, requester } = this.#gate;
        return evaluator.evaluate(github, subject, (read) => requester?.withRefusals(read) ?? read);
    }
    /** An `error` status needs a commit, even when the read that would have named it failed. */
    async #failure(github, error) {
        const subject = this.#subject;
        const needsHead = this.#poster && !this.#head && !this.#gate.mergeGroup && error.reason !== "cancelled";
        if (!needsHead || "sha" in subject)
            return this.#failed(error, subject.number, this.#head);
        const head = await (0,errors/* orError */.M)((0,statuses/* readOpenHead */.vW)(github.within({ retries: 0 }), subject));
        this.#head = head instanceof errors/* GateError */.ue ? null : head;
        return this.#failed(error, subject.number, this.#head);
    }
    #failed(error, number, head) {
        return (0,publish/* failedEvaluation */.MU)(error, { repository: this.#subject.repository, pullRequest: number ?? null, head });
    }
}
function isCancelled({ report }) {
    return report.reason === "cancelled";
}


/***/ }),

/***/ 5274:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Am: () => (/* binding */ minimizeComment),
/* harmony export */   BB: () => (/* binding */ addReaction),
/* harmony export */   BC: () => (/* binding */ addComment),
/* harmony export */   Ne: () => (/* binding */ isLockedOut),
/* harmony export */   QA: () => (/* binding */ editComment),
/* harmony export */   Tu: () => (/* binding */ deleteComment)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17651);
/* harmony import */ var _nodes_conversation_nodes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8629);



const NEEDS = "pull-requests: write";
/** Sent once. After a transient fault it may have landed: see `writeOnce`. */
async function addComment(github, pullRequest, body) {
    const answer = await github.mutate({
        purpose: { to: "post a comment", needs: NEEDS },
        document: `mutation AddComment($id: ID!, $body: String!) { addComment(input: { subjectId: $id, body: $body }) {
      commentEdge { node { ${_nodes_conversation_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMENTS */ .r_.fields({ newestFields: false })} } } } }`,
        variables: { id: pullRequest.nodeId, body },
        schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ addComment: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ commentEdge: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ node: _nodes_conversation_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMENTS */ .r_.node }) }) }),
    });
    return answer.addComment.commentEdge.node;
}
/** Whether a comment was refused because the conversation is locked. Only GitHub's wording tells. */
function isLockedOut(failure) {
    return failure instanceof _failures_js__WEBPACK_IMPORTED_MODULE_0__/* .GitHubError */ .y_ && /\block/i.test(failure.detail);
}
async function editComment(github, comment, body) {
    await github.mutate({
        purpose: { to: "edit a comment", needs: NEEDS },
        document: `mutation EditComment($id: ID!, $body: String!) {
      updateIssueComment(input: { id: $id, body: $body }) { issueComment { id } } }`,
        variables: { id: comment.nodeId, body },
        schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ updateIssueComment: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({}) }),
    });
}
async function minimizeComment(github, comment, classifier) {
    await github.mutate({
        purpose: { to: "hide a comment", needs: NEEDS },
        document: `mutation Minimize($id: ID!) {
      minimizeComment(input: { subjectId: $id, classifier: ${classifier} }) { minimizedComment { isMinimized } } }`,
        variables: { id: comment.nodeId },
        schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ minimizeComment: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({}) }),
    });
}
async function deleteComment(github, comment) {
    await github.mutate({
        purpose: { to: "delete a comment", needs: NEEDS },
        document: "mutation DeleteComment($id: ID!) { deleteIssueComment(input: { id: $id }) { clientMutationId } }",
        variables: { id: comment.nodeId },
        schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ deleteIssueComment: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({}) }),
    });
}
async function addReaction(github, post, content) {
    await github.mutate({
        purpose: { to: "add a reaction", needs: NEEDS },
        document: `mutation React($id: ID!, $content: ReactionContent!) {
      addReaction(input: { subjectId: $id, content: $content }) { reaction { content } } }`,
        variables: { id: post.nodeId, content },
        schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ addReaction: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({}) }),
    });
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


/***/ }),

/***/ 54050:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ postedView),
/* harmony export */   T: () => (/* binding */ postedText)
/* harmony export */ });
/* harmony import */ var _model_fence_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7231);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66082);
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59221);



/** The first character of a mention, a tag or marker, an image, a slash command, and a trigger that has no sign. */
const LIVE = /@(?=\w)|<(?=[a-z!/?])|!(?=\[)|(?<![\w./:~-])\/(?=[a-z][\w-]{0,40}(?:\s|$))|\b(?:bugbot(?= run)|cursor(?= review))/gi;
/**
 * Markdown from a caller, made fit to post. It looks the same, in code too, but holds no live mention, HTML, image,
 * command or marker: an invisible character breaks each. It ends outside any code block.
 */
function postedText(markdown) {
    const text = (0,_inert_js__WEBPACK_IMPORTED_MODULE_1__/* .inertText */ .UJ)(markdown)
        .replace(LIVE, `$&${_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .WORD_JOINER */ .Pj}`)
        .replace(/&(?=#|commat;)/gi, `&${_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .WORD_JOINER */ .Pj}`)
        .trim();
    const fence = openFence(text);
    return fence ? `${text}\n${fence}` : text;
}
/** What is live in `LIVE`, a checkbox, and a reference that would show on another issue. Our own command is harmless. */
const LIVE_IN_QUOTES = new RegExp(`(?!/review-gate )(?:${LIVE.source}|\\[(?=[ x]\\])|#(?=\\d))`, "gi");
/** A view that quotes others, made fit to post. Its links and lines to paste stay as they are. */
function postedView(view) {
    function broken(key, value) {
        const isText = typeof value === "string" && key !== "href" && this.type !== "paste";
        return isText ? value.replace(LIVE_IN_QUOTES, `$&${_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .WORD_JOINER */ .Pj}`) : value;
    }
    return JSON.parse(JSON.stringify(view, broken));
}
/** The line that would close a code block which the text leaves open, indented as its opening is. */
function openFence(text) {
    let open = "";
    let opening = "";
    for (const line of text.split("\n")) {
        if (open === "")
            opening = line;
        open = (0,_model_fence_js__WEBPACK_IMPORTED_MODULE_2__/* .fenceAfter */ .U)(line, open);
    }
    return open && opening.slice(0, opening.indexOf(open)) + open;
}


/***/ }),

/***/ 60249:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ob: () => (/* binding */ nextWaitState),
/* harmony export */   RY: () => (/* binding */ unsettledReport),
/* harmony export */   d$: () => (/* binding */ isDecided)
/* harmony export */ });
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53938);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8862);
/* harmony import */ var _findings_threads_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39260);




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
function isDecided(judgement, { idleSince }, settle) {
    const { snapshot, policy, report, review, checks } = judgement;
    if (report.verdict === "closed" || review?.decision.verdict === "unavailable")
        return true;
    if (mayResolveThreads(judgement, settle))
        return false;
    if (review?.decision.verdict !== "pending")
        return checks.decision?.verdict !== "pending";
    if (review.decision.reason === "draft")
        return true;
    // An automatic review is requested within moments of a push. After `grace`, none is coming.
    return idleSince !== undefined && Date.parse(snapshot.readAt) - idleSince >= policy.grace;
}
/** Copilot resolves the threads that a push has fixed around the time of its next review, and at times just after. */
function mayResolveThreads({ snapshot, report, standings }, settle) {
    if (snapshot.subject === "commit")
        return false;
    const blocking = new Set((0,_model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .blockingFindings */ .Ur)(report).map(({ id }) => id));
    const openings = snapshot.threads.filter((thread) => blocking.has((0,_findings_threads_js__WEBPACK_IMPORTED_MODULE_3__/* .threadId */ .sV)(thread))).map(({ opening }) => opening);
    return standings.some(({ reviewer, decision, evidence }) => {
        if (decision.verdict !== "clean" || !evidence || Date.parse(snapshot.readAt) - evidence.at >= settle)
            return false;
        const isOlder = (opening) => {
            const review = snapshot.reviews.find(({ nodeId }) => nodeId === opening.reviewNodeId);
            return Date.parse((review ?? opening).createdAt) < evidence.at;
        };
        return openings.some((opening) => opening.author.kind === "bot" && reviewer.is(opening.author) && isOlder(opening));
    });
}
/**
 * A review's threads, or another workflow, can come moments after what seemed to be the last word. So a passing
 * verdict on evidence younger than `settle` is replaced by this pending one.
 */
function unsettledReport({ snapshot, policy, report, standings, checks }, { headSeenAt }, settle) {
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
        steps: [],
        reason: reviewedAt >= checkedAt ? "in-progress" : ofChecks,
        next: `Nothing blocks so far, so wait ${(0,_model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDuration */ .a3)(settle)} for late arrivals, then run the gate again.`,
        wayOut: snapshot.subject === "commit" ? [] : (0,_advice_js__WEBPACK_IMPORTED_MODULE_2__/* .refreshAdviceFor */ .v)(policy).wayOut,
    };
}


/***/ })

};
;