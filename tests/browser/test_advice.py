"""The banner, the clock and the log tell a newcomer what to do and what is going on."""

from playwright.sync_api import expect

from tests.browser.people import (
    PHONE,
)
from tests.browser.scripted_table import ScriptedTable

FORCED = {"kind": "forced", "ms": 700}
ADVICE = [
    ({}, "Play a club or 7 or a wild 8, or draw."),
    ({"top": "8C", "named": "H", "legal": ["play 7H"]}, "Play a heart."),
    ({"legal": ["draw"]}, "No club or 7: tap the deck to draw."),
    ({"legal": ["draw"], "timer": FORCED}, "No club or 7, so the deck deals to you."),
    ({"legal": ["pass"], "timer": FORCED}, "Nothing to play, so your turn is ended for you."),
    ({"legal": ["draw"], "owed": 4}, "Tap the deck to draw 4 cards."),
    ({"timer": {"kind": "timeout", "ms": 1000}}, "Time ran out, so the clock is playing."),
    (
        {"hand": ["7H", "QS"], "legal": ["play 7H"], "can_call": True},
        "Press “Last card!”, then play a club or 7.",
    ),
    ({"legal": [], "turn": 1, "stand_ins": [1]}, "A bot is standing in."),
    ({"legal": [], "paused": "pause"}, "The match has been paused."),
]


def test_the_banner_says_what_to_do_and_why_a_move_is_made_for_you(new_page, site):
    table = ScriptedTable(new_page(**PHONE), site)
    advice = table.page.locator(".banner p")
    table.button("7 of hearts").tap()
    expect(advice).to_have_text("Now tap the pile.")
    start = {key: value for key, value in table.play.items() if key != "version"}
    for position, words in ADVICE:
        table.advance(**start | position)
        expect(advice).to_have_text(words)


def test_the_countdown_shows_for_the_last_six_seconds(new_page, site):
    page = new_page()
    page.clock.install(time=0)
    table = ScriptedTable(page, site)
    page.clock.pause_at(3600)
    table.advance(top="7D", timer={"kind": "clock", "ms": 7000})
    expect(table.pile).to_have_accessible_name("Pile: 7 of diamonds")
    expect(page.get_by_role("timer")).to_have_count(0)
    page.clock.run_for(1500)
    expect(page.get_by_role("timer")).to_have_text("6")


def test_names_stay_text_in_the_log(new_page, site):
    table = ScriptedTable(new_page(), site, name="<b>Al</b>")
    table.advance(events=[{"kind": "play", "seat": 1, "by": "clock", "cards": ["7C"]}])
    expect(table.page.get_by_role("log")).to_have_text("<b>Al</b> 1 played the 7 of clubs (out of time).")


def test_a_reaction_shows_at_its_seat(new_page, site):
    table = ScriptedTable(new_page(), site, 3)
    table.send({"type": "reaction", "member": 2, "reaction": "well_played"})
    expect(table.page.get_by_role("group", name="Player 2").get_by_text("Well played")).to_be_visible()


def test_the_banner_says_that_a_player_is_offline_and_only_the_host_may_act(site, page):
    table = ScriptedTable(page, site, turn=1, legal=[])
    table.table["seats"][1]["online"] = False
    table.send(table.table)
    expect(page.get_by_text("Player 1 is offline")).to_be_visible()
    table.button("Let a bot play").tap()
    assert table.sent("stand_in") == [{"type": "stand_in", "seat": 1}]

    table.send(table.table | {"host": 1})
    expect(table.button("Let a bot play")).to_have_count(0)
    table.button("Menu").tap()
    expect(page.get_by_text("Ask Player 1: only the host can pause.")).to_be_visible()
