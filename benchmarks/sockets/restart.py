"""Kills the web process under load, starts it again, and times how soon every table has moved."""

import asyncio
import json
import socket
import time
from collections import Counter
from contextlib import suppress

from benchmarks.seating import in_site
from benchmarks.sockets import stored
from benchmarks.sockets.capacity import SECONDS_A_MOVE
from benchmarks.sockets.returning import keep_open
from benchmarks.sockets.servers import Servers
from benchmarks.sockets.sides import Ours, for_each, plan
from benchmarks.sockets.table import Table
from benchmarks.sockets.window import Sizes
from tests.harness.process import wait_until

GIVE_UP_AFTER = 60  # seconds


async def restart(servers: Servers, sizes: Sizes) -> dict:
    return {"restart": await Restarts(servers.production).run(sizes)}


class Restarts:
    def __init__(self, side: Ours) -> None:
        self.side = side
        self.keeping: list[asyncio.Task] = []
        self.playing: dict[Table, asyncio.Task] = {}
        self.moved_at: dict[Table, float] = {}  # each table's first move since the kill
        self.timed_out = Counter()

    async def run(self, sizes: Sizes) -> list[dict]:
        tables, steps = self.side.lay([plan()] * sizes.restarts[-1]), []
        try:
            for count in sizes.restarts:
                await for_each(tables[len(self.playing) : count], self._start)
                for down_for in sizes.outages:
                    await asyncio.sleep(sizes.warm_up)
                    steps.append(await self._restart(down_for))
                    steps[-1] |= await asyncio.to_thread(self._audit, tables[:count])
                    if steps[-1]["stalled"]:
                        return steps
        finally:
            tasks = [*self.keeping, *self.playing.values()]
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            for table in tables:
                table.drop()
        return steps

    async def _start(self, table: Table) -> None:
        await self.side.deal(table)
        self.keeping += [asyncio.create_task(keep_open(seat, self.timed_out)) for seat in table.seats]
        self.playing[table] = asyncio.create_task(table.play(SECONDS_A_MOVE))

    async def _restart(self, down_for: float) -> dict:
        site = self.side.site
        site.kill()
        await asyncio.sleep(down_for)
        start, client = time.monotonic(), time.process_time()
        site.start(wait=False)
        self.moved_at.clear()
        self.timed_out.clear()
        for table, task in self.playing.items():
            task.cancel()
            self.playing[table] = asyncio.create_task(self._play_on(table))
        listening = await asyncio.to_thread(wait_until, self._listens, "the new web process")
        while len(self.moved_at) < len(self.playing) and time.monotonic() < start + GIVE_UP_AFTER:
            await asyncio.sleep(0.05)
        stalled, now = len(self.playing) - len(self.moved_at), time.monotonic()
        end = now if stalled else max(self.moved_at.values())
        return {
            "tables": len(self.playing),
            "seconds_down": down_for,
            "seconds_from_start": round(end - start, 2),
            "seconds_from_listening": round(end - listening, 2),
            "stalled": stalled,
            "timed_out": {stage: self.timed_out[stage] for stage in ("probes", "sockets")},
            "client_cpu_share": round((time.process_time() - client) / (now - start), 2),
        }

    def _listens(self) -> float | None:
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.side.site.port), 1):
            return time.monotonic()

    async def _play_on(self, table: Table) -> None:
        """The player has had the outage to think, so the first move does not wait."""
        for seat in table.seats:
            await seat.lost.wait()
        while True:
            await table.regathers()
            with suppress(ConnectionError):
                await table.play(up_to=table.moves + 1)
                self.moved_at.setdefault(table, time.monotonic())
                await table.play(SECONDS_A_MOVE)

    def _audit(self, tables: list[Table]) -> dict:
        confirmed = [move for table in tables for seat in table.seats for move in seat.confirmed]
        file = self.side.site.folder / "confirmed.json"
        file.write_text(json.dumps(confirmed))
        lost = in_site(self.side.site, stored.__name__, f"count_missing({str(file)!r})")
        return {"moves_confirmed": len(confirmed), "moves_lost": lost}
