"""The real table page with a scripted socket, for positions that a shuffle would seldom give."""

import json

from playwright.sync_api import expect

from tests.browser.people import button, use_session
from tests.harness.player import Player

DECK = [rank + suit for suit in "SHDC" for rank in "A23456789TJQK"]
# Not a timer or an animation frame, which stand still with the page's clock.
NEXT_TASK = """new Promise((done) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => done();
  port2.postMessage("");
})"""


def table_message(seats, name="Player"):
    people = [
        {"name": f"{name} {seat}", "bot": None, "guest": seat % 2 == 1, "online": True}
        for seat in range(seats)
    ]
    return {
        "type": "table",
        "code": "K7MPX",
        "stage": "match",
        "you": 0,
        "host": 0,
        "members": [
            {"id": seat, "seat": seat, "left": False, "accepts_stake": True, "wants_rematch": False, **person}
            for seat, person in enumerate(people)
        ],
        "seats": people,
        "rules": {"title": "Pagat", "summary": "The winner collects.", "lines": [], "cards_each": 5},
        "clock": 20,
        "stake": "",
        "absence": "stand_in",
        "rated": False,
        "commitment": "c0" * 32,
        "your_seed": "5e" * 16,
        "hints": False,
        "quick": False,
    }


def play_message(seats):
    return {
        "type": "play",
        "match": 1,
        "version": 1,
        "seat": 0,
        "phase": "hand",
        "paused": None,
        "ended_early": False,
        "rated": False,
        "agreed_to_end": [],
        "away": [],
        "stand_ins": [],
        "hand_number": 1,
        "dealer": 1,
        "turn": 0,
        "direction": 1,
        "top": "7C",
        "named": None,
        "naming": False,
        "stock": 20,
        "pile": 1,
        "counts": [4] * seats,
        "owed": 0,
        "drawn": 0,
        "totals": [0] * seats,
        "target": 100,
        "numbers": None,
        "hand": ["7H", "QS", "7S", "8D"],
        "wild": "8",
        "legal": ["play 7H", "play 7S", "play 8D", "draw"],
        "extras": {},
        "can_call": False,
        "ready": [],
        "places": None,
        "timer": None,
        "events": [],
    }


class ScriptedTable:
    def __init__(self, page, site, seats=2, name="Player", **position):
        self.page = page
        self.table = table_message(seats, name)
        self.play = play_message(seats) | position
        self.heard = []
        self.sockets = []
        self.greeted = None
        self.answering = True
        self.hand = page.get_by_role("region", name="Your hand")
        self.pile = page.get_by_role("img", name="Pile:")
        page.route_web_socket("**/ws/t/**", self._accept)
        guest = Player(site, "")
        path = guest.submit("/play/")
        use_session(page, site, guest.http.cookies["sessionid"])
        page.goto(site.url + path)
        expect(self.hand).to_be_visible()

    def _accept(self, socket):
        self.sockets.append(socket)
        self.table["code"] = socket.url.split("/")[-2]
        socket.on_message(lambda text: self._hear(socket, json.loads(text)))
        if self.answering:
            self.greet()

    def _hear(self, socket, message):
        self.heard.append(message)
        # Left unanswered, the page would reconnect in the middle of a slow test.
        if message["type"] == "ping" and self.answering and socket is self.greeted:
            socket.send(json.dumps({"type": "pong"}))

    def greet(self):
        self.greeted = self.sockets[-1]
        self.send(self.table)
        self.send(self.play)

    def send(self, message):
        self.sockets[-1].send(json.dumps(message))

    def advance(self, **changes):
        self.play |= {"version": self.play["version"] + 1, "events": []} | changes
        self.send(self.play)

    def button(self, name):
        return button(self.page, name)

    def sent(self, kind):
        """All sent so far of this kind. The page reports frames in order, so one round trip collects them."""
        self.page.evaluate(NEXT_TASK)
        return [message for message in self.heard if message["type"] == kind]

    def moves(self):
        return [message["move"] for message in self.sent("move")]

    def swipe(self, start, end):
        """Draw a real finger from one point to another."""
        finger = self.page.context.new_cdp_session(self.page)
        for step in range(9):
            x, y = (a + (b - a) * step / 8 for a, b in zip(start, end, strict=True))
            kind = "touchMove" if step else "touchStart"
            finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
