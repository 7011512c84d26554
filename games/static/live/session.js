import { ownMember } from "./people.js";
import { connect } from "./socket.js";
import { TableStore } from "./table_store.js";

/** @import { Message, PlayEvent } from "./protocol.js" */

const LOGIN_CHANGED = 4401;
const NOT_A_MEMBER = 4403;
/** @type {Record<number, string>} */
const FAREWELLS = {
  [NOT_A_MEMBER]: "You are no longer at this table. The host removed you, or you left in another tab.",
  4404: "This table has closed.",
  4409: "You have too many tabs open, so this one has let go. Load it again to play here.",
};

/** A browser's time at a table, from connecting until it leaves or is sent away. */
export class Session {
  /** Why the server has let go, if it has. */
  farewell = "";
  mayRejoin = false;
  #lastRefusal = "";
  #leaving = false;
  #leaveSent = false;
  /** The last message sent, until the server next speaks. */
  #awaited = "";

  /**
   * @param {string} path
   * @param {(events?: PlayEvent[]) => void} show
   */
  constructor(path, show) {
    this.socket = connect(path, {
      message: (message) => this.#receive(message),
      lost: () => this.#lost(),
      closed: (code) => this.#closed(code),
    });
    this.store = new TableStore((message) => this.#send(message), show);
  }

  /** It is said again on each new connection until it is heard, since connecting takes the seat back. */
  leave() {
    this.#leaving = true;
    this.#leaveSent ||= this.socket.send({ type: "leave" });
  }

  /**
   * A second tap before the answer is the same wish, and is not sent. Only Add bot counts every tap.
   * @param {{type?: string}} message
   */
  #send(message) {
    const text = JSON.stringify(message);
    if (text === this.#awaited && message.type !== "add_bot") return true;
    const sent = this.socket.send(message);
    if (sent) this.#awaited = text;
    return sent;
  }

  /** @param {Message} message */
  #receive(message) {
    this.#awaited = "";
    if (message.type === "table") {
      if (this.#leaving && ownMember(message)?.left !== false) return this.#goHome();
      if (this.#leaving) this.leave();
      this.farewell = "";
    } else if (message.type === "refused") {
      // Any other refusal now is the server saying that we have indeed gone.
      if (message.code === "unavailable") this.#leaving = this.#leaveSent = false;
      this.#lastRefusal = message.reason;
    }
    this.store.receive(message);
  }

  #lost() {
    this.#awaited = "";
    this.#leaveSent = false;
    this.store.lost();
  }

  /** @param {number} code */
  #closed(code) {
    if (code === LOGIN_CHANGED) return location.reload();
    if (this.#leaving) return this.#goHome();
    this.mayRejoin = code === NOT_A_MEMBER;
    this.farewell = FAREWELLS[code] ?? `${this.#lastRefusal} This page will try again by itself.`;
    this.#lost();
  }

  #goHome() {
    this.socket.hangUp();
    location.assign("/");
  }
}
