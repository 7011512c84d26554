from datetime import timedelta

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models
from django.db.migrations.state import StateApps
from django.utils import timezone


def start_absences_afresh(apps: StateApps, schema_editor: object) -> None:
    """Tables now close some time after everyone has gone, and nobody was told so before today."""
    now = timezone.now()
    apps.get_model("games", "Member").objects.exclude(offline_since=None).update(offline_since=now)
    tables = apps.get_model("games", "Table").objects.filter(closed=False)
    tables.update(check_at=now)
    # Waiting is now usual where there is no clock, but these people were told otherwise.
    untimed = tables.filter(clock=0, absence="")
    untimed.filter(options__scoring="single").update(absence="skip")
    untimed.update(absence="stand_in")
    tables.filter(match__rated=True, match__state="paused").update(held_until=now + timedelta(days=1))


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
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
            name="to_review",
        ),
        migrations.RemoveIndex(
            model_name="table",
            name="open_tables",
        ),
        migrations.RenameField(
            model_name="table",
            old_name="host",
            new_name="owner",
        ),
        migrations.RemoveField(
            model_name="table",
            name="review_at",
        ),
        migrations.RemoveField(
            model_name="webprocess",
            name="troubled_at",
        ),
        migrations.AddField(
            model_name="member",
            name="cut_off_at",
            field=models.DateTimeField(
                help_text="When a fault of the site last closed their socket.", null=True
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="namesake",
            field=models.PositiveSmallIntegerField(default=0, help_text="Tells two of one name apart."),
        ),
        migrations.AddField(
            model_name="member",
            name="notices",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="member",
            name="plays_on_in",
            field=models.PositiveIntegerField(help_text="The hand in which they declined to end.", null=True),
        ),
        migrations.AddField(
            model_name="member",
            name="removed",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="member",
            name="sits_out",
            field=models.CharField(blank=True, max_length=10),
        ),
        migrations.AddField(
            model_name="seat",
            name="namesake",
            field=models.PositiveSmallIntegerField(default=0, help_text="Tells two of one name apart."),
        ),
        migrations.AddField(
            model_name="table",
            name="check_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="table",
            name="held_until",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="table",
            name="locked",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="table",
            name="running_since",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AlterField(
            model_name="connection",
            name="member",
            field=models.ForeignKey(
                db_constraint=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="connections",
                to="games.member",
            ),
        ),
        migrations.AlterField(
            model_name="match",
            name="absence",
            field=models.CharField(
                blank=True,
                choices=[
                    ("skip", "Their turns are skipped"),
                    ("stand_in", "A bot stands in"),
                    ("wait", "Wait for them"),
                ],
                max_length=8,
            ),
        ),
        migrations.AlterField(
            model_name="table",
            name="absence",
            field=models.CharField(
                blank=True,
                choices=[
                    ("skip", "Their turns are skipped"),
                    ("stand_in", "A bot stands in"),
                    ("wait", "Wait for them"),
                ],
                max_length=8,
            ),
        ),
        migrations.AddIndex(
            model_name="table",
            index=models.Index(
                condition=models.Q(("check_at__isnull", False)), fields=["check_at"], name="to_check"
            ),
        ),
        migrations.RunPython(start_absences_afresh, migrations.RunPython.noop),
    ]
