"""A card as it looks under a set of rules."""

from django import template

from games.engine.cards import Card
from games.engine.rules import Rules, is_wild
from games.templatetags.cards import card

register = template.Library()


@register.simple_tag
def card_under(rules: Rules, code: Card, number: int | None = None) -> str:
    """In Countdown, a rank is shown as wild only if its holder's `number` is given."""
    rank = rules.wild_rank(number) if number else "" if rules.scoring == "countdown" else rules.wild
    return card(code, is_wild(code, rank), rules.power(code))
