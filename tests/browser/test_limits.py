from playwright.sync_api import expect

from tests.harness.player import Player

OVER_LIMIT = '{"type": "refused", "code": "over_limit", "reason": "This table has no room."}'


def test_a_tv_that_is_turned_away_says_why_and_comes_back_by_itself(site, new_page):
    code = Player(site, "Ann").host()
    page, tries = new_page(), []

    def full_at_first(socket):
        tries.append(socket)
        if len(tries) > 1:
            socket.connect_to_server()
        else:
            socket.send(OVER_LIMIT)

    page.clock.install()
    page.route_web_socket("**/ws/watch/**", full_at_first)
    page.goto(f"{site.url}/watch/{code}/")
    expect(page.get_by_text("This table has no room.")).to_be_visible()
    tries[0].close(code=4429, reason="")
    expect(page.get_by_text("This table has no room. This page will try again by itself.")).to_be_visible()
    page.clock.fast_forward(12_000)
    expect(page.get_by_text("Ann", exact=True)).to_be_visible()
