"""Who is shown what."""

import asyncio
import json

from games.engine.rules import Rules
from games.live import messages
from games.live.room import Room
from games.tables import broadcast, play, writing
from games.tables.live_match import Timer
from tests.harness.tables import person


def test_only_its_holder_is_told_that_a_hand_has_nothing_that_fits(sitting):
    table = sitting("Ann", "Ben", rules=Rules(voluntary_draw="never", target=2000), clock=20)
    live = table.live
    while live.timer() != Timer.FORCED:
        live = table.play_until(lambda state, seen=live.state.version: state.version > seen)
    turn = live.state.hand.turn
    texts = messages.plays(live, {0, 1, None}, [])
    timers = [json.loads(texts[seat])["timer"] for seat in (turn, 1 - turn, None)]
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
    written = writing.append(table.live, play.move(table.ids[0], "draw", 1))
    assert asyncio.run(room.take_news(broadcast.NewEntries(room.live.public_id, written.entries)))
    assert [socket.heard[-1]["hand"] for socket in room.sockets] == [*table.state.hand.hands[:2], [], []]
