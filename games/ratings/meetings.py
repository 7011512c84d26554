"""Keeps up who has sat with whom, by which a history is searched for an opponent."""

from collections.abc import Sequence
from itertools import permutations

from django.db import transaction
from django.db.models import OuterRef, Subquery

from accounts.models import User
from accounts.names import searchable
from games.models import Meeting, Seat


def note(seats: Sequence[Seat]) -> None:
    Meeting.objects.bulk_create(
        Meeting(
            seat=seat,
            user_id=seat.user_id,
            rival_id=other.user_id,
            rival_name=searchable(other.name),
            started_at=seat.started_at,
            preset=seat.preset,
            result=seat.result,
        )
        for seat, other in permutations(seats, 2)
        if seat.user_id and (other.user_id or other.bot)
    )


def note_results(seats: Sequence[Seat]) -> None:
    result = Seat.objects.filter(pk=OuterRef("seat")).order_by().values("result")
    Meeting.objects.filter(seat__in=seats).update(result=Subquery(result))


@transaction.atomic
def note_again(match_id: int) -> None:
    Meeting.objects.filter(seat__match=match_id).delete()
    note(list(Seat.objects.filter(match=match_id).select_related("user")))


def rename(user: User) -> None:
    name = searchable(user.name)
    Meeting.objects.filter(rival=user).exclude(rival_name=name).update(rival_name=name)


def follow_seats(guest: User, user: User) -> None:
    """For when the guest's seats have moved to the account, bar any in a match that both were in."""
    moved = Meeting.objects.exclude(seat__match__in=Seat.objects.filter(user=guest).values("match"))
    moved.filter(user=guest).update(user=user)
    moved.filter(rival=guest).update(rival=user, rival_name=searchable(user.name))
