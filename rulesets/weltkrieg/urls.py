from django.urls import path

from rulesets.weltkrieg.board.views import board_report
from rulesets.weltkrieg.production.views import track

urlpatterns = [
    path("campaigns/<slug:slug>/board/", board_report, name="board-report"),
    path("campaigns/<slug:slug>/nations/<slug:key>/production/", track, name="production-track"),
]
