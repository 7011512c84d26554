import pytest
from websockets.exceptions import ConnectionClosed

from games.consumers import RECONNECT
from tests.harness.echo import EchoSite
from tests.harness.process import PATIENCE


def test_sigterm_closes_a_socket_with_the_code_that_asks_it_to_reconnect(template):
    with EchoSite(template) as site, site.connect("echo") as socket:
        assert site.stop() == 0
        with pytest.raises(ConnectionClosed) as closed:
            socket.recv(PATIENCE)
        assert closed.value.rcvd.code == RECONNECT
        assert "Traceback" not in site.log
