"""The ties between wrong entries and those that correct them, for pages that list entries."""

from collections.abc import Iterable

from campaign.models import Entry


class Links:
    def __init__(self, correcting: Iterable[Entry]) -> None:
        self._wrong: dict[int, Entry | None] = {}
        self._right: dict[int | None, list[Entry]] = {}
        for entry in correcting:
            self._wrong[entry.pk] = entry.corrects
            if not entry.undone:
                self._right.setdefault(entry.corrects_id, []).append(entry)

    def corrects(self, entry: Entry) -> Entry | None:
        return self._wrong.get(entry.pk)

    def corrected_by(self, entry: Entry) -> list[Entry]:
        return self._right.get(entry.pk, [])
