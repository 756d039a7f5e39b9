// What an agent has to read, as the CLI prints it with `--json`.
import * as coderabbit from "../../test/fixtures/coderabbit.js";
import { withHidden } from "../../test/fixtures/copilot.js";
import { spawnCli } from "../../test/runner.js";
import { CODERABBIT } from "../../test/simulator/index.js";
import { expectExit, ordinaryPullRequest, simulated, times } from "./scenes.js";

const prose = (index, sentences) =>
  times(sentences, (n) => `Branch ${n} of \`total${index}\` rounds before the discount is taken off.`).join(" ");

/** 30 threads of about 1 kB by CodeRabbit, 8 findings in Copilot's review, and a failed job. */
function busyPullRequest(github) {
  const pr = github.repository.openPullRequest();
  pr.addReview(withHidden(times(8, (index) => ({ path: "src/cart.ts", line: 9 + index, text: prose(index, 5) }))));
  pr.addReview(coderabbit.review(30), { author: CODERABBIT });
  times(30, (index) => {
    const body = coderabbit.item(coderabbit.labels.italic("Major"), prose(index, 12));
    pr.addThread({ author: CODERABBIT, line: 10 + index, body });
  });
  const log = `${times(40, (n) => `PASS test/part-${n}.test.ts`).join("\n")}\nAssertionError: expected -5 to be 0`;
  pr.addRun().addJob("test", "failure", { log });
}

async function row(work, most, arrange, exitCode) {
  const [todo, state] = await simulated(async (github) => {
    arrange(github);
    const results = [await spawnCli(github, "todo 1 --json"), await spawnCli(github, "review-state 1 --json")];
    for (const result of results) expectExit(result, exitCode);
    return results.map(({ stdout }) => ({ bytes: Buffer.byteLength(stdout), ...JSON.parse(stdout) }));
  });
  const figure = (bytes) => bytes.toLocaleString("en-US");
  return {
    work,
    target: `${figure(most)} bytes`,
    measured: `${figure(todo.bytes)} bytes, against ${figure(state.bytes)} from \`review-state\``,
    isMet: todo.bytes <= most && todo.omitted === 0,
  };
}

export async function* bytesRows() {
  yield row("`todo` on a busy round: 38 findings and a failed job, all listed", 16_000, busyPullRequest, 10);
  yield row("`todo` on an ordinary pull request that is `done`", 600, ordinaryPullRequest, 0);
}
