"""Saving rules under a name. Each change holds the owner's lock, so that names and the limit hold."""

from itertools import count

import msgspec
from django.db import transaction

from accounts import names
from accounts.models import User
from games.engine.refusal import Refused
from games.engine.rules import Rules
from games.models.saved_rules import NAME_LENGTH, SavedRules
from games.tables.account_changes import lock_account

MOST_SAVED = 20


class NameTaken(Exception):
    pass


class TooMany(Exception):
    pass


def _by_name(owner: User) -> dict[str, SavedRules]:
    return {names.fold(saved.name): saved for saved in owner.saved_rules.all()}


@transaction.atomic
def save(owner: User, name: str, rules: Rules, *, replace: bool = False) -> None:
    """Saving the same rules again changes nothing."""
    lock_account(owner.pk)
    kept = _by_name(owner)
    saved = kept.get(names.fold(name))
    if saved and saved.rules != rules and not replace:
        raise NameTaken
    if not saved and len(kept) >= MOST_SAVED:
        raise TooMany
    saved = saved or SavedRules(owner=owner)
    saved.name, saved.options = name, msgspec.to_builtins(rules)
    saved.save()


@transaction.atomic
def rename(saved: SavedRules, name: str) -> None:
    lock_account(saved.owner_id)
    if _by_name(saved.owner).get(names.fold(name), saved) != saved:
        raise NameTaken
    SavedRules.objects.filter(pk=saved.pk).update(name=name)


def bring_along(guest: User, user: User) -> bool:
    """Whether the guest had any. None is lost to the limit or to a name in use. Needs a transaction."""
    try:
        lock_account(user.pk)
        lock_account(guest.pk)
    except Refused:  # one of them has just been deleted
        return False
    kept, brought = _by_name(user), list(guest.saved_rules.all())
    for saved in brought:
        name, numbers = saved.name, count(2)
        while (other := kept.get(names.fold(name))) and other.rules != saved.rules:
            suffix = f" ({next(numbers)})"
            name = saved.name[: NAME_LENGTH - len(suffix)] + suffix
        if other:
            saved.delete()
        else:
            saved.owner, saved.name = user, name
            saved.save()
            kept[names.fold(name)] = saved
    return bool(brought)
