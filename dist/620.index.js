"use strict";
exports.id = 620;
exports.ids = [620];
exports.modules = {

/***/ 620:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _gate_target_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(213);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2011);
/* harmony import */ var _declaration_command_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3613);
/* harmony import */ var _declaration_input_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7752);
/* harmony import */ var _declaration_kinds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5039);
/* harmony import */ var _gate_inputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5138);
/* harmony import */ var _gate_run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6199);
/* harmony import */ var _inputs_common_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(224);
/* harmony import */ var _inputs_rules_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8398);
/* harmony import */ var _inputs_snapshots_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8204);
/* harmony import */ var _review_state_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8007);











const RULES = { reviewers: "none", threads: "none", checks: "all" };
const command = (0,_declaration_command_js__WEBPACK_IMPORTED_MODULE_2__/* .defineCommand */ .N)({
    ..._review_state_js__WEBPACK_IMPORTED_MODULE_10__.reviewState,
    name: "wait-for-checks",
    summary: "Wait until the checks of a pull request or a commit pass, or the first one fails",
    examples: [
        ["wait-for-checks 7", "every check of the head"],
        ["wait-for-checks 7 --checks required", "only those that the branch requires"],
        ["wait-for-checks --sha 4f2c9d1 --expect-checks 'deploy *'", "a commit with no pull request"],
    ],
    permissions: [..._inputs_common_js__WEBPACK_IMPORTED_MODULE_7__/* .READ_PERMISSIONS */ .Cb, ["statuses: write", "`status-context`"]],
    inputs: {
        ..._inputs_common_js__WEBPACK_IMPORTED_MODULE_7__/* .target */ .aC,
        sha: (0,_declaration_input_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_declaration_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .commit */ .cd, "A commit to wait for. By default that of a push, a merge group or a dispatch."),
        checks: (0,_declaration_input_js__WEBPACK_IMPORTED_MODULE_3__/* .input */ .hF)(_declaration_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .oneOf */ .yL("required", "all"), RULES.checks, "Which checks must pass."),
        ..._inputs_rules_js__WEBPACK_IMPORTED_MODULE_8__/* .checkFilters */ .Ae,
        timeout: (0,_declaration_input_js__WEBPACK_IMPORTED_MODULE_3__/* .withDefault */ .IQ)(_inputs_common_js__WEBPACK_IMPORTED_MODULE_7__/* .timeout */ .wR, "30m"),
        interval: _inputs_common_js__WEBPACK_IMPORTED_MODULE_7__/* .interval */ .YP,
        settle: _inputs_common_js__WEBPACK_IMPORTED_MODULE_7__/* .settle */ .G9,
        statusContext: _inputs_common_js__WEBPACK_IMPORTED_MODULE_7__/* .statusContext */ .s,
        failOn: _inputs_common_js__WEBPACK_IMPORTED_MODULE_7__/* .failOn */ .Ko,
        expectLogin: _inputs_common_js__WEBPACK_IMPORTED_MODULE_7__/* .expectLogin */ .vp,
        ..._inputs_snapshots_js__WEBPACK_IMPORTED_MODULE_9__/* .snapshotInputs */ .q,
    },
    async run(inputs, host, raw) {
        if (inputs.sha && inputs.pullRequest)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("The inputs sha and pull-request conflict, so give one.");
        const findCommit = (repository) => commitOf(repository, inputs, host);
        return (0,_gate_run_js__WEBPACK_IMPORTED_MODULE_6__/* .runReviewState */ .n)({ ...(0,_declaration_input_js__WEBPACK_IMPORTED_MODULE_3__/* .parseInputs */ .TL)(_gate_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .gateInputs */ .l, RULES), ...inputs }, host, raw, { rules: RULES, findCommit });
    },
});
/** The commit that the inputs name, or that an event without a pull request is about. */
function commitOf(repository, inputs, host) {
    const trigger = inputs.pullRequest ? undefined : (0,_gate_target_js__WEBPACK_IMPORTED_MODULE_0__/* .ownTrigger */ .nb)(inputs, host);
    const sha = inputs.sha ?? (trigger && "sha" in trigger ? trigger.sha : undefined);
    if (!sha)
        return undefined;
    return { repository, sha, branch: trigger?.kind === "merge-group" ? trigger.baseBranch : undefined };
}


/***/ })

};
;