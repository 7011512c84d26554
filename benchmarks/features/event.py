"""An event's Start on the embedded server: how long until every phone in the room has cards."""

import asyncio
import gzip
import time

import msgspec
from websockets.asyncio.client import ClientConnection, connect

from tests.harness import Site
from tests.harness.player import Player

STEPS = ("all are dealt", "all know their table", "all have its page", "all have cards")
PATIENCE = 90  # seconds
# Seconds for the room to fall quiet before Start.
SETTLE = 2


class Seated(msgspec.Struct):
    code: str
    players: list[int]


class Named(msgspec.Struct):
    id: int
    name: str


class Message(msgspec.Struct):
    """The little that a phone needs of the event's messages and of the table's."""

    type: str
    players: list[Named] = []
    tables: list[Seated] = []
    hand: list[str] = []


_decode = msgspec.json.Decoder(Message).decode


class Phone:
    """Does what the event's page and then the table's do, with their scripts and styles cached."""

    def __init__(self, site: Site, name: str, event_path: str) -> None:
        player = Player(site, name)
        player.submit(event_path, name=name)
        self.site, self.name, self.cookie = site, name, player.cookie
        self.sockets: list[ClientConnection] = []
        player.http.close()

    async def open(self, path: str) -> ClientConnection:
        socket = await connect(
            self.site.ws_url + path,
            origin=self.site.url,
            additional_headers={"Cookie": self.cookie},
            proxy=None,
            compression=None,
            ping_interval=None,
            open_timeout=PATIENCE,
        )
        self.sockets.append(socket)
        return socket

    async def follow(self, event_path: str) -> None:
        board = _decode(await (await self.open(f"/ws{event_path}")).recv(decode=False))
        self.id = next(one.id for one in board.players if one.name == self.name)

    async def get_cards(self) -> tuple[float, float, float]:
        """When it was told its table, had the table's page, and had its cards."""
        feed, code = self.sockets[0], None
        while not code:
            tables = _decode(await feed.recv(decode=False)).tables
            code = next((one.code for one in tables if self.id in one.players), None)
        told = time.monotonic()
        await self.fetch(f"/t/{code}/")
        feed.transport.close()
        loaded = time.monotonic()
        table = await self.open(f"/ws/t/{code}/")
        while not _decode(await table.recv(decode=False)).hand:
            pass
        return told, loaded, time.monotonic()

    async def fetch(self, path: str) -> None:
        """By hand, since 200 clients of a library would take the CPU that the server needs."""
        reader, writer = await asyncio.open_connection("127.0.0.1", self.site.port)
        writer.write(
            f"GET {path} HTTP/1.0\r\nHost: 127.0.0.1:{self.site.port}\r\nCookie: {self.cookie}\r\n"
            "Accept-Encoding: gzip\r\n\r\n".encode()
        )
        head, _, body = (await reader.read()).partition(b"\r\n\r\n")
        writer.close()
        assert b"data-socket-path" in (gzip.decompress(body) if b"gzip" in head else body), head


async def one_start(site: Site, players: int) -> dict[str, float]:
    organiser = Player(site, "Organiser")
    choices = {"event_name": "Lunch Cup", "rounds": 3, "length": "10m", "clock": 20, "preset": "pagat"}
    path = organiser.submit("/events/", name=organiser.name, **choices)
    phones = [Phone(site, f"Player {number}", path) for number in range(players)]

    def press_start() -> float:
        organiser.submit(f"{path}run/", action="start", round=1)
        return time.monotonic()

    try:
        async with asyncio.timeout(PATIENCE):
            await asyncio.gather(*(phone.follow(path) for phone in phones))
            await asyncio.sleep(SETTLE)
            start = time.monotonic()
            dealt, *times = await asyncio.gather(
                asyncio.to_thread(press_start), *(phone.get_cards() for phone in phones)
            )
    finally:
        for socket in (socket for phone in phones for socket in phone.sockets):
            socket.transport.abort()
    moments = (dealt, *map(max, zip(*times, strict=True)))
    return {step: moment - start for step, moment in zip(STEPS, moments, strict=True)}
