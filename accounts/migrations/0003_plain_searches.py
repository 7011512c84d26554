from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_forget_deleted_names"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="user",
            name="newest_namesakes",
        ),
        migrations.RemoveIndex(
            model_name="user",
            name="superusers",
        ),
        migrations.RemoveIndex(
            model_name="user",
            name="inactive_players",
        ),
        migrations.AlterField(
            model_name="user",
            name="search_name",
            field=models.CharField(blank=True, editable=False, max_length=432),
        ),
    ]
