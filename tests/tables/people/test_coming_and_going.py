import pytest

from games.engine.log import Act
from games.engine.rules import Rules
from games.models import Match
from games.tables import play
from games.tables.hosting import control, dealing
from games.tables.people import seats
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
    table = sitting("Ann", "Ben", "Cal", preset=preset, absence=absence)
    cards = table.state.hand.hands[2]
    table.drop(table.people[2])
    table.wait(119)
    assert len(table.log) == 1
    table.wait(1)
    table.arrive(table.people[2])
    assert table.log[1:] == [(act, 2, "table"), (Act.RETURN, 2, "player")]
    assert table.state.hand.hands[2] == cards


def test_a_leave_that_would_leave_one_seat_pauses_and_any_player_may_take_a_stand_in(sitting):
    table = sitting("Ann", "Ben", preset="party")
    seats.leave(table.id, table.ids[0])
    table.drop(table.people[0])
    assert table.state.paused == Act.PAUSE_SHORT
    seats.stand_in(table.id, table.ids[1], 0)
    assert (table.state.paused, table.state.stand_ins) == (None, {0})


def test_resuming_a_table_that_is_short_of_a_player_does_not_pause_it_again_at_once(sitting):
    table = sitting("Ann", "Ben", preset="party", clock=10)
    seats.leave(table.id, table.ids[1])
    table.drop(table.people[1])
    control.resume(table.id, table.ids[0])
    assert table.state.paused is None


def test_the_hosts_role_passes_on_after_a_moment_and_comes_back(sitting):
    table = sitting("Ann", "Ben", "Cal")
    table.drop(table.people[0])
    assert refusal(control.pause, table.id, table.ids[1]) == "host_only"
    table.wait(5)
    assert table.table.acting_host_id == table.ids[1]
    table.arrive(table.people[0])
    assert table.table.acting_host_id == table.ids[0]


def test_a_pause_stops_the_clock_absences_and_the_hosts_role(sitting):
    table = sitting("Ann", "Ben", "Cal", clock=60)
    table.drop(table.people[2])
    table.wait(50)
    control.pause(table.id, table.ids[0])
    table.drop(table.people[0])
    table.wait(3 * 86_400)
    assert (table.live.due, table.table.acting_host_id) == (None, table.ids[0])
    assert refusal(play.make_move, table.live, table.ids[0], "draw", 2) == "paused"

    control.resume(table.id, table.ids[1])
    table.wait(69)
    assert (table.state.stand_ins, table.table.acting_host_id) == (set(), table.ids[1])
    table.wait(1)
    assert table.state.stand_ins == {2}


def test_an_empty_table_pauses_itself_and_goes_on_when_everyone_is_back(sitting):
    table = sitting("Ann", "Ben", bots=1)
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
    assert refusal(seats.stand_in, timed.id, timed.ids[0], 1) == "still_here"
    assert refusal(seats.stand_in, untimed.id, untimed.ids[1], 0) == "host_only"
    seats.stand_in(untimed.id, untimed.ids[0], 1)
    assert untimed.state.stand_ins == {1}
    seats.come_back(untimed.id, untimed.ids[1])
    assert not untimed.state.stand_ins


def test_a_watcher_gets_only_an_offline_guests_seat_or_a_bots_between_hands(sitting):
    guest = person("Otter", is_guest=True)
    table = sitting("Ann", "Ben", guest, bots=1, rules=Rules(target=2000))
    host, dee, eve = table.ids[0], table.arrive(person("Dee")).member, table.arrive(person("Eve")).member
    assert refusal(seats.give_seat, table.id, host, 2, dee.pk) == "seat_taken"
    table.drop(table.people[1], guest)
    assert refusal(seats.give_seat, table.id, host, 1, dee.pk) == "seat_taken"
    assert refusal(seats.give_seat, table.id, host, 3, dee.pk) == "mid_hand"
    seats.give_seat(table.id, host, 2, dee.pk)
    assert refusal(play.make_move, table.live, guest.pk, "draw", 2) == "no_seat"

    table.play_until(lambda state: state.phase == "between")
    seats.give_seat(table.id, host, 3, eve.pk)
    assert table.live.players == (*table.ids[:2], dee.user_id, eve.user_id)
    assert [member.name for member in table.table.members.all()] == ["Ann", "Ben", "Dee", "Eve"]


def test_a_rematch_seats_latecomers_drops_leavers_and_moves_the_lead_on(sitting):
    table = sitting("Ann", "Ben", "Cal")
    first = table.match
    table.arrive(person("Dee"))
    seats.leave(table.id, table.ids[2])
    assert refusal(dealing.rematch, table.id, table.ids[0]) == "stale"
    table.end()
    assert table.match.state == Match.State.ENDED
    dealing.rematch(table.id, table.ids[1])
    assert table.match == first
    dealing.rematch(table.id, table.ids[0])
    assert [seat.name for seat in table.match.seats.all()] == ["Ann", "Ben", "Dee"]
    assert (table.state.hand.turn, table.match.rules) == (1, first.rules)
    assert table.match.secret.value != first.secret.value
