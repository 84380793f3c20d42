"""How the layers (613) made a permanent what it is, and what it could produce (106.7)."""

from dataclasses import dataclass

from manypaths.engine.continuous import characteristics
from manypaths.engine.continuous.layers import Layered
from manypaths.engine.continuous.ledger import Entry, Ledger
from manypaths.engine.mana.prediction import could_produce
from manypaths.engine.queries import rules
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import Scope
from manypaths.engine.state.objects import Obj
from manypaths.model import changes
from manypaths.model.card import Traits
from manypaths.model.mana import color_words, letters
from manypaths.model.restrictions import summary
from manypaths.model.types import CREATURE, LAND


@dataclass(frozen=True)
class Step:
    """One effect in one layer: where it comes from, its text if it has any, and what it changed."""

    layer: str
    source: str
    text: str
    changes: list[str]
    rules: list[str]


@dataclass(frozen=True)
class Inspection:
    """`could_produce` is None for what is no land and has no ability that adds mana."""

    steps: list[Step]
    could_produce: str | None


def inspect(g: State, number: int) -> Inspection:
    book = Ledger(g)
    fork = book.g
    obj = fork.objects[number]
    abilities = obj.now.abilities
    made = letters(could_produce(fork, obj))
    is_source = made or abilities.mana or obj.is_type(LAND)
    steps = [_start(obj), *_layers(book, number), *_rule_changes(fork, obj)]
    return Inspection(steps, made if is_source else None)


def _start(obj: Obj) -> Step:
    base = obj.base
    facts = [base.type_line(), color_words(base.colors) or "colorless"]
    facts += [f"{base.power}/{base.toughness}"] if base.types & CREATURE else []
    if obj.face_up_base is not None:
        return Step("1", "Face down", "", facts, ["613.2b", "708.2"])
    if obj.is_copy:
        return Step("1", f"A copy of {base.name}", "", facts, ["613.2a", "707.2"])
    return Step("", "As created" if obj.token else "As printed", "", facts, ["613.1"])


def _layers(book: Ledger, number: int) -> list[Step]:
    steps: list[Step] = []
    for entry in book.about(number):
        if entry.effect is None:
            steps += _counters(entry)
        else:
            steps.append(_effect(book, entry, entry.effect))
    return steps


def _effect(book: Ledger, entry: Entry, effect: Layered) -> Step:
    g = book.g
    found = _differences(entry.before, entry.after)
    if entry.controller_after != entry.controller_before:
        found.append(f"is controlled by {g.players[entry.controller_after].name()}")
    lasts = [
        lasting.duration().kind for lasting in g.lasting if lasting.timestamp == effect.timestamp
    ]
    text = "" if effect.static is None else effect.static.text
    has_waited = bool(book.waited_for(effect, entry.layer))
    return Step(
        changes.LAYER_NAMES[entry.layer],
        g.objects[effect.ctx.source].name(),
        text or (lasts[0] if lasts else "a counter on it"),
        found or ["changes nothing"],
        [changes.LAYER_RULES[entry.layer], *["613.8"] * has_waited],
    )


def _counters(entry: Entry) -> list[Step]:
    steps, traits = [], entry.before
    for kind, number in entry.obj.counters.items():
        power, toughness = characteristics.counter_bonus(kind)
        if power or toughness:
            before = traits
            traits = characteristics.bigger(before, power * number, toughness * number)
            source = f"{number} {kind} counter{'s' * (number > 1)}"
            steps.append(Step("7c", source, "", _differences(before, traits), ["613.4c", "122.1a"]))
    return steps


def _differences(old: Traits, new: Traits) -> list[str]:
    found = [f"is named {new.name}"] if new.name != old.name else []
    if new.type_line() != old.type_line():
        found.append(f"becomes {new.type_line()}")
    if new.every_creature_type and not old.every_creature_type:
        found.append("is every creature type")
    if new.colors != old.colors:
        found.append(f"becomes {color_words(new.colors) or 'colorless'}")
    had, has = (
        [ability.text for ability in traits.abilities.every if ability.text]
        for traits in (old, new)
    )
    found += [f"loses “{text}”" for text in had if text not in has]
    found += [f"gains “{text}”" for text in has if text not in had]
    if (new.power, new.toughness) != (old.power, old.toughness):
        found.append(f"{old.power}/{old.toughness} → {new.power}/{new.toughness}")
    return found


def _rule_changes(g: State, obj: Obj) -> list[Step]:
    """What other objects say that it can, can't or must do."""
    said: list[tuple[Scope, str]] = [
        (entry, kind) for kind in g.index.rules for entry in rules.about(g, kind, obj)
    ]
    said += [
        (entry, summary(entry.rule))
        for entry in g.index.event_rules
        if rules.affects(g, entry, entry.rule.condition, obj)
    ]
    return [
        Step("", g.objects[entry.ctx.source].name(), "", [words], ["613.11"])
        for entry, words in said
        if entry.ctx.source != obj.id or entry.lasting is not None
    ]
