import { world } from "../harness.js";

/** A world whose `gate` posts the status "gate". `rival` posts it as another run would. */
export async function gated() {
  const started = await world();
  const { repository, pr, step } = started;
  const gate = (inputs, event) => step("review-state", { "status-context": "gate", ...inputs }, event);
  const statuses = (commit = pr.head) => repository.statusesOf(commit, "gate");
  const rival = (state) => pr.addStatus({ context: "gate", state, description: "Another run's." });
  return { ...started, rival, gate, statuses, states: (commit) => statuses(commit).map((status) => status.state) };
}
