from concurrent.futures import ThreadPoolExecutor

import pytest
from django.contrib.auth.models import Group
from django.db import connection, transaction


@pytest.mark.django_db(transaction=True)
def test_sqlite_lets_threads_read_then_write_at_once_without_locking_them_out():
    def add_groups(_):
        for _ in range(10):
            with transaction.atomic():
                Group.objects.create(name=f"group {Group.objects.count()}")
        connection.close()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add_groups, range(4)))
    assert Group.objects.filter(name__startswith="group").count() == 40
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        assert cursor.execute("PRAGMA synchronous").fetchone() == (2,)  # FULL
