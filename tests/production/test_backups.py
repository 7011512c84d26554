"""One site is backed up, restored, moved to PostgreSQL, and restored again, by the manual's commands."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.harness import Site
from tests.harness.compose import documented, new_stack, sh, succeed
from tests.harness.player import Player, play_until
from tests.harness.site import CHECKOUT, crazy8, only_line, shell

pytestmark = pytest.mark.servers

FILL = """
from random import Random
from accounts import hosts_group
from accounts.models import User
from games.models import Rating
from games.tables import demo
ann = User.objects.get(name="Ann")
hosts_group.add(ann)
Rating.objects.create(user=ann, mu=25 / 3, sigma=0.1 + 0.2, value=1500)
demo.play_match(demo.cast(), 0, Random(1))
User.objects.create_guest("Zoë \\\\N 🃏")
"""
# Less the tables that change as soon as a site is up.
EVERY_ROW = """
import json
from django.apps import apps
for model in apps.get_models(include_auto_created=True):
    if model.__name__ not in ("WebProcess", "Connection", "Table", "Member", "LogEntry"):
        print(model, sorted(json.dumps(row, sort_keys=True, default=str) for row in model.objects.values()))
"""


def run(site, script):
    return site.manage(*shell(script))


def every_row(site):
    # A match that nobody has come back to pauses itself after a few seconds.
    return run(site, EVERY_ROW).replace('"state": "paused"', '"state": "playing"')


def visit(site, *players):
    for player in players:
        player.site, player.http.base_url = site, site.url


def play_on(players, code, seen):
    seats = [player.sit(code).dealt() for player in players]
    assert seats[0].play["hand"] == seen["hand"]
    return seats


def leave(seats):
    for seat in seats:
        seat.close()


def refuses_an_orphaned_row(stack):
    spoiled = shutil.copytree(stack.folder / "backup", stack.folder / "spoiled")
    with closing(sqlite3.connect(spoiled / "crazy8.sqlite3")) as database:
        database.executescript("UPDATE games_rating SET user_id = 8888 + user_id")
    line = only_line(crazy8("import_sqlite", spoiled, env=stack.web.env))
    assert "of games_rating refers to a row of accounts_user that is missing" in line


def test_a_match_and_its_players_come_through_both_restores_and_the_move(tmp_path, template):
    with (
        new_stack(template) as stack,
        Site({"CRAZY8_DATA_DIR": stack.folder / "laptop"}, template=template) as laptop,
    ):

        def follow(heading):
            succeed(sh(documented(heading), stack.folder, laptop.env))

        players = ann, bea = Player(laptop, "Ann").sign_up(), Player(laptop, "Bea")
        run(laptop, FILL)
        code = ann.host()
        seats = [ann.sit(code), bea.join(code).sit(code)]
        seats[0].send("deal")
        seen = play_until(seats, lambda play: play["version"] > 3)

        follow("Back up SQLite")
        play_until(seats, lambda play: play["hand"] != seen["hand"])
        laptop.stop()
        follow("Restore SQLite")
        # Collecting the static files again would only take time.
        (stack.folder / "laptop.replaced/static").rename(laptop.data_dir / "static")
        laptop.start()
        leave(play_on(players, code, seen))
        laptop.stop()

        refuses_an_orphaned_row(stack)
        succeed(stack.follow("Move from SQLite to PostgreSQL"))
        assert every_row(stack.web) == every_row(laptop)
        again = crazy8("import_sqlite", stack.folder / "backup", env=stack.web.env)
        assert "has players already" in again.stderr
        visit(stack.web, *players)
        assert ann.http.get("/admin/games/match/").status_code == 200
        assert Player(stack.web, "Cy").host() != code  # New rows get new keys.
        seats = play_on(players, code, seen)

        succeed(stack.follow("Back up PostgreSQL"))
        play_until(seats, lambda play: play["hand"] != seen["hand"])
        (stack.folder / "data/secret_key").write_text("as on a new machine")
        succeed(stack.follow("Restore PostgreSQL"))
        seats = play_on(players, code, seen)
        play_until(seats, lambda play: play["phase"] in ("between", "over"))
        seats[0].send("end")
        seats[0].until(lambda me: me.play["phase"] == "over")
        record = ann.http.get(f"/matches/{seen['match']}/record.json").raise_for_status()
        (tmp_path / "record.json").write_bytes(record.content)
        stack.web.manage("verify", tmp_path / "record.json")
        leave(seats)


def test_a_backup_never_overwrites_and_never_passes_off_an_empty_site(tmp_path):
    env = {"CRAZY8_DATA_DIR": tmp_path}
    assert "Check CRAZY8_DATA_DIR" in crazy8("backup", tmp_path / "new", env=env).stderr
    (tmp_path / "crazy8.sqlite3").touch()
    assert "exists already" in crazy8("backup", tmp_path, env=env).stderr


def paste(heading, folder, docker):
    return sh(
        f"docker() {{ {docker}; }}\n{documented(heading)}", folder, {"CRAZY8_DATA_DIR": folder / "data"}
    )


def test_a_second_backup_of_postgresql_never_costs_the_first(tmp_path):
    succeed(paste("Back up PostgreSQL", tmp_path, "echo first"))
    assert paste("Back up PostgreSQL", tmp_path, "false").returncode
    assert [path.read_text() for path in (tmp_path / "saved").iterdir()] == ["first\n"] * 2
    succeed(paste("Back up PostgreSQL", tmp_path, "echo second"))
    assert (tmp_path / "saved/crazy8.dump").read_text() == "second\n"
    assert "first\n" in [path.read_text() for path in tmp_path.glob("saved-*/crazy8.dump")]


@pytest.mark.parametrize("heading", ["Restore PostgreSQL", "Restore SQLite"])
def test_a_backup_with_an_empty_key_is_not_restored(tmp_path, heading):
    (tmp_path / "data").mkdir()
    for folder, database in (("saved", "crazy8.dump"), ("backup", "crazy8.sqlite3")):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / database).write_text("rows")
        (tmp_path / folder / "secret_key").touch()
    assert "Not restored" in paste(heading, tmp_path, "touch touched").stderr
    assert {path.name for path in tmp_path.iterdir()} == {"data", "saved", "backup"}


def test_git_ignores_backups():
    paths = ["backup/secret_key", "saved/secret_key", "saved-unfinished.abc/secret_key"]
    assert sh(f"git check-ignore {' '.join(paths)}", CHECKOUT, {}).stdout.split() == paths
