"""Links that open a match to others. Each player has their own, and can withdraw only that."""

import secrets

from games.models import Seat


def share(seat: Seat) -> None:
    """Asking twice keeps the first link, which may have been sent already."""
    Seat.objects.filter(pk=seat.pk, user=seat.user_id, share_key="").update(share_key=secrets.token_hex(16))


def withdraw(seat: Seat) -> None:
    Seat.objects.filter(pk=seat.pk, user=seat.user_id).update(share_key="")
