"""What events do when a match ends, the sweeper passes, or an account changes."""

from typing import Any

from django.db import transaction
from django.db.models import F
from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts import signals as account_signals
from accounts.models import User
from clubs.events import access, account_changes, rounds
from clubs.events.models import CODE_LENGTH, Event
from games import signals
from games.forms.room_code import Elsewhere
from games.models import Match, Seat, Table
from games.views.way_back import WayBack


@receiver(signals.match_settled)
def match_settled(match: Match, seats: list[Seat], **kwargs: Any) -> None:
    rounds.settle(match, seats)


@receiver(signals.sweeping)
def sweeping(**kwargs: Any) -> None:
    rounds.move_all_on()


@receiver(signals.may_open_match)
def may_open_match(viewer: User, match: Match, **kwargs: Any) -> bool:
    return bool(match.kind) and access.with_sheets_open_to(viewer).filter(tables__match=match).exists()


@receiver(signals.way_back_wanted)
def way_back_wanted(viewer: Any, table: Table, **kwargs: Any) -> WayBack | None:
    """A table's code does not give away the event's."""
    if not isinstance(viewer, User):
        return None
    if (found := access.place_of(table, viewer)) is None:
        return None
    code, name, round_number, number = found
    place = _("Round %(round)s, table %(table)s") % {"round": round_number, "table": number}
    return WayBack(reverse("event", args=[code]), name, place)


@receiver(signals.code_entered)
def code_entered(code: str, **kwargs: Any) -> Elsewhere | None:
    if len(code) == CODE_LENGTH and Event.objects.filter(code=code).exists():
        return Elsewhere(reverse("event", args=[code]), reverse("event_tv", args=[code]))
    return None


@receiver(account_signals.guest_has_games)
def guest_has_games(guest: User, **kwargs: Any) -> bool:
    return guest.event_entries.exists() or guest.events.exists()


@receiver(account_signals.guest_claimed)
def guest_claimed(guest: User, user: User, **kwargs: Any) -> int:
    return account_changes.claim(guest, user)


@receiver(account_signals.data_requested)
def data_requested(user: User, **kwargs: Any) -> dict[str, Any]:
    return {"events": account_changes.own_events(user)}


@receiver(account_signals.renamed)
def replace_a_withdrawn_name(user: User, old_name: str, **kwargs: Any) -> None:
    """An organiser who renames a guest leaves a copy of the name in their entry."""
    user.event_entries.filter(given_name=old_name).update(given_name="")
    over = Event.objects.filter(entrants__user=user, stage=Event.Stage.OVER)
    transaction.on_commit(lambda: over.update(version=F("version") + 1))


@receiver(pre_delete, sender=User)
def on_account_deleted(instance: User, **kwargs: Any) -> None:
    account_changes.forget(instance)


@receiver(post_save, sender=User)
def show_a_new_name_or_face(
    instance: User, created: bool, raw: bool, update_fields: frozenset[str] | None, **kwargs: Any
) -> None:
    if not created and not raw and update_fields != frozenset({"last_login"}):
        running = Event.objects.filter(entrants__user=instance).exclude(stage=Event.Stage.OVER)
        transaction.on_commit(lambda: running.update(version=F("version") + 1))
