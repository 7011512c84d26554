"""This process's rooms: one for each table at which it has a socket."""

from collections import Counter

from games.live.room import Room

open_rooms: dict[int, Room] = {}
_holders: Counter[int] = Counter()


def hold(table_id: int) -> Room:
    """From here on the room hears its table's news, so whatever it reads next leaves no gap."""
    _holders[table_id] += 1
    if table_id not in open_rooms:
        open_rooms[table_id] = Room(table_id)
    return open_rooms[table_id]


def release(room: Room) -> None:
    _holders[room.table_id] -= 1
    if not _holders[room.table_id]:
        del _holders[room.table_id], open_rooms[room.table_id]
