"""Matches to look around in: bots play made-up accounts' cards, through the same code as any table."""

from itertools import count
from random import Random

from django.db import transaction

from accounts import names
from accounts.models import User
from games.bots import easy
from games.engine.log import Act, By, Entry
from games.engine.rules import PRESETS
from games.models import Match
from games.tables import reading, writing
from games.tables.hosting import dealing, lobby
from games.tables.live_match import LiveMatch
from games.tables.people import seats

ANIMALS = ("Badger", "Heron", "Otter", "Lynx", "Magpie", "Stoat", "Puffin", "Hare")
STAKES = ("", "", "", "Loser does the washing-up", "Winner picks the film")
# These run to thousands of moves at a big table.
_LONG = {"pagat": (2, 3), "countdown": (2, 3), "family": (2, 3, 4, 5), "action_cards": (3, 4, 5, 6)}
_SHORT = (2, 3, 4, 6, 8, 12, 20)


def cast() -> list[User]:
    return [_account(animal) for animal in ANIMALS]


def play_match(players: list[User], number: int, rng: Random) -> Match:
    """One transaction, so that a server's sweeper never meets it unfinished, and Ctrl-C leaves no half."""
    preset = list(PRESETS)[number % len(PRESETS)]
    size = rng.choice(_LONG.get(preset, _SHORT))
    people = rng.sample(players, min(rng.choice((size, size, size - 1)), len(players)))
    with transaction.atomic():
        match = _deal(people, size, lobby.Choices(PRESETS[preset].rules, 0, rng.choice(STAKES)))
        live = reading.load(match.public_id)
        while not live.state.end:
            live = writing.append(live, lambda live: _next_entry(live, rng)).live
        for person in people:
            seats.leave(match.table_id, person.pk)
    return match


def _account(animal: str) -> User:
    """With no password and no e-mail, it has no way in. A real player may have taken the name."""
    for attempt in count(1):
        name = f"Demo {animal}" if attempt == 1 else f"Demo {animal} {attempt}"
        holder = User.objects.filter(username=names.fold(name)).first() or User.objects.create_user(name)
        if not holder.has_usable_password() and not holder.email:
            break
    return holder


def _deal(people: list[User], size: int, choices: lobby.Choices) -> Match:
    host, *others = people
    table = lobby.open_table(host, choices)
    for person in others:
        lobby.join(table.pk, person)
        if choices.stake:
            lobby.accept_stake(table.pk, person.pk, choices.stake)
    for _ in range(size - len(people)):
        lobby.add_bot(table.pk, host.pk, "easy")
    table.members.update(offline_since=None)  # Or the match would not be rated.
    dealing.deal(table.pk, host.pk)
    return table.matches.get()


def _next_entry(live: LiveMatch, rng: Random) -> Entry:
    state = live.state
    if state.paused:
        return Entry(Act.RESUME, None, By.TABLE)
    if state.phase == "between":
        return Entry(Act.DEAL, None, By.TABLE)
    seat = state.hand.turn
    return Entry(str(easy.choose(live.sight(seat), rng)), seat, By.BOT)
