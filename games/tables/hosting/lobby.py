"""Opening a table, and what happens at it before a deal."""

from django.db import IntegrityError, transaction
from django.utils import timezone
from msgspec import Struct

from accounts.models import User
from games.engine.refusal import Refused
from games.engine.rules import MAX_SEATS, Rules
from games.models import Secret, Table
from games.tables.changes import changing, hosting, lock_account, must_be_host, own_membership
from games.tables.hosting import table_limit
from games.tables.people import attendance

_PLANTS = """Acorn Basil Clover Daisy Elder Fern Ginger Hazel Ivy Juniper
    Kiwi Lupin Maple Nutmeg Olive Pepper Quince Rowan Sage Thyme"""
BOT_NAMES = tuple(f"Bot {name}" for name in _PLANTS.split())


class Choices(Struct, frozen=True):
    """What a host chooses."""

    rules: Rules
    clock: int
    stake: str = ""
    absence: str = ""


def open_table(host: User, choices: Choices, *, quick_against: str = "") -> Table:
    """With `quick_against`, a bot of that level is seated, and the table is dealt as the host arrives."""
    table_limit.make_room(host)
    with transaction.atomic():
        lock_account(host.pk)
        secret = Secret.objects.create()
        while True:
            table = Table(host=host, next_secret=secret, quick=bool(quick_against))
            table.review_at = timezone.now() + attendance.KEEP_LOBBY
            _agree(table, choices)
            try:
                with transaction.atomic():
                    table.save()
                break
            except IntegrityError:
                if not Table.objects.filter(code=table.code).exists():
                    raise
        table.members.create(user=host, offline_since=timezone.now(), accepts_stake=True)
        if quick_against:
            _seat_bot(table, quick_against)
    return table


@transaction.atomic
def join(table_id: int, user: User) -> None:
    """After the deal, a newcomer watches and is seated in the next match."""
    lock_account(user.pk)
    with changing(table_id) as table:
        if not table.members.filter(user=user).exists():
            _must_have_room(table)
            table.members.create(user=user, offline_since=timezone.now())


def change_choices(table_id: int, user_id: int, choices: Choices) -> None:
    with changing(table_id) as table:
        # The host is away from the lobby while filling in the form, so may have a deputy by now.
        if user_id != table.host_id:
            must_be_host(table, user_id)
        must_be_in_lobby(table)
        if choices.stake != table.stake:
            table.members.update(accepts_stake=False)
            table.members.filter(user=user_id).update(accepts_stake=True)
        _agree(table, choices)


def add_bot(table_id: int, user_id: int, level: str) -> None:
    with hosting(table_id, user_id) as table:
        must_be_in_lobby(table)
        _must_have_room(table)
        _seat_bot(table, level)


def set_level(table_id: int, user_id: int, member_id: int, level: str) -> None:
    with hosting(table_id, user_id) as table:
        must_be_in_lobby(table)
        if not table.members.filter(pk=member_id, user=None).update(bot=level):
            raise Refused("stale", "That bot is not at this table.")


def remove(table_id: int, user_id: int, member_id: int) -> None:
    with hosting(table_id, user_id) as table:
        must_be_in_lobby(table)
        member = table.members.filter(pk=member_id).first()
        if member is None:
            raise Refused("stale", "They have gone already.")
        if member.user_id == user_id:
            raise Refused("not_yourself", "To go yourself, press Leave.")
        if member.user_id and member.user_id == table.host_id:
            raise Refused("not_the_host", "This is their table, so they can't be removed.")
        member.delete()


def accept_stake(table_id: int, user_id: int, stake: str) -> None:
    with changing(table_id) as table:
        if stake != table.stake:
            raise Refused("stake_changed", "The stake has changed. Read it again.")
        table.members.filter(pk=own_membership(table, user_id).pk).update(accepts_stake=True)


def add_seed(table_id: int, user_id: int, commitment: str, seed: str) -> None:
    """A player's own random value for the next match, given after they have seen the hash of its secret."""
    with changing(table_id) as table:
        if commitment != table.next_secret.commitment:
            raise Refused("stale", "That match has been dealt already.")
        table.members.filter(user=user_id, seed="").update(seed=seed)


def must_be_in_lobby(table: Table) -> None:
    if table.match_id:
        raise Refused("already_dealt", "The cards have been dealt already.")


def _agree(table: Table, choices: Choices) -> None:
    table.rules, table.clock = choices.rules, choices.clock
    table.stake, table.absence = choices.stake, choices.absence


def _must_have_room(table: Table) -> None:
    if table.members.count() >= MAX_SEATS:
        raise Refused("table_full", f"This table is full: it seats {MAX_SEATS}.")


def _seat_bot(table: Table, level: str) -> None:
    taken = set(table.members.values_list("bot_name", flat=True))
    table.members.create(bot=level, bot_name=next(name for name in BOT_NAMES if name not in taken))
