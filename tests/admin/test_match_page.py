import pytest
from django.contrib.admin.models import LogEntry

from games.engine.cards import DECK
from games.models import Rating
from games.protocol.incoming import (
    Rematch,
)
from games.wording.cards import card_name
from tests.harness.pages import queries_for
from tests.harness.tables import Sitting, person

END = {"action": "end", "confirmed": ""}


def page_of(match):
    return f"/admin/games/match/{match.pk}/change/"


def test_each_action_goes_into_the_match_log_and_the_admin_log(host):
    table = Sitting("Ann", "Bea", bots=1)
    for press in ({"action": "pause"}, {"action": "resume"}, {"stand_in": 1}, END):
        host.post(page_of(table.match), press)
    assert table.log[1:] == [
        ("pause", None, "admin"),
        ("resume", None, "admin"),
        ("stand_in", 1, "admin"),
        ("end", None, "admin"),
    ]
    told = list(LogEntry.objects.order_by("pk").values_list("change_message", flat=True))
    assert told == ["Paused.", "Resumed.", "Put a bot in seat 2.", "Ended early."]


def test_a_host_cannot_act_on_a_match_that_another_dealt(host):
    own, other = Sitting("Ann", bots=1), Sitting("Bea", "Ann", bots=1)
    assert host.post(page_of(other.match), END).status_code == 404
    host.post("/admin/games/match/", {"action": "pause", "_selected_action": [own.match.pk, other.match.pk]})
    assert (own.match.state, other.match.state) == ("paused", "playing")


@pytest.mark.parametrize("press", [END, {"action": "pause"}, {"stand_in": 1}])
def test_the_admin_gives_a_player_no_edge_in_their_own_rated_match(host, root, press):
    for client, name in ((host, "Ann"), (root, "Root")):
        table = Sitting(name, "Bea")
        assert "so do that at the table" in client.post(page_of(table.match), press, follow=True).text
        assert len(table.log) == 1
    assert not LogEntry.objects.exists()


def test_a_superuser_cannot_deactivate_their_rival_in_a_rated_match(root):
    Sitting("Root", "Bea")
    for name in ("Bea", "Cal"):
        root.post(f"/admin/accounts/user/{person(name).pk}/change/", {"action": "deactivate"})
    assert person("Bea").is_active
    assert not person("Cal").is_active


def test_a_rated_match_that_an_outsider_ends_counts_for_nothing(root):
    table = Sitting("Ann", "Bea")
    root.post(page_of(table.match), END)
    assert table.match.state == "ended"
    assert not Rating.objects.exists()


def test_an_old_page_does_not_reach_the_rematch(root):
    table = Sitting("Ann", "Bea", preset="party")
    old = table.match
    table.play_until()
    table.do(0, Rematch())
    assert "This match is over" in root.post(page_of(old), END, follow=True).text
    assert table.match.state == "playing"


def test_nothing_of_a_match_can_be_edited(root):
    match = Sitting("Ann", "Bea").match
    assert root.post(page_of(match), {"state": "finished", "stand_in": -1}).status_code == 400


def test_no_card_is_named_until_a_hand_is_over(root):
    table = Sitting("Ann", "Bea")
    table.play_until(lambda state: state.version > 6)

    def shown():
        page = root.get(page_of(table.match), {"hand": 1})
        assert page.status_code == 200
        frames = root.get(f"/admin/games/match/{table.match.pk}/replay/?hand=1&frames")
        return any(card_name(card) in page.text for card in DECK), frames.status_code

    assert shown() == (False, 404)
    table.play_until(lambda state: state.hand.end)
    assert shown() == (True, 200)


def test_a_later_hand_costs_no_more_queries(root):
    table = Sitting("Ann", "Bea", preset="countdown")
    counts = []
    for hand in (1, 2, 5):
        table.play_until(lambda state, hand=hand: state.hand.number > hand)
        url = f"{page_of(table.match)}?hand={hand}"
        assert root.get(url).context["hand"] == hand
        counts.append(len(queries_for(root, url)))
    assert counts[1] == counts[2]


def test_a_host_at_a_closed_door_is_told_why_and_led_back_to_the_admin(host):
    assert "only a superuser" in host.get("/admin/accounts/user/").text
    for url in ("/admin/accounts/user/", "/admin/games/match/0/change/", "/admin/nothing/"):
        assert "Back to the admin" in host.get(url).text


def test_ending_a_match_from_its_page_asks_first(root):
    table = Sitting("Ann", "Bea")
    assert "End this match for good?" in root.post(page_of(table.match), {"action": "end"}).text
    assert table.match.state == "playing"
