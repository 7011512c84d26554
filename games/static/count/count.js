import { Card, faceOf } from "../cards/cards.js";
import { Clock } from "../felt/clock.js";
import { gettext, listOf, ngettext, withParts } from "../i18n/gettext.js";
import { allowed, commandButton, mainButton } from "../live/commands.js";
import { activePlayers, latecomers, names } from "../live/people.js";
import { countsPoints, whichHand } from "../live/scores.js";
import { html, takeFocus } from "../render/html.js";
import { dealInButton, StartAgain } from "../table/latecomers.js";
import { bestFirst, MOST_COLUMNS, ordinal, ScoreSheet, Stake, wasDealt } from "./sheet.js";

/** @import { Row, Scene } from "../live/protocol.js" */

/** More buttons to deal someone in would crowd out the count. Each gives way to the next. */
const MOST_OFFERS = 2;

/** @param {Scene & {row?: Row}} props */
function outcome({ table, play, row }) {
  if (play.phase === "between") {
    if (!row) return gettext("The hand is over");
    if (row.out === null) return gettext("The hand is blocked");
    if (row.out === play.seat) return gettext("You went out");
    return gettext("%(name)s went out", { name: table.seats[row.out].name });
  }
  if (play.ended_early) return gettext("Ended early");
  const others = table.seats.filter((_, seat) => play.places?.[seat] === 1 && seat !== play.seat);
  const who = { names: listOf(others.map(({ name }) => name)) };
  if (play.seat !== null && play.places?.[play.seat] === 1)
    return others.length > 0 ? gettext("You share the win with %(names)s", who) : gettext("You win!");
  if (others.length === 0) return gettext("A drawn game");
  return others.length > 1
    ? gettext("%(names)s share the win", who)
    : gettext("%(name)s wins", { name: who.names });
}

/**
 * Why the places are not simply the scores.
 * @param {Scene} scene
 */
function whyPlaced({ table, play }) {
  const { places, stand_ins: left } = play;
  if (!play.rated || play.phase !== "over") return [];
  if (!places) return play.ended_early ? [gettext("No rating changes.")] : [];
  /** @param {number[]} seats */
  const who = (seats) => ({ names: listOf(seats.map((seat) => table.seats[seat].name)) });
  const last = [...places.keys()].filter((seat) => places[seat] === Math.max(...places));
  const quitters = play.ended_early ? last.filter((seat) => !left.includes(seat)) : [];
  return [
    quitters.length > 0 &&
      gettext("Placed last for ending a rated match without everyone’s consent: %(names)s.", who(quitters)),
    left.length > 0 && gettext("Placed last for leaving a rated match: %(names)s.", who(left)),
  ];
}

/** @param {Scene} scene */
function Places({ table, play }) {
  const { places } = play;
  // With many seats, the score sheet has the places.
  if (!places || places.length > MOST_COLUMNS) return null;
  /** @param {number} seat */
  const result = (seat) => {
    const number = play.numbers?.[seat];
    if (number) return gettext("still on %(number)s", { number });
    if (play.numbers) return gettext("reached 0");
    if (countsPoints(play)) return ngettext("%(count)s point", "%(count)s points", play.totals[seat]);
    return ngettext("%(count)s card left", "%(count)s cards left", play.counts[seat]);
  };
  return html`
    <ol class="places" aria-label=${gettext("Places")}>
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
  const scored = countsPoints(play);
  // In the order of the score sheet beside it.
  const seats = table.seats.length > MOST_COLUMNS ? bestFirst({ table, play }) : [...table.seats.keys()];
  const order = seats.filter((seat) => wasDealt(row, seat));
  const collector =
    out !== null &&
    points[out] > 0 &&
    (out === play.seat
      ? gettext("to you")
      : withParts(gettext("to %(name)s"), { name: html`<bdi>${table.seats[out].name}</bdi>` }));
  return html`
    <h3 class="eyebrow">${play.phase === "over" ? gettext("Cards left in the last hand") : gettext("Cards left")}</h3>
    <ul class="leftovers" aria-label=${gettext("Cards left")}>
      ${order.map((seat) => {
        const cards = leftovers[seat];
        return html`
        <li>
          <bdi class="who">${table.seats[seat].name}</bdi>
          <span class="counted">
            ${cards.length === 0 && html`<em>${gettext("Played every card")}</em>`}
            ${cards.map((card, at) => html`<span><${Card} ...${faceOf({ table, play }, card)} spoken />${scored && values[seat][at]}</span>`)}
          </span>
          ${
            scored &&
            html`<span class="sums">
            <b>${cards.length > 0 ? `= ${values[seat].reduce((sum, value) => sum + value, 0)}` : `+${points[seat]}`}</b>
            <small>${collector && cards.length > 0 ? collector : gettext("total %(total)s", { total: row.totals[seat] })}</small>
          </span>`
          }
        </li>`;
      })}
    </ul>`;
}

/**
 * Who has asked for a rematch, and who would be left out of it.
 * @param {Scene} scene
 */
function rematchNews({ table }) {
  const keen = table.members.filter(({ wants_rematch, left }) => wants_rematch && !left);
  const away = table.members.filter(({ online, sits_out }) => !online && sits_out);
  const resting = table.members.filter(({ online, sits_out }) => online && sits_out);
  return [
    keen.length > 0 &&
      ngettext("%(names)s wants a rematch.", "%(names)s want a rematch.", keen.length, {
        names: names(keen),
      }),
    away.length > 0 &&
      ngettext(
        "%(names)s is away, and would be left out.",
        "%(names)s are away, and would be left out.",
        away.length,
        { names: names(away) },
      ),
    resting.length > 0 &&
      ngettext("%(names)s is not playing.", "%(names)s are not playing.", resting.length, {
        names: names(resting),
      }),
  ];
}

/** @param {Scene} scene */
function AfterMatch(scene) {
  const { play, unmoved, send } = scene;
  // The links lead away from the table, and a rematch does not wait for whoever follows one.
  const mayMissIt =
    play.seat !== null && !allowed(scene, { type: "lobby" }) && allowed(scene, { type: "rematch" });
  const warning = mayMissIt && gettext("To keep your seat while you look away, press Rematch first.");
  return html`
    <footer class="after-match">
      <p role="status">${[...rematchNews(scene), warning].filter(Boolean).join(" ") || null}</p>
      ${
        send &&
        html`
        ${play.seat !== null && html`<a class="button" href="/matches/${play.match}/">${gettext("Score sheet")}</a>`}
        ${
          play.seat !== null &&
          !unmoved &&
          html`<a class="button" href="/matches/${play.match}/replay/?review">${gettext("Review my moves")}</a>`
        }
        ${
          commandButton(scene, { type: "lobby" }, gettext("Back to the lobby")) ||
          html`<a class="button" href="/">${gettext("Home")}</a>`
        }
        ${mainButton(scene, { type: "rematch" }, gettext("Rematch"), "primary")}`
      }
    </footer>`;
}

/** @param {Scene} scene */
function BetweenHands(scene) {
  const { table, play, send } = scene;
  const awaited = activePlayers(table, play).filter((one) => !play.ready.includes(table.seats.indexOf(one)));
  const ready = play.seat === null || play.ready.includes(play.seat);
  const othersAwaited = awaited.length > (ready ? 0 : 1);
  return html`
    <footer>
      <p role="status">${ready && othersAwaited && gettext("Waiting for %(names)s", { names: names(awaited) })}</p>
      ${
        play.timer?.kind === "next_hand" &&
        html`<span class="next-in">
          ${withParts(gettext("Next hand in %(seconds)s"), { seconds: html`<${Clock} timer=${play.timer} />` })}
        </span>`
      }
      ${latecomers(table)
        .filter(({ id }) => allowed(scene, { type: "deal_in", member: id }))
        .slice(0, MOST_OFFERS)
        .map((member) => dealInButton(scene, member))}
      <${StartAgain} ...${scene} />
      ${othersAwaited && commandButton(scene, { type: "next_hand" }, gettext("Start without waiting"))}
      ${send && play.seat !== null && mainButton(scene, { type: "ready" }, gettext("Next hand"), "primary")}
    </footer>`;
}

/**
 * The count after a hand, with the places once the match is over.
 * @param {Scene} scene
 */
export function Count(scene) {
  const { table, play, rows = [], whoStopped, on } = scene;
  const why = [play.ended_early && whoStopped, ...whyPlaced(scene)].filter(Boolean).join(" ");
  const last = rows.at(-1);
  const row = last?.hand_number === play.hand_number ? last : undefined;
  return html`
    <div class="count" data-many=${table.seats.length > MOST_COLUMNS}>
      <section class="paper" aria-labelledby="outcome">
        <header>
          <p class="eyebrow">${play.phase === "over" ? gettext("Match over") : whichHand(play)}</p>
          <h2 id="outcome" tabindex="-1" ref=${on && takeFocus}>${outcome({ ...scene, row })}</h2>
          ${why && html`<p class="small-print">${why}</p>`}
          <${Stake} table=${table} />
        </header>
        <div class="leaves" role="group" aria-label=${gettext("The count")} tabindex="0">
          <div class="hand-count"><${Places} ...${scene} /><${Leftovers} ...${scene} row=${row} /></div>
          <div class="scores"><h3 class="eyebrow">${gettext("Scores")}</h3><${ScoreSheet} ...${scene} /></div>
        </div>
        <${play.phase === "over" ? AfterMatch : BetweenHands} ...${scene} />
      </section>
    </div>`;
}
