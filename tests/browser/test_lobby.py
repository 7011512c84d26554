"""Getting together: the link, the QR code, the stake and reactions."""

import io
import json

import segno
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.people import (
    CALM_PHONE,
    button,
    frames_sent,
    hand,
    host,
    join,
)
from tests.browser.scripted_table import ScriptedTable
from tests.harness.player import Player


def test_the_qr_code_holds_the_link_to_the_table(site):
    ann = Player(site, "Ann")
    code = ann.host()
    wanted = io.BytesIO()
    segno.make_qr(f"{site.url}/t/{code}/").save(wanted, kind="svg", light="#fff", omitsize=True)
    assert ann.http.get(f"/t/{code}/qr.svg").content == wanted.getvalue()
    assert ann.http.get("/t/NOPE/qr.svg").status_code == 404
    assert ann.http.get("/watch/NOPE/").status_code == 404


def test_the_link_is_copied_without_the_clipboard_api_and_leaving_the_lobby_goes_home(site, page):
    page.add_init_script("delete Navigator.prototype.clipboard")
    code = host(page, site, name="Ann")
    ben = Player(site, "Ben").join(code).sit(code)
    button(page, "Copy link").click()
    expect(page.get_by_text("Link copied.")).to_be_visible()

    button(page, "Menu").click()
    button(page, "Leave").click()
    page.get_by_label("Room code or link").press("Control+v")
    expect(page.get_by_label("Room code or link")).to_have_value(f"{site.url}/t/{code}/")
    ben.until(lambda me: me.table["host"] == me.table["you"] and len(me.table["members"]) == 1)


def test_a_guest_accepts_the_stake_reacts_and_keeps_a_note_of_the_deal(site, new_page):
    player = Player(site, "Ann")
    code = player.host(stake="Loser <b>washes</b> up")
    ann = player.sit(code)
    commitment = ann.table["commitment"]
    page = new_page(**CALM_PHONE)
    sent = frames_sent(page)
    page.goto(site.url)
    page.evaluate("for (let at = 0; at < 500; at++) localStorage[`seed:${at}`] = JSON.stringify({ at })")
    join(page, site, code, "Ben")
    expect(page.get_by_role("listitem").filter(has_text="Ben")).to_contain_text("yet to accept")
    assert_accessible(page)
    button(page, "Accept the stake").click()
    expect(page.get_by_text("Waiting for Ann to deal.")).to_be_visible()

    button(page, "How to play").click()
    expect(page.get_by_role("dialog").get_by_role("heading").nth(1)).to_be_visible()
    page.keyboard.press("Escape")
    button(page, "Say something").click()
    button(page, "Good game").click()
    assert ann.next("reaction")["reaction"] == "good_game"
    ann.send("react", reaction="thanks")
    expect(page.get_by_text("Ann: Thanks")).to_be_visible()

    ann.send("deal")
    expect(hand(page)).to_have_count(7)
    kept = page.evaluate("({ ...localStorage })")
    assert kept[f"match:{ann.dealt().play['match']}"] == commitment
    value = json.loads(kept[f"seed:{commitment}"])["value"]
    assert sent[0] == {"type": "seed", "commitment": commitment, "value": value}
    assert sum(key.startswith("seed:") for key in kept) == 500
    assert "seed:0" not in kept
    button(page, "Scores and rules").click()
    expect(page.get_by_role("dialog")).to_contain_text("Stake: Loser <b>washes</b> up")


def test_a_play_now_table_whose_deal_is_refused_shows_its_lobby(site, new_page):
    table = ScriptedTable(new_page(), site)
    table.send(table.table | {"stage": "lobby", "quick": True})
    expect(table.page.get_by_text("Shuffling…")).to_be_visible()
    table.send({"type": "refused", "code": "unavailable", "reason": "That did not get through."})
    table.button("Deal").click()
    assert len(table.sent("deal")) == 2
