"""What a client may send, and what each message does. docs/protocol.md describes them."""

from collections.abc import Callable
from functools import reduce
from operator import or_
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from games.bots.levels import Level
from games.engine.refusal import Malformed
from games.tables.hosting import control, dealing, lobby, quotas
from games.tables.people import seats

Number = Annotated[int, Meta(ge=0, lt=2**31)]
Text = Annotated[str, Meta(max_length=100)]


class Message(msgspec.Struct, forbid_unknown_fields=True):
    pass


class Ping(Message, tag="ping"):
    pass


class MakeMove(Message, tag="move"):
    match: Text
    version: Number
    move: Text


class Ready(Message, tag="ready"):
    hand_number: Number


class Hint(Message, tag="hint"):
    version: Number


class React(Message, tag="react"):
    reaction: Literal["well_played", "oops", "wow", "thanks", "good_game"]


class AddBot(Message, tag="add_bot"):
    level: Level = "easy"


class SetLevel(Message, tag="set_level"):
    member: Number
    level: Level


class Remove(Message, tag="remove"):
    member: Number


class AcceptStake(Message, tag="accept_stake"):
    stake: Text


class Seed(Message, tag="seed"):
    commitment: Text
    value: Annotated[str, Meta(pattern=r"\A[0-9a-f]{16,64}\Z")]


class NextHand(Message, tag="next_hand"):
    hand_number: Number


class StandIn(Message, tag="stand_in"):
    seat: Number


class Skip(Message, tag="skip"):
    seat: Number


class GiveSeat(Message, tag="give_seat"):
    seat: Number
    member: Number


def _bare(tag: str) -> type[msgspec.Struct]:
    return msgspec.defstruct(tag, [], bases=(Message,), tag=tag)


# Each is called with the table, the sender, and the message's fields in order.
TABLE_COMMANDS: dict[type[msgspec.Struct], Callable[..., None]] = {
    AddBot: lobby.add_bot,
    SetLevel: lobby.set_level,
    Remove: lobby.remove,
    AcceptStake: lobby.accept_stake,
    Seed: lobby.add_seed,
    _bare("deal"): dealing.deal,
    _bare("rematch"): dealing.rematch,
    _bare("lobby"): dealing.back_to_lobby,
    _bare("leave"): seats.leave,
    _bare("return"): seats.come_back,
    StandIn: seats.stand_in,
    Skip: seats.skip,
    GiveSeat: seats.give_seat,
    _bare("pause"): control.pause,
    _bare("resume"): control.resume,
    _bare("agree_to_end"): control.agree_to_end,
    _bare("end"): control.end,
    NextHand: control.next_hand,
}

# The commands that add rows. Those that undo an interruption are free, so that no table gets stuck.
LIMITS: dict[Callable[..., None], quotas.Limit] = {
    **dict.fromkeys((dealing.deal, dealing.rematch), quotas.DEALS),
    **dict.fromkeys(
        (control.pause, seats.leave, seats.stand_in, seats.skip, seats.give_seat), quotas.INTERRUPTIONS
    ),
}

_decoder = msgspec.json.Decoder(reduce(or_, [Ping, MakeMove, Ready, Hint, React, *TABLE_COMMANDS]))


def decode(text: str | None) -> Message:
    if text is None:
        raise Malformed("Messages are JSON text.")
    try:
        message: Message = _decoder.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Malformed(f"That message can't be read: {error}") from None
    return message
