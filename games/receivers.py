"""What tables do when an account or a log-in changes."""

from typing import Any

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models.signals import post_delete, post_save, pre_delete
from django.dispatch import receiver
from django.http import HttpRequest
from django.urls import reverse

from accounts import signals
from accounts.models import User
from games import saved_rules
from games.daily import tries as daily_tries
from games.history.download import own_data
from games.models import Connection, Match, Seat
from games.pad import account_changes as pad_accounts
from games.signals import match_settled
from games.tables import account_changes, moderation, presence


@receiver(signals.guest_has_games)
def guest_has_games(guest: User, **_: Any) -> bool:
    return (
        account_changes.has_games(guest) or guest.saved_rules.exists() or pad_accounts.kept_by(guest).exists()
    )


@receiver(signals.guest_claimed)
def guest_claimed(guest: User, user: User, **_: Any) -> bool:
    # First, as the guest may be deleted once their seats have moved.
    moderation.bring_along(guest, user)
    brought_rules = saved_rules.bring_along(guest, user)
    brought_pads = pad_accounts.claim(guest, user)
    brought_games = account_changes.claim(guest, user)
    daily_tries.bring_along(user)
    return brought_games or brought_rules or brought_pads


@receiver(signals.data_requested)
def data_requested(user: User, request: HttpRequest, **_: Any) -> dict[str, Any]:
    return own_data(user, request.build_absolute_uri(reverse("matches")))


@receiver(signals.data_requested)
def daily_deals_requested(user: User, **_: Any) -> dict[str, Any]:
    return {"daily_deals": daily_tries.own_data(user)}


@receiver(match_settled)
def score_a_daily_deal(match: Match, seats: list[Seat], **_: Any) -> None:
    daily_tries.settle(match, seats)


@receiver(pre_delete, sender=User)
def on_account_deleted(instance: User, **_: Any) -> None:
    pad_accounts.delete_account(instance)
    account_changes.delete_account(instance)


@receiver(post_delete, sender=Session)
def close_the_sockets_of_a_login(instance: Session, **_: Any) -> None:
    sockets = Connection.objects.filter(session_key=instance.session_key)
    # Until the commit, another socket can still open with it.
    transaction.on_commit(lambda: presence.disconnect(sockets))


@receiver(post_save, sender=User)
def reopen_the_sockets_of_an_account(
    instance: User, created: bool, raw: bool, update_fields: frozenset[str] | None, **_: Any
) -> None:
    """Reconnecting shows a new name, and shuts out a deactivated account or an old password's log-ins."""
    if not created and not raw and update_fields != frozenset({"last_login"}):
        transaction.on_commit(lambda: presence.disconnect(Connection.objects.filter(member__user=instance)))
