"""A match can be played from the keyboard, which never loses its place."""

from playwright.sync_api import expect

from tests.browser.scripted_table import ScriptedTable


def test_the_keyboard_plays_a_wild_card_names_a_suit_and_returns_to_the_hand(new_page, site):
    table = ScriptedTable(new_page(), site)
    table.button("7 of hearts").focus()
    for key in ("ArrowRight", "Enter", "End", "Enter"):
        table.page.keyboard.press(key)
    assert table.moves() == ["play 8D"]

    table.advance(hand=["7H", "QS", "7S"], top="8D", naming=True, legal=[f"name {s}" for s in "SHDC"])
    expect(table.page.get_by_role("group", name="Name a suit")).to_be_focused()
    for key in ("Tab", "Tab", "Enter"):
        table.page.keyboard.press(key)
    assert table.moves() == ["play 8D", "name H"]

    named = {"kind": "name", "seat": 0, "by": "player", "suit": "H"}
    table.advance(naming=False, named="H", turn=1, legal=[], events=[named])
    expect(table.pile).to_have_accessible_name("Pile: 8 of diamonds, hearts named")
    expect(table.page.get_by_role("status")).to_contain_text("Suit: hearts")
    expect(table.page.get_by_role("log")).to_have_text("You named hearts.")
    expect(table.button("7 of spades")).to_be_focused()


def test_the_keyboard_goes_to_the_hand_when_the_button_that_it_pressed_has_gone(new_page, site):
    table = ScriptedTable(new_page(), site, legal=["pass"])
    table.button("End turn").press("Enter")
    table.advance(turn=1, legal=[])
    expect(table.button("7 of hearts")).to_be_focused()
