import { changesOfPeople, comingOrGoing, withEvents, withLines } from "../felt/log.js";
import { afterPlaying, NO_CHOICE } from "../hand/choice.js";
import { REACTIONS } from "../table/reactions.js";
import { youHost } from "./people.js";
import { Seeds } from "./seeds.js";

/** @import { Choice, Handlers, Hint, Line, Message, Play, PlayEvent, Reaction, Remark, Row, Scene, Table } from "./protocol.js" */

const NOTICE_MS = 4000;

/**
 * What one browser knows of its table: the last messages, the play being chosen and the move awaiting an answer.
 * @implements {Handlers}
 */
export class Sitting {
  /** @type {Table | null} */
  table = null;
  /** @type {Play | null} */
  play = null;
  /** @type {{match: Play["match"] | null, rows: Row[]}} */
  sheet = { match: null, rows: [] };
  /** @type {Line[]} */
  log = [];
  choice = NO_CHOICE;
  /** @type {number[] | null} The places in the hand of the cards that the unanswered move plays, if any. */
  sent = null;
  /** @type {Hint | null} */
  hint = null;
  /** @type {Remark[]} */
  remarks = [];
  cutOff = false;
  notice = "";
  #noticeTimer = 0;
  #askedForDeal = false;

  /**
   * @param {(message: object) => boolean} send
   * @param {(events?: PlayEvent[]) => void} show
   */
  constructor(send, show) {
    this.send = send;
    this.show = show;
    this.seeds = new Seeds(send);
  }

  /** @returns {Scene | null} */
  scene() {
    const { table, play, sent, sheet, log, choice } = this;
    if (table?.stage !== "match" || !play || table.seats.length !== play.counts.length) return null;
    const rows = sheet.match === play.match ? sheet.rows : [];
    const seen = sent?.length ? afterPlaying(play, sent) : play;
    const seated = this.remarks.filter(({ member }) => member.seat !== null);
    return {
      table,
      play: this.cutOff ? { ...seen, legal: [], can_call: false, timer: null } : seen,
      rows,
      log,
      choice,
      hint: sent || this.cutOff ? null : this.hint,
      reactions: Object.fromEntries(seated.map(({ member, text }) => [member.seat, text])),
      ...(table.you !== null && { on: this, send: this.send }),
    };
  }

  /** @param {Message} message */
  receive(message) {
    if (message.type === "table") this.#seat(message);
    else if (message.type === "play") this.#follow(message);
    else if (message.type === "reaction") this.#hear(message);
    else if (message.type === "hint") this.#heed(message);
    else if (message.type === "sheet") {
      if (message.match !== this.sheet.match) this.sheet = { match: message.match, rows: [] };
      for (const row of message.rows) this.sheet.rows[row.number - 1] = row;
      this.show();
    } else if (message.type === "refused") {
      // A stale move is a double tap or a second tab, and the table already shows what happened.
      if (message.code !== "stale") this.tell(message.reason);
      if (message.code === "unavailable") this.seeds.doubt();
      this.#takeBack();
    }
  }

  lost() {
    this.cutOff = true;
    this.#askedForDeal = false;
    this.seeds.doubt();
    this.choice = NO_CHOICE;
    this.#takeBack();
  }

  /** @param {Choice} choice */
  choose(choice) {
    this.choice = choice;
    this.show();
  }

  /** @param {number[]} places */
  playCards(places) {
    if (!this.play) return;
    const { hand, seat } = this.play;
    const words = ["play", ...places.map((place) => hand[place]), ...(this.choice.calling ? ["call"] : [])];
    if (!this.#sendMove(words.join(" "), places)) return;
    this.choice = { ...this.choice, raised: [] };
    this.show([{ kind: "play", seat, by: "player" }]);
  }

  /** @param {string} move */
  move(move) {
    this.#sendMove(move, []);
  }

  askForHint() {
    if (!this.hint) this.send({ type: "hint", version: this.play?.version });
  }

  ready() {
    this.send({ type: "ready", hand_number: this.play?.hand_number });
  }

  /**
   * @param {string} move
   * @param {number[]} places
   */
  #sendMove(move, places) {
    const { play } = this;
    if (!play || this.sent || !this.send({ type: "move", match: play.match, version: play.version, move }))
      return false;
    this.sent = places;
    return true;
  }

  /** @param {Table} table */
  #seat(table) {
    const underWay = table.stage === "match" && this.play !== null && this.play.phase !== "over";
    // While cut off, a whole match may have ended and another begun.
    const news = this.table ? changesOfPeople(this.table, table, underWay && !this.cutOff) : [];
    this.table = table;
    this.log = withLines(this.log, news);
    if (news.length > 0) this.#post(news.join(" "));
    this.seeds.offer(table);
    if (table.stage === "lobby") {
      this.play = null;
      this.log = [];
      this.cutOff = false;
      if (table.quick && youHost(table) && !this.#askedForDeal)
        this.#askedForDeal = this.send({ type: "deal" });
    }
    this.show();
  }

  /** @param {Play} play */
  #follow(play) {
    const known = this.play?.match === play.match ? this.play.version : -1;
    if (known < 0) this.seeds.dealt(play.match);
    const fresh = play.version > known;
    if (play.version < known && !this.cutOff) return;
    const flown = Boolean(this.sent?.length);
    this.play = play;
    this.cutOff = false;
    if (!fresh) return this.show();
    this.sent = null;
    this.hint = null;
    this.choice = { raised: [], calling: this.choice.calling && play.can_call };
    const { table } = this;
    if (table) {
      this.log = withEvents(this.log, table, play);
      // The log is out of sight behind the count, and soon moves on. A pause and the end have their own screens.
      const news = play.events.flatMap((event) => comingOrGoing(event, table, play) ?? []);
      if (news.length > 0 && !play.paused && play.phase !== "over") this.#post(news.join(" "));
    }
    this.show(play.events.filter(({ kind, by }) => !(flown && kind === "play" && by === "player")));
  }

  /** @param {Hint} hint */
  #heed(hint) {
    // Play may have moved on while the expert thought.
    if (hint.version !== this.play?.version) return;
    this.hint = hint;
    this.show();
  }

  /** @param {Reaction} reaction */
  #hear({ member: id, reaction }) {
    const member = this.table?.members.find((one) => one.id === id);
    if (!member) return;
    const remark = { member, text: REACTIONS[reaction] };
    this.remarks = [...this.remarks.filter((other) => other.member.id !== id), remark];
    this.show();
    window.setTimeout(() => {
      this.remarks = this.remarks.filter((other) => other !== remark);
      this.show();
    }, NOTICE_MS);
  }

  #takeBack() {
    const flown = this.sent?.length;
    this.sent = null;
    this.show(flown ? [{ kind: "take_back", seat: null, by: "table" }] : []);
  }

  /** @param {string} notice */
  tell(notice) {
    this.#post(notice);
    this.show();
  }

  /** @param {string} notice */
  #post(notice) {
    this.notice = notice;
    clearTimeout(this.#noticeTimer);
    this.#noticeTimer = window.setTimeout(() => {
      this.notice = "";
      this.show();
    }, NOTICE_MS);
  }
}
