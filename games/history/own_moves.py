from django.db.models import Max

from games.engine.log import Act, By
from games.models import Seat


def count_own_moves(seat: Seat) -> int:
    """The moves that a review looks at: those made in person by the seat's last holder."""
    log = seat.match.log.filter(seat=seat.number)
    # A guest who logs in hands the seat to their own account, and is still the same person.
    taken_over = log.filter(action=Act.HAND_OVER).exclude(by=By.PLAYER).aggregate(at=Max("number"))["at"]
    return log.filter(by=By.PLAYER, number__gt=taken_over or 0).exclude(action__in=list(Act)).count()
