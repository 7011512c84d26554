"""A score pad over two web processes and PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from tests.harness.player import Player, Socket


def test_hands_sent_at_once_make_one_row_and_another_process_tells_its_followers(cluster):
    ann = Player(cluster.webs[0], "Ann")
    path = ann.post("/pad/", preset="pagat", player=["name:Bo", "name:Cy"]).headers["Location"]

    def add(key):
        change = {"type": "add", "key": key, "after": "", "count": {"out": 0, "left": [0, 5]}}
        token = {"X-CSRFToken": ann.http.cookies["csrftoken"]}
        return ann.http.post(f"{path}change/", json=change, headers=token).status_code

    with closing(Socket(cluster.webs[1], f"/ws{path}")) as follower, ThreadPoolExecutor() as threads:
        assert follower.next("pad")["scores"] == [0, 0]
        assert sorted(threads.map(add, "aabb")) == [200, 200, 409, 409]
        assert follower.next("pad")["scores"] == [5, 0]
        assert ann.post("/accounts/delete/", sure="on").status_code == 302
        ended = follower.next("pad")
        assert (ended["state"], ended["scores"]) == ("ended", [5, 0])
