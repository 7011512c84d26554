"""Pips, court figures and typefaces."""

from django.template import Context, Template
from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.browser.scripted_table import ScriptedTable

SHAPES = """(card) => [...card.querySelectorAll("svg *")].map(
  (shape) => [shape.tagName, Object.fromEntries([...shape.attributes].map((at) => [at.name, at.value]))])"""
# Whether at least so many cards show pips, and all of those end before the next card begins.
WHOLE_PIPS = """(least) => {
  const shown = [...document.querySelectorAll(".hand .pips")].filter((pips) => pips.clientWidth > 0);
  return shown.length >= least && shown.every((pips) => {
    const button = pips.closest("button");
    const right = parseFloat(getComputedStyle(pips).left) + pips.clientWidth;
    return !button.nextElementSibling ||
      (right <= button.offsetWidth && pips.clientHeight <= button.offsetHeight);
  });
}"""


def test_a_card_has_as_many_pips_as_its_rank_and_the_server_draws_it_alike(new_page, site):
    page = new_page()
    hand = [f"{rank}H" for rank in "A23456789TK"] + ["XX"]
    table = ScriptedTable(page, site, hand=hand, legal=["draw"])
    cards = table.hand.locator(".playing-card").all()
    assert [card.locator(".pips use").count() for card in cards] == [*range(1, 11), 0, 0]

    for code, card in zip(hand, cards, strict=True):
        markup = Template("{% load cards %}{% card code %}").render(Context({"code": code}))
        parsed = f"(markup) => ({SHAPES})(new DOMParser().parseFromString(markup, 'text/html'))"
        assert card.evaluate(SHAPES) == page.evaluate(parsed, markup)


def test_the_next_card_never_cuts_through_a_pip(new_page, site):
    table = ScriptedTable(new_page(**PHONE, reduced_motion="reduce"), site, legal=["draw"])
    for count, with_pips in ((3, 3), (7, 1), (13, 1)):
        table.advance(hand=[rank + suit for suit in "SC" for rank in "T976543"][:count])
        expect(table.hand.get_by_role("button")).to_have_count(count)
        table.page.wait_for_function(WHOLE_PIPS, arg=with_pips)


def test_the_table_waits_for_neither_art_nor_type_and_asks_for_the_figures_whatever_the_hand(new_page, site):
    page = new_page()
    table = ScriptedTable(page, site, hand=["7H", "9S"], legal=["play 7H", "draw"])
    held = []
    for files in ("**/courts.*svg", "**/*.woff2"):
        page.route(files, lambda route: held.append(route))
    with page.expect_request("**/courts.*svg"), page.expect_request("**/*.woff2"):
        page.reload(wait_until="commit")
    expect(table.button("7 of hearts")).to_be_visible()
    assert any(route.request.url.endswith(".woff2") for route in held)
    for route in held:
        route.continue_()
