"""Someone who comes after the deal watches, takes over a seat or joins the rematch."""

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.people import (
    button,
    chair,
    deal_to_a_friend,
    expect_told,
    from_the_menu,
    hand,
    join,
)
from tests.browser.scripted_table import ScriptedTable, as_json, member
from tests.harness.player import Player


def test_the_host_gives_a_watcher_an_offline_seat_ends_the_match_and_goes_to_the_lobby(site, page):
    code, ben = deal_to_a_friend(page, site)
    held = ben.dealt().play["hand"]
    ben.close()
    cat = Player(site, "Cat").join(code).sit(code)
    expect_told(page, "Cat is watching")
    from_the_menu(page, "Players")
    page.get_by_role("button", name="seat to Cat").click()
    assert cat.until(lambda me: me.play and me.play["seat"] == 1).play["hand"] == held
    button(page, "Close").click()
    expect_told(page, "Cat took over Ben")

    from_the_menu(page, "End match")
    button(page, "Keep playing").click()
    from_the_menu(page, "End match")
    button(page, "End it for all").click()
    expect(page.get_by_role("heading", name="Ended early")).to_be_visible()
    cat.send("rematch")
    expect(page.get_by_text("Cat wants a rematch")).to_be_visible()
    assert_accessible(page)
    button(page, "Back to the lobby").click()
    expect(button(page, "Deal")).to_be_enabled()


def test_a_latecomer_watches_and_is_dealt_into_the_rematch(site, page):
    player = Player(site, "Ann")
    code = player.host()
    ann = player.sit(code)
    ann.send("add_bot", level="easy")
    ann.send("deal")
    ann.dealt()
    join(page, site, code, "Ben")
    expect(page.get_by_text("You will be dealt in for the next match.")).to_be_visible()
    expect(hand(page)).to_have_count(0)

    ann.send("end")
    button(page, "Rematch").click()
    ann.until(lambda me: me.table["members"][-1]["wants_rematch"]).send("rematch")
    expect(hand(page)).to_have_count(5)


def test_between_hands_the_host_may_give_away_a_bots_seat_or_start_without_waiting(site, page):
    table = ScriptedTable(page, site, seats=3)
    table.table["seats"][2]["bot"] = table.table["members"][2]["bot"] = "easy"
    table.table["members"].append(as_json(member(9, "Cat", seat=None)))
    table.send(table.table)
    from_the_menu(page, "Players")
    expect(chair(page, "Watching")).to_contain_text("Cat")
    give = page.get_by_role("button", name="seat to Cat")
    expect(give).to_have_count(0)

    table.advance(phase="between", turn=None, legal=[])
    give.click()
    button(page, "Close").click()
    button(page, "Start without waiting").click()
    assert table.sent("give_seat") == [{"type": "give_seat", "seat": 2, "member": 9}]
    assert table.sent("next_hand") == [{"type": "next_hand", "hand_number": 1}]
    assert table.moves() == []


def test_the_host_starts_again_with_a_latecomer(site, page):
    code, _ = deal_to_a_friend(page, site)
    sam = Player(site, "Sam").join(code).sit(code)
    from_the_menu(page, "Players")
    button(page, "Start again with Sam").click()
    button(page, "Start again").click()
    sam.until(lambda me: me.play and me.play["seat"] == 2)
    expect(hand(page)).to_have_count(5)
