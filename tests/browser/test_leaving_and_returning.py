"""Each way of coming and going, as one person sees it in a browser. The others speak the socket protocol."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.people import button, hand, join
from tests.browser.scripted_table import ScriptedTable
from tests.harness.player import Player


@pytest.fixture
def page(new_page):
    return new_page(reduced_motion="reduce", viewport={"width": 360, "height": 640})


def deal_as_host(page, site, *names, **choices):
    """Pagat forces no draw, so nothing moves until the test moves it."""
    ann = Player(site, "Ann")
    code = ann.host("pagat", **choices)
    page.context.add_cookies([{"name": "sessionid", "value": ann.http.cookies["sessionid"], "url": site.url}])
    page.goto(f"{site.url}/t/{code}/")
    others = [Player(site, name).join(code).sit(code) for name in names]
    button(page, "Deal").click()
    expect(hand(page).first).to_be_visible()
    return code, *others


def from_the_menu(page, name):
    button(page, "Menu").click()
    button(page, name).click()


def expect_told(page, words):
    expect(page.get_by_role("log")).to_contain_text(words)


def chair(page, name):
    return page.get_by_role("list", name="Who is here").get_by_role("listitem").filter(has_text=name)


def test_a_host_who_leaves_is_stood_in_for_and_returns_to_the_same_cards(site, page):
    code, ben = deal_as_host(page, site, "Ben")
    if ben.dealt().play["turn"] == 0:
        # The stand-in must not get a turn, or the cards would change.
        from_the_menu(page, "Pause")
        ben.until(lambda me: me.play["paused"])
    cards = page.locator(".hand button")
    held = cards.evaluate_all("all => all.map(card => card.ariaLabel)")
    button(page, "Menu").click()
    assert_accessible(page)
    button(page, "Leave").click()
    expect(button(page, "Play now")).to_be_visible()
    ben.until(lambda me: me.play["stand_ins"] == [0])

    page.locator(f'a[href="/t/{code}/"]').click()
    ben.until(lambda me: me.play["stand_ins"] == [] and me.table["host"] != me.table["you"])
    expect(cards).to_have_count(7)
    assert cards.evaluate_all("all => all.map(card => card.ariaLabel)") == held


def test_everyone_is_told_of_a_leave_a_new_host_a_stand_in_and_a_return(site, page):
    player = Player(site, "Ann")
    code = player.host(absence="skip")
    ann = player.sit(code)
    join(page, site, code, "Ben")
    cat = Player(site, "Cat").join(code).sit(code)
    expect(page.get_by_text("Cat")).to_be_visible()
    ann.send("deal")
    expect(hand(page)).to_have_count(5)

    ann.send("leave")
    expect_told(page, "Ann left: their turns are skipped.")
    expect_told(page, "You are now the host.")
    from_the_menu(page, "Players")
    button(page, "Let a bot play for Ann").click()
    expect(chair(page, "Ann")).to_contain_text("Left · a bot stands in")
    assert_accessible(page)
    button(page, "Skip Ann\N{RIGHT SINGLE QUOTATION MARK}s turns").click()
    cat.dealt().until(lambda me: me.play["stand_ins"] == [0]).until(lambda me: me.play["away"] == [0])
    button(page, "Close").click()
    expect(button(page, "Menu")).to_be_focused()

    ann = player.sit(code)
    expect_told(page, "Ann is back.")
    expect_told(page, "Ann is now the host.")
    ann.send("stand_in", seat=1)
    expect(page.get_by_text("A bot is playing for you.")).to_be_visible()
    page.get_by_role("button", name="m back").click()
    expect_told(page, "You are back in your seat.")
    expect(page.get_by_text("A bot is playing for you.")).to_be_hidden()


def test_the_host_pauses_and_a_leave_that_leaves_one_seat_offers_a_stand_in(site, page):
    _, ben = deal_as_host(page, site, "Ben", absence="skip")
    from_the_menu(page, "Pause")
    paused = page.get_by_role("region", name="Paused")
    expect(paused).to_contain_text("The match has been paused.")
    expect(paused).to_contain_text("2 of 2 here")
    button(page, "Resume").click()
    expect(paused).to_be_hidden()

    ben.send("leave")
    expect(paused).to_contain_text("Too few players")
    expect(chair(page, "Ben")).to_contain_text("Left")
    assert_accessible(page)
    button(page, "Let a bot play for Ben").click()
    expect(paused).to_be_hidden()
    expect_told(page, "A bot stands in for Ben.")


def test_whoever_is_first_back_at_an_empty_table_sees_who_is_missing_and_resumes(site, page):
    code, ben = deal_as_host(page, site, "Ben")
    tv = page.context.new_page()
    tv.goto(f"{site.url}/watch/{code}/")
    ben.close()
    page.goto(site.url)
    expect(tv.get_by_role("region", name="Paused")).to_contain_text("0 of 2 here", timeout=30_000)
    page.locator(f'a[href="/t/{code}/"]').click()
    expect(page.get_by_role("region", name="Paused")).to_contain_text("Everyone had gone")
    expect(chair(page, "Ben")).to_contain_text("Offline")
    button(page, "Resume").click()
    expect_told(tv, "The match goes on.")


def test_the_host_gives_a_watcher_an_offline_seat_ends_the_match_and_goes_to_the_lobby(site, page):
    code, ben = deal_as_host(page, site, "Ben")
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
    table.table["members"].append(table.table["members"][1] | {"id": 9, "name": "Cat", "seat": None})
    table.send(table.table)
    from_the_menu(page, "Players")
    expect(chair(page, "Watching")).to_contain_text("Cat")
    give = page.get_by_role("button", name="seat to Cat")
    expect(give).to_have_count(0)

    table.advance(phase="between", turn=None, legal=[])
    give.click()
    button(page, "Close").click()
    button(page, "Start without waiting").click()
    assert table.moves() == []
    assert {"type": "give_seat", "seat": 2, "member": 9} in table.heard
    assert {"type": "next_hand", "hand_number": 1} in table.heard
