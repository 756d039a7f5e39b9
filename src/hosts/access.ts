import { GitHub } from "../github/client/client.ts";
import { Connection } from "../github/client/connection.ts";
import { type AgentFor, createTransport } from "../github/client/transport.ts";
import { apiUrl } from "./endpoint.ts";
import type { System } from "./system.ts";

export function connect(token: string, { env, clock, signal }: System, agentFor?: AgentFor): GitHub {
  const transport = createTransport(agentFor);
  return GitHub.over(new Connection({ apiUrl: apiUrl(env), token, transport, clock }), signal);
}
