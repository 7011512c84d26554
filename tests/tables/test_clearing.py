from datetime import timedelta

import pytest
import time_machine
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.models import User
from games.models import Match, Secret, Table
from games.protocol.incoming import (
    End,
    Leave,
)
from games.tables import clearing
from tests.harness.tables import Sitting, person

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _from_the_first_row(monkeypatch):
    monkeypatch.setattr(clearing, "_players", clearing.Round(User.objects.all()))
    monkeypatch.setattr(clearing, "_tables", clearing.Round(Table.objects.all()))


def clear_after(days):
    with time_machine.travel(timezone.now() + timedelta(days=days)):
        clearing.clear()


def test_only_what_nobody_will_miss_is_cleared_away():
    played, waiting, gone = (person(name, is_guest=True) for name in ("Played", "Waiting", "Gone"))
    person("Registered")
    finished = Sitting(played, bots=1)
    finished.do(played, End())
    finished.do(played, Leave())
    lobby = Sitting(waiting, deal=False)
    unused = Sitting(gone, bots=1, deal=False)
    unused.do(gone, Leave())
    for seconds in (3600, 100 * 86400):
        login = SessionStore()
        login.set_expiry(seconds)
        login.create()

    clear_after(days=0)
    assert (User.objects.count(), Table.objects.count(), Session.objects.count()) == (4, 3, 2)
    clear_after(days=31)
    assert {user.name for user in User.objects.all()} == {"Played", "Waiting", "Registered"}
    assert {table.pk for table in Table.objects.all()} == {finished.id, lobby.id}
    assert (Match.objects.count(), Secret.objects.count()) == (1, 3)
    assert Session.objects.get().pk == login.session_key


def test_batches_are_bounded_and_get_past_those_who_stay(monkeypatch):
    monkeypatch.setattr(clearing, "BATCH", 2)
    for number in range(5):
        person(f"Player {number}", is_guest=number >= 2)
    left = []
    for _ in range(3):
        clear_after(days=31)
        left.append(User.objects.count())
    assert left == [5, 3, 2]
