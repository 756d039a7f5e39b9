import type { Inputs, RawInputs } from "../model/inputs/input.ts";
import { clip } from "../model/text/text.ts";
import { type Clock, formatDuration } from "../model/time.ts";
import { inertLine, withoutCommands } from "../render/inert.ts";
import type { Stream, System } from "./system.ts";
import { TOKEN_VARIABLES } from "./token.ts";

const CLEAR_LINE = "\r\u001b[2K";
/** Anything shorter would match ordinary words. */
const MIN_SECRET = 8;

/** Tokens that must appear in nothing that the run writes, even if a pull request or a server quotes one. */
export class Secrets {
  readonly #secrets = new Set<string>();

  /** The tokens of the environment and the inputs count from the start, since a usage error can quote one. */
  constructor(env: System["env"], inputs: Inputs = {}, raw: RawInputs = {}) {
    for (const name of TOKEN_VARIABLES) this.add(env[name]);
    for (const [key, input] of Object.entries(inputs)) if (input.secret) this.add(raw[key]);
  }

  add(secret: string | undefined): void {
    if (secret && secret.trim().length >= MIN_SECRET) this.#secrets.add(secret.trim());
  }

  redact(text: string): string {
    return [...this.#secrets].reduce((rest, secret) => rest.replaceAll(secret, "***"), text);
  }

  /** Redacts every string in plain data. Escaping would disguise a secret, so this comes first. */
  redactAll<T>(data: T): T {
    const text = JSON.stringify(data);
    const redacted = this.redact(text);
    return redacted === text ? data : JSON.parse(redacted);
  }
}

/** Progress, on one stream. */
export class Console {
  readonly #stream: Stream;
  readonly #clock: Clock;
  readonly #secrets: Secrets;
  readonly #startedAt: number;
  #progress: string | undefined;
  #stopTicking: (() => void) | undefined;

  constructor(stream: Stream, clock: Clock, secrets: Secrets) {
    this.#stream = stream;
    this.#clock = clock;
    this.#secrets = secrets;
    this.#startedAt = clock.now();
  }

  /** One line that neither a terminal nor the runner acts on. */
  inert(line: string): string {
    return withoutCommands(inertLine(this.#secrets.redact(line)));
  }

  log(line: string): void {
    this.#stream.write(`${this.#stopTicking ? CLEAR_LINE : ""}${this.inert(line)}\n`);
  }

  progress(line: string): void {
    const isNew = line !== this.#progress;
    this.#progress = line;
    if (this.#stream.isTTY) this.#draw();
    else if (isNew) this.log(`[${this.#elapsed()}] ${line}`);
  }

  /** Takes the live line away. */
  end(): void {
    if (!this.#stopTicking) return;
    this.#stopTicking();
    this.#stopTicking = undefined;
    this.#stream.write(CLEAR_LINE);
  }

  #draw(): void {
    this.#stopTicking?.();
    const line = this.inert(`● ${this.#elapsed()}  ${this.#progress}`);
    this.#stream.write(CLEAR_LINE + clip(line, (this.#stream.columns || 80) - 1));
    this.#stopTicking = this.#clock.alarm(1000, () => this.#draw());
  }

  #elapsed(): string {
    return formatDuration(Math.floor((this.#clock.now() - this.#startedAt) / 1000) * 1000);
  }
}
