"""What `crazy8 serve` does to any socket, shown on an echo route so that no table is needed."""

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.harness.echo import EchoSite
from tests.harness.process import PATIENCE


@pytest.fixture(scope="module")
def echo(template):
    with EchoSite(template) as site:
        yield site


def test_a_message_over_four_kibibytes_closes_the_socket(echo):
    with echo.connect("echo") as socket:
        socket.send("8" * 4096)
        assert len(socket.recv(PATIENCE)) == 4096
        socket.send("8" * 4097)
        with pytest.raises(ConnectionClosed):
            socket.recv(PATIENCE)


def test_a_page_on_another_port_is_refused(echo):
    with pytest.raises(InvalidStatus, match="403"):
        echo.connect("echo", origin=f"http://127.0.0.1:{echo.port + 1}")


def test_an_unknown_address_is_refused_without_a_traceback(echo):
    with pytest.raises(InvalidStatus, match="403"):
        echo.connect("nowhere")
    assert "Traceback" not in echo.log


def test_a_forwarded_address_counts_for_nothing_without_a_proxy(echo):
    with echo.connect("address", additional_headers={"X-Forwarded-For": "192.0.2.8"}) as socket:
        assert socket.recv(PATIENCE) == "127.0.0.1"


def test_behind_a_proxy_the_forwarded_address_counts(template):
    forwarded = {"X-Forwarded-For": "192.0.2.8"}
    with (
        EchoSite(template, CRAZY8_PROXY=1) as site,
        site.connect("address", additional_headers=forwarded) as socket,
    ):
        assert socket.recv(PATIENCE) == "192.0.2.8"
