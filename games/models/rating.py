from django.conf import settings
from django.db import models


class Rating(models.Model):
    """A player's strength as openskill estimates it, and the number that is shown for it."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True)
    mu = models.FloatField()
    sigma = models.FloatField()
    value = models.IntegerField()
    matches = models.PositiveIntegerField(default=0)

    class Meta:
        indexes = [models.Index(fields=["-value", "user"], name="leaderboard")]
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.value)
