import pytest
from playwright.sync_api import expect

from tests.browser.people import play_now


@pytest.mark.parametrize(
    "pretence", ["delete window.CSS", "CSS.supports = (...question) => !question.join().includes(':has')"]
)
def test_a_browser_that_is_too_old_is_told_so_at_home_and_at_the_table(site, page, pretence):
    page.add_init_script(pretence)
    notice = page.get_by_text("This browser is too old")
    page.goto(site.url)
    expect(notice).to_be_in_viewport()
    play_now(page, site)
    page.wait_for_url("**/t/*/")
    expect(notice).to_be_in_viewport(ratio=1)
