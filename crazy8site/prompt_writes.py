"""Twisted writes only after asking the event loop whether it may: two system calls more for every message."""

from typing import Any


def write_at_once(transport: Any) -> None:
    """What the socket does not take, any error, and closing are left to the event loop as usual."""
    wait_until_writable = transport.startWriting

    def start_writing() -> None:
        # Closing calls this too, with nothing to write, and relies on being called back.
        has_news = transport._tempDataLen and not transport.disconnecting
        if not has_news or transport.doWrite() is not None or transport.dataBuffer:
            wait_until_writable()

    transport.startWriting = start_writing
