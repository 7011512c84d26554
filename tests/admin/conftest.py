import pytest
from django.test import Client

from accounts import hosts
from tests.harness.tables import person


def logged_in(user):
    client = Client()
    client.force_login(user)
    return client


@pytest.fixture
def root(db):
    return logged_in(person("Root", is_staff=True, is_superuser=True))


@pytest.fixture
def host(db):
    """Ann, a member of Hosts."""
    hosts.appoint(person("Ann"))
    return logged_in(person("Ann"))


@pytest.fixture(autouse=True)
def _quick_bots(settings):
    settings.BOT_DELAY = 0
