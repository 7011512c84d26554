import pytest

from accounts import hosts_group
from tests.harness.pages import visitor
from tests.harness.tables import person


@pytest.fixture
def root(db):
    return visitor(person("Root", is_staff=True, is_superuser=True))


@pytest.fixture
def host(db):
    """Ann, a member of Hosts."""
    hosts_group.add(person("Ann"))
    return visitor(person("Ann"))
