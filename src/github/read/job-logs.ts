import * as z from "zod";
import { type GitHub, ownerAndRepo } from "../client/client.ts";

/** Enough to reach back past the clean-up steps that follow a failure. */
const TAIL_BYTES = 256 * 1024;

/** The end of a job's log, in whole lines. */
export async function readLogTail(github: GitHub, repository: string, id: number): Promise<string> {
  const purpose = { to: `read the log of job ${id}`, needs: "actions: read" };
  const route = "GET /repos/{owner}/{repo}/actions/jobs/{id}/logs";
  const { headers, data } = await github.read(
    { purpose, route, parameters: { ...ownerAndRepo(repository), id } },
    (answer) => answer,
  );
  // GitHub redirects to its storage. A proxy in front of it may follow that, and answer with the log itself.
  const tail = headers.location
    ? await github.downloadTail(purpose, String(headers.location), TAIL_BYTES)
    : Buffer.from(typeof data === "string" ? data : "").subarray(-TAIL_BYTES);
  return tail.subarray(tail.length < TAIL_BYTES ? 0 : tail.indexOf("\n") + 1).toString();
}

const Annotations = z.array(z.object({ annotation_level: z.string().nullable(), message: z.string().nullable() }));

/** The errors that GitHub noted on a job. When a runner is lost, these are all there is. */
export async function readJobErrors(github: GitHub, repository: string, id: number): Promise<string[]> {
  const annotations = await github.list({
    purpose: { to: `read the annotations of job ${id}`, needs: "checks: read" },
    route: "GET /repos/{owner}/{repo}/check-runs/{id}/annotations",
    parameters: { ...ownerAndRepo(repository), id },
    schema: Annotations,
  });
  return annotations.flatMap(({ annotation_level: level, message }) => (level === "failure" && message ? message : []));
}
