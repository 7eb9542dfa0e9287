"""An atomic site that falls to the enemy."""

from campaign.engine.inputs import Count, Pick, Tick
from campaign.engine.orders import Order
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import counted
from rulesets.grand_strategy.models import AtomicProject, City, Nation
from rulesets.grand_strategy.research.atomic import end_project
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.territory import nearest


class SiteFalls(Question):
    """A project that survives moves to its owner's nearest city. The captor's gain shortens its
    most advanced project or, if it has none, the next that it starts."""

    rule = "atomic-leaks"

    lost = Count("Months of progress lost", 0, 600, default=0)
    gained = Count("Months that the captor gains", 0, 600, default=0)
    destroyed = Tick("The project is lost altogether")


def _reschedule(turn: Turn, project: AtomicProject, months: int) -> None:
    project.instalments = max(0, project.instalments + months)
    project.due = turn.now + 1 + project.instalments


def _gain(turn: Turn, captor: str, months: int, site: str) -> None:
    if projects := turn.of(AtomicProject, captor):
        _reschedule(turn, min(projects, key=lambda project: project.instalments), -months)
    else:
        turn.get(Nation, captor).atomic_start += months
    which = "most advanced" if projects else "next"
    saving = f"It saves your {which} atomic project {counted(months, 'month')}."
    turn.tell([captor], f"You have found atomic research at {site}. {saving}")


@rule("atomic-leaks")
def take_site(turn: Turn, project: AtomicProject, captor: str) -> None:
    owner, site, figures = project.nation, turn.get(City, project.place), book(turn)
    done = max(0, figures.atomic_months[project.pace] - project.instalments)
    haven = site if site.nation == owner else nearest(turn.of(City, owner), site)
    facts = {
        "Taken by": turn.name(Nation, captor),
        "Progress": f"{counted(done, 'month')} done, {project.instalments} to go",
        "Could go on at": haven.name if haven else "Nowhere",
    }
    shares = {name: done * min(100, share) // 100 for name, share in figures.site_setback.items()}
    text = f"What becomes of the atomic project of {turn.name(Nation, owner)} at {site.name}?"
    suggestion = {**shares, "destroyed": haven is None}
    answer = turn.ask(SiteFalls, owner, f"site:{project.key}:{site.key}", text, facts, suggestion)
    if answer is None:
        return
    if answer.destroyed or haven is None:
        turn.tell([owner], f"Your atomic project at {site.name} is lost with its site.")
        end_project(turn, project)
    else:
        lost = min(done, answer.lost)
        project.place, project.hex = haven.key, ""
        _reschedule(turn, project, lost)
        setback = f"The project goes on at {haven.name}, and has lost {counted(lost, 'month')}."
        turn.tell([owner], f"Your atomic site at {site.name} has fallen. {setback}")
    if answer.gained:
        _gain(turn, captor, answer.gained, site.name)


def owner_of(world: World, nation: str, project: AtomicProject) -> str:
    return f"{world.name(Nation, project.nation)} {project.hex}".strip()


class AtomicSiteTaken(Order):
    """For a site outside its city, when the hex falls and the city does not. You are then asked
    what is lost and gained."""

    title = "An atomic site is taken"
    rule = "atomic-leaks"
    wording = ("{captor} takes the site: {project}",)
    by_gm = True

    project = Pick("Project", AtomicProject, detail=owner_of)
    captor = Pick("Taken by", Nation)

    def check(self, world: World) -> None:
        if self.captor.key == self.project.nation:
            raise Refusal(f"The project belongs to {self.captor.name}.", field="captor")

    def carry_out(self, turn: Turn) -> None:
        take_site(turn, self.project, self.captor.key)
