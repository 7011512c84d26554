import django.db.models.deletion
from django.db import migrations, models
from django.db.migrations.state import StateApps
from django.utils import timezone


def start_absences_afresh(apps: StateApps, schema_editor: object) -> None:
    """Tables now close some time after everyone has gone. Nobody was told so before today."""
    now = timezone.now()
    apps.get_model("games", "Member").objects.exclude(offline_since=None).update(offline_since=now)
    apps.get_model("games", "Table").objects.filter(closed=False).update(review_at=now)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Checkpoint",
            fields=[
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="games.match",
                    ),
                ),
                ("version", models.PositiveIntegerField()),
                ("layout", models.BigIntegerField(help_text="Tells whether this release can read the data.")),
                ("data", models.BinaryField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.RemoveIndex(
            model_name="table",
            name="open_tables",
        ),
        migrations.RunPython(start_absences_afresh, migrations.RunPython.noop),
    ]
