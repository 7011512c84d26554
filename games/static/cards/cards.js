import { html } from "../render/html.js";

/** @type {Record<string, string>} */
export const SUITS = { S: "Spades", H: "Hearts", D: "Diamonds", C: "Clubs" };
/** @type {Record<string, string>} */
const RANKS = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };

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
export const suitName = (suit) => SUITS[suit].toLowerCase();

/** @param {string} rank */
export const rankName = (rank) => RANKS[rank] ?? rank;

/** @param {string} card */
export const cardName = (card) => `${rankName(card[0])} of ${suitName(card[1])}`;

/** @param {number} count */
export const cardCount = (count) => `${count} ${count === 1 ? "card" : "cards"}`;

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
