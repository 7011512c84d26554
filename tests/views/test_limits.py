import pytest
from django.test import Client

from accounts.guests import NEW_GUESTS
from accounts.models import User
from games.models import Match, Review, Table
from games.protocol.incoming import (
    Deal,
)
from games.tables import codes, opening, quotas
from games.tables.dispatcher import execute
from games.tables.policy.commands import Actor
from games.views.review import MOST_IN_LINE
from tests.harness.pages import visitor
from tests.harness.tables import Sitting, person

pytestmark = pytest.mark.django_db

DOORS = ["/t/{}/", "/t/{}/rules/", "/t/{}/qr.svg", "/t/{}/lessons/", "/watch/{}/", "/join/", "/watch/"]


def knock(client, door, code):
    return client.get(door.format(code)) if "{}" in door else client.post(door, {"code": code})


def use_up(quota, but=0):
    for _ in range(quota.rate.amount - but):
        quota.spend("127.0.0.1")


@pytest.mark.parametrize("door", DOORS)
def test_only_misses_count_and_then_strangers_cannot_tell_a_hit_from_a_miss(client, door):
    code = Sitting("Ann", deal=False).table.code
    use_up(codes.MISSES, but=2)
    assert all(
        knock(client, door, tried).status_code != 429 for tried in (code, code, "WRONG", code, "WRONG")
    )
    hit, miss = knock(client, door, code), knock(client, door, "WRONG")
    assert hit.status_code == miss.status_code == 429
    assert "Too many wrong room codes" in hit.text
    assert knock(visitor(person("Ann")), door, code).status_code in (200, 302)
    assert knock(Client(REMOTE_ADDR="127.0.0.2"), door, code).status_code in (200, 302)


def test_an_address_can_make_only_so_many_guests_and_those_it_has_play_on(client):
    use_up(NEW_GUESTS, but=1)
    assert client.post("/play/").status_code == 302
    refused = Client().post("/play/")
    assert (refused.status_code, User.objects.count()) == (429, 1)
    assert "Too many new guests" in refused.text
    assert client.post("/play/").status_code == 302


def test_play_now_never_runs_out_and_an_undealt_table_gives_way_before_a_match(monkeypatch):
    monkeypatch.setattr(opening, "MOST_TABLES", 3)
    shared, alone = Sitting("Ann", "Ben"), Sitting("Ann", bots=1)
    ann = visitor(person("Ann"))
    for _ in range(5):
        assert ann.get(ann.post("/play/").url).status_code == 200
    assert Table.objects.filter(closed=False).count() == 3
    assert not alone.table.closed
    execute(Table.objects.latest("pk").pk, Actor(person("Ann").pk), Deal())
    assert ann.post("/play/").url.startswith("/t/")
    assert (alone.table.closed, alone.match.state) == (True, Match.State.ENDED)
    assert not shared.table.closed


def test_a_table_with_other_people_never_gives_way(monkeypatch):
    monkeypatch.setattr(opening, "MOST_TABLES", 1)
    Sitting("Ann", "Ben", deal=False)
    ann = visitor(person("Ann"))
    assert "Leave one to open another" in ann.post("/play/", follow=True).text
    assert "Leave one to open another" in ann.post("/host/", {"preset": "pagat", "clock": 0}).text
    assert Table.objects.count() == 1


def test_one_person_cannot_fill_the_line_of_reviews(monkeypatch):
    monkeypatch.setattr("games.review.reviews._call_a_worker", lambda: None)
    links = []
    for _ in range(MOST_IN_LINE + 1):
        sitting = Sitting("Ann", "Ben")
        sitting.end()
        links.append(f"{sitting.match.get_absolute_url()}review/")
    ann = visitor(person("Ann"))
    assert [ann.post(link).status_code for link in links] == [200] * MOST_IN_LINE + [429]
    assert visitor(person("Ben")).post(links[-1]).status_code == 200
    Review.objects.update(state=Review.State.DONE)
    assert ann.post(links[-1]).status_code == 200


def test_a_person_can_open_only_so_many_tables_and_a_crowd_of_guests_only_so_many_more(monkeypatch):
    monkeypatch.setattr(quotas, "TABLES", quotas.TABLES._replace(an_hour=3))
    monkeypatch.setattr(quotas, "PEOPLE_AN_ADDRESS", 2)
    ann = visitor(person("Ann"))
    answers = [ann.post(door, {"preset": "pagat", "clock": 0}) for door in ("/play/", "/host/") * 3]
    assert [answer.status_code for answer in answers] == [302] * 3 + [429] * 3
    assert "Too many tables" in answers[-1].text
    assert [Client().post("/play/").status_code for _ in range(4)] == [302] * 3 + [429]
    assert Client(REMOTE_ADDR="127.0.0.2").post("/play/").status_code == 302
