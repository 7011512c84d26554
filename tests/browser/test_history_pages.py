from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.people import use_session

PLAY = """
from django.test import Client
from games.models import Rating
from games.protocol.incoming import End
from tests.harness.tables import Sitting, person
for names in (("Ida", "Jon"), ("Jon", "Ida"), ("Zoë Straße", "Ida", "Jon")):
    table = Sitting(*names)
    table.do(0, End())
Rating.objects.filter(user__name="Jon").update(provisional=False)
client = Client()
client.force_login(person("Ida"))
print(client.session.session_key)
"""


def test_from_a_first_look_at_ones_matches_to_the_profile_and_the_leaderboard(site, new_page):
    session = site.manage("shell", "-c", PLAY).split()[-1]
    page = new_page(timezone_id="Asia/Kolkata", viewport={"width": 360, "height": 740})
    use_session(page, site, session)
    page.goto(f"{site.url}/matches/")
    newest = page.locator("time").first
    expect(page.locator("html")).not_to_have_attribute("data-time-zone", "UTC")
    started = datetime.fromisoformat(newest.get_attribute("datetime")).astimezone(ZoneInfo("Asia/Kolkata"))
    expect(newest).to_contain_text(f"{started:%H:%M}")

    page.get_by_label("Opponent").fill("zoe")
    page.get_by_role("button", name="Filter").click()
    expect(page.get_by_role("listitem")).to_have_count(1)
    assert_accessible(page)
    page.get_by_role("link", name="Profile").click()
    expect(page.get_by_role("img", name="Your rating went from 1000")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="Leaderboard").click()
    assert_accessible(page)
    page.get_by_role("link", name="Jon", exact=True).click()
    expect(page.get_by_role("link", name="See your matches together")).to_be_visible()
    assert_accessible(page)
