"""Cards on a page. cards/cards.js writes the same markup, and cards/cards.css styles it."""

from django import template
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.cards import JOKER, Card
from games.engine.powers import NO_POWER, POWERS, Power
from games.wording.cards import card_name, suit_name

register = template.Library()

_SUIT_MARKS = (
    '<use href="#suit-{suit}" x="7.5" y="48" width="31" height="31"/>'
    '<use href="#suit-{suit}" x="42" y="81" width="51" height="51"/>'
)
_CROWN = '<use href="#crown-{rank}" x="49" y="41" width="37" height="37"/>'
_JOKER_MARKS = (
    '<use href="#jester" x="5" y="7" width="36" height="36" class="jester"/>'
    '<use href="#star" x="7.5" y="48" width="31" height="31"/>'
    '<use href="#jester" x="45" y="79" width="51" height="51"/>'
)
_POWER_SIGN = (
    '<rect x="3" y="83" width="38" height="38" rx="8" class="tile"/>'
    '<use href="#power-{sign}" x="3" y="83" width="38" height="38" class="power"/>'
)


@register.simple_tag
def card(code: Card, wild: bool = False, power: Power | str | None = None) -> str:
    """`power` is what `Rules.power` gives, or its text, such as "draw 2"."""
    rank, suit, joker, does = code[0], code[1], code == JOKER, str(power or "")
    marks = _JOKER_MARKS if joker else _SUIT_MARKS + (_CROWN if rank in "JQK" else "")
    return format_html(
        '<span class="playing-card{wild}"{power} data-rank="{rank}" data-suit="{suit}" role="img" '
        'aria-label="{label}"><svg viewBox="0 0 100 140" aria-hidden="true">{marks}{sign}</svg></span>',
        wild=" wild" if wild or joker else "",
        power=does and format_html(' data-power="{}"', does),
        rank="" if joker else rank.replace("T", "10"),
        suit=suit,
        label=_label(code, POWERS[does] if does else NO_POWER),
        marks=format_html(marks, rank=rank, suit=suit),
        sign=does and format_html(_POWER_SIGN, sign=does.replace(" ", "-")),
    )


def _label(code: Card, power: Power) -> str:
    label = {
        "": "%(card)s",
        "skip": _("%(card)s, skip"),
        "reverse": _("%(card)s, reverse"),
        "again": _("%(card)s, play again"),
        "cancel": _("%(card)s, cancel what is owed"),
        "draw": ngettext("%(card)s, draw %(count)s", "%(card)s, draw %(count)s", power.cards),
    }[power.kind]
    return label % {"card": _("Joker") if code == JOKER else card_name(code), "count": power.cards}


@register.simple_tag
def suit_mark(suit: str) -> str:
    return format_html(
        '<span class="suit" data-suit="{0}" aria-hidden="true"><svg><use href="#suit-{0}"/></svg></span>',
        suit,
    )


register.filter(suit_name)
