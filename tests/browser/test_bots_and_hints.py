"""Choosing a bot's level, playing against it, and taking a hint."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.people import button, host, join, play_on, play_to_the_end
from tests.browser.scripted_table import PHONE, ScriptedTable

QUIET = {"reduced_motion": "reduce", **PHONE}
LIT = '[data-hinted="true"]'
REASON = "The next player has just drawn on clubs, so they may well have none, and you keep your 8."
LAYOUT = """() => [".seats", ".piles", ".banner", ".own", ".hand", ".ask"]
  .map((part) => document.querySelector(part).getBoundingClientRect().toJSON())
  .concat(document.documentElement.scrollWidth, document.documentElement.scrollHeight)"""


def hinting_table(page, site, **position):
    table = ScriptedTable(page, site, **position)
    table.table["seats"][1]["bot"] = "medium"
    table.send(table.table | {"hints": True})
    expect(button(page, "Hint")).to_be_visible()
    return table


def hint(move, version=1):
    words = "Play the 7 of hearts and the 7 of spades"
    return {"type": "hint", "version": version, "move": move, "words": words, "reason": REASON}


def test_play_now_meets_the_expert_who_gives_a_hint_and_is_remembered(site, new_page):
    page = new_page(**QUIET)
    page.goto(site.url)
    expect(page.get_by_label("Level of the bot")).to_have_value("easy")
    page.get_by_label("Level of the bot").select_option("Expert")
    button(page, "Play now").click()
    expect(page.get_by_role("region", name="Players")).to_contain_text("expert bot")
    button(page, "Hint").click()
    expect(page.locator(LIT).first).to_be_visible()
    assert_accessible(page)
    play_on(page)
    expect(page.get_by_role("log")).to_contain_text(
        page.locator(".seats .name").inner_text() + " played", timeout=60_000
    )
    expect(page.locator(LIT)).to_have_count(0)
    page.goto(site.url)
    expect(page.get_by_label("Level of the bot")).to_have_value("expert")


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_a_hand_is_played_out_against_the_level_chosen_in_the_lobby(site, new_page, level):
    page = new_page(**QUIET)
    host(page, site, "Party", name="Ann")
    button(page, "Add bot").click()
    page.get_by_label("Level of").select_option(level)
    button(page, "Deal").click()
    expect(page.get_by_role("region", name="Players")).to_contain_text(f"{level} bot")
    play_to_the_end(page)


def test_everyone_sees_the_levels_and_a_new_bot_has_the_last_one_chosen(site, new_page):
    ann, ben = new_page(**QUIET), new_page(**QUIET)
    join(ben, site, host(ann, site, name="Ann"), name="Ben")
    button(ann, "Add bot").click()
    expect(ben.get_by_text("easy bot")).to_be_visible()
    ann.get_by_label("Level of").select_option("Medium")
    button(ann, "Add bot").click()
    expect(ben.get_by_text("medium bot")).to_have_count(2)
    expect(ben.get_by_label("Level of")).to_have_count(0)
    assert_accessible(ann)


@pytest.mark.parametrize(("width", "height"), [(360, 640), (844, 390), (1280, 800)])
def test_a_hint_is_announced_moves_nothing_and_goes_when_play_moves_on(site, new_page, width, height):
    page = new_page(reduced_motion="reduce", viewport={"width": width, "height": height})
    table = hinting_table(page, site, hand=["7H", "QS", "7S", "7H", "8D"])
    before = page.evaluate(LAYOUT)
    table.send(hint("play 7H 7S"))
    expect(page.get_by_role("status").filter(has_text=REASON)).to_be_in_viewport(ratio=1)
    expect(table.hand.locator(LIT)).to_have_count(2)
    assert page.evaluate(LAYOUT) == before
    table.advance(turn=1, legal=[])
    table.send(hint("draw"))
    expect(button(page, "Hint")).to_be_hidden()
    expect(page.get_by_text(REASON)).to_be_hidden()
    expect(page.locator(LIT)).to_have_count(0)


def test_a_hint_lights_the_stock_a_suit_or_the_end_of_the_turn(site, new_page):
    page = new_page(**QUIET)
    table = hinting_table(page, site)
    for move, words in [("draw", "Draw"), ("name C", "Clubs"), ("pass", "End turn")]:
        table.advance(legal=[move], naming=move == "name C")
        table.send(hint(move, table.play["version"]))
        expect(page.locator(LIT)).to_contain_text(words)


def test_there_is_no_hint_button_at_a_table_with_other_people(site, new_page):
    table = ScriptedTable(new_page(**QUIET), site)
    expect(table.button("Draw")).to_be_enabled()
    expect(table.button("Hint")).to_have_count(0)
