"""Score pads, written as their keeper's browser would write them."""

import secrets

from games.engine.real_cards import Count
from games.engine.rules import PRESETS
from games.models import Pad
from games.pad import changes, opening, writing


def open_pad(keeper, *players, rules="pagat"):
    """Each player is a bare name or a user. `rules` is a preset's key, or Rules."""
    seated = [
        opening.Player(one) if isinstance(one, str) else opening.Player(one.name, one) for one in players
    ]
    return opening.open_pad(keeper, PRESETS[rules].rules if isinstance(rules, str) else rules, seated)


def add_row(pad, out, *left):
    """`out` is a seat, or None if blocked. For each seat, `left` has a total, or ranks such as "KK7"."""
    lines = Pad.objects.get(pk=pad.pk).lines
    _write(pad, changes.Add, lines[-1].id if lines else "", Count(out, left))


def correct_row(pad, number, out, *left):
    line = Pad.objects.get(pk=pad.pk).lines[number - 1]
    _write(pad, changes.Correct, line.id, line.stamp, Count(out, left))


def remove_last_row(pad):
    line = Pad.objects.get(pk=pad.pk).lines[-1]
    _write(pad, changes.Remove, line.id, line.stamp)


def end_early(pad):
    _write(pad, changes.End)


def resume(pad):
    _write(pad, changes.Resume)


def _write(pad, kind, *fields):
    writing.write(pad.pk, pad.match.dealt_by, kind(secrets.token_hex(8), *fields))
    pad.refresh_from_db()
    pad.match.refresh_from_db()
