"""One site is backed up, restored, moved to PostgreSQL, and restored again, by the manual's commands."""

import pytest

from tests.harness import Site
from tests.harness.compose import documented, new_stack, sh, succeed
from tests.harness.player import Player, play_until
from tests.harness.site import crazy8, shell

pytestmark = pytest.mark.servers

FILL = """
from random import Random
from accounts import hosts
from accounts.models import User
from games.models import Rating
from games.tables.upkeep import demo
ann = User.objects.get(name="Ann")
hosts.appoint(ann)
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


def test_a_match_and_its_players_come_through_both_restores_and_the_move(tmp_path, static):
    with (
        new_stack(static) as stack,
        Site({"CRAZY8_DATA_DIR": stack.folder / "laptop"}, static=static) as laptop,
    ):

        def follow(heading):
            for line in documented(heading):
                succeed(sh(line, stack.folder, laptop.env))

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

        stack.follow("Move from SQLite to PostgreSQL")
        assert every_row(stack.web) == every_row(laptop)
        again = crazy8("import_sqlite", stack.folder / "backup", env=stack.web.env)
        assert "has players already" in again.stderr
        visit(stack.web, *players)
        assert ann.http.get("/admin/games/match/").status_code == 200
        assert Player(stack.web, "Cy").host() != code  # New rows get new keys.
        seats = play_on(players, code, seen)

        stack.follow("Back up PostgreSQL")
        play_until(seats, lambda play: play["hand"] != seen["hand"])
        (stack.folder / "data/secret_key").write_text("as on a new machine")
        stack.follow("Restore PostgreSQL")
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
