"""Celery in a thread, under the settings that ship. The script runs in a `crazy8 shell` of its own."""

from tests.harness.site import shell

EMBEDDED_TASKS = """
import threading
from celery import shared_task
from crazy8site.server import embedded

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


def test_the_embedded_worker_runs_a_task_from_any_thread_while_many_clocks_wait(site):
    assert site.manage(*shell(EMBEDDED_TASKS)) == "True\n"
