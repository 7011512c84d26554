"""Read-only news of things that change seldom, such as score pads.

Each web process polls the database while it has followers. So a writer tells nobody, and no news is lost.
"""

import asyncio
import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Protocol

from msgspec import Struct

from games.engine.refusal import Refused
from games.live import database, messages
from games.tables.presence import MOST_WATCHERS

POLL_EVERY = 0.3

logger = logging.getLogger(__name__)


class Follower(Protocol):
    async def say(self, text: str) -> None: ...

    async def turn_away(self, refusal: Refused) -> None: ...


class _Topic:
    def __init__(self) -> None:
        self.followers: dict[Follower, int | None] = {}  # with the version that each was last sent
        self.version: int | None = None
        self.text = ""


class Feed:
    """`versions` gives, in one query, the version of each code that exists. `read` gives a code's message."""

    def __init__(
        self, versions: Callable[[Sequence[str]], dict[str, int]], read: Callable[[str], Struct]
    ) -> None:
        self._versions, self._read = versions, read
        self._topics: dict[str, _Topic] = {}
        self._polling: asyncio.Task[None] | None = None

    async def has(self, code: str) -> bool:
        return code in await database.for_tables(self._versions, [code])

    @contextmanager
    def following(self, code: str, follower: Follower) -> Iterator[None]:
        topic = self._topics.setdefault(code, _Topic())
        if len(topic.followers) >= MOST_WATCHERS:
            raise Refused("too_many_watchers")
        topic.followers[follower] = None
        if self._polling is None or self._polling.done():
            self._polling = asyncio.create_task(self._poll())
        try:
            yield
        finally:
            del topic.followers[follower]
            if not topic.followers:
                del self._topics[code]

    async def _poll(self) -> None:
        while topics := dict(self._topics):
            try:
                versions = await database.for_tables(self._versions, list(topics))
            except Exception as error:
                logger.warning("A feed could not be polled, and will be tried again: %r", error)
                await asyncio.sleep(1)
                continue
            for code, topic in topics.items():
                try:
                    await self._tell(code, topic, versions.get(code))
                except Exception as error:  # or one topic would hold up all the others
                    logger.warning(
                        "A feed could not be read, and will be tried again: %s", type(error).__name__
                    )
            await asyncio.sleep(POLL_EVERY)

    async def _tell(self, code: str, topic: _Topic, version: int | None) -> None:
        if version is None:
            for follower in list(topic.followers):
                await follower.turn_away(Refused("no_table"))
            return
        if version != topic.version:
            topic.text = await database.for_tables(lambda: messages.encode(self._read(code)))
            topic.version = version
        for follower in list(topic.followers):
            if topic.followers.get(follower, version) != version:
                topic.followers[follower] = version
                await follower.say(topic.text)
