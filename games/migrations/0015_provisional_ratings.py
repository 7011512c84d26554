from typing import Any

from django.conf import settings
from django.db import migrations, models


def count_opponents(apps: Any, schema_editor: Any) -> None:
    """Deleted accounts can't be told apart, so they count as one opponent, number 0."""
    Rating, Seat = apps.get_model("games", "Rating"), apps.get_model("games", "Seat")
    for user_id, matches in list(Rating.objects.values_list("pk", "matches")):
        rated = Seat.objects.filter(user=user_id, rating__isnull=False).values("match")
        others = Seat.objects.filter(match__in=rated).exclude(user=user_id)
        opponents = [one or 0 for one in others.order_by().values_list("user", flat=True).distinct()[:3]]
        provisional = matches < 10 or len(opponents) < 3
        Rating.objects.filter(pk=user_id).update(opponents=opponents, provisional=provisional)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0014_public_tables"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="rating",
            name="leaderboard",
        ),
        migrations.AddField(
            model_name="rating",
            name="opponents",
            field=models.JSONField(
                db_default=[], default=list, help_text="The first few accounts that they were rated against."
            ),
        ),
        migrations.AddField(
            model_name="rating",
            name="provisional",
            field=models.BooleanField(db_default=True, default=True),
        ),
        migrations.AddIndex(
            model_name="rating",
            index=models.Index(
                condition=models.Q(("provisional", False)), fields=["-value", "user"], name="leaderboard"
            ),
        ),
        migrations.RunPython(count_opponents, migrations.RunPython.noop),
    ]
