"""The tech tree, on which a click changes the research list of the real sheet."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from campaign import receipts
from campaign.access import Access
from campaign.engine.forms import read_values
from campaign.engine.refusals import Refusal
from campaign.forecasts import try_forecast
from campaign.models import Line
from campaign.sheets import Pen, mark
from campaign.stages import TooLate
from campaign.views.seated import Request, page, seated
from economy.models import ResearchCapacity
from rulesets.grand_strategy.models import Tech
from rulesets.grand_strategy.research.projects import ResearchList
from rulesets.grand_strategy.research.tree import Tree


def _list_of(pen: Pen) -> tuple[Line | None, list[str]]:
    line = next((line for line in pen.sheet.lines if line["type"] == ResearchList.name), None)
    return line, line["values"]["topics"] if line else []


def _click(pen: Pen, queue: str, drop: str) -> str:
    """Each button says what it wants, so a second press of it changes nothing."""
    line, queued = _list_of(pen)
    tree = Tree(pen.view, pen.nation, queued)
    if (queue or drop) not in tree.topics:
        raise Refusal("That is not in your tech tree.")
    if queue:
        if not (brought := tree.brought_by(queue)):
            return f"{tree.names([queue])} is queued, under way or done already."
        topics, said = [*queued, *brought], f"Queued, and saved: {tree.names(brought)}."
    else:
        topics = [key for key in queued if key != drop]
        said = f"{tree.names([drop])} is off the list."
    if topics:
        values = read_values(ResearchList, pen.view, pen.nation, {"topics": topics})
        if line:
            pen.change(line["number"], values, mark(line))
        else:
            pen.extend([(ResearchList, values)], receipts.seal(pen))
    elif line:
        pen.remove(line["number"], mark(line))
    return said


@require_http_methods(["GET", "HEAD", "POST"])
@seated
def tech_tree(request: Request, access: Access, key: str) -> HttpResponse:
    nation = access.own_nation(key)
    if Tech not in access.campaign.ruleset.tables:
        raise Http404("This ruleset has no tech tree.")
    if request.method == "POST":
        pen, posted = access.pen(key, request.POST.get("stage")), request.POST
        queue, drop = posted.get("queue", ""), posted.get("drop", "")
        try:
            messages.success(request, _click(pen, queue, drop))
        except (Refusal, TooLate) as error:
            messages.error(request, str(error))
        except ValidationError as error:
            messages.error(request, " ".join(error.messages))
        return redirect(request.path)
    pen = access.pen(key)
    line, queued = _list_of(pen)
    return page(
        request,
        "pictures/tech_tree.html",
        access,
        nation=nation,
        tree=Tree(pen.view, key, queued, try_forecast(pen) if line else None),
        line=line,
        may_queue=pen.may_write and (pen.may_change(line) if line else not pen.post),
        capacity=ResearchCapacity.of(pen.view, key).amount,
    )
