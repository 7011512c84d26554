"""Takes the names of players who are already deleted out of the admin's log."""

from typing import Any

from django.db import migrations
from django.db.models import TextField
from django.db.models.functions import Cast


def forget(apps: Any, schema_editor: Any) -> None:
    players = apps.get_model("accounts", "User").objects.values(key=Cast("pk", TextField()))
    entries = apps.get_model("admin", "LogEntry").objects
    about_players = entries.filter(content_type__app_label="accounts", content_type__model="user")
    about_players.exclude(object_id__in=players).update(object_repr="Former player")


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("contenttypes", "0002_remove_content_type_name"),
    ]
    operations = [migrations.RunPython(forget, migrations.RunPython.noop)]
