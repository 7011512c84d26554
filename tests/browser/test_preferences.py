"""Sorting, suit colours, sounds, the buzz, the tab's title and the wake lock."""

import re

from playwright.sync_api import expect

from tests.browser.people import (
    PHONE,
)
from tests.browser.scripted_table import ScriptedTable

# A test can't hear or feel, so it counts what the page asks of the device.
LISTEN = """
  window.asked = { notes: 0, buzzes: 0, locks: 0 };
  window.AudioContext = class extends AudioContext { constructor() { super(); window.speaker = this; } };
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { asked.notes++; start.call(this, at); };
  navigator.vibrate = () => ++asked.buzzes > 0;
  navigator.wakeLock.request = async () => { asked.locks++; return { release: () => asked.locks-- }; };
"""


def prefer(table, *labels):
    table.button("Menu").click()
    for label in labels:
        table.page.get_by_label(label).check()
    table.page.keyboard.press("Escape")
    expect(table.page.get_by_role("dialog")).to_have_count(0)


def shown(table):
    expect(table.hand).to_be_visible()
    return table.hand.get_by_role("button").evaluate_all(
        "all => all.map((card) => card.dataset.key.slice(0, 2))"
    )


def inks(table):
    return set(
        table.hand.locator(".playing-card").evaluate_all("all => all.map((c) => getComputedStyle(c).color)")
    )


def test_sorting_and_four_colours_are_remembered_and_the_right_card_is_played(new_page, site):
    table = ScriptedTable(new_page(), site, hand=["7H", "QS", "2C", "7S", "8D"])
    assert shown(table) == ["7H", "QS", "2C", "7S", "8D"]
    assert len(inks(table)) == 2
    prefer(table, "By rank")
    assert shown(table) == ["2C", "7S", "7H", "8D", "QS"]
    prefer(table, "By suit", "Four-colour suits")
    table.page.reload()
    assert shown(table) == ["7S", "QS", "7H", "2C", "8D"]
    assert len(inks(table)) == 4

    table.button("queen of spades").focus()
    for key in ("ArrowRight", "Enter"):
        table.page.keyboard.press(key)
    assert table.moves() == ["play 7H"]


def test_your_turn_chimes_buzzes_and_marks_the_tab_and_mute_leaves_only_the_mark(new_page, site):
    page = new_page(**PHONE)
    page.add_init_script(LISTEN)
    table = ScriptedTable(page, site, turn=1, legal=[])
    table.pile.tap()
    page.wait_for_function("() => window.speaker?.state === 'running'")

    def take_a_turn():
        table.advance(turn=0)
        expect(page).to_have_title(re.compile("^● Your turn · Table"))
        table.advance(turn=1)
        expect(page).to_have_title(re.compile("^Table"))
        return page.evaluate("asked")

    assert take_a_turn() == {"notes": 2, "buzzes": 1, "locks": 1}
    prefer(table, "Mute")
    assert take_a_turn() == {"notes": 2, "buzzes": 1, "locks": 1}
    table.advance(paused="pause")
    expect(page.get_by_role("heading", name="Paused")).to_be_visible()
    assert page.evaluate("asked.locks") == 0


def test_play_goes_on_with_no_wake_lock_no_buzzer_and_spoiled_preferences(new_page, site):
    page = new_page()
    page.add_init_script("""
      delete Navigator.prototype.wakeLock;
      delete Navigator.prototype.vibrate;
      localStorage.setItem("eights-club.preferences", "{oops");
    """)
    table = ScriptedTable(page, site)
    table.button("7 of hearts").dblclick()
    assert table.moves() == ["play 7H"]
