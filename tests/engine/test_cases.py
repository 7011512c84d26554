"""Runs every case of cases/*.toml: a position, some moves, and what must then hold.

rules                     options that differ from the defaults
hands, pile, stock        cards for each seat; the pile, top card last; the stock, top card first
turn, totals, numbers, refills   optional: the seat to move, match totals, Countdown numbers, refills so far
moves, refused            made in order by whoever is to move; then moves that are each refused
expect                    any of the keys of `observed` below

In a case a shuffle changes nothing: the pile's bottom card becomes the top of the new stock.
"""

import tomllib
from pathlib import Path

import msgspec
import pytest

from games.engine.hand import Hand
from games.engine.legal import legal_moves
from games.engine.log import By, Entry
from games.engine.match import Setup, apply, begin
from games.engine.refusal import Refused
from games.engine.rules import Rules

CASES = [
    pytest.param(case, id=f"{path.stem}: {case['name']}")
    for path in sorted(Path(__file__).with_name("cases").glob("*.toml"))
    for case in tomllib.loads(path.read_text())["case"]
]


def unshuffled(cards, hand_number, index):
    return list(cards)


def position(case):
    rules = msgspec.convert(case.get("rules", {}), Rules)
    seats = len(case["hands"])
    state = begin(Setup(rules, seats, 0, unshuffled))
    state.totals = tuple(case.get("totals", [0] * seats))
    state.hand = Hand(
        rules=rules,
        shuffle=unshuffled,
        number=1,
        hands=[cards.split() for cards in case["hands"]],
        pile=case["pile"].split(),
        stock=case["stock"].split()[::-1],
        numbers=tuple(case.get("numbers", [8] * seats) if rules.scoring == "countdown" else [8] * seats),
        turn=case.get("turn", 0),
        refills=case.get("refills", 0),
    )
    return state


def make(state, text):
    verb, *rest = text.split()
    if verb in ("leave", "return"):
        return apply(state, Entry(verb, int(rest[0]), By.PLAYER))
    return apply(state, Entry(text, state.hand.turn, By.PLAYER))


def observed(state):
    hand = state.hand
    return {
        "turn": hand.turn,
        "legal": sorted(map(str, legal_moves(hand))),
        "hands": [" ".join(cards) for cards in hand.hands],
        "top": hand.pile[-1],
        "named": hand.named or "",
        "stock": " ".join(reversed(hand.stock)),
        "owed": hand.owed,
        "end": hand.end,
        "totals": list(state.totals),
        "numbers": list(hand.numbers),
        "match_over": bool(state.end),
        "winners": [seat for seat, place in enumerate(state.places or ()) if place == 1],
    }


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    state = position(case)
    for text in case["moves"]:
        state = make(state, text)
    for text in case.get("refused", []):
        with pytest.raises(Refused):
            make(state, text)
    expected = {key: sorted(value) if key == "legal" else value for key, value in case["expect"].items()}
    assert {key: observed(state)[key] for key in expected} == expected
