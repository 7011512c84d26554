"""How much one visitor can have the site store. It may wait for Redis, so count outside any lock."""

from typing import Any, NamedTuple

from accounts.quotas import Quota
from games.protocol import incoming
from games.wording import limits

# A school's worth, and guests cost too little to leave the address out.
PEOPLE_AN_ADDRESS = 20


class Limit(NamedTuple):
    name: str
    an_hour: int
    a_day: int
    reason: Any

    def spend(self, user_id: int, address: str) -> None:
        """Raises OverLimit. The person comes first, so as not to use up their network's share."""
        for key, share, where in ((f"{self.name}-{user_id}", 1, ""), (self.name, PEOPLE_AN_ADDRESS, address)):
            Quota(key, f"{self.an_hour * share} per hour", self.reason).spend(where)
            Quota(key, f"{self.a_day * share} per day", self.reason).spend(where)


TABLES = Limit("tables", 120, 500, limits.TABLES)
PUBLIC_SEATS = Limit("public_seats", 120, 500, limits.PUBLIC_SEATS)
DEALS = Limit("deals", 120, 500, limits.DEALS)
PADS = Limit("pads", 60, 200, limits.PADS)
PAD_CHANGES = Limit("pad_changes", 1000, 4000, limits.PAD_CHANGES)
INTERRUPTIONS = Limit("interruptions", 300, 1000, limits.INTERRUPTIONS)

# The commands that add rows. Those that undo an interruption are free, so that no table gets stuck.
OF_COMMANDS: dict[type[incoming.Command], Limit] = {
    **dict.fromkeys((incoming.Deal, incoming.Rematch, incoming.Restart), DEALS),
    **dict.fromkeys(
        (incoming.Pause, incoming.Leave, incoming.StandIn, incoming.Skip, incoming.GiveSeat, incoming.DealIn),
        INTERRUPTIONS,
    ),
    incoming.SetPace: INTERRUPTIONS,
}
