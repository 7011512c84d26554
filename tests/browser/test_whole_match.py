"""Two people sign up and play scored matches to the end, against the real `crazy8 serve`."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import CALM_PHONE, button, card_names, hand, host, join, play_on, sign_up

VALUES = {"ace": 1, "8": 50, "jack": 10, "queen": 10, "king": 10}


def leftover_values(page):
    """What each seat's leftover cards are worth, counted here from their names."""
    seats = page.get_by_role("list", name="Cards left").get_by_role("listitem").all()
    cards = [card_names(seat.get_by_role("img")) for seat in seats]
    ranks = [[name.split()[0] for name in names] for names in cards]
    return [sum(VALUES.get(rank) or int(rank) for rank in held) for held in ranks]


def sheet_cells(page, part):
    rows = page.get_by_role("table", name="Score sheet").locator(part).all()
    return [[int(cell) for cell in row.get_by_role("cell").all_inner_texts()] for row in rows]


@pytest.mark.parametrize("preset", ["Pagat", "Family"])
def test_two_people_and_a_bot_play_a_match_and_the_sheet_adds_up(site, new_page, preset):
    ann, ben = new_page(**CALM_PHONE), new_page(**CALM_PHONE)
    sign_up(ann, site, f"Ann {preset}")
    sign_up(ben, site, f"Ben {preset}")
    join(ben, site, host(ann, site, preset, clock="10 s"))
    expect(ann.get_by_text(f"Ben {preset}")).to_be_visible()
    button(ann, "Add bot").click()
    button(ann, "Deal").click()
    expect(hand(ben)).to_have_count(5)

    play_on(ben, next_hand=False)
    if preset == "Pagat":
        expect(ben.get_by_role("log")).to_contain_text("out of time", timeout=30_000)
    play_on(ann, next_hand=False)

    rows = []
    while True:
        expect(ann.get_by_role("list", name="Cards left")).to_be_visible(timeout=60_000)
        values = leftover_values(ann)
        gain = sum(values) - 3 * min(values)
        rows.append(values if preset == "Family" else [gain * (value == min(values)) for value in values])
        totals = [sum(column) for column in zip(*rows, strict=True)]
        assert sheet_cells(ann, "tbody tr") == rows[::-1]
        assert sheet_cells(ann, ".totals") == [totals]
        if max(totals) >= (150 if preset == "Pagat" else 101):
            break
        button(ann, "Next hand").click()
        button(ben, "Next hand").click()
        expect(ann.get_by_role("heading", name=f"Hand {len(rows) + 1}")).to_be_attached()

    best = max(totals) if preset == "Pagat" else min(totals)
    expect(ben.get_by_role("list", name="Places").get_by_role("listitem").first).to_contain_text(
        f"{best} points"
    )

    ben.goto(f"{site.url}/matches/")
    ben.get_by_role("main").get_by_role("link", name=preset).click()
    for total in totals:
        expect(ben.get_by_role("table", name="Score sheet")).to_contain_text(str(total))
