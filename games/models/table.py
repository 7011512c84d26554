import re
import secrets

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.models.secret import Secret
from games.models.terms import Terms

# No two of these look alike, and with no vowels they spell nothing.
CODE_ALPHABET = "CDFHJKMNPRTVWXY23456789"
CODE_LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str:
    """A room code from what people type or paste: any case, spaces, dashes, or the whole link."""
    if link := re.search(r"/(?:t|watch)/([^/?#\s]+)", typed, re.IGNORECASE):
        typed = link[1]
    return re.sub(r"[\W_]", "", typed).upper()


class Table(Terms):
    """A room: its code, its people, the terms of its next match, and the match on it now."""

    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_code)
    host = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    deputy = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+", help_text="Hosts meanwhile."
    )
    match = models.OneToOneField("Match", models.PROTECT, null=True, related_name="+")
    next_secret = models.OneToOneField(Secret, models.PROTECT, related_name="+")
    next_lead = models.PositiveSmallIntegerField(default=0)
    quick = models.BooleanField(default=False, help_text="Made by Play now, and not dealt yet.")
    closed = models.BooleanField(default=False)
    version = models.PositiveIntegerField(default=0)
    changed_at = models.DateTimeField(default=timezone.now)
    review_at = models.DateTimeField(null=True, help_text="When an absence next needs looking at.")

    class Meta:
        indexes = [
            models.Index(fields=["review_at"], condition=models.Q(review_at__isnull=False), name="to_review"),
        ]

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.code])

    def close(self) -> None:
        self.closed, self.review_at = True, None
        self.members.all().delete()

    @property
    def acting_host_id(self) -> int | None:
        return self.deputy_id or self.host_id


class Member(models.Model):
    """A person or a bot at a table. Members are seated at the next deal, in order of joining."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="members")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="memberships")
    bot = models.CharField(max_length=8, blank=True, help_text="The level; blank for a person.")
    bot_name = models.CharField(max_length=24, blank=True)
    joined_at = models.DateTimeField(default=timezone.now)
    offline_since = models.DateTimeField(null=True)
    left = models.BooleanField(default=False, help_text="Pressed Leave during the match.")
    seed = models.CharField(max_length=64, blank=True, help_text="Their random value for the next match.")
    accepts_stake = models.BooleanField(default=False)
    wants_rematch = models.BooleanField(default=False)

    class Meta:
        ordering = ["joined_at", "id"]
        constraints = [models.UniqueConstraint(fields=["table", "user"], name="one_membership_an_account")]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.user.name if self.user else self.bot_name

    @property
    def online(self) -> bool:
        return self.offline_since is None
