"""Who sits with whom. Pure: the same order and past give the same tables."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, islice, permutations, product

SMALLEST_TABLE = 3
BEST_TABLE = 4
# Two players who meet again are as bad as two who stand this many places apart.
REPEAT_COST = 40
# How many tables up or down one swap may move a player.
REACH = 3


def table_sizes(players: int) -> list[int]:
    """Three to five, as near four as may be, and never more than one apart."""
    if players < SMALLEST_TABLE:
        raise ValueError(f"{players} players can't fill a table.")
    tables = (players + BEST_TABLE // 2) // BEST_TABLE
    size, larger = divmod(players, tables)
    return [size] * (tables - larger) + [size + 1] * larger


def seat(order: Sequence[int], past: Iterable[Sequence[int]] = ()) -> list[list[int]]:
    """Tables for the players of `order`, which has the leader first. `past` has every earlier table.

    It cuts the order into tables, then swaps players between nearby tables for as long as that helps.
    """
    position = {player: at for at, player in enumerate(order)}
    met = Counter(
        pair
        for table in past
        for pair in permutations([position[one] for one in table if one in position], 2)
    )

    def cost(player: int, table: list[int], instead_of: int) -> int:
        return sum(abs(player - one) + REPEAT_COST * met[player, one] for one in table if one != instead_of)

    places = iter(range(len(order)))
    tables = [list(islice(places, size)) for size in table_sizes(len(order))]
    nearby = [(tables[a], tables[b]) for a, b in combinations(range(len(tables)), 2) if b - a <= REACH]
    improved = True
    while improved:
        improved = False
        for upper, lower in nearby:
            for i, j in product(range(len(upper)), range(len(lower))):
                a, b = upper[i], lower[j]
                if cost(b, upper, a) + cost(a, lower, b) < cost(a, upper, a) + cost(b, lower, b):
                    upper[i], lower[j], improved = b, a, True
    tables.sort(key=min)
    return [[order[at] for at in sorted(table)] for table in tables]
