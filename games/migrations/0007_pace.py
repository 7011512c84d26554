from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0006_saved_rules"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="pace",
            field=models.CharField(
                default="steady", help_text="Of the bots, for someone alone with them.", max_length=8
            ),
        ),
    ]
