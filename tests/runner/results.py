"""Hands in a case's battle results, as the GM would paste them."""

from django.core.exceptions import ValidationError

from campaign import rulings, store
from campaign.engine.forms import read_values
from campaign.importing.grids import ImportRefused
from campaign.models import GM, Nation
from military.battles import open_battles
from military.fighting import Fighting
from military.models.battles import Briefing
from military.result_tables import pasted, read_result
from military.results import no_losses
from tests.runner.matching import expect_words
from tests.runner.orders import typed_values
from tests.runner.reading import CaseFailed, Malformed
from tests.runner.shape import MAP, TEXT, check_keys, require_known, texts

RESULT = {"table": TEXT, "refused": TEXT, "verdict": MAP, "aftermath": MAP}


def _form(world, kind, nation, values):
    if kind is None:
        raise Malformed("This ruleset's results have no such part.")
    try:
        return read_values(kind, world, nation, typed_values(world, kind, values))
    except ValidationError as error:
        raise Malformed(f"The result cannot take {values}: {error.message_dict}") from None


def _read(world, fighting, battle, said):
    result = no_losses()
    if "table" in said:
        result, _ = read_result(fighting.forces(world, battle), pasted(said["table"]))
    if fighting.verdict or "verdict" in said:
        result["verdict"] = _form(world, fighting.verdict, GM, said.get("verdict", {}))
    for nation, values in said.get("aftermath", {}).items():
        result.setdefault("aftermath", {})[nation] = _form(
            world, fighting.aftermath, nation, values
        )
    return result


def hand_in(campaign, results):
    """By place or theatre, a table or the parts of a result."""
    if not results:
        return
    world, fighting = store.current_world(campaign), campaign.ruleset.feature(Fighting)
    battles = {battle.place or battle.theatre: battle for battle in fighting.awaited(world)}
    if not battles:
        raise Malformed("No battle waits for a result.")
    for where, given in results.items():
        require_known(where, battles, "battle in")
        battle, said = battles[where], {"table": given} if isinstance(given, str) else given
        check_keys(said, RESULT, f"The result in {where}")
        try:
            result = _read(world, fighting, battle, said)
        except ImportRefused as refusal:
            if "refused" not in said:
                raise CaseFailed(f"The result in {where} was refused: {refusal}") from None
            expect_words(f"The refusal in {where}", [str(refusal)], [said["refused"]])
            continue
        if "refused" in said:
            raise CaseFailed(f"The result in {where} should be refused, but it was taken.")
        rulings.hand_in(campaign.pk, campaign.stage.code, battle.key, battle.name, result, None)


def check_briefings(world, by_nation):
    keys = {battle.key for battle in open_battles(world)}
    parts = [part for part in world.all(Briefing) if part.battle in keys]
    for nation, words in by_nation.items():
        require_known(nation, world.rows(Nation), "nation")
        told = [part.text for part in parts if nation in part.nations]
        expect_words(f"The briefings of {nation}", told, texts(words, "“briefed”"))
