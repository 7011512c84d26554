"""The rules of version 1 records, and of tables stored by release 1.0, which had three options for powers."""

from typing import Any, Literal

import msgspec


class _OldOptions(msgspec.Struct):
    queens_skip: bool = False
    aces_reverse: bool = False
    twos: Literal["off", "draw", "stack"] = "off"


def from_version_1(options: dict[str, Any]) -> dict[str, Any]:
    """Raises msgspec.ValidationError."""
    old = msgspec.convert(options, _OldOptions)
    given = {"Q": old.queens_skip, "A": old.aces_reverse, "2": old.twos != "off"}
    powers = {
        rank: power for rank, power in (("Q", "skip"), ("A", "reverse"), ("2", "draw 2")) if given[rank]
    }
    kept = {name: value for name, value in options.items() if name not in _OldOptions.__struct_fields__}
    return kept | {"powers": powers, "stacking": "rank" if old.twos == "stack" else "off"}
