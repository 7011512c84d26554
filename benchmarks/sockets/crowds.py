"""Unusual shapes of load: big tables, many watchers, two web processes."""

from benchmarks.sockets.seats import OurSeat
from benchmarks.sockets.servers import Servers
from benchmarks.sockets.sides import Ours, for_each
from benchmarks.sockets.table import Table
from benchmarks.sockets.window import Sizes, play_for
from games.engine.rules import MAX_SEATS
from tests.harness import Site


def _brief(sizes: Sizes) -> Sizes:
    return sizes._replace(warm_up=1, seconds=sizes.seconds / 2)


async def big_tables(servers: Servers, sizes: Sizes) -> dict:
    side = servers.production
    async with side.tables(sizes.big_tables, people=MAX_SEATS) as tables:
        return {"big_tables": await play_for(side, tables, _brief(sizes), every=0.5)}


async def watchers(servers: Servers, sizes: Sizes) -> dict:
    side = servers.production
    async with side.tables(1) as (table,):
        players = table.seats
        code = players[0].path.split("/")[-2]
        screens = [OurSeat(side.address, code) for _ in range(sizes.watchers)]
        try:
            await for_each([Table([screen]) for screen in screens], Table.reconnect)
            table.gather(players + screens)
            return {"watchers": await play_for(side, [table], _brief(sizes), every=0.1)}
        finally:
            table.gather(players)
            for screen in screens:
                screen.drop()


async def second_web(servers: Servers, sizes: Sizes) -> dict:
    side, brief = servers.production, sizes._replace(seconds=sizes.seconds / 2)
    with Site(servers.cluster.env) as second:
        others = {name: process for name, process in side.processes.items() if name != "web"}
        both = Ours(side.site, second_web=second, **others)
        async with side.tables(sizes.tables) as tables:
            one = await play_for(side, tables, brief)
            # As a proxy that knows nothing of tables would spread them.
            moving = [seat for table in tables for seat in table.seats[1::2]]
            for seat in moving:
                seat.address = f"127.0.0.1:{second.port}"
            await for_each(tables, Table.reconnect)
            two = await play_for(both, tables, brief)
    gain = round(two["moves_a_second"] / one["moves_a_second"], 2)
    return {"second_web": {"gain": gain, "one": one, "two": two}}
