from django.contrib import admin
from django.urls import path

from campaign.admin import delivery, desk, people, review, rulings, watching

DRAFT = "desk/<slug:slug>/drafts/<int:draft_id>"

urlpatterns = [
    path(route, admin.site.admin_view(view), name=name)
    for route, view, name in (
        ("desk/<slug:slug>/", desk.desk, "desk"),
        ("desk/<slug:slug>/resolve/", desk.resolve, "resolve"),
        ("desk/<slug:slug>/progress/", desk.progress, "progress"),
        ("desk/<slug:slug>/deadline/", desk.move_deadline, "deadline"),
        ("desk/<slug:slug>/people/", people.people, "people"),
        ("desk/<slug:slug>/people/<int:seat_id>/", people.remove, "remove-seat"),
        ("desk/<slug:slug>/people/withdraw/", people.withdraw, "withdraw"),
        ("desk/<slug:slug>/practice/", people.practise, "practice"),
        ("desk/<slug:slug>/delivery/", delivery.board, "delivery"),
        ("desk/<slug:slug>/watch/", watching.watch, "watch"),
        (f"{DRAFT}/publish/", desk.publish_draft, "publish"),
        (f"{DRAFT}/questions/<int:index>/", rulings.answer, "answer"),
        (f"{DRAFT}/rolls/<int:index>/", rulings.type_roll, "type-roll"),
        (f"{DRAFT}/nations/<slug:key>/", review.review, "review"),
        (f"{DRAFT}/nations/<slug:key>/mail/", review.mail_preview, "mail-preview"),
    )
]
