/** What a hint points at. */

/** @import { Scene } from "../live/protocol.js" */

/**
 * Whether the hinted move has this word in it: `draw`, `pass`, `call` or a suit.
 * @param {Scene["hint"]} hint
 * @param {string} word
 */
export const isHinted = (hint, word) => hint?.move.split(" ").includes(word) ?? false;

/**
 * Whether the hint plays the card at this place. With two packs, it may mean only one of a pair of twins.
 * @param {Scene} scene
 * @param {number} place
 */
export function isCardHinted({ hint, play: { hand } }, place) {
  /** @param {string[]} cards */
  const copies = (cards) => cards.filter((card) => card === hand[place]).length;
  return copies(hand.slice(0, place)) < copies(hint?.move.split(" ") ?? []);
}
