END_AT_ONCE = """
from concurrent.futures import ThreadPoolExecutor
from django.db import connection
from games.models import Rating, Rivalry, Tally
from games.tables.hosting import control
from tests.harness.tables import Sitting, person

def forfeit(table):
    control.end(table.id, table.ids[0])
    connection.close()

tables = [Sitting(*names) for names in [("Una", "Vic"), ("Vic", "Una")] * 4]
list(ThreadPoolExecutor(8).map(forfeit, tables))
tally, rivalry, rating = (kept.objects.get(user=person("Una")) for kept in (Tally, Rivalry, Rating))
print(tally.matches, tally.wins, rivalry.ahead, rivalry.behind, rating.matches)
"""


def test_matches_of_the_same_players_that_end_at_once_are_all_counted(cluster):
    assert cluster.manage("shell", "-c", END_AT_ONCE).splitlines()[-1] == "8 4 4 4 8"
