"""The client logic, the same for both servers: move, wait until every socket has the move, move again."""

import asyncio
import math
import random
import time
from collections.abc import Callable

from benchmarks.sockets.seats import Seat


class Table:
    def __init__(self, seats: list[Seat]) -> None:
        self.moves = 0  # confirmed ones
        self.up_to: float = 0  # lower it to stop the play
        self.waits: list[float] = []  # seconds from sending each until all sockets had it
        self.sent_at: float | None = None
        self._changed = asyncio.Event()
        self.gather(seats)

    def gather(self, seats: list[Seat]) -> None:
        self.seats = seats
        for seat in seats:
            seat.changed = self._changed

    async def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            if any(seat.lost.is_set() for seat in self.seats):
                raise ConnectionError("The server closed a socket.")
            self._changed.clear()
            await self._changed.wait()

    async def regathers(self) -> None:
        """Waits for seats that come back by themselves."""
        while any(seat.lost.is_set() or seat.version < 0 for seat in self.seats):
            self._changed.clear()
            await self._changed.wait()

    async def open(self) -> None:
        await asyncio.gather(*(seat.open() for seat in self.seats))
        await self.until(lambda: all(seat.welcomed for seat in self.seats))

    async def passes(self, version: int) -> None:
        await self.until(lambda: all(seat.version > version for seat in self.seats))

    def drop(self) -> None:
        for seat in self.seats:
            seat.drop()

    async def reconnect(self) -> None:
        self.drop()
        await self.open()
        await self.passes(-1)

    def _mover(self) -> Seat | None:
        if len({seat.version for seat in self.seats}) > 1:
            return None
        return next((seat for seat in self.seats if seat.legal), None)

    async def play(self, every: float = 0, up_to: float = math.inf) -> None:
        """A move every so many seconds, or flat out."""
        due = time.monotonic() + random.uniform(0, every)
        self.up_to = up_to
        while self.moves < self.up_to:
            if every:
                await asyncio.sleep(due - time.monotonic())
            await self.until(self._mover)
            due = max(due, time.monotonic() - every) + every
            await self._move(self._mover())

    async def _move(self, seat: Seat) -> None:
        version = seat.version
        move = next((move for move in seat.legal if move.startswith("play")), seat.legal[0])
        seat.moved = seat.refused = False
        self.sent_at = time.monotonic()
        seat.move(move)
        await self.until(lambda: seat.refused or seat.version > version)
        if seat.moved:
            await self.passes(version)
            self.moves += 1
            self.waits.append(time.monotonic() - self.sent_at)
        self.sent_at = None
