"""Losing unspent mana, and what keeps it or comes of losing it (106.4, 500.5)."""

from __future__ import annotations

from dataclasses import replace

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Question
from manypaths.engine.events import life_totals
from manypaths.engine.mana import production
from manypaths.engine.queries import rules
from manypaths.engine.reasons import rule_changes
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Mana, Player
from manypaths.model import changes, terms
from manypaths.model.mana import SNOW_MANA
from manypaths.model.rule_kinds import RuleKind


async def empty_pools(g: State) -> None:
    for player in g.players:
        if player.pool:
            due = [mana for mana in player.pool if not _stays(g, player, mana)]
            await lose(g, player, due, "500.5 106.4")


def _stays(g: State, player: Player, mana: Mana) -> bool:
    lasts = "" if mana.spending is None else mana.spending.lasts
    if lasts == changes.END_OF_TURN and g.step != terms.CLEANUP:
        return True
    if lasts == changes.END_OF_COMBAT and g.step in terms.COMBAT_STEPS[:-1]:
        return True
    entries = rules.about(g, RuleKind.KEEPS_MANA, player)
    is_kept = any(rules.amount_of(g, entry, player) & mana.kind for entry in entries)
    if is_kept and g.tracing:
        rule_changes.tell(g, RuleKind.KEEPS_MANA, player, "500.5 101.1")
    return is_kept


async def lose(g: State, player: Player, due: list[Mana], rule: str) -> list[Mana]:
    """Take some mana out of a pool, unless that is replaced. It returns what is lost."""
    if not due:
        return due
    player.pool = [mana for mana in player.pool if mana not in due]
    kind = await _new_type(g, player)
    if kind:
        kept = [_converted(mana, kind) for mana in due]
        player.pool = player.pool + kept
        if any(not mana.kind & kind for mana in due):
            said = "{who} keeps the unspent mana as {detail}"
            g.note("replace", "614.1a 106.4", said, player, detail=production.pool_text(kept))
        production.pool_has_changed(g)
        return []
    g.note("lose mana", rule, "{who} loses {detail}", player, detail=production.pool_text(due))
    production.pool_has_changed(g)
    for _ in rules.about(g, RuleKind.LOSES_LIFE_FOR_MANA, player):
        await life_totals.lose_life(g, player, len(due), "119.3")
    return due


async def _new_type(g: State, player: Player) -> int:
    """The type that a player's mana becomes instead of being lost, or 0."""
    entries = rules.about(g, RuleKind.CONVERTS_MANA, player)
    kinds = sorted({rules.amount_of(g, entry, player) for entry in entries})
    if len(kinds) < 2:
        return sum(kinds)
    items = [production.mana_option([kind]) for kind in kinds]
    source = g.objects[entries[0].ctx.source]
    question = Question(player.id, "mana", "which type does unspent mana become?", items, source)
    question.rule = "616.1"
    return kinds[await asking.ask_one(g, question)]


def _converted(mana: Mana, kind: int) -> Mana:
    """It keeps its restrictions, but whatever kept it in the pool until now has ended."""
    spending = mana.spending
    if spending is not None and spending.lasts:
        spending = replace(spending, lasts="")
    converted = Mana(kind | mana.kind & SNOW_MANA, spending, mana.source)
    converted.for_spells, converted.producer = mana.for_spells, mana.producer
    return converted
