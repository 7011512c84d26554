"""A seat that comes back after losing its socket, with the timings of games/static/live/socket.js."""

import asyncio
import random
from collections import Counter

from benchmarks.sockets.seats import Seat

FIRST_WAIT = (0.2, 0.4)  # seconds
LONGEST_WAIT = (0.7, 1.0)
GROWTH = 1.3
SECONDS_TO_CONNECT = 7
PROBE = "/up"
TRIES_WITHOUT_PROBE = 4


async def keep_open(seat: Seat, timed_out: Counter) -> None:
    first, longest = random.uniform(*FIRST_WAIT), random.uniform(*LONGEST_WAIT)
    while True:
        await seat.lost.wait()
        wait, tries = first, 1
        while seat.lost.is_set():
            await asyncio.sleep(wait)
            try:
                if tries > TRIES_WITHOUT_PROBE:
                    stage = "probes"
                    await asyncio.wait_for(_probe(seat), SECONDS_TO_CONNECT)
                stage = "sockets"
                await asyncio.wait_for(seat.open(), SECONDS_TO_CONNECT)
            except OSError as error:
                timed_out[stage] += isinstance(error, TimeoutError)
            wait, tries = min(wait * GROWTH, longest), tries + 1


async def _probe(seat: Seat) -> None:
    reader, writer = await asyncio.open_connection(*seat.address.split(":"))
    try:
        writer.write(
            f"HEAD {PROBE} HTTP/1.1\r\nHost: {seat.address}\r\nCookie: {seat.cookie}\r\n\r\n".encode()
        )
        status = (await reader.readline()).split()
        if not status or int(status[1]) > 500:
            raise ConnectionError("The server is down.")
    finally:
        writer.close()
