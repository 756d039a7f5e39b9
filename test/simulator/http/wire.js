import { setTimeout as pause } from "node:timers/promises";

/** Enough turns of the event loop for a client's abort to reach the server's end of a loopback socket. */
const TURNS_TO_HANG_UP = 12;

/** Puts replies on the wire, whole or damaged. */
export class Wire {
  #clock;
  #hanging = new Set();
  #isPassingTime = false;

  constructor(clock) {
    this.#clock = clock;
  }

  deliver(response, reply, delivery) {
    if (response.destroyed) return;
    if (delivery === "reset") return void response.socket.resetAndDestroy();
    if (delivery === "hang") return this.#hold(response);

    const body = encode(reply.body);
    const content = body.length > 0 && { "content-type": "application/json; charset=utf-8" };
    const length = ![204, 304].includes(reply.status) && { "content-length": body.length };
    const date = new Date(this.#clock.now()).toUTCString();
    response.writeHead(reply.status, { date, ...content, ...length, ...reply.headers });
    if (!delivery) return void response.end(body);

    const half = body.subarray(0, body.length >> 1);
    response.write(half, () => (delivery === "cut" ? response.destroy() : this.#hold(response)));
  }

  #hold(response) {
    if (response.destroyed || !this.#clock.advanceToNextAlarm) return;
    this.#hanging.add(response);
    response.once("close", () => this.#hanging.delete(response));
    if (!this.#isPassingTime) this.#passTime();
  }

  /** A client that awaits a reply is not sleeping, so nothing else would bring its virtual timeout any closer. */
  async #passTime() {
    this.#isPassingTime = true;
    while (this.#hanging.size > 0) {
      for (let turn = 0; turn < TURNS_TO_HANG_UP; turn += 1) await pause(1);
      if (this.#hanging.size > 0) this.#clock.advanceToNextAlarm();
    }
    this.#isPassingTime = false;
  }
}

function encode(body = "") {
  return Buffer.from(typeof body === "string" || Buffer.isBuffer(body) ? body : JSON.stringify(body));
}
