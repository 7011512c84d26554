"""The ready "Hosts" group, and what keeps a superuser who plays honest."""

from typing import Any

from django.apps import AppConfig
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db.models.signals import m2m_changed, post_migrate
from django.dispatch import receiver

from accounts import signals
from accounts.hosts import HOSTS
from accounts.models import User
from games.models import Match


@receiver(post_migrate)
def make_the_hosts_group(app_config: AppConfig, using: str, **options: Any) -> None:
    apps = options.get("apps")
    if app_config.label != "games" or (apps and not {"auth", "contenttypes"} <= apps.app_configs.keys()):
        return
    create_permissions(app_config, verbosity=0, using=using)  # Django's own receiver may come later.
    group, _ = Group.objects.using(using).get_or_create(name=HOSTS)
    needed = Permission.objects.using(using).filter(
        content_type__app_label="games", codename__in=["view_match", "change_match"]
    )
    group.permissions.add(*needed)


@receiver(m2m_changed, sender=User.groups.through)
def let_hosts_into_the_admin(instance: User | Group, action: str, pk_set: set[int], **_: Any) -> None:
    if action != "post_add":
        return
    joined = pk_set if isinstance(instance, Group) else {instance.pk}
    if User.objects.filter(pk__in=joined, groups__name=HOSTS).update(is_staff=True) and isinstance(
        instance, User
    ):
        instance.is_staff = True


@receiver(signals.deactivating)
def spare_a_rival(user: User, by: User, **_: Any) -> str | None:
    """Shut out, they would be given a stand-in and come last."""
    if Match.objects.filter(rated=True, ended_at=None, seats__user=user).filter(seats__user=by).exists():
        return f"You are playing a rated match against {user}. Finish it first, or ask another superuser."
    return None
