"""The measures that the peer takes too."""

import asyncio

from benchmarks.sockets.servers import Servers
from benchmarks.sockets.sides import Side
from benchmarks.sockets.table import Table
from benchmarks.sockets.window import Sizes, observe, play_for

MOVES_A_READING = 100
SECONDS_TO_PLAY = 240


async def moves(servers: Servers, sizes: Sizes) -> dict:
    flat, paced = {}, {}
    for name, side in {"peer": servers.peer, "ours": servers.production}.items():
        async with side.tables(sizes.tables) as tables:
            flat[name] = await play_for(side, tables, sizes)
            # A p99 of a few hundred moves is mostly chance.
            longer = sizes._replace(warm_up=1, seconds=5 * sizes.seconds)
            paced[name] = await play_for(side, tables, longer, every=1)
    return {
        "cpu_ratio": round(flat["peer"]["cpu_ms"] / flat["ours"]["cpu_ms"], 2),
        "p99_ratio": round(paced["ours"]["p99_ms"] / paced["peer"]["p99_ms"], 2),
        "flat_out": flat,
        "paced": paced,
    }


async def growth(servers: Servers, sizes: Sizes) -> dict:
    early, late = {}, {}
    for name, side in {"peer": servers.peer, "ours": servers.production}.items():
        async with side.tables(2 * sizes.long_matches) as tables:
            warming, long = tables[::2], tables[1::2]
            await _play_to(warming, MOVES_A_READING)
            early[name] = await _cost_around(side, long, MOVES_A_READING // 2)
            for table in warming:
                await side.end(table)
            late[name] = await _cost_around(side, long, sizes.late_move)
    return {
        "cpu_ratio_late": round(late["peer"]["cpu_ms"] / late["ours"]["cpu_ms"], 2),
        "growth": round(late["ours"]["cpu_ms"] / early["ours"]["cpu_ms"], 2),
        "peer_growth": round(late["peer"]["cpu_ms"] / early["peer"]["cpu_ms"], 2),
        "early": early,
        "late": late,
    }


async def _cost_around(side: Side, tables: list[Table], move: int) -> dict:
    await _play_to(tables, move - MOVES_A_READING // 2)
    return await observe(side, tables, _play_to(tables, move + MOVES_A_READING // 2))


async def _play_to(tables: list[Table], move: int) -> None:
    async with asyncio.timeout(SECONDS_TO_PLAY):
        await asyncio.gather(*(table.play(up_to=move) for table in tables))
