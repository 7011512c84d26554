from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.people import CALM_PHONE, button, from_the_menu, hand, host, join, sign_up
from tests.browser.scripted_table import ScriptedTable


def open_end_dialog(page):
    button(page, "Menu").click()
    expect(page.get_by_text("you are placed last unless you are back")).to_be_visible()
    button(page, "End match").click()
    expect(page.get_by_role("dialog")).to_contain_text("without the consent of Rated Ben")


def test_a_rated_match_ends_by_consent_or_puts_the_host_last(site, new_page):
    ann, ben = new_page(**CALM_PHONE), new_page(**CALM_PHONE)
    sign_up(ann, site, "Rated Ann")
    sign_up(ben, site, "Rated Ben")
    join(ben, site, host(ann, site))
    expect(ann.get_by_text("The result changes everyone’s rating")).to_be_visible()
    button(ann, "Deal").click()
    expect(ben.get_by_role("heading", name="Hand 1")).to_contain_text("Rated")

    open_end_dialog(ann)
    button(ann, "Ask everyone to agree").click()
    expect(ann.get_by_text("Waiting for Rated Ben to agree")).to_be_visible()
    expect(ben.get_by_text("asks to end the match")).to_be_visible()
    assert_accessible(ben)
    button(ben, "Agree").click()
    button(ann, "End it unrated").click()
    expect(ben.get_by_text("No rating changes.")).to_be_visible()

    button(ann, "Rematch").click()
    expect(ann.get_by_text("Match over")).to_be_hidden()
    expect(hand(ann).first).to_be_visible()
    open_end_dialog(ann)
    button(ann, "End it and come last").click()
    expect(ben.get_by_text("without everyone’s consent: Rated Ann.")).to_be_visible()


def test_playing_on_puts_the_request_to_end_away_until_the_next_hand(site, page):
    table = ScriptedTable(page, site, rated=True, agreed_to_end=[1])
    table.send(table.table | {"host": 1})
    table.button("Play on").click()
    expect(page.get_by_text("asks to end the match")).to_be_hidden()
    from_the_menu(page, "Agree to end")
    assert table.sent("agree_to_end")
    table.advance(hand_number=2)
    expect(page.get_by_text("asks to end the match")).to_be_visible()


def test_with_no_clock_any_player_is_offered_a_bot_for_whoever_keeps_them_waiting(site, page):
    table = ScriptedTable(page, site, 3, rated=True, turn=2, legal=[])
    table.send(table.table | {"host": 1, "clock": 0})
    from_the_menu(page, "Players")
    offers = page.get_by_role("button", name="Let a bot play for")
    expect(offers).to_have_text(["Let a bot play for Player 2"])
    table.advance(phase="between", turn=None, ready=[2])
    expect(offers).to_have_count(0)
    table.advance(ready=[0, 2])
    table.button("Let a bot play for Player 1").click()
    assert table.sent("stand_in") == [{"type": "stand_in", "seat": 1}]
    table.send(table.table | {"host": 1, "clock": 20})
    expect(offers).to_have_count(0)
