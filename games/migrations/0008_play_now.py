from collections import Counter
from itertools import groupby
from typing import Any

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


def count_past_matches(apps: Any, schema_editor: Any) -> None:
    """Those that one person played against bots of one level."""
    Seat, BotRecord = apps.get_model("games", "Seat"), apps.get_model("games", "BotRecord")
    seats = Seat.objects.filter(result__in=("won", "lost", "drawn")).order_by("match_id")
    rows = seats.values_list("match_id", "user_id", "bot", "result", named=True).iterator()
    results: dict[tuple[int, str], Counter[str]] = {}
    for _, group in groupby(rows, lambda seat: seat.match_id):
        together = list(group)
        people = [seat for seat in together if not seat.bot]
        levels = {seat.bot for seat in together if seat.bot}
        if len(people) == len(levels) == 1 and people[0].user_id:
            results.setdefault((people[0].user_id, levels.pop()), Counter())[people[0].result] += 1
    records = [
        BotRecord(
            user_id=user_id, level=level, matches=count.total(), wins=count["won"], draws=count["drawn"]
        )
        for (user_id, level), count in results.items()
    ]
    BotRecord.objects.bulk_create(records, batch_size=1000)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0007_pace"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="PlayNowChoice",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("bots", models.PositiveSmallIntegerField(default=1)),
                ("level", models.CharField(default="easy", max_length=8)),
                ("options", models.JSONField(default=dict)),
                ("length", models.CharField(default="match", max_length=8)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="BotRecord",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "user_id", "level", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("level", models.CharField(max_length=8)),
                ("matches", models.PositiveIntegerField(default=0)),
                ("wins", models.PositiveIntegerField(default=0)),
                ("draws", models.PositiveIntegerField(default=0)),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.RunPython(count_past_matches, migrations.RunPython.noop),
    ]
