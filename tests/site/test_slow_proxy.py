"""The slow proxy that other tests stand on."""

import httpx
import pytest

from tests.harness.player import Player
from tests.harness.slow_proxy import SlowProxy


def test_it_carries_pages_and_sockets(site):
    with SlowProxy(site, latency=0.02) as line:
        ann = Player(line, "Ann")
        code = ann.host()
        socket = ann.sit(code)
        assert socket.table["code"] == code
        socket.close()


def test_a_swallowed_answer_never_arrives_though_the_site_did_the_work(site):
    with SlowProxy(site, latency=0) as line:
        ann = Player(line, "Ann")
        ann.host()
        answered = line.swallow("POST /accounts/ ")
        ann.http.timeout = 0.2
        with pytest.raises(httpx.ReadTimeout):
            ann.post("/accounts/", name="Annette")
        answered()
        ann.http.timeout = None
        assert "Annette" in ann.http.get("/accounts/").text
