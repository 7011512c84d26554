"""The least that a WebSocket client can be. A library's would take the CPU that the server needs."""

import asyncio
from collections.abc import Callable

from websockets.frames import Frame, Opcode

FINAL = 0x80
# A length of 126 or 127 means that the real one follows, in this many bytes.
LONG_LENGTHS = {126: 2, 127: 8}


class Wire(asyncio.Protocol):
    """Calls `hear` with each text message, and `lose` if the server ends the connection."""

    def __init__(self, hear: Callable[[bytes], None], lose: Callable[[], None]) -> None:
        self._hear, self._lose = hear, lose
        self._accepted = asyncio.get_running_loop().create_future()
        self._unread = b""
        self._transport = None
        self.is_open = False

    async def open(self, address: str, path: str, cookie: str) -> None:
        host, port = address.split(":")
        try:
            await asyncio.get_running_loop().create_connection(lambda: self, host, int(port))
            self._transport.write(
                f"GET {path} HTTP/1.1\r\nHost: {address}\r\nOrigin: http://{address}\r\nCookie: {cookie}\r\n"
                "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
            )
            if not await self._accepted:
                raise ConnectionError("The server did not accept a socket.")
        except BaseException:
            self.drop()
            raise

    def send(self, payload: bytes, opcode: Opcode = Opcode.TEXT) -> None:
        if self.is_open:
            self._transport.write(Frame(opcode, payload).serialize(mask=True))

    def drop(self) -> None:
        """Without a goodbye."""
        self.is_open = False
        if self._transport:
            self._transport.abort()

    def connection_made(self, transport: asyncio.Transport) -> None:
        self._transport = transport

    def connection_lost(self, error: Exception | None) -> None:
        if not self._accepted.done():
            self._accepted.set_result(False)
        elif self.is_open:
            self.is_open = False
            self._lose()

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        if not self._accepted.done() and b"\r\n\r\n" in data:
            head, _, data = data.partition(b"\r\n\r\n")
            self.is_open = head.startswith(b"HTTP/1.1 101")
            self._accepted.set_result(self.is_open)
        while self.is_open and len(data) >= 2:
            start = 2 + LONG_LENGTHS.get(data[1], 0)
            end = start + (int.from_bytes(data[2:start]) if start > 2 else data[1])
            if len(data) < end:
                break
            self._take(data[0], data[start:end])
            data = data[end:]
        self._unread = data

    def _take(self, kind: int, payload: bytes) -> None:
        if kind == FINAL | Opcode.TEXT:
            self._hear(payload)
        elif kind == FINAL | Opcode.PING:
            self.send(payload, Opcode.PONG)
        else:  # A close. Neither server sends fragments or binary messages.
            self._transport.abort()
