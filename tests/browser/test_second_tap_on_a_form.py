"""A real browser on a slow line: a button is tapped again while the page is still waiting."""

import re
import uuid

import pytest
from playwright.sync_api import expect

from tests.browser.people import PASSWORD, button
from tests.harness.player import Player
from tests.harness.slow_proxy import SlowProxy


@pytest.fixture
def line(site):
    with SlowProxy(site, latency=0) as proxy:
        yield proxy


def tap_twice(page, line, name, waiting_for):
    """The second tap comes once the site has answered the request that the page is waiting for."""
    box = button(page, name).bounding_box()
    answered = line.swallow(waiting_for)
    line.latency = 0.3
    page.mouse.click(box["x"] + 9, box["y"] + 9)
    answered()
    page.mouse.click(box["x"] + 9, box["y"] + 9)
    line.latency = 0


@pytest.mark.parametrize("waiting_for", ["POST ", "GET /accounts/bring-games/"])
def test_a_guest_who_taps_log_in_twice_keeps_their_table(site, line, new_page, waiting_for):
    name = Player(site, uuid.uuid4().hex[:12]).sign_up(PASSWORD).name
    page = new_page()
    page.goto(line.url)
    button(page, "Play now").click()
    page.wait_for_url(re.compile("/t/"))
    page.goto(f"{line.url}/accounts/login/")
    page.get_by_label("Name or e-mail").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    tap_twice(page, line, "Log in", waiting_for)
    button(page, "Yes, bring them").click()
    expect(page.get_by_role("region", name="Back to your tables").get_by_role("link")).to_have_count(1)


@pytest.mark.parametrize("waiting_for", ["POST ", "GET /t/"])
def test_join_twice_seats_one_guest(site, line, new_page, waiting_for):
    page = new_page()
    page.goto(f"{line.url}/t/{Player(site, 'Ann').host()}/")
    page.get_by_label("Your name").fill("Benedict")
    tap_twice(page, line, "Join", waiting_for)
    names = page.get_by_role("region", name="Who is in").get_by_role("listitem")
    expect(names).to_have_text([re.compile("Ann"), re.compile("Benedict")])
