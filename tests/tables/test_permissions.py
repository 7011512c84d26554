"""Who may do what at a table, and who is shown what."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from games.engine.refusal import Refused
from games.engine.rules import Rules
from games.live import outgoing
from games.live.room import Room
from games.models import Table
from games.tables import broadcast, play
from games.tables.hosting import control, dealing, lobby
from games.tables.live_match import Timer
from games.tables.people import seats
from tests.harness.tables import person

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


def code_of(command, *args):
    with pytest.raises(Refused) as raised:
        command(*args)
    return raised.value.code


def test_only_the_host_runs_the_table(sitting):
    table = sitting("Ann", "Ben", rules=Rules(target=60))  # not rated
    for command, args in HOST_ONLY.items():
        assert code_of(command, table.id, table.ids[1], *args) == "host_only", command.__name__


def test_a_watcher_cannot_put_a_bot_in_a_rated_seat(sitting):
    table = sitting("Ann", "Ben")
    watcher = table.arrive(person("Cal")).member.user_id
    table.wait(60)
    assert code_of(seats.stand_in, table.id, watcher, 0) == "no_seat"


def test_a_watcher_cannot_end_a_pause(sitting):
    table = sitting("Ann", "Ben")
    watcher = table.arrive(person("Cal")).member.user_id
    control.pause(table.id, table.ids[0])
    assert code_of(control.resume, table.id, watcher) == "host_only"


def test_a_host_who_only_watches_cannot_void_a_rated_match(sitting):
    table = sitting("Ann", "Ben")
    watcher = table.arrive(person("Cal")).member.user_id
    Table.objects.update(deputy=watcher)
    assert code_of(control.end, table.id, watcher) == "no_seat"


def test_nobody_moves_for_a_seat_that_a_bot_is_playing(sitting):
    table = sitting("Ann", "Ben")
    seats.leave(table.id, table.ids[0])
    assert code_of(play.make_move, table.live, table.ids[0], "draw", 2) == "away"


def test_a_random_value_counts_only_for_the_hash_that_its_giver_saw(sitting):
    table = sitting("Ann", "Ben")
    dealt = table.match.secret.commitment
    assert code_of(lobby.add_seed, table.id, table.ids[1], dealt, "ab" * 8) == "stale"


def test_only_its_holder_is_told_that_a_hand_has_nothing_that_fits(sitting):
    table = sitting("Ann", "Ben", rules=Rules(voluntary_draw="never", target=2000), clock=20)
    live = table.live
    while live.timer() != Timer.FORCED:
        live = table.play_until(lambda state, seen=live.state.version: state.version > seen)
    turn = live.state.hand.turn
    timers = [
        json.loads(outgoing.play(live, live.timer(), seat, []))["timer"] for seat in (turn, 1 - turn, None)
    ]
    assert timers == [{"kind": "forced", "ms": 0}, *[{"kind": "clock", "ms": 20_000}] * 2]


class Listener:
    def __init__(self, user_id):
        self.user_id, self.heard = user_id, []

    async def say(self, text):
        self.heard.append(json.loads(text))


def test_a_room_shows_each_socket_its_own_hand_and_a_watcher_none(sitting):
    table = sitting("Ann", "Ben", bots=1)
    room = Room(table.id)
    room.live = table.live
    room.sockets = [Listener(user_id) for user_id in (*table.ids, person("Cal").pk, None)]
    written = play.make_move(table.live, table.ids[0], "draw", 1)
    with ThreadPoolExecutor(1) as thread:  # A browser test may have left a loop running in this one.
        news = broadcast.NewEntries(room.live.public_id, written.entries)
        assert thread.submit(asyncio.run, room.take_news(news)).result()
    assert [socket.heard[-1]["hand"] for socket in room.sockets] == [*table.state.hand.hands[:2], [], []]
