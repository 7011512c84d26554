from celery import shared_task

from games.tables import alarms, clock


@shared_task(name=alarms.WAKE_TASK)
def wake(match_id: str, alarm: int) -> None:
    clock.wake(match_id, alarm)
