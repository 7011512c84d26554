"""Database work for sockets. Channels' own single thread would let one slow query hold up every socket."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from django.db import InterfaceError, OperationalError, connection

Args = TypeVarTuple("Args")
Result = TypeVar("Result")

Unavailable = (InterfaceError, OperationalError)


class DatabaseThreads:
    """Each thread keeps its connection."""

    def __init__(self, name: str, count: int) -> None:
        self._threads = ThreadPoolExecutor(count, thread_name_prefix=name)

    def __call__(self, work: Callable[[*Args], Result], *args: *Args) -> asyncio.Future[Result]:
        return asyncio.get_running_loop().run_in_executor(self._threads, _run, work, args)


def _run(work: Callable[[*Args], Result], args: tuple[*Args]) -> Result:
    try:
        return work(*args)
    except Unavailable:
        # A kept connection may have died long ago, with a database that is back by now.
        connection.close()
        return work(*args)


# Apart, so that a crowd reconnecting delays neither moves nor the lease.
for_moves = DatabaseThreads("moves", 2)
for_tables = DatabaseThreads("tables", 2)
for_heartbeat = DatabaseThreads("heartbeat", 1)
