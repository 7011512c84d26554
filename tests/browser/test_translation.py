"""A browser's own translator, imitated: it swaps each text node for two <font> elements, here in capitals."""

from playwright.sync_api import expect

from tests.browser.scripted_table import ScriptedTable

TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    if (!text.data.trim() || !text.parentElement.translate || text.parentElement.closest("font")) continue;
    const font = document.createElement("font");
    font.appendChild(document.createElement("font")).append(text.data.toUpperCase());
    text.before(font);
    text.remove();
  }
}"""


def test_counts_and_the_banner_follow_the_game_on_a_translated_page(site, page):
    table = ScriptedTable(page, site)
    deck, banner = page.locator(".tally"), page.locator(".banner strong")
    count = page.get_by_role("group", name="Player 1").locator(".holding b")
    for stock in (19, 17):
        page.evaluate(TRANSLATE)
        expect(banner).to_have_text("YOUR TURN")
        table.advance(stock=stock, counts=[4, 25 - stock], turn=1, legal=[])
        expect(deck).to_have_text(f"{stock} left")
        expect(count).to_have_text(str(25 - stock))
        expect(banner).to_have_text("Player 1’s turn")

        page.evaluate(TRANSLATE)
        table.advance(stock=stock - 1, turn=0, legal=["draw"])
        expect(deck).to_have_text(f"Draw · {stock - 1} left")
        expect(banner).to_have_text("Your turn")


def test_words_that_have_not_changed_stay_translated_and_names_never_are(site, page):
    table = ScriptedTable(page, site, turn=1, legal=[])
    table.button("7 of hearts").focus()
    page.evaluate(TRANSLATE)
    table.advance(stock=19)
    expect(page.locator(".tally")).to_have_text("19 left")
    expect(page.locator(".banner strong")).to_have_text("Player 1’S TURN")
    expect(table.button("7 of hearts")).to_be_focused()
