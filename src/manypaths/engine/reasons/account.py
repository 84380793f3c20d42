"""Telling which effects, in which layers and in what order, make a permanent what it is (613)."""

from __future__ import annotations

from typing import Final

from manypaths.engine.continuous import layers, ledger
from manypaths.engine.reasons import mismatch
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NO_OBJECTS, Obj
from manypaths.engine.state.wording import listed, quoted, with_article
from manypaths.model import changes as c
from manypaths.model import terms
from manypaths.model.base import Ability
from manypaths.model.card import Traits
from manypaths.model.mana import color_words
from manypaths.model.types import BASIC_LAND_TYPES, CARD_TYPES, CREATURE, type_words

MAX_EFFECTS: Final = 100  # in force; an account of more would be slow to make, and never be read
# What changes a permanent before the layers do, and has a line of its own.
_OWN_STATUSES: Final = frozenset(["bestowed", "flipped", "unlocked"])


def as_last_told(g: State, arrived: list[Obj]) -> list[Traits]:
    """What each permanent is known to be. Of one that has just entered, nothing has been said."""
    new = {obj.id for obj in arrived}
    return [obj.base if obj.id in new else obj.now for obj in g.battlefield]


def tell_of_changes(g: State, before: list[Traits]) -> None:
    """`before` is what each permanent was, in the battlefield's order."""
    changed = {
        obj: before[place]
        for place, obj in enumerate(g.battlefield)
        if obj.now is not before[place] and _is_changed(before[place], obj.now)
    }
    if changed:
        were_altered = [
            obj
            for obj, was in changed.items()
            if obj.own_base is None and _is_changed(was, obj.base)
        ]
        tell_of(g, list(changed), NO_OBJECTS if g.step == terms.CLEANUP else were_altered)


def tell_of_growth(g: State, obj: Obj) -> None:
    """What adds to power and toughness needs explaining only if something else has set them."""
    now, base = obj.now, obj.base
    base_size = (now.power - now.added_power, now.toughness - now.added_toughness)
    if base_size != (base.power, base.toughness):
        tell_of(g, [obj])


def tell_of(g: State, permanents: list[Obj], were_altered: list[Obj] = NO_OBJECTS) -> None:
    """Of those that `were_altered`, it also tells if no effect changes them any more."""
    statics = [len(obj.base.abilities.statics) for obj in g.battlefield]
    if len(g.lasting) + sum(statics) > MAX_EFFECTS:
        return
    book = ledger.Ledger(g)
    told: set[str] = set()
    for obj in permanents:
        entries = [entry for entry in book.about(obj.id) if _deeds(book.g, entry)]
        if not entries and obj in were_altered and not obj.marks.keys() & _OWN_STATUSES:
            said = "{what} is {detail} again"
            g.note("characteristics", "613.1", said, what=obj, detail=_summary(obj.now), once=True)
        elif not _goes_without_saying(entries):
            steps = _steps(book, entries)
            if obj.name() + steps not in told:
                told.add(obj.name() + steps)
                _tell_of_permanent(g, book, obj, entries, steps)
    concerned = {obj.id for obj in permanents}
    for effect in book.effects:
        if effect.ctx.source in concerned or any(
            obj.id in concerned for obj in effect.objects or []
        ):
            _tell_of_effect(g, book, effect)


def remover_of(book: ledger.Ledger, number: int, ability: Ability) -> ledger.Entry | None:
    """What took an ability from a permanent, if it doesn't have it."""
    for entry in book.about(number):
        if ability in _lost(entry) and ability not in entry.obj.now.abilities.every:
            return entry
    return None


def source_of(g: State, entry: ledger.Entry) -> Obj:
    return entry.obj if entry.effect is None else g.objects[entry.effect.ctx.source]


def rules_of(entry: ledger.Entry) -> str:
    is_basic = any(subtype in BASIC_LAND_TYPES for subtype in entry.after.subtypes)
    sets_land_type = entry.layer == c.TYPES and is_basic and len(_lost(entry) + _gained(entry)) > 0
    return ("305.7 " if sets_land_type else "") + c.LAYER_RULES[entry.layer]


def _is_changed(old: Traits, new: Traits) -> bool:
    """One that has another name has been turned over or become a copy, which has its own line."""
    if old.name != new.name:
        return False
    if (old.types, old.subtypes, old.colors) != (new.types, new.subtypes, new.colors):
        return True
    if new.types & CREATURE and (old.power, old.toughness) != (new.power, new.toughness):
        return True
    return old.abilities.every != new.abilities.every


def _goes_without_saying(entries: list[ledger.Entry]) -> bool:
    """Counters, and what has resolved, have had their lines. Only their meeting needs another."""
    effects = [entry.effect for entry in entries]
    if any(effect is not None and effect.static is not None for effect in effects):
        return False
    return len(set(effects)) < 2 or all(_only_adds(entry) for entry in entries)


def _only_adds(entry: ledger.Entry) -> bool:
    if entry.layer == c.ABILITIES:
        return not _lost(entry)
    return entry.layer == c.MODIFY_PT or entry.layer == c.CONTROL


def _tell_of_permanent(
    g: State, book: ledger.Ledger, obj: Obj, entries: list[ledger.Entry], steps: str
) -> None:
    by_timestamp = any(_overrides(book, entry, entries) for entry in entries)
    cited = " ".join(["613.7" if by_timestamp else "", *[rules_of(entry) for entry in entries]])
    telling = [entry for entry in entries if not _only_adds(entry)]
    g.note(
        "layers" if telling or by_timestamp else "characteristics",
        cited,
        "{what} is {detail}",
        what=obj,
        detail=f"{_summary(obj.now)}: {steps}",
        cause=source_of(book.g, (telling or entries)[-1]),
    )
    had_chapters = any(entry.before.abilities.final_chapter for entry in entries)
    if had_chapters and "Saga" in obj.now.subtypes and not obj.now.abilities.final_chapter:
        said = "{what} has no chapter abilities, so it is not sacrificed and gets no lore counters"
        g.note("layers", "714.4 714.3c", said, what=obj, once=True)


def _tell_of_effect(g: State, book: ledger.Ledger, effect: layers.Layered) -> None:
    """What decides whether a static ability's effect applies at all."""
    source, static = book.g.objects[effect.ctx.source], effect.static
    removal = None if static is None else remover_of(book, source.id, static)
    is_gone = removal is not None and not effect.objects
    awaited = [found for found in book.dependencies if found.waiting is effect]
    for found in awaited:
        said = (
            "The effect of {who} depends on that of {cause}, so it applies after it in layer"
            " {detail}, whatever their timestamps"
        ) + (", and by then the ability is gone" if is_gone else "")
        first, layer = book.g.objects[found.first.ctx.source], c.LAYER_NAMES[found.layer]
        g.note("layers", "613.8a 613.8b", said, source, detail=layer, cause=first, once=True)
    if removal is None or (is_gone and awaited):
        return
    if is_gone:
        cited, said = rules_of(removal), "The effect of {who} doesn't apply:"
    else:
        cited, said = "613.6", "The effect of {who} still applies: it begins before"
    said += " {cause} takes the ability away, in layer {detail}"
    layer, remover = c.LAYER_NAMES[removal.layer], source_of(book.g, removal)
    g.note("layers", cited, said, source, detail=layer, cause=remover, once=True)


def _summary(traits: Traits) -> str:
    size = f"{traits.power}/{traits.toughness} " if traits.types & CREATURE else ""
    bare = " with no abilities" if traits.stripped and not traits.abilities.every else ""
    return with_article(size + " ".join(_type_words(traits))) + bare


def _type_words(traits: Traits) -> list[str]:
    supertypes, types = traits.types & ~CARD_TYPES, traits.types & CARD_TYPES
    return [*type_words(supertypes), *traits.subtypes, *type_words(types)] or ["permanent"]


def _steps(book: ledger.Ledger, entries: list[ledger.Entry]) -> str:
    said, last = "", ""
    for entry in entries:
        doer = _doer(book, entry, entries)
        said += " and " if doer == last else f"; {doer} "
        said += f"{listed(_deeds(book.g, entry))} (layer {c.LAYER_NAMES[entry.layer]})"
        last = doer
    return said.removeprefix("; ")


def _doer(book: ledger.Ledger, entry: ledger.Entry, entries: list[ledger.Entry]) -> str:
    effect, source = entry.effect, source_of(book.g, entry)
    doer = source.name()
    if effect is None or (effect.is_counter and source is entry.obj):
        doer = "a counter" if effect is not None else "the sum of its counters"
    elif source is entry.obj:
        doer = "its own ability"
    static = None if effect is None else effect.static
    if effect is not None and static is not None and static.condition is not None:
        why = mismatch.of_condition(book.g, static.condition, effect.ctx, True)
        doer += f", since {why}," if why else ""
    if _overrides(book, entry, entries):
        return doer.removesuffix(",") + ", with the later timestamp,"
    return doer


def _overrides(book: ledger.Ledger, entry: ledger.Entry, entries: list[ledger.Entry]) -> bool:
    """Whether it undoes an earlier effect in its layer, only because it is newer (613.7)."""
    earlier = [other for other in entries[: entries.index(entry)] if other.layer == entry.layer]
    if not earlier or book.waited_for(entry.effect, entry.layer):
        return False
    if entry.layer == c.ABILITIES:
        if any(ability in _gained(other) for other in earlier for ability in _lost(entry)):
            return True
        return len(_gained(entry)) > 0 and any(_removes(other) for other in earlier)
    if entry.layer == c.TYPES:
        return any(_types_lost(other) for other in [*earlier, entry])
    return entry.layer != c.MODIFY_PT and entry.layer != c.SWITCH_PT


def _removes(entry: ledger.Entry) -> bool:
    changes = () if entry.effect is None else entry.effect.changes
    return entry.layer == c.ABILITIES and any(isinstance(change, c.Remove) for change in changes)


def _lost(entry: ledger.Entry) -> list[Ability]:
    return _missing(entry.before, entry.after)


def _gained(entry: ledger.Entry) -> list[Ability]:
    return _missing(entry.after, entry.before)


def _missing(one: Traits, other: Traits) -> list[Ability]:
    if one.abilities is other.abilities:
        return []
    return [ability for ability in one.abilities.every if ability not in other.abilities.every]


def _types_lost(entry: ledger.Entry) -> bool:
    return any(word not in _type_words(entry.after) for word in _type_words(entry.before))


def _deeds(g: State, entry: ledger.Entry) -> list[str]:
    """What an effect did, each as a predicate: "makes it red"."""
    old, new, layer = entry.before, entry.after, entry.layer
    if layer & c.PT_LAYERS:
        return _resizing(old, new, layer) if new.types & CREATURE else []
    if entry.controller_after != entry.controller_before:
        return [f"gives it to {g.players[entry.controller_after].name()}"]
    found = [f"names it {new.name}"] if new.name != old.name else []
    added = [word for word in _type_words(new) if word not in _type_words(old)]
    loses_text = layer == c.TYPES and any(ability.rule != "305.6" for ability in _lost(entry))
    if old.types == new.types and new.subtypes and (loses_text or _types_lost(entry)):
        found.append(f"sets its subtypes to {' '.join(new.subtypes)}")
    elif old.types & ~new.types & CARD_TYPES and not added:
        gone = " ".join(type_words(old.types & ~new.types & CARD_TYPES))
        found.append(f"keeps it from being {with_article(gone)}")
    elif _types_lost(entry):
        found.append(f"makes it just {with_article(' '.join(_type_words(new)))}")
    elif added == ["legendary"] or added == ["snow"]:
        found.append(f"makes it {added[0]}")
    elif added:
        found.append(f"makes it {with_article(' '.join(added))} as well")
    if new.every_creature_type and not old.every_creature_type:
        found.append("makes it every creature type")
    if new.colors != old.colors:
        found.append(f"makes it {color_words(new.colors) or 'colorless'}")
    lost, gained = _named(_lost(entry)), _named(_gained(entry))
    if _removes(entry) and new.stripped and not new.abilities.every:
        found.append("takes away all its abilities")
    elif loses_text:
        found.append("takes away its printed abilities")
    elif lost:
        found.append(f"takes away {listed(lost)}")
    return found + ([f"gives it {listed(gained)}"] if gained else [])


def _resizing(old: Traits, new: Traits, layer: int) -> list[str]:
    if layer == c.SWITCH_PT:
        return ["switches its power and toughness"]
    if layer != c.MODIFY_PT:
        return [f"makes it {new.power}/{new.toughness}"]
    power, toughness = new.power - old.power, new.toughness - old.toughness
    return [f"gives it {power:+}/{toughness:+}"] if power or toughness else []


def _named(abilities: list[Ability]) -> list[str]:
    return list(dict.fromkeys([quoted(ability) for ability in abilities if ability.text]))
