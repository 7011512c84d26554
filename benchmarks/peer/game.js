// Crazy Eights for four, hand after hand without end. Moves are spelt as in docs/developers/protocol.md.
const { INVALID_MOVE } = require("boardgame.io/core");

const SUITS = [..."SHDC"];
const RANKS = "A23456789TJQK";
const PACK = SUITS.flatMap((suit) => [...RANKS].map((rank) => rank + suit));
const MAX_REFILLS = 10;

const worth = ([rank]) => (rank === "8" ? 50 : Math.min(10, RANKS.indexOf(rank) + 1));
const canDraw = (G) => G.stock.length > 0 || (G.pile.length > 1 && G.refills < MAX_REFILLS);

function deal(random) {
  const stock = random.Shuffle(PACK);
  const hands = [0, 1, 2, 3].map(() => stock.splice(0, 5));
  const pile = stock.splice(0, 1);
  return { stock, hands, pile, suit: pile[0][1], naming: false, passes: 0, refills: 0 };
}

function legal(G, seat) {
  if (G.naming) return SUITS.map((suit) => `name ${suit}`);
  const fits = ([rank, suit]) => rank === "8" || rank === G.pile.at(-1)[0] || suit === G.suit;
  return [...G.hands[seat].filter(fits).map((card) => `play ${card}`), canDraw(G) ? "draw" : "pass"];
}

const ACTS = {
  play({ G, playerID, random }, card) {
    const hand = G.hands[playerID];
    G.pile.push(...hand.splice(hand.indexOf(card), 1));
    Object.assign(G, { suit: card[1], naming: card[0] === "8", passes: 0 });
    if (hand.length > 0) return;
    G.totals[playerID] += G.hands.flat().reduce((sum, left) => sum + worth(left), 0);
    Object.assign(G, deal(random));
  },
  name({ G }, suit) {
    Object.assign(G, { suit, naming: false });
  },
  draw({ G, playerID, random }) {
    if (G.stock.length === 0) {
      G.stock = random.Shuffle(G.pile.splice(0, G.pile.length - 1));
      G.refills += 1;
    }
    G.hands[playerID].push(G.stock.pop());
  },
  pass({ G, random }) {
    G.passes += 1;
    if (G.passes === G.hands.length) Object.assign(G, deal(random));
  },
};

function act(context, move) {
  const { G, playerID, events } = context;
  if (!legal(G, playerID).includes(move)) return INVALID_MOVE;
  const [verb, what] = move.split(" ");
  ACTS[verb](context, what);
  if (verb !== "draw" && !G.naming) events.endTurn();
}

module.exports = {
  name: "eights",
  minPlayers: 4,
  maxPlayers: 4,
  // Otherwise every state would carry the turn's earlier states too.
  disableUndo: true,
  setup: ({ random }) => ({ ...deal(random), totals: [0, 0, 0, 0] }),
  moves: { act: { move: act, client: false } },
  playerView: ({ G, ctx, playerID }) => ({
    hand: G.hands[playerID] ?? [],
    legal: playerID === ctx.currentPlayer ? legal(G, playerID) : [],
    counts: G.hands.map((hand) => hand.length),
    top: G.pile.at(-1),
    suit: G.suit,
    stock: G.stock.length,
    totals: G.totals,
  }),
};
