"use strict";
exports.id = 471;
exports.ids = [471];
exports.modules = {

/***/ 66600:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pj: () => (/* binding */ isOfBot),
/* harmony export */   Uk: () => (/* binding */ botHistories),
/* harmony export */   om: () => (/* binding */ historyOf),
/* harmony export */   pr: () => (/* binding */ botsInUse)
/* harmony export */ });
/* harmony import */ var _reviewers_activity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58770);
/* harmony import */ var _reviewers_reading_cache_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2704);
/* harmony import */ var _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20364);
/* harmony import */ var _reviewers_signals_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24393);




function historyOf(reviewer, snapshots) {
    const readings = new _reviewers_reading_cache_js__WEBPACK_IMPORTED_MODULE_1__/* .ReadingCache */ .F();
    const pulls = snapshots.map((snapshot) => {
        const activity = (0,_reviewers_signals_js__WEBPACK_IMPORTED_MODULE_3__/* .activityOf */ .nx)(reviewer, snapshot, () => false, readings);
        return { snapshot, activity, commits: new Set((0,_reviewers_activity_js__WEBPACK_IMPORTED_MODULE_0__/* .reviewsIn */ .bF)(activity).map(({ commit }) => commit)) };
    });
    const signals = pulls.flatMap(({ activity }) => activity.signals);
    const posts = snapshots.flatMap(({ reviews, comments }) => [...reviews, ...comments]);
    const reviewed = pulls.filter(({ commits }) => commits.size > 0);
    return {
        reviewer,
        isSeen: posts.some(({ author }) => reviewer.is(author)) || signals.some(({ kind }) => !kind.startsWith("request")),
        wasAsked: signals.some(({ kind }) => kind === "request"),
        hasRefused: signals.some((it) => it.kind === "refusal" && it.reason !== "unrecognized" && it.reason !== "nothing-to-review"),
        reviewed: reviewed.length,
        reviewedAgain: reviewed.filter(({ commits }) => commits.size > 1).length,
        fellBehind: reviewed.filter(({ snapshot, commits }) => snapshot.state === "merged" && !commits.has(snapshot.head))
            .length,
        unreadable: pulls.filter(({ activity }) => hasUnreadableReview(activity)).map(({ snapshot }) => snapshot.number),
    };
}
function botHistories(snapshots) {
    return _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .KNOWN_BOTS */ .jS.map((bot) => historyOf(bot, snapshots));
}
/** As opposed to a person, the review queue, or a bot that review-gate knows nothing about. */
function isOfBot({ reviewer }) {
    return _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .KNOWN_BOTS */ .jS.some(({ label }) => label === reviewer.label);
}
/** One that has only refused, or only written in an unknown format, is not at work here. */
function botsInUse(histories) {
    return histories.filter(({ reviewed }) => reviewed > 0);
}
function hasUnreadableReview({ signals, statements }) {
    return (statements.some(({ source }) => source === "unparsed") ||
        signals.some((signal) => signal.kind === "refusal" && signal.reason === "unrecognized"));
}


/***/ }),

/***/ 34283:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BE: () => (/* binding */ DEFAULT_STATUS),
/* harmony export */   o8: () => (/* binding */ WORKFLOWS_FOLDER),
/* harmony export */   wG: () => (/* binding */ scanWorkflows)
/* harmony export */ });
/* harmony import */ var _model_repository_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59678);
/* harmony import */ var _workflow_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20970);


const WORKFLOWS_FOLDER = ".github/workflows";
const DEFAULT_STATUS = "review-gate";
/** How many reusable workflows and composite actions are followed, one inside another. */
const MAX_DEPTH = 4;
const FOLLOWED_ACTIONS = ["review-state", "wait-for-copilot", "request-review"];
/** Finds review-gate's steps in the default branch's workflows, and in the workflows and local actions that they call. */
function scanWorkflows(repository, own, called) {
    const scan = { workflows: [], steps: [], invalid: [], unseen: [], wanted: [] };
    const home = { repository, revision: _model_repository_files_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_BRANCH */ .nU };
    function textOf(origin, path) {
        const key = (0,_model_repository_files_js__WEBPACK_IMPORTED_MODULE_0__/* .fileKey */ .wm)({ ...origin, path });
        const content = (origin === home ? own.get(path) : undefined) ?? called.get(key);
        if (content === undefined && !scan.wanted.includes(key))
            scan.wanted.push(key);
        return typeof content === "object" ? content.text : undefined;
    }
    function visitJob(file, id, job, outer) {
        const grant = {
            path: outer.path,
            job: job.permissions ? id : undefined,
            permissions: job.permissions ?? file.permissions,
        };
        const check = [outer.check, job.name ?? id].filter(Boolean).join(" / ");
        const values = withValues(withValues(outer.values, "env", file.env), "env", job.env);
        const trail = { ...withCondition(outer, job.if), check, values, grants: [...outer.grants, grant] };
        if (job.uses)
            visitCall(job.uses, job.with, trail);
        for (const step of job.steps)
            visitStep(step, trail);
    }
    function visitCall(uses, given, trail) {
        const [, other, path = uses.replace(/^\.\//, ""), revision] = /^([\w-]+\/[\w.-]+)\/([^@]+)@([^:]+)$/.exec(uses) ?? [];
        const origin = other && revision ? { repository: other, revision } : trail.origin;
        const text = trail.depth < MAX_DEPTH ? textOf(origin, path) : undefined;
        const file = text === undefined ? undefined : (0,_workflow_file_js__WEBPACK_IMPORTED_MODULE_1__/* .parseWorkflow */ .hM)(path, text);
        if (!file) {
            if (origin !== home || trail.depth >= MAX_DEPTH)
                scan.unseen.push(`${trail.path} calls ${uses}, which could not be read`);
            return;
        }
        const values = withValues({}, "inputs", { ...file.on.workflow_call?.inputs, ...filledIn(given, trail.values) });
        const inner = {
            ...trail,
            origin,
            values,
            path: origin === home ? path : `${origin.repository}/${path}`,
            depth: trail.depth + 1,
        };
        for (const [id, job] of Object.entries(file.jobs))
            visitJob(file, id, job, inner);
    }
    function visitStep(step, outer) {
        const { uses, run, env, with: given } = step;
        const continuesOnErrorIn = step["continue-on-error"] === "true" ? outer.path : outer.continuesOnErrorIn;
        const trail = { ...withCondition(outer, step.if), continuesOnErrorIn };
        const inputs = filledIn(given, withValues(trail.values, "env", env));
        const action = actionOf(uses, inputs);
        const { workflow, job, check, path, grants, conditions } = trail;
        if (action) {
            const place = { workflow, job, check, path, grants, conditions, continuesOnErrorIn };
            if (FOLLOWED_ACTIONS.includes(action))
                scan.steps.push({ ...place, uses, inputs, onlyRequests: action === "request-review" });
        }
        else if (uses.startsWith("./"))
            visitLocalAction(uses, inputs, trail);
        else if (/review-gate/i.test(uses))
            scan.unseen.push(`${path} uses ${uses}`);
        else if (/--status-context|\b(review-state|wait-for-copilot)\b/.test(run))
            scan.unseen.push(`${path} runs review-gate from a script`);
    }
    function visitLocalAction(uses, inputs, trail) {
        if (trail.depth >= MAX_DEPTH)
            return;
        for (const name of ["action.yml", "action.yaml"]) {
            const path = [...uses.split("/").slice(1), name].filter(Boolean).join("/");
            const action = (0,_workflow_file_js__WEBPACK_IMPORTED_MODULE_1__/* .parseAction */ .wE)(textOf(home, path) ?? "");
            const values = withValues(trail.values, "inputs", { ...action?.inputs, ...inputs });
            for (const step of action?.runs.steps ?? [])
                visitStep(step, { ...trail, path, values, depth: trail.depth + 1 });
        }
    }
    for (const [path, content] of own) {
        const workflow = typeof content === "object" ? (0,_workflow_file_js__WEBPACK_IMPORTED_MODULE_1__/* .parseWorkflow */ .hM)(path, content.text) : undefined;
        if (typeof content !== "object")
            scan.unseen.push(`${path} could not be read`);
        else if (!workflow && /uses:.*(review-gate|review-state|wait-for-copilot)/i.test(content.text))
            scan.invalid.push(path);
        if (!workflow)
            continue;
        scan.workflows.push(workflow);
        if (Object.keys(workflow.on).every((event) => event === "workflow_call"))
            continue;
        for (const [id, job] of Object.entries(workflow.jobs)) {
            visitJob(workflow, id, job, {
                workflow,
                job: id,
                check: "",
                path,
                grants: [],
                conditions: [],
                continuesOnErrorIn: undefined,
                origin: home,
                depth: 0,
                values: {},
            });
        }
    }
    return scan;
}
/** Which of review-gate's actions a step uses. A fork or a copy can have any owner, name and ref. */
function actionOf(uses, inputs) {
    const location = uses.replace(/@.*/, "").replace(/\/$/, "").toLowerCase();
    const [, home = location, action] = /^(.+)\/actions\/([\w-]+)$/.exec(location) ?? [];
    if (/^[\w-]+\/[\w.-]*review-gate[\w.-]*$/.test(home) && !home.startsWith("./"))
        return action ?? "review-state";
    // In `./.github/actions/review-state` the name is the user's own, and the action is theirs.
    if (action && !home.endsWith("/.github"))
        return FOLLOWED_ACTIONS.includes(action) ? action : undefined;
    const postsOurStatus = (0,_workflow_file_js__WEBPACK_IMPORTED_MODULE_1__/* .isSameName */ .yS)(inputs["status-context"] ?? "", DEFAULT_STATUS);
    return postsOurStatus && !location.startsWith("./.github/") ? "review-state" : undefined;
}
function withCondition(trail, text) {
    return text ? { ...trail, conditions: [...trail.conditions, { path: trail.path, text }] } : trail;
}
function withValues(known, context, more) {
    const added = Object.entries(filledIn(more, known)).map(([name, value]) => [`${context}.${name}`, value]);
    return { ...known, ...Object.fromEntries(added) };
}
/** Puts values in place of the expressions that only name one. */
function filledIn(given, values) {
    const fill = (text) => text.replace(/\$\{\{\s*(\w+\.[\w-]+)\s*\}\}/g, (whole, name) => values[name.toLowerCase()] ?? whole);
    return Object.fromEntries(Object.entries(given).map(([name, text]) => [name, fill(text)]));
}


/***/ }),

/***/ 79779:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AG: () => (/* binding */ requireCheckLine),
/* harmony export */   iv: () => (/* binding */ reviewOnPushLine),
/* harmony export */   kk: () => (/* binding */ workflowLine),
/* harmony export */   r7: () => (/* binding */ shellWord)
/* harmony export */ });
/* harmony import */ var _gate_steps_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34283);

/** As one word of a POSIX shell. */
function shellWord(text) {
    return /^[\w./@-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
/** Rulesets add up, so a new one leaves every rule that the branch has as it is. */
function addRuleset(repository, name, rule) {
    const conditions = { ref_name: { include: ["~DEFAULT_BRANCH"], exclude: [] } };
    const ruleset = { name, target: "branch", enforcement: "active", conditions, rules: [rule] };
    return `echo ${shellWord(JSON.stringify(ruleset))} | gh api --method POST repos/${repository}/rulesets --input -`;
}
function requireCheckLine(repository, context) {
    const parameters = { strict_required_status_checks_policy: false, required_status_checks: [{ context }] };
    return addRuleset(repository, _gate_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_STATUS */ .BE, { type: "required_status_checks", parameters });
}
function reviewOnPushLine(repository) {
    const parameters = { review_on_push: true, review_draft_pull_requests: false };
    return addRuleset(repository, "Copilot reviews each push", { type: "copilot_code_review", parameters });
}
function workflowLine(verb, repository, path) {
    return `gh workflow ${verb} ${shellWord(path.replace(/.*\//, ""))} --repo ${repository}`;
}


/***/ }),

/***/ 85310:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ ResultState),
/* harmony export */   L5: () => (/* binding */ unknown),
/* harmony export */   R8: () => (/* binding */ warn),
/* harmony export */   fJ: () => (/* binding */ fail),
/* harmony export */   gy: () => (/* binding */ unread),
/* harmony export */   md: () => (/* binding */ worstFirst),
/* harmony export */   ok: () => (/* binding */ ok),
/* harmony export */   yK: () => (/* binding */ pasteable)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70271);


/** Worst first. */
const ResultState = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["fail", "warn", "unknown", "ok"]);
const ok = (text) => ({ state: "ok", text });
const unknown = (text, fix) => ({ state: "unknown", text, fix });
const warn = (text, fix) => ({ state: "warn", text, fix });
const fail = (text, fix) => ({ state: "fail", text, fix });
function unread(error) {
    return [unknown(error.message)];
}
/** Lines to paste, under a comment that says where. A shell and YAML both take `#` for a comment. */
function pasteable(where, ...lines) {
    return [`# ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(where)}`, ...lines].join("\n");
}
/** What is worth saying, worst first and once each. Good news is left out beside bad. */
function worstFirst(observations) {
    const distinct = [...new Map(observations.map((it) => [it.text, it])).values()];
    const troubles = distinct.filter(({ state }) => state !== "ok");
    const rank = ({ state }) => ResultState.options.indexOf(state);
    return troubles.length > 0 ? troubles.toSorted((a, b) => rank(a) - rank(b)) : distinct;
}


/***/ }),

/***/ 44212:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fz: () => (/* binding */ READ_NEEDS),
/* harmony export */   Hx: () => (/* binding */ permissionsLine),
/* harmony export */   RS: () => (/* binding */ checkPermissions),
/* harmony export */   iD: () => (/* binding */ hasOwnToken)
/* harmony export */ });
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70271);
/* harmony import */ var _observation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85310);
/* harmony import */ var _setup_facts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20055);



const READ_NEEDS = {
    actions: "read",
    checks: "read",
    contents: "read",
    "pull-requests": "read",
    statuses: "read",
};
const LEVELS = ["none", "read", "write"];
function checkPermissions(gate) {
    if (hasOwnToken(gate)) {
        return [(0,_observation_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5)(`${gate.path} passes a token of its own, whose permissions cannot be seen from here.`)];
    }
    const certain = needsOf(gate, (flag) => flag === true);
    const possible = needsOf(gate, (flag) => flag !== false);
    return gate.grants.flatMap((grant, depth) => {
        const { path, permissions } = grant;
        const fix = permissionsFix(grant, possible);
        // A called workflow that names none keeps its caller's.
        if (!permissions && depth > 0)
            return [];
        if (!permissions) {
            return [
                (0,_observation_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5)(`${path} names no permissions, so it gets the repository's default, which may be read-only.`, fix),
            ];
        }
        const [lacks, mayLack] = [lacking(permissions, certain), lacking(permissions, possible)];
        if (lacks)
            return [(0,_observation_js__WEBPACK_IMPORTED_MODULE_1__/* .fail */ .fJ)(`${path} does not grant ${lacks}, which the gate needs.`, fix)];
        return mayLack
            ? [(0,_observation_js__WEBPACK_IMPORTED_MODULE_1__/* .warn */ .R8)(`${path} does not grant ${mayLack}, which the gate needs whenever comment or request is true.`, fix)]
            : [];
    });
}
function hasOwnToken({ inputs: { token = "" } }) {
    return token !== "" && !/^\$\{\{\s*(github\.token|secrets\.github_token)\s*\}\}$/i.test(token);
}
function permissionsLine(permissions) {
    const entries = Object.entries(permissions).toSorted(([a], [b]) => a.localeCompare(b));
    return `permissions: { ${entries.map(([scope, level]) => `${scope}: ${level}`).join(", ")} }`;
}
function needsOf(gate, isOn) {
    const requests = isOn((0,_setup_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .flagOf */ .iP)(gate, "request")) && !gate.inputs["request-token"];
    return {
        ...READ_NEEDS,
        ...((0,_setup_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .statusOf */ .c2)(gate) && { statuses: "write" }),
        ...((requests || isOn((0,_setup_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .flagOf */ .iP)(gate, "comment"))) && { "pull-requests": "write" }),
    };
}
function grants(permissions, scope, level) {
    const given = typeof permissions === "string" ? permissions.replace(/-all$/, "") : permissions?.[scope];
    return LEVELS.indexOf(given ?? "none") >= LEVELS.indexOf(level);
}
function lacking(permissions, needs) {
    const lacks = Object.entries(needs).filter(([scope, level]) => !grants(permissions, scope, level));
    return (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(lacks.map(([scope, level]) => `"${scope}: ${level}"`));
}
/** It keeps what is granted already, which other steps may need. */
function permissionsFix({ path, job, permissions }, needs) {
    const kept = typeof permissions === "object" ? { ...permissions } : {};
    const added = Object.entries(needs).filter(([scope, level]) => !grants(kept, scope, level));
    const where = job ? `In the job ${job} of ${path}` : `At the top level of ${path}`;
    return (0,_observation_js__WEBPACK_IMPORTED_MODULE_1__/* .pasteable */ .yK)(`${where}${permissions ? ", in place of its permissions" : ""}:`, permissionsLine({ ...kept, ...Object.fromEntries(added) }));
}


/***/ }),

/***/ 23938:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ pushReviews)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _reviewers_copilot_copilot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77775);


function pushReviews({ reviewer, reviewedAgain, fellBehind }, { copilotRule }) {
    if (reviewer === _reviewers_copilot_copilot_js__WEBPACK_IMPORTED_MODULE_1__/* .copilot */ .v && copilotRule === "on-push")
        return "by-ruleset";
    // A merge can outrun a bot that reviews every push, so one stale merge proves nothing.
    if (reviewedAgain > fellBehind)
        return "seen";
    if (reviewer === _reviewers_copilot_copilot_js__WEBPACK_IMPORTED_MODULE_1__/* .copilot */ .v)
        return copilotRule instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue ? "unknown" : "no";
    return reviewedAgain === 0 && fellBehind > 1 ? "no" : "unknown";
}


/***/ }),

/***/ 43993:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ forkCount)
/* harmony export */ });
function forkCount({ snapshots }) {
    return snapshots.filter(({ fork }) => fork).length;
}


/***/ }),

/***/ 20055:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cy: () => (/* binding */ gatePolicy),
/* harmony export */   H2: () => (/* binding */ ruleInputsOf),
/* harmony export */   N2: () => (/* binding */ verdictsLetThrough),
/* harmony export */   PC: () => (/* binding */ givenInputs),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   fU: () => (/* binding */ typedRulesOf),
/* harmony export */   h2: () => (/* binding */ requirementOf),
/* harmony export */   iP: () => (/* binding */ flagOf),
/* harmony export */   og: () => (/* binding */ gatesOf),
/* harmony export */   z5: () => (/* binding */ checkNameOf)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_input_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19662);
/* harmony import */ var _model_input_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26544);
/* harmony import */ var _policy_resolve_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65523);
/* harmony import */ var _policy_rule_inputs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54283);
/* harmony import */ var _workflow_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20970);






function statusOf({ inputs }) {
    return inputs["status-context"] || undefined;
}
/** What a branch has to require for this step to block: its status, or else its job. */
function checkNameOf(step) {
    return statusOf(step) ?? step.check;
}
function requirementOf(name, { requiredChecks }) {
    return requiredChecks instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue ? undefined : requiredChecks.find((it) => (0,_workflow_file_js__WEBPACK_IMPORTED_MODULE_5__/* .isSameName */ .yS)(it.name, name));
}
/** The steps that make up the gate: those that are required, or until one is, those that could be. */
function gatesOf(survey) {
    const steps = survey.overview instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue ? [] : survey.overview.scan.steps.filter((it) => !it.onlyRequests);
    const required = steps.filter((step) => requirementOf(checkNameOf(step), survey));
    const posting = steps.filter(statusOf);
    if (required.length > 0)
        return steps.filter((step) => required.includes(step) || (0,_workflow_file_js__WEBPACK_IMPORTED_MODULE_5__/* .isExpression */ .BH)(statusOf(step) ?? ""));
    return posting.length > 0 ? posting : steps.filter(couldBlockAsJob);
}
function couldBlockAsJob(step) {
    const { workflow } = step;
    const isOnPullRequests = "pull_request" in workflow.on || "pull_request_target" in workflow.on;
    return isOnPullRequests && verdictsLetThrough(step).length < MEANT_TO_BLOCK.length;
}
const MEANT_TO_BLOCK = ["findings", "pending"];
/** Of the verdicts that a gate is there to stop, those that its `fail-on` leaves out. */
function verdictsLetThrough({ inputs }) {
    const failOn = inputs["fail-on"]?.toLowerCase() ?? "";
    return failOn === "" || (0,_workflow_file_js__WEBPACK_IMPORTED_MODULE_5__/* .isExpression */ .BH)(failOn) ? [] : MEANT_TO_BLOCK.filter((verdict) => !failOn.includes(verdict));
}
/** The value of a flag. Undefined for an expression. */
function flagOf({ inputs }, name) {
    const text = inputs[name] ?? "";
    return (0,_workflow_file_js__WEBPACK_IMPORTED_MODULE_5__/* .isExpression */ .BH)(text) ? undefined : _model_input_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .flag */ .Jt.schema.safeParse(text).data === true;
}
/** Each rule input that a step sets. */
function ruleInputsOf(step) {
    return givenInputs(step, _policy_rule_inputs_js__WEBPACK_IMPORTED_MODULE_4__/* .policyKeys */ .f8);
}
/** Those of the declared inputs that a step sets. */
function givenInputs({ inputs }, declared) {
    return Object.entries(declared).flatMap(([key, input]) => {
        const name = (0,_model_input_js__WEBPACK_IMPORTED_MODULE_1__/* .inputName */ .yu)(key);
        const text = inputs[name];
        return text
            ? [{ key, name, text, allowed: input.allowed, isValid: !(0,_workflow_file_js__WEBPACK_IMPORTED_MODULE_5__/* .isExpression */ .BH)(text) && input.read(text) !== undefined }]
            : [];
    });
}
function typedRulesOf(step) {
    return (0,_policy_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .typedRules */ .SN)(Object.fromEntries(ruleInputsOf(step)
        .filter((it) => it.isValid)
        .map(({ key, text }) => [key, text])));
}
/** The gate's policy, apart from the file's rules. Or else why it cannot be told, if it turns on these inputs. */
function gatePolicy(facts, ...names) {
    const { policyFile, overview } = facts;
    if (policyFile instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue)
        return "This depends on the policy file, which could not be used.";
    if (overview instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue)
        return "This depends on the workflow, which could not be read.";
    const [gate] = gatesOf(facts);
    const source = gate?.inputs.policy?.toLowerCase() ?? "";
    if (gate && source !== "" && source !== "none")
        return `This depends on the input policy in ${gate.path}, which names a file of its own.`;
    const computed = gate && ruleInputsOf(gate).find(({ name, isValid }) => names.includes(name) && !isValid);
    if (computed)
        return `This depends on the input ${computed.name} in ${gate.path}, whose value only a run can tell.`;
    const [unseen] = overview.scan.unseen;
    if (!gate && unseen && !policyFile.source)
        return `This depends on the gate's inputs, and ${unseen}.`;
    const typed = { ...(source === "none" ? {} : policyFile.values), ...(gate && typedRulesOf(gate)) };
    return (0,_policy_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .policyWithoutFile */ .LK)({ typed, preset: {}, source: { kind: "none" }, run: {} });
}


/***/ }),

/***/ 71736:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gl: () => (/* binding */ MAIN_WORKFLOW),
  eH: () => (/* binding */ RELAY_WORKFLOW),
  Fk: () => (/* binding */ REQUIRE_ANY),
  j3: () => (/* binding */ SWEEP_WORKFLOW),
  MJ: () => (/* binding */ policyText),
  BF: () => (/* binding */ workflowFiles),
  ls: () => (/* binding */ yamlName)
});

// EXTERNAL MODULE: ./build/features/setup/rules/gate-steps.js
var gate_steps = __webpack_require__(34283);
;// CONCATENATED MODULE: ./build/features/setup/rules/recipe-texts.js
// Generated by `npm run bundle` from examples/.
const RECIPES = {
    "required-status": `# Require the status \`review-gate\`, not the job. The repository variable REVIEW_GATE=off lets everything pass.
name: review-gate status
on:
  pull_request:
    types: [opened, reopened, synchronize, ready_for_review, review_requested, edited, labeled, unlabeled]
  issue_comment:
  merge_group:
  schedule: [{ cron: "17 * * * *" }]
  workflow_dispatch:
permissions: { actions: read, checks: read, contents: read, pull-requests: write, statuses: write }
jobs:
  review-gate-refresh:
    if: \${{ !github.event.issue || github.event.issue.pull_request }}
    runs-on: ubuntu-slim
    steps:
      - uses: OWNER/review-gate/actions/review-state@v1
        with:
          status-context: review-gate
          comment: true
          profile: balanced # Once you have a policy file, set it there.
          share-wait: true
          timeout: \${{ github.event.pull_request && vars.REVIEW_GATE != 'off' && '12m' || '0' }}
          fail-on: \${{ vars.REVIEW_GATE == 'off' && 'none' || '' }}
`,
    "fork-status": `# Require the status \`review-gate\`, not the job. The repository variable REVIEW_GATE=off lets everything pass.
name: review-gate status
on: # zizmor: ignore[dangerous-triggers] Never add a checkout or a download here: a fork can start this workflow.
  workflow_run:
    workflows: [review-gate relay]
    types: [completed]
  issue_comment:
  merge_group:
  workflow_call:
  workflow_dispatch:
permissions: { actions: read, checks: read, contents: read, pull-requests: write, statuses: write }
jobs:
  review-gate-refresh:
    if: \${{ !github.event.issue || github.event.issue.pull_request }}
    runs-on: ubuntu-slim
    steps:
      - uses: OWNER/review-gate/actions/review-state@v1
        with:
          status-context: review-gate
          comment: true
          profile: balanced # Once you have a policy file, set it there.
          share-wait: true
          timeout: \${{ github.event.workflow_run && vars.REVIEW_GATE != 'off' && '12m' || '0' }}
          fail-on: \${{ vars.REVIEW_GATE == 'off' && 'none' || '' }}
`,
    "fork-relay": `# A fork's run cannot post a status. This one only ends, which starts fork-status.yml with a token that can.
name: review-gate relay
on:
  pull_request:
    types: [opened, reopened, synchronize, ready_for_review, review_requested, edited, labeled, unlabeled]
permissions: {}
jobs:
  review-gate-relay:
    runs-on: ubuntu-slim
    steps:
      - run: echo "The review-gate status follows."
`,
    "fork-sweep": `# After 60 idle days in a public repository, GitHub disables the whole of a workflow that has a schedule.
# So the schedule is kept apart from the gate.
name: review-gate sweep
on:
  schedule: [{ cron: "17 * * * *" }]
permissions: { actions: read, checks: read, contents: read, pull-requests: write, statuses: write }
jobs:
  review-gate-sweep:
    uses: ./.github/workflows/fork-status.yml
`,
};

;// CONCATENATED MODULE: ./build/features/setup/rules/setup-files.js


const MAIN_WORKFLOW = `${gate_steps/* WORKFLOWS_FOLDER */.o8}/review-gate.yml`;
const RELAY_WORKFLOW = `${gate_steps/* WORKFLOWS_FOLDER */.o8}/review-gate-relay.yml`;
const SWEEP_WORKFLOW = `${gate_steps/* WORKFLOWS_FOLDER */.o8}/review-gate-sweep.yml`;
const REQUIRE_ANY = "require: any # One review is enough, once no other is under way. With all, each must review.";
/** Neither a stranger's comment nor a push to a fork may spend a review. */
const REQUEST_WHEN = {
    plain: "github.event_name == 'pull_request'",
    forks: "github.event.workflow_run.head_repository.full_name == github.repository",
};
/** The text of each workflow, by path. */
function workflowFiles(choices) {
    const recipes = choices.forks
        ? {
            [MAIN_WORKFLOW]: RECIPES["fork-status"],
            [RELAY_WORKFLOW]: RECIPES["fork-relay"],
            [SWEEP_WORKFLOW]: RECIPES["fork-sweep"],
        }
        : { [MAIN_WORKFLOW]: RECIPES["required-status"] };
    return new Map(Object.entries(recipes).map(([path, recipe]) => [path, adapted(recipe, choices)]));
}
/** Edits the text, so that the recipe's layout and comments stay as they are. */
function adapted(recipe, { action, forks, request }) {
    const isPinned = /^[0-9a-f]{40}$/.test(action.ref);
    const pinning = isPinned
        ? ""
        : " # zizmor: ignore[unpinned-uses] This follows new releases. Name a commit to pin it.";
    const asking = `request: \${{ ${forks ? REQUEST_WHEN.forks : REQUEST_WHEN.plain} }} # Each review is billed.`;
    return (recipe
        .replace(/(?<=uses: )[\w-]+\/review-gate(\S*)@\S+$/gm, (_, path) => `${action.repository}${path}@${action.ref}${pinning}`)
        .replaceAll("fork-status.yml", "review-gate.yml")
        // As an input it would override the policy file.
        .replace(/^ +profile: .*\n/m, "")
        .replace(/^( +)status-context: .*\n/m, (line, indent) => (request ? `${line}${indent}${asking}\n` : line)));
}
function policyText({ action, reviewers }) {
    const lines = [
        `# yaml-language-server: $schema=https://raw.githubusercontent.com/${action.repository}/${action.ref}/schemas/policy.json`,
        "# The rules of review-gate, for its workflow, terminals and agents. They are read from the default branch.",
        `gate-status: ${gate_steps/* DEFAULT_STATUS */.BE} # the status that the workflow posts`,
        "profile: balanced # asks less of authors than strict",
        `reviewers: [${reviewers.map(yamlName).join(", ")}]`,
        ...(reviewers.length > 1 ? [REQUIRE_ANY] : []),
    ];
    return `${lines.join("\n")}\n`;
}
/** `@login` and `name[bot]` need quotes in a YAML list. */
function yamlName(name) {
    return /^\w+$/.test(name) ? name : JSON.stringify(name);
}


/***/ }),

/***/ 16489:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  nG: () => (/* binding */ byName),
  a4: () => (/* binding */ checkMergeQueue),
  qF: () => (/* binding */ checkWorkflow),
  Kc: () => (/* binding */ hasPlaceholder),
  gV: () => (/* binding */ statusNamesOf)
});

// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(70271);
// EXTERNAL MODULE: ./build/features/setup/rules/observation.js
var observation = __webpack_require__(85310);
// EXTERNAL MODULE: ./build/features/setup/rules/setup-facts.js
var setup_facts = __webpack_require__(20055);
;// CONCATENATED MODULE: ./build/features/setup/rules/workflow-if.js
/** The events whose payload has each of these parts. */
const EVENTS_WITH = new Map([
    ["pull_request", /^pull_request/],
    ["issue", /^(issues|issue_comment)$/],
    ["merge_group", /^merge_group$/],
    ["workflow_run", /^workflow_run$/],
]);
/**
 * Whether an `if` is false on every event of this name, whatever else holds. It knows `true`, `false`, comparisons of
 * `github.event_name`, and which parts a payload lacks, joined by `!`, `&&`, `||` and parentheses.
 */
function skipsEvent(condition, event) {
    const source = condition.toLowerCase().replace(/^\$\{\{(.*)\}\}$/s, "$1");
    // Other strings go first, so that no operator inside one is taken for the expression's own.
    return (truthOf(source.replace(/'[^']*'/g, (text) => (/^'\w+'$/.test(text) ? text : "?")), event) === false);
}
function truthOf(source, event) {
    const simpler = source.replace(/(\w*)\(([^()]*)\)/g, (_, called, inner) => String((called ? undefined : truthOf(inner, event)) ?? "?"));
    if (simpler !== source)
        return truthOf(simpler, event);
    const truthOfAll = (terms) => joined(terms.split("&&").map((term) => truthOfTerm(term.trim(), event)), false);
    return joined(source.split("||").map(truthOfAll), true);
}
/** One operand with the `decisive` value settles it: true for `||`, and false for `&&`. */
function joined(operands, decisive) {
    if (operands.includes(decisive))
        return decisive;
    return operands.includes(undefined) ? undefined : !decisive;
}
function truthOfTerm(term, event) {
    const [, operator, name] = /^github\.event_name\s*([=!]=)\s*'(\w+)'$/.exec(term) ?? [];
    if (operator)
        return (name === event) === (operator === "==");
    const [, not, operand = ""] = /^(!?)\s*([\w.]+)$/.exec(term) ?? [];
    const truth = truthOfOperand(operand, event);
    return not && truth !== undefined ? !truth : truth;
}
function truthOfOperand(operand, event) {
    if (operand === "true" || operand === "false")
        return operand === "true";
    const [, part = ""] = /^github\.event\.(\w+)/.exec(operand) ?? [];
    return EVENTS_WITH.get(part)?.test(event) === false ? false : undefined;
}

;// CONCATENATED MODULE: ./build/features/setup/rules/blocking-check.js




/** The events on which a push reaches the gate. */
const PUSH_EVENTS = ["pull_request", "pull_request_target", "workflow_run"];
/** The `if` that keeps this step from ever running on an event. */
function conditionAgainst({ conditions }, event) {
    return conditions.find(({ text }) => skipsEvent(text, event));
}
function conditionFix({ path, text }) {
    return (0,observation/* pasteable */.yK)(`Delete or widen this in ${path}:`, `if: ${(0,model_text/* oneLine */.TN)(text)}`);
}
/** Triggers that start the workflow, but never the gate in it. `gates` all report under one name. */
function checkConditions(gates) {
    const skipping = (events) => {
        const found = gates.flatMap((gate) => events.filter((event) => event in gate.workflow.on).map((event) => conditionAgainst(gate, event)));
        return found.includes(undefined) ? undefined : found[0];
    };
    const postsStatus = (0,setup_facts/* statusOf */.c2)(gates[0]) !== undefined;
    const onPush = skipping(PUSH_EVENTS);
    if (onPush) {
        const outcome = postsStatus ? "no push gets the status" : "every one passes, as a skipped job does";
        return [(0,observation/* fail */.fJ)(`An "if" in ${onPush.path} skips the gate on pull requests, so ${outcome}.`, conditionFix(onPush))];
    }
    const onComment = postsStatus && skipping(["issue_comment"]);
    if (!onComment)
        return [];
    return [
        (0,observation/* warn */.R8)(`An "if" in ${onComment.path} skips the gate on comments, so an answer, a waiver or /review-gate refresh changes nothing.`, conditionFix(onComment)),
    ];
}
/** Settings with which the gate's check passes a pull request that it is there to stop. */
function checkBlocking(gate) {
    const { path, inputs, continuesOnErrorIn } = gate;
    const name = (0,setup_facts/* checkNameOf */.z5)(gate);
    if (continuesOnErrorIn && !(0,setup_facts/* statusOf */.c2)(gate)) {
        return [
            (0,observation/* warn */.R8)(`The gate's step in ${continuesOnErrorIn} continues on error, so "${name}" passes whatever the verdict.`, (0,observation/* pasteable */.yK)(`Delete from the gate's step in ${continuesOnErrorIn}:`, "continue-on-error: true")),
        ];
    }
    const text = inputs["fail-on"];
    const passing = (0,setup_facts/* verdictsLetThrough */.N2)(gate);
    if (!text || passing.length === 0)
        return [];
    return [
        (0,observation/* warn */.R8)(`With fail-on in ${path}, "${name}" passes even when the verdict is ${(0,model_text/* listed */.KE)(passing, "or")}.`, (0,observation/* pasteable */.yK)(`Delete from ${path}, unless you mean that:`, `fail-on: ${(0,model_text/* oneLine */.TN)(text)}`)),
    ];
}

// EXTERNAL MODULE: ./build/features/setup/rules/gate-steps.js
var gate_steps = __webpack_require__(34283);
// EXTERNAL MODULE: ./build/features/setup/rules/gh-lines.js
var gh_lines = __webpack_require__(79779);
// EXTERNAL MODULE: ./build/features/setup/rules/permission-check.js
var permission_check = __webpack_require__(44212);
// EXTERNAL MODULE: ./build/model/repository-files.js
var repository_files = __webpack_require__(59678);
// EXTERNAL MODULE: ./build/policy/globs.js
var globs = __webpack_require__(86912);
// EXTERNAL MODULE: ./build/features/setup/rules/repository-survey.js
var repository_survey = __webpack_require__(43993);
;// CONCATENATED MODULE: ./build/features/setup/rules/trigger-check.js







const DEFAULT_TYPES = ["opened", "synchronize", "reopened"];
/** The activity types that the gate must hear of, and what each one tells it. */
const TYPES = {
    opened: "a new pull request",
    reopened: "a reopening",
    synchronize: "a push",
    ready_for_review: "a draft being marked ready",
    review_requested: "a request for a review",
    edited: "a change of base branch",
};
const LABEL_TYPES = { labeled: "a label being added", unlabeled: "a label being removed" };
/** `gates` all report under one name, so one of them can hear what another does not. */
function checkTriggers(gates, overview, facts) {
    const { policyFile, recent } = facts;
    const gate = gates.find(({ workflow, path }) => workflow.path === path) ?? gates[0];
    const hasLabelRule = !(policyFile instanceof errors/* GateError */.ue) && policyFile.rules.some((rule) => rule.conditions.labels);
    const needed = { ...TYPES, ...(hasLabelRule && LABEL_TYPES) };
    const entrances = gates.flatMap((it) => entrancesOf(it, overview.scan.workflows));
    const [first, ...others] = entrances;
    const forks = (0,repository_survey/* forkCount */.C)(recent);
    return [
        ...(first
            ? [...missingTypes([first, ...others], needed), ...filters(entrances, overview.defaultBranch)]
            : [noEntrance(gate.workflow, Object.keys(needed))]),
        ...((0,setup_facts/* statusOf */.c2)(gate) ? missingComments(gates, gate.workflow) : []),
        ...(first && forks > 0 && !entrances.some((it) => it.servesForks) ? [forksUnserved(gate, forks, facts)] : []),
    ];
}
function entrancesOf(gate, workflows) {
    const of = ({ path, on }, canPost) => ["pull_request", "pull_request_target"].flatMap((event) => {
        const trigger = on[event];
        return trigger ? [{ path, event, trigger, servesForks: canPost || event === "pull_request_target" }] : [];
    });
    // A job's check counts only in the pull request's own run, and needs no token that can write.
    if (!(0,setup_facts/* statusOf */.c2)(gate))
        return of(gate.workflow, true);
    const awaited = gate.workflow.on.workflow_run?.workflows ?? [];
    const isRelay = (name) => awaited.includes(name) || matchesAny(awaited, name);
    const relays = workflows.filter(({ name, path }) => isRelay(name ?? path));
    return [...of(gate.workflow, false), ...relays.flatMap((relay) => of(relay, true))];
}
function noEntrance({ path, on }, types) {
    const trigger = ["  pull_request:", `    types: [${types.join(", ")}]`];
    const text = `No pull request starts ${path}, so the gate does not run on a push.`;
    const [relay] = on.workflow_run?.workflows ?? [];
    if (!relay)
        return (0,observation/* warn */.R8)(text, (0,observation/* pasteable */.yK)(`Under "on:" in ${path}:`, ...trigger));
    const job = ["jobs:", "  relay:", "    runs-on: ubuntu-slim", "    steps: [{ run: echo }]"];
    return (0,observation/* warn */.R8)(`${text} It waits for a workflow named "${relay}", and none of that name runs on pull requests.`, (0,observation/* pasteable */.yK)("Save as .github/workflows/review-gate-relay.yml:", `name: ${JSON.stringify(relay)}`, "on:", ...trigger, "permissions: {}", ...job));
}
function missingTypes(entrances, needed) {
    const typesOf = ({ trigger }) => trigger.types ?? DEFAULT_TYPES;
    const missing = Object.entries(needed).filter(([type]) => !entrances.flatMap(typesOf).includes(type));
    if (missing.length === 0)
        return [];
    const [first] = entrances;
    const types = [...typesOf(first), ...missing.map(([type]) => type)];
    return [
        (0,observation/* warn */.R8)(`${first.path} does not run on ${(0,model_text/* listed */.KE)(missing.map(([type, meaning]) => `${meaning} (${type})`), "or")}, so the result can be out of date.`, (0,observation/* pasteable */.yK)(`Under "on:" in ${first.path}:`, `  ${first.event}:`, `    types: [${types.join(", ")}]`)),
    ];
}
function filters(entrances, branch) {
    const filterOf = ({ trigger }) => {
        if (trigger.paths)
            return "paths";
        if (trigger["paths-ignore"])
            return "paths-ignore";
        if (branch && trigger.branches && !matchesAny(trigger.branches, branch))
            return "branches";
        return branch && matchesAny(trigger["branches-ignore"] ?? [], branch) ? "branches-ignore" : undefined;
    };
    if (!entrances.every(filterOf))
        return [];
    return entrances.slice(0, 1).map((entrance) => {
        const { path, event, trigger } = entrance;
        const types = trigger.types ? [`    types: [${trigger.types.join(", ")}]`] : [];
        return (0,observation/* warn */.R8)(`The ${filterOf(entrance)} filter in ${path} leaves out some pull requests, which then wait for a result that does not come.`, (0,observation/* pasteable */.yK)(`Under "on:" in ${path}, with no filter:`, `  ${event}:`, ...types));
    });
}
function matchesAny(patterns, name) {
    const given = patterns.filter(Boolean);
    return given.length > 0 && (0,globs/* globMatcher */.f)(given)(name);
}
function missingComments(gates, { path }) {
    const hears = (type) => gates.some(({ workflow: { on } }) => on.issue_comment && (on.issue_comment.types?.includes(type) ?? true));
    const hasCheckboxes = gates.some((gate) => (0,setup_facts/* flagOf */.iP)(gate, "comment") !== false);
    const types = hasCheckboxes ? "created, edited" : "created";
    const fix = (0,observation/* pasteable */.yK)(`Under "on:" in ${path}:`, "  issue_comment:", `    types: [${types}]`);
    if (!hears("created")) {
        return [
            (0,observation/* warn */.R8)(`${path} does not run on comments (issue_comment), so an answer, a waiver or /review-gate refresh changes nothing.`, fix),
        ];
    }
    if (!hasCheckboxes || hears("edited"))
        return [];
    return [(0,observation/* warn */.R8)(`${path} does not run on edited comments, so ticking a box in the gate's comment does nothing.`, fix)];
}
function forksUnserved({ workflow, uses }, forks, { policyFile }) {
    const [, home, ref] = /^([\w-]+\/[\w.-]+)[^@]*@([\w./-]+)$/.exec(uses) ?? [];
    const policy = policyFile instanceof errors/* GateError */.ue ? repository_files/* POLICY_PATHS */.or[0] : policyFile.source;
    return (0,observation/* warn */.R8)(`${(0,model_text/* count */.U9)(forks, "recent pull request")} came from a fork, where ${workflow.path} has no permission to post the status.`, (0,observation/* pasteable */.yK)(`In a checkout, to write workflows that serve forks in place of ${workflow.path}:`, `review-gate init --forks --force${home ? ` --action ${home}@${ref}` : ""}`, ...(policy ? [`git restore ${policy}`] : [])));
}

// EXTERNAL MODULE: ./build/features/setup/rules/workflow-file.js
var workflow_file = __webpack_require__(20970);
;// CONCATENATED MODULE: ./build/features/setup/rules/workflow-check.js










/** The events whose jobs put their checks on a pull request's head, or on a merge group. */
const HEAD_EVENTS = ["push", "pull_request", "pull_request_target", "pull_request_review", "merge_group"];
function checkWorkflow(facts) {
    const { overview } = facts;
    if (overview instanceof errors/* GateError */.ue)
        return (0,observation/* unread */.gy)(overview);
    const { scan } = overview;
    const invalid = scan.invalid.map((path) => (0,observation/* fail */.fJ)(`${path} is not a valid workflow, so GitHub does not run it.`, (0,observation/* pasteable */.yK)("This shows the mistake:", `actionlint ${(0,gh_lines/* shellWord */.r7)(path)}`)));
    const gates = (0,setup_facts/* gatesOf */.og)(facts);
    const [first] = gates;
    if (!first)
        return invalid.length > 0 ? invalid : [noGate(scan, facts)];
    return [
        ...invalid,
        ...unposted(first, scan, facts),
        ...gates.flatMap((gate) => [
            ...(0,permission_check/* checkPermissions */.RS)(gate),
            ...wrongInputs(gate, facts),
            ...checkBlocking(gate),
            ...namesakes(gate, scan),
            ...switchedOff(gate, scan, facts),
            ...placeholder(gate, facts),
        ]),
        ...byName(gates).flatMap((group) => [
            described(group[0]),
            ...checkTriggers(group, overview, facts),
            ...checkConditions(group),
        ]),
    ];
}
function checkMergeQueue(facts) {
    const { overview } = facts;
    if (overview instanceof errors/* GateError */.ue)
        return (0,observation/* unread */.gy)(overview);
    if (!overview.hasMergeQueue)
        return [(0,observation.ok)("The default branch has no merge queue.")];
    const groups = byName((0,setup_facts/* gatesOf */.og)(facts));
    if (groups.length === 0)
        return [(0,observation/* unknown */.L5)("There is a merge queue, and no workflow of the gate to check for it.")];
    return groups.map((gates) => {
        const conditions = gates
            .filter(({ workflow }) => workflow.on.merge_group)
            .map((gate) => conditionAgainst(gate, "merge_group"));
        if (conditions.includes(undefined))
            return (0,observation.ok)("There is a merge queue, and the gate runs in it.");
        const [condition] = conditions;
        if (condition) {
            const text = `There is a merge queue, and an "if" in ${condition.path} skips the gate in it.`;
            return (0,setup_facts/* statusOf */.c2)(gates[0])
                ? (0,observation/* fail */.fJ)(`${text} With the status required, nothing in the queue can merge.`, conditionFix(condition))
                : (0,observation.ok)(`${text} A skipped job passes, so the queue moves.`);
        }
        const { path } = gates[0].workflow;
        return (0,observation/* fail */.fJ)(`There is a merge queue, and ${path} does not run on merge_group. With the gate required, nothing in the queue can merge.`, (0,observation/* pasteable */.yK)(`Under "on:" in ${path}:`, "  merge_group:"));
    });
}
/** Steps that report under one name. Within each group, those written in their own workflow come first. */
function byName(gates) {
    const isCalled = ({ grants }) => Number(grants.length > 1);
    const groups = new Map();
    for (const gate of gates.toSorted((a, b) => isCalled(a) - isCalled(b))) {
        const name = (0,setup_facts/* checkNameOf */.z5)(gate).toLowerCase();
        const group = groups.get(name);
        groups.set(name, group ? [...group, gate] : [gate]);
    }
    return [...groups.values()];
}
function described(gate) {
    const { path } = gate.workflow;
    const status = (0,setup_facts/* statusOf */.c2)(gate);
    if (status && (0,workflow_file/* isExpression */.BH)(status))
        return (0,observation/* unknown */.L5)(`${path} posts a status whose name only a run can tell: ${status}.`);
    const role = status ? `posts the status "${status}"` : `runs the gate as the job "${gate.check}"`;
    return (0,observation.ok)(`${path} ${role}, with the triggers and permissions that it needs.`);
}
function noGate({ unseen }, facts) {
    if (unseen.length > 0)
        return (0,observation/* unknown */.L5)(`No step of the gate was found, but it may be out of sight: ${(0,model_text/* listed */.KE)(unseen, "and", 3)}.`);
    const required = statusNamesOf(facts).find((name) => (0,setup_facts/* requirementOf */.h2)(name, facts));
    const text = required
        ? `The status "${required}" is required, and no workflow on the default branch posts it, so no pull request can merge.`
        : "No workflow on the default branch runs the gate.";
    return (0,observation/* fail */.fJ)(text, (0,observation/* pasteable */.yK)("Merge the files that init wrote. If you have none, run this in a checkout:", "review-gate init"));
}
/** The names under which the rest of the set-up may expect the gate's status. */
function statusNamesOf({ policyFile }) {
    const named = policyFile instanceof errors/* GateError */.ue ? undefined : policyFile.values.gateStatus;
    return named ? [named, gate_steps/* DEFAULT_STATUS */.BE] : [gate_steps/* DEFAULT_STATUS */.BE];
}
function unposted(gate, { steps, unseen, workflows }, facts) {
    const jobs = workflows.flatMap((workflow) => Object.entries(workflow.jobs).map(([id, { name }]) => name ?? id));
    const names = [...steps.map(setup_facts/* checkNameOf */.z5), ...jobs];
    if (steps.map(setup_facts/* checkNameOf */.z5).some(workflow_file/* isExpression */.BH))
        return [];
    return statusNamesOf(facts)
        .filter((name) => (0,setup_facts/* requirementOf */.h2)(name, facts) && !names.some((it) => (0,workflow_file/* isSameName */.yS)(it, name)))
        .map((name) => {
        const text = `The status "${name}" is required, and ${gate.workflow.path} reports as "${(0,setup_facts/* checkNameOf */.z5)(gate)}"`;
        if (unseen.length > 0)
            return (0,observation/* unknown */.L5)(`${text}. Something else may post it: ${(0,model_text/* listed */.KE)(unseen, "and", 3)}.`);
        return (0,observation/* fail */.fJ)(`${text}, so no pull request can merge.`, (0,observation/* pasteable */.yK)(`Under the gate's "with:" in ${gate.path}:`, `status-context: ${JSON.stringify(name)}`));
    });
}
function wrongInputs(gate, { declaredInputs }) {
    return (0,setup_facts/* givenInputs */.PC)(gate, declaredInputs)
        .filter(({ text, isValid }) => !isValid && !(0,workflow_file/* isExpression */.BH)(text))
        .map(({ name, text, allowed }) => (0,observation/* fail */.fJ)(`Every run of ${gate.path} ends in an error, because ${name} cannot be ${(0,model_text/* plain */.pj)(text)}: it takes ${allowed}.`, (0,observation/* pasteable */.yK)(`Correct this in ${gate.path}, or delete it:`, `${name}: ${(0,model_text/* plain */.pj)(text)}`)));
}
function namesakes(gate, { workflows }) {
    const status = (0,setup_facts/* statusOf */.c2)(gate);
    if (!status || (0,workflow_file/* isExpression */.BH)(status))
        return [];
    return workflows
        .filter(({ on }) => HEAD_EVENTS.some((event) => event in on))
        .flatMap(({ path, jobs }) => Object.entries(jobs)
        // GitHub adds to the name of a job that calls a workflow, or that has a matrix.
        .filter(([id, { name = id, uses, strategy }]) => (0,workflow_file/* isSameName */.yS)(name, status) && !uses && !strategy)
        .map(([id]) => (0,observation/* fail */.fJ)(`The job ${id} of ${path} has the same name as the status "${status}". GitHub then requires both, and a comment can refresh only the status.`, (0,observation/* pasteable */.yK)(`In the job ${id} of ${path}:`, `name: ${JSON.stringify(`${status} refresh`)}`))));
}
function switchedOff(gate, { workflows }, { disabled, repository }) {
    const entrances = entrancesOf(gate, workflows);
    const paths = [gate.workflow, ...entrances].map(({ path }) => path);
    // A workflow that only sweeps can stop, and the gate still hears of every push.
    const observe = entrances.length > 0 ? observation/* fail */.fJ : observation/* warn */.R8;
    return paths
        .filter((path) => !(disabled instanceof errors/* GateError */.ue) && disabled.includes(path))
        .map((path) => observe(`${path} is disabled, so it does not run. In a public repository, GitHub disables a workflow that has a schedule after 60 idle days.`, (0,observation/* pasteable */.yK)("Enable it:", (0,gh_lines/* workflowLine */.kk)("enable", repository, path))));
}
/** The recipes name no real owner. A status that has been posted shows that this one works all the same. */
function placeholder(gate, { open }) {
    const hasPosted = !(open instanceof errors/* GateError */.ue) &&
        open.some(({ statuses }) => statuses.some((it) => (0,workflow_file/* isSameName */.yS)(it, (0,setup_facts/* checkNameOf */.z5)(gate))));
    if (!hasPlaceholder(gate.uses) || hasPosted)
        return [];
    return [
        (0,observation/* warn */.R8)(`${gate.path} still has the placeholder OWNER, so GitHub will not find the action.`, (0,observation/* pasteable */.yK)(`In ${gate.path}, put the account that hosts review-gate in place of OWNER:`, `uses: ${gate.uses}`)),
    ];
}
function hasPlaceholder(action) {
    return action.split("/")[0] === "OWNER";
}


/***/ }),

/***/ 20970:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BH: () => (/* binding */ isExpression),
/* harmony export */   hM: () => (/* binding */ parseWorkflow),
/* harmony export */   wE: () => (/* binding */ parseAction),
/* harmony export */   yS: () => (/* binding */ isSameName)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);


const Text = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), zod__WEBPACK_IMPORTED_MODULE_1__/* ["null"] */ .chJ()]).transform((value) => String(value ?? "").trim());
const Texts = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(Text), Text.transform((text) => [text])]);
/** GitHub ignores the case of an input's name. */
function byName(value) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), value)
        .nullish()
        .transform((given) => Object.fromEntries(Object.entries(given ?? {}).map(([key, it]) => [key.toLowerCase(), it])));
}
/** `env` can also be one expression, and then tells nothing. */
const Variables = byName(Text).catch({});
const InputDefaults = byName(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ default: Text.default("") })
    .catch({ default: "" })
    .transform((it) => it.default));
const WorkflowTrigger = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    types: Texts.optional(),
    workflows: Texts.optional(),
    branches: Texts.optional(),
    "branches-ignore": Texts.optional(),
    paths: Texts.optional(),
    "paths-ignore": Texts.optional(),
    inputs: InputDefaults.optional(),
});
/** By event. One with no filters has no value, and `schedule` has a list. */
const Triggers = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), WorkflowTrigger.catch({})),
    Texts.transform((events) => Object.fromEntries(events.map((event) => [event, {}]))),
]);
const Permissions = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())]).nullish();
const Step = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    if: Text.optional(),
    "continue-on-error": Text.optional(),
    uses: Text.default(""),
    run: Text.default(""),
    with: Variables,
    env: Variables,
});
const Job = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    name: Text.optional(),
    if: Text.optional(),
    needs: Texts.default([]),
    strategy: zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J().optional(),
    permissions: Permissions,
    env: Variables,
    uses: Text.optional(),
    with: Variables,
    steps: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(Step).default([]),
});
const Workflow = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    name: Text.optional(),
    on: Triggers,
    permissions: Permissions,
    env: Variables,
    jobs: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), Job),
});
const Action = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ inputs: InputDefaults, runs: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ steps: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(Step).default([]) }) });
/** Undefined if it is no workflow that GitHub would run. */
function parseWorkflow(path, text) {
    const workflow = Workflow.safeParse(parseYaml(text)).data;
    return workflow && { ...workflow, path };
}
/** An `action.yml`. Only a composite action has steps. */
function parseAction(text) {
    return Action.safeParse(parseYaml(text)).data;
}
function parseYaml(text) {
    try {
        return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text, { logLevel: "error" });
    }
    catch {
        return undefined;
    }
}
/** Only a run can tell its value. */
function isExpression(value) {
    return value.includes("${{");
}
/** Check names and status names are compared without regard to case. */
function isSameName(a, b) {
    return a.toLowerCase() === b.toLowerCase();
}


/***/ }),

/***/ 55693:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DW: () => (/* binding */ listOpenStatuses),
/* harmony export */   MK: () => (/* binding */ readOverview),
/* harmony export */   PL: () => (/* binding */ readCopilotRule),
/* harmony export */   QI: () => (/* binding */ listActivePullRequests)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88343);
/* harmony import */ var _github_client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44463);
/* harmony import */ var _github_paging_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63404);
/* harmony import */ var _github_read_facts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79609);
/* harmony import */ var _github_read_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72462);
/* harmony import */ var _model_repository_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59678);
/* harmony import */ var _rules_gate_steps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34283);







const Overview = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    isPrivate: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(),
    defaultBranchRef: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP() }).nullable(),
    mergeQueue: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP() }).nullable(),
    workflows: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ entries: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), object: _github_read_files_js__WEBPACK_IMPORTED_MODULE_3__/* .Blob */ .YQ })).default([]) }).nullable(),
});
/** With the default branch's workflows, by path. */
async function readOverview(github, repository) {
    const folder = `object(expression: "${_model_repository_files_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_BRANCH */ .nU}:${_rules_gate_steps_js__WEBPACK_IMPORTED_MODULE_5__/* .WORKFLOWS_FOLDER */ .o8}") { ... on Tree { entries { name object ${_github_read_files_js__WEBPACK_IMPORTED_MODULE_3__/* .BLOB */ .we} } } }`;
    const { repository: found } = await github.query({
        purpose: { to: `read the workflows of ${repository}`, needs: "contents: read" },
        document: (0,_github_paging_js__WEBPACK_IMPORTED_MODULE_1__/* .repositoryQuery */ .B9)("Overview", `${_github_paging_js__WEBPACK_IMPORTED_MODULE_1__/* .REPOSITORY */ .Bw} { isPrivate defaultBranchRef { name } mergeQueue { id } workflows: ${folder} }`),
        variables: (0,_github_client_js__WEBPACK_IMPORTED_MODULE_0__/* .ownerAndRepo */ .H5)(repository),
        schema: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ repository: Overview }),
    });
    const files = (found.workflows?.entries ?? []).filter(({ name }) => /\.ya?ml$/.test(name));
    return {
        isPrivate: found.isPrivate,
        defaultBranch: found.defaultBranchRef?.name ?? null,
        hasMergeQueue: found.mergeQueue !== null,
        workflows: new Map(files.map(({ name, object }) => [`${_rules_gate_steps_js__WEBPACK_IMPORTED_MODULE_5__/* .WORKFLOWS_FOLDER */ .o8}/${name}`, object])),
    };
}
async function readCopilotRule(github, repository, branch) {
    const purpose = { to: "read whether a ruleset asks for Copilot's review", needs: "metadata: read" };
    const parameters = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ review_on_push: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY().optional() }).optional();
    const rules = await (0,_github_read_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .readRulesetRules */ .sB)(github, { repository, branch, purpose }, "copilot_code_review", parameters);
    if (rules.length === 0)
        return "never";
    return rules.some((rule) => rule?.review_on_push) ? "on-push" : "on-opening";
}
/** The first few in some order. `listOpenPullRequests` would page through them all. */
async function someOpen(github, repository, filter, fields, node, needs) {
    const answer = await github.query({
        purpose: { to: `list the open pull requests of ${repository}`, needs },
        document: (0,_github_paging_js__WEBPACK_IMPORTED_MODULE_1__/* .repositoryQuery */ .B9)("SomeOpenPullRequests", `${_github_paging_js__WEBPACK_IMPORTED_MODULE_1__/* .REPOSITORY */ .Bw} { pullRequests(states: OPEN, ${filter}) { nodes { ${fields} } } }`),
        variables: (0,_github_client_js__WEBPACK_IMPORTED_MODULE_0__/* .ownerAndRepo */ .H5)(repository),
        schema: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ pullRequests: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(node) }) }) }),
    });
    return answer.repository.pullRequests.nodes;
}
function listActivePullRequests(github, repository, limit) {
    const node = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(), reviewThreads: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ totalCount: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig() }) })
        .transform(({ number, reviewThreads }) => ({ repository, number, threads: reviewThreads.totalCount }));
    const filter = `first: ${limit}, orderBy: { field: UPDATED_AT, direction: DESC }`;
    return someOpen(github, repository, filter, "number reviewThreads { totalCount }", node, "pull-requests: read");
}
const Tip = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    oid: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ contexts: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ context: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP() })) }).nullable(),
});
const WithStatuses = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
    headRefOid: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    commits: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ commit: Tip })) }),
});
/** Of the 100 that have been idle longest, since those are the ones that a new gate has not reached. */
async function listOpenStatuses(github, repository, base) {
    const filter = `first: 100, baseRefName: ${JSON.stringify(base)}, orderBy: { field: UPDATED_AT, direction: ASC }`;
    const fields = "number headRefOid commits(last: 1) { nodes { commit { oid status { contexts { context } } } } }";
    const open = await someOpen(github, repository, filter, fields, WithStatuses, "pull-requests: read and statuses: read");
    return open.flatMap(({ number, headRefOid, commits }) => {
        // The last commit listed is not always the head, and then tells nothing.
        const head = commits.nodes.find(({ commit }) => commit.oid === headRefOid)?.commit;
        return head ? [{ number, statuses: head.status?.contexts.map(({ context }) => context) ?? [] }] : [];
    });
}


/***/ }),

/***/ 76492:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HW: () => (/* binding */ surveyRepository),
/* harmony export */   ho: () => (/* binding */ costOf),
/* harmony export */   jz: () => (/* binding */ ofDefaultBranch),
/* harmony export */   y_: () => (/* binding */ part)
/* harmony export */ });
/* harmony import */ var _github_merged_pull_requests_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93853);
/* harmony import */ var _github_read_facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79609);
/* harmony import */ var _github_read_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72462);
/* harmony import */ var _github_snapshot_batches_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77805);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12011);
/* harmony import */ var _rules_gate_steps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34283);
/* harmony import */ var _survey_api_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(55693);







const RECENT = { merged: 20, open: 10 };
/** The most reusable workflows and local actions that are read. */
const MAX_CALLED_FILES = 200;
/** Throws only if the repository cannot be reached at all, or nothing more can be read. */
async function surveyRepository(github, repository, host) {
    host.progress(`Reading the workflows and rules of ${repository}`);
    const overview = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .orError */ .M)(overviewOf(github, repository));
    if (overview instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GateError */ .ue && overview.reason !== "forbidden")
        throw overview;
    const requiredChecks = await ofDefaultBranch(overview, [], (branch) => (0,_github_read_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .readRequiredChecks */ .TP)(github, repository, branch));
    const copilotRule = await ofDefaultBranch(overview, "never", (branch) => (0,_survey_api_js__WEBPACK_IMPORTED_MODULE_6__/* .readCopilotRule */ .PL)(github, repository, branch));
    host.progress("Reading its recent pull requests");
    return { repository, overview, requiredChecks, copilotRule, recent: await readRecent(github, repository) };
}
/** One part of a survey, which can go on without it. */
async function part(read) {
    const result = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .orError */ .M)(read);
    if (result instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GateError */ .ue && (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .stopsEveryRead */ .$f)(result))
        throw result;
    return result;
}
/** `empty` is the answer for a repository that has no commit yet. */
async function ofDefaultBranch(overview, empty, read) {
    if (overview instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GateError */ .ue)
        return overview;
    return overview.defaultBranch === null ? empty : part(read(overview.defaultBranch));
}
async function costOf(github, work) {
    const before = { ...github.meter.cost };
    await work();
    const { requests, points } = github.meter.cost;
    return { requests: requests - before.requests, points: points - before.points };
}
async function overviewOf(github, repository) {
    const { workflows, ...overview } = await (0,_survey_api_js__WEBPACK_IMPORTED_MODULE_6__/* .readOverview */ .MK)(github, repository);
    const called = new Map();
    for (;;) {
        const scan = (0,_rules_gate_steps_js__WEBPACK_IMPORTED_MODULE_5__/* .scanWorkflows */ .wG)(repository, workflows, called);
        const keys = scan.wanted.slice(0, MAX_CALLED_FILES - called.size);
        if (keys.length === 0)
            return { ...overview, scan };
        const files = await part((0,_github_read_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readFiles */ .Ul)(github, keys));
        // Another organisation can refuse a token that is good for this one.
        if (files instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GateError */ .ue && files.reason !== "forbidden")
            throw files;
        for (const key of keys)
            called.set(key, "missing");
        for (const [key, content] of files instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GateError */ .ue ? [] : files)
            called.set(key, content);
    }
}
async function readRecent(github, repository) {
    const lists = [
        await part((0,_survey_api_js__WEBPACK_IMPORTED_MODULE_6__/* .listActivePullRequests */ .QI)(github, repository, RECENT.open)),
        await part((0,_github_merged_pull_requests_js__WEBPACK_IMPORTED_MODULE_0__/* .listMergedPullRequests */ .QT)(github, repository, { limit: RECENT.merged })),
    ];
    const refs = lists.flatMap((list) => (list instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GateError */ .ue ? [] : list));
    const failures = lists.filter((list) => list instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GateError */ .ue);
    const snapshots = [];
    const cost = await costOf(github, async () => {
        for await (const [, read] of (0,_github_snapshot_batches_js__WEBPACK_IMPORTED_MODULE_3__/* .snapshotReader */ .G)({ checks: "optional" }).each(github, refs)) {
            if (!(read instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GateError */ .ue))
                snapshots.push(read);
            else if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .stopsEveryRead */ .$f)(read))
                throw read;
            else
                failures.push(read);
        }
    });
    return { snapshots, failures, cost };
}


/***/ }),

/***/ 87076:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ BatchReader)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88343);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44463);
/* harmony import */ var _complete_snapshot_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7216);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17651);
/* harmony import */ var _nodes_list_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(45958);
/* harmony import */ var _read_commit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93108);
/* harmony import */ var _retries_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23604);








/** After this many failed requests in a row, plus the client's retries, the fault is GitHub's and not a pull request's. */
const OUTAGE = 3;
const Answer = zod__WEBPACK_IMPORTED_MODULE_7__/* .looseObject */ ._H3({ tolerated: _read_commit_js__WEBPACK_IMPORTED_MODULE_5__/* .Tolerated */ .Nh });
/**
 * Reads many pull requests, of any repositories, in few requests. One that GitHub cannot answer for fails its whole
 * request, so those of a failed request go in batches of half the size, until it is alone. A client that retries gets
 * that within one read, and a polling one over its next polls.
 */
class BatchReader {
    #query;
    #size;
    /** The largest batch for each pull request whose last read failed. */
    #suspects = new Map();
    constructor(query) {
        this.#query = query;
        this.#size = query.size;
    }
    /** A batch is requested only when the one before it has been taken, so few snapshots are held at once. */
    async *batches(github, refs) {
        const { retries } = github.limits;
        const queue = [...refs];
        let largest = this.#size;
        let readable;
        for (let failuresInARow = 0; queue.length > 0;) {
            const batch = this.#takeFrom(queue, largest);
            const read = await (batch.length > 1 ? this.#send(github, batch) : this.#sendAlone(github, batch));
            const errors = [...read.values()].filter((result) => result instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue);
            const unlucky = batch.filter((ref) => isTransient(read.get(ref)));
            this.#remember(batch, unlucky, errors.some(_failures_js__WEBPACK_IMPORTED_MODULE_3__/* .isTooHeavy */ .gz));
            // A query that times out costs extra points, so this read sends no other of its size.
            if (batch.length > 1 && errors.some(_failures_js__WEBPACK_IMPORTED_MODULE_3__/* .isTooHeavy */ .gz))
                largest = Math.ceil(batch.length / 2);
            failuresInARow = unlucky.length === batch.length ? failuresInARow + 1 : 0;
            readable = batch.find((ref) => !(read.get(ref) instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue)) ?? readable;
            // Suspects go last, so a few unreadable pull requests fail in a row just as an outage does.
            const looksDown = failuresInARow >= OUTAGE + retries;
            if (looksDown && readable && (await this.#canRead(github, readable)))
                failuresInARow = 0;
            const again = retries > 0 && batch.length > 1 ? unlucky : [];
            const results = new Map([...read].filter(([ref]) => !again.includes(ref)));
            queue.push(...again);
            const isHopeless = failuresInARow >= OUTAGE + retries || github.clock.now() >= github.limits.deadline;
            const stop = errors.find(_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .stopsEveryRead */ .$f) ?? (isHopeless ? errors.find(isTransient) : undefined);
            if (stop) {
                yield { results: new Map([...results, ...queue.map((ref) => [ref, stop])]), stop };
                return;
            }
            if (results.size > 0)
                yield { results };
        }
    }
    async *each(github, refs) {
        for await (const { results } of this.batches(github, refs))
            yield* results;
    }
    async #canRead(github, ref) {
        return !((await this.#send(github, [ref])).get(ref) instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue);
    }
    /** The least suspect go first, and never with those that are more so. */
    #takeFrom(queue, largest) {
        const sizeFor = (ref) => Math.min(this.#suspects.get(ref) ?? this.#size, this.#size, largest);
        const rank = (ref) => (ref && this.#suspects.get(ref)) ?? this.#query.size;
        const [first] = queue.sort((a, b) => rank(b) - rank(a));
        const peers = first ? queue.slice(0, sizeFor(first)).filter((ref) => rank(ref) === rank(first)) : [];
        return queue.splice(0, peers.length);
    }
    #remember(batch, unlucky, wasTooHeavy) {
        const half = Math.ceil(batch.length / 2);
        // When a full batch times out and none of it has failed before, the next one of that size would as well.
        if (wasTooHeavy && batch.length === this.#size && !batch.some((ref) => this.#suspects.has(ref)))
            this.#size = half;
        for (const ref of batch)
            this.#suspects.delete(ref);
        for (const ref of unlucky)
            this.#suspects.set(ref, half);
    }
    /** There is nothing left to halve, so a fault in the request or in a part of its answer is retried. */
    async #sendAlone(github, batch) {
        for (let faults = 0;; faults++) {
            const size = github.querySize;
            const read = await this.#send(github, batch);
            const [result] = read.values();
            if (!isTransient(result) || faults === github.limits.retries)
                return read;
            if ((0,_failures_js__WEBPACK_IMPORTED_MODULE_3__/* .isTooHeavy */ .gz)(result) && github.querySize === size)
                return read;
            if (github.clock.now() + (0,_retries_js__WEBPACK_IMPORTED_MODULE_6__/* .retryPause */ .v)(faults) >= github.limits.deadline)
                return read;
            await github.clock.sleep((0,_retries_js__WEBPACK_IMPORTED_MODULE_6__/* .retryPause */ .v)(faults), github.limits.signal);
        }
    }
    async #send(github, batch) {
        const query = this.#query;
        const aliased = new Map(batch.map((ref, index) => [`pr${index}`, ref]));
        const answer = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .orError */ .M)(this.#request(github.within({ retries: 0 }), aliased));
        const at = github.meter.now();
        async function take(alias, { repository, number }) {
            if (answer instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue)
                throw answer;
            const purpose = (0,_complete_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .readingPurpose */ .RZ)(repository, number);
            const problems = answer.tolerated.filter(({ path }) => path?.[0] === alias);
            const fatal = problems.filter((problem) => !query.tolerate?.(problem));
            if (fatal.length > 0)
                throw (0,_failures_js__WEBPACK_IMPORTED_MODULE_3__/* .graphqlFailure */ .gR)(purpose, fatal, {}, at);
            return query.finish(github, (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)({ purpose, schema: query.schema }, answer[alias]), { at, tolerated: problems });
        }
        const results = new Map();
        for (const [alias, ref] of aliased)
            results.set(ref, await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .orError */ .M)(take(alias, ref)));
        return results;
    }
    #request(github, aliased) {
        const { name, select, fragments = "" } = this.#query;
        const [first, second] = aliased.values();
        const ofSeveral = { to: "read the pull requests", needs: "pull-requests: read" };
        return github.query({
            purpose: first && !second ? (0,_complete_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .readingPurpose */ .RZ)(first.repository, first.number) : ofSeveral,
            document(newestFields, size) {
                // A batch that is too heavy is halved, so only a lone pull request needs smaller pages.
                const each = second ? { ...size, pageSize: _nodes_list_js__WEBPACK_IMPORTED_MODULE_4__/* .PAGE_SIZE */ .md } : size;
                const fields = [...aliased].map(([alias, ref]) => {
                    const { owner, repo } = (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerAndRepo */ .H5)(ref.repository);
                    const repository = `repository(owner: ${JSON.stringify(owner)}, name: ${JSON.stringify(repo)})`;
                    return `${alias}: ${repository} { ${select(ref, newestFields, aliased.size, each)} }`;
                });
                return `query ${name} { rateLimit { cost } ${fields.join("\n")} } ${fragments}`;
            },
            variables: {},
            schema: Answer,
            // A rate limit is the client's to wait out, wherever it points.
            tolerate: ({ path, type }) => aliased.has(String(path?.[0])) && !type?.startsWith("RATE_LIMIT"),
        });
    }
}
function isTransient(result) {
    return result instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue && result.isTransient;
}


/***/ }),

/***/ 31079:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ lazyPages)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88343);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44463);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17651);
/* harmony import */ var _nodes_list_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45958);





/** A list that need not be read to its end. Each page is requested only when the one before it has been taken. */
async function* lazyPages(github, query) {
    const { name, purpose, parent, list } = query;
    const cursors = [null];
    while (cursors.length <= _client_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_PAGES */ .Y0) {
        const answer = await github.query({
            purpose,
            document(newestFields, size) {
                const page = (0,_nodes_list_js__WEBPACK_IMPORTED_MODULE_3__/* .selectPage */ .s0)(list, { newestFields, size }, { after: "$cursor" });
                return `query ${name}($cursor: String) { rateLimit { cost } parent: ${parent} { page: ${page} } }`;
            },
            variables: { cursor: cursors.at(-1) },
            schema: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ parent: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ page: (0,_nodes_list_js__WEBPACK_IMPORTED_MODULE_3__/* .pageOf */ .ZZ)(list) }).nullable() }),
        });
        if (!answer.parent)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue("not-found", `Cannot ${purpose.to}: it was not found, so check the name.`);
        const { nodes, pageInfo } = answer.parent.page;
        yield nodes;
        if (!pageInfo.hasNextPage)
            return;
        if (cursors.includes(pageInfo.endCursor))
            throw (0,_failures_js__WEBPACK_IMPORTED_MODULE_2__/* .badResponse */ .pb)(purpose, "a page leads nowhere");
        cursors.push(pageInfo.endCursor);
    }
    throw (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .tooManyPages */ .QY)(purpose);
}


/***/ }),

/***/ 93853:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QT: () => (/* binding */ listMergedPullRequests),
/* harmony export */   Qm: () => (/* binding */ RECENTLY_MERGED),
/* harmony export */   qN: () => (/* binding */ newestMerges)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88343);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44463);
/* harmony import */ var _lazy_pages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31079);




const Node = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    mergedAt: _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .Time */ .gX,
    updatedAt: _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .Time */ .gX,
    reviewThreads: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ totalCount: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() }),
});
/** The arguments of `pullRequests` that list the merged ones, most recently updated first. */
const RECENTLY_MERGED = "states: MERGED, orderBy: { field: UPDATED_AT, direction: DESC }";
const MERGED = {
    field: "pullRequests",
    filter: RECENTLY_MERGED,
    fields: () => "number mergedAt updatedAt reviewThreads { totalCount }",
    node: Node,
};
/**
 * The newest merges first. GitHub cannot order by the merge, and its search is capped. But a merge is an update, so
 * none on a later page is newer than the last update on this one.
 */
async function listMergedPullRequests(github, repository, { since = Number.NEGATIVE_INFINITY, limit }) {
    const found = new Map();
    const newest = () => newestMerges([...found.values()], limit);
    const keep = (nodes) => {
        for (const { number, mergedAt, reviewThreads } of nodes) {
            if (Date.parse(mergedAt) < since)
                continue;
            found.set(number, { repository, number, mergedAt, threads: reviewThreads.totalCount });
        }
    };
    let pages = 0;
    for await (const nodes of recentlyUpdated(github, repository)) {
        pages++;
        keep(nodes);
        const last = newest()[limit - 1];
        const floor = last ? Date.parse(last.mergedAt) : since;
        if (nodes.some(({ updatedAt }) => Date.parse(updatedAt) < floor))
            break;
    }
    // One that was updated between two pages has jumped to the first.
    if (pages > 1)
        keep((await recentlyUpdated(github, repository).next()).value ?? []);
    return newest();
}
function newestMerges(merges, limit) {
    return merges
        .toSorted((a, b) => Date.parse(b.mergedAt) - Date.parse(a.mergedAt) || b.number - a.number)
        .slice(0, limit);
}
function recentlyUpdated(github, repository) {
    const { owner, repo } = (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerAndRepo */ .H5)(repository);
    return (0,_lazy_pages_js__WEBPACK_IMPORTED_MODULE_2__/* .lazyPages */ .B)(github, {
        name: "MergedPullRequests",
        purpose: { to: `list the merged pull requests of ${repository}`, needs: "pull-requests: read" },
        parent: `repository(owner: ${JSON.stringify(owner)}, name: ${JSON.stringify(repo)})`,
        list: MERGED,
    });
}


/***/ }),

/***/ 77805:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ BATCH_SIZE),
/* harmony export */   G: () => (/* binding */ snapshotReader)
/* harmony export */ });
/* harmony import */ var _batch_reader_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87076);
/* harmony import */ var _complete_snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7216);
/* harmony import */ var _nodes_list_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45958);
/* harmony import */ var _paging_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63404);
/* harmony import */ var _read_commit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93108);
/* harmony import */ var _twins_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(19277);






/** GitHub ends a query after ten seconds, which bounds how many pull requests one can hold. */
const BATCH_SIZE = 20;
const SnapshotNode = _paging_js__WEBPACK_IMPORTED_MODULE_3__/* .RepositoryNode */ .XP.extend({ pullRequest: _complete_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .FirstPages */ .bC, recent: _twins_js__WEBPACK_IMPORTED_MODULE_5__/* .Heads */ .uc.optional() });
/** Reads whole snapshots, in batches. */
function snapshotReader(scope) {
    return new _batch_reader_js__WEBPACK_IMPORTED_MODULE_0__/* .BatchReader */ .Q({
        name: "PullRequests",
        size: BATCH_SIZE,
        select({ number, threads, withTwins }, newestFields, _among, size) {
            const pages = (0,_complete_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .selectFirstPages */ .DE)(number, { ...scope, size }, newestFields, Math.min(Math.max(threads, 1), _nodes_list_js__WEBPACK_IMPORTED_MODULE_2__/* .PAGE_SIZE */ .md));
            return `${_paging_js__WEBPACK_IMPORTED_MODULE_3__/* .REPOSITORY_FIELDS */ .H4} pullRequest(number: ${number}) { ${pages} } ${withTwins ? _twins_js__WEBPACK_IMPORTED_MODULE_5__/* .RECENT */ .Ot : ""}`;
        },
        schema: SnapshotNode,
        tolerate: (problem) => (0,_read_commit_js__WEBPACK_IMPORTED_MODULE_4__/* .isTolerable */ .VR)(problem, scope),
        finish: (github, { pullRequest: node, recent, ...repository }, { at, tolerated }) => {
            const sharesHeadWith = (0,_twins_js__WEBPACK_IMPORTED_MODULE_5__/* .twinsAmong */ .iA)([recent], repository.nameWithOwner, node);
            return (0,_complete_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .completeSnapshot */ .il)(github, scope, { repository, node, tolerated, sharesHeadWith }, new Date(at).toISOString());
        },
    });
}


/***/ })

};
;