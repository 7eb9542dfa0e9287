from django.urls import path

from rulesets.weltkrieg.board.views import board_report

urlpatterns = [
    path("campaigns/<slug:slug>/board/", board_report, name="board-report"),
]
