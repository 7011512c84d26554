import { Card, cardCount } from "../cards/cards.js";
import { Clock } from "../felt/clock.js";
import { inWords, latecomers, names, ownMember, youHost } from "../live/people.js";
import { html, takeFocus } from "../render/html.js";
import { bestFirst, MOST_COLUMNS, ordinal, ScoreSheet, Stake } from "./sheet.js";

/** @import { Row, Scene } from "../live/protocol.js" */

/** @param {Scene & {row?: Row}} props */
function outcome({ table, play, row }) {
  /** @param {number} seat */
  const who = (seat) => (seat === play.seat ? "You" : table.seats[seat].name);
  if (play.phase === "between") {
    if (!row) return "The hand is over";
    return row.out === null ? "The hand is blocked" : `${who(row.out)} went out`;
  }
  if (play.ended_early) return "Ended early";
  const winners = play.places?.flatMap((place, seat) => (place === 1 ? [seat] : [])) ?? [];
  if (winners.length === 0) return "A drawn game";
  if (winners.length > 1) return `${inWords.format(winners.map(who))} share the win`;
  return winners[0] === play.seat ? "You win!" : `${who(winners[0])} wins`;
}

/**
 * Why the places are not simply the scores.
 * @param {Scene} scene
 */
function whyPlaced({ table, play }) {
  const { places, stand_ins: left } = play;
  if (!play.rated || play.phase !== "over") return "";
  if (!places) return play.ended_early ? "No rating changes." : "";
  /** @param {number[]} seats */
  const placed = (seats) =>
    inWords.format(seats.map((seat) => (seat === play.seat ? "you" : table.seats[seat].name)));
  const reasons = [];
  if (play.ended_early) {
    const last = [...places.keys()].filter((seat) => places[seat] === Math.max(...places));
    const quitter = last.filter((seat) => !left.includes(seat));
    if (quitter.length > 0)
      reasons.push(`Placed last for ending a rated match without everyone’s consent: ${placed(quitter)}.`);
  }
  if (left.length > 0) reasons.push(`Placed last for leaving a rated match: ${placed(left)}.`);
  return reasons.join(" ");
}

/** @param {Scene} scene */
function Places({ table, play }) {
  const { places } = play;
  // With many seats, the score sheet has the places.
  if (!places || places.length > MOST_COLUMNS) return null;
  /** @param {number} seat */
  const result = (seat) => {
    if (play.numbers) return `${play.numbers[seat] ? "still on" : "reached"} ${play.numbers[seat]}`;
    return play.target ? `${play.totals[seat]} points` : `${cardCount(play.counts[seat])} left`;
  };
  return html`
    <ol class="places" aria-label="Places">
      ${bestFirst({ table, play }).map(
        (seat) => html`
        <li data-place=${places[seat]}>
          <b>${ordinal(places[seat])}</b>${" "}
          <bdi class="who">${table.seats[seat].name}</bdi> ${result(seat)}
        </li>`,
      )}
    </ol>`;
}

/** @param {Scene & {row?: Row}} props */
function Leftovers({ table, play, row }) {
  if (!row?.leftovers || !row.values) return null;
  const { leftovers, values, points, out } = row;
  const scored = play.target !== null;
  // In the order of the score sheet beside it.
  const order = leftovers.length > MOST_COLUMNS ? bestFirst({ table, play }) : [...leftovers.keys()];
  const collector = out !== null && points[out] > 0 && (out === play.seat ? "you" : table.seats[out].name);
  return html`
    <h3 class="eyebrow">Cards left${play.phase === "over" && " in the last hand"}</h3>
    <ul class="leftovers" aria-label="Cards left">
      ${order.map((seat) => {
        const cards = leftovers[seat];
        return html`
        <li>
          <bdi class="who">${table.seats[seat].name}</bdi>
          <span class="counted">
            ${cards.length === 0 && html`<em>Played every card</em>`}
            ${cards.map((card, at) => html`<span><${Card} card=${card} spoken />${scored && values[seat][at]}</span>`)}
          </span>
          ${
            scored &&
            html`<span class="sums">
            <b>${cards.length > 0 ? `= ${values[seat].reduce((sum, value) => sum + value, 0)}` : `+${points[seat]}`}</b>
            <small>${collector && cards.length > 0 ? html`to <bdi>${collector}</bdi>` : `total ${row.totals[seat]}`}</small>
          </span>`
          }
        </li>`;
      })}
    </ul>`;
}

/** @param {Scene} scene */
function Rematch({ table, play, unmoved, send }) {
  const keen = table.members.filter((member) => member.wants_rematch);
  const asked = Boolean(ownMember(table)?.wants_rematch);
  return html`
    <footer class="after-match">
      <p role="status">${keen.length > 0 && `${names(keen)} ${keen.length > 1 ? "want" : "wants"} a rematch`}</p>
      ${
        send &&
        html`
        ${play.seat !== null && html`<a class="button" href="/matches/${play.match}/">Score sheet</a>`}
        ${play.seat !== null && !unmoved && html`<a class="button" href="/matches/${play.match}/replay/?review">Review my moves</a>`}
        ${
          youHost(table)
            ? html`<button type="button" class="button" onClick=${() => send({ type: "lobby" })}>Back to the lobby</button>`
            : html`<a class="button" href="/">Home</a>`
        }
        <button type="button" class="button primary" aria-disabled=${asked && !youHost(table)}
          onClick=${() => send({ type: "rematch" })}>Rematch</button>`
      }
    </footer>`;
}

/** @param {Scene} scene */
export const Restart = ({ table, play, restart }) =>
  restart &&
  html`<button type="button" class="button" onClick=${restart}>Start again with ${names(latecomers(table, play))}</button>`;

/** @param {Scene} scene */
function NextHand(scene) {
  const { table, play, on, send } = scene;
  const settled = [...play.ready, ...play.away, ...play.stand_ins];
  const awaited = table.seats.filter(({ bot }, seat) => !bot && !settled.includes(seat));
  const ready = play.seat === null || play.ready.includes(play.seat);
  const mayHurry = send && youHost(table) && awaited.length > (ready ? 0 : 1);
  return html`
    <footer>
      <p role="status">${ready && awaited.length > 0 && `Waiting for ${names(awaited)}`}</p>
      ${play.timer?.kind === "next_hand" && html`<span class="next-in">Next hand in <${Clock} timer=${play.timer} /></span>`}
      <${Restart} ...${scene} />
      ${
        mayHurry &&
        html`
        <button type="button" class="button"
          onClick=${() => send({ type: "next_hand", hand_number: play.hand_number })}>Start without waiting</button>`
      }
      ${
        on &&
        play.seat !== null &&
        html`
        <button type="button" class="button primary" aria-disabled=${ready} onClick=${() => ready || on.ready()}>Next hand</button>`
      }
    </footer>`;
}

/**
 * The count after a hand, with the places once the match is over.
 * @param {Scene} scene
 */
export function Count(scene) {
  const { table, play, rows = [], stoppedBy, on } = scene;
  const ender = play.ended_early && stoppedBy ? `${stoppedBy} ended the match. ` : "";
  const why = ender + whyPlaced(scene);
  const last = rows.at(-1);
  const row = last?.hand_number === play.hand_number ? last : undefined;
  return html`
    <div class="count" data-many=${table.seats.length > MOST_COLUMNS}>
      <section class="paper" aria-labelledby="outcome">
        <header>
          <p class="eyebrow">${play.phase === "over" ? "Match over" : `Hand ${play.hand_number}`}</p>
          <h2 id="outcome" tabindex="-1" ref=${on && takeFocus}>${outcome({ ...scene, row })}</h2>
          ${why && html`<p class="small-print">${why}</p>`}
          <${Stake} table=${table} />
        </header>
        <div class="leaves" role="group" aria-label="The count" tabindex="0">
          <div class="hand-count"><${Places} ...${scene} /><${Leftovers} ...${scene} row=${row} /></div>
          <div class="scores"><h3 class="eyebrow">Scores</h3><${ScoreSheet} ...${scene} /></div>
        </div>
        <${play.phase === "over" ? Rematch : NextHand} ...${scene} />
      </section>
    </div>`;
}
