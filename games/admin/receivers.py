"""The ready "Hosts" group, and what moderation does when an account changes."""

from typing import Any

from django.apps import AppConfig
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import transaction
from django.db.models.signals import m2m_changed, post_migrate, post_save
from django.dispatch import receiver

from accounts import hosts_group, signals
from accounts.models import User
from games.models import Match
from games.tables import moderation


@receiver(post_migrate)
def make_the_hosts_group(app_config: AppConfig, using: str, **options: Any) -> None:
    apps = options.get("apps")
    if app_config.label != "games" or (apps and not {"auth", "contenttypes"} <= apps.app_configs.keys()):
        return
    create_permissions(app_config, verbosity=0, using=using)  # Django's own receiver may come later.
    group, _ = Group.objects.using(using).get_or_create(name=hosts_group.NAME)
    needed = Permission.objects.using(using).filter(
        content_type__app_label="games", codename__in=["view_match", "change_match"]
    )
    group.permissions.add(*needed)


@receiver(m2m_changed, sender=User.groups.through)
def let_the_group_into_the_admin(instance: User | Group, action: str, pk_set: set[int], **_: Any) -> None:
    if action != "post_add":
        return
    joined = pk_set if isinstance(instance, Group) else {instance.pk}
    let_in = User.objects.filter(pk__in=joined, groups__name=hosts_group.NAME).update(is_staff=True)
    if let_in and isinstance(instance, User):
        instance.is_staff = True


@receiver(signals.deactivating)
def spare_a_rival(user: User, by: User, **_: Any) -> str | None:
    """A deactivated player would be replaced by a bot, and so come last."""
    if Match.objects.filter(rated=True, ended_at=None, seats__user=user).filter(seats__user=by).exists():
        return f"You are playing a rated match against {user}. Finish it first, or ask another superuser."
    return None


@receiver(signals.renamed)
def replace_the_name(user: User, **_: Any) -> None:
    moderation.replace_name(user)


@receiver(post_save, sender=User)
def show_pads_a_new_name(instance: User, update_fields: frozenset[str] | None, **_: Any) -> None:
    if "name" in (update_fields or ()):
        transaction.on_commit(lambda: moderation.refresh_pads(instance.pk))


@receiver(signals.data_requested)
def list_avoids_and_reports(user: User, **_: Any) -> dict[str, Any]:
    return moderation.own_data(user)
