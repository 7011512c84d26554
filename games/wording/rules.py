"""Rules in plain words, for lobbies and score sheets."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.engine.rules import HOUSE_RULES, Rules, preset_key

PRESET_TITLES = {
    "pagat": gettext_lazy("Pagat (winner collects)"),
    "family": gettext_lazy("Family (penalty points)"),
    "party": gettext_lazy("Party (one quick hand)"),
    "draw_one": gettext_lazy("Draw One"),
    "action_cards": gettext_lazy("Action Cards"),
    "olsen": gettext_lazy("Olsen"),
    "countdown": gettext_lazy("Countdown"),
}
# House rules are named after their scoring, which tells whether points are good.
HOUSE_TITLES = {
    "pagat": gettext_lazy("Pagat, with house rules"),
    "family": gettext_lazy("Family, with house rules"),
    "single": gettext_lazy("One hand, with house rules"),
    "countdown": gettext_lazy("Countdown, with house rules"),
}
KINDS_OF_RULES = [*PRESET_TITLES.items(), (HOUSE_RULES, gettext_lazy("House rules"))]
# By the code in the ValueError that `Rules` raises.
CONFLICTS = {
    "keep_hands_conflict": gettext_lazy("Keeping hands needs Countdown scoring and a deck that is refilled.")
}

_DRAWING = {
    "once": gettext_lazy("You may draw one card by choice, even if you could play."),
    "never": gettext_lazy("If a card fits, you must play it."),
    "always": gettext_lazy("You may always draw, even if you could play."),
}
_TWOS = {
    "draw": gettext_lazy("A Two makes the next player take two cards."),
    "stack": gettext_lazy(
        "A Two makes the next player take two cards, unless they pass the debt on with another Two."
    ),
}


def title_of(preset: str, scoring: str) -> str:
    return str(PRESET_TITLES[preset] if preset in PRESET_TITLES else HOUSE_TITLES[scoring])


def title(rules: Rules) -> str:
    return title_of(preset_key(rules), rules.scoring)


def summary(rules: Rules, seats: int | None = None) -> str:
    """The way of scoring. Rule books disagree on its name, so this always stands beside the name."""
    values = {"target": rules.target_for(seats or 0)}
    match rules.scoring:
        case "pagat" if values["target"]:
            return (
                _("Go out and collect the points left in the other hands. First to %(target)s wins.") % values
            )
        case "pagat":
            return _("Go out and collect the points left in the other hands. The target is 50 for each seat.")
        case "family":
            return (
                _("Cards left in your hand count against you. When someone passes %(target)s, lowest wins.")
                % values
            )
        case "single":
            return _("One hand. The first to play all their cards wins.")
        case "countdown":
            return _("Each time you go out, your number drops, from 8 to 0. First to 0 wins.")


def _when_nothing_fits(limit: int | None) -> str:
    if not limit:
        return _("If nothing fits, draw until something does.")
    return ngettext(
        "If nothing fits, draw one card; then your turn may end.",
        "If nothing fits, draw up to %(count)s cards; then your turn may end.",
        limit,
    ) % {"count": limit}


def lines(rules: Rules) -> list[str]:
    """One sentence for each rule in force."""
    countdown = rules.scoring == "countdown"
    candidates = [
        (not countdown, _("Match the suit or the rank. Eights are wild.")),
        (
            countdown,
            _("Match the suit or the rank. Your number is your wild rank and the size of your deal."),
        ),
        (True, _when_nothing_fits(rules.draw_limit)),
        (True, _DRAWING[rules.voluntary_draw]),
        (rules.drawn_card_only, _("After drawing, you may play only the card that you drew.")),
        (not rules.reshuffle, _("An empty deck is not refilled.")),
        (rules.scoring == "single" and rules.blocked == "draw", _("If nobody can move, nobody wins.")),
        (rules.queens_skip, _("A Queen skips the next player.")),
        (rules.aces_reverse, _("An Ace reverses the direction of play.")),
        (rules.twos != "off", _TWOS.get(rules.twos, "")),
        (rules.twos != "off" and rules.last_card_acts, _("A Two played as a last card still acts.")),
        (rules.last_card_call, _("Call “last card” as you go down to one, or take two cards.")),
        (rules.multi_play, _("You may play several cards of one rank at once.")),
        (rules.keep_hands, _("When someone goes out, the others keep their cards and play goes on.")),
    ]
    return [str(sentence) for applies, sentence in candidates if applies]


def length_warning(rules: Rules) -> str | None:
    if rules.scoring != "countdown":
        return None
    return _("Countdown is long: about 330 moves for two players, 700 for five and 3,300 for twenty.")


def twist(preset: str) -> str:
    """What sets a preset apart, beyond its way of scoring."""
    return {
        "draw_one": _("You draw one card, and may play only that."),
        "action_cards": _("Queens skip, Aces reverse, Twos stack."),
        "olsen": _("Draw up to three; play several of a rank."),
        "countdown": _("Your number is wild. A long game."),
    }.get(preset, "")
