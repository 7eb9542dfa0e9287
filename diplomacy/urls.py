from django.contrib import admin
from django.urls import include, path

from diplomacy.views import affairs, api
from diplomacy.views.messages import for_gm, for_nation, thread, threads

NATION = "campaigns/<slug:slug>/nations/<slug:key>"
DESK = "admin/desk/<slug:slug>/messages"

urlpatterns = [
    path("api/v1/campaigns/<slug:slug>/", include(api)),
    path(f"{NATION}/messages/", for_nation(threads), name="messages"),
    path(f"{NATION}/messages/<slug:code>/", for_nation(thread), name="thread"),
    path(f"{NATION}/deals/", affairs.deals, name="deals"),
    path(f"{NATION}/deals/answer/", affairs.answer, name="answer-deal"),
    path(f"{NATION}/dossier/", affairs.dossier, name="dossier"),
    path(f"{DESK}/", admin.site.admin_view(for_gm(threads)), name="desk-messages"),
    path(f"{DESK}/<slug:code>/", admin.site.admin_view(for_gm(thread)), name="desk-thread"),
]
