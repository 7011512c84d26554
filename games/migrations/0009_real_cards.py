import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_play_now"),
    ]

    operations = [
        migrations.AddField(
            model_name="scorerow",
            name="corrected",
            field=models.BooleanField(default=False, help_text="On a score pad."),
        ),
        migrations.AddField(
            model_name="seat",
            name="bare_name",
            field=models.CharField(blank=True, help_text="On a score pad, with no account.", max_length=24),
        ),
        migrations.AlterField(
            model_name="match",
            name="secret",
            field=models.OneToOneField(
                null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="games.secret"
            ),
        ),
        migrations.AlterField(
            model_name="match",
            name="table",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="matches",
                to="games.table",
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="share_key",
            field=models.CharField(blank=True, help_text="A keeper's, who may have no seat.", max_length=32),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("table", None)), fields=["dealt_by", "table", "id"], name="pads_kept"
            ),
        ),
    ]
