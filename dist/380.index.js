"use strict";
exports.id = 380;
exports.ids = [380];
exports.modules = {

/***/ 50380:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _command_command_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38363);
/* harmony import */ var _command_common_inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50907);
/* harmony import */ var _gate_find_pull_request_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72723);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12011);
/* harmony import */ var _model_input_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19662);
/* harmony import */ var _model_input_kinds_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26544);
/* harmony import */ var _policy_rule_inputs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(54283);
/* harmony import */ var _gate_inputs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(67276);
/* harmony import */ var _review_state_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(21135);
/* harmony import */ var _run_review_state_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7452);
/* harmony import */ var _snapshot_file_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(74986);











const RULES = { reviewers: "none", threads: "none", checks: "all" };
const command = (0,_command_command_js__WEBPACK_IMPORTED_MODULE_0__/* .defineCommand */ .N)({
    ..._review_state_js__WEBPACK_IMPORTED_MODULE_8__.reviewState,
    name: "wait-for-checks",
    summary: "Wait until the checks of a pull request or a commit pass, or the first one fails",
    examples: [
        ["wait-for-checks 7", "every check of the head"],
        ["wait-for-checks 7 --checks required", "only those that the branch requires"],
        ["wait-for-checks 7 --only-checks build", "that check, and no other"],
        ["wait-for-checks --sha 4f2c9d1 --expect-checks 'deploy *'", "a commit with no pull request"],
    ],
    permissions: [..._command_common_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .READ_PERMISSIONS */ .Cb, ["statuses: write", "`status-context`"]],
    inputs: {
        ..._command_common_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .target */ .aC,
        sha: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lq)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_5__/* .commit */ .cd, "A commit to wait for. By default that of a push, a merge group or a dispatch."),
        checks: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_4__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_5__/* .oneOf */ .yL("required", "all"), RULES.checks, "Which checks must pass."),
        policy: _command_common_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .policy */ .JN,
        ..._policy_rule_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .checkFilters */ .Ae,
        checkRunId: _command_common_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .checkRunId */ .np,
        timeout: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_4__/* .withDefault */ .IQ)(_command_common_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .timeout */ .wR, "30m"),
        interval: _command_common_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .interval */ .YP,
        settle: _command_common_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .settle */ .G9,
        statusContext: _command_common_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .statusContext */ .s,
        failOn: _command_common_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .failOn */ .Ko,
        expectLogin: _command_common_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .expectLogin */ .vp,
        ..._snapshot_file_js__WEBPACK_IMPORTED_MODULE_10__/* .snapshotInputs */ .q,
    },
    async run(inputs, host, raw) {
        if (inputs.sha && inputs.pullRequest)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb("The inputs sha and pull-request conflict, so give one.");
        const findCommit = (repository) => commitOf(repository, inputs, host);
        return (0,_run_review_state_js__WEBPACK_IMPORTED_MODULE_9__/* .runReviewState */ .n)({ ...(0,_model_input_js__WEBPACK_IMPORTED_MODULE_4__/* .parseInputs */ .TL)(_gate_inputs_js__WEBPACK_IMPORTED_MODULE_7__/* .gateInputs */ .l, {}), ...inputs }, host, raw, { rules: RULES, findCommit });
    },
});
/** The commit that the inputs name, or that an event without a pull request is about. */
function commitOf(repository, inputs, host) {
    const event = inputs.pullRequest ? undefined : (0,_gate_find_pull_request_js__WEBPACK_IMPORTED_MODULE_2__/* .ownEvent */ .zD)(inputs, host);
    const sha = inputs.sha ?? (event && "sha" in event ? event.sha : undefined);
    if (!sha)
        return undefined;
    return { repository, sha, branch: event?.kind === "merge-group" ? event.baseBranch : undefined };
}


/***/ })

};
;