"""The four moves of a turn, and how they are written: "play 7H 7S call", "name H", "draw", "pass"."""

from typing import Literal

from msgspec import Struct

from games.engine.cards import CARDS, SUITS, Card
from games.engine.refusal import Malformed

# "play", a rank's 40 cards from ten decks, and "call".
LONGEST_MOVE = 129


class Move(Struct, frozen=True):
    kind: Literal["play", "name", "draw", "pass"]
    cards: tuple[Card, ...] = ()
    suit: str = ""
    call: bool = False

    def __str__(self) -> str:
        if self.kind == "play":
            return f"play {' '.join(self.cards)}{' call' if self.call else ''}"
        return f"name {self.suit}" if self.kind == "name" else self.kind


DRAW = Move("draw")
PASS = Move("pass")
PLAY = {card: Move("play", (card,)) for card in CARDS}
NAME = {suit: Move("name", suit=suit) for suit in SUITS}


def parse_move(text: str) -> Move:
    match text.upper().split():
        case ["DRAW"]:
            return DRAW
        case ["PASS"]:
            return PASS
        case ["NAME", suit] if suit in NAME:
            return NAME[suit]
        case ["PLAY", *words] if words:
            call = words[-1] == "CALL"
            cards = tuple(words[:-1] if call else words)
            if cards and all(card in PLAY for card in cards):
                return Move("play", cards, call=call)
    raise Malformed(text)
