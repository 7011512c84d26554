"""Cards on a page. cards/cards.css draws them."""

from django import template
from django.utils.html import format_html

from games.engine.cards import SUIT_NAMES, Card, card_name

register = template.Library()


@register.simple_tag
def card(code: Card, wild: bool = False) -> str:
    return format_html(
        '<span class="playing-card{}" data-rank="{}" data-suit="{}" role="img" aria-label="{}"></span>',
        " wild" if wild else "",
        code[0].replace("T", "10"),
        code[1],
        card_name(code),
    )


@register.filter
def suit_name(suit: str) -> str:
    return SUIT_NAMES[suit]
