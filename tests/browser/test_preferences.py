"""Sorting, colours, the bots' pace, sounds, the buzz, the tab's title and the wake lock."""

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


def test_a_card_rustles_unless_muted(new_page, site):
    page = new_page()
    page.add_init_script(LISTEN)
    page.add_init_script("""
      window.rustles = 0;
      const rustle = AudioBufferSourceNode.prototype.start;
      AudioBufferSourceNode.prototype.start = function (at) { rustles++; rustle.call(this, at); };
    """)
    table = ScriptedTable(page, site, seats=3, turn=1, legal=[])
    table.pile.click()
    page.wait_for_function("() => window.speaker?.state === 'running'")

    def hear(card, name):
        table.advance(top=card, events=[{"kind": "play", "seat": 1, "cards": [card]}])
        expect(table.pile).to_have_accessible_name(re.compile(name))
        return page.evaluate("rustles")

    heard = hear("9C", "9 of clubs")
    assert heard > 0
    prefer(table, "Mute")
    assert hear("5C", "5 of clubs") == heard


def test_the_felt_and_backs_are_remembered_and_the_felt_is_there_before_any_module_runs(new_page, site):
    page = new_page()
    table = ScriptedTable(page, site)
    colours = """() => ["--felt", "--card-back"].map(
      (name) => getComputedStyle(document.documentElement).getPropertyValue(name))"""
    usual = page.evaluate(colours)
    prefer(table, "Wine", "Black", "Play with one tap")
    felt, back = page.evaluate(colours)
    assert felt != usual[0]
    assert back != usual[1]

    page.reload()
    table.button("Menu").click()
    expect(page.get_by_label("Play with one tap")).to_be_checked()
    expect(page.get_by_label("Quick")).to_have_count(0)
    assert page.evaluate(colours) == [felt, back]

    page.route("**/bundles/table.*js", lambda route: route.fulfill(content_type="text/javascript", body=""))
    page.reload()
    expect(page.get_by_text("Connecting…")).to_be_visible()
    assert page.evaluate(colours)[0] == felt


def test_the_bots_pace_is_asked_for_again_once_in_each_match(new_page, site):
    page = new_page()
    table = ScriptedTable(page, site)
    table.table["seats"][1]["bot"] = table.table["members"][1]["bot"] = "medium"

    def set_by_the_server(pace):
        table.table["pace"] = pace
        table.send(table.table)
        expect(page.get_by_label(pace.title())).to_be_checked()

    def asked():
        return [message["pace"] for message in table.sent("set_pace")]

    table.button("Menu").click()
    set_by_the_server("steady")
    page.get_by_label("Quick").click()
    assert asked() == ["quick"]
    set_by_the_server("quick")
    set_by_the_server("steady")  # as from another device
    assert asked() == ["quick"]

    table.advance(match="2")
    table.advance(top="9C")
    expect(page.locator('.pile [data-rank="9"]')).to_be_attached()
    assert asked() == ["quick", "quick"]
