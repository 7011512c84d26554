"""A match's append-only log, and what is stored beside it so that nothing needs a full replay."""

from typing import Any

import msgspec
from django.db import models

from games.engine.log import By, Entry
from games.engine.match import Carried
from games.engine.moves import LONGEST_MOVE
from games.engine.scoring import Row
from games.models.match import Match


class LogEntry(models.Model):
    # The key is the lock: of two entries with one number, the database takes only one.
    pk = models.CompositePrimaryKey("match_id", "number")
    match = models.ForeignKey(Match, models.CASCADE, related_name="log", db_index=False)
    number = models.PositiveIntegerField()
    action = models.CharField(max_length=LONGEST_MOVE)
    seat = models.PositiveSmallIntegerField(null=True)
    by = models.CharField(max_length=8, db_column="made_by")
    at = models.FloatField(help_text="Unix time.")
    due = models.FloatField(null=True, help_text="Unix time at which the table next acts by itself.")
    alarm = models.PositiveIntegerField(help_text="The entry that set the pending wake-up.")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.number}. {self.action}"

    @property
    def entry(self) -> Entry:
        return Entry(self.action, self.seat, By(self.by))


class Deal(models.Model):
    pk = models.CompositePrimaryKey("match_id", "hand_number")
    match = models.ForeignKey(Match, models.CASCADE, related_name="deals", db_index=False)
    hand_number = models.PositiveIntegerField()
    data: "models.JSONField[Any, Any]" = models.JSONField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Hand {self.hand_number}"

    @property
    def carried(self) -> Carried:
        return msgspec.convert(self.data, Carried)


class Checkpoint(models.Model):
    """A long hand as it stood after one entry. It can be deleted at any time: the log is the truth."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True)
    version = models.PositiveIntegerField()
    layout = models.BigIntegerField(help_text="Tells whether this release can read the data.")
    data = models.BinaryField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"After entry {self.version}"


class ScoreRow(models.Model):
    pk = models.CompositePrimaryKey("match_id", "number")
    match = models.ForeignKey(Match, models.CASCADE, related_name="rows", db_index=False)
    number = models.PositiveIntegerField()
    data: "models.JSONField[Any, Any]" = models.JSONField()
    corrected = models.BooleanField(default=False, help_text="On a score pad.")

    class Meta:
        ordering = ["number"]
        default_permissions = ()

    def __str__(self) -> str:
        return f"Row {self.number}"

    @property
    def row(self) -> Row:
        return msgspec.convert(self.data, Row)
