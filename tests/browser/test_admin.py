import re

from playwright.sync_api import expect

from tests.browser.people import PASSWORD, button, deal_to_a_bot, sign_up
from tests.harness.process import wait_until


def lengthen_the_hand(route):
    answer = route.fetch().json()
    deal, move, *_ = answer["frames"]
    route.fulfill(json=answer | {"frames": [deal] + [move] * 1009})


def test_from_a_new_site_to_a_replay_in_the_admin_and_a_paused_table(new_site, new_page):
    site, admin, player = new_site(), new_page(), new_page()
    wait_until(lambda: "createsuperuser" in site.log, "the hint about the first admin")
    assert "/admin/games/match/" in site.manage("demo", "--matches", 2)
    sign_up(admin, site, "Root")
    site.manage("createsuperuser", "--promote", "root")
    admin.context.clear_cookies()
    admin.goto(f"{site.url}/admin/")
    admin.get_by_label("Name or e-mail").fill("Root")
    admin.get_by_label("Password").fill(PASSWORD)
    button(admin, "Log in").click()

    admin.get_by_role("link", name="All matches").click()
    admin.locator("#result_list tbody").get_by_role("link").first.click()
    expect(admin.get_by_role("table", name="Score sheet")).to_be_visible()
    expect(admin.get_by_role("region", name="Move log")).to_contain_text("played the")
    admin.get_by_title("Replay", exact=True).evaluate("frame => frame.scrollIntoView()")
    replay = admin.frame_locator("iframe[title=Replay]")
    replay.get_by_role("button", name="Next move").click()
    expect(replay.get_by_role("slider", name="Move")).to_have_value("1")
    expect(replay.get_by_role("button", name="Following hand")).to_have_count(0)
    moves = admin.get_by_role("region", name="Move log")
    expect(moves.get_by_role("row").nth(2)).to_contain_text(re.compile("(person|bot|forced)$"))
    moves.get_by_role("link").nth(3).click()
    expect(replay.get_by_role("slider", name="Move")).to_have_value("3")

    admin.route(re.compile("&frames="), lengthen_the_hand)
    admin.set_viewport_size({"width": 360, "height": 640})
    admin.reload()
    expect(moves.locator("a")).to_have_count(1000)
    button(admin, "Later moves").click()
    expect(moves.locator("a")).to_have_count(10)
    expect(button(admin, "Later moves")).to_have_count(0)
    moves.evaluate("list => list.scrollIntoView()")
    moves.get_by_role("link").last.click()
    expect(replay.get_by_role("slider", name="Move")).to_have_value("1009")
    expect(admin.get_by_title("Replay", exact=True)).to_be_in_viewport(ratio=0.99)
    button(admin, "Earlier moves").click()
    expect(moves.get_by_role("link").first).to_have_text("Hand 1 is dealt.")
    admin.set_viewport_size({"width": 1280, "height": 800})

    code = deal_to_a_bot(player, site, "Pagat")
    admin.get_by_role("link", name="In play", exact=True).click()
    admin.get_by_role("link", name=code, exact=True).click()
    button(admin, "Pause").click()
    expect(player.get_by_role("heading", name="Paused")).to_be_visible()
    button(admin, "Resume").click()
    expect(button(admin, "Pause")).to_be_visible()
    expect(button(admin, "Put a bot in for Ann")).to_be_visible()
    expect(player.get_by_role("heading", name="Paused")).to_be_hidden()
    button(admin, "End the match…").click()
    admin.get_by_role("link", name="Play on").click()
    admin.get_by_role("link", name="In play", exact=True).click()
    admin.locator("#result_list tbody").get_by_role("checkbox").check()
    admin.locator("select[name=action]").select_option("end")
    admin.locator("button[name=index]").click()
    expect(admin.get_by_role("heading", name="End this match for good?")).to_be_visible()
    button(admin, "End it").click()
    expect(button(player, "Rematch")).to_be_visible()
