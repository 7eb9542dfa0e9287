"""What a rewind can undo. It is kept, but only code that asks for it meets it again."""

from __future__ import annotations

from typing import ClassVar, Self, TypeVar

from django.db import models

M = TypeVar("M", bound=models.Model)


class Standing(models.Manager[M]):
    def get_queryset(self) -> models.QuerySet[M]:
        return super().get_queryset().filter(undone=False)


class Undoable(models.Model):
    """`objects`, and so `campaign.stages` and its like, give what stands. `ever` gives all.

    A join goes through no manager: `stage__campaign` reaches undone stages too.
    """

    undone = models.BooleanField(db_default=False, default=False, editable=False)

    objects: ClassVar[Standing[Self]] = Standing()
    ever: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        abstract = True
