"""The choices beside Play now."""

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.people import CALM_PHONE, button


def test_the_line_follows_the_choices_and_three_bots_are_dealt_in(site, new_page):
    page = new_page(**CALM_PHONE)
    page.goto(site.url)
    line = page.locator("#next-game")
    expect(line).to_be_in_viewport(ratio=1)
    line.click()
    page.get_by_role("radio", name="3").check()
    page.get_by_role("combobox", name="Rules").select_option("party")
    expect(line).to_have_text("3 easy bots · Party rules · One hand")
    page.get_by_role("radio", name="A match").check()
    expect(page.get_by_text("When someone passes 100, lowest wins.")).to_be_visible()
    assert_accessible(page)
    button(page, "Play now").click()
    expect(page.get_by_role("region", name="Your hand")).to_be_visible()
    page.goto(site.url)
    expect(line).to_have_text("3 easy bots · Party rules · A match")


def test_the_choices_need_no_script(site, new_page):
    page = new_page(java_script_enabled=False)
    page.goto(site.url)
    page.get_by_text("1 easy bot").click()
    page.get_by_role("radio", name="Medium").check()
    page.get_by_role("radio", name="One hand").check()
    button(page, "Play now").click()
    page.wait_for_url("**/t/*/")
    page.goto(site.url)
    expect(page.locator("#next-game")).to_have_text("1 medium bot · Pagat rules · One hand")
