import assert from "node:assert/strict";
import { test } from "node:test";
import { textOf } from "./blank_page.js";

const { Advice } = await import("../../games/static/felt/advice.js");

const PLAY = {
  seat: 0,
  turn: 0,
  top: "7C",
  named: null,
  wild: "8",
  owed: 0,
  drawn: 0,
  timer: null,
  hand: ["7H", "QS", "7S", "8D"],
  legal: ["play 7H", "play 7S", "play 8D", "draw"],
};
const table = { rules: { options: { drawn_card_only: true } } };
const forced = { kind: "forced", ms: 700 };
const lastCard = { hand: ["7H", "QS"], legal: ["play 7H"], can_call: true };

const ADVICE = [
  ["Play a club or 7 or a wild 8, or draw.", {}],
  ["Play a club or a wild 8, or draw.", { top: "8C" }],
  ["Play a club or 7, or end your turn.", { legal: ["play 7H", "pass"] }],
  ["Play a heart.", { top: "8C", named: "H", legal: ["play 7H"] }],
  ["No club or 7: tap the deck to draw.", { legal: ["draw"] }],
  ["No diamond: tap the deck to draw.", { legal: ["draw"], named: "D" }],
  ["No club or 7, so the deck deals to you.", { legal: ["draw"], timer: forced }],
  ["Nothing to play, so your turn is ended for you.", { legal: ["pass"], timer: forced }],
  ["Tap the deck to draw 4 cards.", { legal: ["draw"], owed: 4 }],
  ["Play a card to pass them on, or draw 2 cards.", { owed: 2 }],
  ["You owe 1 card, so the deck deals to you.", { legal: ["draw"], owed: 1, timer: forced }],
  ["Play the card you drew, or end your turn.", { legal: ["play 7H", "pass"], drawn: 1 }],
  ["Choose the suit that must be played next.", { legal: ["name H"], naming: true }],
  ["Time ran out, so the clock is playing.", { timer: { kind: "timeout", ms: 1000 } }],
  ["Press “Last card!”, then play a club or 7.", lastCard],
  ["Play a club or 7.", lastCard, { calling: true }],
  ["Press “Last card!”, then tap the pile.", lastCard, { raised: [0] }],
  ["Now tap the pile.", {}, { raised: [0] }],
  ["Tap the pile, or add another 7.", { extras: { "7H": ["7S"] } }, { raised: [0] }],
  ["Wait for your turn.", { legal: [], turn: 1 }, { misfit: true }],
  ["Suit: hearts 2 cards to take.", { legal: [], turn: 1, named: "H", owed: 2 }],
  ["A bot is standing in.", { legal: [], turn: 1, stand_ins: [1] }],
  ["The match has been paused.", { legal: [], paused: "pause" }],
];

for (const [words, position, choice] of ADVICE)
  test(words, () => {
    const scene = {
      table,
      play: { ...PLAY, ...position },
      choice: { raised: [], calling: false, ...choice },
    };
    assert.equal(textOf(Advice(scene)).trim(), words);
  });
