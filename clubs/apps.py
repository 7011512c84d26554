from importlib import import_module

from django.apps import AppConfig


class ClubsConfig(AppConfig):
    name = "clubs"

    def ready(self) -> None:
        # In this order, since an event's lock comes before the tables' locks that a club's receivers take,
        # and a club counts the points that the event has given.
        import_module("clubs.events.receivers")
        import_module("clubs.receivers")
