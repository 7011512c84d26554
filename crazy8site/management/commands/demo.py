import time
from argparse import ArgumentParser
from random import Random
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection
from tqdm import tqdm

from accounts.models import User
from crazy8site.command import as_typed
from crazy8site.storage import schema
from games.models import Connection
from games.tables import demo

# SQLite has one writer at a time, and one that is waiting tries again every tenth of a second.
GIVE_WAY = 0.11


class Command(BaseCommand):
    help = "Fill the site with matches that bots play for demo accounts, which nobody can log in to."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--matches", type=int, default=28, metavar="N", help="how many; default: 28")

    def handle(self, *args: Any, matches: int, verbosity: int, **options: Any) -> None:
        if matches < 1:
            raise CommandError("--matches must be 1 or more.")
        schema.migrate()
        players, rng = demo.cast(), Random()
        for number in tqdm(range(matches), "Playing", unit="match", disable=not verbosity):
            demo.play_match(players, number, rng)
            if connection.vendor == "sqlite" and Connection.objects.exists():
                time.sleep(GIVE_WAY)
        self.stdout.write(f"Played {matches} {'match' if matches == 1 else 'matches'}.")
        self.stdout.write("Score sheets and replays are at /admin/games/match/, ratings at /leaderboard/.")
        if not User.objects.filter(is_superuser=True, is_active=True).exists():
            self.stdout.write(f"To get into the admin, first run: {as_typed('createsuperuser')}")
        self.stdout.write(f"If the site is not running, start it with: {as_typed('serve')}")
