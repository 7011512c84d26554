import { gettext, ngettext, pgettext } from "../i18n/gettext.js";
import { html } from "../render/html.js";

/** @type {Record<string, string>} */
export const SUITS = {
  S: pgettext("suit", "Spades"),
  H: pgettext("suit", "Hearts"),
  D: pgettext("suit", "Diamonds"),
  C: pgettext("suit", "Clubs"),
};
/** @type {Record<string, string>} */
const SUITS_IN_A_SENTENCE = {
  S: pgettext("suit", "spades"),
  H: pgettext("suit", "hearts"),
  D: pgettext("suit", "diamonds"),
  C: pgettext("suit", "clubs"),
};
/** @type {Record<string, string>} */
const RANKS = {
  A: pgettext("rank", "ace"),
  T: "10",
  J: pgettext("rank", "jack"),
  Q: pgettext("rank", "queen"),
  K: pgettext("rank", "king"),
};

const RANK_ORDER = "A23456789TJQK";
/** Black and red take turns, so that neighbouring suits are told apart. */
const SUIT_ORDER = "SHCD";

/**
 * The places in a hand, in the order that they are shown. Moves go by place, so sorting changes none.
 * @param {string[]} hand
 * @param {string} sort
 */
export function sortedPlaces(hand, sort) {
  const weights = hand.map((card) => {
    const [rank, suit] = [RANK_ORDER.indexOf(card[0]), SUIT_ORDER.indexOf(card[1])];
    return { suit: suit * RANK_ORDER.length + rank, rank: rank * SUIT_ORDER.length + suit }[sort] ?? 0;
  });
  return [...hand.keys()].sort((a, b) => weights[a] - weights[b]);
}

/** @param {string} suit */
export const suitName = (suit) => SUITS_IN_A_SENTENCE[suit];

/** @param {string} rank */
export const rankName = (rank) => RANKS[rank] ?? rank;

/** @param {string} card */
export function cardName(card) {
  const rank = rankName(card[0]);
  if (card[1] === "S") return gettext("%(rank)s of spades", { rank });
  if (card[1] === "H") return gettext("%(rank)s of hearts", { rank });
  if (card[1] === "D") return gettext("%(rank)s of diamonds", { rank });
  return gettext("%(rank)s of clubs", { rank });
}

/**
 * A card as the object of "played" or "drew". In many languages the article depends on the rank.
 * @param {string} code
 */
export function theCard(code) {
  const card = cardName(code);
  if (code[0] === "A") return pgettext("played or drew an ace", "the %(card)s", { card });
  if (code[0] === "J") return pgettext("played or drew a jack", "the %(card)s", { card });
  if (code[0] === "Q") return pgettext("played or drew a queen", "the %(card)s", { card });
  if (code[0] === "K") return pgettext("played or drew a king", "the %(card)s", { card });
  return pgettext("played or drew a number card", "the %(card)s", { card });
}

/** @param {number} count */
export const cardCount = (count) => ngettext("%(count)s card", "%(count)s cards", count);

/**
 * The corner mark, the large mark and a court card's crown. games/templatetags/cards.py draws the same.
 * @param {string} card
 */
const marks = ([rank, suit]) => html`
  <svg viewBox="0 0 100 140" aria-hidden="true">
    <use href="#suit-${suit}" x="7.5" y="48" width="31" height="31" />
    <use href="#suit-${suit}" x="42" y="81" width="51" height="51" />
    ${"JQK".includes(rank) && html`<use href="#crown-${rank}" x="49" y="41" width="37" height="37" />`}
  </svg>`;

/**
 * A card, face down if none is given. Only a `spoken` one is read out.
 * @param {{card?: string, wild?: boolean, spoken?: boolean}} props
 */
export function Card({ card, wild, spoken }) {
  const voice = card && spoken ? { role: "img", "aria-label": cardName(card) } : { "aria-hidden": true };
  return html`<span class=${wild ? "playing-card wild" : "playing-card"}
    data-rank=${card?.[0].replace("T", "10")} data-suit=${card?.[1]} ...${voice}>${card && marks(card)}</span>`;
}

/** @param {{suit: string}} props */
export const Suit = ({ suit }) =>
  html`<span class="suit" data-suit=${suit} aria-hidden="true"><svg><use href="#suit-${suit}" /></svg></span>`;
