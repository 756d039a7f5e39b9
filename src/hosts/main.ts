// The bundle's entry. Each `action.yml`, the package's bin and its exports are generated stubs that call one of these.
import { runProcess } from "./system.ts";

export function action(name: string, version: string): Promise<never> {
  return runProcess(async (system) => (await import("./action/run.ts")).runAction(name, version, system));
}

export function cli(version: string): Promise<never> {
  return runProcess(async (system) => (await import("./cli/run.ts")).runCli(process.argv.slice(2), version, system));
}

export async function library(name: string, version: string, options: unknown): Promise<object> {
  return (await import("./library/run.ts")).runLibrary(name, version, options);
}
