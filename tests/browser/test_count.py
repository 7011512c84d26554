"""The count between hands and at the end."""

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.scripted_table import ScriptedTable


def test_the_count_shows_leftovers_and_the_sheet_and_then_the_places(new_page, site):
    table = ScriptedTable(new_page(reduced_motion="reduce"), site)
    page = table.page
    row = {"number": 1, "hand_number": 1, "dealer": 1, "out": 0, "points": [60, 0], "totals": [60, 0]}
    row |= {"leftovers": [[], ["8S", "KH"]], "values": [[], [50, 10]], "numbers": None}
    table.send({"type": "sheet", "match": "1", "rows": [row]})
    table.advance(phase="between", turn=None, hand=[], legal=[], totals=[60, 0])
    expect(page.get_by_role("heading", name="You went out")).to_be_focused()
    expect(page.get_by_role("list", name="Cards left")).to_contain_text("= 60to you")
    expect(page.get_by_role("table", name="Score sheet").get_by_role("cell")).to_have_text(["60", "0"] * 2)
    table.button("Next hand").click()
    table.advance(ready=[0])
    expect(page.get_by_text("Waiting for Player 1")).to_be_visible()
    assert table.sent("ready") == [{"type": "ready", "hand_number": 1}]

    table.advance(phase="over", places=[2, 1])
    places = page.get_by_role("list", name="Places").get_by_role("listitem")
    expect(places).to_contain_text(["1st Player 1", "2nd Player 0"])
    expect(page.get_by_role("link", name="Score sheet")).to_have_attribute("href", "/matches/1/")


def test_with_many_seats_the_sheet_has_a_row_a_player_with_the_best_first(site, page):
    timer = {"kind": "next_hand", "ms": 13_000}
    table = ScriptedTable(page, site, 5, totals=[30, 10, 50, 20, 40])
    table.advance(phase="between", turn=None, legal=[], timer=timer)
    expect(page.get_by_text("Next hand in")).to_be_visible()
    for scoring, order in [("pagat", "24031"), ("family", "13042")]:
        table.table["rules"]["options"]["scoring"] = scoring
        table.send(table.table | {"stake": "Loser washes up"})
        players = page.get_by_role("table", name="Score sheet").get_by_role("rowheader")
        expect(players).to_have_text([f"Player {seat}" for seat in order])
    expect(page.get_by_text("Loser washes up")).to_be_in_viewport()
    assert_accessible(page)


def test_a_match_ended_before_you_moved_says_by_whom_and_offers_no_review(site, page):
    table = ScriptedTable(page, site)
    table.send(table.table | {"host": 1})
    table.advance(match="2", events=[{"kind": "deal", "seat": 1, "by": "table"}])
    end = {"kind": "end", "seat": 1, "by": "host"}
    table.advance(phase="over", ended_early=True, turn=None, legal=[], events=[end])
    expect(page.get_by_text("Player 1 ended the match.")).to_be_visible()
    expect(page.get_by_role("link", name="Review my moves")).to_have_count(0)
