"""/healthz: whether the database and the broker answer, and whether tables move on time."""

import logging
import math
from collections.abc import Callable
from threading import Event, Lock, Thread
from time import monotonic

from django.conf import settings
from django.db import connection
from django.http import HttpRequest, JsonResponse
from django.utils.deprecation import MiddlewareMixin

from crazy8site.services import ping_redis
from games.tables.upkeep import sweeper

PATH = "/healthz"
# In seconds.
FRESH_FOR = 1
PATIENCE = 1.5
OVERDUE_AFTER = 10

Findings = dict[str, str]
logger = logging.getLogger(__name__)


class Probe:
    """Takes one look at a time, in a thread, however many ask and however long the look hangs."""

    def __init__(self, look: Callable[[], Findings], when_down: Findings) -> None:
        self._look, self._when_down = look, when_down
        self._found = when_down
        self._started = -math.inf
        self._lock, self._done = Lock(), Event()
        self._done.set()

    def refresh(self) -> None:
        with self._lock:
            if self._done.is_set() and monotonic() - self._started > FRESH_FOR:
                self._started = monotonic()
                self._done.clear()
                Thread(target=self._run, name="health", daemon=True).start()

    def findings(self) -> Findings:
        return self._found if self._done.wait(self._started + PATIENCE - monotonic()) else self._when_down

    def _run(self) -> None:
        try:
            self._found = self._look()
        except Exception as error:
            logger.warning("A health check failed: %r", error)
            self._found = self._when_down
        finally:
            self._done.set()


def _look_at_database() -> Findings:
    try:
        return {"database": "ok", "tables": "overdue" if sweeper.overdue(OVERDUE_AFTER) else "ok"}
    finally:
        connection.close()


def _look_at_broker() -> Findings:
    if not settings.EMBEDDED:  # Otherwise the broker is this process.
        ping_redis()
    return {"broker": "ok"}


class HealthMiddleware(MiddlewareMixin):
    """Not a view: a probe comes by plain HTTP, with any Host, and must meet no redirect or session."""

    probes = (
        Probe(_look_at_database, {"database": "down", "tables": "unknown"}),
        Probe(_look_at_broker, {"broker": "down"}),
    )

    def process_request(self, request: HttpRequest) -> JsonResponse | None:
        if request.path.removesuffix("/") != PATH:
            return None
        for probe in self.probes:
            probe.refresh()
        found = {part: state for probe in self.probes for part, state in probe.findings().items()}
        ignored = request.GET.getlist("ignore")
        well = all(state == "ok" or part in ignored for part, state in found.items())
        response = JsonResponse(found, status=200 if well else 503, headers={"Cache-Control": "no-store"})
        # Or Django would log every 503, as fast as they are asked for.
        response._has_been_logged = True  # type: ignore[attr-defined]
        return response
