from typing import Any

import msgspec
from django.db import models
from django.utils.translation import gettext_lazy as _

from games.engine.rules import Rules


class Terms(models.Model):
    """What is agreed before a deal. A match keeps a copy, since its table may agree on others later."""

    class Absence(models.TextChoices):
        SKIP = "skip", _("Their turns are skipped")
        STAND_IN = "stand_in", _("A bot stands in")
        WAIT = "wait", _("Wait for them")

    options: "models.JSONField[Any, Any]" = models.JSONField(default=dict)
    clock = models.PositiveSmallIntegerField(default=20, help_text="Seconds a move; 0 for no clock.")
    stake = models.CharField(max_length=80, blank=True)
    absence = models.CharField(max_length=8, choices=Absence, blank=True)

    class Meta:
        abstract = True

    @property
    def rules(self) -> Rules:
        return msgspec.convert(self.options, Rules)
