const { library } = require("./index.js");

exports.reviewState = (options) => library("review-state", "1.2.0", options);
exports.waitForCopilot = (options) => library("wait-for-copilot", "1.2.0", options);
exports.waitForChecks = (options) => library("wait-for-checks", "1.2.0", options);
exports.dispatchAndWatch = (options) => library("dispatch-and-watch", "1.2.0", options);
exports.rerunChecks = (options) => library("rerun-checks", "1.2.0", options);
exports.claimReview = (options) => library("claim-review", "1.2.0", options);
exports.postReview = (options) => library("post-review", "1.2.0", options);
exports.watch = (options) => library("watch", "1.2.0", options);
exports.todo = (options) => library("todo", "1.2.0", options);
exports.requestReview = (options) => library("request-review", "1.2.0", options);
exports.respond = (options) => library("respond", "1.2.0", options);
exports.doctor = (options) => library("doctor", "1.2.0", options);
exports.audit = (options) => library("audit", "1.2.0", options);
