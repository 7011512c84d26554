"""Cards with powers, jokers and other wild ranks, at the table."""

import pytest
from playwright.sync_api import expect

from games.engine.rules import PRESETS, Rules
from games.engine.verify import verify
from tests.browser.axe import assert_accessible
from tests.browser.people import button, card_names, hand, use_session
from tests.browser.scripted_table import ScriptedTable
from tests.harness.player import Player

# Takes each turn through the page's own buttons, and calls "last card", without which nobody goes out.
PLAY_AND_CALL = """() => {
  const first = (selector, name) => [...document.querySelectorAll(selector)].find((button) =>
    button.ariaDisabled !== "true" && button.ariaPressed !== "true" && !button.closest("[inert]") &&
    (!name || (button.ariaLabel ?? button.textContent.trim()) === name));
  const named = (name) => first("button", name);
  setInterval(() => (
    named("Hearts") ?? named("Last card!") ?? first('[aria-label="Your hand"] button') ??
    named("End turn") ?? named("Draw") ?? named("Next hand")
  )?.click(), 30);
}"""


@pytest.mark.parametrize("preset", ["mau_mau", "pesten", "switch", "huit_americain"])
def test_a_preset_is_played_to_its_end_and_its_record_verifies(site, page, preset):
    ann = Player(site, "Ann")
    code = ann.host(preset)
    use_session(page, site, ann.http.cookies["sessionid"])
    page.goto(f"{site.url}/t/{code}/")
    button(page, "Add bot").click()
    button(page, "Deal").click()
    page.evaluate(PLAY_AND_CALL)
    expect(page.get_by_text("Match over")).to_be_visible(timeout=150_000)
    page.get_by_role("link", name="Score sheet").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    record = verify(download.value.path().read_bytes())
    assert (record.rules, record.end) == (PRESETS[preset].rules, "finished")
    assert any(entry.by == "player" and entry.action.startswith("play") for entry in record.log)


def test_powers_are_drawn_and_spoken_in_the_hand_and_on_the_pile(site, page):
    table = ScriptedTable(page, site)
    held = ["XX", "7H", "JS", "8D", "4C"]
    table.play_by(PRESETS["pesten"].rules, hand=held, top="XX", named="H", owed=5, legal=["play XX", "draw"])
    expect(table.pile).to_have_accessible_name("Pile: Joker, draw 5, hearts named")
    names = [
        "Joker, draw 5",
        "7 of hearts, play again",
        "jack of spades",
        "8 of diamonds, skip",
        "4 of clubs",
    ]
    assert card_names(hand(page)) == names
    assert card_names(hand(page).filter(has=page.locator(".wild"))) == [names[0], names[2]]
    for sign in ("draw-5", "again", "skip"):
        expect(table.hand.locator(f'use[href="#power-{sign}"]')).to_be_visible()
    assert_accessible(page)


def test_a_play_of_several_stops_short_of_a_last_card_that_may_not_go(site, page):
    table = ScriptedTable(page, site)
    rules = Rules(powers={"7": "skip"}, plain_finish=True, multi_play=True)
    position = {"hand": ["7H", "7S", "7D"], "legal": ["play 7H"], "extras": {"7H": ["7S", "7D"]}}
    table.play_by(rules, may_go_out=False, top="4H", **position)
    for name in ("7 of hearts, skip", "7 of spades, skip"):
        table.button(name).press("Space")
    expect(page.get_by_text("You can’t go out on a card with a power.")).to_be_visible()
    expect(table.button("7 of diamonds, skip")).to_be_disabled()
    table.button("Play 2 cards").click()
    assert table.moves() == ["play 7H 7S"]


def test_a_match_of_so_many_hands_shows_points_and_how_far_it_is(site, page):
    table = ScriptedTable(page, site, target=None, hand_limit=5, hand_number=2, totals=[12, 34])
    expect(page.get_by_role("heading", name="Hand 2 of 5")).to_be_visible()
    expect(page.get_by_role("group", name="Player 1")).to_contain_text("34 pts")
    table.advance(phase="over", turn=None, legal=[], hand_number=5, places=[2, 1])
    expect(page.get_by_role("list", name="Places").get_by_role("listitem").first).to_contain_text("34 points")
    expect(page.get_by_role("table", name="Score sheet").locator(".totals td")).to_have_text(["12", "34"])


def test_a_seat_has_one_callout_however_much_a_move_does(site, page):
    page.clock.install()
    table = ScriptedTable(page, site)
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 3600"))  # or the callouts would soon go
    table.advance(events=[{"kind": "call", "seat": 1}, {"kind": "again", "seat": 1}])
    expect(page.locator(".callout")).to_have_text(["Last card! · Again"])
    table.advance(events=[{"kind": "out", "seat": 1}, {"kind": "skip", "seat": 0}])
    expect(page.locator(".callout")).to_have_text(["Out!", "Skipped"])
