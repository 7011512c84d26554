"""One table's trouble stays at that table."""

import asyncio
from unittest.mock import AsyncMock

import pytest

from games.live import heartbeat
from games.live.room import Room
from games.live.rooms import open_rooms
from games.protocol.outgoing import Reaction
from games.tables import broadcast

pytestmark = pytest.mark.asyncio
WOW = Reaction(1, "wow")


class Socket:
    password_to_confirm = None

    def __init__(self, connection_id):
        self.connection_id, self.heard = connection_id, []

    async def say(self, text):
        self.heard.append(text)


async def fail(*_):
    raise KeyError


@pytest.fixture
def rooms(monkeypatch):
    for number in (1, 2):
        monkeypatch.setitem(open_rooms, number, Room(number))
        open_rooms[number].sockets.append(Socket(number))
    return open_rooms[1], open_rooms[2]


async def test_news_that_one_room_fails_on_costs_no_other_room_its_news(rooms, caplog):
    broken, sound = rooms
    broken.take_news = fail
    await heartbeat._pass_on([(1, WOW), (2, WOW)])
    assert len(sound.sockets[0].heard) == 1
    assert "Table 1 could not be brought up to date: KeyError" in caplog.text


async def test_a_socket_that_is_slow_to_close_holds_up_no_news_and_is_sent_none(rooms):
    slow, other = (room.sockets[0] for room in rooms)
    others_had_heard = asyncio.get_running_loop().create_future()

    async def hang_up():
        others_had_heard.set_result(len(other.heard))

    slow.hang_up = hang_up
    await heartbeat._pass_on([(1, broadcast.Disconnected([1])), (1, WOW), (2, WOW)])
    assert (await others_had_heard, slow.heard) == (1, [])


async def test_a_beat_goes_on_past_a_room_that_fails(rooms, monkeypatch):
    broken, sound = rooms
    broken.show_allowed = broken.refresh = fail
    sound.refresh, delete_strays = AsyncMock(), AsyncMock()
    monkeypatch.setattr(heartbeat, "_read_own", lambda _: ({1, 2}, {}))
    monkeypatch.setattr(heartbeat.closing, "delete_strays", delete_strays)
    await heartbeat._catch_up()
    assert (sound.refresh.await_count, delete_strays.await_count) == (1, 1)
