"""The home page costs the same number of queries, however much a player has open."""

from games.models import SavedRules
from tests.harness.pads import open_pad
from tests.harness.pages import queries_for, visitor
from tests.harness.tables import person


def test_more_tables_pads_and_saved_rules_take_no_more_queries(sitting):
    ann, counts = person("Ann"), []
    for number in range(3):
        sitting(ann, f"Friend {number}", bots=1)
        sitting(ann, f"Friend {number}", deal=False)
        open_pad(ann, ann, "Bea")
        SavedRules.objects.create(owner=ann, name=f"Ours {number}", options={"target": 300 + number})
        counts.append(len(queries_for(visitor(ann), "/")))
    assert counts == [counts[0]] * 3
