from typing import Any

import msgspec
from django.conf import settings
from django.db import models

from games.engine.rules import Rules

NAME_LENGTH = 40


class SavedRules(models.Model):
    """Rules that someone has named. A table takes a copy, so changing them alters no match."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="saved_rules")
    name = models.CharField(max_length=NAME_LENGTH)
    options: "models.JSONField[Any, Any]" = models.JSONField()

    class Meta:
        ordering = ["-id"]
        default_permissions = ()
        verbose_name_plural = "saved rules"
        constraints = [models.UniqueConstraint(fields=["owner", "name"], name="one_set_of_rules_a_name")]

    def __str__(self) -> str:
        return self.name

    @property
    def rules(self) -> Rules:
        return msgspec.convert(self.options, Rules)
