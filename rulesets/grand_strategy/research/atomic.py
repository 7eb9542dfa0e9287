"""Atomic projects: their instalments and partners, the test, and the bombs that follow."""

from campaign.engine.forms import Values
from campaign.engine.inputs import Count, Maybe, OneOf, Pick, Words, not_owned
from campaign.engine.orders import Order
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import counted, listed
from diplomacy.choices import other_nation
from economy.deliveries import deliver
from economy.models import Condition, Delivery, EconomyPoints, Stock
from economy.paying import FromAccount, pay_in_full
from rulesets.grand_strategy.choices import own_city
from rulesets.grand_strategy.economics.costs import pools
from rulesets.grand_strategy.economics.prices import city_room
from rulesets.grand_strategy.models import AtomicProject, Category, City, Equipment, Nation
from rulesets.grand_strategy.models.equipment import Special
from rulesets.grand_strategy.models.projects import Pace
from rulesets.grand_strategy.research.designs import has_design, standard_type
from rulesets.grand_strategy.research.projects import require_great_power
from rulesets.grand_strategy.settings import book, row_at
from rulesets.grand_strategy.territory import not_ruled


class Pledges(dict[tuple[str, str], int]):
    """The highest share, in per cent, that a partner will pay of a host's projects."""


class Paused(set[str]):
    """The projects that go unpaid this month by order."""


def _pay(turn: Turn, project: AtomicProject, bill: int, what: str) -> None:
    """The partner pays what both have agreed, as far as it can. The host pays the rest."""
    host, theirs = EconomyPoints.of(turn, project.nation), 0
    if project.partner:
        partner = EconomyPoints.of(turn, project.partner)
        share = min(project.share, turn.scratch(Pledges).get((project.partner, project.nation), 0))
        theirs = min(bill * share // 100, int(partner.amount))
        turn.doubt(f"{turn.name(Nation, project.partner)} may pay part of {what.lower()}.", host)
    working = f"{what}: {bill} EP" + (f", less {theirs} from your partner" if theirs else "")
    pay_in_full(working, [FromAccount(turn, bill - theirs, "", host)])
    if theirs:
        turn.post(
            partner, -theirs, f"Share of an atomic project of {turn.name(Nation, host.nation)}"
        )


def end_project(turn: Turn, project: AtomicProject) -> None:
    working = f"Back from the atomic project at {turn.name(City, project.place)}"
    turn.post(pools(turn, project.nation)[1], project.educated, working, "atomic-project")
    turn.remove(project)


class StartAtomicProject(Order):
    """{atomic_down_payment} EP down. A long project then costs {atomic_instalments[long]} EP a
    month for {atomic_months[long]:month}, and a short one {atomic_instalments[short]} for
    {atomic_months[short]}. It pays itself each month, and ends in a test that needs
    {atomic_success} or more on a die. A partner pays its share only while it has the order “Share
    atomic costs” for you; the result is yours alone."""

    title = "Start an atomic project"
    rule = "atomic-project"
    wording = ("Start a {pace} for an atomic bomb at {site}", " ({hex})", ", with {partner}")

    pace = OneOf("Pace", Pace)
    site = Pick("Site", City, not_ruled, help="The nearest city.")
    hex = Words("Hex", default="", help="The site's map reference, if it is outside the city.")
    partner = Maybe(other_nation("Partner"))
    share = Count("Partner's share, in per cent", 0, 100, default=50)

    def check(self, world: World) -> None:
        require_great_power(world, self.nation)

    def carry_out(self, turn: Turn) -> None:
        figures, nation = book(turn), turn.get(Nation, self.nation)
        months = max(1, figures.atomic_months[self.pace] - nation.atomic_start)
        project = AtomicProject(
            key=self.key,
            nation=self.nation,
            pace=self.pace,
            place=self.site.key,
            hex=self.hex,
            partner=self.partner.key if self.partner else "",
            share=self.share if self.partner else 0,
            educated=figures.atomic_staff[self.pace],
            instalments=months - 1,
            due=turn.now + months,
        )
        staff = FromAccount(turn, project.educated, "", pools(turn, self.nation)[1])
        if staff.left < staff.each:
            raise staff.shortfall(1)
        instalment = figures.atomic_instalments[self.pace]
        bill = figures.atomic_down_payment + instalment
        _pay(turn, project, bill, "The atomic down payment and first instalment")
        staff.take(1, project.label(turn))
        turn.add(project)
        if nation.atomic_start:
            turn.note(f"Captured research saves {counted(nation.atomic_start, 'month')}.")
            nation.atomic_start = 0
        turn.note(f"Then {instalment} EP a month, for a result by {turn.date(project.due)}.")


class ShareAtomicCosts(Order):
    """Pay part of another nation's atomic projects, where it has named you as its partner. The
    result belongs to the host."""

    title = "Share atomic costs"
    rule = "atomic-project"
    wording = ("Pay up to {share}% of the atomic projects of {host}",)
    standing = True

    host = other_nation("Host")
    share = Count("Highest share, in per cent", 1, 100, default=50)

    def carry_out(self, turn: Turn) -> None:
        pledges = turn.scratch(Pledges)
        if (self.nation, self.host.key) in pledges:
            raise Refusal(f"An earlier line already sets your share for {self.host.name}.")
        pledges[self.nation, self.host.key] = self.share
        turn.note("Any payment is in your ledger.")
        turn.doubt("It depends on the host's projects.", EconomyPoints.of(turn, self.nation))


class PauseAtomicProject(Order):
    """Stop paying for a project for as long as this order stands. Each month missed delays the
    test by a month, and the staff stay with it."""

    title = "Pause an atomic project"
    rule = "atomic-project"
    wording = ("Pause: {project}",)
    standing = True

    project = Pick("Project", AtomicProject, not_owned)

    def carry_out(self, turn: Turn) -> None:
        turn.scratch(Paused).add(self.project.key)

    @classmethod
    def carried_over(cls, world: World, nation: str, values: Values) -> Values | None:
        return values if world.find(AtomicProject, values["project"]) else None


class AbandonAtomicProject(Order):
    """Close a project for good. Its staff return to the pool, and nothing is refunded."""

    title = "Abandon an atomic project"
    rule = "atomic-project"
    wording = ("Abandon: {project}",)

    project = Pick("Project", AtomicProject, not_owned)

    def carry_out(self, turn: Turn) -> None:
        end_project(turn, self.project)


@rule("atomic-project")
def pay_instalments(turn: Turn) -> None:
    # Shared projects come last, so that a pledge never costs a partner a month of its own work.
    for project in sorted(turn.all(AtomicProject), key=lambda project: bool(project.partner)):
        if not turn.knows(nation := project.nation):
            continue
        if project.instalments and project.key not in turn.scratch(Paused):
            what = f"The atomic instalment at {turn.name(City, project.place)}"
            try:
                _pay(turn, project, book(turn).atomic_instalments[project.pace], what)
                project.instalments -= 1
            except Refusal as short:
                turn.lack(nation, f"{what} was missed, at the cost of a month. {short.reason}")
        project.due = turn.now + 1 + project.instalments


class AtomicOdds(Question):
    """Another nation has the bomb. You may better this one's odds for what it has learned."""

    rule = "atomic-leaks"

    needed = Count("Lowest roll that succeeds", 1, 6)


def _roll_needed(turn: Turn, project: AtomicProject) -> int:
    needed = book(turn).atomic_success
    powers = [n.name for n in turn.before.all(Nation) if n.atomic and n.key != project.nation]
    if not powers:
        return needed
    text = f"What does the atomic test of {turn.name(Nation, project.nation)} need?"
    facts, suggestion = {"Already succeeded": listed(powers)}, {"needed": min(needed, 6)}
    answer = turn.ask(AtomicOdds, project.nation, project.key, text, facts, suggestion)
    return answer.needed if answer else needed


def _bombs(turn: Turn, nation: str, place: str) -> Stock:
    bomb = standard_type(turn, Category.ATOMIC_BOMB)
    return Stock.of(turn, nation, place, bomb.key, Condition.READY.value)


def _first_bomb(turn: Turn, project: AtomicProject, roll: int) -> str:
    try:
        bombs = _bombs(turn, project.nation, project.place)
    except Refusal as unlisted:
        return f"You are owed one bomb. {unlisted.reason}"
    turn.post(bombs, 1, "From the successful test", secret=f"Rolled {roll}")
    return "You have one bomb."


@rule("atomic-test")
def test_atomic_projects(turn: Turn, key: str) -> None:
    nation = turn.get(Nation, key)
    for project in turn.of(AtomicProject, key):
        if project.instalments:
            continue
        site = turn.name(City, project.place)
        dice = turn.roll(project.key, f"Atomic test of {nation.name} at {site}", 1, 6, secret=True)
        if dice is None:
            turn.doubt(f"The atomic test at {site} is this month.", pools(turn, key)[1])
        elif dice[0] >= _roll_needed(turn, project):
            nation.atomic = True
            gain = _first_bomb(turn, project, dice[0])
            turn.tell([key], f"The atomic test at {site} has succeeded. {gain}")
            end_project(turn, project)
        elif months := book(turn).atomic_retest_months:
            project.instalments, project.due = months, turn.now + 1 + months
            turn.tell([key], f"The atomic test at {site} has failed. Work goes on for another.")
        else:
            turn.tell([key], f"The atomic test at {site} has failed, and the project is over.")
            end_project(turn, project)


class BuildAtomicBomb(Order):
    """After a successful test, build one bomb at a time for {bomb_price} EP. The first two take
    {bomb_months[0]:month} each, the next three {bomb_months[2]}, and later ones
    {bomb_months[5]}."""

    title = "Build an atomic bomb"
    rule = "atomic-bomb-production"
    wording = ("Build an atomic bomb at {city}",)

    city = own_city()

    def carry_out(self, turn: Turn) -> None:
        nation, figures = turn.get(Nation, self.nation), book(turn)
        if not nation.atomic:
            raise Refusal("You have had no successful atomic test.")
        for job in turn.of(Delivery, self.nation):
            if job.rule == self.rule:
                raise Refusal(
                    f"Bombs are built one at a time. Order again in {turn.date(job.due)}."
                )
        bombs, treasury = (
            _bombs(turn, self.nation, self.city.key),
            EconomyPoints.of(turn, self.nation),
        )
        price = figures.bomb_price
        needs = [FromAccount(turn, price, "", treasury), city_room(turn, self.city, price)]
        pay_in_full("An atomic bomb", needs)
        date = deliver(turn, bombs, 1, row_at(figures.bomb_months, nation.bombs_built))
        nation.bombs_built += 1
        turn.note(f"Usable from {date}.")
        if not self._can_deliver(turn):
            turn.warn("You have no nuclear-capable equipment to deliver it.")

    def _can_deliver(self, world: World) -> bool:
        held = {stock.equipment for stock in world.of(Stock, self.nation) if stock.amount}
        carriers = (item for item in world.all(Equipment) if Special.NUCLEAR in item.specials)
        return any(item.key in held or has_design(world, self.nation, item) for item in carriers)
