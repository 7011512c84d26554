from typing import Any

import msgspec
from django.conf import settings
from django.db import models

from games.engine.rules import Rules


class PlayNowChoice(models.Model):
    """What a player last chose for Play now. It is not in the session, which signing up empties."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+")
    bots = models.PositiveSmallIntegerField(default=1)
    level = models.CharField(max_length=8, default="easy")
    options: "models.JSONField[Any, Any]" = models.JSONField(default=dict)
    length = models.CharField(max_length=8, default="match")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.bots} {self.level}"

    @property
    def rules(self) -> Rules:
        """As chosen, before they are fitted to the length."""
        return msgspec.convert(self.options, Rules)
