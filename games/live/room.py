"""One table's sockets in this process. They share one copy of the match."""

import asyncio
from typing import Protocol

from games.engine.events import Event
from games.engine.log import Act
from games.engine.refusal import Refused
from games.engine.scoring import Row
from games.live import database, outgoing, roster
from games.models import ScoreRow
from games.tables import broadcast, reading
from games.tables.live_match import LiveMatch, Logged


class Socket(Protocol):
    user_id: int | None
    member_id: int | None
    connection_id: int | None

    async def say(self, text: str) -> None: ...
    async def hang_up(self) -> None: ...


class Room:
    def __init__(self, table_id: int) -> None:
        self.table_id = table_id
        self.sockets: list[Socket] = []
        self.roster: roster.Roster | None = None
        self.live: LiveMatch | None = None
        self._rows: list[Row] = []
        self._reading = asyncio.Lock()
        self._reads = 0

    def lags(self, table_version: int, match_version: int | None) -> bool:
        known = self.live.state.version if self.live else 0
        return self.roster is None or self.roster.version < table_version or known < (match_version or 0)

    async def enter(self, socket: Socket) -> None:
        await self.refresh()
        self.sockets.append(socket)
        await self._show_table([socket])
        await self._show_match([socket], [])

    def forget(self, socket: Socket) -> None:
        if socket in self.sockets:
            self.sockets.remove(socket)

    async def match(self, match_id: str | None = None) -> LiveMatch:
        """The match on the table, which must be that one if one is named."""
        for catch_up in (False, True):
            if catch_up:
                await self.refresh()
            if self.live and match_id in (None, self.live.public_id):
                return self.live
        raise Refused("stale", "That match is not on this table.")

    async def hear(self, match_id: str, entries: list[Logged]) -> None:
        """Entries from the log, perhaps heard before, perhaps with some missing ahead of them."""
        if not await self._follow(match_id, entries):
            await self.refresh()

    async def take_news(self, news: broadcast.News) -> bool:
        """False if the room needs a `refresh` to make sense of it."""
        if isinstance(news, broadcast.NewEntries):
            return await self._follow(news.match, news.entries)
        if isinstance(news, broadcast.Reaction):
            await self._tell(self.sockets, outgoing.encode(news))
            return True
        return not self.lags(news.version, None)

    async def refresh(self) -> None:
        """Catch up with the database. Callers that arrive during a read share the next one."""
        wanted = self._reads + 1
        async with self._reading:
            if self._reads >= wanted:
                return
            self._reads += 1
            try:
                await self._read()
            except BaseException:
                self._reads -= 1
                raise

    async def _read(self) -> None:
        # Only these can be judged by what is read: a later socket's connection may be newer.
        sockets = self.sockets.copy()
        before, now = self.roster, await database.for_tables(roster.read, self.table_id, self.roster)
        self.roster = now
        for socket in sockets:
            if now.closed or socket.connection_id not in now.connections:
                self.forget(socket)
                await socket.hang_up()
        if before is None or (before.shown, before.seeds) != (now.shown, now.seeds):
            await self._show_table(self.sockets)
        if self.live and self.live.public_id != now.match:
            self.live = None
        if now.match is None:
            return
        if self.live:
            entries = await database.for_tables(reading.entries_after, self.live.id, self.live.state.version)
            if await self._follow(now.match, entries):
                return
        self.live, self._rows = await database.for_tables(_load, now.match)
        await self._show_match(self.sockets, self.live.state.hand.events)

    async def _follow(self, match_id: str, entries: list[Logged]) -> bool:
        """False if it takes the database to make sense of them."""
        for logged in entries:
            live = self.live
            if live is None or live.public_id != match_id or logged.number > live.state.version + 1:
                return False
            if logged.number <= live.state.version:
                continue
            if logged.entry.action == Act.HAND_OVER:
                return False
            live = self.live = live.follow(logged)
            if row := live.state.new_row:
                self._rows.append(row)
                await self._tell(self.sockets, outgoing.sheet(match_id, [row]))
            await self._show_play(self.sockets, live, live.state.hand.events)
        return True

    async def _show_table(self, sockets: list[Socket]) -> None:
        for socket in sockets.copy():
            if self.roster:
                await socket.say(self.roster.message(socket.member_id))

    async def _show_match(self, sockets: list[Socket], events: list[Event]) -> None:
        if live := self.live:
            await self._tell(sockets, outgoing.sheet(live.public_id, self._rows))
            await self._show_play(sockets, live, events)

    async def _show_play(self, sockets: list[Socket], live: LiveMatch, events: list[Event]) -> None:
        timer, texts = live.timer(), dict[int | None, str]()
        for socket in sockets.copy():
            seat = live.seat_of(socket.user_id)
            if seat not in texts:
                texts[seat] = outgoing.play(live, timer, seat, events)
            await socket.say(texts[seat])

    async def _tell(self, sockets: list[Socket], text: str) -> None:
        for socket in sockets.copy():
            await socket.say(text)


def _load(match_id: str) -> tuple[LiveMatch, list[Row]]:
    live = reading.load(match_id)
    rows = ScoreRow.objects.filter(match=live.id, number__lte=live.state.rows)
    return live, [stored.row for stored in rows]
