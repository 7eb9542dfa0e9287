from django.contrib import admin
from django.urls import path

from campaign.admin import (
    deadlines,
    delivery,
    desk,
    dice,
    grid,
    house_rules,
    last_word,
    log,
    mistakes,
    overrides,
    people,
    resources,
    review,
    rewind,
    rulings,
    watching,
)

HOUSE = "desk/<slug:slug>/house-rules"
DRAFT = "desk/<slug:slug>/drafts/<int:draft_id>"

urlpatterns = [
    path(route, admin.site.admin_view(view), name=name)
    for route, view, name in (
        ("desk/<slug:slug>/", desk.desk, "desk"),
        ("desk/<slug:slug>/resolve/", desk.resolve, "resolve"),
        ("desk/<slug:slug>/progress/", desk.progress, "progress"),
        ("desk/<slug:slug>/deadline/", deadlines.move, "deadline"),
        ("desk/<slug:slug>/deadlines/", deadlines.page, "deadlines"),
        ("desk/<slug:slug>/pause/", deadlines.pause, "pause"),
        ("desk/<slug:slug>/people/", people.people, "people"),
        ("desk/<slug:slug>/people/<int:seat_id>/", people.remove, "remove-seat"),
        ("desk/<slug:slug>/people/withdraw/", people.withdraw, "withdraw"),
        ("desk/<slug:slug>/practice/", people.practise, "practice"),
        ("desk/<slug:slug>/delivery/", delivery.board, "delivery"),
        ("desk/<slug:slug>/watch/", watching.watch, "watch"),
        ("desk/<slug:slug>/orders/", last_word.orders, "orders"),
        ("desk/<slug:slug>/orders/<slug:key>/<int:number>/", last_word.line, "line"),
        ("desk/<slug:slug>/phases/", last_word.phases, "phases"),
        ("desk/<slug:slug>/paragraphs/", last_word.paragraphs, "paragraphs"),
        ("desk/<slug:slug>/events/", last_word.events, "events"),
        ("desk/<slug:slug>/withdraw/", last_word.withdraw, "withdraw-ruling"),
        ("desk/<slug:slug>/records/", overrides.records, "records"),
        ("desk/<slug:slug>/records/<slug:name>/", overrides.override, "override"),
        ("desk/<slug:slug>/records/<slug:name>/<path:key>/", overrides.override, "override"),
        ("desk/<slug:slug>/log/", log.log, "log"),
        (f"{HOUSE}/", house_rules.house_rules, "house-rules"),
        (f"{HOUSE}/settings/<slug:name>/", house_rules.setting, "house-rule"),
        (f"{HOUSE}/tables/<slug:name>/", house_rules.book_table, "book-table"),
        (f"{HOUSE}/tables/<slug:name>/<path:key>/", house_rules.record, "book-record"),
        (f"{HOUSE}/withdraw/", house_rules.withdraw, "withdraw-house-rule"),
        ("desk/<slug:slug>/resources/", resources.resources, "resources"),
        ("desk/<slug:slug>/resources/end/", resources.end, "end-recurring"),
        ("desk/<slug:slug>/dice/", dice.dice, "dice"),
        ("desk/<slug:slug>/dice/<int:turn>/", dice.reveal, "reveal-seed"),
        ("desk/<slug:slug>/mistakes/", mistakes.find, "mistakes"),
        ("desk/<slug:slug>/mistakes/<int:entry_id>/", mistakes.correct, "mistake"),
        ("desk/<slug:slug>/grid/", grid.grid, "grid"),
        ("desk/<slug:slug>/rewind/", rewind.revisions, "revisions"),
        ("desk/<slug:slug>/rewind/<int:first>/", rewind.rewind, "rewind"),
        (f"{DRAFT}/publish/", desk.publish_draft, "publish"),
        (f"{DRAFT}/suggestions/", rulings.accept_suggestions, "accept-suggestions"),
        (f"{DRAFT}/questions/<int:index>/", rulings.answer, "answer"),
        (f"{DRAFT}/rolls/<int:index>/", rulings.type_roll, "type-roll"),
        (f"{DRAFT}/nations/<slug:key>/", review.review, "review"),
        (f"{DRAFT}/nations/<slug:key>/mail/", review.mail_preview, "mail-preview"),
    )
]
