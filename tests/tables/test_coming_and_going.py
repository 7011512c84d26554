import pytest

from games.engine.log import Act
from games.engine.refusal import Refused
from games.engine.rules import Rules
from games.models import Connection, Match
from games.tables import play
from games.tables.hosting import control, dealing, lobby
from games.tables.people import presence, seats
from games.tables.upkeep import sweeper
from tests.harness.tables import person


@pytest.fixture(autouse=True)
def unrated(db):
    """With a guest at the table, nothing is rated."""
    person("Ann", is_guest=True)


def refused(code, command, *args):
    with pytest.raises(Refused) as raised:
        command(*args)
    assert raised.value.code == code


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


def test_an_old_socket_closing_after_a_new_one_has_opened_changes_nothing(sitting):
    table = sitting("Ann", "Ben")
    new = table.arrive(table.people[1])
    presence.disconnect(Connection.objects.filter(member=new.member).exclude(pk=new.pk))
    table.wait(300)
    assert all(member.online for member in table.table.members.all())
    assert len(table.log) == 1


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
    refused("host_only", control.pause, table.id, table.ids[1])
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
    refused("paused", play.make_move, table.live, table.ids[0], "draw", 2)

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


def test_players_of_a_dead_process_go_offline(sitting):
    table = sitting("Ann", "Ben")
    table.wait(6, site_up=False)
    sweeper.bury_dead_processes()
    assert not any(member.online for member in table.table.members.all())


def test_the_host_may_hand_an_idle_seat_to_a_bot_only_with_no_clock(sitting):
    timed, untimed = sitting("Ann", "Ben", clock=20), sitting("Ann", "Ben")
    refused("still_here", seats.stand_in, timed.id, timed.ids[0], 1)
    refused("host_only", seats.stand_in, untimed.id, untimed.ids[1], 0)
    seats.stand_in(untimed.id, untimed.ids[0], 1)
    assert untimed.state.stand_ins == {1}
    seats.come_back(untimed.id, untimed.ids[1])
    assert not untimed.state.stand_ins


def test_a_watcher_gets_only_an_offline_guests_seat_or_a_bots_between_hands(sitting):
    guest = person("Otter", is_guest=True)
    table = sitting("Ann", "Ben", guest, bots=1, rules=Rules(target=2000))
    host, dee, eve = table.ids[0], table.arrive(person("Dee")).member, table.arrive(person("Eve")).member
    refused("seat_taken", seats.give_seat, table.id, host, 2, dee.pk)
    table.drop(table.people[1], guest)
    refused("seat_taken", seats.give_seat, table.id, host, 1, dee.pk)
    refused("mid_hand", seats.give_seat, table.id, host, 3, dee.pk)
    seats.give_seat(table.id, host, 2, dee.pk)
    refused("no_seat", play.make_move, table.live, guest.pk, "draw", 2)

    table.play_until(lambda state: state.phase == "between")
    seats.give_seat(table.id, host, 3, eve.pk)
    assert table.live.players == (*table.ids[:2], dee.user_id, eve.user_id)
    assert [member.name for member in table.table.members.all()] == ["Ann", "Ben", "Dee", "Eve"]


def test_a_rematch_seats_latecomers_drops_leavers_and_moves_the_lead_on(sitting):
    table = sitting("Ann", "Ben", "Cal")
    first = table.match
    table.arrive(person("Dee"))
    seats.leave(table.id, table.ids[2])
    refused("stale", dealing.rematch, table.id, table.ids[0])
    control.end(table.id, table.ids[0])
    assert table.match.state == Match.State.ENDED
    dealing.rematch(table.id, table.ids[1])
    assert table.match == first
    dealing.rematch(table.id, table.ids[0])
    assert [seat.name for seat in table.match.seats.all()] == ["Ann", "Ben", "Dee"]
    assert (table.state.hand.turn, table.match.rules) == (1, first.rules)
    assert table.match.secret.value != first.secret.value


def test_everyone_accepts_the_stake_before_the_deal(sitting):
    table = sitting("Ann", "Ben", bots=1, stake="Loser washes up", deal=False)
    refused("stake_not_accepted", dealing.deal, table.id, table.ids[0])
    lobby.accept_stake(table.id, table.ids[1], "Loser washes up")
    lobby.change_choices(table.id, table.ids[0], lobby.Choices(Rules(), 0, "Loser cooks"))
    refused("stake_not_accepted", dealing.deal, table.id, table.ids[0])
    refused("stake_changed", lobby.accept_stake, table.id, table.ids[1], "Loser washes up")
    lobby.accept_stake(table.id, table.ids[1], "Loser cooks")
    dealing.deal(table.id, table.ids[0])
    assert table.match.stake == "Loser cooks"


def test_an_idle_lobby_is_closed_and_an_unfinished_match_never_is(sitting):
    idle, playing = sitting("Ann", deal=False), sitting("Ben", "Cal")
    idle.wait(sweeper.IDLE_LOBBY.total_seconds() + 1)
    fresh = sitting("Dee", deal=False)
    sweeper.close_idle_tables()
    assert [one.table.closed for one in (idle, playing, fresh)] == [True, False, False]


def test_a_host_who_leaves_the_lobby_hands_it_on_and_the_last_person_closes_it(sitting):
    table = sitting("Ann", "Ben", bots=1, deal=False)
    seats.leave(table.id, table.ids[0])
    assert table.table.host == table.people[1]
    seats.leave(table.id, table.ids[1])
    assert table.table.closed
