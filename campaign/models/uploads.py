"""Files that a GM is importing, and what that GM's own headings mean."""

from django.conf import settings
from django.db import models


class Upload(models.Model):
    """One file, kept between its dry run and its import. Those sent together share a code."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, "+")
    code = models.CharField(max_length=32)
    name = models.CharField(max_length=255)
    content = models.BinaryField()
    expires = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.name


class Vocabulary(models.Model):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, "+", db_index=False)
    ruleset_name = models.CharField(max_length=40)
    meanings = models.JSONField[dict[str, str], dict[str, str]](default=dict)
    """The table or column that each of the GM's sheet names and headings stands for."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "ruleset_name"], name="one_vocabulary_each")
        ]

    def __str__(self) -> str:
        return f"{self.user}: {self.ruleset_name}"
