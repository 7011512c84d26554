"""What a keeper can do to a pad. Each change says what it was made against, so none undoes another unseen."""

from typing import Annotated

from msgspec import Meta, Struct

from games.engine.real_cards import Count

Key = Annotated[str, Meta(pattern=r"\A[0-9a-z]{1,32}\Z")]


class _Change(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    key: Key  # made up by the sender, and the same each time that it is sent


class Add(_Change, frozen=True):
    after: str  # the id of the last line, or ""
    count: Count


class Correct(_Change, frozen=True):
    line: str
    stamp: str
    count: Count


class Remove(_Change, frozen=True):
    line: str
    stamp: str


class End(_Change, frozen=True):
    pass


class Resume(_Change, frozen=True):
    pass


Change = Add | Correct | Remove | End | Resume
