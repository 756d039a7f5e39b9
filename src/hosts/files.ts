import { readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { GateError, UsageError } from "../model/errors.ts";
import { plain } from "../model/text.ts";

const MAX_FILE_BYTES = 256 * 1024 * 1024;

const CAUSES = new Map([
  ["ENOENT", "there is no such file or folder"],
  ["EISDIR", "it is a folder"],
  ["EACCES", "permission is denied"],
  ["ENOSPC", "the disk is full"],
]);

/** `input` is the input that named the file. */
export async function readText(path: string, input: string): Promise<string> {
  const refuse = (cause: string): UsageError =>
    new UsageError(`The input ${input} names ${plain(path)}, which cannot be read: ${cause}.`);
  const fail = (error: unknown): never => {
    throw refuse(causeOf(error));
  };
  if ((await stat(path).catch(fail)).size > MAX_FILE_BYTES) throw refuse("it is over the limit of 256 MiB");
  const text = decode(await readFile(path).catch(fail));
  if (text === undefined) throw refuse("it is not UTF-8 or UTF-16 text, so save it as UTF-8");
  return text;
}

/** Writes beside the file and renames, so that a failure leaves the old one whole. */
export async function writeText(path: string, text: string, input: string): Promise<void> {
  const draft = `${path}.${process.pid}.tmp`;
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

/** PowerShell saves UTF-16. Without a byte order mark, the zero beside JSON's first character shows the order. */
function decode(bytes: Buffer): string | undefined {
  const isBigEndian = bytes[0] === 0xfe || bytes[0] === 0;
  const isLittleEndian = bytes[0] === 0xff || bytes[1] === 0;
  try {
    const encoding = isBigEndian ? "utf-16be" : isLittleEndian ? "utf-16le" : "utf-8";
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function causeOf(error: unknown): string {
  const code = error instanceof Error && "code" in error ? String(error.code) : "an unknown error";
  return CAUSES.get(code) ?? `the system says ${code}`;
}
