import math

from games.engine.cards import DECK, Card
from games.engine.events import Event
from games.engine.hand import Hand
from games.engine.rules import Rules
from games.engine.shuffle import Shuffle


def pack(seats: int) -> tuple[Card, ...]:
    """Every card in play: one deck for each five seats."""
    return DECK * math.ceil(seats / 5)


def deal(
    rules: Rules, shuffle: Shuffle, number: int, lead: int, numbers: tuple[int, ...], away: frozenset[int]
) -> Hand:
    """Each seat in turn takes its whole hand off the top; the next card that is no 8 starts the pile."""
    seats = len(numbers)
    stock = shuffle(pack(seats), number, 0)[::-1]
    sizes = numbers if rules.scoring == "countdown" else [rules.cards_each(seats)] * seats
    hands = [[stock.pop() for _ in range(size)] for size in sizes]
    while (starter := stock.pop())[0] == "8":
        stock.insert(len(stock) // 2, starter)
    hand = Hand(
        rules=rules,
        shuffle=shuffle,
        number=number,
        hands=hands,
        pile=[starter],
        stock=stock,
        numbers=numbers,
        turn=lead,
        away=away,
        events=[Event("deal", (lead - 1) % seats, (starter,))],
    )
    if lead in away:
        hand.turn = hand.next_present(lead)
    return hand
