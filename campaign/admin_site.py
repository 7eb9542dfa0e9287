"""The admin site. A GM's seat opens it; being staff does not."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.urls import reverse


class DeskSite(admin.AdminSite):
    site_header = site_title = "Warledger"
    index_title = "The GM's desk"
    index_template = "desk/index.html"
    enable_nav_sidebar = False

    def has_permission(self, request: HttpRequest) -> bool:
        user = request.user
        if not (user.is_authenticated and user.is_active):
            return False
        return user.is_superuser or user.seats.filter(role="gm", active=True).exists()

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if request.user.is_authenticated:
            raise PermissionDenied("The desk is for GMs.")
        return redirect_to_login(request.GET.get("next") or reverse("admin:index"))
