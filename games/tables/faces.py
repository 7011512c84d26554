"""Changing a player's face, at every table where they sit."""

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games.models import Member, Table
from games.tables import store
from games.tables.account_changes import lock_account
from games.tables.policy.change import Change


@transaction.atomic
def change_face(user_id: int, face: str) -> None:
    """Raises Refused if the account has just been deleted."""
    lock_account(user_id)
    joined = Member.objects.filter(user=user_id).order_by("table").values_list("table", flat=True)
    tables = [store.read(table_id) for table_id in joined if Table.lock(table_id)]
    # Not save(), which closes the player's sockets: the others would see them go offline.
    User.objects.filter(pk=user_id).update(face=face)
    for before in tables:
        if before and (after := store.read(before.id)):
            store.save(before, Change(after, None, store.read_presence(before.id), timezone.now()))
