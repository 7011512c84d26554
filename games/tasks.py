from celery import shared_task

from games.tables import alarms, clock
from games.tables.looking_back import reviews


@shared_task(name=alarms.WAKE_TASK)
def wake(match_id: str, alarm: int) -> None:
    clock.wake(match_id, alarm)


@shared_task(name=reviews.REVIEW_TASK)
def review() -> None:
    reviews.start_work()
