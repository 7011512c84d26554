"""The table against the real server."""

from playwright.sync_api import expect

from tests.browser.scripted_table import PHONE, play_now


def test_a_restart_of_the_server_brings_back_the_same_hand(new_page, new_site):
    site = new_site()
    page = new_page(expected_errors=["WebSocket connection"], **PHONE)
    play_now(page, site)
    cards = page.get_by_role("region", name="Your hand").get_by_role("button")
    draw = page.get_by_role("button", name="Draw", exact=True)
    draw.tap()
    expect(cards).to_have_count(8)
    names = "(cards) => cards.map((card) => card.ariaLabel)"
    held = cards.evaluate_all(names)

    site.stop()
    expect(page.get_by_role("alert")).to_have_text("Reconnecting…")
    expect(draw).to_be_disabled()
    site.start()
    expect(page.get_by_role("alert")).to_be_empty()
    assert cards.evaluate_all(names) == held
