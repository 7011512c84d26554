# Loaded with the package, so that every @shared_task finds this application.
from crazy8site.celery import app as celery_app

__all__ = ["celery_app"]
