from django.urls import include, path

from military.maps import api, desk, views

urlpatterns = [
    path("api/v1/campaigns/<slug:slug>/", include(api)),
    path("campaigns/<slug:slug>/map/", views.show, name="world-map"),
    path("campaigns/<slug:slug>/map/picture/", views.picture, name="map-picture"),
    path("campaigns/<slug:slug>/map/fit/", desk.fit, name="fit-map"),
    path("campaigns/<slug:slug>/nations/<slug:key>/map/", views.show, name="map"),
]
