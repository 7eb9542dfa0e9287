"""Hands in a case's battle results, as the GM would paste them."""

from campaign import drafts, store
from campaign.importing.grids import ImportRefused
from campaign.models import Nation
from military.battles import open_battles
from military.models.battles import Briefing
from military.result_tables import pasted, read_result
from rulesets.grand_strategy.scenarios.opening import forces_in, scenarios
from tests.runner.matching import expect_words
from tests.runner.reading import CaseFailed, Malformed
from tests.runner.shape import TEXT, check_keys, require_known, texts


def hand_in(campaign, results):
    """By theatre, a table, or `{table, refused}` for one that must not be taken."""
    if not results:
        return
    world = store.current_world(campaign)
    battles = {battle.theatre: battle for battle in scenarios(world)}
    if not battles:
        raise Malformed("No battle waits for a result.")
    for theatre, given in results.items():
        require_known(theatre, battles, "battle in")
        battle, said = battles[theatre], {"table": given} if isinstance(given, str) else given
        check_keys(said, {"table": TEXT, "refused": TEXT}, f"The result in {theatre}")
        try:
            result, _ = read_result(forces_in(world, battle), pasted(said.get("table", "")))
        except ImportRefused as refusal:
            if "refused" not in said:
                raise CaseFailed(f"The result in {theatre} was refused: {refusal}") from None
            expect_words(f"The refusal in {theatre}", [str(refusal)], [said["refused"]])
            continue
        if "refused" in said:
            raise CaseFailed(f"The result in {theatre} should be refused, but it was taken.")
        drafts.hand_in(campaign.pk, campaign.stage.code, battle.key, battle.name, result, None)


def check_briefings(world, by_nation):
    keys = {battle.key for battle in open_battles(world)}
    parts = [part for part in world.all(Briefing) if part.battle in keys]
    for nation, words in by_nation.items():
        require_known(nation, world.rows(Nation), "nation")
        told = [part.text for part in parts if nation in part.nations]
        expect_words(f"The briefings of {nation}", told, texts(words, "“briefed”"))
