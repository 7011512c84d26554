"""Starting a match: the first at a table, or a rematch."""

from games.engine.match import begin
from games.engine.refusal import Refused
from games.engine.rules import HOUSE_RULES, MIN_SEATS, preset_key
from games.models import Match, Member, Seat, Secret, Table
from games.tables import reading, writing
from games.tables.careers import meetings
from games.tables.changes import changing, hosting
from games.tables.hosting.lobby import must_be_in_lobby
from games.tables.people import attendance, seats


def deal(table_id: int, user_id: int) -> None:
    with hosting(table_id, user_id) as table:
        must_be_in_lobby(table)
        members = list(table.members.select_related("user"))
        if obstacle := _obstacle(table, members):
            raise obstacle
        start_match(table, members)


def rematch(table_id: int, user_id: int) -> None:
    """Starts when the host asks, or all who are there have; from the lobby, if it can't be dealt."""
    with changing(table_id) as table:
        _must_be_over(table)
        seats.take_back_leave(table, user_id)
        table.members.filter(user=user_id).update(wants_rematch=True)
        people = table.members.exclude(user=None)
        if user_id == table.acting_host_id or all(one.wants_rematch for one in people if one.online):
            _clear(table)
            members = list(table.members.select_related("user"))
            if not _obstacle(table, members):
                start_match(table, members)


def back_to_lobby(table_id: int, user_id: int) -> None:
    with hosting(table_id, user_id) as table:
        _must_be_over(table)
        _clear(table)


def start_match(table: Table, members: list[Member]) -> None:
    match = Match.objects.create(
        table=table,
        dealt_by_id=table.acting_host_id,
        options=table.options,
        preset=preset_key(table.rules),
        rated=would_be_rated(table, members),
        clock=table.clock,
        stake=table.stake,
        absence=table.absence,
        secret=table.next_secret,
        first_lead=table.next_lead % len(members),
    )
    dealt_in = Seat.objects.bulk_create(
        Seat(
            match=match,
            number=number,
            user=one.user,
            bot=one.bot,
            bot_name=one.bot_name,
            seed=one.seed,
            dealt_by_id=match.dealt_by_id,
            preset=match.preset,
            started_at=match.started_at,
        )
        for number, one in enumerate(members)
    )
    meetings.note(dealt_in)
    writing.begin(reading.in_memory(match, dealt_in, begin(match.setup(dealt_in))))
    table.match = match
    table.next_secret = Secret.objects.create()
    table.next_lead = match.first_lead + 1
    table.quick = False
    table.members.update(seed="")


def would_be_rated(table: Table, members: list[Member]) -> bool:
    """Whoever is dealt in while offline would soon come last, in a match that they never saw."""
    signed_in = all(one.user and not one.user.is_guest and one.online for one in members)
    return signed_in and len(members) >= MIN_SEATS and preset_key(table.rules) != HOUSE_RULES


def _obstacle(table: Table, members: list[Member]) -> Refused | None:
    if len(members) < MIN_SEATS:
        return Refused("too_few_players", "It takes two to play. Add a bot, or wait for a friend.")
    doubters = [one.name for one in members if table.stake and one.user and not one.accepts_stake]
    if doubters:
        return Refused("stake_not_accepted", f"Still to accept the stake: {', '.join(doubters)}.")
    return None


def _must_be_over(table: Table) -> None:
    if table.match_id is None or attendance.unfinished(table):
        raise Refused("stale", "There is no finished match on this table.")


def _clear(table: Table) -> None:
    table.match = None
    table.members.filter(left=True).delete()
    table.members.update(wants_rematch=False)
