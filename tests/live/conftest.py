import pytest

from tests.harness.player import Player


@pytest.fixture
def sit_down():
    """Two guests at a dealt table, as (players, sockets, code). The second may be on another web process."""
    opened = []

    def deal(site, other_site=None, bots=0, **choices):
        players = [Player(site, "Ann"), Player(other_site or site, "Ben")]
        code = players[0].host(**choices)
        players[1].join(code)
        sockets = [player.sit(code) for player in players]
        opened.extend(sockets)
        for _ in range(bots):
            sockets[0].send("add_bot", level="easy")
        sockets[0].send("deal")
        return players, [socket.dealt() for socket in sockets], code

    yield deal
    for socket in opened:
        socket.close()
