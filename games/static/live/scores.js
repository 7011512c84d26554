/** What a `play` message says about the kind of match. */

import { gettext } from "../i18n/gettext.js";

/** @import { Play } from "./protocol.js" */

/**
 * A match of a fixed number of hands counts points too, but has no target.
 * @param {Play} play
 */
export const countsPoints = (play) => Boolean(play.target ?? play.hand_limit);

/** @param {Play} play */
export const whichHand = ({ hand_number, hand_limit }) =>
  hand_limit
    ? gettext("Hand %(hand)s of %(hands)s", { hand: hand_number, hands: hand_limit })
    : gettext("Hand %(number)s", { number: hand_number });
