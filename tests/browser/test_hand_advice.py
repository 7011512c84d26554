"""The banner and the seats tell a newcomer what to do and what is going on."""

from playwright.sync_api import expect

from tests.browser.scripted_table import PHONE, ScriptedTable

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

# Words that are cut off by their line, or that stick out of their seat.
CUT_OFF = """(words) => words.filter((word) => {
  const [inner, outer] = [word, word.parentElement].map((part) => part.getBoundingClientRect());
  return inner.right > outer.right + 0.5 || inner.bottom > outer.bottom + 0.5;
}).map((word) => word.textContent)"""


def test_the_banner_says_what_to_do_and_why_a_move_is_made_for_you(new_page, site):
    table = ScriptedTable(new_page(**PHONE), site)
    advice = table.page.locator(".banner p")
    table.button("7 of hearts").tap()
    expect(advice).to_have_text("Now tap the pile.")
    start = {key: value for key, value in table.play.items() if key != "version"}
    for position, words in ADVICE:
        table.advance(**start | position)
        expect(advice).to_have_text(words)


def test_absences_and_countdown_numbers_stay_whole_at_a_crowded_table(new_page, site):
    page = new_page(**PHONE)
    table = ScriptedTable(page, site, 20, "Bartholomew the", away=[3], stand_ins=[5], numbers=[8] * 20)
    for seat in (1, 3, 5):
        table.table["seats"][seat]["online"] = False
    table.send(table.table)
    expect(page.locator(".absence")).to_have_text(["offline", "away", "bot plays"])
    expect(page.get_by_role("img", name="on 8")).to_have_count(20)
    for width, height in [(360, 640), (844, 390)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator(".absence, .plate .number").evaluate_all(CUT_OFF) == []


def test_a_reaction_shows_at_its_seat(new_page, site):
    table = ScriptedTable(new_page(), site, 3)
    table.send({"type": "reaction", "member": 2, "reaction": "well_played"})
    expect(table.page.get_by_role("group", name="Player 2").get_by_text("Well played")).to_be_visible()


def test_a_big_screen_seats_twenty_round_the_table_with_none_on_another(new_page, site):
    table = ScriptedTable(new_page(viewport={"width": 1545, "height": 1080}), site, 20)
    table.advance(seat=None, hand=[], legal=[])
    expect(table.hand).to_have_count(0)
    boxes = [part.bounding_box() for part in table.page.locator(".seat, .piles, .banner strong").all()]
    assert max(box["y"] for box in boxes[:20]) > boxes[-1]["y"]
    for at, one in enumerate(boxes):
        for other in boxes[:at]:
            assert any(
                one[start] >= other[start] + other[size] or other[start] >= one[start] + one[size]
                for start, size in [("x", "width"), ("y", "height")]
            )
