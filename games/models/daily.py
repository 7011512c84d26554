from django.conf import settings
from django.db import models
from django.urls import reverse

from games.models.match import Match
from games.models.secret import Secret


class DailyDeal(models.Model):
    """One date's cards. Its secret is drawn at random when the date's first player asks for it."""

    date = models.DateField(primary_key=True)
    secret = models.OneToOneField(Secret, models.PROTECT, related_name="+")
    par = models.PositiveIntegerField(help_text="What the expert scored in the player's seat.")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.date.isoformat()


class DailyTry(models.Model):
    """One player's go at one date's deal. The row lasts as long as its match, whose record names the date."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="daily_try")
    deal = models.ForeignKey(DailyDeal, models.PROTECT, related_name="tries", db_index=False)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="daily_tries", db_index=False
    )
    score = models.PositiveIntegerField(null=True, help_text="Once it has been played to the end.")
    streak = models.PositiveIntegerField(default=0, help_text="The dates in a row with a score, up to this.")

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["user", "deal"], name="one_try_a_date")]
        indexes = [models.Index(fields=["deal", "score"], name="daily_scores")]

    def __str__(self) -> str:
        return self.deal_id.isoformat()

    def get_absolute_url(self) -> str:
        return reverse("daily_result", args=[self.match.public_id])
