"""A hint lights the move that it means, and gets in nobody's way."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import (
    CALM_PHONE,
    button,
    hinted,
)
from tests.browser.scripted_table import ScriptedTable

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


@pytest.mark.parametrize(("width", "height"), [(360, 640), (844, 390), (1280, 800)])
def test_a_hint_is_announced_moves_nothing_and_goes_when_play_moves_on(site, new_page, width, height):
    page = new_page(reduced_motion="reduce", viewport={"width": width, "height": height})
    table = hinting_table(page, site, hand=["7H", "QS", "7S", "7H", "8D"])
    before = page.evaluate(LAYOUT)
    table.send(hint("play 7H 7S"))
    expect(page.get_by_role("status").filter(has_text=REASON)).to_be_in_viewport(ratio=1)
    expect(hinted(table.hand)).to_have_count(2)
    assert page.evaluate(LAYOUT) == before
    table.advance(turn=1, legal=[])
    table.send(hint("draw"))
    expect(button(page, "Hint")).to_be_hidden()
    expect(page.get_by_text(REASON)).to_be_hidden()
    expect(hinted(page)).to_have_count(0)


def test_a_hint_lights_the_stock_a_suit_or_the_end_of_the_turn(site, page):
    table = hinting_table(page, site)
    for move, words in [("draw", "Draw"), ("name C", "Clubs"), ("pass", "End turn")]:
        table.advance(legal=[move], naming=move == "name C")
        table.send(hint(move, table.play["version"]))
        expect(hinted(page)).to_contain_text(words)


def test_there_is_no_hint_button_at_a_table_with_other_people(site, new_page):
    table = ScriptedTable(new_page(**CALM_PHONE), site)
    expect(table.button("Draw")).to_be_enabled()
    expect(table.button("Hint")).to_have_count(0)


def test_picking_another_card_puts_the_hint_away(site, page):
    table = hinting_table(page, site)
    table.send(hint("play 7H"))
    expect(page.get_by_text(REASON)).to_be_visible()
    table.button("7 of spades").tap()
    expect(page.locator(".banner")).to_have_text("Your turn Now tap the pile.")
    expect(hinted(page)).to_have_count(0)
