/** What the banner tells someone who does not know the rules. Which moves are open is the server's word. */

import { cardCount, rankName, Suit, suitName } from "../cards/cards.js";
import { follows, isPlayable, NO_CHOICE } from "../hand/choice.js";
import { html } from "../render/html.js";

/** @import { Choice, Play, Scene } from "../live/protocol.js" */

/** @type {Record<string, string>} */
const PAUSES = {
  pause: "The match has been paused.",
  pause_empty: "Everyone had left the table.",
  pause_short: "Too few players are left.",
};

/** @param {Play} play */
function wanted({ top, named, wild }) {
  const suit = named ?? top[1];
  const chip = html`<span class="suit-chip"><${Suit} suit=${suit} />${suitName(suit).slice(0, -1)}</span>`;
  return named || top[0] === wild
    ? chip
    : html`${chip} or <span class="suit-chip">${rankName(top[0])}</span>`;
}

/** @param {Play} play */
function whenNothingFits(play) {
  const forced = play.timer?.kind === "forced";
  if (!play.legal.includes("draw"))
    return forced ? "Nothing to play, so your turn is ended for you." : "Nothing to play: end your turn.";
  return html`No ${wanted(play)}${forced ? ", so the deck deals to you." : ": tap the deck to draw."}`;
}

/**
 * @param {Play} play
 * @param {Choice} choice
 */
function whenCardsFit(play, { raised, calling }) {
  const mustCall = play.can_call && !calling && play.hand.length - Math.max(raised.length, 1) === 1;
  if (raised.length > 0) {
    if (mustCall) return "Press “Last card!”, then tap the pile.";
    const more = play.hand.some((_, place) => follows(play, raised, place));
    return more ? `Tap the pile, or add another ${rankName(play.hand[raised[0]][0])}.` : "Now tap the pile.";
  }
  const holdsWild = play.hand.some((card, place) => card[0] === play.wild && isPlayable(play, place));
  const wild = holdsWild && play.wild && ` or a wild ${rankName(play.wild)}`;
  if (mustCall) return html`Press “Last card!”, then play a ${wanted(play)}${wild}.`;
  const otherwise = play.legal.includes("draw")
    ? ", or draw"
    : play.legal.includes("pass") && ", or end your turn";
  return html`Play a ${wanted(play)}${wild}${otherwise}.`;
}

/** @param {Scene} scene */
export function Advice({ table, play, choice = NO_CHOICE }) {
  if (play.paused) return PAUSES[play.paused];
  if (play.turn === null) return null;
  const canPlay = play.legal.some((move) => move.startsWith("play"));
  const named =
    play.named &&
    html`<span class="suit-chip"><${Suit} suit=${play.named} />Suit: ${suitName(play.named)}</span>`;
  if (play.timer?.kind === "timeout") return html`${named} Time ran out, so the clock is playing.`;
  if (play.legal.length === 0) {
    if (choice.misfit && play.turn !== play.seat) return html`${named} Wait for your turn.`;
    if (play.owed > 0) return html`${named} ${cardCount(play.owed)} to take.`;
    return html`${named} ${play.stand_ins?.includes(play.turn) && "A bot is standing in."}`;
  }
  if (play.naming) return "Choose the suit that must be played next.";
  if (play.owed > 0 && choice.raised.length === 0) {
    if (play.timer?.kind === "forced") return `You owe ${cardCount(play.owed)}, so the deck deals to you.`;
    return `${canPlay ? "Play a 2, or draw" : "Tap the deck to draw"} ${cardCount(play.owed)}.`;
  }
  if (!canPlay) return whenNothingFits(play);
  if (play.drawn > 0 && table.rules.options?.drawn_card_only && choice.raised.length === 0)
    return `Play the card you drew${play.legal.includes("pass") ? ", or end your turn" : ""}.`;
  return whenCardsFit(play, choice);
}
