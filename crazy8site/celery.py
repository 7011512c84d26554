"""The Celery application. Its settings are the CELERY_* names in settings.py."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "crazy8site.settings")

app = Celery("crazy8")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks(["games"])
# The current application is per thread: any other thread would get an empty one.
app.set_default()
