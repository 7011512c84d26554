"""Prints the protocol as JSON Schema, from which `make types` writes the browser's types."""

import json
from functools import reduce
from operator import or_
from typing import Any

import msgspec

from games.engine.events import Event
from games.protocol import incoming, outgoing

UNIONS = {"Message": outgoing.MESSAGES, "ClientMessage": incoming.MESSAGES, "Command": incoming.COMMANDS}


def schema() -> dict[str, Any]:
    unions, structs = msgspec.json.schema_components([reduce(or_, kinds) for kinds in UNIONS.values()])
    # msgspec describes what it would accept. What it sends has every field, unless defaults are omitted.
    for name, struct in structs.items():
        if name == Event.__name__:
            struct["properties"]["count"] = {"type": "integer"}  # None is its default, so is never sent.
        elif "properties" in struct:
            struct["required"] = list(struct["properties"])
    # The base class `Command` gives way to the union of its subclasses.
    definitions = structs | {name: {"anyOf": one["anyOf"]} for name, one in zip(UNIONS, unions, strict=True)}
    either_way = [{"$ref": "#/$defs/Message"}, {"$ref": "#/$defs/ClientMessage"}]
    return {"title": "Frame", "anyOf": either_way, "$defs": definitions}


if __name__ == "__main__":
    print(json.dumps(schema()))
