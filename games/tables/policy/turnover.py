"""A public table's seats, as they pass between bots and people, and its next match."""

from games.bots.levels import Level
from games.engine.log import Act, By
from games.tables.policy import dealing
from games.tables.policy.bots import add_bot
from games.tables.policy.change import Change
from games.tables.policy.state import Holder, MemberState

SEATS = 4
BOT_LEVEL: Level = "medium"


def take_over(change: Change, newcomer: MemberState) -> None:
    table = change.table
    seat = next(number for number, holder in enumerate(table.seats) if holder.bot)
    bot = table.member_in(seat)
    table.members = [one for one in table.members if one is not bot]
    change.reseat(seat, newcomer)
    change.log(Act.HAND_OVER, seat, By.TABLE)


def give_up(change: Change, seat: int) -> None:
    """The person stays among the removed until the next deal, which keeps them out of this match."""
    assert change.live
    table, member = change.table, change.table.member_in(seat)
    if member:
        table.members.remove(member)
        table.removed.append(member)
    if not (member and member.is_yet_to_arrive):
        table.sealed_hand = change.live.state.hand.number
    add_bot(change, BOT_LEVEL)
    change.reseat(seat, table.members[-1])
    change.log(Act.HAND_OVER, seat, By.TABLE)


def keep_out(change: Change, guest_id: int | None, account: Holder) -> None:
    """A guest who has given up a seat is kept out of the match under their account too."""
    table = change.table
    if all(one.user_id != account.user_id for one in table.members + table.removed):
        for one in table.removed:
            if one.user_id == guest_id:
                one.user_id = account.user_id


def next_match(change: Change) -> None:
    """Of two who must be kept apart the avoider goes, so that nobody can put another out by avoiding them."""
    assert change.match
    table, idlers = change.table, change.match.state.stand_ins
    staying = [one for one in table.people if one.is_here and table.seat_of(one) not in idlers]
    for member in staying.copy():
        if any((member.user_id, other.user_id) in change.presence.avoids for other in staying):
            staying.remove(member)
    table.members = [one for one in table.members if one.bot or one in staying]
    if staying:
        table.removed, table.sealed_hand = [], 0
        dealing.back_to_lobby(change)
        fill_with_bots(change)
        dealing.deal(change)


def fill_with_bots(change: Change) -> None:
    while len(change.table.members) < SEATS:
        add_bot(change, BOT_LEVEL)
