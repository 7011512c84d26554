"""Cards on a page. cards/cards.js writes the same markup, and cards/cards.css styles it."""

from django import template
from django.utils.html import format_html

from games.engine.cards import Card
from games.wording.cards import card_name, suit_name

register = template.Library()


@register.simple_tag
def card(code: Card, wild: bool = False) -> str:
    rank, suit = code[0], code[1]
    crown = format_html('<use href="#crown-{}" x="49" y="41" width="37" height="37"/>', rank)
    return format_html(
        '<span class="playing-card{wild}" data-rank="{rank}" data-suit="{suit}" role="img" '
        'aria-label="{name}">'
        '<svg viewBox="0 0 100 140" aria-hidden="true">'
        '<use href="#suit-{suit}" x="7.5" y="48" width="31" height="31"/>'
        '<use href="#suit-{suit}" x="42" y="81" width="51" height="51"/>'
        "{crown}</svg></span>",
        wild=" wild" if wild else "",
        rank=rank.replace("T", "10"),
        suit=suit,
        name=card_name(code),
        crown=crown if rank in "JQK" else "",
    )


@register.simple_tag
def suit_mark(suit: str) -> str:
    return format_html(
        '<span class="suit" data-suit="{0}" aria-hidden="true"><svg><use href="#suit-{0}"/></svg></span>',
        suit,
    )


register.filter(suit_name)
