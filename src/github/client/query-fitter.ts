import type { GateError } from "../../model/errors.ts";
import { FULL_SIZE, QUERY_SIZES, type QuerySize } from "../nodes/list.ts";
import { isTooHeavy, mayBeTooHeavy } from "./failures.ts";
import type { NextTry } from "./retries.ts";

/** A function is asked again, with a smaller size, after a timeout. */
export type QueryDocument = string | ((size: QuerySize) => string);

/** It is written as a comment on a line of its own, which no quoted value in a document can hold. */
const NEW_PART = /\n#new (.*)\n/g;

/** Marks a field or an argument, on one line, that is left out on a server whose schema is too old for it. */
export function ifSupported(part: string): string {
  return `\n#new ${part}\n`;
}

/** Fits queries to one server. What one query shows about the server holds for all that follow. */
export class QueryFitter {
  #isOldSchema = false;
  #size = FULL_SIZE;

  /** How much the next query will ask for. */
  get size(): QuerySize {
    return this.#size;
  }

  textOf(document: QueryDocument, size = this.#size): string {
    return textAt(document, size).replace(NEW_PART, this.#isOldSchema ? " " : " $1 ");
  }

  /** For a document that the server did not understand. One without such parts says nothing about them. */
  dropNewParts(document: QueryDocument): void {
    this.#isOldSchema ||= textAt(document, this.#size).search(NEW_PART) >= 0;
  }

  /**
   * After a timeout, whoever asks next, a retry or a later poll, asks for less. A query that has no sizes asks for
   * little, so its timeout is an outage like any other.
   */
  noteFault(document: QueryDocument, error: GateError): NextTry {
    if (!mayBeTooHeavy(error) || typeof document === "string") return "same";
    const later = QUERY_SIZES.slice(QUERY_SIZES.indexOf(this.#size));
    const smaller = later.find((size) => this.textOf(document, size) !== this.textOf(document));
    if (!smaller) return isTooHeavy(error) ? "none" : "same";
    this.#size = smaller;
    return "smaller";
  }
}

function textAt(document: QueryDocument, size: QuerySize): string {
  return typeof document === "string" ? document : document(size);
}
