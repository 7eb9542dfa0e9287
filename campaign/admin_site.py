"""The admin site. A GM's seat opens it; being staff does not.

Django loads this before any model, so it imports the rest of the admin only when asked.
"""

from typing import Any

from django.contrib import admin
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, URLResolver, reverse


class DeskSite(admin.AdminSite):
    site_header = site_title = "Warledger"
    index_title = "The GM's desk"
    index_template = "desk/index.html"
    enable_nav_sidebar = False

    def has_permission(self, request: HttpRequest) -> bool:
        from campaign.admin.scope import desks

        user = request.user
        return (
            user.is_authenticated and user.is_active and bool(user.is_superuser or desks(request))
        )

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if request.user.is_authenticated:
            raise PermissionDenied("The desk is for GMs.")
        return redirect_to_login(request.GET.get("next") or reverse("admin:index"))

    def index(self, request: HttpRequest, extra_context: Any = None) -> Any:
        from campaign.admin.scope import chosen, desks

        shown = chosen(request).campaign if desks(request) else None
        return super().index(request, {"desks": desks(request), "shown": shown})

    def get_urls(self) -> list[URLPattern | URLResolver]:
        from campaign.admin.urls import urlpatterns

        # Django's link from any row to its page would tell which ids exist, in any campaign.
        stock = (url for url in super().get_urls() if getattr(url, "name", "") != "view_on_site")
        return [*urlpatterns, *stock]
