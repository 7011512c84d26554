from playwright.sync_api import expect

from tests.browser.people import PASSWORD, button, deal_to_a_bot, sign_up
from tests.harness.process import wait_until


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
    admin.get_by_role("region", name="Move log").get_by_role("link").nth(3).click()
    expect(replay.get_by_role("slider", name="Move")).to_have_value("3")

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
