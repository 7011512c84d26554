import json
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from games.bots.arena import Arena
from games.bots.levels import LEVELS
from games.engine.rules import MAX_SEATS, MIN_SEATS, PRESETS


def read_preset(typed: str) -> str:
    return "_".join(typed.lower().replace("-", " ").split())


class Command(BaseCommand):
    help = "Play bots against each other, and report how often the first one wins."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--preset", type=read_preset, choices=PRESETS, default="party")
        parser.add_argument(
            "--bots", default="expert,easy", help="a level for each seat; default: expert,easy"
        )
        length = parser.add_mutually_exclusive_group()
        length.add_argument("--hands", type=int, default=1000, help="single hands to play; default: 1000")
        length.add_argument("--matches", type=int, help="whole matches to play instead")
        parser.add_argument("--seed", type=int, default=0, help="picks the deals; default: 0")
        parser.add_argument("--json", action="store_true", dest="as_json", help="print the result as JSON")

    def handle(
        self, *args: Any, preset: str, bots: str, hands: int, matches: int | None, seed: int, **options: Any
    ) -> None:
        levels = bots.lower().replace(",", " ").split()
        if not MIN_SEATS <= len(levels) <= MAX_SEATS or not set(levels) <= set(LEVELS):
            raise CommandError(
                f"--bots takes {MIN_SEATS} to {MAX_SEATS} of {', '.join(LEVELS)}, such as expert,easy,easy."
            )
        count, unit = (hands, "hands") if matches is None else (matches, "matches")
        if count < 1:
            raise CommandError(f"--{unit} must be at least 1.")

        arena = Arena(PRESETS[preset].rules, levels, seed, whole_matches=matches is not None)
        for _ in tqdm(arena.play(count), total=count, unit=f" {unit}", leave=False):
            pass

        low, high = arena.interval
        if options["as_json"]:
            asked = {"preset": preset, "bots": levels, unit: count, "seed": seed}
            found = {
                "win_rate": arena.win_rate,
                "interval": [low, high],
                "ms_per_decision": arena.ms_per_decision,
            }
            self.stdout.write(json.dumps(asked | found))
        else:
            self.stdout.write(
                f"{levels[0]} won {arena.win_rate:.1%} of {count:,} {unit} (95%: {low:.1%} to {high:.1%};"
                f" even: {1 / len(levels):.1%}), at {arena.ms_per_decision:.2f} ms a decision."
            )
