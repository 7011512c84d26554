"""The count between hands and at the end."""

from playwright.sync_api import expect

from tests.browser.scripted_table import ScriptedTable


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
    assert table.sent("ready") == [{"type": "ready", "hand_number": 1}]

    table.advance(phase="over", places=[2, 1])
    places = page.get_by_role("list", name="Places").get_by_role("listitem")
    expect(places).to_contain_text(["1st Player 1", "2nd Player 0"])
    expect(page.get_by_role("link", name="See the match")).to_have_attribute("href", "/matches/1/")
