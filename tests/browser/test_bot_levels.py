"""Choosing a bot's level, and playing against it."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.people import (
    CALM_PHONE,
    button,
    hinted,
    host,
    join,
    play_on,
    play_to_the_end,
)


def test_play_now_meets_the_expert_who_gives_a_hint_and_is_remembered(site, page):
    page.goto(site.url)
    page.get_by_text("1 easy bot").click()
    page.get_by_role("radio", name="Expert").check()
    button(page, "Play now").click()
    expect(page.get_by_role("region", name="Players")).to_contain_text("expert bot")
    button(page, "Hint").click()
    expect(hinted(page).first).to_be_visible()
    assert_accessible(page)
    play_on(page)
    expect(page.get_by_role("log")).to_contain_text(
        page.locator(".seats .name").inner_text() + " played", timeout=60_000
    )
    expect(hinted(page)).to_have_count(0)
    page.goto(site.url)
    expect(page.get_by_text("1 expert bot")).to_be_visible()


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_a_hand_is_played_out_against_the_level_chosen_in_the_lobby(site, page, level):
    host(page, site, "Party", name="Ann")
    button(page, "Add bot").click()
    page.get_by_label("Level of").select_option(level)
    button(page, "Deal").click()
    expect(page.get_by_role("region", name="Players")).to_contain_text(f"{level} bot")
    play_to_the_end(page)


def test_everyone_sees_the_levels_and_a_new_bot_has_the_last_one_chosen(site, new_page):
    ann, ben = new_page(**CALM_PHONE), new_page(**CALM_PHONE)
    join(ben, site, host(ann, site, name="Ann"), name="Ben")
    button(ann, "Add bot").click()
    expect(ben.get_by_text("easy bot")).to_be_visible()
    ann.get_by_label("Level of").select_option("Medium")
    button(ann, "Add bot").click()
    expect(ben.get_by_text("medium bot")).to_have_count(2)
    expect(ben.get_by_label("Level of")).to_have_count(0)
    assert_accessible(ann)
