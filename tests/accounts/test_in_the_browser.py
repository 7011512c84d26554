import re
import uuid

from playwright.sync_api import expect


def test_a_guest_signs_up_and_finds_their_table_after_logging_in_elsewhere(site, new_page):
    name = f"Zoë <b>{uuid.uuid4().hex[:6]}"
    phone = new_page(viewport={"width": 360, "height": 640})
    phone.goto(site.url)
    phone.get_by_role("button", name="Play now").click()
    phone.wait_for_url(re.compile("/t/"))
    table = phone.url

    phone.goto(site.url)
    phone.get_by_role("link", name="Sign up").click()
    phone.get_by_label("Name").fill(name)
    phone.get_by_label("Password").fill("eights are wild")
    phone.get_by_label("Type it again").fill("eights are wild")
    phone.get_by_role("button", name="Sign up").click()
    expect(phone.get_by_role("status")).to_have_text(f"Welcome, {name}.")

    laptop = new_page()
    laptop.goto(f"{site.url}/accounts/login/")
    laptop.get_by_label("Name or e-mail").fill(name.upper())
    laptop.get_by_label("Password").fill("eights are wild")
    laptop.get_by_role("button", name="Log in").click()
    laptop.get_by_role("region", name="Back to your tables").get_by_role("link").click()
    expect(laptop).to_have_url(table)


def test_a_preset_fills_the_house_rules_and_touching_one_makes_them_custom(site, new_page):
    page = new_page()
    page.goto(site.url)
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
