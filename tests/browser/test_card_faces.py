"""Pips, court figures and typefaces."""

from django.template import Context, Template
from playwright.sync_api import expect

from tests.browser.scripted_table import ScriptedTable

SHAPES = """(card) => [...card.querySelectorAll("svg *")].map(
  (shape) => [shape.tagName, Object.fromEntries([...shape.attributes].map((at) => [at.name, at.value]))])"""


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


def test_a_covered_card_shows_no_pips_for_the_next_to_cut_through(new_page, site):
    table = ScriptedTable(new_page(), site, hand=["7H", "9S"], legal=["draw"])
    expect(table.hand.locator(".pips").first).to_have_css("opacity", "0")
    expect(table.hand.locator(".pips").last).to_have_css("opacity", "1")


def test_the_table_waits_for_neither_art_nor_type_and_asks_for_the_figures_whatever_the_hand(new_page, site):
    page = new_page()
    table = ScriptedTable(page, site, hand=["7H", "9S"], legal=["play 7H", "draw"])
    held = []
    for files in ("**/courts.*svg", "**/*.woff2"):
        page.route(files, lambda route: held.append(route))
    with page.expect_request("**/courts.*svg"):
        page.reload(wait_until="commit")
    expect(table.button("7 of hearts")).to_be_visible()
    assert any(route.request.url.endswith(".woff2") for route in held)
    page.unroute_all()
