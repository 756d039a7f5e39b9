export * from "../model/snapshot/history.ts";
