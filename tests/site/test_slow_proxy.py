"""The slow proxy that other tests stand on."""

from concurrent.futures import ThreadPoolExecutor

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
    with SlowProxy(site, latency=0) as line, ThreadPoolExecutor(1) as thread:
        ann = Player(line, "Ann")
        ann.host()
        answered = line.swallow("POST /accounts/ ")
        posting = thread.submit(ann.post, "/accounts/", name="Annette")
        answered()
        line.cut()
        with pytest.raises(httpx.TransportError):
            posting.result()
        assert "Annette" in ann.http.get("/accounts/").text
