"""The browser fixtures, which other tests trust to notice errors and to stay out of their way."""

import asyncio

import pytest
from django.contrib.auth.models import Group


def test_the_home_page_loads_in_chromium_with_a_clean_console(site, new_page):
    page = new_page()
    assert page.goto(site.url).ok


@pytest.mark.django_db
def test_a_later_test_can_still_use_asyncio_and_the_database():
    assert asyncio.run(asyncio.sleep(0, "awake")) == "awake"
    assert not Group.objects.filter(name="nobody").exists()


def test_the_browser_still_works_after_that(new_page):
    page = new_page(viewport={"width": 360, "height": 640})
    assert page.evaluate("innerWidth") == 360
