import textwrap
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.engine.record import MAX_BYTES, BadRecord
from games.engine.verify import verify
from games.wording import refusals


class Command(BaseCommand):
    help = "Check a match's record.json: its hash, every deal, every move and the scores. Needs no database."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help="a record, from a match's score sheet")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            with Path(file).open("rb") as opened:
                record = verify(opened.read(MAX_BYTES + 1))
        except OSError as error:
            raise CommandError(f"Can't read {file}: {error.strerror}.") from None
        except BadRecord as error:
            why = f": {refusals.reason(error.refusal)}" if error.refusal else ""
            raise CommandError(f"Not verified. {_harmless(f'{error}{why}')}") from None
        self.stdout.write("Verified: the secret fits its hash, every move is legal and the scores are right.")
        self.stdout.write(f"Log entries: {len(record.log)}. Rows of scores: {len(record.rows)}.")
        self.stdout.write(f"Hash: {record.commitment}")
        if record.daily:
            self.stdout.write(f"The daily deal of {record.daily}: every record of it must have this hash.")
        for number, seat in enumerate(record.seats):
            place = f", place {record.places[number]}" if record.places else ""
            result = f"total {record.totals[number]}{place}"
            self.stdout.write(f"Seat {number}: {result}, random value {seat.seed or 'none'}")


def _harmless(message: str) -> str:
    """A message may quote the file, which must not flood or steer the terminal."""
    return textwrap.shorten("".join(c if c.isprintable() else "?" for c in message), 2000)
