"""What a seat can tell of the cards that it cannot see."""

from collections import Counter

from games.bots.masks import BIT, OF_SUIT, WIDTH, WILD, kinds
from games.bots.sight import Sight
from games.engine.cards import SUITS
from games.engine.deal import pack


class Odds:
    """Its masks have a deck's bits once for each deck."""

    def __init__(self, sight: Sight) -> None:
        self.sight, rules = sight, sight.rules
        decks = len(pack(rules, len(sight.view.counts))) // len(rules.deck)
        self.every_deck = sum(1 << (WIDTH * deck) for deck in range(decks))
        self.unseen = kinds(rules).deck * self.every_deck
        for card in (*sight.view.hand, *sight.memory.pile):
            copies = self.unseen & BIT[card] * self.every_deck
            self.unseen ^= copies & -copies
        self._held: dict[int, list[tuple[int, int, int]]] = {}
        self._suits: dict[int, dict[str, tuple[float, ...]]] = {}

    def _groups(self, seat: int) -> list[tuple[int, int, int]]:
        """The seat's cards in groups: what each could be, how many that is, and how many cards are so."""
        if seat not in self._held:
            held = self.sight.memory.could_be[seat]
            # With the stock gone and two seats, the other holds all that is unseen.
            groups = ({0: len(held)} if len(held) == self.unseen.bit_count() else Counter(held)).items()
            masks = [(mask * self.every_deck & self.unseen or self.unseen, count) for mask, count in groups]
            self._held[seat] = [(mask, mask.bit_count(), count) for mask, count in masks]
        return self._held[seat]

    def holding(self, seat: int, cards: int) -> tuple[float, float]:
        """The chance that the seat holds none of these cards, and how many it is likely to hold."""
        cards *= self.every_deck
        none, likely = 1.0, 0.0
        for mask, size, count in self._groups(seat):
            among = (mask & cards).bit_count()
            likely += count * among / size
            none *= max(0.0, 1 - among / max(size - (count - 1) / 2, 1)) ** count
        return none, likely

    def share(self, cards: int) -> float:
        return (cards * self.every_deck & self.unseen).bit_count() / (self.unseen.bit_count() or 1)

    def suits(self, seat: int) -> dict[str, tuple[float, ...]]:
        if seat not in self._suits:
            tame = ~WILD[self.sight.memory.wild_rank(seat)]
            named = self.sight.memory.last_named[seat]
            self._suits[seat] = {}
            for suit in SUITS:
                none, likely = self.holding(seat, OF_SUIT[suit] & tame)
                self._suits[seat][suit] = (
                    none,
                    likely / 2,
                    3 * self.share(OF_SUIT[suit] & tame),
                    suit == named,
                )
        return self._suits[seat]
