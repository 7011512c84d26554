"""Broadcast within one process, for the embedded mode."""

import asyncio
from contextlib import suppress
from time import monotonic
from typing import Any

from channels.exceptions import ChannelFull
from channels.layers import InMemoryChannelLayer

Message = dict[str, Any]
CLEAN_EVERY = 5.0  # seconds


class ThreadSafeChannelLayer(InMemoryChannelLayer):  # type: ignore[misc]
    """Channels' in-memory layer, but any thread may send, and a send does not scan every channel."""

    def __init__(self, **config: Any) -> None:
        # A TV may show one table for longer than the default of a day.
        super().__init__(**{"capacity": 1000, "group_expiry": 365 * 24 * 3600} | config)
        self._listeners_loop: asyncio.AbstractEventLoop | None = None
        self._next_cleaning = 0.0

    async def group_add(self, group: str, channel: str) -> None:
        self._listeners_loop = asyncio.get_running_loop()
        await super().group_add(group, channel)

    async def receive(self, channel: str) -> Message:
        self._listeners_loop = asyncio.get_running_loop()
        message: Message = await super().receive(channel)
        return message

    async def send(self, channel: str, message: Message) -> None:
        if loop := self._other_loop():
            await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(self.send(channel, message), loop))
        else:
            await super().send(channel, message)

    async def group_send(self, group: str, message: Message) -> None:
        if loop := self._other_loop():
            await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(self.group_send(group, message), loop))
            return
        self.require_valid_group_name(group)
        self._clean_expired()
        for channel in list(self.groups.get(group, ())):
            with suppress(ChannelFull):
                await super().send(channel, message)

    def _other_loop(self) -> asyncio.AbstractEventLoop | None:
        """The listeners' loop, if the caller is not on it: a queue wakes its reader only from there."""
        loop = self._listeners_loop
        return loop if loop and loop.is_running() and loop is not asyncio.get_running_loop() else None

    def _clean_expired(self) -> None:
        if (now := monotonic()) >= self._next_cleaning:
            self._next_cleaning = now + CLEAN_EVERY
            super()._clean_expired()
