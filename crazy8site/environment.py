"""Reads settings from the environment. A wrong one stops the start with a line on how to mend it."""

import math
import os
import warnings
from collections.abc import Collection
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured


def text(name: str, default: str = "") -> str:
    """Blank counts as unset, since that is how Compose passes on a missing variable."""
    return os.environ.get(name, "").strip() or default


def words(name: str, default: str) -> list[str]:
    return text(name, default).replace(",", " ").split()


def switch(name: str) -> bool:
    value = text(name, "0").lower()
    if value in {"1", "true", "yes", "on"}:
        return True
    if value in {"0", "false", "no", "off"}:
        return False
    raise ImproperlyConfigured(f"{name} must be 1 or 0, not {value!r}.")


def seconds(name: str, default: float) -> float:
    try:
        value = float(text(name, str(default)))
    except ValueError:
        value = math.nan
    if not 0 <= value < math.inf:
        raise ImproperlyConfigured(f"{name} must be a number of seconds, such as 0.5, not {text(name)!r}.")
    return value


def url(name: str, schemes: Collection[str], example: str) -> str:
    value = text(name)
    if value and value.partition("://")[0] not in schemes:
        # The value stays out of the message: it may hold a password.
        raise ImproperlyConfigured(f"{name} must look like {example}")
    return value


def database() -> dict[str, Any]:
    """What DATABASE_URL says, or nothing."""
    example = "postgres://user:password@host:5432/name"
    value = url("DATABASE_URL", {"postgres", "postgresql", "sqlite"}, example)
    try:
        with warnings.catch_warnings(action="ignore"):
            config: dict[str, Any] = environ.Env.db_url_config(value) if value else {}
    except ValueError:
        config = {}
    if value and not config.get("NAME"):
        raise ImproperlyConfigured(f"DATABASE_URL must look like {example}")
    return config


def email() -> dict[str, Any]:
    """Django's EMAIL_* settings as EMAIL_URL gives them, or nothing."""
    example = "smtp+tls://user:password@host:587"
    value = url("EMAIL_URL", {"smtp", "smtps", "smtp+tls", "smtp+ssl", "consolemail", "filemail"}, example)
    try:
        return dict(environ.Env.email_url_config(value)) if value else {}
    except ValueError:
        raise ImproperlyConfigured(f"EMAIL_URL must look like {example}") from None
