from django.db import migrations, models
from django.db.migrations.state import StateApps

from games.engine.version_1 import from_version_1


def write_powers(apps: StateApps, schema_editor: object) -> None:
    for model in ("Table", "Match"):
        rows = apps.get_model("games", model).objects.filter(options__has_key="twos").order_by("pk")
        after = 0
        while batch := list(rows.filter(pk__gt=after).values_list("pk", "options")[:500]):
            after = batch[-1][0]
            # Few differ, so each kind is written with one statement.
            for options in {repr(options): options for _, options in batch}.values():
                alike = [key for key, own in batch if own == options]
                rows.filter(pk__in=alike).update(options=from_version_1(options))


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_plain_searches"),
    ]

    operations = [
        migrations.AddField(
            model_name="member",
            name="joins_next_hand",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="first_hand",
            field=models.PositiveIntegerField(default=1, help_text="A later one for a latecomer."),
        ),
        migrations.AddField(
            model_name="seat",
            name="opening_score",
            field=models.IntegerField(
                help_text="The total, or number, that a latecomer was given.", null=True
            ),
        ),
        migrations.AlterField(
            model_name="logentry",
            name="action",
            field=models.CharField(max_length=129),
        ),
        migrations.AlterField(
            model_name="seat",
            name="hands",
            field=models.PositiveIntegerField(
                default=0, help_text="Its rows of the score sheet, at the end."
            ),
        ),
        migrations.RunPython(write_powers),
    ]
