import pytest

from accounts.models import User
from tests.harness.tables import PASSWORD


@pytest.fixture
def zoe(db):
    return User.objects.create_user("Zoë Straße", "zoe@example.org", PASSWORD)


@pytest.fixture
def guest(db, client):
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
