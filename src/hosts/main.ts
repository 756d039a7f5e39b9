// The bundle's entry. Each `action.yml` and the package's bin run a generated stub that calls one of these.
import * as z from "zod";
import { runProcess } from "./system.ts";

// Most schemas parse once in a run, which is over before compiling them would pay.
z.config({ jitless: true });

export function action(name: string, version: string): Promise<never> {
  return runProcess(async (system) => (await import("./action/run.ts")).runAction(name, version, system));
}

export function cli(version: string): Promise<never> {
  return runProcess(async (system) => (await import("./cli/run.ts")).runCli(process.argv.slice(2), version, system));
}
