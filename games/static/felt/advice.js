/** What the banner tells someone who does not know the rules. The server says which moves are legal. */

import { rankName, Suit, suitName } from "../cards/cards.js";
import { follows, isPlayable, NO_CHOICE } from "../hand/choice.js";
import { gettext, ngettext, pgettext, withParts } from "../i18n/gettext.js";
import { html } from "../render/html.js";

/** @import { Choice, Play, Scene } from "../live/protocol.js" */

/** @type {Record<string, string>} */
const PAUSES = {
  pause: gettext("The match has been paused."),
  pause_empty: gettext("Everyone had left the table."),
  pause_short: gettext("Too few players are left."),
};

/** @type {Record<string, string>} */
const ONE_OF_SUIT = {
  S: pgettext("suit to play", "spade"),
  H: pgettext("suit to play", "heart"),
  D: pgettext("suit to play", "diamond"),
  C: pgettext("suit to play", "club"),
};

/** By what else the player can or must do, and then by which cards fit. */
const WHAT_TO_PLAY = {
  nothing: {
    suit: gettext("Play a %(suit)s."),
    suitOrRank: gettext("Play a %(suit)s or %(rank)s."),
    suitOrWild: gettext("Play a %(suit)s or a wild %(wild)s."),
    any: gettext("Play a %(suit)s or %(rank)s or a wild %(wild)s."),
  },
  draw: {
    suit: gettext("Play a %(suit)s, or draw."),
    suitOrRank: gettext("Play a %(suit)s or %(rank)s, or draw."),
    suitOrWild: gettext("Play a %(suit)s or a wild %(wild)s, or draw."),
    any: gettext("Play a %(suit)s or %(rank)s or a wild %(wild)s, or draw."),
  },
  pass: {
    suit: gettext("Play a %(suit)s, or end your turn."),
    suitOrRank: gettext("Play a %(suit)s or %(rank)s, or end your turn."),
    suitOrWild: gettext("Play a %(suit)s or a wild %(wild)s, or end your turn."),
    any: gettext("Play a %(suit)s or %(rank)s or a wild %(wild)s, or end your turn."),
  },
  call: {
    suit: gettext("Press “Last card!”, then play a %(suit)s."),
    suitOrRank: gettext("Press “Last card!”, then play a %(suit)s or %(rank)s."),
    suitOrWild: gettext("Press “Last card!”, then play a %(suit)s or a wild %(wild)s."),
    any: gettext("Press “Last card!”, then play a %(suit)s or %(rank)s or a wild %(wild)s."),
  },
};

/**
 * @param {string} suit
 * @param {string} words
 */
const suitChip = (suit, words) => html`<span class="suit-chip"><${Suit} suit=${suit} />${words}</span>`;

/** @param {Play} play */
const rankFits = ({ top, named, wild }) => !named && top[0] !== wild;

/**
 * Put the suit and the rank that fit, and the wild rank, into a sentence.
 * @param {string} sentence
 * @param {Play} play
 */
function withChips(sentence, { top, named, wild }) {
  const suit = named ?? top[1];
  return withParts(sentence, {
    suit: suitChip(suit, ONE_OF_SUIT[suit]),
    rank: html`<span class="suit-chip">${rankName(top[0])}</span>`,
    wild: wild && rankName(wild),
  });
}

/** @param {Play} play */
function whenNothingFits(play) {
  const forced = play.timer?.kind === "forced";
  if (!play.legal.includes("draw"))
    return forced
      ? gettext("Nothing to play, so your turn is ended for you.")
      : gettext("Nothing to play: end your turn.");
  if (rankFits(play))
    return forced
      ? gettext("No %(suit)s or %(rank)s, so the deck deals to you.")
      : gettext("No %(suit)s or %(rank)s: tap the deck to draw.");
  return forced
    ? gettext("No %(suit)s, so the deck deals to you.")
    : gettext("No %(suit)s: tap the deck to draw.");
}

/**
 * @param {Play} play
 * @param {Choice} choice
 */
function whenCardsFit(play, { raised, calling }) {
  const mustCall = play.can_call && !calling && play.hand.length - Math.max(raised.length, 1) === 1;
  if (raised.length > 0) {
    if (mustCall) return gettext("Press “Last card!”, then tap the pile.");
    return play.hand.some((_, place) => follows(play, raised, place))
      ? gettext("Tap the pile, or add another %(rank)s.", { rank: rankName(play.hand[raised[0]][0]) })
      : gettext("Now tap the pile.");
  }
  const otherwise = play.legal.includes("draw") ? "draw" : play.legal.includes("pass") ? "pass" : "nothing";
  const { suit, suitOrRank, suitOrWild, any } = WHAT_TO_PLAY[mustCall ? "call" : otherwise];
  const holdsWild = play.hand.some((card, place) => card[0] === play.wild && isPlayable(play, place));
  if (rankFits(play)) return holdsWild ? any : suitOrRank;
  return holdsWild ? suitOrWild : suit;
}

/**
 * @param {Play} play
 * @param {boolean} canPlay
 */
function whenCardsAreOwed({ owed, timer }, canPlay) {
  if (timer?.kind === "forced")
    return ngettext(
      "You owe %(count)s card, so the deck deals to you.",
      "You owe %(count)s cards, so the deck deals to you.",
      owed,
    );
  return canPlay
    ? ngettext(
        "Play a card to pass it on, or draw %(count)s card.",
        "Play a card to pass them on, or draw %(count)s cards.",
        owed,
      )
    : ngettext("Tap the deck to draw %(count)s card.", "Tap the deck to draw %(count)s cards.", owed);
}

/**
 * @param {Play} play
 * @param {Choice} choice
 */
function whileWaiting({ timer, turn, seat, owed, stand_ins }, { misfit }) {
  if (timer?.kind === "timeout") return gettext("Time ran out, so the clock is playing.");
  if (misfit && turn !== seat) return gettext("Wait for your turn.");
  if (owed > 0) return ngettext("%(count)s card to take.", "%(count)s cards to take.", owed);
  return turn !== null && stand_ins?.includes(turn) && gettext("A bot is standing in.");
}

/** @param {Scene} scene */
export function Advice({ table, play, choice = NO_CHOICE }) {
  if (play.paused) return PAUSES[play.paused];
  if (play.turn === null) return null;
  if (play.legal.length === 0 || play.timer?.kind === "timeout") {
    const named =
      play.named && suitChip(play.named, gettext("Suit: %(suit)s", { suit: suitName(play.named) }));
    return html`${named} ${whileWaiting(play, choice)}`;
  }
  if (play.naming) return gettext("Choose the suit that must be played next.");
  const canPlay = play.legal.some((move) => move.startsWith("play"));
  if (play.owed > 0 && choice.raised.length === 0) return whenCardsAreOwed(play, canPlay);
  if (!canPlay) return withChips(whenNothingFits(play), play);
  if (play.drawn > 0 && table.rules.options?.drawn_card_only && choice.raised.length === 0)
    return play.legal.includes("pass")
      ? gettext("Play the card you drew, or end your turn.")
      : gettext("Play the card you drew.");
  return withChips(whenCardsFit(play, choice), play);
}
