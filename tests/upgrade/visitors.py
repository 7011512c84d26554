"""The people of a saved site, as they come back to its pages and tables."""

import html
import re
from contextlib import ExitStack, closing, contextmanager

from tests.harness.player import Player, Socket


class Caller(Socket):
    """Calls "last card": someone who never does can never go out."""

    def move(self, move=None, version=None):
        move = move or self.play["legal"][0]
        calls = self.play["can_call"] and move.startswith("play") and len(self.play["hand"]) == 2
        super().move(f"{move} call" if calls else move, version)


def sit(player, code):
    return Caller(player.site, f"/ws/t/{code}/", player.cookie).until(lambda me: me.table)


def returning(site, index, name):
    """Someone whose browser still holds the cookie that the release gave them."""
    player = Player(site, name)
    player.http.cookies.set("sessionid", index["cookies"][name], domain="127.0.0.1")
    return player


def fetch(player, path):
    response = player.http.get(path)
    assert response.status_code == 200, f"{path} answers {player.name} with {response.status_code}"
    return response


def words(response):
    """What a page says, less its menus and pictures."""
    shown = re.sub(r"<(head|nav|script|style|svg)\b.*?</\1>", " ", response.text, flags=re.DOTALL)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", shown)).split())


@contextmanager
def back_at(people, index, title):
    """The sockets of those who were at this table when the site stopped, once all are there again."""
    names = index["present"][title]

    def settled(socket):
        online = {member["name"] for member in socket.table["members"] if member["online"]}
        # A table pauses while it is empty, and goes on when its players are back.
        going = socket.table["stage"] == "lobby" or (socket.play and socket.play["paused"] != "pause_empty")
        return going and online >= set(names)

    with ExitStack() as stack:
        sockets = [stack.enter_context(closing(sit(people[name], index["codes"][title]))) for name in names]
        yield [socket.until(settled) for socket in sockets]
