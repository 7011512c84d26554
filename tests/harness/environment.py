"""Keeps a developer's own settings, and so their own data, away from the tests."""

import os

SITE_VARIABLES = {"DATABASE_URL", "REDIS_URL", "SECRET_KEY", "ALLOWED_HOSTS", "EMAIL_URL"} | {
    name for name in os.environ if name.startswith(("CRAZY8_", "CELERY_"))
}


def clean_environment(**variables):
    dropped = SITE_VARIABLES | {"CRAZY8_DATA_DIR", "DJANGO_SETTINGS_MODULE", "DJANGO_ALLOW_ASYNC_UNSAFE"}
    dropped.add("PYTHONDONTWRITEBYTECODE")  # every start would compile it all again
    kept = {name: value for name, value in os.environ.items() if name not in dropped}
    return kept | {"PYTHONUNBUFFERED": "1"} | {name: str(value) for name, value in variables.items()}
