import pytest

from tests.browser.people import CALM_PHONE


@pytest.fixture
def page(new_page):
    return new_page(**CALM_PHONE)
