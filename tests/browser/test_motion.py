"""What flies over the table costs no layout."""

import pytest
from playwright.sync_api import expect

from tests.browser.scripted_table import ScriptedTable

WATCH_MOTION = """
  window.moved = [];
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames, timing) {
    moved.push(...Object.keys(frames).filter((key) => key !== "easing"));
    return animate.call(this, frames, timing);
  };
"""


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_each_event_moves_by_transform_and_opacity_alone_unless_motion_is_reduced(new_page, site, motion):
    page = new_page(reduced_motion=motion)
    page.add_init_script(WATCH_MOTION)
    table = ScriptedTable(page, site, 4)
    for stock, kind in enumerate(["deal", "play", "draw", "refill", "out"]):
        table.advance(
            stock=stock, events=[{"kind": kind, "seat": 1, "by": "player", "cards": ["7C"], "count": 3}]
        )
        expect(page.get_by_role("group", name="Deck")).to_contain_text(f" {stock} left")
        moved = set(page.evaluate("moved.splice(0)"))
        assert moved - {"opacity"} == (set() if motion == "reduce" else {"transform"}), kind
    expect(page.locator(".loose, .confetti")).to_have_count(0)
