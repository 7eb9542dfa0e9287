"""The markers that everyone sees. A month's shipping is worked out before it is played, so they
follow the orders a month behind: until then, their owner places them on the board on the turn."""

from campaign.engine.turn import Turn, rule
from campaign.models import Nation
from rulesets.weltkrieg.clocks import board_turns
from rulesets.weltkrieg.landings.staging import STAGING, last_at
from rulesets.weltkrieg.models.landings import Beachhead
from rulesets.weltkrieg.models.map import Port
from rulesets.weltkrieg.models.shipping import Pipeline, PipelineMarker


def _move_staging_markers(turn: Turn) -> list[str]:
    """Gives the news of it."""
    areas, news = turn.all(Beachhead), []
    for port in turn.all(Port):
        area = last_at(port, areas)
        if port.staging == (nation := area.nation if area else ""):
            continue
        if area:
            since = f", since {board_turns(turn).date(area.declared)}" if area.declared else ""
            state = f"has a staging area at {port.label(turn)}{since}"
        else:
            state = f"no longer has a staging area at {port.label(turn)}"
        news.append(f"{turn.name(Nation, nation or port.staging)} {state}.")
        port.staging = nation
    return news


def _move_pipeline_markers(turn: Turn) -> list[str]:
    """Gives the news of it."""
    table, news = PipelineMarker.table(), []
    for gone in turn.all(PipelineMarker):
        if not turn.find(Pipeline, gone.key):
            turn.remove(gone)
            news.append(f"{turn.name(Nation, gone.nation)} has closed its {gone.name} pipeline.")
    for pipeline in turn.all(Pipeline):
        shown = {name: getattr(pipeline, name) for name in table.names}
        marker = turn.find(PipelineMarker, pipeline.key)
        if marker is None:
            turn.add(PipelineMarker.make(**shown))
        elif table.values(marker) != table.values(pipeline):
            vars(marker).update(shown)
        else:
            continue
        news.append(f"{turn.name(Nation, pipeline.nation)} runs a pipeline from {pipeline.name}.")
    return news


def place_markers(turn: Turn) -> None:
    """Those of a starting position, which are on the board already and so are no news."""
    _move_staging_markers(turn)
    _move_pipeline_markers(turn)


@rule(STAGING)
def mark_staging_areas(turn: Turn) -> None:
    for news in _move_staging_markers(turn):
        turn.tell(None, news)


@rule("pipeline-timing")
def mark_pipelines(turn: Turn) -> None:
    for news in _move_pipeline_markers(turn):
        turn.tell(None, news)
