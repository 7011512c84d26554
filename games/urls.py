from django.urls import path

from games.views import home, matches, players, replay, review, rules, score_sheet, tables, watch

urlpatterns = [
    path("", home.home, name="home"),
    path("play/", home.play_now, name="play_now"),
    path("host/", tables.host, name="host"),
    path("join/", tables.join, name="join"),
    path("t/<str:code>/", tables.table_page, name="table"),
    path("t/<str:code>/rules/", tables.change_rules, name="change_rules"),
    path("t/<str:code>/qr.svg", watch.qr_code, name="qr_code"),
    path("watch/", watch.choose_table, name="watch"),
    path("watch/<str:code>/", watch.tv, name="tv"),
    path("t/<str:code>/lessons/", rules.table_lessons, name="table_lessons"),
    path("rules/", rules.rules_page, name="rules"),
    path("profile/", players.profile_page, name="profile"),
    path("leaderboard/", players.leaderboard, name="leaderboard"),
    path("matches/", matches.match_list, name="matches"),
    path("matches/<slug:match_id>/", score_sheet.score_sheet, name="match"),
    path("matches/<slug:match_id>/scores.csv", score_sheet.scores_csv, name="match_csv"),
    path("matches/<slug:match_id>/record.json", score_sheet.record_json, name="match_record"),
    path("matches/<slug:match_id>/share/", score_sheet.share, name="match_share"),
    path("matches/<slug:match_id>/withdraw/", score_sheet.share, {"withdraw": True}, name="match_withdraw"),
    path("matches/<slug:match_id>/replay/", replay.replay, name="replay"),
    path("matches/<slug:match_id>/review/", review.review, name="review"),
]
