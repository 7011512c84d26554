import pytest

from accounts import quotas


@pytest.fixture(autouse=True)
def _fresh_counts():
    quotas.own_counts.storage.reset()
    yield
    quotas.own_counts.storage.reset()
