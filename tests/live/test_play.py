"""Matches over real sockets, against `crazy8 serve` and against a cluster."""

import json
import re
from socket import create_connection

import pytest

from games.engine.rules import PRESETS
from tests.harness.player import Player, Socket, play_until, watch


def test_two_players_on_different_web_processes_and_a_bot_finish_a_match(cluster, sit_down):
    _, (ann, ben), _ = sit_down(*cluster.webs, bots=1)
    last = play_until([ann, ben])
    assert max(last["totals"]) >= 150
    assert last["places"][last["totals"].index(max(last["totals"]))] == 1
    assert ann.rows == ben.rows
    assert [sum(row["points"][seat] for row in ann.rows.values()) for seat in range(3)] == last["totals"]
    assert "Traceback" not in cluster.log


@pytest.mark.parametrize("preset", PRESETS)
def test_no_message_to_a_seat_or_the_tv_holds_a_hidden_card(site, sit_down, preset):
    _, (ann, ben), code = sit_down(site, preset=preset)
    tv = watch(site, code)
    play_until([ann, ben, tv], lambda play: play["phase"] != "hand")
    for viewer in (ann, ben, tv):
        may_see = set()
        for message in viewer.heard:
            if message["type"] == "play":
                may_see |= {message["top"], *message["hand"]}
            if message["type"] != "sheet":  # its rows are of finished hands
                assert set(
                    re.findall(r'\b[A2-9TJQK][SHDC](?=")', json.dumps(message))
                ) <= may_see | first_top(ann)
    assert all(message["hand"] == message["legal"] == [] for message in tv.heard if message["type"] == "play")
    assert not set(ann.play["hand"]) & set(ben.play["hand"])


def first_top(socket):
    return {next(message["top"] for message in socket.heard if message["type"] == "play")}


def test_a_double_tap_plays_once(site, sit_down):
    _, (ann, ben), _ = sit_down(site, custom="on", scoring="pagat", voluntary_draw="always")
    ann.move("draw")
    ann.move("draw")
    assert ann.next("refused")["code"] == "stale"
    assert (ann.play["version"], ben.reaches(2).play["counts"]) == (2, [8, 7])


def test_bad_messages_get_a_reason_and_change_nothing(site, sit_down):
    (player, _), (ann, ben), code = sit_down(site)
    move = {"type": "move", "match": ann.play["match"], "version": 1, "move": "draw"}
    attempts = [
        (ann, "not json", "malformed"),
        (ann, b"\x00", "malformed"),
        (ann, [], "malformed"),
        (ann, {"type": "cheat"}, "malformed"),
        (ann, move | {"version": "one"}, "malformed"),
        (ann, move | {"move": "play 1X"}, "malformed"),
        (ann, move | {"move": "leave"}, "malformed"),
        (ann, move | {"version": 99}, "stale"),
        (ann, move | {"match": "another"}, "stale"),
        (ann, move | {"move": f"play {ben.play['hand'][0]}"}, "not_your_card"),
        (ann, move | {"move": "name H"}, "no_wild_card"),
        (ann, {"type": "ready", "hand_number": 1}, "stale"),
        (ann, {"type": "deal"}, "already_dealt"),
        (ben, move, "not_your_turn"),
        (ben, {"type": "end"}, "host_only"),
        (watch(site, code), move, "watching"),
    ]
    for socket, message, expected in attempts:
        socket.ws.send(message if isinstance(message, str | bytes) else json.dumps(message))
        refusal = socket.next("refused")
        assert (refusal["code"], bool(refusal["reason"])) == (expected, True)
    assert player.sit(code).dealt().play["version"] == 1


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


def test_strangers_and_the_logged_out_are_turned_away(site, sit_down):
    (player, _), (ann, _), code = sit_down(site)
    stranger = Player(site, "Cal")
    stranger.host()
    cookie = f"sessionid={stranger.http.cookies['sessionid']}"
    assert Socket(site, f"/ws/t/{code}/", cookie).close_code() == 4403
    assert Socket(site, f"/ws/t/{code}/").close_code() == 4401
    assert Socket(site, "/ws/watch/NOSUCH/").close_code() == 4404

    cookie = f"sessionid={player.http.cookies['sessionid']}"
    player.submit("/accounts/logout/")
    assert ann.close_code() == 4000
    assert Socket(site, f"/ws/t/{code}/", cookie).close_code() == 4401


def test_a_guest_who_signs_up_keeps_the_live_seat(site, sit_down):
    (player, _), (ann, ben), code = sit_down(site)
    player.name = "Annika"
    player.sign_up()
    assert player.sit(code).dealt().play["hand"] == ann.play["hand"]
    seat = ben.until(lambda me: me.table["seats"][0]["name"] == "Annika").table["seats"][0]
    assert not seat["guest"]


def test_the_lobby_is_live_and_a_removed_player_is_shut_out(site):
    host, friend = Player(site, "Ann"), Player(site, "Ben")
    code = host.host()
    ann = host.sit(code)
    ben = friend.join(code).sit(code)
    ann.send("add_bot", level="easy")
    ben.until(lambda me: len(me.table["members"]) == 3)
    assert [member["name"] for member in ben.table["members"]] == ["Ann", "Ben", "Bot Acorn"]
    assert ben.table["rules"]["cards_each"] == 5

    host.submit(f"/t/{code}/rules/", preset="family", clock=60)
    assert ben.until(lambda me: me.table["clock"] == 60).table["rules"]["title"] == "Family (penalty points)"
    ann.send("remove", member=ben.table["you"])
    assert ben.close_code() == 4000
    assert ann.until(lambda me: len(me.table["members"]) == 2).table["rules"]["cards_each"] == 7


def test_a_message_from_the_server_may_be_larger_than_one_from_a_client(site):
    host = Player(site, "Ann")
    ann = host.sit(host.host(preset="action_cards"))
    for _ in range(19):
        ann.send("add_bot", level="medium")
    ann.send("deal")
    ann.dealt()
    assert max(len(json.dumps(message, separators=",:")) for message in ann.heard) > 4096


def test_a_phone_that_has_gone_silent_is_shown_as_offline(site, sit_down):
    (_, sleeper), (ann, ben), code = sit_down(site)
    handshake = (
        f"GET /ws/t/{code}/ HTTP/1.1\r\nHost: 127.0.0.1:{site.port}\r\nUpgrade: websocket\r\n"
        "Connection: Upgrade\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n"
        f"Cookie: sessionid={sleeper.http.cookies['sessionid']}\r\n\r\n"
    )
    with create_connection(("127.0.0.1", site.port)) as silent:
        silent.sendall(handshake.encode())
        heard = b""
        while b'"type":"play"' not in heard:
            heard += silent.recv(4096) or pytest.fail("turned away")
        ben.close()
        ann.until(lambda me: not me.table["seats"][1]["online"])
