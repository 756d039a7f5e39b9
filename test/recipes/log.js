/** Reads the JSON lines that act prints into the results of jobs and steps. */
export function readLog(printed) {
  const entries = printed
    .split("\n")
    .filter(Boolean)
    .map((line) => (line.startsWith("{") ? JSON.parse(line) : { msg: line }));
  const jobs = {};
  const steps = new Map();
  for (const entry of entries) {
    if (entry.jobResult) jobs[jobOf(entry)] = entry.jobResult;
    if (entry.stage !== "Main") continue;
    // The steps inside a composite action have longer ids, and count as the step that uses it.
    const [id, ...inner] = entry.stepID;
    const key = `${jobOf(entry)} ${id}`;
    const step = steps.get(key) ?? { job: jobOf(entry), id, name: entry.step, outputs: {}, output: "", summary: "" };
    steps.set(key, step);
    if (entry.raw_output) step.output += entry.msg;
    if (entry.command === "set-output") step.outputs[entry.name] = entry.arg;
    if (entry.command === "summary") step.summary += entry.content;
    if (entry.stepResult && inner.length === 0) step.result = entry.stepResult;
  }
  const ran = [...steps.values()];
  return {
    jobs,
    steps: ran,
    step: (idOrName) => ran.find(({ id, name }) => id === idOrName || name === idOrName),
    log: entries.map(({ msg }) => msg.trimEnd()).join("\n"),
  };
}

function jobOf({ jobID, matrix }) {
  const values = Object.values(matrix ?? {}).map((value) => value.pullRequest ?? value);
  return values.length > 0 ? `${jobID} (${values.join(", ")})` : jobID;
}
