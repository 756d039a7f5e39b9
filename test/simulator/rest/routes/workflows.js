import { Refusal } from "../../errors.js";
import { found, paged, route } from "../route.js";
import { listRuns } from "./runs.js";

const workflowJson = ({ id, name, path, state }) => ({ id, name, path, state });

/** By id or file name. GitHub does not look a workflow up by its name. */
const findWorkflow = ({ repository, params }) =>
  found(repository.workflows.find(({ id, file }) => [String(id), file].includes(params.workflow)));

function dispatchProblem(workflow, inputs, maxInputs) {
  if (!workflow.dispatchable) return "Workflow does not have 'workflow_dispatch' trigger";
  if (workflow.state !== "active") return "Cannot trigger a 'workflow_dispatch' on a disabled workflow";
  const names = Object.keys(inputs);
  if (names.length > maxInputs)
    return `No more than ${maxInputs} properties are allowed; ${names.length} were supplied.`;
  const unexpected = names.filter((name) => !Object.hasOwn(workflow.inputs, name));
  if (unexpected.length > 0) return `Unexpected inputs provided: ${JSON.stringify(unexpected)}`;
  const invalid = names.find((name) => typeof inputs[name] === "object");
  if (invalid) return `Invalid value for input '${invalid}'`;
  const missing = Object.entries(workflow.inputs).find(
    ([name, input]) => input.required && input.default === undefined && !names.includes(name),
  );
  return missing && `Required input '${missing[0]}' not provided`;
}

function dispatch(call) {
  const { github, viewer, repository, apiUrl } = call;
  const { ref = "", inputs = {}, return_run_details: wantsDetails } = call.body;
  const workflow = findWorkflow(call);
  // A commit's oid is not a ref.
  const commit = repository.findBranch(ref);
  const problem = commit ? dispatchProblem(workflow, inputs, github.enterprise ? 10 : 25) : `No ref found for: ${ref}`;
  if (problem) throw new Refusal(422, problem);

  const run = repository.addRun({
    commit: commit.oid,
    workflow,
    event: "workflow_dispatch",
    branch: ref.replace(/^refs\/heads\//, ""),
    title: workflow.runName?.(inputs),
    at: github.ago(0),
  });
  github.recordWrite({ kind: "dispatch", actor: viewer, workflow: workflow.file, ref, inputs, run });
  if (github.enterprise || !wantsDetails) return { status: 204 };
  return { body: { workflow_run_id: run.id, run_url: `${apiUrl}/actions/runs/${run.id}`, html_url: run.url } };
}

export const workflowRoutes = [
  route("GET /actions/workflows", "actions: read", (call) =>
    paged(call, call.repository.workflows.map(workflowJson), "workflows"),
  ),
  route("GET /actions/workflows/{workflow}", "actions: read", (call) => ({ body: workflowJson(findWorkflow(call)) })),
  route("GET /actions/workflows/{workflow}/runs", "actions: read", (call) => listRuns(call, findWorkflow(call))),
  route("POST /actions/workflows/{workflow}/dispatches", "actions: write", dispatch),
];
