"""What the table shows, on any screen and on a bad connection."""

import pytest
from playwright.sync_api import expect

from tests.browser.scripted_table import DECK, ScriptedTable

SCREENS = [(360, 640), (844, 390), (1280, 800), (1920, 1080)]

# The parts that are off the screen, or that have something else lying on their middle.
HIDDEN_PARTS = """() => [...document.querySelectorAll('.seat, .stock, .pile, .banner, .hand, .moves button')]
  .filter((part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    if (left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1) return true;
    const found = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return !part.closest('.seats') && !part.contains(found);
  }).map((part) => part.className)"""


@pytest.mark.parametrize(("seats", "cards"), [(2, 1), (8, 7), (20, 40)])
def test_the_whole_table_fits_every_screen(new_page, site, seats, cards):
    page = new_page(reduced_motion="reduce")
    table = ScriptedTable(page, site, seats, "Bartholomew the", hand=DECK[:cards], can_call=True)
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(HIDDEN_PARTS) == []
        size = page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]")
        assert size == [width, height]
        assert table.hand.get_by_role("button").first.bounding_box()["width"] >= 44
        assert table.pile.bounding_box()["width"] >= 44


def test_names_stay_text_in_the_log(new_page, site):
    table = ScriptedTable(new_page(), site, name="<b>Al</b>")
    table.advance(events=[{"kind": "play", "seat": 1, "by": "clock", "cards": ["7C"]}])
    expect(table.page.get_by_role("log")).to_have_text("<b>Al</b> 1 played the 7 of clubs (out of time).")


def test_the_countdown_shows_for_the_last_six_seconds(new_page, site):
    page = new_page()
    page.clock.install(time=0)
    table = ScriptedTable(page, site)
    page.clock.pause_at(3600)
    table.advance(top="7D", timer={"kind": "clock", "ms": 7000})
    expect(table.pile).to_have_accessible_name("Pile: 7 of diamonds")
    expect(page.get_by_role("timer")).to_have_count(0)
    page.clock.run_for(1500)
    expect(page.get_by_role("timer")).to_have_text("6")


def test_a_silent_socket_is_pinged_then_replaced_and_nothing_is_played_meanwhile(new_page, site):
    page = new_page()
    page.clock.install()
    table = ScriptedTable(page, site)
    table.answering = False
    page.clock.run_for(8500)
    expect(page.get_by_role("alert")).to_have_text("Reconnecting…")
    assert {"type": "ping"} in table.heard
    table.button("7 of hearts").press("Enter")

    table.answering = True
    page.clock.run_for(9000)
    expect(table.button("7 of hearts")).to_be_enabled()
    expect(page.get_by_role("alert")).to_be_empty()
    assert table.moves() == []


def test_someone_removed_from_the_table_is_told(new_page, site):
    table = ScriptedTable(new_page(), site)
    table.sockets[-1].close(code=4403)
    expect(table.page.get_by_text("You are no longer at this table.")).to_be_visible()
    expect(table.hand).to_have_count(0)


def test_the_count_shows_leftovers_and_the_sheet_and_then_the_places(new_page, site):
    table = ScriptedTable(new_page(reduced_motion="reduce"), site)
    page = table.page
    row = {"number": 1, "hand_number": 1, "out": 0, "points": [60, 0], "totals": [60, 0]}
    row |= {"leftovers": [[], ["8S", "KH"]], "values": [[], [50, 10]], "numbers": None}
    table.send({"type": "sheet", "match": 1, "rows": [row]})
    table.advance(phase="between", turn=None, hand=[], legal=[], totals=[60, 0])
    expect(page.get_by_role("heading", name="You went out")).to_be_focused()
    expect(page.get_by_role("list", name="Cards left")).to_contain_text("= 60")
    expect(page.get_by_role("table", name="Score sheet").get_by_role("cell")).to_have_text(["60", "0"] * 2)
    table.button("Next hand").click()
    table.advance(ready=[0])
    expect(page.get_by_text("Waiting for Player 1")).to_be_visible()
    assert {"type": "ready", "hand_number": 1} in table.heard

    table.advance(phase="over", places=[2, 1])
    places = page.get_by_role("list", name="Places").get_by_role("listitem")
    expect(places).to_contain_text(["1st Player 1", "2nd Player 0"])
    expect(page.get_by_role("link", name="See the match")).to_have_attribute("href", "/matches/1/")
