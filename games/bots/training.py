"""Fits the expert's network by play on the engine: `python -m games.bots.training`. See docs/bots.md."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from random import Random
from typing import NamedTuple

import numpy as np
from msgspec import structs
from sklearn.neural_network import MLPRegressor
from threadpoolctl import threadpool_limits
from tqdm import trange

from games.bots import easy, expert, medium, playout, stakes
from games.bots.expert import Network, Numbers
from games.bots.memory import Memory
from games.bots.sight import Plan, Sight, random_shuffle
from games.engine.deal import deal
from games.engine.moves import Move
from games.engine.rules import PRESETS, Rules
from games.engine.view import view

# How often each preset and each table size is practised.
PRACTICE = {
    "party": 48,
    "pagat": 27,
    "family": 5,
    "draw_one": 5,
    "action_cards": 6,
    "olsen": 4,
    "countdown": 5,
}
SEATS = {2: 56, 3: 4, 4: 37, 5: 2, 8: 1}
HANDS_A_BATCH = 2000
BATCHES_A_ROUND = 4
ROUNDS_KEPT = 40
BATCHES_A_LESSON = 24
SAMPLES_A_ROUND = 400_000
EXPLORE = 0.08
LAMBDA = 0.5


class Experience(NamedTuple):
    """One row for each of the learner's decisions, hand after hand."""

    chosen: Numbers
    best: Numbers  # differs where it explored
    result: Numbers  # the hand's, at its last decision; NaN before


class Learner:
    def __init__(self, network: Network | None) -> None:
        self.network = network
        self.chosen: list[Numbers] = []
        self.best: list[Numbers] = []
        self.naming: Plan = ()

    def __call__(self, sight: Sight, rng: Random) -> Move:
        plans = sight.plans()
        if out := expert.going_out(sight, plans):
            return out[0]
        if sight.view.naming:
            return self.naming[0]
        rows = expert.describe(sight, plans)
        if self.network is None:
            move = medium.choose(sight, rng)
            best = rng.choice([index for index, plan in enumerate(plans) if plan[0] == move])
        else:
            best = int(expert.judge(rows, self.network).argmax()) if len(plans) > 1 else 0
        chosen = rng.randrange(len(plans)) if rng.random() < EXPLORE else best
        self.chosen.append(rows[chosen])
        self.best.append(rows[best])
        self.naming = plans[chosen][1:]
        return plans[chosen][0]


def practice_rules(rng: Random) -> Rules:
    rules = PRESETS[rng.choices(list(PRACTICE), list(PRACTICE.values()))[0]].rules
    if rng.random() < 0.05:  # so that a mix of house rules is no surprise
        donor = rng.choice(list(PRESETS.values())).rules
        rules = structs.replace(donor, scoring=rules.scoring, multi_play=rng.random() < 0.3)
    return rules


def practise(network: Network | None, seed: str) -> Experience:
    rng, learner, results = Random(seed), Learner(network), list[float]()
    for _ in range(HANDS_A_BATCH):
        rules, seats = practice_rules(rng), rng.choices(list(SEATS), list(SEATS.values()))[0]
        numbers = tuple(rng.randint(1, 8) if rules.scoring == "countdown" else 8 for _ in range(seats))
        hand = deal(rules, random_shuffle(rng), 1, rng.randrange(seats), numbers, frozenset())
        rival = medium.choose if rng.random() < 0.2 else easy.choose
        target = rules.target_for(seats)
        totals = tuple(rng.randrange(target) if target and rng.random() < 0.55 else 0 for _ in range(seats))
        memory = Memory.at_the_deal(view(playout.around(hand, totals), None))
        out = playout.play_out(hand, totals, memory, [learner, *[rival] * (seats - 1)], rng)
        if decisions := len(learner.chosen) - len(results):
            results += [np.nan] * (decisions - 1) + [stakes.result(hand, totals, 0, out)]
    return Experience(np.array(learner.chosen), np.array(learner.best), np.array(results, np.float32))


def targets(seen: Experience, network: Network | None) -> Numbers:
    """TD(λ) returns, corrected for the moves made only to explore."""
    if network is None:
        chosen = best = np.zeros_like(seen.result)
    else:
        chosen, best = expert.judge(seen.chosen, network), expert.judge(seen.best, network)
    trace = 1.0 if network is None else LAMBDA
    returns, ongoing = np.nan_to_num(seen.result), np.isnan(seen.result)
    for _ in range(20):  # each pass carries the results one decision further back
        returns = np.where(ongoing, np.roll(best + trace * (returns - chosen), -1), returns)
    return returns


def train(rounds: int, seed: int) -> None:
    """Writes the weights after every round."""
    model = MLPRegressor(
        hidden_layer_sizes=(96, 48),
        alpha=0.003,
        learning_rate_init=0.0005,
        batch_size=512,
        random_state=seed,
        shuffle=False,
    )
    rng, kept = np.random.default_rng(seed), list[Experience]()
    network: Network | None = None
    with ProcessPoolExecutor(initializer=threadpool_limits, initargs=(1,)) as pool:
        for number in trange(rounds, unit="round"):
            seeds = [f"training {seed} {number} {batch}" for batch in range(BATCHES_A_ROUND)]
            kept = [*kept, *pool.map(practise, repeat(network), seeds)][-ROUNDS_KEPT * BATCHES_A_ROUND :]
            lessons = [kept[index] for index in rng.permutation(len(kept))[:BATCHES_A_LESSON]]
            rows = np.concatenate([one.chosen for one in lessons])
            returns = np.concatenate([targets(one, network) for one in lessons])
            order = rng.permutation(len(rows))[:SAMPLES_A_ROUND]
            # The mean of the weights along the way is far steadier than the last of them.
            snapshots = []
            for part in np.array_split(order, 16):
                model.partial_fit(rows[part], returns[part])
                snapshots.append(
                    [one.copy() for pair in zip(model.coefs_, model.intercepts_, strict=True) for one in pair]
                )
            fitted = [np.mean(layers, axis=0) for layers in zip(*snapshots, strict=True)]
            keep = 0 if network is None else min(0.92, 0.015 * number)
            network = [
                keep * old + (1 - keep) * new for old, new in zip(network or fitted, fitted, strict=True)
            ]
            np.savez_compressed(expert.WEIGHTS, *(layer.astype(np.float16) for layer in network))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with threadpool_limits(1):
        train(options.rounds, options.seed)
