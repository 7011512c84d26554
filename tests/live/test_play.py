"""Matches over real sockets, against `crazy8 serve` and against a cluster."""

import json
import re

import pytest

from games.engine.rules import PRESETS
from tests.harness.player import Player, play_until, watch


def test_two_players_on_different_web_processes_and_a_bot_finish_a_match(cluster, sit_down, server_log):
    _, (ann, ben), _ = sit_down(*cluster.webs, bots=1)
    last = play_until([ann, ben])
    assert max(last["totals"]) >= 150
    assert last["places"][last["totals"].index(max(last["totals"]))] == 1
    assert ann.rows == ben.rows
    assert [sum(row["points"][seat] for row in ann.rows.values()) for seat in range(3)] == last["totals"]
    assert "Traceback" not in server_log()


@pytest.mark.parametrize("preset", PRESETS)
def test_no_message_to_a_seat_or_the_tv_holds_a_hidden_card(site, sit_down, preset):
    _, (ann, ben), code = sit_down(site, preset=preset)
    tv = watch(site, code)
    play_until([ann, ben, tv], lambda play: play["phase"] != "hand")
    rules_in_the_lobby = next(message["rules"] for message in ann.heard if message["type"] == "table")
    for viewer in (ann, ben, tv):
        may_see = set()
        for message in viewer.heard:
            if message["type"] == "table":  # they name the cards that have powers
                assert message.pop("rules") == rules_in_the_lobby
            if message["type"] == "play":
                may_see |= {message["top"], *message["hand"]}
            if message["type"] != "sheet":  # its rows are of finished hands
                assert set(
                    re.findall(r'(?:\b[A2-9TJQK][SHDC]|(?<=[" ])XX)(?=")', json.dumps(message))
                ) <= may_see | first_top(ann)
    assert all(message["hand"] == message["legal"] == [] for message in tv.heard if message["type"] == "play")
    assert not set(ann.play["hand"]) & set(ben.play["hand"])


def first_top(socket):
    return {next(message["top"] for message in socket.heard if message["type"] == "play")}


def test_a_double_tap_plays_once(site, sit_down):
    _, (ann, ben), _ = sit_down(site, scoring="pagat", voluntary_draw="always")
    ann.move("draw")
    ann.move("draw")
    assert ann.next("refused")["code"] == "stale"
    assert (ann.play["version"], ben.reaches(2).play["counts"]) == (2, [8, 7])


def test_a_second_tab_and_a_server_restart_bring_back_the_same_hand(new_site, sit_down):
    site = new_site()
    (player, other), (ann, ben), code = sit_down(site)
    before = play_until([ann, ben], lambda play: play["version"] >= 4)
    assert player.sit(code).dealt().play == before | {"events": []}
    site.kill()
    site.start()
    ann, ben = player.sit(code).dealt(), other.sit(code).dealt()
    assert ann.play == before | {"events": []}
    assert play_until([ann, ben])["places"]


def test_a_message_from_the_server_may_be_larger_than_one_from_a_client(site):
    host = Player(site, "Ann")
    ann = host.sit(host.host(preset="action_cards"))
    for _ in range(19):
        ann.send("add_bot", level="medium")
    ann.send("deal")
    ann.dealt()
    assert max(len(json.dumps(message, separators=",:")) for message in ann.heard) > 4096
