"""What anyone watching a hand can work out, from the public moves alone. Sets of cards are bit masks."""

from collections.abc import Iterable
from functools import cache

from msgspec import Struct, structs

from games.engine.cards import DECK, RANKS, SUITS, Card
from games.engine.deal import pack
from games.engine.events import Event
from games.engine.legal import fitting
from games.engine.match import MatchState
from games.engine.view import View, view

BIT = {card: 1 << index for index, card in enumerate(DECK)}
ANY = (1 << len(DECK)) - 1
OF_SUIT = {suit: sum(BIT[rank + suit] for rank in RANKS) for suit in SUITS}
OF_RANK = {rank: sum(BIT[rank + suit] for suit in SUITS) for rank in RANKS}


@cache
def fitting_mask(top: Card, named: str | None, wild_rank: str) -> int:
    return sum(BIT[card] for card in fitting(top, named, wild_rank))


class Memory(Struct):
    """A draw is taken to mean that nothing fitted, and a wild card that nothing else did."""

    could_be: list[list[int]]  # for each card that each seat holds, oldest first
    pile: list[Card]
    named: str | None
    numbers: list[int]
    counting_down: bool
    last_named: list[str]  # by each seat, until it plays that suit or is stuck on it
    drew_on: list[str]  # the suit in force when each seat last drew or passed

    @classmethod
    def at_the_deal(cls, view: View) -> "Memory":
        seats = len(view.counts)
        numbers = list(view.numbers or [8] * seats)
        could_be = [[ANY] * count for count in view.counts]
        return cls(could_be, [view.top], None, numbers, bool(view.numbers), [""] * seats, [""] * seats)

    def at(self, state: MatchState) -> "Memory":
        """One entry on, given the state that the entry has left."""
        dealt = state.version == state.carried.version
        return Memory.at_the_deal(view(state, None)) if dealt else self.after(state.hand.events)

    def after(self, events: Iterable[Event]) -> "Memory":
        twin = self.copy()
        twin.watch(events)
        return twin

    def copy(self) -> "Memory":
        return structs.replace(
            self,
            could_be=self.could_be.copy(),  # its lists are replaced, never changed
            pile=self.pile.copy(),
            numbers=self.numbers.copy(),
            last_named=self.last_named.copy(),
            drew_on=self.drew_on.copy(),
        )

    def wild_rank(self, seat: int) -> str:
        return RANKS[self.numbers[seat] - 1]

    def watch(self, events: Iterable[Event]) -> None:
        for event in events:
            kind, seat = event.kind, event.seat
            if seat is None:
                if kind == "refill":
                    self._refill()
            elif kind == "play":
                self._play(seat, event.cards)
            elif kind in ("draw", "pass"):
                self._stuck(seat, event.count or 0)
            elif kind == "name":
                self.named = self.last_named[seat] = event.suit
            elif kind == "out":
                self.numbers[seat] -= self.counting_down
            elif event.count:
                self.could_be[seat] = self.could_be[seat] + [ANY] * event.count
                self.drew_on[seat] = ""

    def _fits(self, seat: int) -> int:
        return fitting_mask(self.pile[-1], self.named, self.wild_rank(seat))

    def _stuck(self, seat: int, drawn: int) -> None:
        other = ~self._fits(seat)
        self.could_be[seat] = [mask & other for mask in self.could_be[seat]] + [ANY] * drawn
        self.drew_on[seat] = self.named or self.pile[-1][1]
        if self.last_named[seat] == self.drew_on[seat]:
            self.last_named[seat] = ""

    def _play(self, seat: int, cards: tuple[Card, ...]) -> None:
        held = self.could_be[seat].copy()
        for card in cards:
            bit = BIT[card]
            held.pop(next((place for place, mask in enumerate(held) if mask & bit), 0))
        if cards[0][0] == (wild := self.wild_rank(seat)):
            other = ~self._fits(seat) | OF_RANK[wild]
            held = [mask & other for mask in held]
        elif cards[0][1] == self.last_named[seat]:
            self.last_named[seat] = ""
        self.could_be[seat] = held
        self.pile += cards
        self.named = None

    def _refill(self) -> None:
        if len(pack(len(self.numbers))) == len(DECK):  # with more decks, a seat may hold a twin
            other = ~sum(BIT[card] for card in self.pile)
            self.could_be = [[mask & other for mask in held] for held in self.could_be]
        del self.pile[:-1]
