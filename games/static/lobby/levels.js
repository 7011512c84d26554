/** Choosing how well the bots play, in the lobby. */

import { html } from "../frame/html.js";

/** @import { Member, Table } from "../live/protocol.js" */

const LEVELS = { easy: "Easy", medium: "Medium", expert: "Expert" };
let lastChosen = "";

/**
 * The level of the next bot. After a reload, the newest bot stands for the last choice.
 * @param {Table} table
 */
export const nextLevel = (table) =>
  lastChosen || table.members.filter(({ bot }) => bot).at(-1)?.bot || "easy";

/** @param {{member: Member, send(message: object): void}} props */
export function LevelPicker({ member, send }) {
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
