"""Makes a small site with a release's own code, and saves it for the upgrade test. For 1.0:

    git worktree add --detach ../release e883fd8
    .venv/bin/python -m tests.upgrade.make_site ../release tests/upgrade/1.0

The release runs on this Python, which must have its libraries. PostgreSQL must be installed. The cards differ
on every run. A site is saved once, when its release is made, and never again.
"""

import hashlib
import json
import re
import secrets
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from tests.harness import Site, wait_until
from tests.harness.player import Player, play_until
from tests.harness.services import PostgreSQL
from tests.harness.site import crazy8
from tests.upgrade import figures
from tests.upgrade.saved_site import DATABASE_FILE, PASSWORD, SECRET_KEY
from tests.upgrade.visitors import fetch, sit

HOUSE_RULES = {"custom": "on", "scoring": "pagat", "target": 40, "voluntary_draw": "once", "reshuffle": "on"}
HOUSE_RULES |= {"queens_skip": "on", "aces_reverse": "on", "twos": "draw"}
LOBBY_RULES = {"custom": "on", "scoring": "family", "target": 75, "draw_limit": 2, "voluntary_draw": "never"}
LOBBY_RULES |= {"twos": "stack", "multi_play": "on"}


class Club:
    """Plays on the site, and notes in `index` how to find everything again."""

    def __init__(self, site):
        self.site = site
        self.index = {"matches": {}, "finished": [], "codes": {}, "present": {}}
        self.ann, self.ben, self.zoe, self.root = (
            Player(site, name) for name in ("Ann", "Ben", "Zoë", "Root")
        )
        self.people = {player.name: player for player in (self.ann, self.ben, self.zoe, self.root)}
        self.sockets = []

    def make_accounts(self):
        passwords = {"password1": PASSWORD, "password2": PASSWORD}
        self.ann.submit("/accounts/signup/", username="Ann", email="ann@example.com", **passwords)
        self.ben.sign_up(PASSWORD)
        self.root.sign_up(PASSWORD)
        self.site.manage("createsuperuser", "--promote", "Root")
        self.root.submit(admin_page(self.root, "accounts/user", "Ben"), action="make_host")

    def finish_matches(self):
        ann, ben, zoe = self.ann, self.ben, self.zoe
        self.finish("pagat", [ann, ben], preset="pagat")  # This one and the next are rated.
        self.finish("party", [ben, ann], preset="party")
        self.finish("family", [ann, zoe], preset="family", stake="Loser washes up")
        self.finish("draw_one", [zoe], ["expert"], preset="draw_one")
        self.finish("action_cards", [ann, ben, zoe], preset="action_cards")
        self.finish("countdown", [ann], ["medium"], preset="countdown")
        self.finish("house_rules", [ben, ann, zoe], ["easy"], **HOUSE_RULES)
        dee = Player(self.site, "Dee").sign_up(PASSWORD)
        self.finish("olsen", [ann, dee, zoe], preset="olsen")
        dee.submit("/accounts/delete/", password=PASSWORD, sure="on")

    def end_one_early(self):
        host, _ = sockets = self.deal("ended_early", [self.ben, self.zoe], preset="pagat")
        play_until(sockets, lambda play: play["phase"] == "between")
        page = admin_page(self.ben, "games/match", self.index["codes"]["ended_early"])
        for action in ("pause", "resume"):
            self.ben.submit(page, action=action)
        host.send("end")
        self.leave("ended_early", sockets)

    def share_and_review(self):
        sheet = f"/matches/{self.index['matches']['family']}/"
        self.zoe.submit(f"{sheet}share/")
        self.index["shared_link"] = re.search(rf"{sheet}\?key=[\w-]+", fetch(self.zoe, sheet).text)[0]
        self.index["reviewed"] = "action_cards"
        self.ann.post(f"/matches/{self.index['matches']['action_cards']}/review/")
        wait_until(lambda: figures.review(self.people, self.index)["state"] == "done", "the review", 300)
        assert figures.review(self.people, self.index)["mistakes"], "No marks with these cards: run it again."

    def leave_tables_open(self):
        ann, ben, zoe = self.ann, self.ben, self.zoe
        sockets = self.deal("two_unanswered", [ann, zoe], ["easy"], preset="action_cards")
        play_until(sockets, lambda play: play["hand_number"] > 1 and play["owed"] and not play["timer"])

        host, leaver = sockets = self.deal("stand_in", [ann, ben], ["easy"], preset="pagat")
        play_until(sockets, lambda play: play["version"] > 6 and play["legal"])
        leaver.send("leave")
        host.until(lambda me: me.play["stand_ins"])

        host, _ = sockets = self.deal("paused", [ben, ann], preset="pagat", clock=60)
        play_until(sockets, lambda play: play["version"] > 6)
        host.send("pause")
        host.until(lambda me: me.play["paused"])

        choices = {"clock": 10, "stake": "Winner picks the film 🎬", "absence": "skip"}
        self.gather("lobby", [zoe, ben], ["expert"], **choices, **LOBBY_RULES)
        self.index["present"] = {
            "two_unanswered": ["Ann", "Zoë"],
            "stand_in": ["Ann"],
            "paused": ["Ben", "Ann"],
            "lobby": ["Zoë", "Ben"],
        }

    def gather(self, title, players, bots=(), **choices):
        code = self.index["codes"][title] = players[0].host(**choices)
        sockets = [sit(players[0], code), *(sit(player.join(code), code) for player in players[1:])]
        self.sockets += sockets
        for level in bots:
            sockets[0].send("add_bot", level=level)
        for socket in sockets:
            if "stake" in choices:
                socket.send("accept_stake", stake=choices["stake"])
            socket.send("seed", commitment=socket.table["commitment"], value=secrets.token_hex(16))
            socket.until(lambda me: me.table["your_seed"])
        sockets[0].until(lambda me: len(me.table["members"]) == len(players) + len(bots))
        return sockets

    def deal(self, title, players, bots=(), **choices):
        sockets = self.gather(title, players, bots, **choices)
        sockets[0].send("deal")
        self.index["matches"][title] = sockets[0].dealt().play["match"]
        return sockets

    def finish(self, title, players, bots=(), **choices):
        sockets = self.deal(title, players, bots, **choices)
        play_until(sockets)
        self.leave(title, sockets)

    def leave(self, title, sockets):
        for socket in sockets:
            socket.until(lambda me: me.play and me.play["phase"] == "over").close()
        self.index["finished"].append(title)


def admin_page(player, model, search):
    return re.search(rf"/admin/{model}/\d+/change/", fetch(player, f"/admin/{model}/?q={search}").text)[0]


def save_sqlite(file, folder):
    with closing(sqlite3.connect(file)) as database:
        made = database.execute(
            "SELECT type, name, sql FROM sqlite_master WHERE name NOT LIKE 'sqlite%'"
        ).fetchall()
        write(folder / "sqlite.sql", "".join(f"{sql};\n" for _, _, sql in made))
        rows = {}
        for table in sorted(name for kind, name, _ in made if kind == "table"):
            cursor = database.execute(f'SELECT * FROM "{table}"')
            rows[table] = [[column for column, *_ in cursor.description], *cursor]
    write(folder / "rows.json", as_lines(rows, depth=2))


def save_postgresql_schema(program, env, folder):
    with tempfile.TemporaryDirectory() as scratch, PostgreSQL(Path(scratch)) as postgres:
        env = env | {"DATABASE_URL": postgres.url, "CRAZY8_DATA_DIR": Path(scratch, "data")}
        crazy8("migrate", env=env, program=program).check_returncode()
        pg_dump = [postgres.programs / "pg_dump", "--schema-only", "--no-owner", "--no-acl", postgres.url]
        dump = subprocess.check_output(pg_dump, text=True)
    # Comments, psql's commands, and settings that another version of PostgreSQL may not know.
    write(folder / "postgresql.sql", re.sub(r"(?m)^((--|\\|SET |SELECT pg_catalog).*)?\n", "", dump))


def save_migration_hashes(checkout, folder):
    files = sorted(checkout.glob("*/migrations/[0-9]*.py"))
    hashes = {
        file.relative_to(checkout).as_posix(): hashlib.sha256(file.read_bytes()).hexdigest() for file in files
    }
    write(folder / "migrations.json", as_lines(hashes))


def as_lines(value, depth=9, indent=""):
    """JSON with a line to each item down to `depth`, except where the whole is short."""
    whole = json.dumps(value, ensure_ascii=False)
    if not depth or len(whole) < 200 or not isinstance(value, dict | list):
        return whole
    inner = indent + " "
    if isinstance(value, list):
        return "[\n" + ",\n".join(inner + as_lines(one, depth - 1, inner) for one in value) + f"\n{indent}]"
    items = (f"{inner}{as_lines(key, 0)}: {as_lines(one, depth - 1, inner)}" for key, one in value.items())
    return "{\n" + ",\n".join(items) + f"\n{indent}}}"


def write(file, text):
    file.write_text(text.rstrip("\n") + "\n", encoding="utf-8")


def main(checkout, folder):
    (folder / "records").mkdir(parents=True)
    program = (sys.executable, str(checkout / "manage.py"))
    env = {"SECRET_KEY": SECRET_KEY, "PYTHONPATH": checkout, "PYTHONDONTWRITEBYTECODE": 1}
    save_migration_hashes(checkout, folder)
    save_postgresql_schema(program, env, folder)
    with Site(env, program=program) as site:
        club = Club(site)
        club.make_accounts()
        club.finish_matches()
        club.end_one_early()
        club.share_and_review()
        club.leave_tables_open()
        site.stop()  # With people still at their tables, as an upgrade finds them.
        for socket in club.sockets:
            socket.close()
        index = club.index | {
            "cookies": {name: player.http.cookies["sessionid"] for name, player in club.people.items()},
            "stopped_at": datetime.now(UTC).isoformat(timespec="seconds"),
        }
        write(folder / "site.json", as_lines(index))
        save_sqlite(site.data_dir / DATABASE_FILE, folder)

        site.start()
        shown = {read.__name__: read(club.people, index) for read in figures.READERS}
        write(folder / "shown.json", as_lines(shown))
        for title in index["finished"]:
            record = fetch(club.root, f"/matches/{index['matches'][title]}/record.json")
            (folder / "records" / f"{title}.json").write_bytes(record.content)


if __name__ == "__main__":
    main(*(Path(argument).resolve() for argument in sys.argv[1:]))
