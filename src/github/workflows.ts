import * as z from "zod";
import { type GitHub, ownerAndRepo } from "./client.ts";

const Workflow = z.object({ id: z.number(), name: z.string(), path: z.string(), state: z.string().optional() });
export type Workflow = z.infer<typeof Workflow>;

export function listWorkflows(github: GitHub, repository: string): Promise<Workflow[]> {
  return github.list({
    purpose: { to: `list the workflows of ${repository}`, needs: "actions: read" },
    route: "GET /repos/{owner}/{repo}/actions/workflows",
    parameters: ownerAndRepo(repository),
    schema: z.object({ workflows: z.array(Workflow) }).transform((page) => page.workflows),
  });
}
