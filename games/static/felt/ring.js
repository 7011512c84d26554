/** Where seats go round a whole table, as a TV shows it. */

const STRAIGHT = 0.6;
const BEND = Math.PI / 2;

/**
 * A point on a table with straight sides and round ends, as fractions of its width and height.
 * Seats are evenly spaced, clockwise from the left end.
 * @param {number} at
 * @param {number} seats
 * @returns {{x: number, y: number}}
 */
export function onRing(at, seats) {
  const half = STRAIGHT + BEND;
  const way = (2 * half * at) / seats;
  const along = way % half;
  const straight = Math.min(Math.max(along - BEND / 2, 0), STRAIGHT);
  const angle = (along - straight) * 2;
  const x = ((1 - Math.cos(angle)) / 2 + straight) / (1 + STRAIGHT);
  const y = (1 - Math.sin(angle)) / 2;
  return way < half ? { x, y } : { x: 1 - x, y: 1 - y };
}
