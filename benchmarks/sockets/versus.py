"""The measures that the peer takes too."""

import asyncio
import time
from statistics import median

from benchmarks.sockets.servers import Servers
from benchmarks.sockets.sides import SECONDS_TO_OPEN, Side
from benchmarks.sockets.table import Table
from benchmarks.sockets.window import Sizes, observe, play_for

MOVES_A_READING = 100
SECONDS_TO_PLAY = 240
# Seconds. What a closed socket leaves to be done later is part of its cost.
AFTERMATH = 2.5
# Long enough that no turn runs out while sockets come and go.
LONG_CLOCK = 60


async def moves(servers: Servers, sizes: Sizes) -> dict:
    peer, ours, flat, runs = servers.peer, servers.production, {}, []
    async with servers.peer_in_memory.tables(sizes.tables) as tables:
        flat["peer_in_memory"] = await play_for(servers.peer_in_memory, tables, sizes)
    async with peer.tables(sizes.tables) as their_tables:
        flat["peer"] = await play_for(peer, their_tables, sizes)
        async with ours.tables(sizes.tables) as our_tables:
            flat["ours"] = await play_for(ours, our_tables, sizes)
            # The peer's turn must be shorter than the clock at our waiting tables.
            turn = sizes._replace(warm_up=1, seconds=1.5 * sizes.seconds)
            for _ in range(sizes.runs):
                run = {"peer": await play_for(peer, their_tables, turn, every=1)}
                run["ours"] = await play_for(ours, our_tables, turn, every=1)
                runs.append(run | {"p99_ratio": round(run["ours"]["p99_ms"] / run["peer"]["p99_ms"], 2)})
    return {
        "cpu_ratio": round(flat["peer"]["cpu_ms"] / flat["ours"]["cpu_ms"], 2),
        "cpu_ratio_in_memory": round(flat["peer_in_memory"]["cpu_ms"] / flat["ours"]["cpu_ms"], 2),
        "p99_ratio": round(median(run["p99_ratio"] for run in runs), 2),
        "flat_out": flat,
        "paced": {name: _medians([run[name] for run in runs]) for name in ("peer", "ours")},
        "paced_runs": runs,
    }


def _medians(runs: list[dict]) -> dict:
    figures = [name for name, value in runs[0].items() if not isinstance(value, dict)]
    return {name: round(median(run[name] for run in runs), 3) for name in figures}


async def reconnect(servers: Servers, sizes: Sizes) -> dict:
    figures = {}
    for name, side in {"peer": servers.peer, "ours": servers.production}.items():
        async with side.tables(2 * sizes.tables, clock=LONG_CLOCK) as tables:
            rounds = [await _reconnect_all(side, tables) for _ in range(sizes.runs)]
        figures[name] = _medians(rounds) | {"rounds": rounds}
    ratio = round(figures["peer"]["seconds"] / figures["ours"]["seconds"], 2)
    return {"reconnect_ratio": ratio, "reconnect": figures}


async def _reconnect_all(side: Side, tables: list[Table]) -> dict:
    sockets, before = 4 * len(tables), sum(side.cpu().values())
    start, client = time.monotonic(), time.process_time()
    async with asyncio.timeout(SECONDS_TO_OPEN):
        await asyncio.gather(*(table.reconnect() for table in tables))
    seconds, client = time.monotonic() - start, time.process_time() - client
    await asyncio.sleep(AFTERMATH)
    return {
        "sockets": sockets,
        "seconds": round(seconds, 3),
        "cpu_ms": round(1000 * (sum(side.cpu().values()) - before) / sockets, 2),
        "client_cpu_share": round(client / seconds, 2),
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
