"use strict";
exports.id = 283;
exports.ids = [283];
exports.modules = {

/***/ 89095:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Uk: () => (/* binding */ hasGateMarker),
/* harmony export */   fu: () => (/* binding */ isGateComment),
/* harmony export */   mE: () => (/* binding */ GATE_COMMENT)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46974);


/** Ends the one comment in which the gate says what blocks. `help` is kept for a host that does not know that link. */
const GATE_COMMENT = {
    kind: "comment",
    version: 1,
    schema: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ help: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
};
/** Anyone can copy the marker, so this alone must never hide what a person says. */
function hasGateMarker({ body }) {
    return (0,_marker_js__WEBPACK_IMPORTED_MODULE_0__/* .readMarker */ .t7)(GATE_COMMENT, body) !== undefined;
}
/** For readers that only need to pass it over. Which one the gate may edit is a stricter question. */
function isGateComment(comment) {
    return (comment.mine || comment.author.kind === "bot") && hasGateMarker(comment);
}


/***/ }),

/***/ 46974:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   en: () => (/* binding */ writeMarker),
/* harmony export */   t7: () => (/* binding */ readMarker),
/* harmony export */   tr: () => (/* binding */ MAX_BODY_LENGTH),
/* harmony export */   xY: () => (/* binding */ hasMarker)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70271);

/** GitHub refuses a longer comment or description. */
const MAX_BODY_LENGTH = 65_536;
/** An HTML comment on one line, to stand last in a comment. Nothing in the data can end it or mention anyone. */
function writeMarker({ kind, version }, data) {
    return `<!-- review-gate:${kind}:v${version} ${JSON.stringify(data).replace(/[<>@\u2028\u2029]|-(?=-)/g, _text_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEscape */ .e0)} -->`;
}
/**
 * The marker on a comment's last line, and the text above it. One that is quoted, indented or in a code block is not
 * there. Whether the comment's author is to be believed is for the caller to say.
 */
function readMarker(format, body) {
    const text = body.replace(/\r\n?/g, "\n").trimEnd();
    const start = text.lastIndexOf("\n") + 1;
    const opening = `<!-- review-gate:${format.kind}:v${format.version} `;
    const closing = " -->";
    if (!text.startsWith(opening, start) || !text.endsWith(closing))
        return undefined;
    try {
        const data = format.schema.parse(JSON.parse(text.slice(start + opening.length, -closing.length)));
        return { data, visible: text.slice(0, start).trim() };
    }
    catch {
        return undefined;
    }
}
/** Whether a comment ends as review-gate's own do, whatever the kind or version. It proves nothing about the author. */
function hasMarker(body) {
    const text = body.trimEnd();
    return text.startsWith("<!-- review-gate:", text.lastIndexOf("\n") + 1);
}


/***/ }),

/***/ 24474:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B9: () => (/* binding */ tokenOf),
/* harmony export */   Og: () => (/* binding */ Disposition),
/* harmony export */   UR: () => (/* binding */ closes),
/* harmony export */   X: () => (/* binding */ WITHDRAWN),
/* harmony export */   _n: () => (/* binding */ pullRequestOf),
/* harmony export */   qG: () => (/* binding */ VERDICT_FOOTER),
/* harmony export */   tx: () => (/* binding */ CLAIM),
/* harmony export */   vE: () => (/* binding */ ANY_TOKEN),
/* harmony export */   v_: () => (/* binding */ ReviewStatus),
/* harmony export */   xL: () => (/* binding */ CycleTrigger),
/* harmony export */   xT: () => (/* binding */ QueueItem),
/* harmony export */   y3: () => (/* binding */ VERDICT)
/* harmony export */ });
/* unused harmony exports ClaimRecord, Exclusions, Fingerprint, VerdictRecord */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _seal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64169);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61612);



// These are stored in comments, and sealed in the order of their fields. Any change needs a new version.
const ReviewStatus = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["merge-ready", "needs-work", "blocked"]);
const Disposition = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["addressed", "partial", "unaddressed", "regressed", "superseded"]);
function closes(disposition) {
    return disposition === "addressed" || disposition === "superseded";
}
/** What made a cycle due. A cycle is one claim that ended in a verdict; those of `gate` hold no review. */
const CycleTrigger = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["first", "push", "acknowledgement", "gate"]);
const Cycle = { claimId: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), worker: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), head: _snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .Oid */ .bm, cycle: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(1), trigger: CycleTrigger };
const ClaimRecord = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    event: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["claim", "renew", "release"]),
    ...Cycle,
    /** In milliseconds. */
    staleAfter: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    /** The id of the last comment of the claim that this one abandons. If that claim was renewed since, this one loses. */
    abandons: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(),
});
const QueueItem = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(),
    line: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nullable(),
    text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    category: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(),
});
/** The checks that a fingerprint leaves out. It is stored, so that every worker leaves out the same ones. */
const Exclusions = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    ignoreChecks: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    statusContext: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(),
    /** The worker's job, with the rest of its matrix. */
    job: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ workflow: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).nullable(),
});
/** Digests of the checks and the open threads, as a verdict saw them. Null: the checks could not be read. */
const Fingerprint = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ checks: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(), threads: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), exclusions: Exclusions });
const VerdictRecord = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    ...Cycle,
    key: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    status: ReviewStatus,
    /** Every blocker that is open after this review, earlier ones too. */
    blocking: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(QueueItem),
    nonBlocking: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(QueueItem),
    prior: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), disposition: Disposition })),
    gate: Fingerprint,
});
const CLAIM = (0,_seal_js__WEBPACK_IMPORTED_MODULE_0__/* .sealedFormat */ .IC)("claim", 1, ClaimRecord);
const VERDICT = (0,_seal_js__WEBPACK_IMPORTED_MODULE_0__/* .sealedFormat */ .IC)("verdict", 1, VerdictRecord);
/** Opens the last visible line of a verdict, by which one is still known after an edit has removed its marker. */
const VERDICT_FOOTER = "<sub>review-gate queue, cycle ";
/** Replaces a verdict that came second. */
const WITHDRAWN = "Withdrawn: another worker's verdict came first.";
const TOKEN_PREFIX = "addressed-batch-";
const ANY_TOKEN = new RegExp(`\\b${TOKEN_PREFIX}[0-9a-f]+\\b`, "gi");
/** What the author comments to say that everything in this review is addressed. */
function tokenOf({ key }) {
    return TOKEN_PREFIX + key.slice(0, 8);
}
/** A claim's id opens with its pull request's number, so that the id alone finds it. */
function pullRequestOf(claimId) {
    return Number(/^pr([1-9]\d{0,8})-/.exec(claimId)?.[1]) || undefined;
}


/***/ }),

/***/ 64169:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B_: () => (/* binding */ markerLine),
/* harmony export */   Du: () => (/* binding */ unseal),
/* harmony export */   IC: () => (/* binding */ sealedFormat),
/* harmony export */   od: () => (/* binding */ seal)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88343);
/* harmony import */ var _account_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60741);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46974);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30677);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70271);





const Origin = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), pullRequest: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), nodeId: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), author: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() });
function sealedFormat(kind, version, record) {
    return { kind, version, record, schema: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ origin: Origin, record, digest: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), seal: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }) };
}
/** A whole comment. */
function seal(format, place, author, data, text) {
    const { repository, number: pullRequest, nodeId } = place;
    const origin = { repository, pullRequest, nodeId, author: (0,_account_js__WEBPACK_IMPORTED_MODULE_0__/* .fullLogin */ .vL)(author) };
    // Parsing puts the fields in the order in which a reader gets them.
    const record = format.record.parse(data);
    // GitHub would replace half a character, and the digest would then be of other words.
    const visible = text.replace(/\p{Cs}/gu, "\ufffd").trim();
    const sealed = { origin, record, digest: (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .br)(visible), seal: (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .br)([origin, record, (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .br)(visible)]) };
    return `${visible}\n\n${(0,_marker_js__WEBPACK_IMPORTED_MODULE_1__/* .writeMarker */ .en)(format, sealed)}`;
}
/** Undefined when no line of the comment opens such a marker. Whether its author is trusted is for the caller to say. */
function unseal(format, place, comment) {
    const line = markerLine(format, comment.body);
    if (line === undefined)
        return undefined;
    const sealed = (0,_marker_js__WEBPACK_IMPORTED_MODULE_1__/* .readMarker */ .t7)(format, line)?.data;
    if (!sealed || sealed.seal !== (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .br)([sealed.origin, sealed.record, sealed.digest]))
        return { state: "unreadable" };
    const { origin, record } = sealed;
    // A repository can be renamed, and GitHub has changed the form of its node ids, so either one is enough.
    const isHere = (0,_target_js__WEBPACK_IMPORTED_MODULE_4__/* .isSameRepository */ .ve)(origin.repository, place.repository) || origin.nodeId === place.nodeId;
    const isOwn = (0,_account_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameAccount */ .se)((0,_account_js__WEBPACK_IMPORTED_MODULE_0__/* .accountNamed */ .xM)(origin.author), comment.author);
    if (!isHere || !isOwn || origin.pullRequest !== place.number)
        return { state: "copied" };
    const isIntact = comment.editedAt === null && (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .br)((0,_marker_js__WEBPACK_IMPORTED_MODULE_1__/* .readMarker */ .t7)(format, comment.body)?.visible ?? "") === sealed.digest;
    return { state: isIntact ? "intact" : "altered", record };
}
/** The last line that opens a marker of this kind, of any version. */
function markerLine({ kind }, body) {
    const opening = `<!-- review-gate:${kind}:`;
    return body.includes(opening) ? body.split(/\r\n?|\n/).findLast((line) => line.startsWith(opening)) : undefined;
}


/***/ }),

/***/ 54283:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ae: () => (/* binding */ checkFilters),
/* harmony export */   BW: () => (/* binding */ findingRules),
/* harmony export */   QF: () => (/* binding */ trustedAuthors),
/* harmony export */   QV: () => (/* binding */ reviewRules),
/* harmony export */   W_: () => (/* binding */ logRules),
/* harmony export */   aO: () => (/* binding */ rules),
/* harmony export */   f8: () => (/* binding */ policyKeys)
/* harmony export */ });
/* unused harmony export authorityRules */
/* harmony import */ var _model_input_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19662);
/* harmony import */ var _model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26544);
/* harmony import */ var _model_severity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96271);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70271);
/* harmony import */ var _reviewers_named_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88698);
/* harmony import */ var _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20364);






const BOT_NAMES = _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_5__/* .KNOWN_BOTS */ .jS.filter((bot) => bot.readReview).map((bot) => bot.name);
const REVIEWER_FORMS = [...BOT_NAMES, "name[bot]", "@login", "queue:login"];
const reviewer = {
    allowed: (0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(REVIEWER_FORMS, "or"),
    schema: _model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .parsedBy */ .f3((name) => (0,_reviewers_named_js__WEBPACK_IMPORTED_MODULE_4__/* .reviewerNamed */ .r)(name)?.name),
};
const reviewerList = _model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3(reviewer);
const accounts = _model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .login */ .iD);
/** Job names hold commas. */
const checkNames = _model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq("name", "check names or * patterns, one a line"), /[\r\n]/);
const blockOrReport = _model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL("block", "report");
/** Has it been reviewed? */
const reviewRules = {
    reviewers: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)({ ...reviewerList, schema: reviewerList.schema.transform((names) => [...new Set(names)]) }, "copilot", `Who must review: ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)([...REVIEWER_FORMS, "none"].map((form) => `\`${form}\``), "or")}.`),
    require: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL("all", "any"), "all", "With `any`, one review is enough once no other reviewer is still working."),
    coverage: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL("head", "patch", "once"), "patch", "Which reviews count. `head`: of this commit. `patch`: also of an earlier one with the same diff. `once`: of any."),
    exemptAuthors: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(accounts, "dependabot[bot], renovate[bot]", "Their own same-repository pull requests need no review while every commit is theirs."),
    maxRounds: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd(1), "5", "After this many reviewed commits nothing more is requested, and a person takes over."),
};
const trustedAuthors = (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(accounts, "github-actions[bot]", "Accounts whose answers and markers count, beside people with write permission.");
/** Is anything open? */
const findingRules = {
    threads: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL("bots", "reviewers", "all", "none"), "bots", "Whose unresolved threads block. Where a person's do, so does their change request."),
    bodyFindings: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(blockOrReport, "block", "Findings with no thread, and parts of a review that could not be read."),
    assessments: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(blockOrReport, "block", "A newest review that withholds approval and itemises nothing."),
    minSeverity: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL(..._model_severity_js__WEBPACK_IMPORTED_MODULE_2__/* .RATED_SEVERITIES */ .hY), "nit", "Lower severities are listed and do not block. Unrated ones block, unless `unrated-severity` rates them."),
    unratedSeverity: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL(..._model_severity_js__WEBPACK_IMPORTED_MODULE_2__/* .Severity */ .AI.options), "unknown", "The severity of a finding that its reviewer did not rate. A part of a review that could not be read stays `unknown`."),
    changedFindings: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL("block", "close"), "block", "With `close`, a finding with no thread closes once its lines have changed and a later review leaves it out, unless it is `high` or `critical`."),
    repeats: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL("block", "merge"), "block", "With `merge`, a finding with no thread that restates another is shown under it, and one answer covers both."),
    ignoreAuthors: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(accounts, "none", "Accounts whose threads and comments are left out."),
    trustedAuthors,
};
/** Who may let something through? `others` are writers who are not the pull request's author. */
const authorityRules = {
    answersBy: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL("author", "writers", "others"), "author", "Who may close a finding. `writers`: people with write permission, and `trusted-authors`. `author`: the author too. `others`: writers but the author."),
    waiversBy: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL("writers", "others"), "writers", "Who may waive a review: people with write permission, or with `others` all of them but the author."),
    overridesBy: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL("none", "writers", "others"), "none", "Who may pass one commit despite findings and a missing review, with `/review-gate override`."),
};
const checkFilters = {
    gateStatus: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .statusName */ .Er, "The gate's own commit status, which never counts as CI. Unlike `status-context`, this posts nothing."),
    expectChecks: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(checkNames, "none", "Checks that must report, one name or `*` pattern a line."),
    onlyChecks: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(checkNames, "none", "Checks that must report, one name or `*` pattern a line. No other counts."),
    mustRunChecks: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(checkNames, "none", "Checks that must report, and fail if skipped, one name or `*` pattern a line."),
    ignoreChecks: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(checkNames, "none", "Checks that never count, one name or `*` pattern a line."),
    allowNoChecks: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, "false", "Let a commit with no checks pass. A wait first gives them `settle` to appear."),
};
const checkRules = {
    checks: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL("off", "report", "required", "all"), "report", "Which checks must pass. With `report` they are shown and decide nothing."),
    ...checkFilters,
};
/** The inputs that decide a verdict. */
const rules = {
    profile: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL("strict", "balanced"), "strict", "`balanced` asks less of authors than `strict`, through other defaults for `min-severity`, `changed-findings`, `repeats` and `grace`."),
    ...reviewRules,
    ...findingRules,
    ...authorityRules,
    ...checkRules,
    grace: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0, "3m", "How long a wait lasts when no review is requested."),
};
/** A value of the policy that decides no verdict, so only the commands that read logs take it as an input. */
const logRules = {
    infrastructurePatterns: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq("pattern", "patterns with more than * in them, one a line", /^(?=.*[^*\s])[^\p{Cc}]+$/u), /[\r\n]/), "none", "Your own signs of an infrastructure fault: `*` patterns that match anywhere in a line of a log, one a line."),
};
/** What the policy file may set, at its top or in a rule. */
const policyKeys = { ...rules, ...logRules };


/***/ }),

/***/ 62477:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GR: () => (/* binding */ templatedIn),
/* harmony export */   IC: () => (/* binding */ miscounted),
/* harmony export */   MR: () => (/* binding */ unknownSection),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   a6: () => (/* binding */ strayRatings),
/* harmony export */   aT: () => (/* binding */ strayItems),
/* harmony export */   dh: () => (/* binding */ damageIn),
/* harmony export */   fA: () => (/* binding */ unparsed),
/* harmony export */   fL: () => (/* binding */ unexpectedIn),
/* harmony export */   gs: () => (/* binding */ bodyFinding),
/* harmony export */   nG: () => (/* binding */ assessment),
/* harmony export */   vs: () => (/* binding */ gistOf)
/* harmony export */ });
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70271);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46549);
/* harmony import */ var _line_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(15820);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6030);
/* harmony import */ var _ratings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70274);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56542);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9699);







/**
 * The gist is hashed into a finding's id, and people's answers quote that id. A change here reopens every answered
 * finding, so it is a breaking change.
 */
function gistOf(words) {
    return (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(words.replace(/[*`]/g, "")).toLowerCase();
}
/** The words of a finding, without the code blocks and folded extras that differ from one repeat to the next. */
function wordsOf(lines) {
    const words = (0,_sections_js__WEBPACK_IMPORTED_MODULE_5__/* .detailsIn */ .Im)(lines).loose.filter((line) => (0,_line_js__WEBPACK_IMPORTED_MODULE_6__/* .hasContent */ .ov)(line) && line.kind !== "code");
    return textOf(words.length > 0 ? words : lines);
}
/** `words` is what makes a repeat the same finding. */
function bodyFinding(place, severity, lines, words = wordsOf(lines), wording = (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .wordingOf */ .O)(lines)) {
    return { source: "body", ...place, severity, text: (0,_line_js__WEBPACK_IMPORTED_MODULE_6__/* .markdownOf */ .RQ)(lines), gist: gistOf(words), wording };
}
/** A reviewer's reason for withholding approval, as plain text. */
function assessment(text) {
    return {
        source: "assessment",
        ..._places_js__WEBPACK_IMPORTED_MODULE_2__/* .NOWHERE */ .JW,
        severity: "unknown",
        text,
        gist: gistOf(text),
        wording: (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .plainWording */ .H)(text),
    };
}
/** Stands for whatever these lines hold. Its gist is all of them, so that an answer covers no other text. */
function unparsed(problem, lines) {
    const text = `${problem}\n\n${(0,_line_js__WEBPACK_IMPORTED_MODULE_6__/* .markdownOf */ .RQ)(lines)}`.trimEnd();
    const wording = (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .plainWording */ .H)(`${problem}\n\n${(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .wordingOf */ .O)(lines).plainText}`.trimEnd());
    return { source: "unparsed", ..._places_js__WEBPACK_IMPORTED_MODULE_2__/* .NOWHERE */ .JW, severity: "unknown", text, gist: gistOf(textOf(lines)), wording };
}
function unknownSection(section) {
    return unparsed("This section is unfamiliar and may hold findings.", (0,_sections_js__WEBPACK_IMPORTED_MODULE_5__/* .linesOf */ .Dx)(section));
}
function strayItems(lines) {
    return unparsed("This looks like findings outside any familiar section.", lines);
}
/** For lines in which a bot is not known to put findings: what `templatedIn` finds, or else any rating in bold. */
function unexpectedIn(lines) {
    const templated = templatedIn(lines);
    return templated.length > 0 ? templated : strayRatings(lines);
}
/** One `unparsed` finding for all the lines that open with a severity and link to no thread. */
function strayRatings(lines) {
    const content = lines.filter(_line_js__WEBPACK_IMPORTED_MODULE_6__/* .hasContent */ .ov);
    const ratings = (0,_ratings_js__WEBPACK_IMPORTED_MODULE_3__/* .ratingsIn */ .Wf)(content);
    const strays = content.flatMap((line, index) => {
        if (!ratings.has(line) || (0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .linkedThread */ .Yv)(line).length > 0)
            return [];
        return content.slice(index, index + ((0,_ratings_js__WEBPACK_IMPORTED_MODULE_3__/* .isOnlyRating */ .wc)(line, ratings.get(line)) ? 2 : 1));
    });
    return strays.length > 0 ? [strayItems([...new Set(strays)])] : [];
}
/** What only a bot's template would write: any counted section, and any badge that has no thread. */
function templatedIn(lines) {
    const { loose, sections } = (0,_sections_js__WEBPACK_IMPORTED_MODULE_5__/* .splitAt */ .gI)(lines, isCountedTitle);
    const badged = loose.findIndex(_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .isRatedWithoutThread */ .Xo);
    return [...sections.map(unknownSection), ...(badged === -1 ? [] : [strayItems(loose.slice(badged))])];
}
function isCountedTitle(line) {
    return (line.kind === "summary" || line.kind === "heading") && Boolean((0,_sections_js__WEBPACK_IMPORTED_MODULE_5__/* .nameAndCount */ .Ug)(line).count);
}
/** Nothing if a section holds as many items as its title declares or, with no count in its title, at least one. */
function miscounted(section, found) {
    const declared = (0,_sections_js__WEBPACK_IMPORTED_MODULE_5__/* .nameAndCount */ .Ug)(section.title).count;
    if (declared === undefined ? found > 0 : declared === found)
        return [];
    const expected = declared === undefined ? "should hold items" : `declares ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(declared, "item")}`;
    return [unparsed(`This section ${expected}, but ${found} could be read.`, (0,_sections_js__WEBPACK_IMPORTED_MODULE_5__/* .linesOf */ .Dx)(section))];
}
function damageIn(body) {
    return body.damaged ? [unparsed("This text is cut short or malformed, so it may hide findings.", body.lines)] : [];
}
function textOf(lines) {
    return lines
        .filter(_line_js__WEBPACK_IMPORTED_MODULE_6__/* .hasContent */ .ov)
        .map((line) => line.text)
        .join(" ");
}


/***/ }),

/***/ 6119:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ scanHtml)
/* harmony export */ });
/* harmony import */ var htmlparser2__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15455);
/* harmony import */ var _render_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75570);


/**
 * Reports tags exactly as they are written. htmlparser2's `Parser` would repair the unclosed and stray ones that show a
 * body to be damaged, and its stack of open tags makes deep nesting quadratic.
 */
function scanHtml(html, listener) {
    let tag = "";
    let attributes = new Map();
    let attribute = "";
    let value = "";
    let text = "";
    const nameAt = (start, end) => html.slice(start, end).toLowerCase();
    const endText = () => {
        if (text)
            listener.text((0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .restoreText */ .s2)(text));
        text = "";
    };
    const endTag = () => listener.open(tag, attributes);
    const ignore = () => { };
    const tokenizer = new htmlparser2__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A({}, {
        ontext(start, end) {
            text += html.slice(start, end);
        },
        ontextentity(codePoint) {
            text += String.fromCodePoint(codePoint);
        },
        onopentagname(start, end) {
            endText();
            tag = nameAt(start, end);
            attributes = new Map();
        },
        onattribname(start, end) {
            attribute = nameAt(start, end);
            value = "";
        },
        onattribdata(start, end) {
            value += html.slice(start, end);
        },
        onattribentity(codePoint) {
            value += String.fromCodePoint(codePoint);
        },
        onattribend: () => attributes.set(attribute, (0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .restoreText */ .s2)(value)),
        onopentagend: endTag,
        onselfclosingtag: endTag,
        onclosetag(start, end) {
            endText();
            listener.close(nameAt(start, end));
        },
        oncomment(start, end, closerLength) {
            endText();
            listener.comment((0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .restoreText */ .s2)(html.slice(start, end - closerLength)));
        },
        onend: endText,
        oncdata: ignore,
        ondeclaration: ignore,
        onprocessinginstruction: ignore,
    });
    tokenizer.write(html);
    tokenizer.end();
}


/***/ }),

/***/ 46549:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jl: () => (/* binding */ markSeverity),
/* harmony export */   Mc: () => (/* binding */ severityAmong),
/* harmony export */   Xo: () => (/* binding */ isRatedWithoutThread),
/* harmony export */   Yv: () => (/* binding */ linkedThread),
/* harmony export */   dW: () => (/* binding */ openingBadgeSeverity),
/* harmony export */   rc: () => (/* binding */ badgeSeverity)
/* harmony export */ });
/* harmony import */ var _model_severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96271);
/* harmony import */ var _line_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15820);


/** The highest of some labels. One that is no severity is left out. */
function severityAmong(labels) {
    const named = new Set(labels.map(_model_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .severityNamed */ .xT));
    return _model_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .RATED_SEVERITIES */ .hY.findLast((severity) => named.has(severity)) ?? "unknown";
}
/** Reads badges such as `High severity`, `P1 Badge` and `security-high`. */
function badgeSeverity(lines) {
    const badges = lines.flatMap((line) => line.badges);
    return severityAmong(badges.map((badge) => badge.replace(/^security-| (?:severity|badge)$/gi, "")));
}
/** The badges before or beside a comment's first words. One further down is quoted or part of an example. */
function openingBadgeSeverity(lines) {
    const firstWords = lines.findIndex(_line_js__WEBPACK_IMPORTED_MODULE_1__/* .hasContent */ .ov);
    return badgeSeverity(firstWords === -1 ? lines : lines.slice(0, firstWords + 1));
}
/** Reads the emoji that a finding opens with. */
function markSeverity(marks) {
    return (lines) => {
        const opening = lines.find(_line_js__WEBPACK_IMPORTED_MODULE_1__/* .hasContent */ .ov)?.text ?? "";
        return Object.entries(marks).find(([mark]) => opening.startsWith(mark))?.[1] ?? "unknown";
    };
}
/** The thread that a line links to, rated by the line's badge. */
function linkedThread(line) {
    const id = (0,_line_js__WEBPACK_IMPORTED_MODULE_1__/* .firstMatch */ .o4)(line.links, /#discussion_r(\d+)$/)?.[1];
    return id ? [{ id, severity: badgeSeverity([line]) }] : [];
}
/** Whether a line is rated like a finding and has no thread to stand for it. */
function isRatedWithoutThread(line) {
    return badgeSeverity([line]) !== "unknown" && linkedThread(line).length === 0;
}


/***/ }),

/***/ 15820:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Br: () => (/* binding */ blankLine),
/* harmony export */   E4: () => (/* binding */ openingOf),
/* harmony export */   Ed: () => (/* binding */ findMarker),
/* harmony export */   FF: () => (/* binding */ without),
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   RQ: () => (/* binding */ markdownOf),
/* harmony export */   X5: () => (/* binding */ isSuggestion),
/* harmony export */   cT: () => (/* binding */ joinLines),
/* harmony export */   l: () => (/* binding */ findProse),
/* harmony export */   o4: () => (/* binding */ firstMatch),
/* harmony export */   ov: () => (/* binding */ hasContent),
/* harmony export */   v5: () => (/* binding */ MASK)
/* harmony export */ });
/* unused harmony export markersOf */
/** Stands for each character of a code span in `prose`. */
const MASK = "░";
function blankLine(kind, depth) {
    return { kind, depth, continues: false, text: "", markdown: "", prose: "", links: [], badges: [] };
}
/** Whether a reader of the page sees words or code here. */
function hasContent(line) {
    return line.kind !== "marker" && line.text !== "";
}
/** The first line that shows words. A notice opens with its phrase, where a chat reply could only mention it. */
function openingOf(lines) {
    return lines.find((line) => hasContent(line) && !ALERT.test(line.text))?.prose ?? "";
}
/** A block that GitHub offers to commit in place of the commented lines. An empty one deletes them. */
function isSuggestion({ language }) {
    return language === "suggestion";
}
const ALERT = /^\[![A-Z]+\]$/;
/** A title without the emoji before it, in lower case. */
function titleOf(line) {
    return line.text.replace(/^[^a-z\d]+/i, "").toLowerCase();
}
/** The first match of a pattern in the prose of any line. */
function findProse(lines, pattern) {
    return firstMatch(lines.map((line) => line.prose), pattern);
}
/** The first match of a pattern in any HTML comment. */
function findMarker(lines, pattern) {
    return firstMatch(markersOf(lines), pattern);
}
function markersOf(lines) {
    return lines.filter((line) => line.kind === "marker").map((line) => line.text);
}
function firstMatch(texts, pattern) {
    for (const text of texts) {
        const match = pattern.exec(text);
        if (match)
            return match;
    }
    return undefined;
}
/** A line less the first match of a pattern in one of its spellings. Its `text` stays whole. */
function without(pattern, line, spelling = "markdown") {
    const match = pattern.exec(line[spelling]);
    if (!match)
        return line;
    const cut = (text) => (text.slice(0, match.index) + text.slice(match.index + match[0].length)).trim();
    return { ...line, markdown: cut(line.markdown), prose: cut(line.prose) };
}
/** Writes lines back as Markdown. A `<details>` becomes its title in bold, followed by its content. */
function markdownOf(lines) {
    return joinLines(lines.filter(hasContent), withLead);
}
/** Joins lines into paragraphs, lists and tables. */
function joinLines(lines, spell) {
    return lines.map((line, index) => separator(lines[index - 1], line) + spell(line)).join("");
}
function separator(previous, line) {
    if (!previous)
        return "";
    const isList = previous.kind === line.kind && (line.kind === "bullet" || line.kind === "row");
    return line.continues || isList ? "\n" : "\n\n";
}
function withLead(line) {
    if (line.kind === "bullet")
        return `- ${line.markdown}`;
    if (line.kind === "heading")
        return `### ${line.markdown}`;
    return line.kind === "summary" ? `**${line.markdown.replaceAll("**", "")}**` : line.markdown;
}


/***/ }),

/***/ 6030:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BW: () => (/* binding */ placeAt),
/* harmony export */   JW: () => (/* binding */ NOWHERE),
/* harmony export */   d0: () => (/* binding */ placeNamed),
/* harmony export */   fN: () => (/* binding */ LONGEST_PATH),
/* harmony export */   qW: () => (/* binding */ isPlainPath),
/* harmony export */   rX: () => (/* binding */ blobLinkIn),
/* harmony export */   s1: () => (/* binding */ placeLedBy)
/* harmony export */ });
/* harmony import */ var _line_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15820);

/** The place of a path and the one or two line numbers that a pattern captured. */
function placeAt(path, first, last) {
    const line = first === undefined ? null : Number(first);
    return line !== null && Number(last) > line ? { path, line, endLine: Number(last) } : { path, line };
}
const NOWHERE = { path: null, line: null };
/** Anything longer is no path. Many findings can share one, so an unbounded one would multiply the size of a report. */
const LONGEST_PATH = 512;
/** Reads `path:12` or `path:12-20`. */
function placeNamed(text) {
    const [, path, line, last] = /^(.+):(\d{1,9})(?:-(\d+))?$/.exec(text) ?? [];
    return path ? placeAt(path, line, last) : undefined;
}
/** The place named by a line that is nothing but `**path:line**` or `` `path:line` ``. */
function placeLedBy(line) {
    const inner = line.kind === "text" ? /^(?:\*\*`?|`)([^`]*?)(?:`?\*\*|`)$/.exec(line.markdown)?.[1] : undefined;
    return inner === undefined || inner.includes("**") ? undefined : placeNamed(inner);
}
const BLOB_URL = /^https?:\/\/(?:[^/\s]+\/){3}blob\/([^/\s]+)\/([^#?\s]+)(?:\?[^#\s]*)?#L(\d{1,9})(?:-L(\d{1,9}))?\S*$/;
/** The place and the commit that a line's link or bare URL points at. */
function blobLinkIn({ text, links }) {
    const [, commit, path, line, last] = (0,_line_js__WEBPACK_IMPORTED_MODULE_0__/* .firstMatch */ .o4)([...links, text], BLOB_URL) ?? [];
    return commit && path ? { place: placeAt(decodedPath(path), line, last), commit } : undefined;
}
function decodedPath(path) {
    try {
        return decodeURIComponent(path);
    }
    catch {
        // A bare `%` is then part of the name.
        return path;
    }
}
/** A path comes from a review's text. Git reads `./` and `../` as directions, and a stray character can fail the query. */
function isPlainPath(path) {
    const hasStrayCharacter = /[\p{Cc}\p{Cs}]/u.test(path);
    return path.length <= LONGEST_PATH && !hasStrayCharacter && !path.split("/").some((part) => /^\.{0,2}$/.test(part));
}


/***/ }),

/***/ 70274:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wf: () => (/* binding */ ratingsIn),
/* harmony export */   bN: () => (/* binding */ scaleFinder),
/* harmony export */   wc: () => (/* binding */ isOnlyRating)
/* harmony export */ });
/* harmony import */ var _line_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15820);

const BOLD = /\*\*([^*]{2,80})\*\*:?/g;
const LEVEL = "(?:blocker|critical|high|major|moderate|medium|minor|low|nitpick|nit|trivial|p[0-3])";
const BRACKETED_LEVEL = new RegExp(`^[^a-z]*[[(]${LEVEL}\\b`, "i");
/** Anything in brackets, or one word after a separator. */
const TAG = /\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}|(?: [·•|/—–-]|,) [a-z_/-]+(?= [·•|/—–-] |[^a-z]*$)|#[a-z_-]+/gi;
const COUNTING = /\b(?:votes?|each|of|out|reviewers?|severity|priority|issue|finding|concern)\b|(?<![a-z])[xn](?![a-z])/gi;
const ONLY_LEVEL = new RegExp(`^\\P{L}*${LEVEL}\\P{L}*$`, "iu");
/** What a level measures when it is about the whole change, and not about a defect. */
const SCALE = "(?:risk|effort|confidence|complexity|overall)";
/** `Risk`, `Estimated review effort`, `Overall risk level:` */
const SCALE_LABEL = new RegExp(`^[^a-z\\d]*(?:[a-z]+ ){0,3}${SCALE}(?: (?:level|rating|assessment|impact|is))?[^a-z\\d]*$`, "i");
const FOLLOWED_BY_SCALE = new RegExp(`^[ -]${SCALE}\\b(?! of| that)`);
const BARE_LEVEL = /^\*\*[^a-z\d]*[a-z]+\*\*:?$/i;
const NONE = /^[ :—–-]*(?:0|none|n\/a|no (?:\w+ )?(?:issues|findings|concerns))(?: found| identified)?\.?(?: ?\||$)/i;
/** The ratings of defects in each line: those that open a line or a cell, and those that a count or a colon marks. */
function ratingsIn(lines) {
    const isOfWholeChange = scaleFinder(lines);
    const rated = lines.map((line) => {
        const ratings = [...withStars(line.prose).matchAll(BOLD)]
            .filter(([, bold = ""]) => isOnlySeverity(bold))
            .map(({ index, 0: text }) => ({ index, text }))
            .filter((rating) => leads(line, rating) && !isOfWholeChange(line, rating) && !countsNone(line, rating));
        return [line, ratings];
    });
    return new Map(rated.filter(([, ratings]) => ratings.length > 0));
}
/** Tells a level on a scale such as risk. The scale is named beside it, at the head of its column or on the line above. */
function scaleFinder(lines) {
    const above = new Map();
    let previous;
    let columns;
    for (const line of lines.filter(_line_js__WEBPACK_IMPORTED_MODULE_0__/* .hasContent */ .ov)) {
        columns = line.kind === "row" ? (columns ?? line.text.split("|")) : undefined;
        // A row that holds a sentence describes a defect, whatever its columns are called.
        if (columns && !/\p{L} \S+ \p{L}/u.test(line.text.replaceAll(" | ", "|")))
            above.set(line, columns);
        else if (previous && line.kind === "text")
            above.set(line, [previous.text]);
        previous = line;
    }
    return (line, rating) => {
        if (!BARE_LEVEL.test(rating.text))
            return false;
        const cells = before(line, rating.index).split("|");
        const beside = cells
            .findLast((cell) => /\p{L}/u.test(cell))
            ?.split(/[.;] /)
            .at(-1);
        const labels = [beside, above.get(line)?.[cells.length - 1]];
        return labels.some((label) => label && SCALE_LABEL.test(label)) || FOLLOWED_BY_SCALE.test(after(line, rating));
    };
}
/** Whether a line is one rating and nothing else, and so is about what follows it. */
function isOnlyRating({ prose }, ratings = []) {
    return ratings
        .slice(0, 1)
        .some(({ index, text }) => withStars(prose).endsWith(text) && /^[^\p{L}|`]*$/u.test(prose.slice(0, index)));
}
/** Markdown has two ways to write bold. Every index stays as it is. */
function withStars(prose) {
    return prose.replaceAll("__", "**");
}
function isOnlySeverity(bold) {
    const unwrapped = BRACKETED_LEVEL.test(bold) ? bold.replace(/[[(]([^\])]*)[\])]/, "$1") : bold;
    return ONLY_LEVEL.test(unwrapped.replace(TAG, "").replace(COUNTING, ""));
}
function leads(line, { index, text }) {
    const lead = before(line, index);
    const inCell = line.kind === "row" ? lead.slice(lead.lastIndexOf("|") + 1) : lead;
    return !/\p{L}/u.test(inCell) || (line.kind === "row" && /[:)\]\d]\*\*|:$/.test(text));
}
function countsNone(line, rating) {
    return /[([ ]0[)\]]?:?\*\*/.test(rating.text) || NONE.test(after(line, rating));
}
// Bounded, so that a line of many ratings takes linear time.
const NEAR = 400;
function before({ prose }, index) {
    return prose.slice(Math.max(0, index - NEAR), index);
}
function after({ prose }, { index, text }) {
    return prose.slice(index + text.length, index + text.length + NEAR);
}


/***/ }),

/***/ 53448:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ readBody)
});

// EXTERNAL MODULE: ./build/reviewers/body/html.js
var body_html = __webpack_require__(6119);
// EXTERNAL MODULE: ./build/reviewers/body/line.js
var line = __webpack_require__(15820);
// EXTERNAL MODULE: ./build/model/fence.js
var fence = __webpack_require__(7231);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(70271);
;// CONCATENATED MODULE: ./build/reviewers/body/line-writer.js



/** Writes the three spellings of one line in step: `text`, `markdown` and `prose`. */
class LineWriter {
    line;
    /** Spaces and opening marks wait for the next word, so that a badge in bold leaves no `** ` or `****` behind. */
    #spaced = false;
    #opening = [];
    #code;
    #href;
    constructor(kind, depth, continues = false) {
        this.line = { ...(0,line/* blankLine */.Br)(kind, depth), continues };
    }
    get isEmpty() {
        return this.line.text === "" && this.line.badges.length === 0 && !this.#code;
    }
    open(tag, attributes) {
        if (tag === "b" || tag === "strong")
            this.#opening.push("**");
        else if (tag === "code")
            this.#code ??= "";
        else if (tag === "img")
            this.line.badges.push(attributes.get("alt") ?? "");
        else if (tag === "td" || tag === "th")
            this.write(" | ");
        else if (tag === "a") {
            this.#href = attributes.get("href") ?? "";
            this.line.links.push(this.#href);
            this.#opening.push("[");
        }
    }
    close(tag) {
        if (tag === "b" || tag === "strong")
            this.#closeMark("**", "**");
        else if (tag === "code")
            this.#closeCode();
        else if (tag === "a" && this.#href !== undefined) {
            this.#closeMark("[", `](${this.#href})`);
            this.#href = undefined;
        }
    }
    write(text) {
        if (this.#code !== undefined) {
            this.#code += text;
            return;
        }
        const words = (0,model_text/* oneLine */.TN)(text);
        this.#spaced ||= /^\s/.test(text);
        if (words === "")
            return;
        this.#append(words, words, words);
        this.#spaced = text.trimEnd() !== text;
    }
    finish() {
        this.#closeCode();
        return this.line;
    }
    #closeCode() {
        const code = this.#code;
        this.#code = undefined;
        if (!code)
            return;
        const ticks = (0,fence/* fenceFor */.L)(code, 1);
        const padded = ticks.length > 1 ? ` ${code} ` : code;
        this.#append(code, ticks + padded + ticks, ticks + line/* MASK */.v5.repeat(padded.length) + ticks);
    }
    #closeMark(opening, closing) {
        if (this.#opening.at(-1) === opening)
            this.#opening.pop();
        else {
            this.line.markdown += closing;
            this.line.prose += closing;
        }
    }
    #append(text, markdown, prose) {
        const space = this.#spaced && this.line.text !== "" ? " " : "";
        const lead = space + this.#opening.join("");
        this.line.text += space + text;
        this.line.markdown += lead + markdown;
        this.line.prose += lead + prose;
        this.#spaced = false;
        this.#opening = [];
    }
}
function codeBlock(code, language, depth) {
    const text = code.replace(/\n$/, "");
    const ticks = (0,fence/* fenceFor */.L)(text, 3);
    return { ...(0,line/* blankLine */.Br)("code", depth), text, language, markdown: `${ticks}${language}\n${text}\n${ticks}` };
}

// EXTERNAL MODULE: ./build/reviewers/body/render-markdown.js + 1 modules
var render_markdown = __webpack_require__(75570);
;// CONCATENATED MODULE: ./build/reviewers/body/read.js




/** Reads Markdown with HTML in it, in time linear in its length. Any text is a body: this never throws. */
function readBody(source) {
    const { html, damaged } = (0,render_markdown/* renderMarkdown */.Gc)(source);
    const collector = new LineCollector();
    (0,body_html/* scanHtml */.L)(html, collector);
    const body = collector.finish();
    return { lines: body.lines, damaged: damaged || body.damaged };
}
const HEADING = /^h[1-6]$/;
const BLOCK = /^(?:blockquote|dd|details|div|dl|dt|h[1-6]|hr|li|ol|p|pre|summary|table|tr|ul)$/;
class LineCollector {
    #lines = [];
    #writer = new LineWriter("text", 0);
    #openDetails = 0;
    #damaged = false;
    #hasStrayClose = false;
    /** The stand-in title of a `<details>` whose `<summary>` has not come yet. */
    #untitled;
    /** Set while inside a code block. */
    #language;
    #code = "";
    /** Capped, so that readers may recurse on sections. */
    get #depth() {
        return Math.min(this.#openDetails, render_markdown/* MAX_DEPTH */.lr);
    }
    open(tag, attributes) {
        if (tag === "br")
            this.#breakLine();
        else if (this.#isBlock(tag))
            this.#openBlock(tag, attributes);
        else
            this.#writer.open(tag, attributes);
    }
    close(tag) {
        if (!this.#isBlock(tag)) {
            this.#writer.close(tag);
            return;
        }
        if (tag === "pre")
            this.#closeCode();
        if (tag === "details" && this.#openDetails === 0)
            this.#hasStrayClose = true;
        else if (tag === "details")
            this.#openDetails--;
        this.#startLine("text");
    }
    text(text) {
        if (this.#language !== undefined) {
            this.#code += text;
            return;
        }
        for (const [index, part] of text.split("\n").entries()) {
            if (index > 0)
                this.#breakLine();
            this.#writer.write(part);
        }
    }
    comment(text) {
        this.#lines.push({ ...(0,line/* blankLine */.Br)("marker", this.#depth), text: text.trim() });
    }
    finish() {
        this.#startLine("text");
        // A stray `</details>` hides nothing, unless a code block or a comment has swallowed the fold that it ends.
        const isSwallowed = this.#hasStrayClose &&
            this.#lines.some(({ kind, text }) => (kind === "code" || kind === "marker") && text.includes("<details"));
        return { lines: this.#lines, damaged: this.#damaged || this.#openDetails > 0 || isSwallowed };
    }
    /** A heading inside a `<summary>` only styles that title. */
    #isBlock(tag) {
        return BLOCK.test(tag) && !(HEADING.test(tag) && this.#writer.line.kind === "summary");
    }
    #openBlock(tag, attributes) {
        // The items of a loose list hold paragraphs.
        if (tag === "p" && this.#writer.isEmpty && this.#writer.line.kind === "bullet")
            return;
        this.#startLine(kindOf(tag));
        if (tag === "pre")
            this.#language = attributes.get("lang") ?? "";
        else if (tag === "hr")
            this.#lines.push((0,line/* blankLine */.Br)("rule", this.#depth));
        else if (tag === "details")
            this.#openSection();
        else if (tag === "summary" && this.#untitled && this.#untitled === this.#lines.at(-1)) {
            this.#writer = new LineWriter("summary", this.#untitled.depth);
            this.#lines.pop();
        }
    }
    #closeCode() {
        const block = codeBlock(this.#code, this.#language ?? "", this.#depth);
        if (this.#code !== "" || (0,line/* isSuggestion */.X5)(block))
            this.#lines.push(block);
        this.#language = undefined;
        this.#code = "";
    }
    #openSection() {
        this.#untitled = (0,line/* blankLine */.Br)("summary", this.#depth);
        this.#lines.push(this.#untitled);
        this.#openDetails++;
        this.#damaged ||= this.#openDetails > render_markdown/* MAX_DEPTH */.lr;
        this.#startLine("text");
    }
    #breakLine() {
        const { kind } = this.#writer.line;
        if (kind === "summary" || kind === "row" || kind === "heading")
            this.#writer.write(" ");
        else if (!this.#writer.isEmpty)
            this.#startLine("text", true);
    }
    #startLine(kind, continues = false) {
        const line = this.#writer.finish();
        if (!this.#writer.isEmpty || line.kind === "summary")
            this.#lines.push(line);
        this.#writer = new LineWriter(kind, this.#depth, continues);
    }
}
function kindOf(tag) {
    if (tag === "li")
        return "bullet";
    if (tag === "tr")
        return "row";
    return HEADING.test(tag) ? "heading" : "text";
}


/***/ }),

/***/ 50183:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IW: () => (/* binding */ remarks),
/* harmony export */   cJ: () => (/* binding */ COMMIT),
/* harmony export */   nz: () => (/* binding */ refusalsBy),
/* harmony export */   oy: () => (/* binding */ refusalBy),
/* harmony export */   sO: () => (/* binding */ progressCheck)
/* harmony export */ });
/* harmony import */ var _reviewer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56588);

function refusalBy(refusals, text) {
    const reason = refusals.find(([phrase]) => phrase.test(text))?.[1];
    return reason && { kind: "refusal", reason };
}
/** The same, as all that a text means. */
function refusalsBy(refusals, text) {
    const refusal = refusalBy(refusals, text);
    return refusal ? [refusal] : [];
}
/** Makes a `readCheck` for a check that is green without a review too. It is proof only if it passes and says `done`. */
function progressCheck(name, refusals, done) {
    return (check) => {
        if (check.name !== name)
            return undefined;
        if (check.outcome === "running")
            return { kind: "working" };
        const [refusal] = check.text.split("\n").flatMap((line) => refusalsBy(refusals, line));
        if (refusal)
            return refusal;
        if (check.outcome === "success" && done?.test(check.text))
            return (0,_reviewer_js__WEBPACK_IMPORTED_MODULE_0__/* .reviewReading */ .bA)();
        return check.outcome === "skipped" ? { kind: "refusal", reason: "skipped" } : undefined;
    };
}
function remarks(findings) {
    return findings.length > 0 ? [{ kind: "remarks", findings }] : [];
}
/** A commit as bots name it, for use in a pattern. Fewer than seven digits could be any of several commits. */
const COMMIT = "([0-9a-f]{7,64})\\b";


/***/ }),

/***/ 75570:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  lr: () => (/* binding */ MAX_DEPTH),
  Gc: () => (/* binding */ renderMarkdown),
  s2: () => (/* binding */ restoreText)
});

// EXTERNAL MODULE: ./node_modules/markdown-it/dist/markdown-it.mjs + 7 modules
var markdown_it = __webpack_require__(9702);
// EXTERNAL MODULE: ./build/model/fence.js
var model_fence = __webpack_require__(7231);
;// CONCATENATED MODULE: ./build/reviewers/body/nested-fences.js

const DIFF_FENCE = /^([> ]*)(`{3,})diff *$/;
const DIFF_LINE = /^(?:[ +@\\-]|$)/;
/**
 * A diff of a Markdown file shows that file's fences as context lines, one space in. Markdown takes such a line for the
 * end of the diff, and the real end for the start of a block that swallows what follows. This puts `guard` before them.
 */
function guardNestedFences(source, guard) {
    const lines = source.split("\n");
    /** `inner` is the fence that Markdown would take to be open. */
    let diff;
    for (const [index, line] of lines.entries()) {
        const content = diff && line.startsWith(diff.margin.trimEnd()) ? line.slice(diff.margin.length) : undefined;
        if (diff && content !== undefined && DIFF_LINE.test(content)) {
            diff.inner = (0,model_fence/* fenceAfter */.U)(content, diff.inner);
            continue;
        }
        if (diff?.inner === "" && content?.trimEnd() === diff.fence) {
            for (let at = diff.start; at < index; at++)
                lines[at] = lines[at]?.replace("```", `${guard}$&`) ?? "";
        }
        const [, margin = "", fence] = DIFF_FENCE.exec(line) ?? [];
        diff = fence ? { margin, fence, inner: fence, start: index + 1 } : undefined;
    }
    return lines.join("\n");
}

;// CONCATENATED MODULE: ./build/reviewers/body/render-markdown.js


/** Deeper nesting is damage. It is kept low because markdown-it scans a quote's lines again at every level. */
const MAX_DEPTH = 16;
/** The HTML that bots lay out their bodies with. */
const TAGS = "a|b|blockquote|br|code|dd|details|div|dl|dt|em|h[1-6]|hr|i|img|li|ol|p|picture|source|span|strong|sub|summary|sup|" +
    "table|tbody|td|th|thead|tr|ul";
const ATTRIBUTE = ` +[\\w-]+(?:=(?:"[^"<\\n]*"|'[^'<\\n]*'|[^\\s"'<>=]+))?`;
const MARKUP = `!--|/?(?:${TAGS})(?:${ATTRIBUTE}){0,32} */?>|https?://[^\\s"'<>]*>`;
/** Any other `<` is text. Left alone, `<T>` would vanish and `<script>` would swallow the rest of the body. */
const LITERAL_BRACKET = new RegExp(`<(?!${MARKUP})`, "gi");
/** Stands for such a bracket until the HTML is read. Unlike `&lt;`, it also survives inside code. */
const STAND_IN = "\ufdd0";
/** Copilot puts a zero-width space after each slash of a path, and CRLF after each table row. */
const INVISIBLE = /[\u200b\ufeff\r\ufdd0]/g;
let parser;
/** Renders a body to HTML. Pass any text taken from the result through `restoreText`. */
function renderMarkdown(body) {
    parser ??= createParser();
    const visible = body.replace(INVISIBLE, "").replace(LITERAL_BRACKET, STAND_IN);
    const tokens = parser.parse(guardNestedFences(visible, "\u200b"), {});
    const html = parser.renderer.render(tokens, parser.options, {});
    const endsInComment = html.lastIndexOf("<!--") > html.lastIndexOf("-->");
    return { html, damaged: endsInComment || tokens.some((token) => token.level > MAX_DEPTH || isOpenFence(token)) };
}
function restoreText(text) {
    return text.replaceAll(STAND_IN, "<").replace(INVISIBLE, "");
}
function createParser() {
    // Past its own limit markdown-it drops text without a word, so that limit lies beyond the first damaged token.
    const options = { html: true, maxNesting: MAX_DEPTH + 2 };
    // Link definitions hide their line, and a rule right under a line of text would make a heading of it.
    const created = (0,markdown_it/* default */.A)(options).disable(["reference", "lheading", "strikethrough"]);
    created.block.ruler.at("table", tableRow, { alt: ["paragraph"] });
    const { escapeHtml } = created.utils;
    const codeBlock = rule(({ info, content }) => `<pre lang="${escapeHtml(info.trim())}">${escapeHtml(content)}</pre>`);
    // Only `**` is markup. Any other emphasis stays as typed, or `pkg/__init__.py` would lose its underscores.
    const emphasis = (tag) => rule(({ markup }) => (markup === "**" ? tag : markup));
    Object.assign(created.renderer.rules, {
        fence: codeBlock,
        code_block: codeBlock,
        strong_open: emphasis("<b>"),
        strong_close: emphasis("</b>"),
        em_open: emphasis(""),
        em_close: emphasis(""),
    });
    return created;
}
function rule(render) {
    return (tokens, index) => (tokens[index] ? render(tokens[index]) : "");
}
/** Keeps a row whole. The usual table rule drops what follows a stray pipe, and a finding could be there. */
function tableRow(state, line, _end, silent) {
    const start = (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0);
    if (state.src[start] !== "|")
        return false;
    if (silent)
        return true;
    state.line = line + 1;
    state.push("tr_open", "tr", 1);
    Object.assign(state.push("inline", "", 0), { content: state.src.slice(start, state.eMarks[line]), children: [] });
    state.push("tr_close", "tr", -1);
    return true;
}
/** A closed fence spans its content and two more lines. */
function isOpenFence({ type, map, content }) {
    if (type !== "fence" || !map)
        return false;
    const contentLines = content === "" ? 0 : content.replace(/\n$/, "").split("\n").length;
    return map[1] - map[0] < contentLines + 2;
}


/***/ }),

/***/ 56542:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   IO: () => (/* binding */ withoutPrompts),
/* harmony export */   Im: () => (/* binding */ detailsIn),
/* harmony export */   Ug: () => (/* binding */ nameAndCount),
/* harmony export */   cW: () => (/* binding */ sectionsIn),
/* harmony export */   gI: () => (/* binding */ splitAt)
/* harmony export */ });
/* harmony import */ var _line_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15820);

/**
 * Splits lines into the outermost sections. A `<details>` ends where it is closed. Any other section ends at the next
 * title of its own depth, or with the `<details>` around it.
 */
function splitAt(lines, isTitle) {
    const belongs = (line, title) => line.depth > title.depth || (line.depth === title.depth && title.kind !== "summary" && !isTitle(line));
    const outline = { loose: [], sections: [] };
    let current;
    for (const line of lines) {
        if (current && belongs(line, current.title))
            current.lines.push(line);
        else if (isTitle(line)) {
            current = { title: line, lines: [] };
            outline.sections.push(current);
        }
        else {
            current = undefined;
            outline.loose.push(line);
        }
    }
    return outline;
}
function detailsIn(lines) {
    return splitAt(lines, (line) => line.kind === "summary");
}
/** Splits at headings and `<details>` alike. */
function sectionsIn(lines) {
    return splitAt(lines, (line) => line.kind === "summary" || line.kind === "heading");
}
function linesOf({ title, lines }) {
    return [title, ...lines];
}
/** Leaves out the folded prompts that restate a finding as orders to a coding agent. */
function withoutPrompts(lines) {
    return splitAt(lines, (line) => line.kind === "summary" && /^prompt (?:for|to) /.test((0,_line_js__WEBPACK_IMPORTED_MODULE_0__/* .titleOf */ .Gg)(line))).loose;
}
const COUNTED = [/^(?<name>.*) \((?<count>\d+)\):?$/, /^(?<name>.*): (?<count>\d+)$/, /^(?<count>\d+) (?<name>.*)$/];
/** Takes `Name (3)`, `Name: 3` or `3 name` apart. The name is in lower case. */
function nameAndCount(title) {
    const whole = (0,_line_js__WEBPACK_IMPORTED_MODULE_0__/* .titleOf */ .Gg)(title);
    const groups = COUNTED.map((pattern) => pattern.exec(whole)?.groups).find(Boolean);
    return { name: groups?.name ?? whole, count: groups && Number(groups.count) };
}


/***/ }),

/***/ 89132:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ readUnratedThread),
/* harmony export */   o: () => (/* binding */ threadReader)
/* harmony export */ });
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53448);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9699);


/** Makes a `readThread` from how a bot rates a comment, and from what it adds to the words: see `wordingOf`. */
function threadReader(severityIn, wrapping) {
    return (source) => {
        const { lines } = (0,_read_js__WEBPACK_IMPORTED_MODULE_0__/* .readBody */ .x)(source);
        return { severity: severityIn(lines), ...(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .wordingOf */ .O)(lines, wrapping) };
    };
}
/** For people, and for bots that have no module. */
const readUnratedThread = threadReader(() => "unknown");


/***/ }),

/***/ 9699:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  H: () => (/* binding */ plainWording),
  O: () => (/* binding */ wordingOf)
});

// EXTERNAL MODULE: ./build/reviewers/body/line.js
var body_line = __webpack_require__(15820);
// EXTERNAL MODULE: ./build/reviewers/body/sections.js
var sections = __webpack_require__(56542);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(70271);
;// CONCATENATED MODULE: ./build/reviewers/body/titles.js

const LONGEST = 110;
/** A clause that is shorter than this seldom says what is wrong. */
const SHORTEST_CLAUSE = 40;
const CODE_SPAN = /`[^`]+`/g;
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|vs|etc|cf)|\.)[.:](?=$)|(?<!\b(?:e\.g|i\.e|vs|etc|cf)|\.)\.(?= )|。|(?<=[?!])(?= )|(?<=[？！])/i;
const ASIDE = / \([^()]*\)/g;
/** What follows one of these is a cause, a consequence or a remedy. Not `but`, after which the defect comes. */
const AFTERTHOUGHT = /; | [—–] |, (?:which|so|since|because|as|causing|leaving|making|meaning|leading|resulting|allowing)\b| (?:because|which (?:can|could|may|will|means))\b/g;
/** The first sentence of a line of plain text, less its asides and afterthoughts if it is too long for a title. */
function titleFrom(text) {
    const opening = text.slice(0, LONGEST * 8);
    const sentence = opening.slice(0, SENTENCE_END.exec(masked(opening))?.index) || opening;
    if (sentence.length <= LONGEST)
        return sentence;
    const bare = withoutAsides(sentence);
    if (bare.length <= LONGEST)
        return bare;
    const ends = [...masked(bare).matchAll(AFTERTHOUGHT)].map((match) => match.index);
    const clauseEnd = ends.findLast((end) => end >= SHORTEST_CLAUSE && end <= LONGEST);
    if (clauseEnd)
        return bare.slice(0, clauseEnd);
    const wordEnd = masked(bare).lastIndexOf(" ", LONGEST - 1);
    return wordEnd < SHORTEST_CLAUSE ? (0,model_text/* clip */.$Q)(bare, LONGEST) : `${bare.slice(0, wordEnd).replace(/[,:;]$/, "")}…`;
}
function withoutAsides(sentence) {
    const asides = [...masked(sentence).matchAll(ASIDE)];
    return asides.reduceRight((text, { index, 0: aside }) => text.slice(0, index) + text.slice(index + aside.length), sentence);
}
/** The same length, with no punctuation or space inside code. */
function masked(text) {
    return text.replace(CODE_SPAN, (code) => "x".repeat(code.length));
}

;// CONCATENATED MODULE: ./build/reviewers/body/wording.js



/** Folds that restate a finding as orders to a coding agent, or show how the bot came to it. */
const WRAPPING_FOLD = /^(?:prompt (?:for|to) |(?:ai |agent )prompt$|committable suggestion$|analysis chain$|tools$|(?:supported by )?static analysis$|learnings (?:used|added)$)/;
const ASKS_FOR_FEEDBACK = /^[*_]*(?:Useful|Was this (?:helpful|useful))\? React with /;
const MASKED_CODE = new RegExp(`${body_line/* MASK */.v5}+`, "g");
const LINK = /\[([^[\]]*)\]\(([^()\s]*)\)/g;
const EMPHASIS = /(?<![\w*/\\])([*_])(?![\s.])([^*_]+)(?<!\s)\1(?![\w/])/g;
const BOLD = /\*\*([^*]+)\*\*/g;
/** Bold that is shorter than this is a label, such as `**Bug:**`. */
const BOLD_TITLE = /^\*\*([^*]{16,})\*\*(?!\s*[a-z])/;
/**
 * A finding as a person would want to read it. `wrapping` matches what its bot adds to a line, such as a label, or the
 * whole of a line that the bot adds.
 */
function wordingOf(lines, wrapping) {
    const suggestion = lines.find(body_line/* isSuggestion */.X5);
    const unfolded = (0,sections/* splitAt */.gI)(lines, (line) => line.kind === "summary" && WRAPPING_FOLD.test((0,body_line/* titleOf */.Gg)(line))).loose;
    const said = (suggestion ? withoutDiffFolds(unfolded) : unfolded)
        .filter((line) => (0,body_line/* hasContent */.ov)(line) && line !== suggestion && !ASKS_FOR_FEEDBACK.test(line.prose))
        .map((line) => (wrapping ? (0,body_line/* without */.FF)(wrapping, line, "prose") : line))
        .filter((line) => line.markdown !== "");
    return {
        title: titleIn(said) || (suggestion ? "A suggested change" : "A comment with no text"),
        plainText: (0,body_line/* joinLines */.cT)(said, (line) => (line.kind === "bullet" ? "- " : "") + plainOf(line)),
        suggestion: suggestion?.text ?? null,
    };
}
/** For text that is ours, or that no bot has wrapped. */
function plainWording(text) {
    return { title: titleFrom(text.trim().split("\n", 1)[0] ?? ""), plainText: text, suggestion: null };
}
/** Beside a suggestion, a fold with nothing but a diff shows the same change again. */
function withoutDiffFolds(lines) {
    const repeats = (0,sections/* detailsIn */.Im)(lines).sections.filter((fold) => fold.lines.filter(body_line/* hasContent */.ov).every((line) => line.language === "diff"));
    const dropped = new Set(repeats.flatMap(sections/* linesOf */.Dx));
    return lines.filter((line) => !dropped.has(line));
}
function titleIn(lines) {
    const start = lines.findIndex((line) => line.kind !== "code");
    const [first, ...rest] = start === -1 ? [] : lines.slice(start);
    if (!first)
        return titleFrom(lines[0]?.text.trim().split("\n", 1)[0] ?? "");
    if (first.kind === "heading")
        return titleFrom(plainOf(first));
    const bold = BOLD_TITLE.exec(first.prose)?.[0].length;
    if (bold)
        return titleFrom(plainOf({ ...first, markdown: first.markdown.slice(0, bold), prose: first.prose.slice(0, bold) }));
    // A sentence can be wrapped over several lines.
    const end = rest.findIndex((line) => !line.continues);
    return titleFrom([first, ...(end === -1 ? rest : rest.slice(0, end))].map(plainOf).join(" "));
}
/** A line without bold, emphasis or link markup. Code keeps its backticks. */
function plainOf({ kind, markdown, prose }) {
    if (kind === "code")
        return markdown;
    const spans = [...prose.matchAll(MASKED_CODE)].map(({ index, 0: mask }) => markdown.slice(index, index + mask.length));
    let restored = 0;
    return prose
        .replace(LINK, (_, label, url) => url.startsWith("http") && url !== label ? `${label} (${url})` : label)
        .replace(EMPHASIS, "$2")
        .replace(BOLD, "$1")
        .replace(MASKED_CODE, (mask) => spans[restored++] ?? mask);
}


/***/ }),

/***/ 77775:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v: () => (/* binding */ copilot)
});

// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(70271);
// EXTERNAL MODULE: ./build/reviewers/body/body-findings.js
var body_findings = __webpack_require__(62477);
// EXTERNAL MODULE: ./build/reviewers/body/labels.js
var labels = __webpack_require__(46549);
// EXTERNAL MODULE: ./build/reviewers/body/read.js + 1 modules
var read = __webpack_require__(53448);
// EXTERNAL MODULE: ./build/reviewers/body/readings.js
var readings = __webpack_require__(50183);
// EXTERNAL MODULE: ./build/reviewers/reviewer.js
var reviewer = __webpack_require__(56588);
// EXTERNAL MODULE: ./build/reviewers/body/line.js
var body_line = __webpack_require__(15820);
;// CONCATENATED MODULE: ./build/reviewers/copilot/copilot-counts.js

const COUNT_SENTENCE = /^Copilot reviewed (\d+) out of (\d+) changed files? in this pull request and generated (no|\d+) (?:new )?comments?/;
const FILES_REVIEWED = /^\*\*Files reviewed:\*\* (\d+)\/(\d+)/;
const COMMENTS_GENERATED = /^\*\*Comments generated:\*\* (\d+)/;
const STATISTIC = /^\*\*(?:Files reviewed|Comments generated|Review effort level):\*\*/;
const OPEN_TOTAL = /^\*\*(?:Findings:\*\*|\d+ open (?:finding|issue)s?\*\*)/;
function isCountSentence(line) {
    return COUNT_SENTENCE.test(line.prose);
}
/** One of the bullets that end `Review details`. They follow the last suppressed comment with nothing between. */
function isStatistic(line) {
    return STATISTIC.test(line.prose);
}
function fileCoverage(lines) {
    const match = (0,body_line/* findProse */.l)(lines, COUNT_SENTENCE) ?? (0,body_line/* findProse */.l)(lines, FILES_REVIEWED);
    return match && { read: Number(match[1]), changed: Number(match[2]) };
}
function commentsGenerated(lines) {
    return Number((0,body_line/* findProse */.l)(lines, COUNT_SENTENCE)?.[3] ?? (0,body_line/* findProse */.l)(lines, COMMENTS_GENERATED)?.[1]) || 0;
}
/** How many open threads a line declares. `**Findings:** 2 <badge> · 1 <badge>` means three. */
function openTotal(line) {
    const numbers = (OPEN_TOTAL.test(line.prose) && line.text.match(/\d+/g)) || [];
    return numbers.reduce((sum, number) => sum + Number(number), 0);
}

// EXTERNAL MODULE: ./build/reviewers/body/places.js
var places = __webpack_require__(6030);
// EXTERNAL MODULE: ./build/reviewers/body/sections.js
var body_sections = __webpack_require__(56542);
// EXTERNAL MODULE: ./build/reviewers/body/wording.js + 1 modules
var body_wording = __webpack_require__(9699);
;// CONCATENATED MODULE: ./build/reviewers/copilot/copilot-headline.js






const APPROVING = new Set(["approval recommended", "ready to approve", "approved"]);
const ASKING_FOR_PERSON = new Set(["needs a closer look", "human review recommended"]);
const WITHHOLDING = new Set(["changes recommended", "not ready to approve", ...ASKING_FOR_PERSON]);
/** Notes and boilerplate that can stand where the lead does. */
const NOT_A_LEAD = /^(?:\[!\w+\]|Copilot was unable to |\*(?:Get a fresh|Once you|This review doesn))/;
function formatOf(lines) {
    if ((0,body_line/* findMarker */.Ed)(lines, /^ccr-overview-(?!v2$)/))
        return undefined;
    const { loose, sections } = (0,body_sections/* sectionsIn */.cW)(lines);
    const headline = sections.find(({ title }) => title.kind === "heading" && (0,body_line/* titleOf */.Gg)(title) !== "copilot review overview");
    const words = headline ? (0,body_line/* titleOf */.Gg)(headline.title) : "";
    const isMarked = (0,body_line/* findMarker */.Ed)(lines, /^ccr-overview-v2$/) !== undefined;
    if (!isMarked && /^(?:pull request|pr) overview$/.test(words))
        return { kind: "classic" };
    if (headline && (isMarked || isKnown(words) || lines.some(isStatistic)))
        return { kind: "verdict", headline };
    return !isMarked && loose.some(isCountSentence) ? { kind: "classic" } : undefined;
}
/** What a headline leaves open. One that withholds approval speaks for itself only when nothing is itemised. */
function headlineFindings({ title, lines }, isItemised) {
    const lead = leadIn(lines);
    const words = (0,body_line/* titleOf */.Gg)(title);
    if (!isKnown(words))
        return [(0,body_findings/* unparsed */.fA)("This headline is unfamiliar and may withhold approval.", [title, ...lead])];
    if (APPROVING.has(words) || isItemised)
        return [];
    return [
        {
            ...(0,body_findings/* bodyFinding */.gs)(places/* NOWHERE */.JW, "unknown", lead.length > 0 ? lead : [title]),
            source: "assessment",
            asksForPerson: ASKING_FOR_PERSON.has(words),
        },
    ];
}
/** It can name a defect that no item does. */
function withholdingLead({ title, lines }) {
    return (WITHHOLDING.has((0,body_line/* titleOf */.Gg)(title)) && (0,body_wording/* wordingOf */.O)(leadIn(lines)).plainText) || undefined;
}
function isKnown(words) {
    return APPROVING.has(words) || WITHHOLDING.has(words);
}
/** The first paragraph. */
function leadIn(lines) {
    const content = lines.filter((line) => (0,body_line/* hasContent */.ov)(line) && !NOT_A_LEAD.test(line.prose));
    const end = content.findIndex((line, index) => index > 0 && !line.continues);
    return end === -1 ? content : content.slice(0, end);
}

// EXTERNAL MODULE: ./build/reviewers/body/thread-reader.js
var thread_reader = __webpack_require__(89132);
;// CONCATENATED MODULE: ./build/reviewers/copilot/copilot-items.js








const NITPICK = /^\s*\[nitpick\]/i;
const MISSED_SUBSET = /^\*\*Previously missed \((\d+)\)\*\*/;
const MISSED_PREAMBLE = /^In code that hasn['’]t changed/i;
/** Its line numbers move with every push. */
const ALSO_APPEARS = /^This issue also appears (?:on|in) /;
const readThread = (0,thread_reader/* threadReader */.o)((lines) => nitpickSeverity((0,body_line/* openingOf */.E4)(lines)), NITPICK);
function nitpickSeverity(text) {
    return NITPICK.test(text) ? "nit" : "unknown";
}
/** Reads items that are a `**path:line**`, a bullet, and perhaps more paragraphs and a code block. */
function suppressedComments(section) {
    const lines = section.lines.filter((line) => !isStatistic(line) && !MISSED_SUBSET.test(line.prose));
    const { loose, sections } = (0,body_sections/* splitAt */.gI)(lines, (line) => line.prose.startsWith("**") && (0,places/* placeLedBy */.s1)(line) !== undefined);
    const items = sections.map(({ title, lines: [first, ...rest] }) => {
        const content = first
            ? [{ ...first, kind: first.kind === "bullet" ? "text" : first.kind }, ...rest]
            : [];
        return item((0,places/* placeLedBy */.s1)(title), nitpickSeverity(first?.text ?? ""), content.length > 0 ? content : [title]);
    });
    return [...items, ...leftOver(section, items.length, loose)];
}
/** Reads items that are each a `<details>` with a badge and a title, then `` `path:line` `` and prose. */
function previouslyMissed(section) {
    const { loose, sections } = (0,body_sections/* detailsIn */.Im)(section.lines);
    if (sections.length === 0)
        return suppressedComments(section);
    const items = sections.map(({ title, lines }) => {
        const place = lines[0] && (0,places/* placeLedBy */.s1)(lines[0]);
        const heading = { ...title, kind: "text", markdown: `**${title.markdown}**` };
        return item(place, (0,labels/* badgeSeverity */.rc)([title]), [heading, ...lines.slice(place ? 1 : 0)]);
    });
    return [...items, ...leftOver(section, items.length, loose)];
}
function item(place, severity, lines) {
    const words = (0,body_findings/* wordsOf */.Z9)(lines.filter((line) => !ALSO_APPEARS.test(line.prose))).replace(NITPICK, "");
    return (0,body_findings/* bodyFinding */.gs)(place ?? places/* NOWHERE */.JW, severity, lines, words, (0,body_wording/* wordingOf */.O)(lines, NITPICK));
}
/** What the items do not account for: a count that differs, or text that belongs to none of them. */
function leftOver(section, found, loose) {
    const mismatch = (0,body_findings/* miscounted */.IC)(section, found);
    if (mismatch.length > 0)
        return mismatch;
    const stray = loose.filter((line) => (0,body_line/* hasContent */.ov)(line) && !MISSED_PREAMBLE.test(line.prose));
    const isSuspect = found === 0 ? stray.length > 0 : stray.some((line) => line.kind === "bullet" || (0,places/* placeLedBy */.s1)(line));
    const hasLargerSubset = section.lines.some((line) => Number(MISSED_SUBSET.exec(line.prose)?.[1]) > found);
    if (!isSuspect && !hasLargerSubset)
        return [];
    return [(0,body_findings/* unparsed */.fA)("This section holds more than could be read as items.", (0,body_sections/* linesOf */.Dx)(section))];
}

;// CONCATENATED MODULE: ./build/reviewers/copilot/copilot-notices.js

const CANNOT = "(?:was unable to|was not able to|is unable to|wasn['’]t able to|couldn['’]t|could not)";
const REFUSAL = new RegExp(`^[*_]*Copilot (?:encountered an error|${CANNOT} review)`, "i");
const NO_FILES = /review any files/i;
const SIZE = /exceeds the maximum|limits? (?:were|was) exceeded|diff limits?|too (?:large|big|many)/i;
const LIMIT = /quota|rate limit|\bbill(?:ing)?\b|ineligible|licen[sc]e|budget/i;
/**
 * Why Copilot did not review, if a line opens by saying so. A verdict can stand above that line and means nothing.
 * `unfamiliar` is a refusal whose cause is new.
 */
function refusalIn(lines) {
    const sentence = lines.find((line) => line.kind === "text" && REFUSAL.test(line.prose))?.prose;
    if (sentence === undefined)
        return undefined;
    if (SIZE.test(sentence))
        return "too-large";
    if (LIMIT.test(sentence))
        return "limited";
    if (/encountered an error/i.test(sentence))
        return "failed";
    return NO_FILES.test(sentence) ? noFilesReason(lines) : "unfamiliar";
}
/** Reading no files passes the gate, so a cause given anywhere near the refusal must be heard. */
function noFilesReason(lines) {
    return (0,body_line/* findProse */.l)(lines, SIZE) ? "too-large" : "nothing-to-review";
}
const DEGRADED = [
    {
        phrase: /^[*_]*Copilot was unable to run its full agentic suite/i,
        notice: "Copilot could not run its full agentic suite.",
    },
    {
        phrase: /Copilot was unable to complete this review at the selected tier/i,
        notice: "Copilot could not review at the selected tier.",
    },
];
function degradedNotices(lines) {
    return DEGRADED.filter(({ phrase }) => (0,body_line/* findProse */.l)(lines, phrase)).map(({ notice }) => notice);
}

// EXTERNAL MODULE: ./build/reviewers/body/ratings.js
var body_ratings = __webpack_require__(70274);
;// CONCATENATED MODULE: ./build/reviewers/copilot/copilot-tags.js







const LEVEL = "(?:critical|high|major|moderate|medium|minor|low|nitpick|nit|trivial)s?";
const NOUN = " (?:issue|finding|concern|severity)s?";
const VOTES = "\\d{1,3} votes?(?: each)?";
const AT_START = "(?<=^|[|.;:] )";
const LABEL = "(?:review|outstanding|unresolved|remaining) findings?";
/** Level words are everyday words too, so each form needs more than the word: votes, bold, a colon or its position. */
const TAG = new RegExp([
    `(?:\\*\\*)?\\b${LEVEL}(?:${NOUN})?(?:\\*\\*)?(?: \\(${VOTES}\\)|, ${VOTES}(?=[:*])):?(?:\\*\\*)?:?`,
    `\\*\\*${LEVEL}(?:${NOUN})?(?::\\*\\*|\\*\\*:)`,
    `${AT_START}\\*\\*\\[?${LEVEL}(?:${NOUN})?\\]?\\*\\*`,
    `${AT_START}(?:${LEVEL}${NOUN}|critical|moderate|nit):`,
    `${AT_START}\\[nitpick\\]`,
    `\\*\\*${LABEL}(?::\\*\\*|\\*\\*:)`,
    `${AT_START}${LABEL}:`,
].join("|"), "gi");
/** A line that is nothing but this rates the list or the paragraph below it. */
const LIST_TITLE = new RegExp(`^(?:${LEVEL}${NOUN}|${LABEL}):?$`, "i");
/** The model words its tags freely, so votes in brackets or beside a level mark a finding wherever they stand. */
const LOOSE_VOTES = new RegExp(`\\((?:${LEVEL}[,;] )?${VOTES}(?:[,;] ${LEVEL})?\\)|\\b${LEVEL}\\W{1,6}${VOTES}\\b`, "gi");
/** A file in code that opens a finding. With no line, a separator must follow, or it could be any name. */
const OPENING_PLACE = /^`([^`\s]+:\d[\d-]*|[^`\s]*[./]\w+(?=`(?::| [—–-])))`(?::| [—–-])? ?/;
const NOTHING = /^(?:none|n\/a|no (?:\w+ )?(?:issues|findings|concerns)(?: found| identified)?)\.?$/i;
/** Findings that a severity tag marks in the summary's prose, bullets and table cells. */
function taggedFindings(lines) {
    const content = lines.filter((line) => (0,body_line/* hasContent */.ov)(line) && line.kind !== "code");
    const ratings = (0,body_ratings/* ratingsIn */.Wf)(content);
    const isOfWholeChange = (0,body_ratings/* scaleFinder */.bN)(content);
    let heading;
    return content.flatMap((line, index) => {
        const tags = [...line.prose.matchAll(TAG)]
            .map(({ index, 0: text }) => ({ index, text }))
            .filter((tag) => !isOfWholeChange(line, tag));
        const rated = ratings.get(line) ?? [];
        const isTitle = tags[0] ? tags[0].text === line.prose : (0,body_ratings/* isOnlyRating */.wc)(line, rated);
        if (isTitle || (line.kind !== "bullet" && LIST_TITLE.test(line.text))) {
            heading = severityIn(line.prose);
            return [];
        }
        const inherited = heading;
        if (line.kind !== "bullet" || content[index + 1]?.kind !== "bullet")
            heading = undefined;
        const known = tags.length > 0 ? findingsAfter(tags, line) : wholeLineFinding(line, inherited);
        // Ratings in other notations take only the words that are left, since a finding's words make its id.
        const end = tags[0]?.index ?? (known.length > 0 ? 0 : line.prose.length);
        const others = rated.filter((rating) => rating.index + rating.text.length <= end);
        return [...findingsAfter(others, { ...line, markdown: line.markdown.slice(0, end) }), ...known];
    });
}
/** Each tag's finding runs to the next tag. */
function findingsAfter(tags, line) {
    const place = placeOf(line);
    const parts = tags.map((tag, index) => ({
        tag: tag.text,
        words: trimmed(line.markdown.slice(tag.index + tag.text.length, tags[index + 1]?.index)),
    }));
    const last = parts.at(-1);
    // A tag with nothing after it rates what stands before it.
    if (last?.words === "")
        return [finding(place, severityIn(parts.map(({ tag }) => tag).join(" ")), line.markdown)];
    return parts
        .filter(({ words }) => words !== "" && !NOTHING.test(words))
        .map(({ tag, words }) => finding(place, severityIn(tag), `${tag} ${words}`, words));
}
function wholeLineFinding(line, inherited) {
    const votes = line.prose.match(LOOSE_VOTES);
    if (votes)
        return [finding(placeOf(line), severityIn(votes.join(" ")), line.markdown)];
    const badge = line.kind === "bullet" || line.kind === "row" ? (0,labels/* badgeSeverity */.rc)([line]) : "unknown";
    const severity = badge === "unknown" ? inherited : badge;
    return severity === undefined || NOTHING.test(line.text) ? [] : [finding(placeOf(line), severity, line.markdown)];
}
function finding(place, severity, text, words = text) {
    // The line number moves with every push.
    const gist = (0,body_findings/* gistOf */.vs)(words.replace(OPENING_PLACE, "").replace(TAG, "").replace(LOOSE_VOTES, ""));
    const wording = (0,body_wording/* wordingOf */.O)((0,read/* readBody */.x)(untagged(words)).lines);
    return { source: "body", ...(openingPlace(words) ?? place), severity, text, gist, wording };
}
/** The words alone. Of a whole row, those are its cells after the file. */
function untagged(words) {
    const cells = words.startsWith("|") ? words.split("|").slice(2).join("|") : words;
    return trimmed(cells.replace(OPENING_PLACE, "").replace(TAG, "").replace(LOOSE_VOTES, "")) || words;
}
function severityIn(tags) {
    return (0,labels/* severityAmong */.Mc)((tags.match(/\bp[0-3]\b|[a-z]+/gi) ?? []).map((word) => word.replace(/s$/i, "")));
}
/** A row is about the file in its first cell, and any other line about the file that it opens with. */
function placeOf(line) {
    return (line.kind === "row" ? fileNamed(line.text.split("|", 2)[1]?.trim()) : openingPlace(line.markdown)) ?? places/* NOWHERE */.JW;
}
function openingPlace(markdown) {
    return fileNamed(OPENING_PLACE.exec(markdown)?.[1]);
}
function fileNamed(name) {
    if (!name || name.includes(" ") || name.length > places/* LONGEST_PATH */.fN)
        return undefined;
    return (0,places/* placeNamed */.d0)(name) ?? { path: name, line: null };
}
/** Drops the cell borders and dashes around a finding. */
function trimmed(words) {
    return words.replace(/^[ |—–]+/, "").replace(/(?<![ |;])[ |;]+$/, "");
}

;// CONCATENATED MODULE: ./build/reviewers/copilot/copilot-sections.js







const SUPPRESSED = /^(?:suppressed comments?|comments? suppressed due to low confidence)$/;
const MISSED = /^previously missed(?: (?:issue|finding)s?)?$/;
const OPEN = /^open(?: (?:issue|finding)s?)?$/;
const RESOLVED = /^resolved since last review$/;
const DESCRIPTIVE = new Set([
    "pull request overview",
    "what changed in this pr",
    "reviewed changes",
    "show a summary per file",
    "file summaries",
    "files not reviewed",
    "review details",
]);
/** `**Name (2)**` or `**2 new findings**`, but not the total of open threads. */
const COUNTED_IN_BOLD = /^\*\*(?:[^*]+ \(\d+\)|[1-9]\d* (?!open )[^*]*(?:finding|issue|comment)s?):?\*\*(?:$| —)/;
function contentsOf(lines) {
    const { loose, sections } = (0,body_sections/* sectionsIn */.cW)(lines);
    const parts = [readNarration(loose), ...sections.map(readSection)];
    return {
        findings: parts.flatMap((part) => part.findings),
        openThreads: parts.flatMap((part) => part.openThreads),
        narration: parts.flatMap((part) => part.narration),
    };
}
function readSection(section) {
    const { name, count } = (0,body_sections/* nameAndCount */.Ug)(section.title);
    const holding = (findings) => ({
        findings,
        openThreads: [],
        narration: section.lines.filter(isStatistic),
    });
    if (SUPPRESSED.test(name))
        return holding(suppressedComments(section));
    if (MISSED.test(name))
        return holding(previouslyMissed(section));
    if (OPEN.test(name))
        return readThreadList(section);
    if (RESOLVED.test(name))
        return { ...readThreadList(section), openThreads: [] };
    // The model writes headings of its own into the overview. A fold or a count is the template's doing.
    if (section.title.kind === "heading" && count === undefined)
        return readNarration((0,body_sections/* linesOf */.Dx)(section));
    return DESCRIPTIVE.has(name) ? contentsOf(section.lines) : holding([(0,body_findings/* unknownSection */.MR)(section)]);
}
function readThreadList(section) {
    const isLink = (line) => line.kind === "bullet" && (0,labels/* linkedThread */.Yv)(line).length > 0;
    const links = section.lines.filter(isLink);
    const mismatch = (0,body_findings/* miscounted */.IC)(section, links.length);
    const findings = mismatch.length > 0 ? mismatch : contentsOf(section.lines.filter((line) => !isLink(line))).findings;
    return { findings, openThreads: links, narration: [] };
}
function readNarration(lines) {
    const strayAt = lines.findIndex((line) => (0,places/* placeLedBy */.s1)(line) || COUNTED_IN_BOLD.test(line.prose));
    if (strayAt === -1)
        return { findings: taggedFindings(lines), openThreads: [], narration: lines };
    const stray = (0,body_findings/* strayItems */.aT)(lines.slice(strayAt));
    return { findings: [...taggedFindings(lines.slice(0, strayAt)), stray], openThreads: [], narration: lines };
}

;// CONCATENATED MODULE: ./build/reviewers/copilot/copilot.js











const copilot = {
    name: "copilot",
    aliases: ["@copilot"],
    label: "Copilot",
    is: (0,reviewer/* botIdentity */.CC)(175728472, "copilot-pull-request-reviewer", "copilot"),
    triggers: [],
    request: { login: "copilot-pull-request-reviewer[bot]", mutation: "requestCopilotCodeReview" },
    readReview,
    // The coding agent's runs are `dynamic` too, and their workflow has a similar name.
    ownsRun: (run) => run.event === "dynamic" && /(?:^|\/)copilot-pull-request-reviewer(?:\/|$)/.test(run.workflowPath),
    readThread: readThread,
};
function readReview(source) {
    const body = (0,read/* readBody */.x)(source);
    const contents = contentsOf(body.lines);
    const { narration, openThreads } = contents;
    const format = formatOf(body.lines);
    const refusal = refusalIn(narration);
    if (refusal === "unfamiliar")
        return [];
    const findings = [...contents.findings, ...unlistedThreads(contents), ...(0,body_findings/* damageIn */.dh)(body)];
    if (refusal)
        return [{ kind: "refusal", reason: refusal }, ...(0,readings/* remarks */.IW)(format ? findings : [])];
    if (!format)
        return [];
    const isItemised = openThreads.length > 0 || findings.some((finding) => finding.source === "body");
    const withheld = format.kind === "verdict" ? headlineFindings(format.headline, isItemised) : [];
    const declaredThreads = commentsGenerated(narration) || openThreads.filter(({ text }) => text.endsWith("· New")).length;
    const files = fileCoverage(narration);
    // Reading no files passes the gate, which a review that opens threads or withholds approval must not.
    if (files?.read === 0 && declaredThreads === 0 && withheld.length === 0) {
        return [{ kind: "refusal", reason: noFilesReason(narration) }, ...(0,readings/* remarks */.IW)(findings)];
    }
    const partial = files && files.read < files.changed ? [`Copilot read ${files.read} of ${files.changed} files.`] : [];
    return [
        (0,reviewer/* reviewReading */.bA)({
            findings: [...findings, ...withheld],
            declaredThreads,
            linkedThreads: openThreads.flatMap(labels/* linkedThread */.Yv),
            lead: format.kind === "verdict" ? withholdingLead(format.headline) : undefined,
            notices: [...partial, ...degradedNotices(body.lines)],
        }),
    ];
}
/** A total above the list of open threads means that part of the list is missing. */
function unlistedThreads({ narration, openThreads }) {
    const total = narration.find((line) => line.depth === 0 && openTotal(line) > openThreads.length);
    if (!total)
        return [];
    const declared = (0,model_text/* count */.U9)(openTotal(total), "open finding");
    return [(0,body_findings/* unparsed */.fA)(`This review declares ${declared}, but lists ${openThreads.length}.`, narration)];
}


/***/ }),

/***/ 88698:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ reviewersNamed),
/* harmony export */   r: () => (/* binding */ reviewerNamed)
/* harmony export */ });
/* harmony import */ var _model_account_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60741);
/* harmony import */ var _queue_queue_reviewer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96934);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20364);



const LOGIN = /^[a-z\d][\w-]{0,62}(\[bot\])?$/i;
/** The reviewer that an entry of the `reviewers` input means, if it means one. */
function reviewerNamed(name) {
    const known = _registry_js__WEBPACK_IMPORTED_MODULE_2__/* .KNOWN_BOTS */ .jS.find((bot) => [bot.name, ...(bot.aliases ?? [])].includes(name.toLowerCase()));
    if (known)
        return known;
    const [, queued] = /^queue: *@?(.*)$/i.exec(name) ?? [];
    if (queued !== undefined)
        return LOGIN.test(queued) ? (0,_queue_queue_reviewer_js__WEBPACK_IMPORTED_MODULE_1__/* .queueReviewer */ .P)(queued.toLowerCase()) : undefined;
    const login = name.replace(/^@/, "");
    // A bare word is refused, so that a mistyped bot is not taken for a person who never reviews.
    if (!LOGIN.test(login) || (login === name && !/\[bot\]$/i.test(login)))
        return undefined;
    const account = (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .accountNamed */ .xM)(login);
    const bot = (0,_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .knownBot */ .nj)(account);
    if (bot)
        return bot.accountName ? { ...bot, name: bot.accountName } : bot;
    return {
        name: account.kind === "bot" ? (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .fullLogin */ .vL)(account) : `@${login}`,
        label: (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .fullLogin */ .vL)(account),
        is: (other) => (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameAccount */ .se)(account, other),
        triggers: [],
        request: { login: (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .fullLogin */ .vL)(account) },
    };
}
function reviewersNamed(names) {
    return names.flatMap((name) => reviewerNamed(name) ?? []);
}


/***/ }),

/***/ 13803:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   By: () => (/* binding */ isOpenBlocker),
/* harmony export */   ll: () => (/* binding */ lastUpholding),
/* harmony export */   qp: () => (/* binding */ findingHistory),
/* harmony export */   vI: () => (/* binding */ findingHistoryAt)
/* harmony export */ });
/* harmony import */ var _model_queue_records_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24474);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70271);


/** Every finding of these cycles, in the order that they were raised. */
function findingHistory(cycles) {
    const entries = new Map();
    const state = (item, blocking, cycle) => {
        const known = entries.get(item.id);
        // Only a disposition ends a blocker, so repeating one as a remark does not.
        if (known && !blocking && isOpenBlocker(known))
            return;
        entries.set(item.id, {
            item: { ...item, text: (0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutJoiners */ .Bq)(item.text) },
            blocking,
            statedIn: known?.blocking === blocking ? [...known.statedIn, cycle] : [cycle],
            disposition: known && !known.closedIn ? known.disposition : null,
            closedIn: undefined,
        });
    };
    for (const cycle of cycles) {
        for (const { id, disposition } of cycle.counts ? cycle.prior : []) {
            const entry = entries.get(id);
            if (entry)
                entries.set(id, { ...entry, disposition, closedIn: (0,_model_queue_records_js__WEBPACK_IMPORTED_MODULE_0__/* .closes */ .UR)(disposition) ? cycle : undefined });
        }
        for (const item of cycle.blocking)
            state(item, true, cycle);
        for (const item of cycle.counts ? cycle.nonBlocking : [])
            state(item, false, cycle);
    }
    return [...entries.values()];
}
/** The findings as they stand for one commit. If a push has returned to a reviewed commit, later fixes do not count. */
function findingHistoryAt(cycles, head) {
    const own = cycles.findLast((cycle) => cycle.counts && cycle.trigger !== "gate" && cycle.head === head);
    return findingHistory(own ? cycles.filter(({ cycle, head: other }) => cycle <= own.cycle || other === head) : cycles);
}
function isOpenBlocker({ blocking, closedIn }) {
    return blocking && !closedIn;
}
/**
 * The newest verdict that weighed a blocker and left it open, whatever commit it was of. A `blocked` one lists the open
 * blockers too, but has weighed only those that it gives a disposition.
 */
function lastUpholding(cycles, id) {
    const isIt = (item) => item.id === id;
    return cycles.findLast(({ status, blocking, prior }) => blocking.some(isIt) && (status !== "blocked" || prior.some(isIt)));
}


/***/ }),

/***/ 2855:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NF: () => (/* binding */ staleAt),
/* harmony export */   Nv: () => (/* binding */ reviewsOf),
/* harmony export */   _m: () => (/* binding */ isBy),
/* harmony export */   m5: () => (/* binding */ nextCycle),
/* harmony export */   x6: () => (/* binding */ readLog),
/* harmony export */   zT: () => (/* binding */ isQueueComment)
/* harmony export */ });
/* harmony import */ var _model_account_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60741);
/* harmony import */ var _model_gate_comment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89095);
/* harmony import */ var _model_queue_records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24474);
/* harmony import */ var _model_seal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64169);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(865);





/** `trusts` may cost a request, so it is asked only about the authors of markers. */
function readLog(source, trusts) {
    const lists = { cycles: [], claims: [], unreadable: [], bookkeeping: [], duplicates: [] };
    const log = { ...lists, holder: undefined, releasedAt: undefined };
    for (const comment of source.comments.toSorted(_model_time_js__WEBPACK_IMPORTED_MODULE_4__/* .byTimeThenId */ .F7)) {
        const claim = (0,_model_seal_js__WEBPACK_IMPORTED_MODULE_3__/* .unseal */ .Du)(_model_queue_records_js__WEBPACK_IMPORTED_MODULE_2__/* .CLAIM */ .tx, source, comment);
        const verdict = (0,_model_seal_js__WEBPACK_IMPORTED_MODULE_3__/* .unseal */ .Du)(_model_queue_records_js__WEBPACK_IMPORTED_MODULE_2__/* .VERDICT */ .y3, source, comment);
        if (claim?.state === "intact") {
            if (trusts(comment.author))
                applyClaim(log, claim.record, comment);
        }
        else if (verdict && "record" in verdict) {
            if (trusts(comment.author))
                applyVerdict(log, { ...verdict.record, comment, counts: verdict.state === "intact" });
        }
        else if (verdict?.state === "unreadable" || (verdict && comment.editedAt) || isDefacedVerdict(comment, log)) {
            if (trusts(comment.author))
                log.unreadable.push(comment);
        }
    }
    return log;
}
/** The cycles that count and hold a review, blocked ones too. */
function reviewsOf({ cycles }) {
    return cycles.filter(({ counts, trigger }) => counts && trigger !== "gate");
}
function nextCycle({ cycles }) {
    return (cycles.at(-1)?.cycle ?? 0) + 1;
}
function staleAt({ lastSign }, staleAfter) {
    return Date.parse(lastSign.createdAt) + staleAfter;
}
/** Workers may share a token, and two accounts may pick the same name, so it takes both. */
function isBy(entry, worker, account) {
    return entry.worker === worker && (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameAccount */ .se)(entry.comment.author, account);
}
/** Whether the queue wrote this comment. */
function isQueueComment({ body }) {
    return (0,_model_seal_js__WEBPACK_IMPORTED_MODULE_3__/* .markerLine */ .B_)(_model_queue_records_js__WEBPACK_IMPORTED_MODULE_2__/* .CLAIM */ .tx, body) !== undefined || (0,_model_seal_js__WEBPACK_IMPORTED_MODULE_3__/* .markerLine */ .B_)(_model_queue_records_js__WEBPACK_IMPORTED_MODULE_2__/* .VERDICT */ .y3, body) !== undefined;
}
function applyClaim(log, record, comment) {
    const { holder } = log;
    log.bookkeeping.push(comment);
    if (record.event === "claim") {
        if (!wins(record, log))
            return;
        log.holder = { ...record, comment, lastSign: comment };
        log.claims.push(log.holder);
    }
    else if (holder?.claimId === record.claimId && isBy(holder, record.worker, comment.author)) {
        holder.lastSign = comment;
        if (record.event === "renew")
            return;
        log.holder = undefined;
        log.releasedAt = Date.parse(comment.createdAt);
    }
}
/** A claim wins if nothing has happened since the read that it was made from. */
function wins(claim, log) {
    const { holder } = log;
    if (claim.cycle < nextCycle(log) || log.claims.some(({ claimId }) => claimId === claim.claimId))
        return false;
    // A holder from an earlier cycle was ended by a verdict that has since been deleted.
    return !holder || holder.cycle < claim.cycle || holder.lastSign.id === claim.abandons;
}
/**
 * The first verdict of a cycle ends it, even one from a worker that was overtaken between its last read and its write:
 * the successor then finds the review there, and posts none.
 */
function applyVerdict(log, cycle) {
    if (cycle.cycle < nextCycle(log)) {
        if (cycle.counts)
            log.duplicates.push(cycle.comment);
        return;
    }
    log.cycles.push(cycle);
    log.holder = undefined;
    log.releasedAt = undefined;
    if (cycle.trigger !== "gate" && cycle.counts && cycle.status !== "blocked")
        log.unreadable = [];
}
/** An edit took the marker away. The footer is left, or else someone rewrote what a claim's worker posted next. */
function isDefacedVerdict({ author, body, editedAt, editor }, { holder }) {
    if (editedAt === null || body === _model_queue_records_js__WEBPACK_IMPORTED_MODULE_2__/* .WITHDRAWN */ .X || (0,_model_seal_js__WEBPACK_IMPORTED_MODULE_3__/* .markerLine */ .B_)(_model_queue_records_js__WEBPACK_IMPORTED_MODULE_2__/* .CLAIM */ .tx, body) || (0,_model_gate_comment_js__WEBPACK_IMPORTED_MODULE_1__/* .hasGateMarker */ .Uk)({ body }))
        return false;
    if (body.includes(`\n${_model_queue_records_js__WEBPACK_IMPORTED_MODULE_2__/* .VERDICT_FOOTER */ .qG}`))
        return true;
    const isRewritten = editor === null || !(0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameAccount */ .se)(editor, author);
    return (isRewritten && holder !== undefined && holder.trigger !== "gate" && (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameAccount */ .se)(holder.comment.author, author));
}


/***/ }),

/***/ 96934:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ queueReviewer)
/* harmony export */ });
/* harmony import */ var _model_account_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60741);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70271);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(865);
/* harmony import */ var _body_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9699);
/* harmony import */ var _finding_history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13803);
/* harmony import */ var _queue_log_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2855);






/** The verdicts that `post-review` posts under one account. */
function queueReviewer(login) {
    const is = (account) => (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .isNamed */ .ev)(account, login);
    return {
        name: `queue:${login}`,
        label: `queue:${login}`,
        is,
        triggers: [],
        findsOwnWork: true,
        readActivity(snapshot, trusts) {
            // To name a bot is to trust it. A person needs write permission, since anyone can register a bot's name.
            const counts = (account) => (account.kind === "bot" && is(account)) || trusts(account);
            // Another account's worker can take a claim over, or make the follow-up that closes a blocker.
            const log = (0,_queue_log_js__WEBPACK_IMPORTED_MODULE_5__/* .readLog */ .x6)(snapshot, counts);
            // Someone who has lost that permission proves nothing any more, and their blockers stay open.
            const distrusted = (0,_queue_log_js__WEBPACK_IMPORTED_MODULE_5__/* .readLog */ .x6)(snapshot, (account) => is(account) && !counts(account));
            const history = (0,_finding_history_js__WEBPACK_IMPORTED_MODULE_4__/* .findingHistoryAt */ .vI)(log.cycles, snapshot.head);
            const isOwn = ({ comment }) => is(comment.author);
            const reviews = (0,_queue_log_js__WEBPACK_IMPORTED_MODULE_5__/* .reviewsOf */ .Nv)(log).filter(isOwn);
            return {
                signals: [...reviews.map((review) => signalOf(review, history, snapshot)), ...workInProgress(log, isOwn)],
                statements: [
                    ...history
                        .filter(({ blocking, statedIn }) => blocking && statedIn.some(isOwn))
                        .flatMap((it) => statementsOf(it, log)),
                    ...(0,_finding_history_js__WEBPACK_IMPORTED_MODULE_4__/* .findingHistoryAt */ .vI)(distrusted.cycles, snapshot.head)
                        .filter(_finding_history_js__WEBPACK_IMPORTED_MODULE_4__/* .isOpenBlocker */ .By)
                        .flatMap((it) => statementsOf(it, distrusted)),
                    ...log.unreadable.filter(({ author }) => is(author)).map(statementOfDamage),
                ],
            };
        },
    };
}
function sourceOf({ createdAt, url, body }, commit) {
    return { at: Date.parse(createdAt), commit, url, body };
}
function signalOf(review, history, { head }) {
    if (review.status === "blocked")
        return { kind: "refusal", reason: "failed", ...sourceOf(review.comment, review.head) };
    // Its blockers were closed against other code, so it must not carry to a commit that brings its patch back.
    const isOutlived = review.head !== head && history.some((entry) => entry.closedIn && entry.statedIn.includes(review));
    const content = { nodeId: null, dismissed: false, declaredThreads: 0, linkedThreads: [], notices: [] };
    return { kind: "review", ...sourceOf(review.comment, isOutlived ? null : review.head), ...content };
}
/** A gate-only pass is no review. If it made the gate pending, the gate's status would cause the next pass. */
function workInProgress({ holder }, isOwn) {
    if (!holder || holder.trigger === "gate" || !isOwn(holder))
        return [];
    return [{ kind: "working", ...sourceOf(holder.lastSign, holder.head), until: (0,_queue_log_js__WEBPACK_IMPORTED_MODULE_5__/* .staleAt */ .NF)(holder, holder.staleAfter) }];
}
function statementsOf({ item: { id, path, line, text }, statedIn, disposition, closedIn }, { cycles }) {
    const upheldIn = (0,_finding_history_js__WEBPACK_IMPORTED_MODULE_4__/* .lastUpholding */ .ll)(cycles, id)?.comment;
    const withdrawal = closedIn && {
        by: (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .fullLogin */ .vL)(closedIn.comment.author),
        outcome: disposition === "addressed" ? "fixed" : "resolved",
        reason: `A follow-up review calls it ${disposition}.`,
        url: closedIn.comment.url,
    };
    return statedIn.map(({ comment, head }) => ({
        ...sourceOf(comment, head),
        source: "body",
        author: comment.author,
        path,
        line,
        severity: "unknown",
        text,
        gist: `${id} ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(text)}`,
        wording: (0,_body_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .plainWording */ .H)(text),
        ownId: id,
        withdrawal,
        upheldIn,
    }));
}
function statementOfDamage(comment) {
    const text = "This verdict of the review queue was edited or is of a newer format, so its blockers cannot be read.";
    return {
        ...sourceOf(comment, null),
        at: (0,_model_time_js__WEBPACK_IMPORTED_MODULE_2__/* .lastChanged */ .FH)(comment),
        source: "unparsed",
        author: comment.author,
        path: null,
        line: null,
        severity: "unknown",
        text,
        wording: (0,_body_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .plainWording */ .H)(text),
        gist: `unreadable verdict ${comment.id}`,
    };
}


/***/ }),

/***/ 20364:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  jS: () => (/* binding */ KNOWN_BOTS),
  FB: () => (/* binding */ isAmong),
  nj: () => (/* binding */ knownBot)
});

// EXTERNAL MODULE: ./build/model/account.js
var model_account = __webpack_require__(60741);
// EXTERNAL MODULE: ./build/model/severity.js
var model_severity = __webpack_require__(96271);
// EXTERNAL MODULE: ./build/reviewers/body/body-findings.js
var body_findings = __webpack_require__(62477);
// EXTERNAL MODULE: ./build/reviewers/body/line.js
var body_line = __webpack_require__(15820);
// EXTERNAL MODULE: ./build/reviewers/body/read.js + 1 modules
var read = __webpack_require__(53448);
// EXTERNAL MODULE: ./build/reviewers/body/readings.js
var readings = __webpack_require__(50183);
// EXTERNAL MODULE: ./build/reviewers/body/thread-reader.js
var thread_reader = __webpack_require__(89132);
// EXTERNAL MODULE: ./build/reviewers/reviewer.js
var reviewer = __webpack_require__(56588);
;// CONCATENATED MODULE: ./build/reviewers/bugbot.js







const LABEL = /^\*\*(\w+) Severity\*\*$/;
const WRAPPING = /^(?:\*\*\w+ Severity\*\*$|Bug: |(?:Reviewed|Written) by \[Cursor Bugbot\].*|\[Fix in (?:Cursor|Web)\].*)/;
/** Cursor's other agents share this account and can approve, so only Bugbot's own phrases and check count. */
const bugbot = {
    name: "bugbot",
    label: "Bugbot",
    is: (0,reviewer/* botIdentity */.CC)(206951365, "cursor"),
    appId: 1210556,
    triggers: ["bugbot run", "@cursor review"],
    readReview: bugbot_read,
    readComment: bugbot_read,
    readCheck,
    readThread: (0,thread_reader/* threadReader */.o)(labelIn, WRAPPING),
};
const REFUSALS = [
    [/^[^a-z]*Bugbot couldn['’]t run.{0,40}limit/i, "limited"],
    [/^[^a-z]*Bugbot couldn['’]t run/i, "failed"],
    [/^[^a-z]*Skipping Bugbot\b/i, "skipped"],
];
const RESULT = /^[^a-z]*(?:Cursor )?Bugbot (?:has )?reviewed your changes.{0,60} found (no|\d+) (?:new |potential )*(?:issue|bug)/i;
const PLAN_BANNER = /^This (?:PR is being reviewed by Cursor Bugbot|is the final PR Bugbot will review)/;
const FOR_COMMIT = new RegExp(`\\bfor commit ${readings/* COMMIT */.cJ}`);
const CHECK_RESULT = /\bno (?:new )?issues found|\bfound (\d+) (?:new )?potential issues?/i;
function bugbot_read(source) {
    const body = (0,read/* readBody */.x)(source);
    const { lines } = body;
    const opening = (0,body_line/* openingOf */.E4)(lines);
    const refusal = (0,readings/* refusalBy */.oy)(REFUSALS, opening);
    if (refusal)
        return [refusal];
    // Each run overwrites the text of the reviews before it.
    if ((0,body_line/* findMarker */.Ed)(lines, /^BUGBOT_REVIEW_STALE$/))
        return [{ kind: "blank" }];
    // Another agent's report can repeat the sentence further down.
    const result = (0,body_line/* findMarker */.Ed)(lines, /^BUGBOT_REVIEW$/) ? (0,body_line/* findProse */.l)(lines, RESULT) : RESULT.exec(opening);
    if (!result)
        return PLAN_BANNER.test(opening) ? [{ kind: "blank" }] : [];
    const holdsBugs = (0,body_line/* findMarker */.Ed)(lines, /^BUGBOT_BUG_ID:/) || labelIn(lines) !== "unknown";
    return [
        (0,reviewer/* reviewReading */.bA)({
            commit: (0,body_line/* findProse */.l)(lines, FOR_COMMIT)?.[1],
            findings: [...(holdsBugs ? [(0,body_findings/* strayItems */.aT)(lines)] : (0,body_findings/* unexpectedIn */.fL)(lines)), ...(0,body_findings/* damageIn */.dh)(body)],
            declaredThreads: Number(result[1]) || 0,
        }),
    ];
}
/** Neutral means findings, and also cancelled, failed or out of quota. Only the words tell them apart. */
function readCheck({ name, outcome, text }) {
    if (name !== "Cursor Bugbot")
        return undefined;
    if (outcome === "running")
        return { kind: "working" };
    const isBroken = /^Error\b/.test(text) || outcome === "cancelled" || outcome === "timed_out";
    const result = !isBroken && ["success", "neutral", "failure"].includes(outcome) ? CHECK_RESULT.exec(text) : null;
    if (result)
        return (0,reviewer/* reviewReading */.bA)({ declaredThreads: Number(result[1] ?? 0) });
    if (/usage limit|spend limit|quota/i.test(text))
        return { kind: "refusal", reason: "limited" };
    if (isBroken || /cancell?ed|error/i.test(text))
        return { kind: "refusal", reason: "failed" };
    return outcome === "skipped" ? { kind: "refusal", reason: "skipped" } : undefined;
}
/** Some repositories have the label hidden in a comment. */
function labelIn(lines) {
    return (0,model_severity/* severityNamed */.xT)(((0,body_line/* findProse */.l)(lines, LABEL) ?? (0,body_line/* findMarker */.Ed)(lines, LABEL))?.[1]);
}

// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(70271);
// EXTERNAL MODULE: ./build/reviewers/body/labels.js
var body_labels = __webpack_require__(46549);
// EXTERNAL MODULE: ./build/reviewers/body/places.js
var places = __webpack_require__(6030);
;// CONCATENATED MODULE: ./build/reviewers/claude.js









const claude_REFUSALS = [
    [/^[^a-z]*Code review skipped\b.{0,200}\b(?:limit|credits?|spend)\b/is, "limited"],
    [/^[^a-z]*Code review skipped\b|^This pull request is from a fork\b/i, "skipped"],
    [/^[^a-z]*Code review (?:encountered an error|timed out|failed)/i, "failed"],
];
const TALLY = /bughunter-severity: (\{[^{}]*\})\s*(?:-->)?\s*$/;
const MARKS = { "🔴": "high", "🟣": "low", "🟡": "nit" };
const claude_WRAPPING = /^(?:🔴|🟣|🟡) ?(?:\**(?:Important|Pre-existing|nit)\b(?: \(optional\))?(?::\**|\*\*:?)|\(optional\))?/i;
const severityIn = (0,body_labels/* markSeverity */.Jl)(MARKS);
/** The managed Code Review. The free-form Action posts under the same account, so the proof is the check. */
const claude = {
    name: "claude",
    accountName: "claude[bot]",
    label: "Claude",
    is: (0,reviewer/* botIdentity */.CC)(209825114, "claude"),
    appId: 1236702,
    triggers: ["@claude review", "@claude review once", "@claude review always"],
    readReview,
    readComment,
    readCheck: claude_readCheck,
    readThread: (0,thread_reader/* threadReader */.o)(severityIn, claude_WRAPPING),
};
function readReview(source) {
    const { lines } = (0,read/* readBody */.x)(source);
    const refusal = refusalIn(lines);
    // The body is prose about what the check and the threads hold.
    return refusal.length === 0 && (0,body_line/* findMarker */.Ed)(lines, /^(?:bhrv:|bughunter[:-])/) ? [{ kind: "blank" }] : refusal;
}
/** The Action posts a placeholder, and later edits its review into it. */
function readComment(source) {
    return source.startsWith("Claude Code is working…") ? [{ kind: "chatter" }] : refusalIn((0,read/* readBody */.x)(source).lines);
}
function refusalIn(lines) {
    return (0,readings/* refusalsBy */.nz)(claude_REFUSALS, (0,body_line/* openingOf */.E4)(lines.filter((line) => line.kind !== "heading")));
}
/** The check is neutral whatever happened. Without the tally that ends its text there is no verdict. */
function claude_readCheck({ name, outcome, text, details }) {
    if (name !== "Claude Code Review")
        return undefined;
    if (outcome === "running")
        return { kind: "working" };
    const [title = ""] = text.split("\n", 1);
    // After a push that leaves the diff as it was, Claude keeps its last result.
    if (/^Code review not repeated\b/.test(title))
        return (0,reviewer/* reviewReading */.bA)({ findings: [(0,body_findings/* assessment */.nG)(title)] });
    if (/^Code review skipped\W+no new changes/.test(title))
        return (0,reviewer/* reviewReading */.bA)();
    const refusal = (0,readings/* refusalBy */.oy)(claude_REFUSALS, text);
    const report = details ?? text;
    const counts = TALLY.exec(report)?.[1]?.match(/\d+/g);
    if (refusal || !counts)
        return refusal ?? (outcome === "skipped" ? { kind: "refusal", reason: "skipped" } : undefined);
    const { lines } = (0,read/* readBody */.x)(report);
    const rows = lines.flatMap(findingInRow);
    const total = counts.reduce((sum, number) => sum + Number(number), 0);
    const problem = `Claude's check counts ${(0,model_text/* count */.U9)(total, "finding")}, and not all of them are listed or have a thread.`;
    const unlisted = total > rows.length ? [{ ...(0,body_findings/* unparsed */.fA)(problem, lines), threadBy: { count: total } }] : [];
    return (0,reviewer/* reviewReading */.bA)({ findings: [...rows, ...unlisted] });
}
/** `| 🔴 Important | path:line | The issue |`. GitHub refuses a thread on a line that has moved, so one may have none. */
function findingInRow(row) {
    const [, level = "", place = "", ...issue] = row.kind === "row" ? row.markdown.split("|") : [];
    const severity = severityIn((0,read/* readBody */.x)(level).lines);
    if (severity === "unknown")
        return [];
    const { lines } = (0,read/* readBody */.x)(issue.join("|").replace(/\|$/, "").trim());
    const at = (0,places/* placeNamed */.d0)((0,read/* readBody */.x)(place.trim()).lines[0]?.text ?? "") ?? places/* NOWHERE */.JW;
    return [{ ...(0,body_findings/* bodyFinding */.gs)(at, severity, lines), threadBy: "line" }];
}

// EXTERNAL MODULE: ./build/reviewers/body/sections.js
var body_sections = __webpack_require__(56542);
// EXTERNAL MODULE: ./build/reviewers/body/wording.js + 1 modules
var body_wording = __webpack_require__(9699);
;// CONCATENATED MODULE: ./build/reviewers/coderabbit/coderabbit-items.js






/** `` `12-14`: ``. Comments that failed to post have no backticks, and there a label must follow. */
const LINE_RANGE = /^(?:Line range hint )?(?:`(\d{1,9})(?:-(\d+))?`:|(\d{1,9})(?:-(\d+))?:(?= [_*])) ?/;
/** `path (2)` or `path: 2`. Some sections add the item's lines, as in `path-12-14 (1)`. */
const FILE_TITLE = /^(.+?)(?:-\d{1,9}-\d{1,9})?(?: \(\d+\)|: \d+)$/;
/** `_Category_ | _🟠 Major_`, or the same in bold with `|` or `·` between. */
const LABELS = /^[_*]+[^_*]+[_*]+(?: [|·] [_*]+[^_*]+[_*]+)*$/;
/** The notes that CodeRabbit adds under a finding. */
const NOTES = /^(?:✅ (?:Addressed in|Confirmed as addressed)|_Sources?: ).*/;
/** Items stand under a `<details>` for their file, or each in a `<details>` of its own, or both. */
function itemsIn(lines, context) {
    const leads = lines.filter((line) => line.depth === lines[0]?.depth && isItemLead(line));
    // Among items led by their lines, a `path:line` is one that an item cites.
    const ranges = leads.filter((line) => LINE_RANGE.test(line.markdown));
    const titles = new Set(ranges.length > 0 ? ranges : leads);
    const { loose, sections } = (0,body_sections/* splitAt */.gI)(lines, (line) => titles.has(line));
    const folded = (0,body_sections/* detailsIn */.Im)(loose).sections.flatMap((section) => {
        const path = fileTitled(section.title);
        if (path)
            return itemsIn(section.lines, { ...context, path });
        return holdsItems((0,body_sections/* linesOf */.Dx)(section)) ? [item(section, context)] : [];
    });
    return [...folded, ...sections.map((section) => item(section, context))];
}
function holdsItems(lines) {
    return lines.some((line) => isItemLead(line) || isItemMarker(line) || line.badges.includes("Outside diff"));
}
function isItemMarker(line) {
    return line.kind === "marker" && line.text.startsWith("cr-comment:");
}
/** The level on a line of labels. */
function labelledSeverity(line) {
    const labels = line?.markdown.replace(LINE_RANGE, "") ?? "";
    if (!LABELS.test(labels))
        return "unknown";
    return (0,body_labels/* severityAmong */.Mc)(labels.split(/[|·]/).map((label) => label.replace(/\([a-z]+\)|[^a-z]/gi, "")));
}
/** What a thread or an item says, without the line of labels that it opens with. */
function itemWording(lines) {
    const opening = lines.filter(body_line/* hasContent */.ov).slice(0, 2);
    const labels = opening.find((line) => labelledSeverity(line) !== "unknown" || isCategory(line));
    const said = lines.filter((line) => line !== labels && !(0,places/* placeLedBy */.s1)(line) && !isSourceLink(line));
    return (0,body_wording/* wordingOf */.O)(said.map((line) => (line === opening[0] ? (0,body_line/* without */.FF)(LINE_RANGE, line) : line)), NOTES);
}
/** Older findings have a category, such as `_⚠️ Potential issue_`, and no level. */
function isCategory(line) {
    const labels = line.markdown.replace(LINE_RANGE, "");
    return /^_\W/.test(labels) && LABELS.test(labels);
}
function isItemLead(line) {
    return line.kind === "text" && !line.continues && (LINE_RANGE.test(line.markdown) || (0,places/* placeLedBy */.s1)(line) !== undefined);
}
function fileTitled(title) {
    return title.badges.length === 0 && title.text.length <= places/* LONGEST_PATH */.fN ? FILE_TITLE.exec(title.text)?.[1] : undefined;
}
function item({ title, lines }, context) {
    // The title of an item's own `<details>` only shortens what is inside.
    const inside = title.kind === "summary" && lines.some(body_line/* hasContent */.ov) ? lines : [title, ...lines];
    const content = (0,body_sections/* withoutPrompts */.IO)(inside).filter(body_line/* hasContent */.ov);
    const labelled = content.slice(0, 2).find((line) => labelledSeverity(line) !== "unknown");
    const said = content
        .filter((line) => line !== labelled && !(0,places/* placeLedBy */.s1)(line) && !isSourceLink(line))
        .map((line) => ({ ...line, text: line.text.replace(/^\d+(?:-\d+)?: /, "") }));
    const severity = labelled ? labelledSeverity(labelled) : context.severity;
    const words = (0,body_findings/* wordsOf */.Z9)(said.length > 0 ? said : content);
    return (0,body_findings/* bodyFinding */.gs)(placeOf(content, context), severity, content, words, itemWording(inside));
}
function isSourceLink(line) {
    return /^\[[^\]]*\]\([^)]*\)$/.test(line.markdown) && (0,places/* blobLinkIn */.rX)(line) !== undefined;
}
function placeOf(content, { path }) {
    const [lead] = content;
    const link = content.findLast(isSourceLink);
    const range = LINE_RANGE.exec(lead?.markdown ?? "");
    const ranged = (0,places/* placeAt */.BW)(path, range?.[1] ?? range?.[3], range?.[2] ?? range?.[4]);
    return (lead && (0,places/* placeLedBy */.s1)(lead)) ?? (link && (0,places/* blobLinkIn */.rX)(link)?.place) ?? ranged;
}

;// CONCATENATED MODULE: ./build/reviewers/coderabbit/coderabbit-sections.js





const FINDINGS = /^(?:(?:recent )?(outside diff range|duplicate|follow-up|other|nitpick|trivial|minor|major|critical) comments?|comments? failed to post)$/;
/** Praise, and text that repeats findings or quotes other tools. These can look like items and are none. */
const ASIDES = /^(?:additional (?:comments?|context)\b|prompt (?:for|to) )/;
/** How the review ran. The counts in here are of files, rules and checks. */
const RUN_DETAILS = /^(?:(?:recent )?review (?:details|info)$|files? (?:selected|ignored|skipped|with no|not reviewed))/;
/** The findings that have no thread, and whatever could be some. */
function findingsIn(lines, isRunDetails = false) {
    const { loose, sections } = (0,body_sections/* splitAt */.gI)(lines, isTitle);
    const found = sections.flatMap((section) => {
        const { name } = (0,body_sections/* nameAndCount */.Ug)(section.title);
        if (FINDINGS.test(name))
            return sectionFindings(section);
        if (RUN_DETAILS.test(name))
            return findingsIn(section.lines, true);
        return ASIDES.test(name) ? [] : [(0,body_findings/* unknownSection */.MR)(section)];
    });
    return [...found, ...unfamiliarIn(loose, isRunDetails)];
}
/** Whether a line opens a fold about the last run, or about what that run found. */
function isRecentTitle(line) {
    const { name } = (0,body_sections/* nameAndCount */.Ug)(line);
    return line.kind === "summary" && name.startsWith("recent ") && (FINDINGS.test(name) || RUN_DETAILS.test(name));
}
/** Most sections are a `<details>`. The newer ones are a heading or a bold line, with their items after it. */
function isTitle(line) {
    const isFlat = line.kind === "heading" || /^\*\*[^*]+\*\*$/.test(line.prose);
    if (!isFlat && line.kind !== "summary")
        return false;
    const { name, count } = (0,body_sections/* nameAndCount */.Ug)(line);
    if (FINDINGS.test(name))
        return true;
    if (line.kind === "summary")
        return ASIDES.test(name) || RUN_DETAILS.test(name);
    return line.depth === 0 && count !== undefined && name !== "actionable comments posted";
}
function sectionFindings(section) {
    const severity = (0,model_severity/* severityNamed */.xT)(FINDINGS.exec((0,body_sections/* nameAndCount */.Ug)(section.title).name)?.[1]);
    const items = itemsIn(section.lines, { path: null, severity });
    const mismatch = (0,body_findings/* miscounted */.IC)(section, items.length);
    const hasSpareMarkers = new Set(section.lines.filter(isItemMarker).map(({ text }) => text)).size > items.length;
    return [...items, ...(mismatch.length === 0 && hasSpareMarkers ? [(0,body_findings/* strayItems */.aT)((0,body_sections/* linesOf */.Dx)(section))] : mismatch)];
}
/** CodeRabbit adds folded extras often, so only one that is counted or holds items is suspect. */
function unfamiliarIn(lines, isRunDetails) {
    const { loose, sections } = (0,body_sections/* detailsIn */.Im)(lines);
    const isCounted = ({ title }) => (0,body_sections/* nameAndCount */.Ug)(title).count !== undefined && (!isRunDetails || /\bcomments?\b/.test((0,body_line/* titleOf */.Gg)(title)));
    const suspects = sections.filter((section) => isCounted(section) || holdsItems((0,body_sections/* linesOf */.Dx)(section)));
    const strays = holdsItems(loose.filter((line) => !isItemMarker(line))) ? [(0,body_findings/* strayItems */.aT)(loose)] : [];
    const found = [...suspects.map(body_findings/* unknownSection */.MR), ...strays];
    return found.length > 0 ? found : (0,body_findings/* strayRatings */.a6)(lines);
}

;// CONCATENATED MODULE: ./build/reviewers/coderabbit/coderabbit-review.js






const ACTIONABLE = /^\*\*Actionable comments posted: (\d+)\*\*/;
const CONTINUED = /^\*\*Review continued from previous batch/;
const REVIEW_MARKER = /^(?:This is an auto-generated comment by CodeRabbit for review status|coderabbit-review-publication )/;
const BATCH = /^coderabbit-review-publication .* batch=(\d+)\/(\d+)/;
function readReviewBody(body) {
    const { lines } = body;
    const found = findingsIn(lines);
    const actionable = (0,body_line/* findProse */.l)(lines, ACTIONABLE);
    const isMarked = actionable ?? (0,body_line/* findProse */.l)(lines, CONTINUED) ?? (0,body_line/* findMarker */.Ed)(lines, REVIEW_MARKER);
    if (!isMarked && !found.some(({ source }) => source === "body"))
        return [];
    const findings = [...found, ...(0,body_findings/* damageIn */.dh)(body)];
    const [, part, parts] = (0,body_line/* findMarker */.Ed)(lines, BATCH) ?? [];
    if (Number(part) < Number(parts))
        return [{ kind: "working" }, ...(0,readings/* remarks */.IW)(findings)];
    // The count includes the comments that GitHub refused, which will never be threads.
    const declaredThreads = Math.max(0, Number(actionable?.[1] ?? 0) - countOf(lines, /^comments? failed to post$/));
    const isPartial = countOf(lines, /^files? not reviewed/) > 0;
    return [
        (0,reviewer/* reviewReading */.bA)({ findings, declaredThreads, notices: isPartial ? ["CodeRabbit left some files unread."] : [] }),
    ];
}
function countOf(lines, name) {
    const titles = lines.filter((line) => line.kind === "summary").map(body_sections/* nameAndCount */.Ug);
    return titles.find((title) => name.test(title.name))?.count ?? 0;
}

;// CONCATENATED MODULE: ./build/reviewers/coderabbit/coderabbit-concerns.js






const TITLE = /^retained concerns?(?: \(\d+\))?:?$/;
/** `**Low · reliability · inferred:**` */
const coderabbit_concerns_LABEL = /^\*\*[^*]+:\*\*/;
const NONE = /^[_*]*(?:None\b|No (?:[\w-]+ ){0,3}concerns\b)/;
/** The `Retained concerns` of the summary's architecture review, with their title. */
function concernLines(lines) {
    const start = lines.findIndex((line) => TITLE.test((0,body_line/* titleOf */.Gg)(line)));
    const title = lines[start];
    if (!title)
        return [];
    const depth = title.depth + Number(title.kind === "summary");
    const endsList = ({ kind, prose, depth: own }) => own < depth || ["summary", "heading", "marker", "rule"].includes(kind) || /^\*\*[^*]+\*\*$/.test(prose);
    const end = lines.findIndex((line, index) => index > start && endsList(line));
    return lines.slice(start, end === -1 ? undefined : end);
}
function retainedConcerns([title, ...lines]) {
    const { loose, sections } = (0,body_sections/* splitAt */.gI)(lines, (line) => line.kind === "bullet");
    const concerns = sections
        .filter((concern) => !NONE.test(concern.title.prose))
        .map(({ title: first, lines: rest }) => {
        const content = [{ ...first, kind: "text" }, ...rest];
        const severity = (0,body_labels/* severityAmong */.Mc)(coderabbit_concerns_LABEL.exec(first.prose)?.[0].split(/\W+/) ?? []);
        const wording = (0,body_wording/* wordingOf */.O)(content, coderabbit_concerns_LABEL);
        return (0,body_findings/* bodyFinding */.gs)(places/* NOWHERE */.JW, severity, content, wording.plainText, wording);
    });
    const isUnread = concerns.length === 0 && loose.some((line) => (0,body_line/* hasContent */.ov)(line) && !NONE.test(line.prose));
    return title && isUnread ? [(0,body_findings/* unparsed */.fA)("This section could not be read as items.", [title, ...lines])] : concerns;
}

;// CONCATENATED MODULE: ./build/reviewers/coderabbit/coderabbit-summary.js







const NOTICES = {
    "review in progress": "working",
    "rate limited": "limited",
    "skip review": "skipped",
    "review paused": "paused",
    failure: "failed",
};
const RANGE_END = new RegExp(`^Reviewing files that changed .{0,60}between [0-9a-f]+ and ${readings/* COMMIT */.cJ}`);
const ASSESSED = new RegExp(`^change_assessment_commit: ?"${readings/* COMMIT */.cJ}"`);
const SOURCE = new RegExp(`"sourceCommitId": ?"${readings/* COMMIT */.cJ}"`);
const COVERED = new RegExp(`"coveredCommitId": ?"${readings/* COMMIT */.cJ}"`);
const NOTHING_FOUND = /^No actionable comments were generated in the recent review/;
function isSummary(lines) {
    return (0,body_line/* findMarker */.Ed)(lines, /^This is an auto-generated comment: summarize by coderabbit\.ai$/) !== undefined;
}
/** The summary is edited in place, so the last review's result stays beside a notice about a newer commit. */
function readSummary(lines) {
    const notices = noticesIn(lines);
    // The Free plan writes the same summary and reviews no lines.
    if (lines.some((line) => line.kind === "summary" && line.text.endsWith("Summarized by CodeRabbit Free"))) {
        const skipped = { kind: "refusal", reason: "skipped", commit: assessedCommit(lines) };
        return [...(notices.length > 0 ? notices : [skipped]), { kind: "summary-only" }];
    }
    const recent = recentIn(lines);
    const concerns = concernLines(lines);
    const read = new Set([...recent, ...concerns]);
    const findings = [
        ...findingsIn(recent),
        ...retainedConcerns(concerns),
        ...(0,body_findings/* strayRatings */.a6)(lines.filter((line) => !read.has(line))),
    ];
    const isRedoing = (commit) => notices.some((notice) => notice.kind === "working" && notice.commit === commit);
    const reviewed = reviewedCommits(lines, recent, notices).filter((commit) => !isRedoing(commit));
    return [...reviewed.map((commit) => (0,reviewer/* reviewReading */.bA)({ commit })), ...(0,readings/* remarks */.IW)(findings), ...notices];
}
/** What the summary says of the last run. Many summaries have no markers around it. */
function recentIn(lines) {
    const marked = between(lines, "recent_review_start", "recent_review_end") ?? [];
    const known = new Set([...marked, ...Object.keys(NOTICES).flatMap((name) => noticeNamed(name, lines) ?? [])]);
    return [
        ...marked,
        ...(0,body_sections/* splitAt */.gI)(lines.filter((line) => !known.has(line)), isRecentTitle).sections.flatMap(body_sections/* linesOf */.Dx),
    ];
}
function noticeNamed(name, lines) {
    const signed = `auto-generated comment: ${name} by coderabbit.ai`;
    return between(lines, `This is an ${signed}`, `end of ${signed}`);
}
function noticesIn(lines) {
    return Object.entries(NOTICES).flatMap(([name, meaning]) => {
        const notice = noticeNamed(name, lines);
        if (!notice)
            return [];
        const commit = (0,body_line/* findProse */.l)(notice, RANGE_END)?.[1];
        if (meaning === "working")
            return [{ kind: meaning, commit }];
        // The status of a run that failed can still say `Review completed`.
        return [{ kind: "refusal", reason: causeOf(notice, meaning), commit, overrulesCheck: meaning === "failed" }];
    });
}
/** A pull request that is too large is marked as rate limited, though waiting will not help. */
function causeOf(notice, marked) {
    return (0,body_line/* findProse */.l)(notice, /^(?:Too many files|More than \d+% of the files skipped)/i) ? "too-large" : marked;
}
function reviewedCommits(lines, recent, notices) {
    // A range proves nothing alone: the notices state one too.
    const hasResult = (0,body_line/* findProse */.l)(lines, NOTHING_FOUND) ?? recent.find((line) => /^recent nitpick/.test((0,body_line/* titleOf */.Gg)(line)));
    const cleanRun = hasResult && (0,body_line/* findProse */.l)(recent, RANGE_END)?.[1];
    const stated = [coveredCommit(lines), cleanRun].filter((commit) => commit !== undefined);
    if (stated.length > 0)
        return [...new Set(stated)];
    // The assessment is part of the walkthrough, which can be written though the review then fails.
    const implied = assessedCommit(lines) ?? detailedCommit(lines, recent);
    return implied && notices.every((notice) => isAboutLaterPush(notice, implied)) ? [implied] : [];
}
/** Before there were markers or a sentence for it, a run with nothing to post left only its details in the summary. */
function detailedCommit(lines, recent) {
    const isOlder = !(0,body_line/* findMarker */.Ed)(lines, /^recent_review_/) && recent.some((line) => (0,body_line/* titleOf */.Gg)(line) === "recent review details");
    return isOlder ? (0,body_line/* findProse */.l)(recent, RANGE_END)?.[1] : undefined;
}
function isAboutLaterPush(notice, commit) {
    if (notice.commit)
        return notice.commit !== commit;
    return notice.kind === "refusal" && notice.reason === "paused";
}
function assessedCommit(lines) {
    return (0,body_line/* findMarker */.Ed)(lines, ASSESSED)?.[1];
}
/** A result that is carried over a merge was reviewed at its source. Whether it still holds is for `coverage` to say. */
function coveredCommit(lines) {
    // The marker is sometimes entity-escaped, in part or whole, and then shows as text.
    const texts = lines.map((line) => (line.kind === "marker" ? `<!-- ${line.text}` : line.prose));
    const coverage = (0,body_line/* firstMatch */.o4)(texts, /^<!-- final_review_risk_coverage:.*/)?.[0].replace(/&(?:quot|#34);/g, '"') ?? "";
    return (/"kind": ?"reviewed"/.test(coverage) ? COVERED : SOURCE).exec(coverage)?.[1];
}
/** The lines between two markers, or to the end if the second is missing. */
function between(lines, opening, closing) {
    const indexOf = (text, from) => lines.findIndex((line, index) => index >= from && line.kind === "marker" && line.text === text);
    const start = indexOf(opening, 0);
    if (start === -1)
        return undefined;
    const end = indexOf(closing, start);
    return lines.slice(start + 1, end === -1 ? undefined : end);
}

;// CONCATENATED MODULE: ./build/reviewers/coderabbit/coderabbit.js










const coderabbit = {
    name: "coderabbit",
    label: "CodeRabbit",
    is: (0,reviewer/* botIdentity */.CC)(136622811, "coderabbitai"),
    appId: 347564,
    triggers: ["@coderabbitai review", "@coderabbitai full review"],
    readReview: coderabbit_readReview,
    readComment: coderabbit_readComment,
    readCheck: coderabbit_readCheck,
    readThread,
};
/** As a check, a status or the reply to a command words them. */
const coderabbit_REFUSALS = [
    [/too many files|too large/i, "too-large"],
    [/rate limit|limit reached/i, "limited"],
    [/no files to review|no reviewable changes/i, "nothing-to-review"],
    [/review(?:s)? paused/i, "paused"],
    [/review skipped|carried forward|already reviewed|pull request is closed/i, "skipped"],
    [/review (?:failed|cancell?ed)/i, "failed"],
];
const AUTOFIX_STATUS = "<!-- This is an auto-generated comment: autofix status by CodeRabbit -->";
const RATE_LIMITED = /^You(?:['’]re| are) (?:currently )?rate limited/;
function coderabbit_readReview(source) {
    const body = (0,read/* readBody */.x)(source);
    const notices = noticesIn(body.lines);
    return notices.length > 0 ? [...notices, ...(0,readings/* remarks */.IW)(findingsIn(body.lines))] : readReviewBody(body);
}
function coderabbit_readComment(source) {
    const body = (0,read/* readBody */.x)(source);
    if ((0,body_line/* findMarker */.Ed)(body.lines, /^coderabbit-collapsed-overflow/))
        return (0,readings/* remarks */.IW)(overflowIn(body));
    if (isSummary(body.lines))
        return orChatter(readSummary(body.lines));
    if (source.startsWith(AUTOFIX_STATUS))
        return orChatter(noticesIn(body.lines));
    const acknowledgement = isAcknowledgement(body.lines) ? [{ kind: "acknowledgement" }] : [];
    return [...noticesIn(body.lines), ...refusedCommand(body.lines), ...acknowledgement];
}
/** A known kind of comment that proves nothing is still not one that could not be read. */
function orChatter(readings) {
    return readings.length > 0 ? readings : [{ kind: "chatter" }];
}
function readThread(source) {
    const { lines } = (0,read/* readBody */.x)(source);
    return { severity: labelledSeverity(lines.find(body_line/* hasContent */.ov)), ...itemWording(lines) };
}
/** Findings that did not fit in the review. */
function overflowIn(body) {
    const findings = [...findingsIn(body.lines), ...(0,body_findings/* damageIn */.dh)(body)];
    return findings.length > 0
        ? findings
        : [(0,body_findings/* unparsed */.fA)("This comment continues a review and could not be read.", body.lines)];
}
function refusedCommand(lines) {
    if (RATE_LIMITED.test((0,body_line/* openingOf */.E4)(lines)))
        return [{ kind: "refusal", reason: "limited" }];
    const reply = (0,body_sections/* detailsIn */.Im)(lines).sections.find(({ title }) => (0,body_line/* titleOf */.Gg)(title) === "action not completed");
    const refusal = reply && (0,readings/* refusalBy */.oy)(coderabbit_REFUSALS, (0,body_line/* openingOf */.E4)(reply.lines));
    return refusal ? [refusal] : [];
}
/** A reply that also says something, or says that the command was refused, is worth keeping in view. */
function isAcknowledgement(lines) {
    const { loose, sections } = (0,body_sections/* detailsIn */.Im)(lines);
    const isPerformed = sections.length > 0 && sections.every(({ title }) => /^actions? performed$/.test((0,body_line/* titleOf */.Gg)(title)));
    return isPerformed && !loose.some(body_line/* hasContent */.ov);
}
/** The status is green when CodeRabbit is limited or skips, so only its words prove a review. */
function coderabbit_readCheck({ name, outcome, text }) {
    if (name !== "CodeRabbit")
        return undefined;
    if (outcome === "running")
        return { kind: "working" };
    const [title = ""] = text.trim().split("\n", 1);
    const isDone = outcome === "success" && /^(?:review completed|finished)\b/i.test(title);
    return (0,readings/* refusalBy */.oy)(coderabbit_REFUSALS, title) ?? (isDone ? (0,reviewer/* reviewReading */.bA)() : (0,readings/* refusalBy */.oy)(coderabbit_REFUSALS, text));
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
;// CONCATENATED MODULE: ./build/reviewers/codex/codex-summary.js




const WHOLE_COMMIT = new RegExp(`^${readings/* COMMIT */.cJ}$`);
const Leg = schemas/* object */.Ikc({
    commit_sha: schemas/* string */.YjP().regex(WHOLE_COMMIT),
    status: schemas/* string */.YjP(),
    // It describes the whole pull request. So does `has_unresolved_findings`, which can outlast a clean round.
    has_any_findings: schemas/* boolean */.zMY().nullish(),
});
const State = schemas/* object */.Ikc({ code_review: Leg, security_review: Leg.optional().catch(undefined) });
function codex_summary_isSummary(lines) {
    return (0,body_line/* findMarker */.Ed)(lines, /^codex-pull-request-review-summary$/) !== undefined;
}
/** The summary is edited in place, and tracks a code review and a security review apart. */
function codex_summary_readSummary(lines) {
    const state = markedState(lines) ?? tabledState(lines);
    if (!state)
        return [];
    const { commit_sha: commit, status, has_any_findings: hasFindings } = state.code_review;
    const isSecurityRunning = state.security_review?.status === "running" && state.security_review.commit_sha === commit;
    if (status === "running" || isSecurityRunning)
        return [{ kind: "working", commit }];
    if (status === "completed")
        return [(0,reviewer/* reviewReading */.bA)({ commit, declaredThreads: hasFindings ? 1 : 0 })];
    return /^(?:fail|error|cancel)/.test(status) ? [{ kind: "refusal", reason: "failed", commit }] : [];
}
function markedState(lines) {
    const json = (0,body_line/* findMarker */.Ed)(lines, /^codex-review-state:v1 (.*)/s)?.[1];
    try {
        return json ? State.safeParse(JSON.parse(json)).data : undefined;
    }
    catch {
        // The table says the same.
        return undefined;
    }
}
/** Older summaries have only the table. */
function tabledState(lines) {
    const rows = lines.filter((line) => line.kind === "row").map(({ text }) => text.toLowerCase().split("|"));
    const leg = (name) => {
        const [, , status, commit] = rows.find(([, review]) => review?.trim().endsWith(name)) ?? [];
        return { commit_sha: commit?.trim(), status: status?.match(/[a-z]+/)?.[0] };
    };
    return State.safeParse({ code_review: leg("code review"), security_review: leg("security review") }).data;
}

;// CONCATENATED MODULE: ./build/reviewers/codex/codex.js










const codex = {
    name: "codex",
    label: "Codex",
    is: (0,reviewer/* botIdentity */.CC)(199175422, "chatgpt-codex-connector"),
    appId: 1144995,
    triggers: ["@codex review"],
    readReview: (source) => codex_read((0,read/* readBody */.x)(source), "review"),
    readComment: (source) => codex_read((0,read/* readBody */.x)(source), "comment"),
    readThread: (0,thread_reader/* threadReader */.o)(body_labels/* openingBadgeSeverity */.dW),
};
const LIMITED = "(?:You have reached your Codex usage limits|Codex usage limits have been reached)";
const codex_REFUSALS = [
    [new RegExp(`^${LIMITED}`), "limited"],
    [/^Codex Review: Something went wrong/, "failed"],
    [/^To use Codex here, /, "failed"],
];
const OTHER_LEG_LIMITED = new RegExp(`^${LIMITED} for security reviews`);
const codex_RESULT = /^[^a-z]*Codex Review(?:$|: Didn['’]t find any major issues)/i;
const SECURITY_REVIEW = /^[^a-z]*Codex Security Review/i;
const SUGGESTIONS = /^Here are some automated review suggestions/;
const REVIEWED_COMMIT = new RegExp(`Reviewed commit: ${readings/* COMMIT */.cJ}`);
function codex_read(body, where) {
    const { lines } = body;
    if (codex_summary_isSummary(lines))
        return codex_summary_readSummary(lines);
    const opening = (0,body_line/* openingOf */.E4)(lines);
    // A task's report can quote anything, a review included.
    const isTaskReply = lines.findLast(body_line/* hasContent */.ov)?.text.endsWith("View task →");
    if (isTaskReply || OTHER_LEG_LIMITED.test(opening))
        return [{ kind: "chatter" }];
    const refusal = (0,readings/* refusalBy */.oy)(codex_REFUSALS, opening);
    if (refusal)
        return [refusal];
    const { loose, sections } = (0,body_sections/* splitAt */.gI)(withoutAbout(lines), isFindingLead);
    const found = sections.map(finding);
    const findings = [...found, ...(0,body_findings/* unexpectedIn */.fL)(loose), ...(0,body_findings/* damageIn */.dh)(body)];
    // It is no code review, and can be of another commit.
    if (SECURITY_REVIEW.test(opening))
        return [{ kind: "remarks", findings }];
    if (!codex_RESULT.test(opening))
        return (0,readings/* remarks */.IW)(found.filter(({ severity }) => severity !== "unknown"));
    const texts = lines.filter((line) => line.prose.includes("Reviewed commit:")).map(({ text }) => text);
    // A review whose findings are all in its body names its commit only in their links.
    const linked = where === "comment" && sections[0] ? (0,places/* blobLinkIn */.rX)(sections[0].title)?.commit : undefined;
    return [
        (0,reviewer/* reviewReading */.bA)({
            commit: (0,body_line/* firstMatch */.o4)(texts, REVIEWED_COMMIT)?.[1] ?? linked?.match(`^${readings/* COMMIT */.cJ}$`)?.[1],
            findings,
            declaredThreads: where === "review" && found.length === 0 && (0,body_line/* findProse */.l)(lines, SUGGESTIONS) ? 1 : 0,
        }),
    ];
}
function withoutAbout(lines) {
    return (0,body_sections/* splitAt */.gI)(lines, (line) => line.kind === "summary" && (0,body_line/* titleOf */.Gg)(line) === "about codex in github").loose;
}
/** A bare URL of some lines of a file. */
function isFindingLead(line) {
    return line.prose.startsWith("http") && (0,places/* blobLinkIn */.rX)(line) !== undefined;
}
function finding(section) {
    const content = section.lines.filter((line) => (0,body_line/* hasContent */.ov)(line) && !REVIEWED_COMMIT.test(line.text));
    const severity = (0,body_labels/* badgeSeverity */.rc)(section.lines);
    return (0,body_findings/* bodyFinding */.gs)((0,places/* blobLinkIn */.rX)(section.title)?.place ?? places/* NOWHERE */.JW, severity, content.length > 0 ? content : (0,body_sections/* linesOf */.Dx)(section));
}

// EXTERNAL MODULE: ./build/reviewers/copilot/copilot.js + 6 modules
var copilot = __webpack_require__(77775);
;// CONCATENATED MODULE: ./build/reviewers/cubic.js








const cubic_REFUSALS = [
    [
        /^.{0,200}(?:line limit reached|allowed lines of code this month|monthly (?:\w+ ){0,2}(?:limit|allowance))/i,
        "limited",
    ],
    [/^.{0,80}(?:too large (?:to|for)(?: \w+){0,2} review|exceeds .{0,40}\blines\b)/i, "too-large"],
];
const cubic_RESULT = /^\**(?:(?:\d+ existing issues? remains? and )?(no|\d+) (?:new )?issues? found\b|All reported issues were addressed)/i;
const cubic_REVIEWED_COMMIT = new RegExp(`^cubic:review-post:[^:]*:${readings/* COMMIT */.cJ}`);
const LEVEL = /^(P[0-3]):/;
const cubic = {
    name: "cubic",
    accountName: "cubic-dev-ai[bot]",
    label: "cubic",
    is: (0,reviewer/* botIdentity */.CC)(191113872, "cubic-dev-ai"),
    appId: 1082092,
    triggers: ["@cubic-dev-ai review this PR", "@cubic-dev-ai review"],
    readReview: cubic_readReview,
    readComment: (source) => cubic_refusalIn((0,read/* readBody */.x)(source).lines),
    readCheck: (0,readings/* progressCheck */.sO)("cubic · AI code reviewer", cubic_REFUSALS),
    readThread: (0,thread_reader/* threadReader */.o)((lines) => (0,model_severity/* severityNamed */.xT)(LEVEL.exec((0,body_line/* openingOf */.E4)(lines))?.[1]), /^(?:P[0-3]:|✅ Addressed in .*)/),
};
/** Every finding has a thread, which the folded prompt only repeats. */
function cubic_readReview(source) {
    const body = (0,read/* readBody */.x)(source);
    const lines = (0,body_sections/* withoutPrompts */.IO)(body.lines);
    const result = cubic_RESULT.exec((0,body_line/* openingOf */.E4)(lines));
    if (!result)
        return cubic_refusalIn(lines);
    const isPartial = (0,body_line/* findProse */.l)(lines, /^(?:\*\*Partial review|Note: This PR contains a large number of files)/);
    return [
        (0,reviewer/* reviewReading */.bA)({
            commit: (0,body_line/* findMarker */.Ed)(lines, cubic_REVIEWED_COMMIT)?.[1],
            findings: [...(0,body_findings/* unexpectedIn */.fL)(lines), ...(0,body_findings/* damageIn */.dh)(body)],
            declaredThreads: Number(result[1]) || 0,
            notices: isPartial ? ["cubic left some files unread."] : [],
        }),
    ];
}
function cubic_refusalIn(lines) {
    return (0,readings/* refusalsBy */.nz)(cubic_REFUSALS, (0,body_line/* openingOf */.E4)(lines));
}

;// CONCATENATED MODULE: ./build/reviewers/devin.js











const devin_REFUSALS = [
    [/review skipped.*(?:credits|trial|limit)/i, "limited"],
    [/review skipped/i, "skipped"],
];
const devin_RESULT = /^[^a-z]*Devin Review\**(?: found (\d+) (?:new )?potential |: No Issues Found|: \d+ flags?$)/i;
const ON_SITE = /^[^a-z\d]*(?:View (?:in Devin Review to see )?|Devin Review: )?(\d+) (?:additional (?:finding|flag)|flag)/i;
const OUTSIDE_DIFF = /^\d+ issues? in files not directly in the diff$/;
const TITLE_PLACE = / \(`([^`]+)`\)$/;
const devin_WRAPPING = /^(?:(?:🔴|🟥|🟡|🟨|🚩|🔍|📝|🐛|⚠️) |\*\(Refers to lines? .*)/;
const devin_severityIn = (0,body_labels/* markSeverity */.Jl)({
    "🔴": "high",
    "🟥": "high",
    "🟡": "medium",
    "🟨": "medium",
    "🚩": "low",
    "📝": "nit",
});
/** Devin's coding agent shares this account, so only Devin Review's own phrases and status count. */
const devin = {
    name: "devin",
    accountName: "devin-ai-integration[bot]",
    label: "Devin",
    is: (0,reviewer/* botIdentity */.CC)(158243242, "devin-ai-integration"),
    appId: 811515,
    triggers: ["@devin review"],
    readReview: devin_readReview,
    // The status is green when the review is skipped, too.
    readCheck: (0,readings/* progressCheck */.sO)("Devin Review", devin_REFUSALS, /^Completed analysis\b/),
    readThread: (0,thread_reader/* threadReader */.o)(devin_severityIn, devin_WRAPPING),
};
function devin_readReview(source) {
    const body = (0,read/* readBody */.x)(source);
    // Not only the opening: Devin puts a note above a review that a later one has replaced.
    const result = (0,body_line/* findProse */.l)(body.lines, devin_RESULT);
    if (!result)
        return [];
    const { loose, sections } = (0,body_sections/* splitAt */.gI)(body.lines, (line) => line.kind === "summary" && OUTSIDE_DIFF.test((0,body_line/* titleOf */.Gg)(line)));
    const items = sections.flatMap(devin_itemsIn);
    const onSite = Number((0,body_line/* findProse */.l)(loose, ON_SITE)?.[1] ?? 0);
    const rest = loose.filter((line) => !ON_SITE.test(line.prose));
    const strays = (0,body_line/* findMarker */.Ed)(rest, /^devin-review-comment /) ? [(0,body_findings/* strayItems */.aT)(rest)] : (0,body_findings/* unexpectedIn */.fL)(rest);
    return [
        (0,reviewer/* reviewReading */.bA)({
            findings: [...items, ...strays, ...(0,body_findings/* damageIn */.dh)(body)],
            declaredThreads: Math.max(0, Number(result[1] ?? 0) - items.length),
            notices: onSite > 0 ? [`Devin shows ${(0,model_text/* count */.U9)(onSite, "finding")} only on its own site.`] : [],
        }),
    ];
}
/** Each item has a heading that ends with its place. */
function devin_itemsIn(section) {
    const isTitle = (line) => line.kind === "heading" && TITLE_PLACE.test(line.markdown);
    const items = (0,body_sections/* splitAt */.gI)(section.lines, isTitle).sections.map((item) => {
        const lines = (0,body_sections/* linesOf */.Dx)(item);
        const place = (0,places/* placeNamed */.d0)(TITLE_PLACE.exec(item.title.markdown)?.[1] ?? "") ?? places/* NOWHERE */.JW;
        const wording = (0,body_wording/* wordingOf */.O)([(0,body_line/* without */.FF)(TITLE_PLACE, item.title), ...item.lines], devin_WRAPPING);
        return (0,body_findings/* bodyFinding */.gs)(place, devin_severityIn(lines), lines, wording.plainText, wording);
    });
    return [...items, ...(0,body_findings/* miscounted */.IC)(section, items.length)];
}

;// CONCATENATED MODULE: ./build/reviewers/gemini.js







const gemini = {
    name: "gemini",
    label: "Gemini",
    is: (0,reviewer/* botIdentity */.CC)(176961590, "gemini-code-assist"),
    appId: 956858,
    triggers: ["/gemini review"],
    readReview: gemini_readReview,
    readComment: (source) => outsideReview((0,read/* readBody */.x)(source).lines),
    readThread: (0,thread_reader/* threadReader */.o)(body_labels/* openingBadgeSeverity */.dW),
};
const gemini_REFUSALS = [
    [/^[*_]*(?:You have reached your daily quota limit|Review limit reached)/, "limited"],
    // Not `is being sunset`, which is a banner on real reviews.
    [/^The consumer version of Gemini Code Assist on GitHub has been sunset/, "limited"],
    // Real code can be of an unsupported type, so this is not the same as having nothing to review.
    [/^Gemini is unable to generate a review for this pull request due to the file types/, "skipped"],
];
/** Its prose restates its threads, and now and then names a defect that has none. Nothing tells the two apart. */
const NOT_SEARCHED = "Gemini's review body was not searched for findings. Read it, since it can name one that has no thread.";
/** The wording of a clean review varies, so its threads alone say whether it found anything. */
function gemini_readReview(source) {
    const body = (0,read/* readBody */.x)(source);
    const other = outsideReview(body.lines);
    if (other.length > 0)
        return other;
    const heading = body.lines.find((line) => line.kind === "heading");
    if (!heading || (0,body_line/* titleOf */.Gg)(heading) !== "code review")
        return [];
    return [(0,reviewer/* reviewReading */.bA)({ findings: [...(0,body_findings/* templatedIn */.GR)(body.lines), ...(0,body_findings/* damageIn */.dh)(body)], notices: [NOT_SEARCHED] })];
}
/** A notice, or its summary of the change. */
function outsideReview(lines) {
    const notice = (0,readings/* refusalsBy */.nz)(gemini_REFUSALS, (0,body_line/* openingOf */.E4)(lines.filter((line) => line.kind !== "heading")));
    const heading = lines.find((line) => line.kind === "heading");
    return notice.length === 0 && heading && (0,body_line/* titleOf */.Gg)(heading) === "summary of changes" ? [{ kind: "chatter" }] : notice;
}

;// CONCATENATED MODULE: ./build/reviewers/greptile/greptile-items.js






const SECTION = /^(?:additional comments?|comments? outside diff)$/;
const CLEARED = /^No findings outside the diff remain/;
/** `` **`path`** ``, or a list item `` `path`, line 12 ``. */
const FILE_LEAD = /^(?:\*\*`([^`]+)`\*\*$|`([^`]+)`, line (\d{1,9})(?:-(\d{1,9}))?)/;
/** The category before a finding, and the arrow that links to its thread. */
const greptile_items_WRAPPING = /^(?:\*\*)?(?:logic|style|syntax):(?:\*\*)?|\[▶\]\([^()]*\)$/;
function isFindingsTitle(line) {
    return (line.kind === "summary" || line.kind === "heading") && SECTION.test((0,body_sections/* nameAndCount */.Ug)(line).name);
}
/** The findings that have no thread, and whatever could be some. */
function greptile_items_findingsIn(lines) {
    const { loose, sections } = (0,body_sections/* splitAt */.gI)((0,body_sections/* withoutPrompts */.IO)(lines), isFindingsTitle);
    // The summary lists every finding. One that links to no thread has none.
    const listed = new Set(loose.filter(isRatedBullet));
    const rest = loose.filter((line) => !listed.has(line));
    const hasStrays = rest.some((line) => isFileLead(line) && line.depth > 0 && line.kind === "text");
    return [
        ...sections.flatMap(greptile_items_sectionFindings),
        ...[...listed].map((title) => greptile_items_item({ title, lines: [] })),
        ...(hasStrays ? [(0,body_findings/* strayItems */.aT)(rest)] : (0,body_findings/* unexpectedIn */.fL)(rest)),
    ];
}
/** A whole comment of findings, which Greptile edits as they go away. */
function outsideDiffFindings(lines) {
    const title = lines.find(isFindingsTitle) ?? (0,body_line/* blankLine */.Br)("heading", 0);
    return greptile_items_sectionFindings({ title, lines: (0,body_sections/* withoutPrompts */.IO)(lines).filter((line) => line !== title) });
}
function greptile_items_sectionFindings(section) {
    // An item's own text can hold bullets, so they lead items only when nothing else does.
    const isLead = [isFileLead, isRatedBullet].find((test) => section.lines.some(test)) ?? ((line) => line.kind === "bullet");
    const items = (0,body_sections/* splitAt */.gI)(section.lines, isLead).sections.map(greptile_items_item);
    if (items.length === 0 && (0,body_line/* findProse */.l)(section.lines, CLEARED))
        return [];
    return [...items, ...(0,body_findings/* miscounted */.IC)(section, items.length)];
}
function isFileLead(line) {
    return FILE_LEAD.test(line.markdown);
}
function isRatedBullet(line) {
    return line.kind === "bullet" && (0,body_labels/* isRatedWithoutThread */.Xo)(line);
}
function greptile_items_item(section) {
    const { title, lines } = section;
    const place = greptile_items_placeOf(title);
    const isPlaceOnly = isFileLead(title) && lines.some(body_line/* hasContent */.ov);
    const content = isPlaceOnly ? lines : (0,body_sections/* linesOf */.Dx)(section);
    // The line number moves with every push.
    const words = (0,body_findings/* wordsOf */.Z9)(content).replace(`${place.path}:${place.line}`, "").replace("▶", "");
    return (0,body_findings/* bodyFinding */.gs)(place, (0,body_labels/* badgeSeverity */.rc)((0,body_sections/* linesOf */.Dx)(section)), content, words, (0,body_wording/* wordingOf */.O)(content, greptile_items_WRAPPING));
}
function greptile_items_placeOf(lead) {
    const [, bold, listed, line, last] = FILE_LEAD.exec(lead.markdown) ?? [];
    if (bold)
        return (0,places/* placeNamed */.d0)(bold) ?? { path: bold, line: null };
    if (listed)
        return (0,places/* placeAt */.BW)(listed, line, last);
    const spans = lead.markdown.split("`").filter((_, index) => index % 2 === 1);
    return (0,places/* blobLinkIn */.rX)(lead)?.place ?? spans.map(places/* placeNamed */.d0).findLast(Boolean) ?? places/* NOWHERE */.JW;
}

;// CONCATENATED MODULE: ./build/reviewers/greptile/greptile.js








const greptile = {
    name: "greptile",
    label: "Greptile",
    is: (0,reviewer/* botIdentity */.CC)(165735046, "greptile-apps", "greptile-apps-staging"),
    appId: 867647,
    triggers: ["@greptileai review", "@greptileai"],
    readReview: greptile_read,
    readComment: greptile_read,
    readCheck: greptile_readCheck,
    readThread: (0,thread_reader/* threadReader */.o)(body_labels/* openingBadgeSeverity */.dW, greptile_items_WRAPPING),
};
const greptile_REFUSALS = [
    [/^[^a-z]*Greptile has paused reviews/i, "limited"],
    [/^\S+ has reached the \d+-\w+ limit for trial accounts/, "limited"],
    [/^[^a-z]*Greptile encountered an error/i, "failed"],
    [/^[^a-z]*Too many files/i, "too-large"],
    [/^Review was cancell?ed/i, "failed"],
];
const SUMMARY_MARKER = /^greptile_(?:summary|comment|other_comments_section)$/;
const SUMMARY_LINE = /^(?:Greptile (?:Summary|Overview)$|Confidence Score: \d\/5$|Reviews \(\d+\)\W+Last reviewed)/;
const greptile_TALLY = /(?:^|\s)\d+ files? reviewed, (no|\d+) comments?/;
const SCORE = /^Confidence(?: score)?:? \d\/5.*/im;
const LAST_REVIEWED = "Last reviewed commit:";
/** The link's text is the commit's subject, which anyone could fill with another commit's URL. */
const COMMIT_URL = new RegExp(`/commits?/${readings/* COMMIT */.cJ}$`);
const BARE_COMMIT = new RegExp(`${LAST_REVIEWED} ${readings/* COMMIT */.cJ}`);
function greptile_read(source) {
    const body = (0,read/* readBody */.x)(source);
    const { lines } = body;
    const refusal = (0,readings/* refusalBy */.oy)(greptile_REFUSALS, (0,body_line/* openingOf */.E4)(lines));
    if (refusal)
        return [refusal];
    if ((0,body_line/* findMarker */.Ed)(lines, /^greptile-status$/))
        return [{ kind: "refusal", reason: "skipped" }];
    if (!greptile_isSummary(lines) && (0,body_line/* findMarker */.Ed)(lines, /^greptile_outside_diff$/)) {
        return [{ kind: "remarks", findings: [...outsideDiffFindings(lines), ...(0,body_findings/* damageIn */.dh)(body)] }];
    }
    // The footer changes with every commit, and must not become part of the last finding.
    const findings = [...greptile_items_findingsIn(lines.filter((line) => !isFooter(line))), ...(0,body_findings/* damageIn */.dh)(body)];
    if (greptile_isSummary(lines) || greptile_TALLY.test((0,body_line/* openingOf */.E4)(lines)) || lines.some(isFindingsTitle)) {
        return [(0,reviewer/* reviewReading */.bA)({ commit: lastReviewedCommit(lines), findings, linkedThreads: lines.flatMap(body_labels/* linkedThread */.Yv) })];
    }
    // Findings under a new title are still folded. A chat reply is not.
    return lines.find(body_line/* hasContent */.ov)?.kind === "summary" ? (0,readings/* remarks */.IW)(findings) : [];
}
/** Each section of the summary can be turned off, so any one of its signs is enough. */
function greptile_isSummary(lines) {
    return Boolean((0,body_line/* findMarker */.Ed)(lines, SUMMARY_MARKER) ?? (0,body_line/* findProse */.l)(lines, SUMMARY_LINE));
}
function isFooter(line) {
    return line.kind === "text" && line.prose.includes(LAST_REVIEWED);
}
/** A chat reply can mention the phrase too, so it counts only in a summary. */
function lastReviewedCommit(lines) {
    const footer = greptile_isSummary(lines) ? lines.findLast(isFooter) : undefined;
    const linked = footer?.links.map((link) => COMMIT_URL.exec(link)?.[1]).findLast(Boolean);
    return linked ?? BARE_COMMIT.exec(footer?.text ?? "")?.[1];
}
/** The check passes whatever the review found, and fails under a required score. Either way the review is done. */
function greptile_readCheck({ name, outcome, text }) {
    if (name !== "Greptile Review")
        return undefined;
    if (outcome === "running")
        return { kind: "working" };
    const tally = greptile_TALLY.exec(text);
    const score = SCORE.exec(text)?.[0];
    if ((tally || score) && (outcome === "success" || outcome === "failure")) {
        const findings = outcome === "failure" ? [(0,body_findings/* assessment */.nG)(score ?? "Greptile's check is red for this commit.")] : [];
        return (0,reviewer/* reviewReading */.bA)({ findings, declaredThreads: Number(tally?.[1]) || 0 });
    }
    const refusals = text.split("\n").flatMap((line) => (0,readings/* refusalBy */.oy)(greptile_REFUSALS, line) ?? []);
    const isBroken = outcome === "failure" || outcome === "cancelled";
    return refusals[0] ?? (isBroken ? { kind: "refusal", reason: "failed" } : undefined);
}

;// CONCATENATED MODULE: ./build/reviewers/qodo/qodo-items.js






const GROUPS = new Map([
    ["action required", "high"],
    ["remediation recommended", "medium"],
    ["review recommended", "medium"],
    ["informational", "low"],
    ["advisory comments", "low"],
]);
const NUMBER = /^\d+\. /;
/** The categories after a title, such as `` `🐞 Bug` ``. */
const TAGS = /(?: `\P{ASCII}[^`]{0,40}`){1,8}$/u;
/** `path[R12-14]` */
const PLACE = /^\[?([^\s[]+)\[[RL]?(\d{1,9})(?:-(\d{1,9}))?\]/;
const BUTTONS = /^\[Dismiss ↗\].*/;
/** Qodo sets prose in `<pre>`, and code in bold italics. */
function readQodoBody(source) {
    return (0,read/* readBody */.x)(source.replace(/<(\/?)pre>/g, "<$1div>").replace(/<b><i>([^<]*)<\/i><\/b>/g, "<code>$1</code>"));
}
function qodo_items_readThread(source) {
    const { lines } = readQodoBody(source);
    const [title, ...rest] = lines.filter(body_line/* hasContent */.ov);
    const severity = lines.map(groupSeverity).find(Boolean) ?? "unknown";
    return { severity, ...(0,body_wording/* wordingOf */.O)(title ? [bareTitle(title), ...rest] : [], BUTTONS) };
}
/** The numbered folds, each rated by the last badge above it. `listed` includes those that Qodo has struck out. */
function qodo_items_itemsIn(lines) {
    const { loose, sections } = (0,body_sections/* splitAt */.gI)(lines, (line) => line.kind === "summary" && NUMBER.test(line.text));
    const open = new Map(sections.filter(({ title }) => !/^\d+\. <s>/.test(title.text)).map((it) => [it.title, it]));
    let severity = "unknown";
    const findings = lines.flatMap((line) => {
        severity = groupSeverity(line) ?? severity;
        const section = open.get(line);
        return section ? [qodo_items_item(section, severity)] : [];
    });
    return { open: findings, listed: sections.length, rest: loose };
}
function qodo_items_item(section, severity) {
    const description = (0,body_sections/* detailsIn */.Im)(section.lines).sections.find(({ title }) => (0,body_line/* titleOf */.Gg)(title) === "description");
    const wording = (0,body_wording/* wordingOf */.O)([bareTitle(section.title), ...(description ?? section).lines], BUTTONS);
    const [, path, first, last] = (0,body_line/* firstMatch */.o4)(section.lines.map(({ text }) => text), PLACE) ?? [];
    const place = path ? (0,places/* placeAt */.BW)(path, first, last) : places/* NOWHERE */.JW;
    // Qodo renumbers its findings and rewords their descriptions, and keeps their titles.
    return { ...(0,body_findings/* bodyFinding */.gs)(place, severity, (0,body_sections/* linesOf */.Dx)(section), wording.title, wording), threadBy: "title" };
}
function bareTitle(line) {
    return { ...(0,body_line/* without */.FF)(TAGS, (0,body_line/* without */.FF)(NUMBER, line)), kind: "heading" };
}
function groupSeverity({ badges }) {
    return badges.map((badge) => GROUPS.get(badge.toLowerCase())).find(Boolean);
}

;// CONCATENATED MODULE: ./build/reviewers/qodo/qodo.js






const qodo = {
    name: "qodo",
    accountName: "qodo-code-review[bot]",
    label: "Qodo",
    is: (0,reviewer/* botIdentity */.CC)(151058649, "qodo-code-review", "qodo-merge-pro", "qodo-free-for-open-source-projects"),
    appId: 484649,
    triggers: ["/agentic_review"],
    readReview: qodo_read,
    readComment: qodo_read,
    readThread: qodo_items_readThread,
};
const qodo_REFUSALS = [
    [/^[^a-z]*(?:You['’]ve reached your Qodo .{0,40}limit|Qodo reviews are paused)/i, "limited"],
    [/^[^a-z]*Sorry, something went wrong/i, "failed"],
];
const HEADING = /^Code Review by Qodo$/;
const WORKING = /^\**(?:Qodo is busy working|New Review Started|Looking for bugs\?)/;
const UPDATED = new RegExp(`^\\[Code review\\]\\S+ by qodo was updated up to the latest commit \\S+/commit/${readings/* COMMIT */.cJ}`);
const HIDDEN_COMMIT = new RegExp(`^https?://\\S+/commit/${readings/* COMMIT */.cJ}$`);
const COUNTERS = /^(?:`[^`]+ \(\d+\)` ?)+$/;
const NOTHING_OPEN = /no issues found|no open findings/i;
const OMITTED = /^[^a-z\d]*(\d+) (?:[\w-]+ )?findings? omitted/;
function qodo_read(source) {
    const body = readQodoBody(source);
    const isReview = HEADING.test((0,body_line/* openingOf */.E4)(body.lines));
    const opening = (0,body_line/* openingOf */.E4)(body.lines.filter((line) => !HEADING.test(line.prose)));
    // While it works, the comment can show counters at zero.
    if (body.lines.some(({ depth, prose }) => depth === 0 && WORKING.test(prose)))
        return [{ kind: "working" }];
    const commit = UPDATED.exec(opening)?.[1];
    if (commit)
        return [(0,reviewer/* reviewReading */.bA)({ commit })];
    const refusal = (0,readings/* refusalsBy */.nz)(qodo_REFUSALS, opening);
    return refusal.length === 0 && isReview ? qodo_readReview(body) : refusal;
}
/** One comment, edited in place, lists every finding, with a thread or without. */
function qodo_readReview(body) {
    const history = body.lines.findIndex(({ text }) => text === "FOLDED_SECTION_START" || text === "Previous review results");
    const lines = history === -1 ? body.lines : body.lines.slice(0, history);
    const { open, listed, rest } = qodo_items_itemsIn(lines);
    const declared = declaredIn(rest);
    const omitted = Number((0,body_line/* findProse */.l)(rest, OMITTED)?.[1] ?? 0);
    const isUnread = declared === undefined ? listed === 0 && !(0,body_line/* findProse */.l)(rest, NOTHING_OPEN) : declared > listed + omitted;
    const unread = isUnread ? [(0,body_findings/* unparsed */.fA)("Not all of this review's findings could be read.", lines)] : [];
    // Findings of lower priority are folded under a counted title.
    const unfamiliar = (0,body_findings/* unexpectedIn */.fL)(rest.filter((line) => line.kind !== "summary" || listed === 0));
    return [
        (0,reviewer/* reviewReading */.bA)({
            commit: (0,body_line/* findMarker */.Ed)(body.lines, HIDDEN_COMMIT)?.[1],
            findings: [...open, ...(isUnread ? unread : unfamiliar), ...(0,body_findings/* damageIn */.dh)(body)],
            notices: omitted > 0 ? [`Qodo shows ${(0,model_text/* count */.U9)(omitted, "finding")} only on its own site.`] : [],
        }),
    ];
}
/** The sum of counters such as `🐞 Bugs (2)`. Newer reviews have none. */
function declaredIn(lines) {
    const counters = lines.find((line) => (0,body_line/* hasContent */.ov)(line) && COUNTERS.test(line.markdown));
    return counters?.text.match(/(?<=\()\d+(?=\))/g)?.reduce((sum, number) => sum + Number(number), 0);
}

;// CONCATENATED MODULE: ./build/reviewers/sourcery.js










const sourcery_REFUSALS = [
    [/^Sorry\b.{0,120}(?:rate limit|review budget)/s, "limited"],
    [/^Sorry\b.{0,120}(?:larger than|exceeding|too large|too many)/s, "too-large"],
    [/^Sorry\b.{0,120}unable to review/s, "failed"],
];
const GREETING = /^Hey(?: there| @\S+)? - I['’]ve (?:reviewed|found|left)\b/;
const PROMISES_FEEDBACK = /(?:high.level|some) feedback/;
/** `**suggestion (bug_risk):**`. It names a kind of comment, and only a nitpick's is a severity too. */
const sourcery_LABEL = /^[^\w*`]*\*\*[^\w*`]*([a-z]+)(?: \([^()]*\))?:\*\*/;
const sourcery = {
    name: "sourcery",
    accountName: "sourcery-ai[bot]",
    label: "Sourcery",
    is: (0,reviewer/* botIdentity */.CC)(58596630, "sourcery-ai"),
    appId: 48477,
    triggers: ["@sourcery-ai review"],
    readReview: sourcery_readReview,
    readComment: (source) => sourcery_refusalIn((0,read/* readBody */.x)(source).lines),
    readCheck: (0,readings/* progressCheck */.sO)("Sourcery review", sourcery_REFUSALS),
    readThread: (0,thread_reader/* threadReader */.o)((lines) => (0,model_severity/* severityNamed */.xT)(sourcery_LABEL.exec((0,body_line/* openingOf */.E4)(lines))?.[1]), sourcery_LABEL),
};
function sourcery_readReview(source) {
    const body = (0,read/* readBody */.x)(source);
    const lines = (0,body_sections/* withoutPrompts */.IO)(body.lines);
    const greeting = (0,body_line/* openingOf */.E4)(lines);
    // An assessment alone is the quick check after a push.
    if (!GREETING.test(greeting))
        return lines[0] && isAssessmentTitle(lines[0]) ? [{ kind: "blank" }] : sourcery_refusalIn(lines);
    const end = lines.findIndex(({ kind }) => kind === "summary" || kind === "heading" || kind === "rule");
    const opening = end === -1 ? lines : lines.slice(0, end);
    const { loose, sections } = (0,body_sections/* splitAt */.gI)(opening.filter((line) => !isListTitle(line)), (line) => line.kind === "bullet");
    // A security issue is listed here too, with a link to the lines of its thread.
    const feedback = sections.filter(({ title }) => !/\[link\]\([^()]*#diff-/.test(title.prose));
    const items = feedback.map(({ title, lines: rest }) => (0,body_findings/* bodyFinding */.gs)(places/* NOWHERE */.JW, "unknown", (0,body_sections/* linesOf */.Dx)({ title: { ...title, kind: "text" }, lines: rest })));
    const isUnread = items.length === 0 && PROMISES_FEEDBACK.test(greeting) && loose.filter(body_line/* hasContent */.ov).length > 1;
    const lead = withholdingLead(lines);
    const counts = [...greeting.matchAll(/\b(\d{1,9}) (?:[a-z]+ )?issues?/g)].map(([, count]) => Number(count));
    const findings = [
        ...items,
        ...(isUnread ? [(0,body_findings/* unparsed */.fA)("This feedback could not be read as items.", opening)] : []),
        ...(lead && items.length === 0 ? [(0,body_findings/* assessment */.nG)(lead)] : []),
        ...(0,body_findings/* unexpectedIn */.fL)(isUnread ? lines.slice(opening.length) : [...loose, ...lines.slice(opening.length)]),
        ...(0,body_findings/* damageIn */.dh)(body),
    ];
    return [(0,reviewer/* reviewReading */.bA)({ findings, lead, declaredThreads: counts.reduce((sum, count) => sum + count, 0) })];
}
function sourcery_refusalIn(lines) {
    const [first, second] = lines.filter(body_line/* hasContent */.ov);
    return (0,readings/* refusalsBy */.nz)(sourcery_REFUSALS, `${first?.prose}\n${second?.prose}`);
}
function isAssessmentTitle(line) {
    return line.kind === "heading" && (0,body_line/* titleOf */.Gg)(line) === "sourcery assessment";
}
function isListTitle(line) {
    return (line.kind === "text" && /^(?:(?:general|overall) comments|(?:security|blocking) issues):?$/.test((0,body_line/* titleOf */.Gg)(line)));
}
function withholdingLead(lines) {
    const title = lines.findIndex(isAssessmentTitle);
    const verdict = title === -1 ? [] : lines.slice(title + 1, title + 2);
    return (0,body_line/* findProse */.l)(verdict, /^\*\*Approved\b/) ? undefined : (0,body_wording/* wordingOf */.O)(verdict).plainText || undefined;
}

;// CONCATENATED MODULE: ./build/reviewers/registry.js












/** Every known review bot. Its threads are trusted and its checks are not CI. */
const KNOWN_BOTS = [
    copilot/* copilot */.v,
    coderabbit,
    codex,
    gemini,
    greptile,
    bugbot,
    claude,
    qodo,
    devin,
    sourcery,
    cubic,
];
function knownBot(account) {
    return KNOWN_BOTS.find((bot) => bot.is(account));
}
/** Whether a list of names, as an input gives them, has this account. A known bot answers to any of its spellings. */
function isAmong(account, names) {
    const bot = knownBot(account);
    const isBotsName = (name) => bot !== undefined && (bot.name === name.toLowerCase() || bot.is({ ...(0,model_account/* accountNamed */.xM)(name), kind: "bot" }));
    return names.some((name) => (0,model_account/* isNamed */.ev)(account, name) || isBotsName(name));
}


/***/ }),

/***/ 56588:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CC: () => (/* binding */ botIdentity),
/* harmony export */   LY: () => (/* binding */ needsChecks),
/* harmony export */   bA: () => (/* binding */ reviewReading)
/* harmony export */ });
function reviewReading(content = {}) {
    return { kind: "review", findings: [], declaredThreads: 0, linkedThreads: [], notices: [], ...content };
}
/** A workflow that names a bot by its account may lack the permission to read checks, and must keep working. */
function needsChecks({ name, accountName, readCheck }) {
    return readCheck !== undefined && name !== accountName;
}
/** A bot is its account type with its exact id or login. A person can register a look-alike login. */
function botIdentity(id, ...logins) {
    return (account) => account.kind === "bot" && (account.id === id || logins.includes(account.login.toLowerCase()));
}


/***/ })

};
;