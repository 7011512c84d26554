import pytest
from csp.middleware import CSPMiddleware

from games.engine.rules import PRESETS, Rules
from games.history.replay import NoSuchHand, finished_hands, states
from games.protocol.incoming import DealIn
from games.views.replay import replay_page
from tests.harness.pages import queries_for
from tests.harness.tables import Sitting, person

pytestmark = pytest.mark.django_db


def address(table):
    return f"/matches/{table.match.public_id}/replay/"


def fetch(client, table, hand):
    client.force_login(table.people[0])
    return client.get(address(table), {"hand": hand, "frames": ""})


def between_hands(state):
    return state.phase != "hand"


@pytest.mark.parametrize("preset", PRESETS)
def test_the_frames_add_up_to_the_hand_as_it_ended(client, preset):
    table = Sitting("Ann", "Ben", "Cal", preset=preset)
    ended = table.play_until(between_hands).state
    response = fetch(client, table, 1)
    hands, shown = {}, {}
    for frame in response.json()["frames"]:
        hands |= frame.get("hands", {})
        shown |= frame["table"]
    assert list(hands.values()) == ended.hand.hands
    assert (shown["top"], shown["totals"]) == (ended.hand.pile[-1], list(ended.totals))
    assert table.match.secret.value not in response.text


def test_a_hand_has_the_powers_and_only_the_seats_that_were_dealt_in(client):
    table = Sitting("Ann", "Ben", rules=Rules(hand_limit=2, powers={"QS": "draw 5"}))
    table.play_until(between_hands)
    table.do(0, DealIn(table.arrive(person("Cat")).pk))
    table.play_until()
    for hand, names in ((1, ["Ann", "Ben"]), (2, ["Ann", "Ben", "Cat"])):
        replay = fetch(client, table, hand).json()
        assert [seat["name"] for seat in replay["seats"]] == names
        assert len(replay["frames"][0]["hands"]) == len(names)
        assert replay["powers"] == {"QS": "draw 5"}


def test_the_hand_in_play_does_not_exist(client):
    table = Sitting("Ann", "Ben", rules=Rules(target=2000))
    assert fetch(client, table, 1).status_code == 404
    assert "Nothing to replay yet" in client.get(address(table)).text
    table.play_until(lambda state: state.hand.number == 2)
    assert fetch(client, table, 1).json()["frames"][-1]["table"]["phase"] == "between"
    for hand in (2, 3, 0, -1, "", "one", "9" * 30):
        assert fetch(client, table, hand).status_code == 404


def test_a_kept_hand_is_not_finished_when_someone_goes_out():
    table = Sitting("Ann", "Ben", rules=Rules(scoring="countdown", keep_hands=True))
    table.play_until(lambda state: state.rows == 1)
    assert finished_hands(table.match) == 0
    with pytest.raises(NoSuchHand):
        states(table.match, list(table.match.seats.all()), 1)


def test_the_last_hand_of_a_match_ended_early_is_replayed_with_who_made_each_move(client):
    table = Sitting("Ann", bots=1)
    table.play_until(lambda state: state.hand.turns == 3)
    table.end()
    makers = [frame["by"] for frame in fetch(client, table, 1).json()["frames"]]
    assert makers == [by for _, _, by in table.log]
    assert {"player", "bot", "host"} <= set(makers)


def test_a_later_hand_costs_no_more_queries(client):
    table = Sitting("Ann", "Ben", rules=Rules(target=2000))
    counts = []
    for hand in (1, 3):
        table.play_until(lambda state, hand=hand: state.hand.number > hand)
        assert fetch(client, table, hand).json()["frames"][0]["table"]["hand_number"] == hand
        counts.append(len(queries_for(client, f"{address(table)}?hand={hand}&frames")))
    assert counts[0] == counts[1]


def test_a_stranger_needs_a_shared_key_and_the_page_carries_it(client):
    table = Sitting("Ann", "Ben")
    table.play_until(between_hands)
    table.match.seats.filter(number=0).update(share_key="open")
    client.force_login(person("Eve"))
    for query in ("?", "?hand=1&frames&"):
        assert client.get(f"{address(table)}{query}key=shut").status_code == 404
        assert client.get(f"{address(table)}{query}key=open").status_code == 200
    assert f"{table.match.get_absolute_url()}?key=open" in client.get(f"{address(table)}?key=open").text


def test_only_an_embedded_replay_may_be_framed(client, rf):
    table = Sitting("Ann", "Ben")
    client.force_login(table.people[0])
    assert client.get(address(table))["X-Frame-Options"] == "DENY"
    request = rf.get("/")
    request.user = table.people[0]
    match = table.match
    embedded = CSPMiddleware(lambda _: replay_page(request, match, list(match.seats.all()), embedded=True))(
        request
    )
    assert "frame-ancestors 'self'" in embedded["Content-Security-Policy"]
    assert embedded["X-Frame-Options"] == "SAMEORIGIN"
    assert "site-header" not in embedded.text
