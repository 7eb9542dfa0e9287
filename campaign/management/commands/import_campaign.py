from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError
from django.db import transaction

from campaign import store
from campaign.engine.registry import RULESETS
from campaign.figures import counted, listed
from campaign.importing import uploads
from campaign.importing.files import File, files_at, read_files
from campaign.importing.grids import ImportRefused, Problem
from campaign.importing.matching import Matcher
from campaign.importing.one_table import TableImport, importable
from campaign.importing.whole_campaign import CampaignImport, campaign_sheet, described
from campaign.management.base import find_user, migrate
from campaign.management.restoring import restore_from
from campaign.models import Campaign, Seat
from campaign.spelling import Names
from campaign.stages import TooLate, log, start_campaign
from campaign.verifying import state_digest

FOR_NEW, FOR_TABLE = ("name", "ruleset", "turn"), ("reason", "remove_missing", "confirm")
FOR_BACKUP, NOT_FOR_BACKUP = ("seats", "any_size"), ("table", "ruleset", "turn", *FOR_TABLE)


def _refuse(options: dict[str, Any], names: Sequence[str], why: str) -> None:
    if stray := [name for name in names if options[name]]:
        raise CommandError(f"--{stray[0].replace('_', '-')} {why}.")


class Command(BaseCommand):
    help = "Start a campaign from spreadsheets or a backup, or import a table into a running one."

    def add_arguments(self, parser: ArgumentParser) -> None:
        about = "an xlsx, xls or ods workbook, CSV files, a folder of CSV files, or a .zip backup"
        parser.add_argument("paths", type=Path, nargs="+", metavar="FILE", help=about)
        parser.add_argument("--slug", help="its short name, for addresses; a backup has its own")
        parser.add_argument("--gm", help="the account that runs it, whose matched headings apply")
        parser.add_argument("--dry-run", action="store_true", help="check, and store nothing")
        new = parser.add_argument_group("a new campaign")
        new.add_argument("--name", help="its full name")
        new.add_argument("--ruleset", choices=sorted(RULESETS), help="if no sheet is “Campaign”")
        new.add_argument("--turn", help="with --ruleset, the date of the turn to play next")
        one = parser.add_argument_group("one table of a running campaign")
        one.add_argument("--table", help="its name")
        one.add_argument("--remove-missing", action="store_true", help="rows that the file lacks")
        one.add_argument("--reason", help="told to those who can see what changes")
        one.add_argument("--confirm", metavar="CODE", help="as the dry run printed it")
        backup = parser.add_argument_group("a backup")
        backup.add_argument("--seats", action="store_true", help="seat its people, if you trust it")
        backup.add_argument("--any-size", action="store_true", help="lift the limits on its size")

    def handle(self, *, paths: Sequence[Path], **options: Any) -> None:
        table, backup = options["table"], [path.suffix.lower() for path in paths] == [".zip"]
        if backup:
            _refuse(options, NOT_FOR_BACKUP, "is not for a backup")
        elif not options["slug"]:
            raise CommandError("Give the campaign's short name as --slug.")
        else:
            _refuse(options, FOR_BACKUP, "is for a .zip backup")
            _refuse(options, FOR_NEW if table else (), "is not for --table")
            _refuse(options, () if table else FOR_TABLE, "needs --table")
        migrate()
        try:
            if backup:
                self.stdout.write("\n".join(restore_from(paths[0], options)))
            else:
                files = [file for path in paths for file in files_at(path)]
                (self._one_table if table else self._new_campaign)(files, options)
        except (ImportRefused, ValidationError) as error:
            problems = "\n".join(error.messages) if isinstance(error, ValidationError) else error
            raise CommandError(f"Nothing was imported.\n{problems}") from error
        except TooLate as error:
            raise CommandError(f"{error} Make the dry run again.") from error

    def _check(self, matcher: Matcher, problems: list[Problem]) -> None:
        for question in matcher.questions:
            if question.answer:
                self.stdout.write(str(question))
        if not all(question.answer for question in matcher.questions):
            advice = "Rename them, or match them once on the desk's import page and give --gm."
            raise ImportRefused([*problems, Problem("Sheets and columns of your own", advice)])
        if problems:
            raise ImportRefused(problems)

    def _new_campaign(self, files: Sequence[File], options: dict[str, Any]) -> None:
        campaign = Campaign(slug=options["slug"], name=options["name"] or options["slug"])
        campaign.full_clean(exclude=["ruleset_name"])
        gm = find_user(options["gm"]) if options["gm"] else None
        grids = read_files(files)
        if not campaign_sheet(grids):
            if not options["ruleset"]:
                raise ValidationError("No sheet or file is called “Campaign”, so give --ruleset.")
            grids.insert(0, described(options["ruleset"], options["turn"] or ""))
        elif options["ruleset"] or options["turn"]:
            raise ValidationError("The sheet “Campaign” gives the ruleset and the turn already.")
        run = CampaignImport(grids, gm)
        self._check(run.matcher, run.problems)
        assert run.position
        if not options["dry_run"]:
            with transaction.atomic():
                start_campaign(run.position, gm, campaign)
                log(
                    campaign, gm, f"Imported the campaign from {listed(name for name, _ in files)}."
                )
        for title, count in run.counts().items():
            self.stdout.write(f"{title}: {count:,}")
        self.stdout.write(state_digest(run.position))

    def _one_table(self, files: Sequence[File], options: dict[str, Any]) -> None:
        if not (found := Campaign.objects.filter(slug=options["slug"]).first()):
            raise ValidationError(f"There is no campaign “{options['slug']}”.")
        campaign = store.fetch(found.pk)
        gm, tables = _gm_of(campaign, options["gm"]), importable(campaign.ruleset)
        names = Names("importable table", {name: name for name in tables})
        model, remove = tables[names.find(options["table"])], options["remove_missing"]
        meanings = uploads.remembered(gm, campaign.ruleset)
        run = TableImport(campaign, model, read_files(files), meanings, remove=remove)
        self._check(run.matcher, run.problems)
        if options["dry_run"] or not run.changes:
            for change in run.changes:
                self.stdout.write(" · ".join([f"{change.verb} {change.label}", *change.details()]))
            self.stdout.write(run.summary)
            if run.changes:
                self.stdout.write(f"To import it, give --reason and --confirm {run.seal}")
            return
        if not (options["confirm"] and (reason := (options["reason"] or "").strip())):
            raise ValidationError(
                "Make a --dry-run, then give its code as --confirm, and a --reason."
            )
        count = run.publish(options["confirm"], gm, reason)
        self.stdout.write(f"The import of {counted(count, 'row')} is published.")


def _gm_of(campaign: Campaign, username: str | None) -> User:
    gms = [seat.user for seat in campaign.seats.filter(role=Seat.Role.GM)]
    if username:
        gms = [gm for gm in gms if gm == find_user(username)]
    if len(gms) != 1:
        raise ValidationError("Give --gm, naming one of this campaign's GMs.")
    return gms[0]
