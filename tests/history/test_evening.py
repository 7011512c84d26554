from collections import Counter

import pytest

from games.history import evening
from games.protocol.incoming import BackToLobby, Deal
from tests.harness.pages import queries_for, visitor
from tests.harness.tables import Sitting, person

pytestmark = pytest.mark.django_db


def address(table):
    return f"/t/{table.table.code}/evening/"


def play(table):
    """Plays a match out, goes back to the lobby, and gives the winners' names."""
    table.play_until()
    winners = [seat.name for seat in table.match.seats.filter(result="won")]
    table.do(0, BackToLobby())
    return winners


def test_the_tally_counts_people_and_bots_but_no_match_that_was_ended_early(settings, monkeypatch):
    settings.BOT_DELAY = 0
    table = Sitting("Ann", "Ben", bots=1, preset="party", deal=False)
    ann, wins, queries = visitor(person("Ann")), Counter(), set()
    assert ann.get(address(table)).json() == {"matches": 0, "last": None, "tally": []}
    for _ in range(3):
        table.do(0, Deal())
        last = table.match
        wins.update(play(table))
        queries.add(len(queries_for(ann, address(table))))
    table.do(0, Deal())
    table.end()
    told = ann.get(address(table)).json()
    assert (told["matches"], told["last"]["url"], len(queries)) == (3, last.get_absolute_url(), 1)
    assert {one["name"]: one["wins"] for one in told["tally"]} == {
        name: wins[name] for name in ("Ann", "Ben", "Bot Acorn")
    }
    assert told["tally"][0]["wins"] == max(wins.values())
    monkeypatch.setattr(evening, "MOST_MATCHES", 2)
    assert ann.get(address(table)).json()["matches"] == 2


def test_a_newcomer_sees_the_last_result_but_gets_no_link_to_its_sheet():
    table = Sitting("Ann", "Ben", preset="pagat")
    match = table.match
    play(table)
    cy = visitor(person("Cy"))
    assert cy.get(address(table)).status_code == 404
    table.arrive(person("Cy"))
    last = cy.get(address(table)).json()["last"]
    assert last["url"] is None
    assert last["seats"] == [
        {"name": seat.name, "face": seat.user.face, "place": seat.place, "total": seat.total}
        for seat in match.seats.order_by("place", "number")
    ]


def test_a_deleted_account_keeps_its_place_and_leaves_the_tally():
    table = Sitting("Ann", "Ben", preset="party")
    play(table)
    person("Ben").delete()
    told = visitor(person("Ann")).get(address(table)).json()
    assert ("Former player", "nobody") in [(one["name"], one["face"]) for one in told["last"]["seats"]]
    assert [one["name"] for one in told["tally"]] == ["Ann"]
