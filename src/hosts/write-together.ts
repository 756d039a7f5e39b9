import { lstat, mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { GateError } from "../model/errors.ts";
import { plain } from "../model/text.ts";
import { causeOf } from "./files.ts";

/** Writes every file or none, with the folders that they need. `files` holds each text by its path under `root`. */
export async function writeTogether(root: string, files: ReadonlyMap<string, string>): Promise<void> {
  const undoing: (() => Promise<unknown>)[] = [];
  const backups: string[] = [];
  for (const [name, text] of files) {
    const path = join(root, name);
    try {
      const made = await mkdir(dirname(path), { recursive: true });
      if (made) undoing.push(() => rm(made, { recursive: true }));
      const old = await lstat(path).catch(() => undefined);
      if (old?.isDirectory()) throw Object.assign(new Error("a folder"), { code: "EISDIR" });
      if (old) {
        const backup = `${path}.${process.pid}.old`;
        await rename(path, backup);
        backups.push(backup);
        undoing.push(() => rename(backup, path));
      }
      undoing.push(() => rm(path));
      await writeFile(path, text);
    } catch (error) {
      for (const undo of undoing.reverse()) await undo().catch(() => undefined);
      throw new GateError("file", `Cannot write ${plain(name)}: ${causeOf(error)}, so no file was changed.`);
    }
  }
  for (const backup of backups) await rm(backup);
}
