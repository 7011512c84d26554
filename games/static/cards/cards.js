import { html } from "../frame/html.js";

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
 * A card, face down if none is given. Only a `spoken` one is read out.
 * @param {{card?: string, wild?: boolean, spoken?: boolean}} props
 */
export function Card({ card, wild, spoken }) {
  const voice = card && spoken ? { role: "img", "aria-label": cardName(card) } : { "aria-hidden": true };
  return html`<span class=${wild ? "playing-card wild" : "playing-card"}
    data-rank=${card?.[0].replace("T", "10")} data-suit=${card?.[1]} ...${voice} />`;
}

/** @param {{suit: string}} props */
export const Suit = ({ suit }) => html`<span class="suit" data-suit=${suit} aria-hidden="true" />`;
