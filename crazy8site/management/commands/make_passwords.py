import secrets
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError


class Command(BaseCommand):
    help = "Make passwords for PostgreSQL and Redis, unless they are there already. Docker Compose runs this."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, help="a volume: whoever can open it can read them")

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        try:
            keep(folder / "postgres", secrets.token_hex(24))
            password = keep(folder / "redis", secrets.token_hex(24))
            # Redis holds nothing that the database does not, so it saves nothing.
            keep(folder / "redis.conf", f'requirepass {password}\nsave ""\n')
        except OSError as error:
            raise CommandError(f"Can't write to {folder} ({error.strerror}).") from None
        self.stdout.write(f"The passwords are in {folder}.")


def keep(path: Path, text: str) -> str:
    if not path.exists() or not path.read_text():
        path.write_text(text)
        path.chmod(0o644)  # PostgreSQL and Redis each run as a user of their own.
    return path.read_text()
