"""The two servers under test: where their tables come from, and which processes are theirs."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

import httpx
import psutil

from benchmarks.seating import seat
from benchmarks.sockets.seats import OurSeat, PeerSeat
from benchmarks.sockets.table import Table
from games.engine.rules import MAX_TARGET
from tests.harness import Site
from tests.harness.process import Process

OPENING_AT_ONCE = 8
SECONDS_TO_OPEN = 90


def plan(people: int = 4, bots: int = 0, clock: int = 20) -> dict:
    return {"people": people, "bots": bots, "clock": clock, "rules": {"target": MAX_TARGET}}


async def for_each(tables: list[Table], step: Callable[[Table], Awaitable[None]]) -> None:
    waiting = iter(tables)

    async def work() -> None:
        for table in waiting:
            async with asyncio.timeout(SECONDS_TO_OPEN):
                await step(table)

    async with asyncio.TaskGroup() as group:
        for _ in range(OPENING_AT_ONCE):
            group.create_task(work())


class Side:
    def __init__(self, port: int, processes: dict[str, Process]) -> None:
        self.address, self.processes = f"127.0.0.1:{port}", processes

    def cpu(self) -> dict[str, float]:
        """Seconds used so far by each process and its children, living or dead."""
        used = dict.fromkeys(self.processes, 0.0)
        for name, process in self.processes.items():
            parent = psutil.Process(process.popen.pid)
            for one in (parent, *parent.children(recursive=True)):
                with suppress(psutil.NoSuchProcess):
                    used[name] += sum(one.cpu_times()[:4])
        return used

    @asynccontextmanager
    async def tables(self, count: int, **shape: int) -> AsyncIterator[list[Table]]:
        """Dealt tables, which cost the server nothing more afterwards."""
        tables = await asyncio.to_thread(self.lay, [plan(**shape)] * count)
        try:
            await for_each(tables, self.deal)
            yield tables
            await for_each(tables, self.end)
        finally:
            for table in tables:
                table.drop()


class Ours(Side):
    def __init__(self, site: Site, **others: Process) -> None:
        super().__init__(site.port, {"web": site, **others})
        self.site = site

    def lay(self, plans: list[dict]) -> list[Table]:
        return [
            Table([OurSeat(self.address, table["code"], session) for session in table["sessions"]])
            for table in seat(self.site, plans)
        ]

    async def deal(self, table: Table) -> None:
        await table.open()
        table.seats[0].send("deal")
        await table.passes(-1)

    async def end(self, table: Table) -> None:
        # Whoever acts as host after a reconnection may be anyone; the others are refused.
        for one in table.seats:
            one.send("end")
        await table.until(lambda: table.seats[0].over)

    def memory(self, name: str = "web") -> int:
        return psutil.Process(self.processes[name].popen.pid).memory_info().rss


class Peer(Side):
    def lay(self, plans: list[dict]) -> list[Table]:
        with httpx.Client(
            base_url=f"http://{self.address}/games/eights", trust_env=False, timeout=60
        ) as http:
            return [self._table(http, one["people"]) for one in plans]

    def _table(self, http: httpx.Client, people: int) -> Table:
        match = http.post("/create", json={"numPlayers": people}).raise_for_status().json()["matchID"]
        seats = []
        for player in map(str, range(people)):
            joined = http.post(f"/{match}/join", json={"playerID": player, "playerName": f"Load {player}"})
            credentials = joined.raise_for_status().json()["playerCredentials"]
            seats.append(PeerSeat(self.address, match, player, credentials))
        return Table(seats)

    async def deal(self, table: Table) -> None:
        # One by one: each arrival rewrites the match's list of players.
        for one in table.seats:
            await one.open()
            await table.until(lambda one=one: one.welcomed)

    async def end(self, table: Table) -> None:
        """It has no clocks, so a table that is left costs nothing."""
