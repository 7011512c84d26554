import sqlite3
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from typing import Any

import psycopg
from django.apps import apps
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import IntegrityError, connection, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model
from tqdm import tqdm

from accounts.models import User
from crazy8site import environment
from crazy8site.storage import schema
from crazy8site.storage.data_folder import DATABASE_FILE, KEY_FILE, write_secret_key
from crazy8site.storage.services import require_database
from games.models import Table

quoted = connection.ops.quote_name


class Command(BaseCommand):
    help = "Move a whole site from a folder made by `crazy8 backup` into an empty PostgreSQL database."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path)

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        if connection.vendor != "postgresql":
            raise CommandError("Set DATABASE_URL to the PostgreSQL database that the site is moving to.")
        require_database()
        try:
            key = (folder / KEY_FILE).read_text(errors="replace").strip()
            if not key:
                raise CommandError(f"The secret key in {folder / KEY_FILE} is empty. Back the site up again.")
            address = f"{(folder / DATABASE_FILE).absolute().as_uri()}?mode=ro"
            with closing(sqlite3.connect(address, uri=True)) as source:
                schema.migrate()
                rows = copy_site(source)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"Can't read {folder} ({error}). Make it with `crazy8 backup`.") from None
        except (psycopg.DataError, psycopg.IntegrityError, IntegrityError) as error:
            reason = str(error).partition("\n")[0]  # The rest quotes the row.
            raise CommandError(f"PostgreSQL refused a row, so nothing was moved: {reason}") from None
        self.stdout.write(f"Moved {rows:,} rows.")
        if not environment.text("SECRET_KEY"):
            write_secret_key(settings.DATA_DIR, key)
        elif key != settings.SECRET_KEY:
            self.stdout.write(f"To keep the log-ins, set SECRET_KEY to what {folder / KEY_FILE} holds.")


@transaction.atomic
def copy_site(source: sqlite3.Connection) -> int:
    """Row for row, with the same keys, and one row in memory at a time."""
    source.execute("BEGIN")  # Every table as of one moment.
    applied = set(source.execute("SELECT app, name FROM django_migrations"))
    if applied != set(MigrationRecorder(connection).applied_migrations()):
        raise CommandError("That backup is of another version. Upgrade the old site, and back it up again.")
    if orphan := source.execute("PRAGMA foreign_key_check").fetchone():
        table, row, parent, _ = orphan
        raise CommandError(
            f"Row {row} of {table} refers to a row of {parent} that is missing, so nothing was moved. "
            "Delete or mend it in the backup; SQLite's `PRAGMA foreign_key_check` lists all such rows."
        )
    models = [model for model in apps.get_models(include_auto_created=True) if not model._meta.proxy]
    tables = ", ".join(quoted(model._meta.db_table) for model in models)
    with connection.cursor() as cursor:
        cursor.execute(f"LOCK {tables}")
        if User.objects.exists() or Table.objects.exists():
            raise CommandError("That database has players already. Point DATABASE_URL at an empty one.")
        # Migrating made permissions and the Hosts group, perhaps under other keys than the backup's.
        cursor.execute(f"TRUNCATE {tables}")
    return sum(copy_table(source, model) for model in tqdm(models, unit=" tables", leave=False, disable=None))


def copy_table(source: sqlite3.Connection, model: type[Model]) -> int:
    table = model._meta.db_table
    columns = ", ".join(quoted(str(field.column)) for field in model._meta.local_concrete_fields)
    with connection.connection.cursor() as cursor:
        # COPY reads SQLite's forms as they are: 0 and 1, JSON as text, times in UTC.
        with cursor.copy(f"COPY {quoted(table)} ({columns}) FROM STDIN") as copy:
            for row in source.execute(f"SELECT {columns} FROM {quoted(table)}"):
                copy.write_row(row)
        copied: int = cursor.rowcount
        # SQLite's own counter, not the highest key, so that a deleted player's key is never used again.
        for (last,) in source.execute("SELECT seq FROM sqlite_sequence WHERE name = ? AND seq > 0", [table]):
            cursor.execute(
                "SELECT setval(pg_get_serial_sequence(%s, %s), %s)", [table, model._meta.pk.column, last]
            )
    return copied
