"""Who may do what at a table."""

from games.engine.rules import Rules
from games.models import Table
from games.tables import play
from games.tables.hosting import control, dealing, lobby
from games.tables.people import seats
from tests.harness.tables import person, refusal

HOST_ONLY = {
    lobby.change_choices: [lobby.Choices(Rules(), 0)],
    lobby.add_bot: ["easy"],
    lobby.set_level: [1, "expert"],
    lobby.remove: [1],
    dealing.deal: [],
    dealing.back_to_lobby: [],
    seats.stand_in: [0],
    seats.skip: [0],
    seats.give_seat: [0, 1],
    control.pause: [],
    control.next_hand: [1],
    control.end: [],
}


def test_only_the_host_runs_the_table(sitting):
    table = sitting("Ann", "Ben", rules=Rules(target=60))  # not rated
    for command, args in HOST_ONLY.items():
        assert refusal(command, table.id, table.ids[1], *args) == "host_only", command.__name__


def test_a_watcher_cannot_put_a_bot_in_a_rated_seat(sitting):
    table = sitting("Ann", "Ben")
    watcher = table.arrive(person("Cal")).member.user_id
    table.wait(60)
    assert refusal(seats.stand_in, table.id, watcher, 0) == "no_seat"


def test_a_watcher_cannot_end_a_pause(sitting):
    table = sitting("Ann", "Ben")
    watcher = table.arrive(person("Cal")).member.user_id
    control.pause(table.id, table.ids[0])
    assert refusal(control.resume, table.id, watcher) == "host_only"


def test_a_host_who_only_watches_cannot_void_a_rated_match(sitting):
    table = sitting("Ann", "Ben")
    watcher = table.arrive(person("Cal")).member.user_id
    Table.objects.update(deputy=watcher)
    assert refusal(control.end, table.id, watcher) == "no_seat"


def test_nobody_moves_for_a_seat_that_a_bot_is_playing(sitting):
    table = sitting("Ann", "Ben")
    seats.leave(table.id, table.ids[0])
    assert refusal(play.make_move, table.live, table.ids[0], "draw", 2) == "away"


def test_a_random_value_counts_only_for_the_hash_that_its_giver_saw(sitting):
    table = sitting("Ann", "Ben")
    dealt = table.match.secret.commitment
    assert refusal(lobby.add_seed, table.id, table.ids[1], dealt, "ab" * 8) == "stale"
