"""Bots as members of a table."""

from games.bots.levels import Level
from games.tables.policy.change import Change
from games.tables.policy.state import MemberState

_PLANTS = """Acorn Basil Clover Daisy Elder Fern Ginger Hazel Ivy Juniper
    Kiwi Lupin Maple Nutmeg Olive Pepper Quince Rowan Sage Thyme"""
BOT_NAMES = tuple(f"Bot {name}" for name in _PLANTS.split())


def add_bot(change: Change, level: Level) -> None:
    taken = {member.name for member in change.table.members}
    name = next(name for name in BOT_NAMES if name not in taken)
    change.table.members.append(MemberState(bot=level, name=name, joined_at=change.now))
