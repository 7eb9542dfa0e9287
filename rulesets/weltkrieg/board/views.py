"""The GM's page for the monthly board report."""

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from campaign.access import Access
from campaign.engine.refusals import Refusal
from campaign.figures import counted
from campaign.forecasts import Forecast
from campaign.importing.grids import ImportRefused
from campaign.models import GM
from campaign.stages import TooLate, require_stage
from campaign.views.seated import Request, page, seated
from rulesets.weltkrieg.board.changes import BoardReport
from rulesets.weltkrieg.board.pasting import changes, columns_of, read_report


def _add(access: Access, stage: str, text: str) -> str:
    require_stage(access.campaign, stage)
    pen = access.pen(GM, stage)
    if not (rows := read_report(pen.view, pen.sheet.lines, text)):
        return "The report already has all of that."
    pen.extend([(one.kind, one.values) for one in rows])
    return f"Added {counted(len(rows), 'change')} to the report."


def _mark(access: Access, stage: str, complete: bool) -> str:
    access.pen(GM, stage).set_ready(complete)
    return "The report is marked complete." if complete else "The report is open again."


@require_http_methods(["GET", "HEAD", "POST"])
@seated
def board_report(request: Request, access: Access) -> HttpResponse:
    board = access.campaign.ruleset.feature(BoardReport)
    if board is None or not access.seat.is_gm:
        raise Http404("Only the GM of Der Weltkrieg reports from the board.")
    text, status, problems = request.POST.get("table", ""), 200, []
    if request.method == "POST":
        stage, complete = request.POST.get("stage", ""), request.POST.get("complete")
        try:
            said = (
                _mark(access, stage, complete == "yes") if complete else _add(access, stage, text)
            )
            messages.success(request, said)
            return redirect(request.path)
        except ImportRefused as refused:
            status, problems = 422, list(map(str, refused.problems))
        except Refusal as refusal:
            status, problems = 422, [refusal.reason]
        except TooLate as error:
            status, problems = 409, [str(error)]
    kinds = {kind.name: kind for kind in changes(access.world)}
    lines = Forecast.of(access.pen(GM)).lines
    return page(
        request,
        "weltkrieg/board.html",
        access,
        status,
        table=text,
        complete=board.is_complete(access.campaign),
        problems=problems,
        reported=[outcome for line, outcome in lines if line["type"] in kinds],
        kinds=[(kind, columns_of(kind)) for kind in kinds.values()],
    )
