"""Cards are two letters, rank then suit: "7H", "TS". A joker is "XX"."""

Card = str

RANKS = "A23456789TJQK"
SUITS = "SHDC"
COLOURS = {"S": "black", "H": "red", "D": "red", "C": "black"}
JOKER = "XX"
DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)
CARDS = (*DECK, JOKER)
