"""Twisted writes only after asking the event loop whether it may: two system calls more for every message."""

from twisted.internet.abstract import FileDescriptor


def write_at_once(transport: FileDescriptor) -> None:
    """What the socket does not take, and any error, is left to the event loop as usual."""
    wait_until_writable = transport.startWriting

    def start_writing() -> None:
        if transport.disconnecting or transport.doWrite() is not None or transport.dataBuffer:  # type: ignore[no-untyped-call]
            wait_until_writable()  # type: ignore[no-untyped-call]

    transport.startWriting = start_writing  # type: ignore[method-assign]
