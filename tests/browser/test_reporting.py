from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.people import PHONE, button, chair, from_the_menu, unfold, use_session
from tests.browser.scripted_table import ScriptedTable

SEAT = """
from django.test import Client
from tests.harness.tables import Sitting, person
people = [person("Rita"), person("Smelly Sid"), person("Warden", is_staff=True, is_superuser=True)]
print(Sitting(*people[:2], absence="wait").table.code)
for one in people:
    client = Client()
    client.force_login(one)
    print(client.session.session_key)
"""

# A remark soon fades, so this notes whether it was shown: in its bubble, and to screen readers.
WATCH_REMARKS = """() => new MutationObserver(() => {
  const said = [...document.querySelectorAll(".bubble, .remarks p")];
  if (said.length > 0) document.documentElement.dataset.shown = said.map((one) => one.checkVisibility());
}).observe(document.body, { childList: true, subtree: true, characterData: true })"""


def test_from_a_report_at_the_table_to_a_rename(site, new_page):
    code, *sessions = site.manage("shell", "-c", SEAT).split()[-4:]
    rita, sid, admin = pages = new_page(**PHONE), new_page(), new_page()
    for page, session in zip(pages, sessions, strict=True):
        use_session(page, site, session)
    for page in (sid, rita):
        page.goto(f"{site.url}/t/{code}/")
    from_the_menu(rita, "Players")
    unfold(rita, "Report a name")
    button(rita, "Report Smelly Sid").click()
    expect(button(rita, "Reported Smelly Sid")).to_be_visible()
    assert_accessible(rita)

    admin.goto(f"{site.url}/admin/games/report/")
    case = admin.get_by_role("region", name="Smelly Sid")
    assert_accessible(admin)
    case.get_by_label("New name").fill("Sidney")
    button(case, "Rename").click()
    expect(admin.get_by_text("No reports are waiting")).to_be_visible()

    expect(chair(rita.get_by_role("dialog"), "Sidney")).to_be_visible()
    expect(button(rita, "Report Sidney")).to_be_visible()
    sid.goto(site.url)
    expect(sid.get_by_text("A moderator has changed your name to Sidney.")).to_be_visible()


def test_reactions_stay_hidden_after_a_reload(site, page):
    table = ScriptedTable(page, site, 3)
    button(page, "Menu").click()
    page.get_by_label("Hide reactions").check()
    page.reload()
    button(page, "Menu").click()
    expect(page.get_by_label("Hide reactions")).to_be_checked()
    page.evaluate(WATCH_REMARKS)
    table.send({"type": "reaction", "member": 2, "reaction": "well_played"})
    expect(page.locator("html")).to_have_attribute("data-shown", "false,false")
    page.get_by_label("Hide reactions").uncheck()
    table.send({"type": "reaction", "member": 2, "reaction": "wow"})
    expect(page.locator("html")).to_have_attribute("data-shown", "true,true")
