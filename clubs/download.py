"""A player's clubs, for the download of their data. It holds nothing of other members."""

from typing import Any

from django.db.models import F

from accounts.models import User
from clubs.models import Result


def own_clubs(user: User) -> list[dict[str, Any]]:
    return [
        {
            "name": member.club.name,
            "member": member.active,
            "organiser": member.organiser,
            "joined_at": member.joined_at,
            "seasons": list(
                member.standings.order_by("season__number").values(
                    "played", "won", "points", "champion", number=F("season__number")
                )
            ),
            "matches": list(
                member.placings.filter(result__state=Result.State.COUNTED)
                .order_by("result")
                .values("points", "won", match=F("result__match__public_id"))
            ),
        }
        for member in user.club_memberships.select_related("club").order_by("pk")
    ]
