"""Log lines that say what failed and where, but give away no card, key or password."""

import copy
import logging
import re
import traceback
from collections.abc import Mapping
from typing import Any

# Any other error may quote what it was working on: a hand, a row, a form.
_ABOUT_THE_MACHINE = {"OSError", "OperationalError", "InterfaceError", "RedisError", "ImportError"}
_PRIVATE = re.compile(
    r"""(?<=[?&]key=)[^\s&'">]+     # a share key
    | (?<=/reset/key/)[^\s/]+       # a reset link
    | (?<=://)[^\s/@]*:[^\s/]*(?=@) # a password in a URL
    | \b[0-9a-f]{64}\b              # a match's secret
    | (?<=\ exception=).*           # asyncio quotes a failed task's error
    """,
    re.VERBOSE,
)


class DiscreetFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        record = copy.copy(record)
        record.exc_text = None
        if isinstance(record.args, Mapping):
            # Celery passes a task's error as text. The traceback names it anyway.
            record.args = {**record.args, "exc": ""} if "exc" in record.args else record.args
        else:
            record.args = tuple(map(_discreet, record.args or ()))
        record.msg = _discreet(record.msg)
        return _PRIVATE.sub("***", super().format(record))

    def formatException(self, exc_info: Any) -> str:
        chain: list[BaseException] = []
        error = exc_info[1]
        while isinstance(error, BaseException) and error not in chain:
            chain.append(error)
            error = error.__cause__ or error.__context__
        return "\nCaused by:\n".join(
            f"Traceback (most recent call last):\n{''.join(traceback.format_tb(one.__traceback__))}"
            f"{_discreet(one)}"
            for one in chain
        )


def _discreet(value: object) -> object:
    if not isinstance(value, BaseException):
        return value
    kind = type(value)
    if _ABOUT_THE_MACHINE.isdisjoint(parent.__name__ for parent in kind.__mro__):
        return kind.__name__
    first_line = str(value).partition("\n")[0]
    return f"{kind.__name__}: {first_line}"
