import { html } from "./html.js";

/** @type {Record<string, string>} */
export const SUITS = { S: "Spades", H: "Hearts", D: "Diamonds", C: "Clubs" };
/** @type {Record<string, string>} */
const RANKS = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };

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
