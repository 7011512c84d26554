"""The admin's log outlives a deleted player, without their name."""

from typing import Any

from django.contrib.admin.models import LogEntry
from django.contrib.auth.hashers import make_password
from django.contrib.contenttypes.models import ContentType
from django.db.models import QuerySet
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from accounts import names
from accounts.models import User

# An entry must have an author. Those of deleted players pass to one closed account, whose name is reserved.
FORMER_AUTHOR = names.fold(names.FORMER_PLAYER)


def entries_about(player: User) -> QuerySet[LogEntry]:
    players = ContentType.objects.get_for_model(User)
    return LogEntry.objects.filter(content_type=players, object_id=str(player.pk))


@receiver(pre_delete, sender=User)
def anonymise_entries(instance: User, **_: Any) -> None:
    entries_about(instance).update(object_repr=names.FORMER_PLAYER)
    made = LogEntry.objects.filter(user=instance)
    if made.exists():
        closed = {"name": names.FORMER_PLAYER, "is_active": False, "password": make_password(None)}
        made.update(user=User.objects.get_or_create(username=FORMER_AUTHOR, defaults=closed)[0])
