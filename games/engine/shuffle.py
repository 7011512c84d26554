"""Shuffles that anyone can repeat for ever. docs/developers/records.md gives the construction."""

import hashlib
import hmac
import itertools
import struct
from collections.abc import Callable, Iterator, Sequence

from games.engine.cards import Card

# (cards, hand number, shuffles so far in that hand) -> the new stock, top card first
Shuffle = Callable[[Sequence[Card], int, int], list[Card]]

_WORDS = 2**32


def commitment(secret: str) -> str:
    """What a table publishes before the deal, to bind itself to its secret."""
    return hashlib.sha256(secret.encode()).hexdigest()


def fair_shuffle(secret: str, seeds: Sequence[str]) -> Shuffle:
    """The shuffles of one match, from its secret and each seat's own random value ("" for none)."""
    key = hmac.digest(secret.encode(), ",".join(seeds).encode(), "sha256")

    def shuffle(cards: Sequence[Card], hand_number: int, index: int) -> list[Card]:
        words = _words(key, f"{hand_number}:{index}")
        stock = list(cards)
        for last in range(len(stock) - 1, 0, -1):
            other = _below(last + 1, words)
            stock[last], stock[other] = stock[other], stock[last]
        return stock

    return shuffle


def _words(key: bytes, label: str) -> Iterator[int]:
    for block in itertools.count():
        yield from struct.unpack(">8I", hmac.digest(key, f"{label}:{block}".encode(), "sha256"))


def _below(bound: int, words: Iterator[int]) -> int:
    # Words past the last whole multiple of the bound would favour the low results.
    limit = _WORDS - _WORDS % bound
    return next(word for word in words if word < limit) % bound
