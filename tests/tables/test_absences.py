import pytest

from games.engine.log import Act
from games.engine.rules import Rules
from games.models import Match
from games.protocol.incoming import (
    Dismiss,
    End,
    GiveSeat,
    Leave,
    Pause,
    Remove,
    Resume,
    Return,
    StandIn,
)
from games.tables import play, writing
from tests.harness.pages import visitor
from tests.harness.tables import person, refusal


@pytest.fixture(autouse=True)
def unrated(db):
    """With a guest at the table, nothing is rated."""
    person("Ann", is_guest=True)


@pytest.mark.parametrize(
    ("preset", "absence", "act"),
    [
        ("party", "", Act.LEAVE),
        ("pagat", "", Act.STAND_IN),
        ("party", "stand_in", Act.STAND_IN),
        ("pagat", "skip", Act.LEAVE),
    ],
)
def test_after_two_minutes_offline_a_seat_is_excused_until_its_player_is_back(sitting, preset, absence, act):
    table = sitting("Ann", "Ben", "Cal", preset=preset, absence=absence, clock=60)
    cards = table.state.hand.hands[2]
    table.drop(table.people[2])
    table.wait(119)
    assert len(table.log) == 1
    table.wait(1)
    table.arrive(table.people[2])
    assert table.log[1:] == [(act, 2, "table"), (Act.RETURN, 2, "player")]
    assert table.state.hand.hands[2] == cards
    assert table.notices(2) == ["skipped" if act == Act.LEAVE else "stood_in"]


def test_a_leave_that_would_leave_one_seat_pauses_and_any_player_may_take_a_stand_in(sitting):
    table = sitting("Ann", "Ben", preset="party", absence="skip")
    table.do(0, Leave())
    table.drop(table.people[0])
    assert table.state.paused == Act.PAUSE_SHORT
    table.do(1, StandIn(0))
    assert (table.state.paused, table.state.stand_ins) == (None, {0})


def test_resuming_a_table_that_is_short_of_a_player_does_not_pause_it_again_at_once(sitting):
    table = sitting("Ann", "Ben", preset="party", clock=10)
    table.do(1, Leave())
    table.drop(table.people[1])
    table.do(0, Resume())
    assert table.state.paused is None


def test_the_hosts_role_passes_on_after_a_moment_and_comes_back(sitting):
    table = sitting("Ann", "Ben", "Cal")
    table.drop(table.people[0])
    assert table.refusal(1, End()) == "host_only"
    table.wait(5)
    assert (table.table.deputy_id or table.table.owner_id) == table.ids[1]
    table.arrive(table.people[0])
    assert (table.table.deputy_id or table.table.owner_id) == table.ids[0]


def test_an_empty_table_pauses_itself_and_goes_on_when_everyone_is_back(sitting):
    table = sitting("Ann", "Ben", bots=1, absence="stand_in")
    table.drop(*table.people)
    table.wait(5)
    assert table.match.state == Match.State.PAUSED
    table.wait(86_400)
    table.arrive(table.people[1])
    assert table.state.paused
    table.arrive(table.people[0])
    assert [action for action, _, _ in table.log[1:]] == [Act.PAUSE_EMPTY, Act.RESUME]


def test_the_host_may_hand_an_idle_seat_to_a_bot_only_with_no_clock(sitting):
    timed, untimed = sitting("Ann", "Ben", clock=20), sitting("Ann", "Ben")
    assert timed.refusal(0, StandIn(1)) == "still_here"
    assert untimed.refusal(1, StandIn(0)) == "host_only"
    untimed.do(0, StandIn(1))
    assert untimed.state.stand_ins == {1}
    untimed.do(1, Return())
    assert not untimed.state.stand_ins


def test_a_watcher_gets_only_an_offline_guests_seat_or_a_bots_between_hands(sitting):
    guest = person("Otter", is_guest=True)
    table = sitting("Ann", "Ben", guest, bots=1, rules=Rules(target=2000))
    table.wait(1)
    host, dee = 0, table.arrive(person("Dee"))
    table.wait(1)
    eve = table.arrive(person("Eve"))
    assert table.refusal(host, GiveSeat(2, dee.pk)) == "seat_taken"
    table.drop(table.people[1], guest)
    assert table.refusal(host, GiveSeat(1, dee.pk)) == "seat_taken"
    assert table.refusal(host, GiveSeat(3, dee.pk)) == "mid_hand"
    table.do(host, GiveSeat(2, dee.pk))
    assert refusal(writing.append, table.live, play.move(guest.pk, "draw", 2)) == "no_seat"

    table.play_until(lambda state: state.phase == "between")
    table.do(host, GiveSeat(3, eve.pk))
    assert table.live.players == (*table.ids[:2], dee.user_id, eve.user_id)
    assert [member.name for member in table.table.members.all()] == ["Ann", "Ben", "Dee", "Eve", "Otter"]
    assert table.notices(guest) == ["seat_given"]


def test_a_pause_stops_the_clock_and_absences_and_the_hosts_role_is_still_lent(sitting):
    table = sitting("Ann", "Ben", "Cal", clock=60)
    table.drop(table.people[2])
    table.wait(50)
    table.do(1, Pause())
    table.drop(table.people[0])
    table.wait(3 * 86_400)
    assert (table.live.due, table.table.deputy_id) == (None, table.ids[1])
    assert refusal(writing.append, table.live, play.move(table.ids[0], "draw", 2)) == "paused"

    table.do(1, Resume())
    table.wait(119)
    assert not table.state.stand_ins
    table.wait(1)
    assert table.state.stand_ins == {0, 2}


def test_with_no_clock_the_table_waits_for_days_and_the_home_page_says_whose_turn_it_is(sitting):
    table = sitting("Ann", "Ben", bots=1)
    table.play_until(lambda state: state.hand.turn == 1)
    table.drop(table.people[1])
    table.wait(86_400)
    table.drop(table.people[0])
    table.wait(10 * 86_400)
    assert not table.state.stand_ins | table.state.hand.away
    assert "Your turn" in visitor(table.people[1]).get("/").text
    assert "Ben’s turn" in visitor(table.people[0]).get("/").text
    table.arrive(table.people[1])
    assert not table.state.paused


def test_bots_play_on_to_a_persons_turn_before_a_table_that_waits_is_paused(sitting):
    table = sitting("Ann", bots=1)
    table.play_until(lambda state: state.hand.turn == 1)
    table.do(0, Leave())
    while table.state.hand.turn == 1:
        table.wait(5)
        table.wake()
    table.wait(5)
    assert (table.state.paused, table.state.hand.turn) == (Act.PAUSE_EMPTY, 0)


def test_a_table_that_waits_has_its_clock_play_only_for_those_who_are_there(sitting):
    table = sitting("Ann", "Ben", clock=10, absence="wait")
    table.drop(table.people[0])
    table.wait(10)
    table.wake()
    assert table.log[1:] == [(Act.PAUSE_SHORT, 0, "table")]
    table.arrive(table.people[0])
    table.wait(10)
    table.wake()
    assert table.log[-1][1:] == (0, "clock")


def test_whoever_the_clock_played_for_is_told_until_they_have_seen_it(sitting):
    table = sitting("Ann", "Ben", clock=10)
    table.drop(table.people[0])
    table.wait(10)
    table.wake()
    table.arrive(table.people[0])
    assert table.notices(0) == ["clock_played"]
    table.do(0, Dismiss())
    assert table.notices(0) == []


def test_a_deputy_can_neither_give_away_nor_remove_the_host(sitting):
    table = sitting("Ann", "Ben")
    watcher = table.arrive(person("Cal"))
    table.drop(table.people[0])
    table.wait(600)
    assert table.refusal(1, GiveSeat(0, watcher.pk)) == "not_the_host"
    assert table.refusal(1, Remove(table.member(0).pk)) == "not_the_host"


@pytest.mark.parametrize(
    ("terms", "told"),
    [({}, ["wait"]), ({"clock": 10}, ["stand_in"]), ({"clock": 10, "preset": "party"}, ["skip"])],
)
def test_a_player_is_told_beforehand_what_leaving_does(sitting, terms, told):
    assert sitting("Ann", "Ben", "Cal", **terms).on_leave(1) == told


def test_a_stranger_with_the_link_is_not_handed_a_match_whose_players_are_away(sitting):
    table, stranger = sitting("Ann", "Ben"), person("Eve")
    table.drop(*table.people)
    table.wait(3600)
    table.arrive(stranger)
    table.wait(3600)
    assert table.refusal(stranger, End()) == "host_only"


def test_whoever_missed_the_end_finds_it_on_their_home_page_days_later(sitting):
    table = sitting("Ann", "Ben")
    table.drop(table.people[1])
    table.wait(1)
    table.end()
    table.drop(table.people[0])
    table.wait(5 * 86_400)
    told = ["Ended while you were away" in visitor(one).get("/").text for one in table.people]
    assert told == [False, True]
