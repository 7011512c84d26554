"""Who is let in to a table's socket, and how the others learn who has come and gone."""

import httpx
import pytest

from accounts.models import User
from games.live import admission, heartbeat
from games.models import Connection
from games.tables import presence
from tests.harness.pages import visitor
from tests.harness.player import Player, Socket, raw_socket, watch


def test_strangers_and_the_logged_out_are_turned_away(site, sit_down):
    (player, _), (ann, _), code = sit_down(site)
    stranger = Player(site, "Cal")
    stranger.host()
    assert Socket(site, f"/ws/t/{code}/", stranger.cookie).close_code() == 4403
    assert Socket(site, f"/ws/t/{code}/").close_code() == 4401
    assert Socket(site, "/ws/watch/NOSUCH/").close_code() == 4404

    cookie = player.cookie
    player.submit("/accounts/logout/")
    assert ann.close_code() == 4000
    assert Socket(site, f"/ws/t/{code}/", cookie).close_code() == 4401


@pytest.mark.parametrize("change", [None, {"password": "!another"}, {"is_active": False}])
def test_the_heartbeat_drops_a_socket_whose_login_ended_while_it_was_opening(sitting, change):
    table = sitting("Ann", "Ben")
    Connection.objects.all().delete()
    browsers = [visitor(one) for one in table.people]
    keys = [browser.session.session_key for browser in browsers]
    callers = admission.identify([admission.Attempt(table.table.code, key) for key in keys])
    assert [caller.refusal for caller in callers] == ["", ""]

    if change:
        User.objects.filter(pk=table.ids[0]).update(**change)
    else:
        browsers[0].logout()
    opened = [presence.Opened(table.id, one.member_id, key) for one, key in zip(callers, keys, strict=True)]
    ann, ben = presence.connect(opened)
    kept, _ = heartbeat._read_own({ann: callers[0].password, ben: callers[1].password})
    assert kept == {ben}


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
    assert ann.until(lambda me: me.table["clock"] == 60).table["rules"]["cards_each"] == 5
    ann.send("remove", member=ben.table["you"])
    assert (ben.close_code(), ben.heard[-1]["code"]) == (4403, "removed")
    assert Socket(site, f"/ws/t/{code}/", friend.cookie).close_code() == 4403
    assert ann.until(lambda me: len(me.table["members"]) == 2).table["rules"]["cards_each"] == 7
    assert [member["name"] for member in ann.table["members"]] == ["Ann", "Bot Acorn"]
    ann.close()


def test_a_silent_phone_is_shown_as_offline_and_the_long_quiet_breaks_nothing(cluster, sit_down, server_log):
    (_, sleeper), (ann, ben), code = sit_down(*cluster.webs)
    tv = watch(sleeper.site, code)
    with raw_socket(sleeper.site, f"/ws/t/{code}/", sleeper.cookie) as silent:
        heard = b""
        while b'"type":"play"' not in heard:
            heard += silent.recv(4096) or pytest.fail("turned away")
        ben.close()
        assert ann.table["seats"][1]["online"]
        ann.until(lambda me: not me.table["seats"][1]["online"])

    # That took longer than Redis's timeouts. Only the channel layer carries a reaction.
    ann.send("react", reaction="wow")
    assert tv.next("reaction")["reaction"] == "wow"
    assert "will be tried again" not in server_log()
    tv.close()


def test_a_page_that_waits_out_an_outage_is_told_that_the_server_is_up(site):
    answer = httpx.head(f"{site.url}/up", trust_env=False)
    assert (answer.status_code, answer.headers["cache-control"]) == (204, "no-store")
