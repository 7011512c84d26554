from django.urls import path

from clubs.events import reading
from clubs.events.views import controls, opening, pages
from games.consumers import FeedConsumer
from games.live.feed import Feed

urlpatterns = [
    path("events/", opening.new_event, name="events"),
    path("c/<slug:code>/event/", opening.new_club_event, name="club_event"),
    path("e/<slug:code>/", pages.event_page, name="event"),
    path("e/<slug:code>/tv/", pages.projector, name="event_tv"),
    path("e/<slug:code>/rounds/", pages.rounds_page, name="event_rounds"),
    path("e/<slug:code>/standings.csv", pages.standings_csv, name="event_csv"),
    path("e/<slug:code>/qr.svg", pages.qr_code, name="event_qr"),
    path("e/<slug:code>/me/", controls.step_in_or_out, name="event_me"),
    path("e/<slug:code>/run/", controls.run, name="event_run"),
]

websocket_urlpatterns = [
    path("ws/e/<str:code>/", FeedConsumer.as_asgi(feed=Feed(reading.versions, reading.read))),
]
