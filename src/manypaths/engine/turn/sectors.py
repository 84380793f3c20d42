"""The state-based action that gives creatures sectors (702.158, 704.5u)."""

from __future__ import annotations

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Option, Question
from manypaths.engine.continuous import layers
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Obj
from manypaths.model import terms
from manypaths.model.types import CREATURE


async def assign(g: State) -> bool:
    """Say whether any creature was given a sector."""
    sculptors = [obj.controller for obj in g.battlefield if obj.has(terms.SCULPTOR)]
    if not sculptors:
        _clear(g)
        return False
    waiting = [obj for obj in g.battlefield if obj.is_type(CREATURE) and not _has_sector(obj)]
    seats = [player.id for player in g.apnap()]
    last = [seat for seat in seats if seat in sculptors]
    for seat in [seat for seat in seats if seat not in last] + last:
        for creature in waiting:
            if creature.controller == seat:
                await _choose(g, creature)
    if waiting:
        layers.refresh(g)
    return len(waiting) > 0


def _has_sector(obj: Obj) -> bool:
    return any(obj.marks.get(sector, 0) for sector in terms.SECTORS)


async def _choose(g: State, creature: Obj) -> None:
    items = [Option("choose", detail=sector) for sector in terms.SECTORS]
    question = Question(creature.controller, "option", "choose its sector", items, creature)
    question.rule = "704.5u"
    sector = terms.SECTORS[await asking.ask_one(g, question)]
    g.note("state based", "704.5u", "{what} is in the {detail}", what=creature, detail=sector)
    creature.mark(sector, 1)


def _clear(g: State) -> None:
    """Sectors last while an ability of a source with space sculptor is waiting (702.158b)."""
    sources = [obj.stacked.ctx.source for obj in g.stack if obj.stacked and obj.is_ability()]
    if not any(g.objects[source].has(terms.SCULPTOR) for source in sources):
        for obj in g.battlefield + g.phased_out:
            if _has_sector(obj):
                obj.marks = {
                    key: value for key, value in obj.marks.items() if key not in terms.SECTORS
                }
