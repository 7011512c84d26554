import re

from playwright.sync_api import expect

from tests.browser.people import PHONE, button


def test_a_preset_fills_the_house_rules_and_touching_one_makes_them_custom(site, new_page):
    page = new_page(**PHONE)
    page.goto(site.url)
    for name in ("Play now", "Host a table"):
        expect(button(page, name)).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Host a table").click()
    page.locator("summary", has_text="House rules").click()
    queens_skip, custom = page.locator("[name=queens_skip]"), page.locator("[name=custom]")

    page.get_by_role("radio", name="Action Cards").check()
    expect(queens_skip).to_be_checked()
    expect(custom).to_have_value("")
    queens_skip.uncheck()
    expect(custom).to_have_value("on")
    page.get_by_role("radio", name="Action Cards").click()
    expect(queens_skip).to_be_checked()
    expect(custom).to_have_value("")


def test_house_rules_survive_a_refused_name(site, new_page):
    page = new_page()
    page.goto(site.url)
    page.get_by_role("button", name="Host a table").click()
    page.locator("summary", has_text="House rules").click()
    page.get_by_label("Target").fill("77")
    page.get_by_label("Your name").fill("Bot Ada")
    page.get_by_role("button", name="Host a table").click()
    expect(page.get_by_label("Your name")).to_have_accessible_description(re.compile("looks like a bot"))
    expect(page.get_by_label("Target")).to_have_value("77")
    page.get_by_label("Your name").fill("Ada")
    page.get_by_role("button", name="Host a table").click()
    page.wait_for_url(re.compile("/t/"))
    expect(page.locator("body")).to_contain_text("77")
