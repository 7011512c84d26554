import { cardCount, cardName, suitName } from "../cards/cards.js";
import { html } from "../frame/html.js";

/** @import { Line, Play, PlayEvent, Table } from "../live/protocol.js" */

const LINES_KEPT = 8;

/**
 * @param {PlayEvent} event
 * @param {Table} table
 * @param {Play} play
 * @param {string} [drawn]
 * @returns {string | undefined}
 */
function sentence({ kind, seat, by, cards = [], suit, count = 0 }, table, play, drawn) {
  const yours = seat === play.seat;
  const who = yours ? "You" : seat !== null && table.seats[seat]?.name;
  const said = {
    deal: `Hand ${play.hand_number} is dealt`,
    play: `${who} played the ${cards.map(cardName).join(" and the ")}`,
    call: `${who} called “last card”`,
    name: `${who} named ${suit && suitName(suit)}`,
    draw: `${who} drew ${drawn ? `the ${cardName(drawn)}` : "a card"}`,
    debt: `${who} took ${cardCount(count)} for Twos`,
    penalty: `${who} took ${cardCount(count)} for not calling “last card”`,
    fresh_hand: `${who} took a new hand of ${cardCount(count)}`,
    pass: `${who} passed`,
    skip: `${who} ${yours ? "were" : "was"} skipped`,
    reverse: `${who} reversed the direction`,
    refill: `The pile became a new stock of ${cardCount(count)}`,
    out: `${who} went out`,
    hand_over: `${who} took over the seat`,
    agree_to_end: `${who} ${yours ? "are" : "is"} willing to end the match`,
    blocked: "Nobody can move: the hand is blocked",
  }[kind];
  const late = by === "clock" && ["play", "name", "draw", "pass"].includes(kind);
  const why = late ? " (out of time)" : by === "forced" ? " (the only move)" : "";
  return said && `${said}${why}.`;
}

/**
 * An event that is about the people and not the cards.
 * @param {PlayEvent} event
 * @param {Table} table
 * @param {Play} play
 * @returns {string | undefined}
 */
export function comingOrGoing({ kind, seat, by }, table, play) {
  const yours = seat === play.seat;
  const name = seat !== null && table.seats[seat]?.name;
  const left = by === "player" && !yours;
  return {
    leave: left
      ? `${name} left: their turns are skipped.`
      : `${yours ? "Your" : `${name}’s`} turns are skipped for now.`,
    stand_in: left ? `${name} left: a bot stands in.` : `A bot stands in for ${yours ? "you" : name}.`,
    return: yours ? "You are back in your seat." : `${name} is back.`,
    pause: `${by === "admin" ? "An admin" : "The host"} paused the match.`,
    pause_empty: "The table paused: nobody was here.",
    pause_short: "The table paused: too few players are left.",
    resume: "The match goes on.",
    end: "The match was ended early.",
    fresh_clock: `The site was slow, so ${yours ? "you get" : `${name} gets`} a fresh clock.`,
  }[kind];
}

/**
 * Seats that changed hands, newcomers and a new host. Only the two tables together hold both names.
 * @param {Table} before
 * @param {Table} table
 * @param {boolean} underWay
 */
export function changesOfPeople(before, table, underWay) {
  return table.members.flatMap(({ id, name, seat }) => {
    const who = id === table.you ? "You" : name;
    const was = before.members.find((member) => member.id === id);
    const news = [];
    if (underWay && seat === null && !was) news.push(`${name} is watching, and is in the next match.`);
    if (underWay && seat !== null && before.seats[seat] && was?.seat !== seat)
      news.push(`${who} took over ${before.seats[seat].name}’s seat.`);
    if (id === table.host && id !== before.host)
      news.push(`${who} ${id === table.you ? "are" : "is"} now the host.`);
    return news;
  });
}

/**
 * @param {Line[]} log
 * @param {string[]} lines
 * @returns {Line[]}
 */
export function withLines(log, lines) {
  const next = (log.at(-1)?.id ?? 0) + 1;
  return [...log, ...lines.map((text, at) => ({ id: next + at, text }))].slice(-LINES_KEPT);
}

/**
 * A message's events in words.
 * @param {Table} table
 * @param {Play} play
 * @param {string} [drawn] The card that was drawn, if the reader may know it.
 */
export const sentences = (table, play, drawn) =>
  play.events.flatMap(
    (event) => sentence(event, table, play, drawn) ?? comingOrGoing(event, table, play) ?? [],
  );

/**
 * The log with this message's events added.
 * @param {Line[]} log
 * @param {Table} table
 * @param {Play} play
 * @returns {Line[]}
 */
export function withEvents(log, table, play) {
  const yoursAlone = play.events.length === 1 && play.events[0].seat === play.seat;
  // A seat that changes hands is told of by `changesOfPeople`, which knows both names.
  const events = play.events.filter(({ kind }) => kind !== "hand_over");
  return withLines(log, sentences(table, { ...play, events }, yoursAlone ? play.hand.at(-1) : undefined));
}

/**
 * The last few moves. Screen readers speak each as it is added.
 * @param {{log: Line[]}} props
 */
export const Log = ({ log }) => html`
  <div class="log" role="log" aria-label="Moves" aria-live="polite">
    ${log.map(({ id, text }) => html`<p key=${id}>${text}</p>`)}
  </div>`;
