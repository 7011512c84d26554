"""What `crazy8 serve` does to any socket, shown on an echo route so that no table is needed."""

import sys

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.harness import Site
from tests.harness.site import CHECKOUT

pytestmark = pytest.mark.servers

CRAZY8_WITH_AN_ECHO = """
import django, crazy8site.command
django.setup()
from channels.generic.websocket import AsyncWebsocketConsumer
from django.urls import path
from games.routing import websocket_urlpatterns

class Echo(AsyncWebsocketConsumer):
    async def receive(self, text_data):
        await self.send(text_data)

websocket_urlpatterns.insert(0, path("ws/echo/", Echo.as_asgi()))
crazy8site.command.main()
"""


@pytest.fixture(scope="module")
def echo():
    with Site({"PYTHONPATH": CHECKOUT}, program=[sys.executable, "-c", CRAZY8_WITH_AN_ECHO]) as site:
        yield site


def test_a_message_over_four_kibibytes_closes_the_socket(echo):
    with connect(f"{echo.ws_url}/ws/echo/", origin=echo.url) as socket:
        socket.send("8" * 4096)
        assert len(socket.recv(10)) == 4096
        socket.send("8" * 4097)
        with pytest.raises(ConnectionClosed):
            socket.recv(10)


def test_a_page_on_another_port_is_refused(echo):
    with pytest.raises(InvalidStatus, match="403"):
        connect(f"{echo.ws_url}/ws/echo/", origin=f"http://127.0.0.1:{echo.port + 1}")


def test_an_unknown_address_is_refused_without_a_traceback(echo):
    with pytest.raises(InvalidStatus, match="403"):
        connect(f"{echo.ws_url}/ws/nowhere/", origin=echo.url)
    assert "Traceback" not in echo.log


def test_sigterm_closes_open_sockets_and_exits_cleanly(echo):
    with connect(f"{echo.ws_url}/ws/echo/", origin=echo.url) as socket:
        assert echo.stop() == 0
        with pytest.raises(ConnectionClosed):
            socket.recv(10)
    assert "Traceback" not in echo.log
    echo.start()
