import { html } from "../frame/html.js";
import { describe } from "./film.js";

/** @import { Film } from "./film.js" */
/** @import { Projector } from "./projector.js" */
/** @import { Review } from "./review.js" */

/** A hand can be thousands of moves long. */
const MOVES_A_PAGE = 100;

/** @param {{projector: Projector, film: Film, review: Review | null, move: number}} props */
function Move({ projector, film, review, move }) {
  const { words, by, maker } = describe(film, move, projector.eyes);
  const current = move === projector.move;
  return html`
    <li>
      <button type="button" aria-current=${current} tabindex=${current ? 0 : -1} onClick=${() => projector.go(move)}>
        <small>${move}</small> <span>${words} ${review?.markOn(move) && html`<b class="marked">Worth a second look</b>`}</span>
        <span class="maker" data-by=${by}>${maker}</span>
      </button>
    </li>`;
}

/**
 * The page of moves that holds the present one.
 * @param {{projector: Projector, film: Film, review: Review | null}} props
 */
export function MoveList({ projector, film, review }) {
  const first = projector.move - (projector.move % MOVES_A_PAGE);
  const last = Math.min(first + MOVES_A_PAGE - 1, projector.lastMove);
  const moves = Array.from({ length: last - first + 1 }, (_, at) => first + at);
  return html`
    <div class="move-list">
      ${first > 0 && html`<button type="button" class="button" onClick=${() => projector.go(first - 1)}>Earlier moves</button>`}
      <ol aria-label="Moves">
        ${moves.map((move) => html`<${Move} key=${move} projector=${projector} film=${film} review=${review} move=${move} />`)}
      </ol>
      ${last < projector.lastMove && html`<button type="button" class="button" onClick=${() => projector.go(last + 1)}>Later moves</button>`}
    </div>`;
}
