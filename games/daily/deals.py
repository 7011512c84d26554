"""What is played each day, and each date's secret and par."""

from datetime import date

from django.db import IntegrityError, transaction

from games.bots.levels import Level
from games.bots.repeatable import play_out
from games.engine.match import Setup
from games.engine.rules import Rules
from games.engine.shuffle import fair_shuffle
from games.models import DailyDeal, Secret
from games.models.secret import new_secret

# Penalty points give nearly every player a score of their own. Drawing one card keeps the hands short.
RULES = Rules(scoring="family", hand_limit=5, draw_limit=1, voluntary_draw="never")
BOTS: tuple[Level, ...] = ("medium", "easy")
SEAT = 0  # the player's, which leads the first hand


def deal_of(day: date) -> DailyDeal:
    """Makes it if nobody has asked before."""
    stored = DailyDeal.objects.select_related("secret").filter(date=day)
    if found := stored.first():
        return found
    secret = new_secret()
    par = _par(secret)
    try:
        with transaction.atomic():
            return DailyDeal.objects.create(date=day, secret=Secret.objects.create(value=secret), par=par)
    except IntegrityError:  # Someone else was first.
        return stored.get()


def _par(secret: str) -> int:
    seats = ("expert", *BOTS)
    setup = Setup(RULES, len(seats), SEAT, fair_shuffle(secret, [""] * len(seats)))
    return play_out(setup, seats, secret).totals[SEAT]
