from typing import Any

from django.db import migrations, models
from django.db.models.functions import Mod

import accounts.faces


def give_faces(apps: Any, schema_editor: Any) -> None:
    """A new column's default is worked out once, which would give everyone the same face."""
    players = apps.get_model("accounts", "User").objects.using(schema_editor.connection.alias)
    turns = players.alias(turn=Mod("pk", len(accounts.faces.FACES)))
    for turn, face in enumerate(accounts.faces.FACES):
        turns.filter(turn=turn).update(face=face)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0003_plain_searches")]

    operations = [
        migrations.AddField(
            model_name="user",
            name="face",
            field=models.CharField(default=accounts.faces.random_face, max_length=16),
        ),
        migrations.RunPython(give_faces, migrations.RunPython.noop),
    ]
