"""The "Hosts" group: its members get into the admin, for the matches that they dealt."""

from django.contrib.auth.models import Group

from accounts.models import User

HOSTS = "Hosts"


def is_host(user: User) -> bool:
    return any(group.name == HOSTS for group in user.groups.all())


def appoint(user: User) -> None:
    user.groups.add(Group.objects.get(name=HOSTS))


def dismiss(user: User) -> None:
    user.groups.remove(Group.objects.get(name=HOSTS))
    User.objects.filter(pk=user.pk, is_superuser=False).update(is_staff=False)
