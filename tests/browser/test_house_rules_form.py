import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE, button


def open_form(page, site):
    page.goto(f"{site.url}/host/")
    page.get_by_label("Your name").fill("Ann")
    section = page.locator("summary", has_text="House rules")
    section.click()
    return section


def expect_hosted(page, title, *lines):
    button(page, "Host a table").click()
    for line in lines:
        expect(page.get_by_role("region", name=title)).to_contain_text(line)


def test_a_preset_fills_the_house_rules_and_keeps_the_hosts_own_until_they_are_undone(site, new_page):
    page = new_page(**PHONE)
    page.goto(site.url)
    for name in ("Play now", "Host a table"):
        expect(button(page, name)).to_be_in_viewport(ratio=1)
    section = open_form(page, site)
    queens, aces = page.get_by_label("Queens skip"), page.get_by_label("Aces reverse")
    queens.check()
    page.get_by_role("radio", name="Action Cards").check()
    expect(aces).to_be_checked()
    page.get_by_role("radio", name="Party").check()
    expect(aces).not_to_be_checked()
    expect(queens).to_be_checked()
    expect(section).to_have_text("House rules Changed: Queens skip")

    button(page, "Undo these changes").click()
    expect(queens).not_to_be_checked()
    expect(section).to_have_accessible_name("House rules")
    expect_hosted(page, "Party (one quick hand)", "Party")


def test_house_rules_that_back_brings_back_are_the_ones_played_by(site, new_page):
    page = new_page()
    open_form(page, site)
    page.get_by_role("radio", name="Party").check()
    page.get_by_label("Queens skip").check()
    page.get_by_label("Drawing when you could play").select_option("once")
    page.goto(f"{site.url}/rules/")
    page.go_back()
    expect(page.get_by_label("Queens skip")).to_be_checked()
    expect_hosted(page, "One hand, with house rules", "Queen")
    page.get_by_role("link", name="Change rules").click()
    expect(page.get_by_label("Drawing when you could play")).to_have_value("once")


@pytest.mark.parametrize("scripts", [True, False])
def test_a_bad_value_in_a_folded_section_is_shown(site, new_page, scripts):
    page = new_page(java_script_enabled=scripts, **PHONE)
    section = open_form(page, site)
    target = page.get_by_label("Target")
    target.fill("5000")
    section.click()
    button(page, "Host a table").click()
    expect(target).to_be_focused()
    expect(target).to_be_in_viewport()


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
