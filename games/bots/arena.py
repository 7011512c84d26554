"""Bots against each other, on the same engine and shuffles as a live match."""

import math
import time
from collections.abc import Iterator, Sequence
from random import Random
from statistics import NormalDist

from games.bots.memory import Memory
from games.bots.playout import Bot
from games.bots.sight import Sight
from games.engine.log import Act, By, Entry
from games.engine.match import MatchState, Setup, apply, begin
from games.engine.rules import Rules
from games.engine.scoring import places
from games.engine.shuffle import fair_shuffle
from games.engine.view import view


class Arena:
    """Follows the first bot. Each deal is played from every seat, so that the cards favour nobody."""

    def __init__(self, rules: Rules, bots: Sequence[Bot], seed: int, *, whole_matches: bool) -> None:
        self.rules, self.bots, self.seed, self.whole_matches = rules, bots, seed, whole_matches
        self.played = 0
        self.won = 0.0  # a shared win counts in part
        self.decisions = 0  # moves with a choice
        self.seconds = 0.0

    def play(self, count: int) -> Iterator[None]:
        seats = len(self.bots)
        for number in range(count):
            deal, seat = divmod(number, seats)
            setup = Setup(self.rules, seats, 0, fair_shuffle(f"arena {self.seed} {deal}", []))
            winners = self._winners(setup, seat, Random(f"arena {self.seed} {number}"))
            self.played += 1
            self.won += (seat in winners) / (len(winners) or 1)
            yield

    @property
    def win_rate(self) -> float:
        return self.won / self.played

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%."""
        z, n, rate = NormalDist().inv_cdf(0.975), self.played, self.win_rate
        middle, spread = rate + z * z / (2 * n), z * math.sqrt(rate * (1 - rate) / n + z * z / (4 * n * n))
        return max(0.0, (middle - spread) / (1 + z * z / n)), min(1.0, (middle + spread) / (1 + z * z / n))

    @property
    def ms_per_decision(self) -> float:
        return 1000 * self.seconds / (self.decisions or 1)

    def _winners(self, setup: Setup, first_bot: int, rng: Random) -> list[int]:
        state = begin(setup)
        while True:
            state = self._play_hand(state, first_bot, rng)
            if state.end or not self.whole_matches:
                break
            state = apply(state, Entry(Act.DEAL, None, By.TABLE))
        return [seat for seat, place in enumerate(places(state.hand, state.totals) or ()) if place == 1]

    def _play_hand(self, state: MatchState, first_bot: int, rng: Random) -> MatchState:
        memory = Memory.at_the_deal(view(state, None), self.rules)
        while not state.hand.end:
            seat = state.hand.turn
            sight = Sight(view(state, seat), self.rules, memory)
            started = time.thread_time()
            move = self.bots[seat - first_bot](sight, rng)
            if seat == first_bot:
                self.seconds += time.thread_time() - started
                self.decisions += len(sight.plans()) > 1
            state = apply(state, Entry(str(move), seat, By.BOT))
            memory.watch(state.hand.events)
        return state
