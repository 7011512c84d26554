/** Shows who did what. The table is drawn in its new state at once; these flights only decorate it. */

/** @import { PlayEvent } from "./protocol.js" */
/** @typedef {{x: number, y: number, width: number}} Spot */

const FLIGHT = { duration: 340, easing: "cubic-bezier(.2, .7, .2, 1)" };
const STAGGER_MS = 60;
const CALLOUT_MS = 1500;
const MOST_CARDS_FLOWN = 5;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {Element | null | undefined} element
 * @returns {Spot | undefined}
 */
function spot(element) {
  if (!(element instanceof HTMLElement)) return undefined;
  const { left, top, width, height } = element.getBoundingClientRect();
  return {
    x: left + width / 2,
    y: top + height / 2,
    width: Math.min(element.offsetWidth, element.offsetHeight / 1.4),
  };
}

/**
 * Fly a copy of a card, or else a card's back, between two spots.
 * @param {Spot | undefined} from
 * @param {Spot | undefined} to
 * @param {number} delay
 * @param {Element | null} [face]
 */
function fly(from, to, delay, face) {
  if (!from || !to) return;
  const card = /** @type {HTMLElement} */ (face?.cloneNode() ?? document.createElement("span"));
  card.classList.add("playing-card", "loose");
  card.setAttribute("aria-hidden", "true");
  Object.assign(card.style, {
    left: `${to.x - to.width / 2}px`,
    top: `${to.y - to.width * 0.7}px`,
    fontSize: `${to.width}px`,
  });
  document.body.append(card);
  const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})`;
  const flight = card.animate({ transform: [start, "none"] }, { ...FLIGHT, delay, fill: "backwards" });
  flight.onfinish = flight.oncancel = () => card.remove();
}

/**
 * Fly a card in to where it is already drawn.
 * @param {Element | null} card
 * @param {Spot | undefined} from
 * @param {number} delay
 */
function land(card, from, delay) {
  fly(from, spot(card), delay, card);
  card?.animate({ opacity: [0, 0] }, FLIGHT.duration + delay);
}

/**
 * Say over a seat what no card shows.
 * @param {Spot | undefined} seat
 * @param {PlayEvent} event
 */
function callOut(seat, { kind, count }) {
  const taken = `+${count}`;
  const text = {
    call: "Last card!",
    skip: "Skipped",
    reverse: "Reverse",
    pass: "Pass",
    out: "Out!",
    debt: taken,
    penalty: `No call: ${taken}`,
  }[kind];
  if (!seat || !text) return;
  const bubble = Object.assign(document.createElement("span"), {
    className: "callout",
    textContent: text,
    ariaHidden: "true",
  });
  document.body.append(bubble);
  const half = bubble.offsetWidth / 2;
  Object.assign(bubble.style, {
    left: `${Math.max(half, Math.min(seat.x, window.innerWidth - half))}px`,
    top: `${seat.y}px`,
  });
  setTimeout(() => bubble.remove(), CALLOUT_MS);
}

/** @param {Element} root */
function cardsInHand(root) {
  return new Map(
    [...root.querySelectorAll(".hand button")].map((button) => [
      button.getAttribute("data-key"),
      button.firstElementChild,
    ]),
  );
}

/**
 * Redraw the table with `paint`, and animate the events that led there. A `take_back` is a refused play.
 * @param {Element} root
 * @param {() => void} paint
 * @param {PlayEvent[]} events
 */
export function animate(root, paint, events) {
  if (events.length === 0 || document.hidden) return paint();
  const before = new Map([...cardsInHand(root)].map(([key, card]) => [key, spot(card)]));
  const held = spot(document.querySelector(".playing-card.held"));
  const covered = /** @type {Element | undefined} */ (root.querySelector(".pile .playing-card")?.cloneNode());
  paint();

  /** @param {number | null} seat */
  const seatSpot = (seat) => spot(root.querySelector(`[data-seat="${seat}"] :is(.holding, .faces)`));
  for (const event of events) callOut(seatSpot(event.seat), event);
  if (stillness.matches) return;

  const stock = spot(root.querySelector(".stock"));
  const top = root.querySelector(".pile .playing-card");
  const pile = spot(top);
  const after = cardsInHand(root);
  /**
   * @param {Spot | undefined} from
   * @param {Spot | undefined} to
   * @param {number} count
   */
  const flyBacks = (from, to, count) => {
    for (let at = 0; at < Math.min(count, MOST_CARDS_FLOWN); at++) fly(from, to, at * STAGGER_MS);
  };

  for (const { kind, seat, count = 1 } of events) {
    const yours = root.querySelector(`.own [data-seat="${seat}"]`) !== null;
    if (kind === "play") {
      const gone = [...before].find(([key]) => !after.has(key))?.[1];
      fly(pile, pile, 0, covered);
      land(top, (yours && (held ?? gone)) || seatSpot(seat), 0);
    } else if (kind === "deal") {
      before.clear();
      for (const holding of root.querySelectorAll(".seats .holding")) flyBacks(stock, spot(holding), 3);
    } else if (kind === "refill") flyBacks(pile, stock, count);
    else if (!yours && ["draw", "debt", "penalty", "fresh_hand"].includes(kind))
      flyBacks(stock, seatSpot(seat), count);
  }

  let arrived = 0;
  for (const [key, card] of after) {
    const [was, now] = [before.get(key), spot(card)];
    if (!was) land(card, events[0].kind === "take_back" ? pile : stock, arrived++ * STAGGER_MS);
    else if (now && now.x !== was.x)
      card?.animate({ transform: [`translateX(${was.x - now.x}px)`, "none"] }, FLIGHT);
  }
}
