import pytest

from tests.harness.tables import person


@pytest.fixture
def ann(client, db):
    client.force_login(person("Ann"))
    return client
