"""The socket at a table: a thin door between a browser and `games.tables`."""

import asyncio
import time
from contextlib import ExitStack, suppress
from typing import Any

import msgspec
from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer

from accounts.quotas import OverLimit, network_of
from games.engine.refusal import Refused
from games.live import admission, allowance, database, heartbeat, incoming, outgoing, rooms
from games.live.room import Room
from games.tables import broadcast, hints, play
from games.tables.people import presence
from games.tables.writing import Written

RECONNECT = 4000
CLOSE_CODES = {
    "logged_out": 4401,
    "not_at_table": 4403,
    "no_table": 4404,
    "gave_way": 4409,
    "over_limit": 4429,
    "too_fast": 4429,
}
SECONDS_BETWEEN_REACTIONS = 2


class TableConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    # The process listens to the channel layer for all of its sockets at once.
    channel_layer_alias = "none"

    room: Room | None = None
    user_id: int | None = None
    member_id: int | None = None
    connection_id: int | None = None
    reacted_at = float("-inf")

    def __init__(self, *, watching: bool) -> None:
        super().__init__()
        self.watching = watching
        self.allowance = allowance.of_watcher()
        self.on_close = ExitStack()

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would first visit its one database thread, for every message.
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        # A refusal before accepting would reach the browser without its code.
        await self.accept()
        try:
            await self._enter(self.scope["url_route"]["kwargs"]["code"])
        except Refused as refusal:
            await self._turn_away(refusal)
        except OverLimit as limit:
            await self._turn_away(Refused("over_limit", str(limit)))
        except database.Unavailable:
            await self.hang_up()

    async def _enter(self, code: str) -> None:
        await heartbeat.start()
        user_id, network = self.scope["user"].pk, network_of(self.address)
        if user_id and not self.watching:
            self.user_id, self.allowance = user_id, allowance.of_person(user_id)
            self.allowance.spend(allowance.COMMAND)
        else:
            allowance.of_address(network).spend(allowance.MESSAGE)
        table_id = await admission.find_table(code, user_id, self.address)
        async with admission.in_turn():
            if self.watching:
                self.on_close.enter_context(allowance.watching_from(network))
                connection = await database.for_tables(presence.watch, table_id)
            elif user_id:
                session_key = self.scope["session"].session_key
                connection = await database.for_tables(presence.connect, table_id, user_id, session_key)
            else:
                raise Refused("logged_out", "You are logged out.")
            self.connection_id, self.member_id = connection.pk, connection.member_id
            self.room = rooms.hold(table_id)
            self.on_close.callback(admission.see_out, connection.pk, self.room)
            self.on_close.callback(self.room.forget, self)
            await self.room.enter(self)

    @property
    def address(self) -> str:
        return str((self.scope.get("client") or [""])[0])

    async def _turn_away(self, refusal: Refused) -> None:
        if self.room:
            self.room.forget(self)
        await self.say(outgoing.refused(refusal))
        await self.close(CLOSE_CODES.get(refusal.code, RECONNECT))

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # Not in `disconnect`, which a consumer that fails or is cancelled never reaches.
        with self.on_close:
            await super().__call__(scope, receive, send)

    async def say(self, text: str) -> None:
        await self.send(text)

    async def hang_up(self) -> None:
        """The client reconnects, and learns then whether it is still welcome."""
        if self.connection_id and self.user_id:
            with suppress(*database.Unavailable):
                # If this one came back it would push out the next, and so on for ever.
                if await database.for_tables(presence.gave_way, self.connection_id, self.user_id):
                    return await self._turn_away(Refused("gave_way", "You have too many tabs open."))
        await self.close(RECONNECT)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.room is None or self not in self.room.sockets:
            return
        try:
            self.allowance.spend(allowance.MESSAGE)
            await self._obey(self.room, incoming.decode(text_data))
        except allowance.Flooding as refusal:
            await self._turn_away(refusal)
        except Refused as refusal:
            await self.say(outgoing.refused(refusal))
        except OverLimit as limit:
            await self.say(outgoing.refused(Refused("over_limit", str(limit))))
        except database.Unavailable:
            await self.say(outgoing.refused(Refused("unavailable", "That did not get through. Try again.")))

    async def _pass_on(self, room: Room, match_id: str, written: Written) -> None:
        await room.hear(match_id, written.entries)
        if written.entries:
            self.allowance.spend(allowance.ACCEPTED_MOVE)

    async def _obey(self, room: Room, message: incoming.Message) -> None:
        if isinstance(message, incoming.Ping):
            await self.say(outgoing.PONG)
        elif self.user_id is None or self.member_id is None:
            raise Refused("watching", "You are only watching.")
        elif isinstance(message, incoming.MakeMove):
            live = await room.match(message.match)
            written = await database.for_moves(
                play.make_move, live, self.user_id, message.move, message.version
            )
            await self._pass_on(room, live.public_id, written)
        elif isinstance(message, incoming.Ready):
            live = await room.match()
            written = await database.for_moves(play.ready, live, self.user_id, message.hand_number)
            await self._pass_on(room, live.public_id, written)
        elif isinstance(message, incoming.Hint):
            self.allowance.spend(allowance.COMMAND - allowance.MESSAGE)
            await self.say(outgoing.encode(hints.hint(await room.match(), self.user_id, message.version)))
        elif isinstance(message, incoming.React):
            if time.monotonic() - self.reacted_at < SECONDS_BETWEEN_REACTIONS:
                raise Refused("too_fast", "Wait a moment before the next reaction.")
            self.reacted_at = time.monotonic()
            broadcast.send(room.table_id, broadcast.Reaction(self.member_id, message.reaction))
        else:
            self.allowance.spend(allowance.COMMAND - allowance.MESSAGE)
            command = incoming.TABLE_COMMANDS[type(message)]
            if limit := incoming.LIMITS.get(command):
                await asyncio.to_thread(limit.spend, self.user_id, self.address)
            await database.for_tables(command, room.table_id, self.user_id, *msgspec.structs.astuple(message))
            await room.refresh()
