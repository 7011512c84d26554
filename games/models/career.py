"""What is kept for each player so that no page reads their whole history. All of it follows from seats."""

from django.conf import settings
from django.db import models


class Career(models.Model):
    """Winning streaks. The row is also the lock on its player's other running records."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True)
    streak = models.PositiveIntegerField(default=0)
    best_streak = models.PositiveIntegerField(default=0)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.streak} in a row"


class Tally(models.Model):
    """A player's results under one preset. House rules have a tally for each way of scoring."""

    pk = models.CompositePrimaryKey("user_id", "preset", "scoring")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    preset = models.CharField(max_length=16)
    scoring = models.CharField(max_length=16)
    matches = models.PositiveIntegerField(default=0)
    wins = models.PositiveIntegerField(default=0)
    draws = models.PositiveIntegerField(default=0)
    hands = models.PositiveIntegerField(default=0)
    hands_won = models.PositiveIntegerField(default=0)
    points = models.BigIntegerField(default=0)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.wins} of {self.matches}"

    @property
    def losses(self) -> int:
        return self.matches - self.wins - self.draws


class BotRecord(models.Model):
    """A player's results alone against bots that were all of one level."""

    pk = models.CompositePrimaryKey("user_id", "level")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    level = models.CharField(max_length=8)
    matches = models.PositiveIntegerField(default=0)
    wins = models.PositiveIntegerField(default=0)
    draws = models.PositiveIntegerField(default=0)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.wins} of {self.matches}"

    @property
    def losses(self) -> int:
        return self.matches - self.wins - self.draws


class Rivalry(models.Model):
    """How often a player was placed ahead of another person, and how often behind."""

    pk = models.CompositePrimaryKey("user_id", "rival_id")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    rival = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    matches = models.PositiveIntegerField(default=0)
    ahead = models.PositiveIntegerField(default=0)
    behind = models.PositiveIntegerField(default=0)

    class Meta:
        indexes = [models.Index(fields=["user", "-matches", "rival"], name="closest_rivals")]
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.ahead} to {self.behind}"

    @property
    def level(self) -> int:
        return self.matches - self.ahead - self.behind
