"""The instruction to replace one word with another in the text of a spell or permanent (612)."""

from __future__ import annotations

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Option, Question
from manypaths.engine.continuous import copiable_values, durations, layers, text_changes
from manypaths.engine.effects import choosing, lasting, running
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Ctx, Obj, ids_of, names_of
from manypaths.model import effects as e
from manypaths.model import terms
from manypaths.model.mana import COLOR_WORDS
from manypaths.model.types import BASIC_LAND_TYPES


async def change_text(g: State, effect: e.ChangeText, ctx: Ctx) -> None:
    objects = await running.pick(g, effect.of, ctx, "change the text of")
    if not objects:
        return
    sorts = [_words(g, kind, ctx) for kind in effect.kinds]
    every = [word for words in sorts for word in words if word != effect.new]
    old = await _choose(g, ctx, "replace which word?", every)
    alike = [word for words in sorts if old in words for word in words]
    others = [word for word in alike if word not in (old, effect.barred)]
    new = effect.new or await _choose(g, ctx, f"replace {old} with which word?", others)
    said, change = "The text of {what} has {detail}", f"{new} in place of {old}"
    g.note("layers", "612.1 613.1c", said, what=names_of(objects), detail=change)
    for obj in objects:
        written = text_changes.applied(g, obj, copiable_values.shown(obj))
        text_changes.carry_uses(g, written, text_changes.reworded(g, written, old, new))
        _reword_choices(g, obj, old, new)
    record = lasting.begin(g, effect, ctx)
    record.objects = ids_of(objects)
    record.ctx.chosen = {text_changes.OLD_WORD: old, text_changes.NEW_WORD: new}
    layers.refresh(g)


async def exchange_text(g: State, effect: e.ExchangeText, ctx: Ctx) -> None:
    pair = await running.pick_permanents(g, effect.pair, ctx, "exchange the text of")
    if len(pair) != 2 or not durations.is_under_way(g, effect.duration, ctx):  # 701.12a
        return
    g.note("layers", "612.5 701.12h", "{who} and {what} exchange their text", pair[0], pair[1])
    texts = [text_changes.applied(g, obj, copiable_values.shown(obj)) for obj in pair]
    for place, obj in enumerate(pair):
        record = lasting.begin(g, effect, ctx)
        record.objects, record.values = [obj.id], texts[1 - place]
    layers.refresh(g)


def _words(g: State, kind: e.WordKind, ctx: Ctx) -> list[str]:
    if kind == "creature type":
        return choosing.creature_types(g, ctx.actor)
    return list(COLOR_WORDS) if kind == "color word" else list(BASIC_LAND_TYPES)


async def _choose(g: State, ctx: Ctx, prompt: str, words: list[str]) -> str:
    items = [Option("choose", detail=word) for word in words]
    question = Question(ctx.actor, "option", prompt, items, g.objects[ctx.source])
    question.rule = "612.2"
    place = await asking.ask_one(g, question)
    return words[place]


def _reword_choices(g: State, spell: Obj, old: str, new: str) -> None:
    """A spell keeps its modes and targets, and follows the new text with them."""
    before = spell.stacked
    if spell.zone == terms.STACK and before is not None and before.script is not None:
        after = spell.stacked = before.copy()
        after.copiable = before.copiable or before
        after.script = text_changes.counterpart(g, before.script, old, new)
        after.added = tuple([text_changes.counterpart(g, mode, old, new) for mode in before.added])


def register() -> None:
    running.VERBS[e.ChangeText] = change_text
    running.VERBS[e.ExchangeText] = exchange_text
