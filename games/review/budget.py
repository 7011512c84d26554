"""Bounds thinking by counting steps, not seconds, so that its result is the same on any machine.

A step takes about a microsecond. The prices are fitted to timings, from 2 seats to 20 and 1 card to 146.
"""

from random import Random

from games.bots import expert, medium
from games.bots.sight import Plan, Sight
from games.engine.hand import Hand
from games.engine.moves import Move


class OutOfSteps(Exception):
    pass


class Budget:
    """Does the bots' work, and raises OutOfSteps instead once there are no steps left."""

    def __init__(self, steps: int) -> None:
        self.left = steps

    def guess(self, sight: Sight, rng: Random) -> Hand:
        self._spend(100 + 20 * len(sight.view.counts))  # with the copies that it is played out on
        return sight.guess(rng)

    def worths(self, sight: Sight, plans: list[Plan]) -> expert.Numbers:
        self._spend(_weighing(sight, len(plans)))
        return expert.worths(sight, plans)

    def expert_move(self, sight: Sight, rng: Random) -> Move:
        plans = len(sight.plans())
        self._spend(_moving(sight) + (_weighing(sight, plans) if plans > 1 else 0))
        return expert.choose(sight, rng)

    def medium_move(self, sight: Sight, rng: Random) -> Move:
        self._spend(_moving(sight) + len(sight.plans()) * (5 + max(sight.view.counts) // 5))
        return medium.choose(sight, rng)

    def _spend(self, steps: int) -> None:
        if self.left <= 0:
            raise OutOfSteps
        self.left -= steps


def _moving(sight: Sight) -> int:
    return 25 + len(sight.view.counts) + len(sight.view.hand)


def _weighing(sight: Sight, plans: int) -> int:
    return 30 + 4 * len(sight.view.counts) + plans * (55 + len(sight.view.hand) // 4)
