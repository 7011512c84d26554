from collections.abc import Iterable
from typing import Any

from django.conf import settings
from django.db import models

# A rating is provisional until it rests on this many matches, against this many different people.
MATCHES_NEEDED = 10
OPPONENTS_NEEDED = 3


class Rating(models.Model):
    """A player's strength as openskill estimates it, and the number that is shown for it."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True)
    mu = models.FloatField()
    sigma = models.FloatField()
    value = models.IntegerField()
    matches = models.PositiveIntegerField(default=0)
    opponents: "models.JSONField[Any, Any]" = models.JSONField(
        default=list, db_default=[], help_text="The first few accounts that they were rated against."
    )
    provisional = models.BooleanField(default=True, db_default=True)

    class Meta:
        indexes = [
            models.Index(fields=["-value", "user"], condition=models.Q(provisional=False), name="leaderboard")
        ]
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.value)

    @property
    def matches_missing(self) -> int:
        return max(0, MATCHES_NEEDED - self.matches)

    @property
    def opponents_missing(self) -> int:
        return OPPONENTS_NEEDED - len(self.opponents)

    def count_match(self, players: Iterable[int]) -> None:
        self.matches += 1
        new = [one for one in players if one != self.user_id and one not in self.opponents]
        self.opponents = [*self.opponents, *new][:OPPONENTS_NEEDED]
        self.provisional = bool(self.matches_missing or self.opponents_missing)
