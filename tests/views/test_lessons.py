"""The lessons teach a table's own rules, and their pictures agree with the engine."""

import msgspec
import pytest
from django.template import Context, Template

from games.engine.cards import card_value
from games.engine.legal import legal_moves, playable
from games.engine.log import By, Entry
from games.engine.match import apply
from games.engine.moves import DRAW
from games.engine.rules import PRESETS, Rules
from games.models import Table
from tests.engine.positions import position

pytestmark = pytest.mark.django_db


def at_three_seats(rules, cards, top, next_cards=(), number=8, **more):
    hands = [cards, [*next_cards, "9D", "9C"], ["4D", "4C"]]
    case = {"rules": msgspec.to_builtins(rules), "hands": [" ".join(held) for held in hands]}
    return position(case | {"pile": top, "stock": "JD " * 20, "numbers": (number, 8, 8)}, **more)


def lessons_at_a_table(client, rules):
    client.post("/play/")
    table = Table.objects.get()
    table.options = msgspec.to_builtins(rules)
    table.save()
    return client.get(f"/t/{table.code}/lessons/")


def pictures(page, kind):
    """What each picture of this kind was drawn from."""
    drawn = zip(page.templates, page.context, strict=True)
    return [context for template, context in drawn if template.name == f"lessons/pictures/{kind}.html"]


@pytest.fixture(params=["the rules page", *PRESETS])
def page(request, client):
    if request.param in PRESETS:
        return lessons_at_a_table(client, PRESETS[request.param].rules)
    return client.get("/rules/")


def test_cards_pictured_as_playable_are_and_the_others_are_not(page):
    assert pictures(page, "fit")
    for shown in pictures(page, "fit"):
        yes, no = shown.get("yes", "").split(), shown.get("no", "").split()
        extras = {key: shown[key] for key in ("named", "drawn", "number") if key in shown}
        hand = at_three_seats(shown["rules"], no + yes, shown["top"], **extras).hand
        assert playable(hand) == yes
        if "may_draw" in shown:
            assert (DRAW in legal_moves(hand)) == shown["may_draw"]


def test_pictured_plays_have_the_pictured_results(client):
    plays = pictures(client.get("/rules/"), "play")
    assert plays
    for shown in plays:
        cards = shown["played"].split()
        answer = [cards.pop()] if "in_turn" in shown else []
        held = (cards + ["KC"] * 5)[: shown.get("holding", 5)]
        state = at_three_seats(shown["rules"], held, "3H", answer)
        for played in filter(None, [cards, answer]):
            state = apply(state, Entry(f"play {' '.join(played)}", state.hand.turn, By.PLAYER))
        if state.hand.owed and not state.hand.end:
            state = apply(state, Entry("draw", state.hand.turn, By.PLAYER))
        hand = state.hand
        taken = 20 - len(hand.stock)
        if "takes" in shown:
            taker = 0 if "forgets" in shown else 2 if answer else 1
            assert hand.hands[taker].count("JD") == taken == len(shown["takes"])
        elif "ends_on" in shown:
            assert hand.pile[-1] == shown["ends_on"]
        else:
            assert {
                "skip": hand.turn == 2 and hand.direction == 1,
                "reverse": hand.direction == -1,
                "win": state.end and state.places[0] == 1,
                f"+{taken}": not hand.end and len(hand.hands[0]) == taken,
                str(hand.numbers[0]): hand.end == "out",
            }[shown["sign"]]


def test_pictured_cards_are_worth_what_the_engine_counts(client):
    counts = pictures(client.get("/rules/"), "count")
    assert counts
    for shown in counts:
        values = [card_value(card) for card in shown["left"].split()]
        assert (set(values) if "each" in shown else {sum(values)}) == {shown["points"]}


@pytest.mark.parametrize(("scoring", "seat"), [("pagat", 0), ("family", 1)])
def test_the_pictured_scores_are_the_engines(client, scoring, seat):
    state = at_three_seats(Rules(scoring=scoring), ["5H"], "3H")
    state.hand.hands[1:] = [["KS", "3D"], ["5C"]]
    state = apply(state, Entry("play 5H", 0, By.PLAYER))
    assert f"<b>+{state.totals[seat]}</b>" in lessons_at_a_table(client, Rules(scoring=scoring)).text


def test_a_table_teaches_its_own_rules_and_no_others(client):
    text = lessons_at_a_table(client, Rules(scoring="family", target=60, queens_skip=True)).text
    assert all(words in text for words in ("Queens skip", "more than 60", "no clock"))
    assert not any(words in text for words in ("Aces turn", "Twos", "Pagat", "Countdown"))


def test_an_unknown_table_has_no_lessons(client):
    assert client.get("/t/NOPE/lessons/").status_code == 404


def test_a_card_on_a_page_has_a_spoken_name():
    drawn = Template('{% load cards %}{% card "TH" %}').render(Context())
    assert 'data-rank="10" data-suit="H" role="img" aria-label="10 of hearts"' in drawn
