"""The link, the QR code, the TV, the stake, reactions and each browser's part in the shuffle."""

import io
import json
import re

import segno
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.people import button, hand, host, join
from tests.harness.player import Player, play_until

QUIET = {"reduced_motion": "reduce", "viewport": {"width": 360, "height": 640}}


def frames_sent(page):
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(json.loads(text))))
    return sent


def test_a_tv_with_no_account_follows_a_table_from_its_lobby_into_the_next_match(site, new_page):
    player = Player(site, "Ann")
    code = player.host("party")
    ann = player.sit(code)
    tv = new_page(reduced_motion="reduce")
    tv.goto(site.url)
    tv.get_by_role("link", name="Show a table on a TV").click()
    tv.get_by_label("Room code").fill("nope")
    button(tv, "Watch").click()
    expect(tv.get_by_text("No open table has that code")).to_be_visible()
    assert_accessible(tv)
    tv.get_by_label("Room code").fill(f" {code.lower()} ")
    button(tv, "Watch").click()
    expect(tv.get_by_role("img", name="QR code")).to_be_visible()
    ben = Player(site, "Ben").join(code).sit(code)
    expect(tv.get_by_role("listitem").filter(has_text="Ben")).to_be_visible()
    assert_accessible(tv)

    ann.send("deal")
    scores = tv.get_by_role("region", name="Scores")
    expect(scores.get_by_role("listitem")).to_have_text([re.compile(r"Ann \d+"), re.compile(r"Ben \d+")])
    expect(tv.get_by_role("button")).to_have_count(0)
    assert_accessible(tv)

    winner = ("Ann", "Ben")[play_until([ann, ben])["places"].index(1)]
    expect(tv.locator("#outcome")).to_contain_text(winner)
    expect(scores).to_be_visible()
    assert_accessible(tv)
    ann.send("rematch")
    expect(tv.get_by_text("Match over")).to_be_hidden()
    expect(tv.get_by_role("img", name="Pile:")).to_be_visible()
    assert "sessionid" not in [cookie["name"] for cookie in tv.context.cookies()]


def test_play_now_adds_the_browsers_value_before_it_asks_for_the_deal(site, new_page):
    page = new_page(**QUIET)
    sent = frames_sent(page)
    page.goto(site.url)
    button(page, "Play now").click()
    expect(hand(page).first).to_be_visible()
    assert [message["type"] for message in sent[:2]] == ["seed", "deal"]
    assert sent[0]["commitment"] in page.evaluate("Object.values(localStorage)")


def test_the_qr_code_holds_the_link_to_the_table(site):
    ann = Player(site, "Ann")
    code = ann.host()
    wanted = io.BytesIO()
    segno.make_qr(f"{site.url}/t/{code}/").save(wanted, kind="svg", light="#fff", omitsize=True)
    assert ann.http.get(f"/t/{code}/qr.svg").content == wanted.getvalue()
    assert ann.http.get("/t/NOPE/qr.svg").status_code == 404
    assert ann.http.get("/watch/NOPE/").status_code == 404


def test_the_link_is_copied_without_the_clipboard_api_and_leaving_the_lobby_goes_home(site, new_page):
    page = new_page(**QUIET)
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
    page = new_page(**QUIET)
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
