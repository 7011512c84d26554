"""The "Hosts" group: its members get into the admin, for the matches that they dealt.

It has nothing to do with being a table's host, which anyone can be.
"""

from django.contrib.auth.models import Group

from accounts.models import User

NAME = "Hosts"


def is_member(user: User) -> bool:
    return any(group.name == NAME for group in user.groups.all())


def add(user: User) -> None:
    user.groups.add(Group.objects.get(name=NAME))


def remove(user: User) -> None:
    user.groups.remove(Group.objects.get(name=NAME))
    User.objects.filter(pk=user.pk, is_superuser=False).update(is_staff=False)
