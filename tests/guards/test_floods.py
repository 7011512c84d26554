"""Clients that send without end, or never read, against a route with no limits of its own."""

import socket
import sys

import psutil
import pytest
from websockets.sync.client import connect

from tests.harness import Site
from tests.harness.process import PATIENCE
from tests.harness.site import CHECKOUT

pytestmark = pytest.mark.servers

MIB = 2**20
CRAZY8_WITH_TWO_ROUTES = """
import asyncio, django, crazy8site.command
django.setup()
from channels.generic.websocket import AsyncWebsocketConsumer
from django.urls import path
from games.routing import websocket_urlpatterns

class Echo(AsyncWebsocketConsumer):
    async def receive(self, text_data):
        await self.send(text_data)

class Stuck(AsyncWebsocketConsumer):
    async def receive(self, text_data):
        await asyncio.sleep(60)

websocket_urlpatterns[:0] = [path("ws/echo/", Echo.as_asgi()), path("ws/stuck/", Stuck.as_asgi())]
crazy8site.command.main()
"""
# Masked with zeros.
TEXT = b"\x81\xfe\x0f\xa0\0\0\0\0" + b"8" * 4000
PING = b"\x89\x80\0\0\0\0"


@pytest.fixture(scope="module")
def server():
    with Site({"PYTHONPATH": CHECKOUT}, program=[sys.executable, "-c", CRAZY8_WITH_TWO_ROUTES]) as site:
        yield site
        site.kill()  # A graceful stop would wait for the stuck route.


def open_raw(site, path):
    raw = socket.create_connection(("127.0.0.1", site.port), PATIENCE)
    raw.sendall(
        f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{site.port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\nSec-WebSocket-Version: 13\r\n\r\n".encode()
    )
    assert b" 101 " in raw.recv(4096)
    return raw


@pytest.mark.parametrize(
    ("path", "frame", "patience", "end"),
    [
        ("/ws/stuck/", TEXT, 1, TimeoutError),
        ("/ws/echo/", TEXT, PATIENCE, ConnectionError),
        ("/ws/echo/", PING, PATIENCE, ConnectionError),
    ],
    ids=["input waits", "a client that never reads is dropped", "a flood of pings is dropped"],
)
def test_a_flood_is_stopped_without_growing_the_server_and_others_are_served(
    server, path, frame, patience, end
):
    memory = psutil.Process(server.popen.pid).memory_info
    with connect(f"{server.ws_url}/ws/echo/", proxy=None) as other, open_raw(server, path) as flooder:
        before = memory().rss
        flooder.settimeout(patience)

        def flood():
            for _ in range(100):
                flooder.sendall(frame * (MIB // len(frame)))
                other.send("still here")
                assert other.recv(PATIENCE) == "still here"

        with pytest.raises(end):
            flood()
        assert memory().rss - before < 10 * MIB
        other.send("still here")
        assert other.recv(PATIENCE) == "still here"
    assert "Traceback" not in server.log
