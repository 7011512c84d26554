from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0003_review_codes"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.DeleteModel(name="Meeting"),
        migrations.RemoveIndex(model_name="match", name="matches_by_start"),
        migrations.RemoveIndex(model_name="match", name="matches_by_state"),
        migrations.RemoveIndex(model_name="match", name="matches_by_preset"),
        migrations.RemoveIndex(model_name="match", name="matches_by_dealer"),
        migrations.RemoveIndex(model_name="match", name="matches_by_both"),
        migrations.RemoveIndex(model_name="match", name="dealt_by_state"),
        migrations.RemoveIndex(model_name="match", name="dealt_by_preset"),
        migrations.RemoveIndex(model_name="match", name="dealt_by_both"),
        migrations.RemoveIndex(model_name="seat", name="history"),
        migrations.RemoveIndex(model_name="seat", name="history_by_preset"),
        migrations.RemoveIndex(model_name="seat", name="history_by_result"),
        migrations.RemoveIndex(model_name="seat", name="history_by_both"),
        migrations.RemoveIndex(model_name="seat", name="history_by_dealer"),
        migrations.RemoveField(model_name="seat", name="dealt_by"),
        migrations.RemoveField(model_name="seat", name="preset"),
        migrations.RemoveField(model_name="seat", name="started_at"),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(fields=["state", "id"], name="matches_by_state"),
        ),
    ]
