"""Sets of cards as bit masks: one bit for each card of a deck, and so two for the jokers."""

from collections.abc import Iterable
from functools import cache, lru_cache

from msgspec import Struct

from games.engine import legal
from games.engine.cards import DECK, JOKER, RANKS, SUITS, Card
from games.engine.rules import Rules

WIDTH = len(DECK) + 2
BIT = {card: 1 << index for index, card in enumerate(DECK)} | {JOKER: 0b11 << len(DECK)}
ANY = (1 << WIDTH) - 1


def mask(cards: Iterable[Card]) -> int:
    return sum(BIT[card] for card in set(cards))


OF_SUIT = {suit: mask(rank + suit for rank in RANKS) for suit in SUITS}
OF_RANK = {rank: mask(rank + suit for suit in SUITS) for rank in RANKS}
WILD = {rank: cards | BIT[JOKER] for rank, cards in OF_RANK.items()}  # by the wild rank


@cache
def fitting(top: Card, named: str | None, wild_rank: str, wild_on_wild: bool) -> int:
    return mask(legal.fitting(top, named, wild_rank, wild_on_wild))


@lru_cache(maxsize=1024)
def answers(rules: Rules, top_rank: str) -> int:
    return mask(legal.answers(rules, top_rank))


class Kinds(Struct, frozen=True):
    """A deck's cards, by what they do."""

    deck: int
    plain: int
    draw: int
    skip: int
    again: int
    cancel: int
    reverse: int


@lru_cache(maxsize=256)
def kinds(rules: Rules) -> Kinds:
    def having(kind: str) -> int:
        return mask(card for card, power in rules.card_powers.items() if power.kind == kind)

    powers = map(having, ("draw", "skip", "again", "cancel", "reverse"))
    return Kinds(mask(rules.deck), mask(filter(rules.is_plain, rules.deck)), *powers)
