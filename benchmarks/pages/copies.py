"""Finished matches in bulk: copies of the two played ones, with all that lists read, but no logs.

Hosta deals and plays every odd match. Ann's have four seats, one of them Beatrice's; the rest have two.
There is an account for every two matches, a third of them guests, and a match without guests is rated.
"""

from django.db import connection, transaction

from accounts.models import User
from games.models import Career, Match, Rating, Rivalry, Seat, Secret, Table, Tally

ANN, BEATRICE, HOSTA = 1, 2, 3
REAL = 100  # Keys up to this are left to the rows that the site itself made.
KEY = f"{REAL} + i"


def add(first, last, ann_every):
    on_postgresql = connection.vendor == "postgresql"
    if not on_postgresql:
        _run("PRAGMA cache_size = -400000")
    with connection.constraint_checks_disabled(), transaction.atomic():
        if on_postgresql:
            _run("SET LOCAL session_replication_role = replica", "SET LOCAL work_mem = '128MB'")
        _add_players(first // 2 + 1, last // 2)
        _add_matches(first, last, ann_every)
        _derive()
    if on_postgresql:  # As autovacuum would. Nothing analyses a SQLite file, so neither does this.
        _run("VACUUM ANALYZE")


def _add_players(first, last):
    guest = "i % 3 = 0"
    _copy(
        User,
        _numbers(first, last),
        BEATRICE,
        id=KEY,
        name=f"CASE WHEN {guest} THEN 'Visitor ' ELSE 'Player ' END || i",
        username=f"CASE WHEN {guest} THEN 'guest-' ELSE 'player ' END || i",
        search_name=f"CASE WHEN {guest} THEN 'visitor ' ELSE 'player ' END || i",
        is_guest=guest,
    )


def _add_matches(first, last, ann_every):
    numbers = _numbers(first, last)
    if connection.vendor == "postgresql":
        at = "timestamptz '2020-01-01' + i * interval '10 minutes'"
    else:
        at = "datetime('2020-01-01', (i * 10) || ' minutes')"
    when = {"started_at": at, "ended_at": at}
    original, anns, rated = "1 + i / 7 % 2", f"i % {ann_every} = 0", "i % 3 > 0"

    def player(seat):
        return (
            f"CASE WHEN {anns} AND {seat} = 0 THEN {ANN} WHEN {anns} AND {seat} = 1 THEN {BEATRICE} "
            f"WHEN i % 2 = 1 AND {seat} = 0 THEN {HOSTA} "
            f"ELSE {REAL} + 3 + 3 * ((i * 7 + {seat} * 37) % {last // 6 - 1}) + i % 3 END"
        )

    _copy(Secret, _numbers(2 * first, 2 * last + 1), 1, id=KEY)
    table = {"id": KEY, "code": "'' || (100000 + i)", "owner_id": player(0), "match_id": KEY}
    closed = {"closed": "TRUE", "changed_at": at, "check_at": "NULL"}
    _copy(Table, numbers, original, next_secret_id=f"{KEY} + i + 1", **table, **closed)
    match = {"id": KEY, "public_id": "'m' || i", "table_id": KEY, "secret_id": f"{KEY} + i"}
    _copy(Match, numbers, original, dealt_by_id=player(0), rated=rated, **match, **when)
    won = "k = i / 5 % 2"
    _copy(
        Seat,
        f"(SELECT i, k FROM {numbers}, {_numbers(0, 3, 'k')} WHERE k < 2 OR {anns} ORDER BY i, k) seats",
        f"1 + 4 * ({original} - 1)",
        id=f"{REAL} + 4 * i + k",
        match_id=KEY,
        number="k",
        user_id=player("k"),
        place=f"CASE WHEN {won} THEN 1 ELSE 2 END",
        result=f"CASE WHEN {won} THEN 'won' ELSE 'lost' END",
        rating=f"CASE WHEN {rated} THEN 1000 + i % 397 END",
        rating_change=f"CASE WHEN {rated} THEN i % 21 - 10 END",
        ended_at=at,
    )


def _derive():
    pairs = "games_seat s JOIN games_seat o ON o.match_id = s.match_id AND o.id <> s.id"
    _run(*(f"DELETE FROM {model._meta.db_table}" for model in (Career, Rating, Rivalry, Tally)))
    _insert(
        Rivalry,
        f"{pairs} GROUP BY s.user_id, o.user_id",
        user_id="s.user_id",
        rival_id="o.user_id",
        matches="count(*)",
        ahead=_count("s.place < o.place"),
        behind=_count("s.place > o.place"),
    )
    _insert(
        Tally,
        "games_seat s JOIN games_match m ON m.id = match_id GROUP BY user_id, m.preset",
        user_id="user_id",
        preset="m.preset",
        scoring="min(m.options ->> 'scoring')",
        matches="count(*)",
        wins=_count("result = 'won'"),
        draws=_count("result = 'drawn'"),
        hands="sum(hands)",
        hands_won="sum(hands_won)",
        points="coalesce(sum(total), 0)",
    )
    _insert(Career, "games_tally GROUP BY user_id", user_id="user_id", streak="0", best_streak="1")
    _insert(
        Rating,
        "games_seat WHERE rating IS NOT NULL GROUP BY user_id",
        user_id="user_id",
        mu="25",
        sigma="5",
        value="max(rating)",
        opponents="'[1, 2, 3]'",
        provisional="false",
        matches="count(*)",
    )


def _count(condition):
    return f"count(*) FILTER (WHERE {condition})"


def _numbers(first, last, name="i"):
    counting = f"SELECT {first} UNION ALL SELECT {name} + 1 FROM n WHERE {name} < {last}"
    return f"(WITH RECURSIVE n({name}) AS ({counting}) SELECT {name} FROM n) all_{name}"


def _copy(model, numbers, original, **changed):
    """A row for each number, like the one whose key is `original` but for the `changed` columns."""
    columns = {field.column: f't."{field.column}"' for field in model._meta.concrete_fields}
    originals = f"(SELECT * FROM {model._meta.db_table} WHERE id <= {REAL}) t"
    _insert(model, f"{numbers} CROSS JOIN {originals} WHERE t.id = {original}", **columns | changed)


def _insert(model, source, **columns):
    names = ", ".join(f'"{name}"' for name in columns)
    _run(f"INSERT INTO {model._meta.db_table} ({names}) SELECT {', '.join(columns.values())} FROM {source}")


def _run(*statements):
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)
