"""The workbooks that can be taken out: the position, a blank one, and one nation's."""

from collections.abc import Mapping, Sequence

from django.utils.text import slugify

from campaign import store
from campaign.engine.ruleset import Ruleset
from campaign.engine.world import World
from campaign.exporting import guides
from campaign.exporting.orders import all_orders
from campaign.exporting.tables import Typist, models_of, sheet_of, sheets_to_read
from campaign.importing import layout
from campaign.models import Campaign, Line, Nation, Report, Revision, Sheet, Stage
from campaign.order_files.writing import lines_table
from campaign.sight import Sight
from campaign.spreadsheets import Tabulation, as_xlsx


def _campaign_sheet(world: World, stage: str, *, as_played: bool) -> Tabulation:
    cells = {
        layout.RULESET: world.ruleset.title,
        layout.TURN: world.date(world.now),
        layout.FIRST: world.date(1),
        layout.STAGE: stage,
        layout.AS_PLAYED: "Yes" if as_played else "",
    }
    cells |= {} if as_played else {layout.BUILDS_ON: ""}
    return Tabulation(layout.CAMPAIGN, list(cells), [list(cells.values())])


def position_sheets(
    name: str, world: World, stage: str, sheets: Mapping[str, Sequence[Line]]
) -> list[Tabulation]:
    tables = list(Typist(world).sheets())
    return [
        guides.about(f"{name}, {world.date(world.now)}", guides.POSITION, tables),
        _campaign_sheet(world, stage, as_played=True),
        *(sheet for _, sheet in tables),
        all_orders(world, sheets),
        guides.settings_guide(world.ruleset),
    ]


def position_workbook(campaign: Campaign) -> bytes:
    """For the GM alone."""
    sheets = dict(campaign.stage.sheets.values_list("nation", "lines"))
    world = store.current_world(campaign)
    return as_xlsx(*position_sheets(campaign.name, world, campaign.stage.name, sheets))


def blank_workbook(ruleset: Ruleset) -> bytes:
    world = World(ruleset, 1, lambda model: {})
    tables = [(model, sheet_of(model, (), blank=True)) for model in models_of(ruleset)]
    return as_xlsx(
        guides.about(f"A blank position for {ruleset.title}", guides.TEMPLATE, tables),
        guides.columns_guide(world),
        _campaign_sheet(world, "", as_played=False),
        *(sheet for _, sheet in tables),
        all_orders(world, {}),
        guides.settings_guide(ruleset),
    )


def nation_workbook(world: World, nation: str, lines: Sequence[Line]) -> tuple[str, bytes]:
    """A file's name and content. It holds what that nation sees, whoever asks for it."""
    sight = Sight.of_nation(nation)
    view = sight.view(world)
    title = f"{view.name(Nation, nation)}, {view.date(view.now)}"
    tables = list(sheets_to_read(view, sight))
    content = as_xlsx(
        guides.about(title, guides.NATION, tables),
        lines_table(view, nation, lines),
        *(sheet for _, sheet in tables),
    )
    return f"{slugify(f'{nation} {view.date(view.now)}')}.xlsx", content


def report_workbook(report: Report) -> tuple[str, bytes]:
    """As its stage left the nation, with the lines that carried over, however late it is sent."""
    stage, campaign = report.stage, report.stage.campaign
    assert stage.published_in, "A report is stored as its stage is published."
    revision = Revision.ever.get(campaign=campaign, number=stage.published_in)
    following = (
        Stage.ever.filter(campaign=campaign, opened_after=revision.number).order_by("pk").first()
    )
    sheet = Sheet.objects.filter(stage=following, nation=report.nation).first()
    world = store.world_at(campaign, revision, (following or stage).turn)
    return nation_workbook(world, report.nation, sheet.carried if sheet else [])
