// Time and memory. The simulator's answers are recorded and replayed, so that its own work is not measured.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { HOSTILE } from "../../test/fixtures/hostile.js";
import { spawnCli, spawnNode } from "../../test/runner.js";
import { AUTHOR, TOKEN } from "../../test/simulator/index.js";
import { expectExit, median, ordinaryMerges, ordinaryPullRequest, simulated, times } from "./scenes.js";

/** As a multiple of a bare `fetch`. */
const MAX_START_UP = 2;

const script = (name) => fileURLToPath(new URL(name, import.meta.url));
const KB = 1024;

/** Hands `use` the simulator as seen through a server that asks it each distinct query once. */
function replayed(arrange, use) {
  return simulated(async (github) => {
    arrange(github);
    const answers = new Map();
    const server = createServer(async (request, response) => {
      const body = await text(request);
      const options = { method: "POST", body, headers: { authorization: `token ${TOKEN}` } };
      if (!answers.has(body)) answers.set(body, await (await fetch(github.graphqlUrl, options)).text());
      response.end(answers.get(body));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    try {
      return await use({ url: `http://127.0.0.1:${server.address().port}`, repository: github.repository });
    } finally {
      server.close();
    }
  });
}

/** The median milliseconds of each run. They take turns, so that a busy machine slows all alike. */
async function medians(runs, rounds, exitCode) {
  const spent = runs.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, run] of runs.entries()) {
      const startedAt = performance.now();
      const result = await run();
      if (round > 0) spent[index].push(performance.now() - startedAt);
      if (exitCode !== undefined) expectExit(result, exitCode);
    }
  }
  return spent.map((values) => Math.round(median(values)));
}

async function* startUp() {
  const [cli, action, withFetch, withHttp] = await replayed(ordinaryPullRequest, (github) => {
    const env = { INPUT_TOKEN: TOKEN, "INPUT_PULL-REQUEST": "1" };
    const runs = [
      () => spawnCli(github, "review-state 1 --json"),
      () => spawnNode(github, [script("../../dist/actions/review-state.js")], { env }),
      () => spawnNode(github, [script("bare.cjs"), "fetch"]),
      () => spawnNode(github, [script("bare.cjs"), "http"]),
    ];
    return medians(runs, 31, 0);
  });
  const against = (bare) => `${(cli / bare).toFixed(1)} times (CLI), ${(action / bare).toFixed(1)} times (action)`;
  yield {
    work: "Start to verdict, against bare Node making one request with `fetch`",
    target: `${MAX_START_UP} times`,
    measured: `${against(withFetch)}: ${cli} and ${action} ms against ${withFetch}`,
    isMet: Math.max(cli, action) <= MAX_START_UP * withFetch,
  };
  yield {
    work: "The same, with `node:http`",
    measured: `${against(withHttp)}, against ${withHttp} ms`,
  };
}

function timeAndMemory(arrange, words, exitCode) {
  return replayed(arrange, async (github) => {
    const run = (env) =>
      spawnNode(github, [script("../../dist/cli.js"), ...words, "--json"], { env: { GH_TOKEN: TOKEN, ...env } });
    const [ms] = await medians([run], 5, exitCode);
    const { stderr } = await run({ NODE_OPTIONS: `--require ${JSON.stringify(script("peak.cjs"))}` });
    // Progress comes before it.
    return { ms, megabytes: Math.round(Number(stderr.trim().split("\n").at(-1)) / KB) };
  });
}

function withOpenThreads(n) {
  const arrange = (github) => {
    const pr = ordinaryPullRequest(github);
    times(n - 5, (line) => pr.addThread({ line, body: "A long remark. ".repeat(100) }));
  };
  return timeAndMemory(arrange, ["review-state", "1"], 10);
}

const withMerges = (n) => timeAndMemory((github) => ordinaryMerges(github, n), ["audit", "--limit", String(n)], 0);

function tenfold(work, small, large) {
  return {
    work,
    target: "10 times, 250 MB",
    measured: `${small.ms} against ${large.ms} ms; ${small.megabytes} against ${large.megabytes} MB`,
    isMet: large.ms <= 10 * small.ms && large.megabytes < 250,
  };
}

async function* growth() {
  yield tenfold("300 against 3,000 open threads of 1.5 kB", await withOpenThreads(300), await withOpenThreads(3000));
  yield tenfold("An audit of 100 against 1,000 ordinary merges", await withMerges(100), await withMerges(1000));
}

/** The text goes to a body reader, the command and marker parsers, and the renderer. */
function withHostileText(body) {
  const arrange = (github) => {
    const pr = github.repository.openPullRequest();
    pr.addReview(body);
    pr.addThread({ body });
    pr.addComment(AUTHOR, `/review-gate resolve ${body}`);
    pr.addComment(AUTHOR, body);
  };
  return replayed(arrange, async (github) => (await medians([() => spawnCli(github, "review-state 1")], 3, 10))[0]);
}

async function* hostileText() {
  const pairs = [];
  for (const make of Object.values(HOSTILE))
    pairs.push([await withHostileText(make(64 * KB)), await withHostileText(make(256 * KB))]);
  const [small, large] = pairs.sort((a, b) => b[1] / b[0] - a[1] / a[0])[0];
  yield {
    work: `Of ${pairs.length} hostile texts, the one that slows most from 64 to 256 kB`,
    target: "4 times",
    measured: `${small} against ${large} ms`,
    isMet: large <= 4 * small,
  };
}

export async function* speedRows() {
  yield* startUp();
  yield* growth();
  yield* hostileText();
}
