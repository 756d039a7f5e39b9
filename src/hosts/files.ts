import { randomUUID } from "node:crypto";
import { constants, createReadStream, openSync } from "node:fs";
import { lstat, mkdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { Socket } from "node:net";
import { dirname, join } from "node:path";
import { addAbortSignal, type Readable } from "node:stream";
import { GateError, UsageError } from "../model/errors.ts";
import { plain } from "../model/text/text.ts";

const MAX_FILE_BYTES = 256 * 1024 * 1024;
const TOO_LARGE = Object.assign(new Error("too large"), { code: "TOO_LARGE" });

const CAUSES = new Map([
  ["ENOENT", "there is no such file or folder"],
  ["EISDIR", "it is a folder"],
  ["ENOTDIR", "a file stands in the place of its folder"],
  ["EEXIST", "a file stands in the place of its folder"],
  ["EACCES", "permission is denied"],
  ["ENOSPC", "the disk is full"],
  [TOO_LARGE.code, "it is over the limit of 256 MiB"],
  ["ERR_ENCODING_INVALID_ENCODED_DATA", "it is not UTF-8 or UTF-16 text, so save it as UTF-8"],
]);

/** Reads a path or a stream. `input` is the input that named it. */
export async function readText(source: string | Readable, input: string, signal: AbortSignal): Promise<string> {
  const name = typeof source === "string" ? plain(source) : "standard input";
  try {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of addAbortSignal(signal, typeof source === "string" ? await open(source) : source)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_FILE_BYTES) throw TOO_LARGE;
    }
    const bytes = Buffer.concat(chunks);
    // PowerShell saves UTF-16, with a byte order mark.
    const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    throw new UsageError(`The input ${input} names ${name}, which cannot be read: ${causeOf(error)}.`);
  }
}

async function open(path: string): Promise<Readable> {
  const file = await stat(path);
  if (file.size > MAX_FILE_BYTES) throw TOO_LARGE;
  if (!file.isFIFO()) return createReadStream(path);
  // Read as a file, a silent pipe would block a thread that nothing can interrupt, not even the process's exit.
  return new Socket({ fd: openSync(path, constants.O_RDONLY | constants.O_NONBLOCK), writable: false });
}

/** Writes beside the file and renames, so that a failure leaves the old one whole. */
export async function writeText(path: string, text: string, input: string): Promise<void> {
  const draft = `${path}.${randomUUID()}.tmp`;
  try {
    // Renaming onto a device or a pipe would replace it.
    const existing = await stat(path).catch(() => undefined);
    if (existing && !existing.isFile()) return await writeFile(path, text);
    await writeFile(draft, text);
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw new GateError("file", `Cannot write ${plain(path)} for ${input}: ${causeOf(error)}, so give another path.`);
  }
}

export async function exists(path: string): Promise<boolean> {
  return (await lstat(path).catch(() => undefined)) !== undefined;
}

export function causeOf(error: unknown): string {
  const code = error instanceof Error && "code" in error ? String(error.code) : "an unknown error";
  return CAUSES.get(code) ?? `the system says ${code}`;
}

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
