"""A finished hand's log in words. It is made from events, which never hold a hidden card."""

from itertools import islice

from msgspec import Struct

from games.engine.events import Event
from games.engine.log import Act, By
from games.history.replay import states
from games.models import Match, Seat
from games.wording.cards import card_name, suit_name

_SENTENCES: dict[str, str] = {
    Act.DEAL: "{who} dealt, and turned up the {cards}.",
    "play": "{who} played the {cards}.",
    "call": "{who} called “last card”.",
    "name": "{who} named {suit}.",
    "draw": "{who} drew a card.",
    "debt": "{who} took {count} for Twos.",
    "penalty": "{who} took {count} for not calling “last card”.",
    "fresh_hand": "{who} took a new hand of {count}.",
    "pass": "{who} passed.",
    "skip": "{who} was skipped.",
    "reverse": "{who} reversed the direction.",
    "refill": "The pile became a new deck of {count}.",
    "out": "{who} went out.",
    "blocked": "Nobody could move: the hand was blocked.",
    Act.READY: "{who} was ready for the next hand.",
    Act.LEAVE: "{who}’s turns were skipped from here.",
    Act.STAND_IN: "A bot stood in for {who}.",
    Act.RETURN: "{who} came back.",
    Act.HAND_OVER: "The seat that is now {who}’s changed hands.",
    Act.PAUSE: "The match was paused.",
    Act.PAUSE_EMPTY: "The match paused: nobody was there.",
    Act.PAUSE_SHORT: "The match paused: too few players were left.",
    Act.RESUME: "The match went on.",
    Act.FRESH_CLOCK: "The site was slow, so {who} got a fresh clock.",
    Act.AGREE_TO_END: "{who} agreed to end the match.",
    Act.END: "The match was ended early.",
}
_MADE_BY: dict[str, str] = {
    By.PLAYER: "person",
    By.BOT: "bot",
    By.CLOCK: "clock",
    By.FORCED: "forced",
    By.HOST: "host",
    By.ADMIN: "admin",
    By.TABLE: "table",
}


class LogLine(Struct, frozen=True):
    number: int  # as the replay counts, the deal being 0
    words: str
    by: str


def move_log(match: Match, seats: list[Seat], hand_number: int, start: int, stop: int) -> list[LogLine]:
    numbered = enumerate(states(match, seats, hand_number))
    return [
        LogLine(number, " ".join(sentence(event, seats) for event in events), _MADE_BY[entry.by])
        for number, (entry, state) in islice(numbered, start, stop)
        if (events := state.hand.events)
    ]


def sentence(event: Event, seats: list[Seat]) -> str:
    return _SENTENCES[event.kind].format(
        who="" if event.seat is None else seats[event.seat].name,
        cards=" and the ".join(map(card_name, event.cards)),
        suit=event.suit and suit_name(event.suit),
        count="1 card" if event.count == 1 else f"{event.count} cards",
    )
