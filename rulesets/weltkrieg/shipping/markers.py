"""The markers that everyone sees. A month's shipping is worked out before it is played, so they
follow the orders a month behind: until then, their owner places them on the board on the turn."""

from collections.abc import Iterator

from campaign.engine.turn import Turn, rule
from campaign.models import Nation
from rulesets.weltkrieg.clocks import board_turns
from rulesets.weltkrieg.landings.staging import STAGING, last_at
from rulesets.weltkrieg.models.landings import Beachhead
from rulesets.weltkrieg.models.map import Port
from rulesets.weltkrieg.models.shipping import Pipeline, PipelineMarker


@rule(STAGING)
def mark_staging_areas(turn: Turn) -> None:
    areas = turn.all(Beachhead)
    for port in turn.all(Port):
        area = last_at(port, areas)
        if port.staging == (nation := area.nation if area else ""):
            continue
        if area:
            since = f", since {board_turns(turn).date(area.declared)}" if area.declared else ""
            news = f"has a staging area at {port.label(turn)}{since}"
        else:
            news = f"no longer has a staging area at {port.label(turn)}"
        turn.tell(None, f"{turn.name(Nation, nation or port.staging)} {news}.")
        port.staging = nation


def move_pipeline_markers(turn: Turn) -> list[str]:
    """Gives the news of it."""
    return [*_take_off(turn), *_put_on(turn)]


def _take_off(turn: Turn) -> Iterator[str]:
    for marker in turn.all(PipelineMarker):
        if not turn.find(Pipeline, marker.key):
            turn.remove(marker)
            yield f"{turn.name(Nation, marker.nation)} has closed its {marker.name} pipeline."


def _put_on(turn: Turn) -> Iterator[str]:
    table = PipelineMarker.table()
    for pipeline in turn.all(Pipeline):
        shown = {name: getattr(pipeline, name) for name in table.names}
        marker = turn.find(PipelineMarker, pipeline.key)
        if marker is None:
            turn.add(PipelineMarker.make(**shown))
        elif table.values(marker) != table.values(pipeline):
            vars(marker).update(shown)
        else:
            continue
        yield f"{turn.name(Nation, pipeline.nation)} runs a pipeline from {pipeline.name}."


@rule("pipeline-timing")
def mark_pipelines(turn: Turn) -> None:
    for news in move_pipeline_markers(turn):
        turn.tell(None, news)
