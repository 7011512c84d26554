from datetime import timedelta

from django.utils import timezone

from accounts.models import User
from games.tables import clearing
from tests.harness.clubs import club_of
from tests.harness.tables import person


def test_an_old_guest_who_is_only_in_a_club_is_not_cleared_away(db):
    old = {"is_guest": True, "date_joined": timezone.now() - clearing.KEEP_GUESTS - timedelta(days=1)}
    club_of(person("Mia", **old))
    person("Nobody", **old)
    for _ in range(2):  # An earlier test may have left the round half done.
        clearing.clear()
    assert [one.name for one in User.objects.all()] == ["Mia"]
