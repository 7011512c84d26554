"""A bot of the user's own, named as file.py:function. docs/developers/arena.md has an example."""

import runpy
from random import Random

from games.bots.playout import Bot
from games.bots.sight import Sight
from games.engine.moves import Move, parse_move


def load(path: str, function: str) -> Bot:
    """Runs the file. Raises OSError if it can't be read, and LookupError if it has no such function."""
    own = runpy.run_path(path).get(function)
    if not callable(own):
        raise LookupError(function)

    def choose(sight: Sight, rng: Random) -> Move:
        return parse_move(str(own(sight, rng)))

    return choose
