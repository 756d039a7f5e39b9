import type { GateError } from "../../model/errors.ts";
import { FULL_SIZE, QUERY_SIZES, type QuerySize } from "../nodes/list.ts";
import { isTooHeavy, mayBeTooHeavy } from "./failures.ts";
import type { NextTry } from "./retries.ts";

/** A function is asked again: with `false` if the server lacks the newest schema fields, and smaller after a timeout. */
export type QueryDocument = string | ((newestFields: boolean, size: QuerySize) => string);

/** Fits queries to one server. What one query shows about the server holds for all that follow. */
export class QueryFitter {
  #hasNewestFields = true;
  #size = FULL_SIZE;

  /** How much the next query will ask for. */
  get size(): QuerySize {
    return this.#size;
  }

  textOf(document: QueryDocument, size = this.#size): string {
    return typeof document === "string" ? document : document(this.#hasNewestFields, size);
  }

  dropNewestFields(): void {
    this.#hasNewestFields = false;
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
