import { readFileSync } from "node:fs";
import { networkInterfaces } from "node:os";

/** act opens a socket toward a public address as it starts, so it may run only where that leads nowhere. */
export function assertIsolated(interfaces = networkInterfaces(), routes = readFileSync("/proc/net/route", "utf8")) {
  const hasAddress = Object.values(interfaces).some((addresses) => addresses.some(({ internal }) => !internal));
  const [_heading, ...rows] = routes.trim().split("\n");
  if (hasAddress || rows.some((row) => !/^lo\s/.test(row))) {
    throw new Error("act runs only in a loopback-only network namespace, so use npm run test:recipes.");
  }
}
