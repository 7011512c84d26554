"""Guards that need Redis or PostgreSQL."""

import httpx
import pytest
import redis

from games.tables.hosting import codes
from tests.harness import wait_until
from tests.harness.player import Player, Socket, watch


@pytest.fixture
def counts(cluster):
    store = redis.Redis.from_url(cluster.redis.url)
    yield store
    for key in store.keys("crazy8-limits*"):
        store.delete(key)


def test_guesses_at_both_sockets_count_on_every_process_and_members_go_on(cluster, counts):
    one, other = cluster.webs
    ann = Player(one, "Ann")
    code = ann.host()

    def missed():
        ann.http.get("/t/WRONG/")
        return counts.keys("crazy8-limits*codes*")

    [key] = wait_until(missed)
    counts.set(key, codes.MISSES.rate.amount - 2, keepttl=True)
    assert [Socket(one, f"/ws/{door}/WRONG/").close_code() for door in ("t", "watch")] == [4404, 4404]
    tries = [Socket(other, f"/ws/{door}/{tried}/") for door in ("t", "watch") for tried in (code, "WRONG")]
    assert [socket.close_code() for socket in tries] == [4429] * 4
    assert all(socket.heard == tries[0].heard for socket in tries)
    assert httpx.get(f"{other.url}/t/{code}/", trust_env=False).status_code == 429
    ann.sit(code, other).close()


@pytest.mark.parametrize("text", ["%00", "a%00b", "%ED%A0%80", "%5Cud800", "%FF"])
def test_text_that_postgresql_cannot_store_is_no_server_error(cluster, text):
    ann = Player(cluster.webs[0], "Ann")
    ann.host()
    odd_codec = {"Content-Type": "text/plain; charset=unicode_escape"}
    for path in (
        "/t/{}/",
        "/watch/{}/",
        "/matches/?opponent={}",
        "/matches/?before={}",
        "/profile/?player={}",
    ):
        assert ann.http.get(path.format(text), headers=odd_codec).status_code < 500
    assert Socket(ann.site, f"/ws/watch/{text}/").close_code() == 4404
    assert ann.post("/host/", preset="pagat", clock=0, stake="a\0b").status_code == 200
    assert ann.post("/accounts/login/", login="a\0b", password="\0").status_code == 200


def test_with_redis_frozen_people_still_log_in_join_and_play(cluster):
    site = cluster.webs[0]
    Player(site, "Frosty").sign_up("a long enough password")
    with cluster.redis.frozen():
        ann = Player(site, "Frosty")
        ann.submit("/accounts/login/", login="Frosty", password="a long enough password")
        code = ann.host()
        sockets = [ann.sit(code), Player(site, "Ben").join(code).sit(code), watch(site, code)]
        sockets[0].send("deal")
        mover = sockets[sockets[0].dealt().play["turn"]].my_turn()
        version = mover.play["version"]
        mover.move()
        for socket in sockets:
            socket.reaches(version + 1).close()
