import pytest

from games.engine.rules import Rules
from games.models import Rating
from games.protocol.incoming import (
    AgreeToEnd,
    Leave,
    Skip,
    StandIn,
)
from tests.harness.tables import person


def outcome(table):
    """Each seat's place, and which way its rating went."""
    rows = table.match.seats.values_list("place", "rating_change")
    return [(place, None if change is None else "up" if change > 0 else "down") for place, change in rows]


def test_a_preset_among_signed_in_people_is_rated_once(sitting):
    table = sitting("Ann", "Ben", preset="party")
    table.play_until()
    table.wake()
    assert sorted(outcome(table)) == [(1, "up"), (2, "down")]
    assert list(Rating.objects.values_list("matches", flat=True)) == [1, 1]


def test_bots_guests_and_changed_rules_make_a_match_unrated(sitting):
    for table in (
        sitting("Ann", "Ben", bots=1, preset="party"),
        sitting("Ann", person("Otter", is_guest=True), preset="party"),
        sitting("Ann", "Ben", rules=Rules(target=10)),
    ):
        table.play_until()
        assert (table.match.state, table.match.rated) == ("finished", False)
    assert not Rating.objects.exists()


@pytest.mark.parametrize("leaver", [0, 1, 2])
def test_whoever_has_left_is_stood_in_for_and_comes_last(sitting, leaver):
    table = sitting("Ann", "Ben", "Cal", preset="party", absence="skip")
    table.do(leaver, Leave())
    assert table.state.stand_ins == {leaver}
    table.play_until()
    assert outcome(table)[leaver] == (3, "down")


def test_a_host_who_ends_it_without_everyones_consent_comes_last(sitting):
    table = sitting("Ann", "Ben", "Cal")
    table.do(1, AgreeToEnd())
    table.end()
    assert outcome(table) == [(3, "down"), (1, "up"), (1, "up")]


def test_a_match_ended_by_consent_counts_for_nothing(sitting):
    table = sitting("Ann", "Ben")
    table.do(1, AgreeToEnd())
    table.end()
    assert outcome(table) == [(None, None), (None, None)]


def test_a_host_cannot_push_a_rival_into_last_place(sitting):
    table = sitting("Ann", "Ben", "Cal")
    table.play_until(lambda state: state.hand.turn == 1)
    table.drop(table.people[2])
    refusals = [table.refusal(0, command) for command in (StandIn(1), StandIn(2), Skip(2))]
    assert refusals == ["not_idle", "not_idle", "rated"]
    table.wait(60)
    table.do(0, StandIn(1))
    assert table.state.stand_ins == {1}
