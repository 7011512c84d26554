"""What a card may do as it is played, and how rules say which card does what."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from games.engine.cards import CARDS, COLOURS, JOKER, Card

MAX_DRAW = 10


class Power(NamedTuple):
    kind: Literal["", "skip", "reverse", "again", "draw", "cancel"]
    cards: int = 0  # to draw

    def __str__(self) -> str:
        return f"draw {self.cards}" if self.cards else self.kind


NO_POWER = Power("")
_ALL = (
    *(Power("skip"), Power("reverse"), Power("again"), Power("cancel")),
    *(Power("draw", cards) for cards in range(1, MAX_DRAW + 1)),
)
POWERS = {str(power): power for power in _ALL}


def keys_for(card: Card) -> tuple[str, ...]:
    """The keys that cover a card, the narrowest first."""
    return (card[0],) if card == JOKER else (card, f"{card[0]} {COLOURS[card[1]]}", card[0])


KEYS = frozenset(key for card in CARDS for key in keys_for(card))


def power_of(card: Card, powers: Mapping[str, str]) -> Power:
    return next((POWERS[powers[key]] for key in keys_for(card) if key in powers), NO_POWER)
