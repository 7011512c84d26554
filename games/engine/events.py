from msgspec import Struct

from games.engine.cards import Card


class Event(Struct, omit_defaults=True, gc=False):
    """Something that everyone at the table saw happen. It never holds a hidden card."""

    kind: str
    seat: int | None
    cards: tuple[Card, ...] = ()
    suit: str = ""
    count: int | None = None
    by: str = ""
