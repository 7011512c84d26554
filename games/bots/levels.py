"""The three levels, by the names that are stored and sent."""

import logging
from random import Random
from typing import Literal, get_args

from games.bots import easy, expert, medium
from games.bots.playout import Bot
from games.bots.sight import Sight
from games.engine.moves import Move

Level = Literal["easy", "medium", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)
BOTS: dict[str, Bot] = {"easy": easy.choose, "medium": medium.choose, "expert": expert.choose}

logger = logging.getLogger(__name__)


def choose(level: str, sight: Sight, rng: Random) -> Move:
    """If the expert's thinking fails, the medium bot moves."""
    try:
        return BOTS[level](sight, rng)
    except Exception as error:
        if level != "expert":
            raise
        # Only the kind of error: its text or traceback might name a card.
        logger.error("The expert failed with %s, so the medium bot moved.", type(error).__name__)
        return medium.choose(sight, rng)
