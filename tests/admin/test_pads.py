import pytest

from games.models import Match
from tests.harness.pads import add_row, correct_row, open_pad
from tests.harness.tables import Sitting, person

LIST = "/admin/games/match/"


@pytest.fixture
def pad(db):
    return open_pad(person("Kim"), "Zoë", "Gran")


def found(client, **query):
    return client.get(LIST, query).context["cl"].result_list


def test_a_pad_is_listed_and_found_by_a_bare_name_its_keeper_and_its_kind(root, pad):
    online = Sitting("Ann", "Bea").match
    assert found(root) == [online, pad.match]
    assert found(root, q="ZOE") == found(root, q="kim") == found(root, cards="real") == [pad.match]
    assert found(root, cards="online") == [online]


def test_a_pads_page_has_its_scores_and_nothing_that_needs_a_table(root, pad):
    add_row(pad, 0, 0, 5)
    correct_row(pad, 1, 0, 0, 15)
    page = root.get(f"{LIST}{pad.pk}/change/").text
    for shown in ("Real cards: Pagat", "Score kept by", "Corrected", "<td>15</td>"):
        assert shown in page
    assert 'name="action"' not in page
    assert "Replay" not in page


@pytest.mark.parametrize("action", ["pause", "resume", "end"])
def test_an_action_refuses_a_pad_and_still_does_the_rest(root, pad, action):
    online = Sitting("Ann", "Bea").match
    chosen = {"action": action, "_selected_action": [pad.pk, online.pk], "confirmed": ""}
    page = root.post(LIST, chosen, follow=True).text
    assert "Only its keeper can change it." in page
    assert f"Table {online.table}: " in page
    assert Match.objects.get(pk=pad.pk).state == Match.State.PLAYING


def test_no_bot_takes_a_seat_on_a_pad(root, pad):
    page = root.post(f"{LIST}{pad.pk}/change/", {"stand_in": "0"}, follow=True).text
    assert "Only its keeper can change it." in page
