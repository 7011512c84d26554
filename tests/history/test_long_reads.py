import pytest

from accounts.quotas import OverLimit
from games.history import long_reads
from games.models import LogEntry
from tests.harness.pages import visitor

PAGES = ["", "scores.csv", "record.json", "replay/?hand=1&frames"]


def use_up_the_allowance():
    for _ in range(long_reads.LONG_READS.rate.amount):
        long_reads.LONG_READS.spend("")


def answers(table):
    ann, url = visitor(table.people[0]), table.match.get_absolute_url()
    return [ann.get(url + page).status_code for page in PAGES]


def test_a_log_far_longer_than_real_play_is_shown_whole_but_only_so_often(sitting):
    long, usual = sitting("Ann", "Ben"), sitting("Ann", "Ben")
    match = long.end()
    usual.end()
    last = long_reads.USUAL_ENTRIES + 4
    match.log.filter(number=2).update(number=last)
    LogEntry.objects.bulk_create(
        LogEntry(match=match, number=at, action=("pause", "resume")[at % 2], by="host", at=0, alarm=1)
        for at in range(2, last)
    )
    record = visitor(long.people[0]).get(f"{match.get_absolute_url()}record.json").json()
    assert len(record["log"]) == last
    with pytest.raises(OverLimit):
        use_up_the_allowance()
    assert answers(long) == [429] * 4
    assert answers(usual) == [200] * 4


def test_a_sheet_of_very_many_rows_is_shown_only_so_often(sitting, monkeypatch):
    monkeypatch.setattr(long_reads, "USUAL_ROWS", 1)
    table = sitting("Ann", "Ben", preset="countdown")
    table.play_until(lambda state: state.rows == 2)
    assert answers(table)[:2] == [200, 200]
    with pytest.raises(OverLimit):
        use_up_the_allowance()
    assert answers(table)[:2] == [429, 429]
