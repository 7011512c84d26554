"""Celery and the broadcast, under the settings that ship. Scripts run in a `crazy8 shell` of their own."""

import httpx
import pytest
import redis

from tests.harness import wait_until
from tests.harness.process import Process
from tests.harness.site import CRAZY8, crazy8

pytestmark = pytest.mark.servers

EMBEDDED_TASKS = """
import threading
from celery import shared_task
from crazy8site import embedded

done = threading.Event()

@shared_task
def ring():
    done.set()

embedded.start_worker()

def queue():
    for _ in range(100):
        ring.apply_async(countdown=3600)
    ring.apply_async(countdown=0.05)

threading.Thread(target=queue).start()
print(done.wait(30))
"""

QUEUE_A_CLOCK = """
from crazy8site.celery import app
app.send_task("celery.accumulate", countdown=3600)
"""

LISTEN = """
import asyncio
from channels.layers import get_channel_layer

async def listen():
    layer = get_channel_layer()
    channel = await layer.new_channel()
    await layer.group_add("news", channel)
    print("listening")
    while True:
        print((await layer.receive(channel))["type"])

asyncio.run(listen())
"""

SPEAK = """
import asyncio
from channels.layers import get_channel_layer
asyncio.run(get_channel_layer().group_send("news", {"type": "still-here"}))
"""

PREPARED = """
from django.contrib.auth.models import Group
from django.db import connection
for number in range(5):
    Group.objects.filter(pk=number).exists()
with connection.cursor() as cursor:
    print(cursor.execute("SELECT statement FROM pg_prepared_statements").fetchall())
"""


def shell(script):
    return ["shell", "--no-imports", "-c", script]


def test_the_embedded_worker_runs_a_task_from_any_thread_while_many_clocks_wait(site):
    assert site.manage(*shell(EMBEDDED_TASKS)) == "True\n"


def test_every_web_process_of_a_cluster_serves_pages(cluster):
    assert [httpx.get(web.url).status_code for web in cluster.webs] == [200, 200]


def test_postgresql_prepares_a_repeated_query(cluster):
    assert "auth_group" in cluster.manage(*shell(PREPARED))


def test_the_worker_and_a_listener_carry_on_after_redis_restarts(cluster, tmp_path):
    broker = redis.Redis.from_url(cluster.redis.url)

    def hand_the_worker_a_clock():
        cluster.manage(*shell(QUEUE_A_CLOCK))
        wait_until(lambda: not broker.llen("celery"), "the worker to take the task")

    command = [*CRAZY8, *shell(LISTEN)]
    with broker, Process(command, ready="listening", log_file=tmp_path / "log", env=cluster.env) as listener:
        hand_the_worker_a_clock()
        cluster.redis.kill()
        cluster.redis.start()
        hand_the_worker_a_clock()
        wait_until(lambda: broker.pubsub_channels("*news"), "the listener to subscribe again")
        cluster.manage(*shell(SPEAK))
        wait_until(lambda: "still-here" in listener.log, "the broadcast")
    assert cluster.workers[0].running


def test_queueing_a_task_gives_up_on_a_frozen_redis(cluster):
    with cluster.redis.frozen():
        result = crazy8(*shell(QUEUE_A_CLOCK), env=cluster.env)
    assert "OperationalError: Timeout" in result.stderr
