import pytest
from django.core.cache import cache

from accounts.models import User


@pytest.fixture(autouse=True)
def _fresh_rate_limits(db):
    cache.clear()


@pytest.fixture
def zoe():
    return User.objects.create_user("Zoë Straße", "zoe@example.org", "eights are wild")


@pytest.fixture
def guest(client):
    guest = User.objects.create_guest("Ben")
    client.force_login(guest)
    return guest


@pytest.fixture
def hear():
    """Listens to a signal for the length of a test, and gives the list of what was sent."""
    receivers = []

    def listen(signal, answer=None):
        heard = []

        def receiver(sender, signal, **sent):
            heard.append(sent)
            return answer

        signal.connect(receiver)
        receivers.append((signal, receiver))
        return heard

    yield listen
    for signal, receiver in receivers:
        signal.disconnect(receiver)
