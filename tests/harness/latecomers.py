"""A match that someone has just joined."""

from games.protocol.incoming import DealIn
from tests.harness.tables import person


def with_a_latecomer(sitting, rules):
    """Ann and a bot have played a hand, and Cal has a seat for the second, which is not dealt yet."""
    for _ in range(20):  # a first hand may reach the target
        table = sitting("Ann", bots=1, rules=rules)
        if not table.play_until(lambda state: state.phase != "hand").state.end:
            table.do(0, DealIn(table.arrive(person("Cal")).pk))
            return table
    raise AssertionError("no match had a second hand")
