import { cardCount } from "../cards/cards.js";
import { RATED_TERMS, RuleLines } from "../count/sheet.js";
import { IconButton } from "../dialog/dialog.js";
import { Name } from "../felt/seats.js";
import { hostName, names, ownMember, youHost } from "../live/people.js";
import { html } from "../render/html.js";
import { Invitation } from "./invitation.js";

/** @import { Member, Table } from "../live/protocol.js" */
/** @typedef {{table: Table, link: string, send?: (message: object) => void, tell?: (notice: string) => void}} Props */

const CROSS = "M7 7l10 10M17 7 7 17";
const MOST_SEATS = 20;
const LEVELS = { easy: "Easy", medium: "Medium", expert: "Expert" };
let lastChosen = "";

/**
 * The level of the next bot. After a reload, the newest bot stands for the last choice.
 * @param {Table} table
 */
const nextLevel = (table) => lastChosen || table.members.filter(({ bot }) => bot).at(-1)?.bot || "easy";

/** @param {{member: Member, send(message: object): void}} props */
function LevelPicker({ member, send }) {
  /** @param {{currentTarget: HTMLSelectElement}} event */
  function choose({ currentTarget }) {
    lastChosen = currentTarget.value;
    send({ type: "set_level", member: member.id, level: lastChosen });
  }
  return html`
    <select aria-label="Level of ${member.name}" value=${member.bot} onChange=${choose}>
      ${Object.entries(LEVELS).map(([level, name]) => html`<option value=${level}>${name}</option>`)}
    </select>`;
}

/** @param {Props & {member: Member}} props */
function Arrival({ table, member, send }) {
  const you = member.id === table.you;
  return html`
    <li>
      <span class="initial" aria-hidden="true" data-initial=${[...member.name][0]} />
      <span class="who">
        <${Name} person=${member} />
        ${member.id === table.host && html`${" "}<span class="badge host">host</span>`}
        ${you && html`${" "}<span class="badge">you</span>`}
        ${!member.bot && !member.online && html`${" "}<span class="badge">offline</span>`}
        ${table.stake && !member.accepts_stake && html`${" "}<span class="badge">yet to accept</span>`}
      </span>
      ${send && member.bot && html`<${LevelPicker} member=${member} send=${send} />`}
      ${
        send &&
        !you &&
        html`<${IconButton} path=${CROSS} name="Remove ${member.name}"
          onClick=${() => send({ type: "remove", member: member.id })} />`
      }
    </li>`;
}

/**
 * The table before the deal.
 * @param {Props} props
 */
export function Lobby({ table, link, send, tell }) {
  const { rules, members, stake } = table;
  const asHost = youHost(table) ? send : undefined;
  const alone = members.length < 2;
  const full = members.length >= MOST_SEATS;
  const clock = table.clock ? `${table.clock} seconds a move` : "no clock";
  const doubters = stake ? members.filter((member) => !member.accepts_stake) : [];
  const toAccept = send && doubters.some((member) => member === ownMember(table));
  const wait = () => {
    if (doubters.length > 0)
      return toAccept ? "Accept the stake to play." : `Waiting for ${names(doubters)} to accept.`;
    return asHost ? alone && "Wait for a friend, or add a bot." : `Waiting for ${hostName(table)} to deal.`;
  };
  return html`
    <div class="lobby">
      <div class="lobby-leaves" role="group" aria-label="Lobby" tabindex="0">
        <${Invitation} code=${table.code} link=${link} tell=${tell} />
        <section class="paper" aria-labelledby="who-is-in">
          <header>
            <h2 id="who-is-in">Who is in <small>${members.length}${full && " (full)"}</small></h2>
            ${
              asHost &&
              html`<button type="button" class="button" disabled=${full}
              onClick=${() => asHost({ type: "add_bot", level: nextLevel(table) })}>Add bot</button>`
            }
          </header>
          <ol class="arrivals" aria-live="polite">
            ${members.map((member) => html`<${Arrival} key=${member.id} table=${table} member=${member} send=${asHost} />`)}
          </ol>
        </section>
        <section class="paper" aria-labelledby="rules-title">
          <header>
            <h2 id="rules-title">${rules.title}</h2>
            ${asHost && html`<a class="button" href="/t/${table.code}/rules/">Change rules</a>`}
          </header>
          <p>${rules.summary}</p>
          ${table.rated && html`<p><b>Rated.</b> ${RATED_TERMS}</p>`}
          <${RuleLines} table=${table} />
          ${rules.long && html`<p class="warning">${rules.long}</p>`}
        </section>
      </div>
      <footer>
        ${stake && html`<p class="stake">The stake: <b><bdi>${stake}</bdi></b></p>`}
        <p role="status"><b>${cardCount(rules.cards_each)} each${table.rated && ", rated"}, ${clock}.</b> ${wait()}</p>
        ${
          toAccept
            ? html`<button type="button" class="button gold" onClick=${() => send({ type: "accept_stake", stake })}>Accept the stake</button>`
            : asHost &&
              html`<button type="button" class="button gold" disabled=${alone || doubters.length > 0}
                onClick=${() => asHost({ type: "deal" })}>Deal</button>`
        }
      </footer>
    </div>`;
}
