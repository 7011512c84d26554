"""Counts are shared through Redis. While it is down or frozen, each process keeps its own."""

import logging
import time
from collections.abc import Callable
from typing import Any, TypeVar

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

Result = TypeVar("Result")

# So that a frozen Redis costs a few callers a timeout, not all of them.
REST_SECONDS = 5

logger = logging.getLogger(__name__)
_rests_until = 0.0


def shared_or_own(shared: Callable[[], Result], own: Callable[[], Result]) -> Result:
    global _rests_until
    if time.monotonic() >= _rests_until:
        try:
            return shared()
        except RedisError as error:
            _rests_until = time.monotonic() + REST_SECONDS
            logger.warning("Redis does not answer, so this process keeps its own limits for now: %r", error)
    return own()


_own_cache = LocMemCache("fallback", {"OPTIONS": {"MAX_ENTRIES": 20_000}})


def _falling_back(name: str) -> Callable[..., Any]:
    def method(self: RedisCache, *args: Any, **kwargs: Any) -> Any:
        return shared_or_own(
            lambda: getattr(RedisCache, name)(self, *args, **kwargs),
            lambda: getattr(_own_cache, name)(*args, **kwargs),
        )

    return method


class FallbackCache(RedisCache):
    """allauth counts log-ins in the cache, and would answer each with an error without it."""

    add = _falling_back("add")
    get = _falling_back("get")
    set = _falling_back("set")
    delete = _falling_back("delete")
