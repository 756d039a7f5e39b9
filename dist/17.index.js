"use strict";
exports.id = 17;
exports.ids = [17];
exports.modules = {

/***/ 29017:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _command_command_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38363);
/* harmony import */ var _model_input_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19662);
/* harmony import */ var _gate_inputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67276);
/* harmony import */ var _review_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21135);




const command = (0,_command_command_js__WEBPACK_IMPORTED_MODULE_0__/* .defineCommand */ .N)({
    ..._review_state_js__WEBPACK_IMPORTED_MODULE_3__.reviewState,
    name: "wait-for-copilot",
    summary: "Wait for Copilot's review of the head, then give the verdict",
    examples: [
        ["wait-for-copilot 7", "wait up to 12 minutes"],
        ["wait-for-copilot 7 --request", "ask for the review first, unless one is coming"],
    ],
    // The smallest hosted runner stops a job at 15 minutes.
    inputs: { ..._gate_inputs_js__WEBPACK_IMPORTED_MODULE_2__/* .gateInputs */ .l, timeout: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_1__/* .withDefault */ .IQ)(_gate_inputs_js__WEBPACK_IMPORTED_MODULE_2__/* .gateInputs */ .l.timeout, "12m") },
});


/***/ })

};
;