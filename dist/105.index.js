"use strict";
exports.id = 105;
exports.ids = [105];
exports.modules = {

/***/ 32105:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ doctor_command)
});

// EXTERNAL MODULE: ./build/command/command.js
var command = __webpack_require__(38363);
// EXTERNAL MODULE: ./build/command/common-inputs.js
var common_inputs = __webpack_require__(50907);
// EXTERNAL MODULE: ./build/gate/find-pull-request.js
var find_pull_request = __webpack_require__(72723);
// EXTERNAL MODULE: ./build/model/errors.js
var model_errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/report.js
var model_report = __webpack_require__(53938);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(70271);
// EXTERNAL MODULE: ./build/model/verdict.js
var verdict = __webpack_require__(70543);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/model/account.js
var account = __webpack_require__(60741);
// EXTERNAL MODULE: ./build/features/setup/rules/setup-facts.js
var setup_facts = __webpack_require__(20055);
// EXTERNAL MODULE: ./build/features/setup/rules/workflow-file.js
var workflow_file = __webpack_require__(20970);
;// CONCATENATED MODULE: ./build/features/setup/rules/assumptions.js






const Assumption = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    state: schemas/* enum */.k5n(["holds", "broken", "untried"]),
    detail: schemas/* string */.YjP().describe("What was seen, in numbers and fixed words."),
});
const tried = (holds, detail) => ({ state: holds ? "holds" : "broken", detail });
const untried = (detail) => ({ state: "untried", detail });
/** The assumptions of `docs/platform.md` that reading can try. No name or text from the repository goes into them. */
function tryAssumptions(facts, job) {
    const { readsPermissions } = facts;
    const trials = {
        "verdict-costs-one-point": verdictCost(facts),
        "batches-answer-in-time": batches(facts),
        "required-checks-readable": rules(facts),
        "permissions-readable": readsPermissions === undefined
            ? untried("no answer about a person")
            : tried(readsPermissions, "asked about one person"),
        "web-flow-commits": dependabotCommits(facts),
        "status-on-forks": forkStatuses(facts),
        "job-knows-its-check": job ? tried(job.checkRunId !== null, "job.check_run_id") : untried("not run as an action"),
    };
    return Object.entries(trials).map(([id, trial]) => ({ id, ...trial }));
}
/** An error's message names the repository, so only its reason is shown. */
function rules({ overview, requiredChecks }) {
    if (overview instanceof model_errors/* GateError */.ue || overview.defaultBranch === null)
        return untried("no default branch was read");
    if (!(requiredChecks instanceof model_errors/* GateError */.ue))
        return tried(true, `${requiredChecks.length} required`);
    return requiredChecks.reason === "forbidden" ? tried(false, "forbidden") : untried(requiredChecks.reason);
}
function verdictCost({ trialRead: read }) {
    if (read instanceof model_errors/* GateError */.ue)
        return untried(read.reason);
    if (!read?.isOfPullRequest)
        return untried("no pull request");
    const detail = `${(0,model_text/* count */.U9)(read.points, "point")} in ${(0,model_text/* count */.U9)(read.requests, "request")}`;
    // A long pull request takes more pages, which says nothing about the first.
    return read.requests === 1 ? tried(read.points <= 1, detail) : untried(detail);
}
function batches({ recent: { snapshots, failures, cost } }) {
    const detail = `${snapshots.length} read and ${failures.length} failed, for ${(0,model_text/* count */.U9)(cost.points, "point")} in ${(0,model_text/* count */.U9)(cost.requests, "request")}`;
    if (failures.some(({ reason }) => reason === "timeout"))
        return tried(false, detail);
    return snapshots.length >= 20 && cost.requests <= Math.ceil(snapshots.length / 20)
        ? tried(true, detail)
        : untried(detail);
}
function dependabotCommits({ recent }) {
    const commits = recent.snapshots
        .flatMap((it) => it.commits)
        .filter(({ author }) => /^dependabot(\[bot\])?$/.test(author?.login ?? ""));
    if (commits.length === 0)
        return untried("no commit by Dependabot");
    const made = commits.filter(({ committer }) => committer && (0,account/* isSameAccount */.se)(committer, account/* WEB_FLOW */.IW));
    return tried(made.length > 0, `${made.length} of ${(0,model_text/* count */.U9)(commits.length, "commit")} by Dependabot`);
}
function forkStatuses(facts) {
    const names = (0,setup_facts/* gatesOf */.og)(facts).flatMap((gate) => (0,setup_facts/* statusOf */.c2)(gate) ?? []);
    const forks = facts.recent.snapshots.filter(({ fork }) => fork);
    const posted = forks.filter(({ checks }) => checks?.statuses.some(({ context }) => names.some((name) => (0,workflow_file/* isSameName */.yS)(name, context))));
    if (forks.length === 0)
        return untried("no pull request from a fork");
    const detail = `on ${posted.length} of ${(0,model_text/* count */.U9)(forks.length, "pull request")} from forks`;
    return posted.length > 0 ? tried(true, detail) : untried(detail);
}

// EXTERNAL MODULE: ./build/features/setup/rules/observation.js
var observation = __webpack_require__(85310);
;// CONCATENATED MODULE: ./build/features/setup/doctor-report.js




const ResultId = schemas/* enum */.k5n([
    "policy",
    "workflow",
    "required",
    "merge-queue",
    "reviewers",
    "review-on-push",
    "formats",
    "token",
]);
const DoctorResult = schemas/* object */.Ikc({
    id: ResultId,
    state: observation/* ResultState */.$H.describe("unknown: what was read does not tell."),
    text: schemas/* string */.YjP(),
    fix: schemas/* string */.YjP().nullable().describe("Ready to paste, under a comment that says where. Never null for warn and fail."),
});
/** `verdict`, `reason` and `next` are there only when the command ended in an error, and so has no results. */
const DoctorReport = model_report/* ReportHeader */.Y6.partial({ verdict: true, reason: true, next: true }).extend({
    repository: schemas/* string */.YjP().nullable(),
    results: schemas/* array */.YOg(DoctorResult),
    assumptions: schemas/* array */.YOg(Assumption).describe("What review-gate assumes of GitHub, as far as reading can try it."),
    bugReport: schemas/* string */.YjP().describe("The states and assumptions as text, with no name or text from the repository."),
    cost: model_report/* Cost */._M.optional(),
});

// EXTERNAL MODULE: ./build/render/view.js
var view = __webpack_require__(82668);
;// CONCATENATED MODULE: ./build/features/setup/doctor-view.js


const SECTIONS = [
    ["fail", "To fix", "bad"],
    ["warn", "Worth a look", "warning"],
    ["unknown", "Could not tell"],
    ["ok", "Fine", "good"],
];
function doctorView(report, observations) {
    const all = [...observations].flatMap(([id, some]) => some.map((observation) => ({ id, ...observation })));
    const sections = SECTIONS.flatMap(([wanted, heading, tone]) => {
        const those = all.filter(({ state }) => state === wanted);
        const lineOf = ({ id, text }) => [
            { text: `${id}:`, style: "strong", tone },
            ` ${text}`,
        ];
        if (!those.some(({ fix }) => fix))
            return (0,view/* section */.uW)(heading, (0,view/* list */.p_)(those.map(lineOf)));
        return (0,view/* section */.uW)(heading, those.flatMap((it) => [
            ...(0,view/* list */.p_)([lineOf(it)]),
            ...(it.fix ? [{ type: "code", text: it.fix }] : []),
        ]));
    });
    return [
        titleOf(report, all),
        ...sections,
        ...(0,view/* section */.uW)("For a bug report (it holds nothing private)", [{ type: "code", text: report.bugReport }]),
    ];
}
function titleOf({ repository }, all) {
    const total = (wanted) => all.filter(({ state }) => state === wanted).length;
    const [fails, warnings, unknowns] = [total("fail"), total("warn"), total("unknown")];
    const found = [fails > 0 ? (0,model_text/* count */.U9)(fails, "problem") : "", warnings > 0 ? (0,model_text/* count */.U9)(warnings, "warning") : ""].filter(Boolean);
    if (found.length > 0)
        return {
            type: "title",
            tone: fails > 0 ? "bad" : "warning",
            text: `The gate of ${repository} has ${(0,model_text/* listed */.KE)(found)}`,
        };
    if (unknowns > 0)
        return {
            type: "title",
            tone: "neutral",
            text: `No problem was found in ${repository}, but not everything could be checked`,
        };
    return { type: "title", tone: "good", text: `The gate of ${repository} is set up correctly` };
}

// EXTERNAL MODULE: ./build/gate/evaluator.js + 1 modules
var gate_evaluator = __webpack_require__(68874);
// EXTERNAL MODULE: ./build/github/read-commit.js
var read_commit = __webpack_require__(93108);
// EXTERNAL MODULE: ./build/github/read-facts.js + 1 modules
var read_facts = __webpack_require__(79609);
// EXTERNAL MODULE: ./build/github/read-pull-request.js
var read_pull_request = __webpack_require__(56958);
// EXTERNAL MODULE: ./build/github/workflows.js
var github_workflows = __webpack_require__(4420);
// EXTERNAL MODULE: ./build/policy/rule-inputs.js
var rule_inputs = __webpack_require__(54283);
// EXTERNAL MODULE: ./build/features/setup/rules/bot-history.js
var bot_history = __webpack_require__(66600);
// EXTERNAL MODULE: ./build/features/setup/survey.js
var setup_survey = __webpack_require__(76492);
// EXTERNAL MODULE: ./build/features/setup/survey-api.js
var survey_api = __webpack_require__(55693);
;// CONCATENATED MODULE: ./build/features/setup/read-setup.js












/** The survey, and what only `doctor` needs beside it. */
async function readSetup(github, repository, host) {
    const survey = await (0,setup_survey/* surveyRepository */.HW)(github, repository, host);
    host.progress("Trying what the gate reads");
    const evaluator = new gate_evaluator/* Evaluator */.o({ typed: {}, preset: {}, source: { kind: "repository" }, run: {} });
    const workflows = await (0,setup_survey/* part */.y_)((0,github_workflows/* listWorkflows */.D)(github, repository));
    return {
        ...survey,
        declaredInputs: { ...rule_inputs/* policyKeys */.f8, timeout: common_inputs/* timeout */.wR, interval: common_inputs/* interval */.YP, settle: common_inputs/* settle */.G9, comment: common_inputs/* comment */.Im, failOn: common_inputs/* failOn */.Ko },
        policyFile: await (0,setup_survey/* part */.y_)(evaluator.policyFile(github, repository)),
        bots: (0,bot_history/* botHistories */.Uk)(survey.recent.snapshots),
        disabled: workflows instanceof model_errors/* GateError */.ue
            ? workflows
            : workflows.filter(({ state }) => state?.startsWith("disabled")).map(({ path }) => path),
        open: await (0,setup_survey/* ofDefaultBranch */.jz)(survey.overview, [], (branch) => (0,survey_api/* listOpenStatuses */.DW)(github, repository, branch)),
        trialRead: await trialRead(github, survey),
        readsPermissions: await tryPermission(github, survey),
    };
}
async function trialRead(github, { repository, overview, recent }) {
    const [pullRequest] = recent.snapshots;
    const scope = { checks: "needed", policyFile: true };
    const measured = async (read) => ({
        ...(await (0,setup_survey/* costOf */.ho)(github, read)),
        isOfPullRequest: pullRequest !== undefined,
    });
    if (pullRequest)
        return (0,setup_survey/* part */.y_)(measured(() => (0,read_pull_request/* readPullRequest */.D)(github, pullRequest, scope)));
    return (0,setup_survey/* ofDefaultBranch */.jz)(overview, undefined, (sha) => measured(() => (0,read_commit/* readCommit */.kN)(github, { repository, sha }, scope)));
}
async function tryPermission(github, { repository, recent }) {
    const person = recent.snapshots
        .map(({ author }) => author)
        .find((author) => author.kind === "human" && !(0,account/* isGhost */.Q5)(author));
    const answer = person && (await (0,setup_survey/* part */.y_)((0,read_facts/* readCanWrite */.KG)(github, repository, person.login)));
    return answer === undefined || answer instanceof model_errors/* GateError */.ue ? undefined : answer !== null;
}

// EXTERNAL MODULE: ./build/reviewers/named.js
var reviewers_named = __webpack_require__(88698);
;// CONCATENATED MODULE: ./build/features/setup/rules/format-check.js





function checkFormats(facts) {
    const { bots, recent, repository } = facts;
    const policy = (0,setup_facts/* gatePolicy */.Cy)(facts, "reviewers");
    const required = typeof policy === "string" ? [] : (0,reviewers_named/* reviewersNamed */.M)(policy.reviewers).map(({ label }) => label);
    // Some bots' accounts also work as coding agents, and what those write is no review.
    const reviewing = bots.filter(({ reviewer, reviewed }) => reviewed > 0 || required.includes(reviewer.label));
    const failures = reviewing.flatMap(({ reviewer, unreadable }) => {
        const [first] = unreadable;
        if (first === undefined)
            return [];
        return (0,observation/* fail */.fJ)(`A review by ${reviewer.label} could not be read, on ${(0,model_text/* listed */.KE)(unreadable.map((it) => `#${it}`), "and", 5)}. The gate does not take such a review for a clean one, so a person has to answer or waive it.`, (0,observation/* pasteable */.yK)("Upgrade review-gate. If that does not help, report it with this snapshot, less any private text in it:", `review-gate review-state ${repository}#${first} --save-snapshot snapshot.json`));
    });
    if (failures.length > 0)
        return failures;
    if (recent.failures[0])
        return (0,observation/* unread */.gy)(recent.failures[0]);
    const labels = (0,bot_history/* botsInUse */.pr)(bots).map(({ reviewer }) => reviewer.label);
    return [
        labels.length > 0
            ? (0,observation.ok)(`Every recent review by ${(0,model_text/* listed */.KE)(labels)} could be read.`)
            : (0,observation/* unknown */.L5)("There is no review by a bot to try yet."),
    ];
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./build/model/repository-files.js
var repository_files = __webpack_require__(59678);
// EXTERNAL MODULE: ./build/policy/profiles.js
var profiles = __webpack_require__(94885);
;// CONCATENATED MODULE: ./build/features/setup/rules/policy-check.js








function checkPolicy(facts) {
    const { policyFile: file, repository, recent } = facts;
    if (file instanceof model_errors/* GateError */.ue) {
        if (file.reason !== "policy")
            return (0,observation/* unread */.gy)(file);
        const path = repository_files/* POLICY_PATHS */.or.find((it) => file.message.startsWith(it)) ?? repository_files/* POLICY_PATHS */.or[0];
        const trial = `review-gate review-state ${repository}#${recent.snapshots[0]?.number ?? 1} --policy ${path}`;
        return [(0,observation/* fail */.fJ)(file.message, (0,observation/* pasteable */.yK)("Correct the file in your checkout, and try it before you merge it:", trial))];
    }
    const { source, rules } = file;
    if (!source)
        return [(0,observation.ok)("There is no policy file, so the defaults and the workflow's inputs apply.")];
    const valid = (0,observation.ok)(`${source} is valid${rules.length > 0 ? `, and has ${(0,model_text/* count */.U9)(rules.length, "rule")}` : ""}.`);
    const gates = (0,setup_facts/* gatesOf */.og)(facts);
    return [valid, ...gates.flatMap((gate) => overrides(gate, file)), ...misnamedStatus(gates, file)];
}
function misnamedStatus(gates, { source, values: { gateStatus } }) {
    const posted = gates.flatMap((gate) => (0,setup_facts/* statusOf */.c2)(gate) ?? []);
    if (!gateStatus || !posted[0] || posted.some((name) => (0,workflow_file/* isExpression */.BH)(name) || (0,workflow_file/* isSameName */.yS)(name, gateStatus)))
        return [];
    return [
        (0,observation/* warn */.R8)(`${source} calls the gate's status "${gateStatus}", and the workflow posts "${posted[0]}". A terminal then takes that status for CI.`, (0,observation/* pasteable */.yK)(`In ${source}:`, `gate-status: ${JSON.stringify(posted[0])}`)),
    ];
}
function overrides(gate, { source, values, rules }) {
    const ofFile = [values, ...rules.map((rule) => rule.values)].map((layer) => ({
        ...(layer.profile && profiles/* PROFILES */.j[layer.profile]),
        ...layer,
    }));
    const typed = (0,setup_facts/* typedRulesOf */.fU)(gate);
    const clashing = (0,setup_facts/* ruleInputsOf */.H2)(gate).filter(({ key }) => ofFile.some((layer) => key in layer && !(0,external_node_util_.isDeepStrictEqual)(layer[key], typed[key])));
    const { policy = "" } = gate.inputs;
    const inputs = policy === "" || policy === source ? clashing : [{ name: "policy", text: policy }];
    if (inputs.length === 0)
        return [];
    const names = (0,model_text/* listed */.KE)(inputs.map(({ name }) => name));
    return [
        (0,observation/* warn */.R8)(`${gate.path} sets ${names}, which overrides ${source}. The merge box and a terminal can then give different verdicts.`, (0,observation/* pasteable */.yK)(`Delete from ${gate.path}:`, ...inputs.map(({ name, text }) => `${name}: ${(0,model_text/* oneLine */.TN)(text)}`))),
    ];
}

// EXTERNAL MODULE: ./build/reviewers/copilot/copilot.js + 6 modules
var copilot = __webpack_require__(77775);
// EXTERNAL MODULE: ./build/features/setup/rules/pushes.js
var rules_pushes = __webpack_require__(23938);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/reviewers/registry.js + 18 modules
var registry = __webpack_require__(20364);
// EXTERNAL MODULE: ./build/reviewers/reviewer.js
var reviewers_reviewer = __webpack_require__(56588);
// EXTERNAL MODULE: ./build/features/setup/rules/gh-lines.js
var gh_lines = __webpack_require__(79779);
// EXTERNAL MODULE: ./build/features/setup/rules/setup-files.js + 1 modules
var setup_files = __webpack_require__(71736);
;// CONCATENATED MODULE: ./build/features/setup/rules/reviewer-checks.js













function checkReviewers(facts) {
    const { policyFile, bots, recent } = facts;
    const policy = (0,setup_facts/* gatePolicy */.Cy)(facts, "reviewers", "require");
    if (typeof policy === "string")
        return [(0,observation/* unknown */.L5)(policy)];
    const required = requiredHistories(policy, facts);
    const rules = policyFile instanceof model_errors/* GateError */.ue ? [] : policyFile.rules;
    const inRules = rules.flatMap((it) => it.values.reviewers ?? []);
    const named = (0,reviewers_named/* reviewersNamed */.M)([...policy.reviewers, ...inRules]);
    const extra = (0,bot_history/* botsInUse */.pr)(bots).filter(({ reviewer }) => !named.some(({ label }) => label === reviewer.label));
    const doubtAbout = (history) => whyNotSeen(history, policy, facts);
    const kept = required.filter((history) => history.isSeen || doubtAbout(history));
    const fix = reviewersFix(kept, extra, facts);
    const total = (0,model_text/* count */.U9)(recent.snapshots.length, "recent pull request");
    const tally = ({ reviewer, reviewed }) => `${reviewer.label} reviewed ${reviewed} of ${total}`;
    function ofRequired(history, isAnyEnough) {
        if (history.hasRefused && history.reviewed === 0) {
            return (0,observation/* warn */.R8)(`${history.reviewer.label} has only refused, on ${total}. Check its quota and its settings.`, (0,observation/* pasteable */.yK)("This shows on which merges:", `review-gate audit --repository ${facts.repository}`));
        }
        if (history.isSeen)
            return (0,observation.ok)(`${tally(history)}.`);
        const doubt = doubtAbout(history);
        if (doubt)
            return (0,observation/* unknown */.L5)(doubt);
        const absence = `${history.reviewer.label} is among the reviewers, and was not seen on ${total}.`;
        if (isAnyEnough)
            return (0,observation/* warn */.R8)(`${absence} Another one's review is enough, so nothing is blocked.`, fix);
        const needsCopilot = history.reviewer === copilot/* copilot */.v && (0,bot_history/* botsInUse */.pr)(bots).length === 0;
        return (0,observation/* fail */.fJ)(`${absence} Until it is switched on here or taken off the list, every pull request waits for it.`, needsCopilot ? copilotFix(facts) : fix);
    }
    const isAnyEnough = policy.require === "any" && required.some(({ isSeen }) => isSeen);
    return [
        ...(required.length === 0 ? [(0,observation.ok)("No reviewer is required, so only findings and checks can block.")] : []),
        ...required.map((history) => ofRequired(history, isAnyEnough)),
        ...rules.flatMap((rule) => absentFromRule(rule, policy, facts)),
        ...(extra.length > 0 ? [(0,observation/* warn */.R8)(notRequired(extra, total), fix)] : []),
    ];
}
function notRequired(bots, total) {
    const tallies = (0,model_text/* listed */.KE)(bots.map(({ reviewer, reviewed }) => `${reviewer.label} reviewed ${reviewed}`));
    return bots.length === 1
        ? `${tallies} of ${total} and is not required, so a merge does not wait for it.`
        : `Of ${total}, ${tallies}. They are not required, so a merge does not wait for them.`;
}
/** The bots that only a rule requires. A person who has not reviewed lately may just have had no such pull request. */
function absentFromRule({ name, values }, policy, facts) {
    const { reviewers = [], require = policy.require } = values;
    const everywhere = (0,reviewers_named/* reviewersNamed */.M)(policy.reviewers);
    const histories = requiredHistories({ reviewers }, facts);
    const observe = require === "any" && histories.some(({ isSeen }) => isSeen) ? observation/* warn */.R8 : observation/* fail */.fJ;
    return histories
        .filter((it) => (0,bot_history/* isOfBot */.Pj)(it) && !it.isSeen && !everywhere.includes(it.reviewer))
        .map((history) => {
        const doubt = whyNotSeen(history, policy, facts);
        if (doubt)
            return (0,observation/* unknown */.L5)(doubt);
        const others = histories.filter(({ isSeen }) => isSeen);
        return observe(`The rule "${name}" names ${history.reviewer.label}, which was not seen on ${(0,model_text/* count */.U9)(facts.recent.snapshots.length, "recent pull request")}. Switch it on here, or take it out of the rule.`, (0,observation/* pasteable */.yK)(`In the rule "${name}" of the policy file:`, reviewersLine(others)));
    });
}
function reviewersLine(histories) {
    const names = histories.map(({ reviewer }) => (0,setup_files/* yamlName */.ls)(reviewer.name));
    return `reviewers: ${names.length > 0 ? `[${names.join(", ")}]` : "none"}`;
}
function reviewersFix(kept, extra, facts) {
    const all = [...kept, ...extra];
    // A bot that reviews only now and then would hold up the rest. Whoever lists several has already chosen.
    const isFirstPair = all.length > 1 && kept.length < 2;
    return (0,observation/* pasteable */.yK)(`${whereToSet("reviewers", facts)}:`, reviewersLine(all), ...(isFirstPair ? [setup_files/* REQUIRE_ANY */.Fk] : []));
}
function copilotFix({ repository }) {
    return (0,observation/* pasteable */.yK)("Have an admin make Copilot review each push. Each review is billed:", (0,gh_lines/* reviewOnPushLine */.iv)(repository));
}
/** Why a reviewer's absence proves nothing, if it does not. */
function whyNotSeen({ reviewer, wasAsked }, policy, facts) {
    const { recent, bots, copilotRule } = facts;
    const { label } = reviewer;
    const [failure] = recent.failures;
    if (failure)
        return `${label} was not seen, but some pull requests were not read. ${failure.message}`;
    const due = recent.snapshots.filter((snapshot) => wasDueReview(snapshot, policy));
    if (due.length === 0)
        return `${label} is required, and there is no pull request yet that it should have reviewed.`;
    if ((0,reviewers_reviewer/* needsChecks */.LY)(reviewer) && due.some(({ checks }) => !checks)) {
        return `${label} was not seen, but it may show only in checks, which could not be read.`;
    }
    const hasRule = reviewer === copilot/* copilot */.v && (copilotRule === "on-opening" || copilotRule === "on-push");
    const isNew = (hasRule || isAskedByWorkflow(reviewer, facts)) && !wasAsked && (0,bot_history/* botsInUse */.pr)(bots).length === 0;
    return isNew
        ? `${label} is set up to be asked, and has not been yet. Open a pull request, then run this again.`
        : undefined;
}
/** A draft, an exempt author's pull request, or one that has only just been opened, shows nothing by having no review. */
function wasDueReview({ draft, author, state, createdAt, readAt }, { exemptAuthors }) {
    return (!draft &&
        !(0,registry/* isAmong */.FB)(author, exemptAuthors) &&
        (state === "merged" || Date.parse(readAt) - Date.parse(createdAt) > time/* HOUR */.dp));
}
/** Bots that are asked by a comment ignore one from `GITHUB_TOKEN`. */
function isAskedByWorkflow(reviewer, { overview }) {
    const steps = overview instanceof model_errors/* GateError */.ue ? [] : overview.scan.steps;
    return steps
        .filter((step) => step.onlyRequests || (0,setup_facts/* flagOf */.iP)(step, "request") !== false)
        .some(({ inputs }) => reviewer.request || inputs["request-token"] || inputs.token);
}
function requiredHistories(policy, { bots, recent }) {
    return (0,reviewers_named/* reviewersNamed */.M)(policy.reviewers).map((reviewer) => bots.find((it) => it.reviewer === reviewer) ?? (0,bot_history/* historyOf */.om)(reviewer, recent.snapshots));
}
/** An input outranks the policy file, so a value has to be changed where it is set. */
function whereToSet(name, facts) {
    const { policyFile } = facts;
    const gate = (0,setup_facts/* gatesOf */.og)(facts).find(({ inputs }) => inputs[name]);
    if (gate)
        return `Delete the input ${name} from ${gate.path}, and put this in ${repository_files/* POLICY_PATHS */.or[0]}`;
    return `In ${(policyFile instanceof model_errors/* GateError */.ue ? undefined : policyFile.source) ?? repository_files/* POLICY_PATHS */.or[0]}`;
}

;// CONCATENATED MODULE: ./build/features/setup/rules/push-check.js







function checkReviewOnPush(facts) {
    const policy = (0,setup_facts/* gatePolicy */.Cy)(facts, "reviewers", "require", "coverage");
    if (typeof policy === "string")
        return [(0,observation/* unknown */.L5)(policy)];
    if (policy.coverage === "once")
        return [(0,observation.ok)("With coverage: once, a later push needs no new review.")];
    const bots = requiredHistories(policy, facts).filter(bot_history/* isOfBot */.Pj);
    if (bots.length === 0)
        return [(0,observation.ok)("No review bot is required, so none has to be asked.")];
    const observations = bots.map((history) => onPush(history, facts));
    const covered = observations.filter(({ state }) => state === "ok");
    return policy.require === "any" && covered.length > 0 ? covered : observations;
}
function onPush(history, facts) {
    const { reviewer, reviewedAgain, fellBehind } = history;
    const { label, triggers } = reviewer;
    const pushes = (0,rules_pushes/* pushReviews */.U)(history, facts);
    if (pushes === "by-ruleset")
        return (0,observation.ok)(`A ruleset asks ${label} to review each push.`);
    if (isAskedByWorkflow(reviewer, facts))
        return (0,observation.ok)(`A workflow asks ${label} for the reviews that are missing.`);
    if (pushes === "seen")
        return (0,observation.ok)(`${label} reviewed a later push on ${(0,model_text/* count */.U9)(reviewedAgain, "recent pull request")}.`);
    if (pushes === "unknown")
        return (0,observation/* unknown */.L5)(`The recent pull requests do not show whether ${label} reviews later pushes.`);
    if (reviewer === copilot/* copilot */.v) {
        return (0,observation/* warn */.R8)("Nothing asks Copilot for a review after the first push, so each later one stays pending until someone does.", copilotFix(facts));
    }
    const asking = triggers[0] ? `comments "${triggers[0]}"` : "asks for one";
    return (0,observation/* warn */.R8)(`${label} did not review the later pushes of ${(0,model_text/* count */.U9)(fellBehind, "recent pull request")}. Such a push stays pending until someone ${asking}. Switch on reviews of each push in ${label}'s settings, or let its first review count.`, (0,observation/* pasteable */.yK)(`${whereToSet("coverage", facts)}. Later pushes then merge unreviewed:`, "coverage: once"));
}

// EXTERNAL MODULE: ./build/features/setup/rules/permission-check.js
var permission_check = __webpack_require__(44212);
// EXTERNAL MODULE: ./build/features/setup/rules/workflow-check.js + 3 modules
var workflow_check = __webpack_require__(16489);
;// CONCATENATED MODULE: ./build/features/setup/rules/required-check.js








const ACTIONS_APP_ID = 15368;
function checkRequired(facts) {
    const { requiredChecks } = facts;
    if (requiredChecks instanceof model_errors/* GateError */.ue)
        return (0,observation/* unread */.gy)(requiredChecks);
    const groups = (0,workflow_check/* byName */.nG)((0,setup_facts/* gatesOf */.og)(facts));
    const named = groups.filter(([gate]) => !(0,workflow_file/* isExpression */.BH)((0,setup_facts/* checkNameOf */.z5)(gate)));
    if (named.length > 0)
        return named.flatMap((gates) => ofGates(gates, facts));
    const required = (0,workflow_check/* statusNamesOf */.gV)(facts).find((name) => (0,setup_facts/* requirementOf */.h2)(name, facts));
    if (required)
        return [(0,observation.ok)(`The default branch requires "${required}".`), ...lacking(required, [], facts)];
    if (groups.length > 0)
        return [(0,observation/* unknown */.L5)("Only a run can tell the name of the gate's check, so look for it in the branch's rules.")];
    return [
        (0,observation/* unknown */.L5)("No check of the gate is required. Set up its workflow first: a check that nothing reports would block every merge."),
    ];
}
function ofGates(gates, facts) {
    const [gate] = gates;
    const { repository } = facts;
    const name = (0,setup_facts/* checkNameOf */.z5)(gate);
    const requirement = (0,setup_facts/* requirementOf */.h2)(name, facts);
    const absences = (0,setup_facts/* statusOf */.c2)(gate) ? lacking(name, gates, facts) : [];
    if (!requirement)
        return [...absences, required_check_notRequired(gate, facts)];
    if (requirement.appId === null || requirement.appId === ACTIONS_APP_ID || gates.some(permission_check/* hasOwnToken */.iD)) {
        return [(0,observation.ok)(`The default branch requires "${name}".`), ...absences];
    }
    return [
        (0,observation/* warn */.R8)(`The default branch takes "${name}" only from app ${requirement.appId}, and it comes from GitHub Actions.`, (0,observation/* pasteable */.yK)('Let the check come from "Any source", in the ruleset or the branch protection:', `gh browse --settings --repo ${repository}`)),
    ];
}
function required_check_notRequired(gate, facts) {
    const name = (0,setup_facts/* checkNameOf */.z5)(gate);
    const { jobs } = gate.workflow;
    if (!(0,setup_facts/* statusOf */.c2)(gate)) {
        const [heir] = Object.entries(jobs).find(([id, job]) => job.needs.includes(gate.job) && (0,setup_facts/* requirementOf */.h2)(job.name ?? id, facts)) ??
            [];
        if (heir)
            return (0,observation/* unknown */.L5)(`The required job ${heir} needs the gate's job. That blocks only if it fails when the gate does: a skipped job passes.`);
        if (jobs[gate.job]?.strategy)
            return (0,observation/* unknown */.L5)("The gate's job has a matrix, so only a run can tell the names of its checks.");
    }
    const jobInstead = (0,setup_facts/* statusOf */.c2)(gate) && (0,setup_facts/* requirementOf */.h2)(gate.check, facts)
        ? ` The branch requires the job "${gate.check}", which only posts that status and passes whatever the verdict.`
        : "";
    return (0,observation/* warn */.R8)(`"${name}" is not required yet, so it blocks no merge.${jobInstead}`, (0,observation/* pasteable */.yK)("When you trust it, have an admin run this. It also stops direct pushes to the default branch:", (0,gh_lines/* requireCheckLine */.AG)(facts.repository, name)));
}
function lacking(status, gates, { open, repository }) {
    if (open instanceof model_errors/* GateError */.ue)
        return (0,observation/* unread */.gy)(open);
    const numbers = open.filter(({ statuses }) => !statuses.some((it) => (0,workflow_file/* isSameName */.yS)(it, status))).map((it) => it.number);
    const [first] = numbers;
    if (first === undefined)
        return [];
    const sweep = gates.find(({ workflow }) => workflow.on.workflow_dispatch);
    const refresh = (number) => `gh pr comment ${number} --repo ${repository} --body "/review-gate refresh"`;
    return [
        (0,observation/* warn */.R8)(`The status "${status}" is missing from ${(0,model_text/* count */.U9)(numbers.length, "open pull request")}: ${(0,model_text/* listed */.KE)(numbers.map((it) => `#${it}`), "and", 5)}. Where it is required, that blocks the merge.`, sweep
            ? (0,observation/* pasteable */.yK)("Post it on every open pull request:", (0,gh_lines/* workflowLine */.kk)("run", repository, sweep.workflow.path))
            : (0,observation/* pasteable */.yK)("A comment makes the gate post it:", ...numbers.slice(0, 5).map(refresh))),
    ];
}

;// CONCATENATED MODULE: ./build/features/setup/rules/token-check.js



function checkToken(facts, isInWorkflow) {
    const { overview, policyFile, requiredChecks, disabled, open, trialRead, recent } = facts;
    const parts = [overview, trialRead, ...recent.failures, open, policyFile, requiredChecks, disabled];
    const errors = parts.filter((part) => part instanceof model_errors/* GateError */.ue).filter(({ reason }) => reason !== "policy");
    const refusal = errors.find(({ reason }) => reason === "forbidden" || reason === "unauthorized");
    if (refusal) {
        const fix = isInWorkflow
            ? (0,observation/* pasteable */.yK)("In the job that runs doctor:", (0,permission_check/* permissionsLine */.Hx)(permission_check/* READ_NEEDS */.Fz))
            : (0,observation/* pasteable */.yK)(`Give the token read access to ${Object.keys(permission_check/* READ_NEEDS */.Fz).join(", ")}, or unset GH_TOKEN and GITHUB_TOKEN and sign in:`, "gh auth login");
        return [(0,observation/* fail */.fJ)(refusal.message, fix)];
    }
    if (errors[0])
        return (0,observation/* unread */.gy)(errors[0]);
    return [(0,observation.ok)(`${isInWorkflow ? "This job's" : "Your"} token can read what the gate needs.`)];
}

;// CONCATENATED MODULE: ./build/features/setup/doctor.js



















const CHECKS = {
    policy: checkPolicy,
    workflow: workflow_check/* checkWorkflow */.qF,
    required: checkRequired,
    "merge-queue": workflow_check/* checkMergeQueue */.a4,
    reviewers: checkReviewers,
    "review-on-push": checkReviewOnPush,
    formats: checkFormats,
    token: checkToken,
};
const doctor_command = (0,command/* defineCommand */.N)({
    name: "doctor",
    summary: "Check that the gate is set up correctly, and say how to fix what is not",
    examples: [
        ["doctor", "this checkout's repository, as its default branch stands"],
        ["doctor -R acme/shop --json", "another one, for a program"],
    ],
    exitCodes: "0 nothing fails, 10 something fails, 1 error, 64 usage",
    permissions: common_inputs/* READ_PERMISSIONS */.Cb,
    inputs: { ...common_inputs/* access */.T_, checkRunId: { ...common_inputs/* checkRunId */.np, description: "The calling job's check. Leave it as it is." } },
    outputs: { "failed-count": "How many results are `fail`.", "warning-count": "How many are `warn`." },
    schemas: { "doctor-report": DoctorReport },
    errorReport: (header) => ({ ...header, repository: null, results: [], assumptions: [], bugReport: "" }),
    async run(inputs, host) {
        const repository = await (0,find_pull_request/* findRepository */.W1)(inputs, host);
        const github = await host.connect(inputs.token);
        const facts = await readSetup(github, repository, host);
        const observations = new Map(ResultId.options.map((id) => [id, (0,observation/* worstFirst */.md)(CHECKS[id](facts, host.caller !== undefined))]));
        const results = [...observations].map(([id, some]) => resultOf(id, some));
        const assumptions = tryAssumptions(facts, host.kind === "action" ? host.caller : undefined);
        const bugReport = bugReportOf(results, assumptions, facts, host);
        const report = {
            schemaVersion: model_report/* SCHEMA_VERSION */.f$,
            repository,
            results,
            assumptions,
            bugReport,
            cost: github.meter.cost,
        };
        const failed = idsOf(results, "fail");
        return {
            report,
            view: doctorView(report, observations),
            outputs: { "failed-count": failed.length, "warning-count": idsOf(results, "warn").length },
            exitCode: failed.length > 0 ? verdict/* EXIT_CODES */.ai.findings : 0,
            failure: failed.length > 0 ? `The set-up fails on ${(0,model_text/* listed */.KE)(failed)}. The summary has the fixes.` : undefined,
        };
    },
});
/** Given the worst first. */
function resultOf(id, observations) {
    const fixes = new Set(observations.flatMap(({ fix }) => fix ?? []));
    const text = observations.map((it) => it.text).join(" ");
    return { id, state: observations[0]?.state ?? "unknown", text, fix: [...fixes].join("\n\n") || null };
}
function idsOf(results, state) {
    return results.filter((result) => result.state === state).map(({ id }) => id);
}
function bugReportOf(results, assumptions, { overview }, host) {
    const visibility = overview instanceof model_errors/* GateError */.ue ? "unread" : overview.isPrivate ? "private" : "public";
    const states = observation/* ResultState */.$H.options.filter((state) => state !== "ok" && idsOf(results, state).length > 0);
    return [
        `review-gate ${host.version} doctor: ${host.kind}, ${visibility} repository`,
        ...states.map((state) => `${state}: ${idsOf(results, state).join(", ")}`),
        ...assumptions.map(({ id, state, detail }) => `${id}: ${state} (${detail})`),
    ].join("\n");
}


/***/ }),

/***/ 4420:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ listWorkflows)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44463);


const Workflow = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), state: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional() });
function listWorkflows(github, repository) {
    return github.list({
        purpose: { to: `list the workflows of ${repository}`, needs: "actions: read" },
        route: "GET /repos/{owner}/{repo}/actions/workflows",
        parameters: (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .ownerAndRepo */ .H5)(repository),
        schema: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ workflows: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(Workflow) }).transform((page) => page.workflows),
    });
}


/***/ })

};
;