from celery import shared_task

from games.review import reviews
from games.tables import alarms, clock


@shared_task(name=alarms.WAKE_TASK)
def wake(match_id: str, alarm: int) -> None:
    clock.wake(match_id, alarm)


@shared_task(name=reviews.REVIEW_TASK)
def review() -> None:
    reviews.start_work()
