"""The benchmark's own WebSocket client, on bytes cut up as a network might cut them."""

from unittest.mock import Mock

import pytest
from websockets.frames import Frame, Opcode

from benchmarks.sockets.wire import Wire

ACCEPTED = b"HTTP/1.1 101 Switching Protocols\r\n\r\n"
MESSAGES = [b"x" * size for size in (0, 125, 126, 65_535, 65_536)]


@pytest.mark.asyncio
@pytest.mark.parametrize("piece", [1, 1000, 1_000_000])
async def test_messages_of_every_length_arrive_whole_and_a_ping_is_answered(piece):
    frames = [Frame(Opcode.PING, b"hi"), *(Frame(Opcode.TEXT, message) for message in MESSAGES)]
    stream = ACCEPTED + b"".join(frame.serialize(mask=False) for frame in frames)
    heard, transport, lose = [], Mock(), Mock()

    wire = Wire(heard.append, lose)
    wire.connection_made(transport)
    for start in range(0, len(stream), piece):
        wire.data_received(stream[start : start + piece])
    wire.connection_lost(None)

    assert heard == MESSAGES
    assert [call.args[0][0] & 0xF for call in transport.write.call_args_list] == [Opcode.PONG]
    lose.assert_called_once_with()
