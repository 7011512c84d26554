"""Callers who come while the database is busy share its next trip. Nobody waits for a batch to fill."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from games.live.database import DatabaseThreads, Unavailable

Item = TypeVar("Item")
Result = TypeVar("Result")

LARGEST_BATCH = 100
# Seconds. A batch that is stuck on one table's lock must not hold up those behind it.
PATIENCE = 0.25


class Batched(Generic[Item, Result]):
    """`work` returns a result for each of a list of items. If it raises, it must have stored nothing."""

    def __init__(self, threads: DatabaseThreads, work: Callable[[list[Item]], Sequence[Result]]) -> None:
        self._threads, self._work = threads, work
        self._waiting: list[tuple[Item, asyncio.Future[Result]]] = []
        self._running: asyncio.Task[None] | None = None

    def __call__(self, item: Item) -> asyncio.Future[Result]:
        answer = asyncio.get_running_loop().create_future()
        self._waiting.append((item, answer))
        if self._running is None or self._running.done():
            self._running = asyncio.create_task(self._run_all())
        return answer

    async def _run_all(self) -> None:
        while batch := self._waiting[:LARGEST_BATCH]:
            del self._waiting[: len(batch)]
            await asyncio.wait([asyncio.create_task(self._run(batch))], timeout=PATIENCE)

    async def _run(self, batch: list[tuple[Item, asyncio.Future[Result]]]) -> None:
        try:
            results = await self._threads(self._work, [item for item, _ in batch])
        except Exception as error:
            if len(batch) > 1 and not isinstance(error, Unavailable):
                # One caller's fault must not fail the others.
                await self._run(batch[: len(batch) // 2])
                await self._run(batch[len(batch) // 2 :])
            for _, answer in batch:
                if not answer.done():
                    answer.set_exception(error)
        else:
            for (_, answer), result in zip(batch, results, strict=True):
                if not answer.done():
                    answer.set_result(result)
