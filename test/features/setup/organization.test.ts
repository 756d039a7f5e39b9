import { expect, test } from "vitest";
import { DoctorReport } from "../../../src/features/setup/doctor/report.ts";
import { faults } from "../../simulator/index.js";
import { gatedWorld, MAIN, recipe } from "./setups.js";

/** Beside a healthy repository: one that is switched off, one without the gate, one that is stranded, and an archive. */
async function organization() {
  const started = await gatedWorld();
  const [off, , stranded, archived] = ["off", "bare", "stranded", "archived"].map((name) =>
    started.github.addRepository(`octo/${name}`),
  );
  off.setFiles({ [MAIN]: recipe("required-status").replace("@v1", `@${"c0ffee12".repeat(5)}`) });
  off.variables.REVIEW_GATE = "off";
  stranded.requireChecks({ ruleset: ["review-gate"] });
  archived.isArchived = true;
  return started;
}

test("each repository has a row, with the results that it has alone", async () => {
  const { github, cli } = await organization();
  const { code, report } = await cli("doctor --organization octo");
  expect(DoctorReport.parse(report).repositories).toMatchObject([
    { repository: "octo/bare", installed: false, version: null, required: false, worst: "fail" },
    { repository: "octo/off", installed: true, required: false, switchedOff: true, worst: "warn" },
    { repository: "octo/stranded", installed: false, required: true, worst: "fail" },
    { repository: "octo/widgets", installed: true, version: "v1", required: true, switchedOff: false, worst: "ok" },
  ]);
  expect({ code, writes: github.writes }).toEqual({ code: 10, writes: [] });
  expect(report.repositories[1].results).toEqual((await cli("doctor -R octo/off")).report.results);
});

test("a terminal shows the worst first, and a summary has the fixes", async () => {
  const { shell, step } = await organization();
  const { stdout } = await shell("doctor --organization octo");
  expect(stdout).toMatch(
    /installed in 2 of 4.*Switched off.*octo\/stranded.*octo\/off +yes +c0ffee1 +no +yes.*octo\/widgets.*octo\/bare/s,
  );
  const { summary, failure } = await step("doctor", { organization: "octo" });
  expect(summary).toContain("gh variable delete REVIEW_GATE --repo octo/off");
  expect(failure).toContain("in 2 repositories");
});

test("a repository without the gate costs three requests", async () => {
  const { github, cli } = await gatedWorld({});
  github.repository.requireChecks({});
  expect((await cli("doctor --organization octo")).report.cost.requests).toBe(1 + 3);
});

test("one with the gate costs twelve, since a row tries no assumption and reads the rulesets once", async () => {
  const { cli } = await gatedWorld();
  expect((await cli("doctor --organization octo")).report.cost.requests).toBe(1 + 12);
});

test.each(["actions", "checks", "statuses"])("a row still finds that the token lacks %s", async (scope) => {
  const { github, cli } = await gatedWorld();
  github.deny(scope);
  const [{ results }] = (await cli("doctor --organization octo")).report.repositories;
  expect(results.at(-1)).toMatchObject({ id: "token", state: "fail", text: expect.stringContaining(`${scope}: read`) });
});

test("it stops short of the budget, and says what it did not read", async () => {
  const { github, cli } = await organization();
  github.budget.graphql.remaining = 104;
  const { code, report } = await cli("doctor --organization octo");
  expect({ code, reason: report.reason, read: report.repositories.length }).toEqual({
    code: 1,
    reason: "rate-limited",
    read: 2,
  });
  expect(report.next).toContain("2 repositories unread: octo/stranded and octo/widgets");
});

test("a repository that cannot be read hides no other", async () => {
  const { github, cli } = await organization();
  github.intercept = ({ body }) => (body?.variables?.repo === "off" ? faults.serverError() : undefined);
  const { code, report } = await cli("doctor --organization octo");
  expect({ code, read: report.repositories.length, unread: report.unread }).toMatchObject({
    code: 1,
    read: 3,
    unread: [{ repository: "octo/off" }],
  });
});
