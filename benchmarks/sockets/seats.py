"""One socket at a table, in our protocol or the peer's. Both show the table the same few facts."""

import asyncio
from contextlib import suppress

import msgspec
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed


class Seat:
    def __init__(self, address: str, path: str, headers: dict[str, str]) -> None:
        self.address, self.path, self.headers = address, path, headers
        self.changed = asyncio.Event()  # a table gives all its seats the same one
        self.socket = None
        self.version, self.legal = -1, []
        self.welcomed = self.refused = self.lost = False
        self.moved = False  # whether the server has confirmed the move that this seat last sent
        self.bytes = 0

    async def open(self) -> None:
        self.version, self.welcomed = -1, False
        self.socket = await connect(
            f"ws://{self.address}{self.path}",
            origin=f"http://{self.address}",
            additional_headers=self.headers,
            proxy=None,
            compression=None,
            ping_interval=None,
            open_timeout=60,
        )
        self._reader = asyncio.create_task(self._read())

    def drop(self) -> None:
        if self.socket:
            self._reader.cancel()
            self.socket.transport.abort()

    async def _read(self) -> None:
        with suppress(ConnectionClosed):
            while True:
                frame = await self.socket.recv(decode=False)
                self.bytes += len(frame)
                await self.hear(frame)
                self.changed.set()
        self.lost = True
        self.changed.set()

    async def hear(self, frame: bytes) -> None:
        raise NotImplementedError


class Event(msgspec.Struct):
    seat: int | None = None
    by: str = ""


class Message(msgspec.Struct):
    type: str
    match: str = ""
    version: int = 0
    seat: int | None = None
    phase: str = ""
    hand_number: int = 0
    legal: list[str] = []
    events: list[Event] = []


class OurSeat(Seat):
    """With no session it is a watcher."""

    _decode = msgspec.json.Decoder(Message).decode
    _match, _ready_after, over = "", 0, False

    def __init__(self, address: str, code: str, session: str = "") -> None:
        if session:
            super().__init__(address, f"/ws/t/{code}/", {"Cookie": f"sessionid={session}"})
        else:
            super().__init__(address, f"/ws/watch/{code}/", {})

    async def hear(self, frame: bytes) -> None:
        message = self._decode(frame)
        if message.type == "table":
            self.welcomed = True
        elif message.type == "refused":
            self.refused = True
        elif message.type == "play":
            self._match, self.version, self.legal = message.match, message.version, message.legal
            self.moved |= Event(message.seat, "player") in message.events
            self.over = message.phase == "over"
            seated = message.seat is not None
            if seated and message.phase == "between" and self._ready_after != message.hand_number:
                self._ready_after = message.hand_number
                await self.send("ready", hand_number=message.hand_number)

    async def send(self, kind: str, **fields: object) -> None:
        await self.socket.send(msgspec.json.encode({"type": kind, **fields}), text=True)

    async def move(self, move: str) -> None:
        await self.send("move", match=self._match, version=self.version, move=move)


class PeerView(msgspec.Struct):
    legal: list[str]


class PeerState(msgspec.Struct):
    G: PeerView
    version: int = msgspec.field(name="_stateID")


class PeerSync(msgspec.Struct):
    state: PeerState


class PeerSeat(Seat):
    """Socket.IO's framing: 0 opens, 2 and 3 are ping and pong, 40 joins a namespace, 42 is an event."""

    EVENT = b"42/eights,"
    _split = msgspec.json.Decoder(list[msgspec.Raw]).decode
    _state = msgspec.json.Decoder(PeerState).decode

    def __init__(self, address: str, match: str, player: str, credentials: str) -> None:
        super().__init__(address, "/socket.io/?EIO=4&transport=websocket", {})
        self._match, self._player, self._credentials = match, player, credentials

    async def hear(self, frame: bytes) -> None:
        if frame.startswith(self.EVENT + b'["update"'):
            self._see(self._state(self._split(frame[len(self.EVENT) :])[2]))
        elif frame.startswith(self.EVENT + b'["sync"'):
            self._see(msgspec.json.decode(self._split(frame[len(self.EVENT) :])[2], type=PeerSync).state)
        elif frame == b"2":
            await self.socket.send("3")
        elif frame.startswith(b"0"):
            await self.socket.send("40/eights,")
        elif frame.startswith(b"40"):
            await self._emit("sync", self._match, self._player, self._credentials, 4)

    def _see(self, state: PeerState) -> None:
        # Nothing but a move by the seat whose turn it is changes the peer's state.
        self.moved |= bool(self.legal) and state.version > self.version
        self.version, self.legal, self.welcomed = state.version, state.G.legal, True

    async def _emit(self, *event: object) -> None:
        await self.socket.send(self.EVENT + msgspec.json.encode(event), text=True)

    async def move(self, move: str) -> None:
        payload = {"type": "act", "args": [move], "playerID": self._player, "credentials": self._credentials}
        action = {"type": "MAKE_MOVE", "payload": payload}
        await self._emit("update", action, self.version, self._match, self._player)
