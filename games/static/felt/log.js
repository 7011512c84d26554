import { cardCount, cardName, suitName } from "../cards/cards.js";
import { html } from "../render/html.js";

/** @import { Line, Play, PlayEvent, Table } from "../live/protocol.js" */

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
    refill: `The pile became a new deck of ${cardCount(count)}`,
    out: `${who} went out: no cards left`,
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
 * The last few moves. Screen readers speak each as it is added.
 * @param {{log: Line[]}} props
 */
export const Log = ({ log }) => html`
  <div class="log" role="log" aria-label="Moves" aria-live="polite">
    ${log.map(({ id, text }) => html`<p key=${id}>${text}</p>`)}
  </div>`;
