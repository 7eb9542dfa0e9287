from django.contrib import admin
from django.urls import include, path

from military.round_trip import api, desk, views

NATION = "campaigns/<slug:slug>/nations/<slug:key>/battles"
FILES = "campaigns/<slug:slug>/battles/<str:battle_key>/files"
DESK = "admin/desk/<slug:slug>/battles/<str:key>"

urlpatterns = [
    path("api/v1/campaigns/<slug:slug>/", include(api)),
    path(f"{NATION}/", views.battles, name="battles"),
    path(f"{NATION}/<str:battle_key>/pass/", views.pass_on, name="pass-save"),
    path(f"{NATION}/<str:battle_key>/report/", views.report, name="battle-report"),
    path(f"{NATION}/<str:battle_key>/pack/", views.workbook, name="own-battle-pack"),
    path(f"{FILES}/", views.versions, name="saves"),
    path(f"{FILES}/<int:number>/", views.save_file, name="save"),
    path(f"{DESK}/", admin.site.admin_view(desk.battle), name="battle"),
    path(f"{DESK}/pack/", admin.site.admin_view(desk.workbook), name="battle-pack"),
    path(f"{DESK}/check/", admin.site.admin_view(desk.check), name="check-result"),
    path(f"{DESK}/accept/", admin.site.admin_view(desk.accept), name="accept-result"),
]
