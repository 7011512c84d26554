"""Cards are two letters, rank then suit: "7H", "TS"."""

Card = str

RANKS = "A23456789TJQK"
SUITS = "SHDC"
DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)

_RANK_VALUES = dict(zip(RANKS, (1, 2, 3, 4, 5, 6, 7, 50, 9, 10, 10, 10, 10), strict=True))


def card_value(card: Card) -> int:
    return _RANK_VALUES[card[0]]
