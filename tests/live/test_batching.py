"""Callers that share a trip to the database."""

import asyncio
import threading

import pytest
from django.db import OperationalError

from games.live.batching import LARGEST_BATCH, Batched
from games.live.database import DatabaseThreads
from tests.harness.process import PATIENCE

pytestmark = pytest.mark.asyncio
threads = DatabaseThreads("test", 2)


async def test_a_crowd_shares_trips_and_each_gets_their_own_answer():
    sizes = []

    def double(numbers):
        sizes.append(len(numbers))
        return [2 * number for number in numbers]

    crowd = range(LARGEST_BATCH + 5)
    assert await asyncio.gather(*map(Batched(threads, double), crowd)) == [2 * number for number in crowd]
    assert sorted(sizes) == [5, LARGEST_BATCH]


async def test_one_callers_fault_or_going_fails_nobody_else():
    invert = Batched(threads, lambda numbers: [1 / number for number in numbers])
    answers = [invert(number) for number in (1, 2, 0, 4, 5)]
    answers.pop().cancel()
    one, two, zero, four = await asyncio.gather(*answers, return_exceptions=True)
    assert (one, two, type(zero), four) == (1, 0.5, ZeroDivisionError, 0.25)


async def test_an_outage_fails_the_whole_batch_without_a_try_for_each():
    tries = []

    def down(items):
        tries.append(items)
        raise OperationalError

    errors = await asyncio.gather(*map(Batched(threads, down), "abc"), return_exceptions=True)
    assert [type(error) for error in errors] == [OperationalError] * 3
    assert all(items == ["a", "b", "c"] for items in tries)


async def test_a_stuck_batch_holds_up_no_later_one():
    begun, released = threading.Event(), threading.Event()

    def work(items):
        if items == ["stuck"]:
            begun.set()
            released.wait(PATIENCE)
        return items

    batched = Batched(threads, work)
    stuck = batched("stuck")
    await asyncio.to_thread(begun.wait, PATIENCE)
    assert await batched("later") == "later"
    assert not stuck.done()
    released.set()
    assert await stuck == "stuck"
