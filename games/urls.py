from django.urls import path

from games.views import home, matches, tables

urlpatterns = [
    path("", home.home, name="home"),
    path("play/", home.play_now, name="play_now"),
    path("host/", tables.host, name="host"),
    path("join/", tables.join, name="join"),
    path("t/<str:code>/", tables.table_page, name="table"),
    path("t/<str:code>/rules/", tables.change_rules, name="change_rules"),
    path("matches/", matches.match_list, name="matches"),
    path("matches/<slug:match_id>/", matches.score_sheet, name="match"),
]
