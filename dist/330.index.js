"use strict";
exports.id = 330;
exports.ids = [330];
exports.modules = {

/***/ 49330:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MCP_USAGE: () => (/* binding */ MCP_USAGE)
/* harmony export */ });
/* harmony import */ var _command_common_inputs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50907);
/* harmony import */ var _policy_rule_inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54283);


/** Whoever starts the server sets what an agent must not: the token, the account and the rules. */
const MCP_USAGE = {
    name: "mcp",
    summary: "Serve todo, respond, request_review and rerun_checks to an MCP client, on standard input and output",
    examples: [
        ["mcp", "as a client's command, started in the checkout"],
        ["mcp --repository acme/shop --expect-login shop-agent", "flags hold for every call"],
    ],
    exitCodes: "0 the client has gone, 64 usage",
    inputs: { ..._command_common_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .access */ .T_, expectLogin: _command_common_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .expectLogin */ .vp, policy: _command_common_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .policy */ .JN, ..._policy_rule_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .policyKeys */ .f8 },
};


/***/ })

};
;