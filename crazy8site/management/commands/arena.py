import json
from argparse import ArgumentParser
from typing import Any

import msgspec
from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from accounts.names import searchable
from games.bots import own_bots
from games.bots.arena import Arena
from games.bots.levels import BOTS, LEVELS
from games.bots.playout import Bot
from games.engine.refusal import Refused
from games.engine.rules import MAX_SEATS, MIN_SEATS, PRESETS, Rules
from games.wording import refusals
from games.wording.rules import CONFLICTS

BOTS_HELP = (
    f"--bots takes {MIN_SEATS} to {MAX_SEATS} of {', '.join(LEVELS)} and file.py:function, "
    "such as expert,easy,easy."
)


def read_preset(typed: str) -> str:
    return "_".join(searchable(typed).replace("-", " ").split())


def read_rules(typed: str) -> Rules:
    try:
        return msgspec.json.decode(typed, type=Rules)
    except msgspec.DecodeError as error:
        raise CommandError(f"--rules takes options as JSON: {CONFLICTS.get(str(error), error)}") from None


def read_bots(typed: str) -> list[str]:
    """A level is one word, but a file's path may have spaces in it."""
    parts = [part.strip() for part in typed.split(",")]
    names = [name for part in parts for name in ([part] if ":" in part else part.lower().split())]
    if not MIN_SEATS <= len(names) <= MAX_SEATS:
        raise CommandError(BOTS_HELP)
    return names


def find_bot(name: str) -> Bot:
    path, _, function = name.rpartition(":")
    try:
        return own_bots.load(path, function) if path else BOTS[name]
    except OSError as error:
        raise CommandError(f"Can't read {path}: {error.strerror}.") from None
    except LookupError:
        raise CommandError(f"{path} has no function {function}." if path else BOTS_HELP) from None


class Command(BaseCommand):
    help = "Play bots against each other, and report how often the first one wins."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        game = parser.add_mutually_exclusive_group()
        game.add_argument("--preset", type=read_preset, choices=PRESETS, default="party")
        game.add_argument("--rules", metavar="JSON", help="the options that differ from the defaults")
        parser.add_argument(
            "--bots",
            default="expert,easy",
            help="a level, or file.py:function, for each seat; default: expert,easy",
        )
        length = parser.add_mutually_exclusive_group()
        length.add_argument("--hands", type=int, default=1000, help="single hands to play; default: 1000")
        length.add_argument("--matches", type=int, help="whole matches to play instead")
        parser.add_argument("--seed", type=int, default=0, help="picks the deals; default: 0")
        parser.add_argument("--json", action="store_true", dest="as_json", help="print the result as JSON")

    def handle(
        self, *args: Any, preset: str, bots: str, hands: int, matches: int | None, seed: int, **options: Any
    ) -> None:
        names = read_bots(bots)
        rules = PRESETS[preset].rules if options["rules"] is None else read_rules(options["rules"])
        count, unit = (hands, "hands") if matches is None else (matches, "matches")
        if count < 1:
            raise CommandError(f"--{unit} must be at least 1.")

        arena = Arena(rules, [find_bot(name) for name in names], seed, whole_matches=matches is not None)
        try:
            for _ in tqdm(arena.play(count), total=count, unit=f" {unit}", leave=False, disable=None):
                pass
        except Refused as refusal:
            raise CommandError(f"A bot's move was refused. {refusals.reason(refusal)}") from None

        low, high = arena.interval
        if options["as_json"]:
            game = {"preset": preset} if options["rules"] is None else {"rules": msgspec.to_builtins(rules)}
            asked = {**game, "bots": names, unit: count, "seed": seed}
            found = {
                "win_rate": arena.win_rate,
                "interval": [low, high],
                "ms_per_decision": arena.ms_per_decision,
            }
            self.stdout.write(json.dumps(asked | found))
        else:
            self.stdout.write(
                f"{names[0]} won {arena.win_rate:.1%} of {count:,} {unit} (95%: {low:.1%} to {high:.1%};"
                f" even: {1 / len(names):.1%}), at {arena.ms_per_decision:.2f} ms a decision."
            )
