import { copyLink } from "../clipboard/clipboard.js";
import { html } from "../render/html.js";

/** @typedef {{code: string, link: string, tell?: (notice: string) => void}} Props */

const OWN_COMPUTER = ["127.0.0.1", "localhost", "[::1]"];

/** @param {Required<Props>} props */
function Ways({ code, link, tell }) {
  async function copy() {
    const shown = /** @type {Element} */ (document.querySelector(".invitation .link"));
    tell(await copyLink(link, shown));
  }
  const share = () =>
    navigator
      .share({ title: "Eights Club", text: "Come and play Crazy Eights.", url: link })
      .catch((error) => (error.name === "AbortError" ? undefined : copy()));
  return html`
    <div class="ways">
      <button type="button" class="button" onClick=${copy}>Copy link</button>
      ${"share" in navigator && html`<button type="button" class="button" onClick=${share}>Share</button>`}
      <a class="button" href="/watch/${code}/" target="_blank">TV view</a>
    </div>
    ${
      OWN_COMPUTER.includes(new URL(link).hostname) &&
      html`<p class="reach">Only this computer can open the link. For phones, start the site with <code>crazy8 serve --lan</code>.</p>`
    }`;
}

/** @param {{code: string}} props */
export const QrCode = ({ code }) =>
  html`<img class="qr" src="/t/${code}/qr.svg" alt="QR code of the link to this table" width="132" height="132" />`;

/**
 * The ways in to a table. Without `tell` it is only looked at, as on a TV.
 * @param {Props} props
 */
export const Invitation = ({ code, link, tell }) => html`
  <section class="invitation" aria-label="Invitation">
    <${QrCode} code=${code} />
    <div>
      <p class="eyebrow">${tell ? "Room code" : "Scan to join, or use the code"}</p>
      <p class="room-code" translate=${false}>${code}</p>
      <p class="link">${new URL(link).origin}<wbr />${new URL(link).pathname}</p>
    </div>
    ${tell && html`<${Ways} code=${code} link=${link} tell=${tell} />`}
  </section>`;
