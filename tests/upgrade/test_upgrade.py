"""Today's `serve`, started on the database of a release, shows all that the release showed, and plays on.

These tests use addresses, downloads, socket messages and commands alone, so that they outlive any redesign.
"""

import re
from contextlib import closing
from pathlib import Path

import pytest

from tests.harness import Cluster, Site
from tests.harness.player import Player, play_until
from tests.harness.site import crazy8
from tests.upgrade import figures
from tests.upgrade.saved_site import PASSWORD, SECRET_KEY, SavedSite
from tests.upgrade.visitors import back_at, fetch, returning, words

HERE = Path(__file__).parent


def without_additions(now, then):
    """`now`, less the fields that `then` lacks: a later version may add fields, but not items of a list."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_additions(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [without_additions(*pair) for pair in zip(now, then, strict=True)]
    return now


def with_powers(then):
    """What 1.0 showed, with its three options for powers as the changelog says that they are written now."""
    if isinstance(then, list):
        return [with_powers(item) for item in then]
    if not isinstance(then, dict):
        return then
    then = {key: with_powers(value) for key, value in then.items()}
    if "twos" in then:
        twos = then.pop("twos")
        powers = {"Q": then.pop("queens_skip") and "skip", "A": then.pop("aces_reverse") and "reverse"}
        powers["2"] = twos != "off" and "draw 2"
        then["powers"] = {rank: power for rank, power in powers.items() if power}
        then["stacking"] = "rank" if twos == "stack" else "off"
    return then


def assert_verifies(file):
    result = crazy8("verify", file, env={})
    assert result.returncode == 0, f"{file.name}: {result.stderr}"


class UpgradedSite:
    """The figures are read at once, so that tests may go on to change them, in any order."""

    def __init__(self, site, saved):
        self.site, self.saved, self.index = site, saved, saved.index
        self.people = {name: returning(site, self.index, name) for name in self.index["cookies"]}
        self.shown = saved.read("shown.json")
        self.seen = {read.__name__: read(self.people, self.index) for read in figures.READERS}
        self.profiles = {name: words(fetch(self.people[name], "/profile/")) for name in figures.PLAYERS}

    def back_at(self, title):
        return back_at(self.people, self.index, title)

    def download_record(self, title, folder):
        response = fetch(
            self.people[figures.SUPERUSER], f"/matches/{self.index['matches'][title]}/record.json"
        )
        file = folder / f"{title}.json"
        file.write_bytes(response.content)
        assert_verifies(file)
        return response.json()


class Upgrade:
    """The tests. A subclass names the `release`, and starts the `upgraded` site."""

    @pytest.mark.parametrize("kind", [read.__name__ for read in figures.READERS])
    def test_every_figure_is_as_it_was(self, upgraded, kind):
        then = with_powers(upgraded.shown[kind])
        if kind == "leaderboard":
            # A line ends with the number of rated matches. With under ten, a rating is now provisional.
            then = [line for line in then if int(line.split()[-1]) >= 10]
        assert without_additions(upgraded.seen[kind], then) == then

    def test_those_who_left_the_leaderboard_are_told_what_they_lack(self, upgraded):
        assert upgraded.shown["leaderboard"] == ["Ben 1103 2", "Ann 917 2"]
        for name in ("Ann", "Ben"):
            assert "It needs 8 more rated matches. You must still meet 2 new" in upgraded.profiles[name]

    def test_old_matches_alone_against_bots_are_in_the_record_against_their_level(self, upgraded):
        record = r"(Easy|Medium|Expert) ★+ Won (\d+) of (\d+)"
        found = {name: re.findall(record, page) for name, page in upgraded.profiles.items()}
        # All three also played one match together with an easy bot, which does not count.
        assert found == {"Ann": [("Medium", "0", "1")], "Ben": [], "Zoë": [("Expert", "0", "1")]}

    def test_records_are_as_they_were_and_verify(self, upgraded, tmp_path):
        for title in upgraded.index["finished"]:
            then = with_powers(upgraded.saved.read(f"records/{title}.json"))
            del then["version"]
            assert without_additions(upgraded.download_record(title, tmp_path), then) == then

    @pytest.mark.parametrize(("name", "login"), [("Ann", "ann@example.com"), ("Ben", "BEN")])
    def test_an_old_password_logs_in(self, upgraded, name, login):
        player = Player(upgraded.site, name)
        player.submit("/accounts/login/", login=login, password=PASSWORD)
        assert fetch(player, "/accounts/data.json").json()["account"]["name"] == name

    def test_the_shared_link_opens_its_match_to_a_stranger(self, upgraded):
        stranger = Player(upgraded.site, "a stranger")
        sheet, key = upgraded.index["shared_link"].split("?")
        assert "Loser washes up" in words(fetch(stranger, f"{sheet}?{key}"))
        for page in ("", "replay/", "scores.csv", "record.json"):
            assert stranger.http.get(f"{sheet}{page}?{key}").status_code == 200
            assert stranger.http.get(f"{sheet}{page}").status_code == 404

    def test_the_two_is_answered_and_the_hand_is_finished(self, upgraded, tmp_path):
        with upgraded.back_at("two_unanswered") as sockets:
            (debtor,) = (socket for socket in sockets if socket.play["legal"])
            before, rows = debtor.play, len(debtor.rows)
            debtor.move("draw")
            debtor.until(lambda me: me.play["hand"] != before["hand"])
            debt = next(event for event in debtor.play["events"] if event["kind"] == "debt")
            assert (debt["seat"], debt["count"]) == (before["seat"], before["owed"])

            last = play_until(sockets, lambda play: play["phase"] != "hand")
            if last["phase"] != "over":
                sockets[0].send("end")
                sockets[0].until(lambda me: me.play["phase"] == "over")
        record = upgraded.download_record("two_unanswered", tmp_path)
        assert len(record["rows"]) == rows + 1
        assert record["totals"] == last["totals"] != before["totals"]

    def test_whoever_left_takes_their_seat_back_from_the_bot(self, upgraded):
        with upgraded.back_at("stand_in") as (ann,):
            (seat,) = ann.play["stand_ins"]
            with closing(upgraded.people["Ben"].sit(ann.table["code"])) as ben:
                ben.until(lambda me: me.play and not me.play["stand_ins"])
                assert (ben.play["seat"], len(ben.play["hand"])) == (seat, ann.play["counts"][seat])

    def test_the_paused_match_resumes_with_its_clock(self, upgraded):
        with upgraded.back_at("paused") as (host, _):
            host.send("resume")
            assert host.until(lambda me: not me.play["paused"]).play["timer"]["kind"] == "clock"

    def test_the_lobby_deals_from_the_secret_that_it_had_promised(self, upgraded):
        with upgraded.back_at("lobby") as (host, _):
            host.send("deal")
            match_id = host.dealt().play["match"]
            host.send("end")
            host.until(lambda me: me.play["phase"] == "over")
        record = fetch(upgraded.people["Zoë"], f"/matches/{match_id}/record.json").json()
        then = upgraded.shown["tables"]["lobby"]
        assert record["commitment"] == then["Zoë"]["commitment"]
        assert {seat["seed"] for seat in record["seats"]} == {
            "",
            *(one["your_seed"] for one in then.values()),
        }


class OnSQLite(Upgrade):
    @pytest.fixture(scope="class")
    @classmethod
    def upgraded(cls, template):
        with closing(Site({"SECRET_KEY": SECRET_KEY}, template=template)) as site:
            saved = SavedSite(HERE / cls.release)
            saved.load_into_sqlite(site.data_dir)
            yield UpgradedSite(site.start(), saved)
            assert "Traceback" not in site.log


class OnPostgreSQL(Upgrade):
    @pytest.fixture(scope="class")
    @classmethod
    def upgraded(cls, template):
        with closing(Cluster(webs=1, env={"SECRET_KEY": SECRET_KEY}, template=template)) as cluster:
            saved = SavedSite(HERE / cls.release)
            saved.load_into_postgresql(cluster.postgres.start().url)
            yield UpgradedSite(cluster.start().webs[0], saved)
            assert "Traceback" not in cluster.log


class TestFrom1_0OnSQLite(OnSQLite):
    release = "1.0"


class TestFrom1_0OnPostgreSQL(OnPostgreSQL):
    release = "1.0"


@pytest.mark.parametrize(
    "file", sorted(HERE.glob("*/records/*.json")), ids=lambda file: f"{file.parts[-3]}-{file.stem}"
)
def test_a_record_that_a_release_saved_verifies(file):
    assert_verifies(file)
