"""The layers (613). `refresh` works out every permanent's characteristics and controller.

Code that changes the battlefield's make-up calls `refresh`; code that changes anything else calls
`touch`, which refreshes only if some effect in force could care.
"""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from typing import Final

from mypy_extensions import mypyc_attr

from manypaths.engine.combat import status
from manypaths.engine.continuous import (
    characteristics,
    copiable_values,
    dependency,
    designations,
    durations,
    index,
    ledger,
    text_changes,
)
from manypaths.engine.errors import BoundError
from manypaths.engine.queries import amounts, choices_made, conditions, references, rules
from manypaths.engine.reasons import account, moving
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import Lasting
from manypaths.engine.state.objects import NO_IDS, NO_OBJECTS, NOBODY, Ctx, Event, Obj
from manypaths.model import changes as c
from manypaths.model import terms
from manypaths.model.abilities import Activated, Static, Triggered
from manypaths.model.base import Ability, Change
from manypaths.model.card import Abilities, Traits
from manypaths.model.effects import Apply, Establish, ExchangeControl, Move
from manypaths.model.intrinsic import COUNTER_EFFECTS, COUNTER_KEYWORDS
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.selectors import YOU
from manypaths.model.types import WORLD, is_creature_type

MAX_BORROWED: Final = 200
_MANY: Final = 32
HONE: Final = "hone"  # the counter that adds to the power of what an Equipment is on (122.1j)
_TAKE_CONTROL: Final[tuple[Change, ...]] = (c.GiveControl(YOU),)
_KEYWORD_GRANTS: Final[dict[str, tuple[Change, ...]]] = {
    name: (c.Grant(abilities),) for name, abilities in COUNTER_KEYWORDS.items()
}


@mypyc_attr(acyclic=True)
class Layered:
    """One continuous effect on its way through the layers."""

    def __init__(self, changes: tuple[Change, ...], ctx: Ctx, timestamp: int) -> None:
        self.changes = changes
        self.ctx = ctx
        self.timestamp = timestamp
        self.static: Static | None = None
        self.is_emblem = False
        self.is_counter = False
        self.awaits_spell = False  # it is for the next spell, which has not yet been cast
        self.numbers = NO_IDS
        self.borrowed: Traits | None = None  # holds the abilities that it gives, if they are fixed
        self.withheld: tuple[str, ...] = ()
        self.objects: list[Obj] | None = None  # set once it has begun to apply (613.6)
        self.layers = 0
        for change in changes:
            self.layers |= c.layer_of(change)


def key_of(obj: Obj, place: int) -> int:
    """A number for one of an object's replacement effects."""
    return (obj.id << 12) + place


def touch(g: State) -> None:
    g.unchecked = True
    g.version += 1
    if g.index.volatile:
        refresh(g)


def touch_lightly(g: State) -> None:
    """Something has been tapped or untapped."""
    g.unchecked |= g.index.watched & terms.STATE != 0
    g.version += 1
    g.board += 1
    if g.index.restless:
        refresh(g)


def grow(g: State, obj: Obj, power: int, toughness: int) -> None:
    """All that an effect of layer 7c, or a counter, changes in a game that is `additive`."""
    if power or toughness:
        obj.now = characteristics.bigger(obj.now, power, toughness)
        if g.tracing:
            account.tell_of_growth(g, obj)
    g.unchecked = True
    g.version += 1
    suspect(g, obj)


def suspect(g: State, obj: Obj) -> None:
    """Have the next state-based actions look at a permanent."""
    if len(g.suspects) > _MANY:
        g.shaken = True
    elif not g.shaken:
        g.suspects = [*g.suspects, obj.id]


def recount(g: State, holder: Obj, kind: str, number: int) -> bool:
    """Take in a change in the number of counters, if that needs no `refresh`."""
    if not g.index.additive or kind in terms.KEYWORD_COUNTERS or kind in COUNTER_EFFECTS:
        return False
    if kind == HONE or not g.is_permanent(holder):
        return False
    power, toughness = characteristics.counter_bonus(kind)
    grow(g, holder, power * number, toughness * number)
    return True


def show_exiled(g: State) -> None:
    """A player who may look at a face-down card in exile may do so from then on (406.3)."""
    if RuleKind.MAY_BE_LOOKED_AT in g.index.rules:
        for card in g.exile:
            for entry in rules.about(g, RuleKind.MAY_BE_LOOKED_AT, card):
                g.show(card, 1 << entry.ctx.controller)


def refresh(g: State, arrived: list[Obj] = NO_OBJECTS) -> None:
    """`arrived` are the objects that have just changed zones."""
    before = account.as_last_told(g, arrived) if g.tracing else None
    g.unchecked = g.shaken = True
    g.version += 1
    g.board += 1
    controllers = [obj.controller for obj in g.battlefield]
    unsettled = False
    additive = compute(g)
    index.rebuild(g)
    g.index.additive = additive and not g.index.volatile
    for place, obj in enumerate(g.battlefield):
        changed_hands = obj.controller != controllers[place]
        if changed_hands:
            obj.sick, obj.since = True, g.tick()
            unsettled |= g.needs.rewrites  # its text may depend on who controls it
            g.note("control", "613.1b", "{who} now controls {what}", g.players[obj.controller], obj)
            if g.explaining:
                moving.not_entering(g, obj, "603.6a", "only changes control")
            status.remove_from_combat(g, obj, controllers[place])
            if g.wants(terms.DEED):
                g.handovers.append(Event(terms.DEED, obj, controllers[place]))
                g.handovers[-1].other = g.players[obj.controller]
            if obj.exiled and obj.base.abilities.has("hideaway"):  # 702.75a, 406.3
                for hidden in obj.exiled:
                    g.show(g.objects[hidden], 1 << controllers[place] | 1 << obj.controller)
        if obj.now.types & WORLD and "world since" not in obj.marks:
            obj.mark("world since", g.clock)
        if obj.marks and designations.loses_designations(g, obj, changed_hands):
            unsettled = True
    if g.index.rules:
        show_exiled(g)
    if before is not None:
        account.tell_of_changes(g, before)
    if g.attacked:
        status.remove_retyped(g)
    if (g.lasting and durations.end_unmet(g)) or unsettled:
        refresh(g)
    if g.index.keywords & designations.BLESSING and designations.bless(g):
        refresh(g)


def preview(g: State, entering: Obj) -> None:
    """Work out a permanent's characteristics as it would exist on the battlefield (614.12).

    It does as much for a spell that is not yet on the stack.
    """
    before = [(obj.now, obj.controller) for obj in g.battlefield]
    zone = g.zone(entering.zone, entering.owner)
    zone.append(entering)
    g.previewed = entering.id
    compute(g)
    g.previewed = NOBODY
    zone.pop()
    for place, obj in enumerate(g.battlefield):
        obj.now, obj.controller = before[place]


def as_face(g: State, card: Obj, face: Traits) -> Traits:
    """What effects would make of a card, if it had only one face's characteristics (715.3a)."""
    if face is card.base:
        return card.now
    if card.zone not in g.altered:
        return face
    whole, card.base = card.base, face
    compute(g)
    traits, card.base = card.now, whole
    compute(g)
    return traits


def as_face_up(g: State, permanent: Obj, hidden: Traits) -> Traits:
    """What effects would make of a face-down permanent, if it showed what it hides."""
    blank = permanent.base
    permanent.base, permanent.face_up_base = hidden, None
    compute(g)
    traits = permanent.now
    permanent.base, permanent.face_up_base = blank, hidden
    compute(g)
    return traits


def compute(g: State, book: ledger.Ledger | None = None) -> bool:
    """Say whether nothing looked at or switched power and toughness."""
    effects: list[Layered] = []
    counted: list[Obj] = []
    if g.copying:
        copiable_values.work_out(g)
    if g.stack or g.altered or g.needs.statics_elsewhere:
        _reset_elsewhere(g, effects)
    for obj in g.battlefield:
        obj.now = _as_written(g, obj)
        obj.controller = obj.default_controller
        for static in obj.now.abilities.statics:
            _add_static(effects, obj, static)
        if obj.counters:
            counted.append(obj)
            _add_keyword_counters(effects, obj)
    for card in g.exile:  # the one other zone where cards get counters
        card.now = card.base
        if card.counters:
            counted.append(card)
            _add_keyword_counters(effects, card)
    for card in _with_kept_counters(g) if g.needs.keeps_counters else NO_OBJECTS:
        card.now = card.now if card.zone == terms.STACK else card.base
        counted.append(card)
        _add_keyword_counters(effects, card)
    _add_lasting(g, effects)
    if g.needs.alters:
        g.altered = [
            zone for zone in g.needs.alters if any(_reaches(effect, zone) for effect in effects)
        ]
    if len(effects) > 1:
        effects.sort(key=_timestamp)
    if not effects:
        _apply_counters(g, counted, book)
        return True
    for layer in c.LAYERS:
        if layer == c.MODIFY_PT:
            _apply_counters(g, counted, book)
        if any(effect.layers & layer for effect in effects):
            _apply_layer(g, effects, layer, book)
    return not any(
        effect.layers & c.SWITCH_PT
        or (effect.static is not None and effect.static.reads & c.PT_LAYERS)
        for effect in effects
    )


def _with_kept_counters(g: State) -> list[Obj]:
    cards = references.in_zone(g, terms.GRAVEYARD) + references.in_zone(g, terms.COMMAND)
    return [card for card in cards + g.stack if card.counters]


def _as_written(g: State, obj: Obj) -> Traits:
    """Text is changed before any static ability is read. No change of control looks at it."""
    values = copiable_values.shown(obj) if obj.marks else obj.base
    if g.needs.reread is None and not g.needs.rewrites:
        return values
    return text_changes.applied(g, obj, values)


def _reset_elsewhere(g: State, effects: list[Layered]) -> None:
    for spell in g.stack:
        spell.now = _as_written(g, spell)
        spell.controller = spell.default_controller
    for zone in g.altered:
        for card in references.in_zone(g, zone) if zone != terms.STACK else []:
            card.now = card.base
    for card, static in index.statics_elsewhere(g):
        _add_static(effects, card, static)


def _is_layered(g: State, obj: Obj) -> bool:
    if obj.zone == terms.BATTLEFIELD or (obj.zone == terms.STACK and not obj.is_ability()):
        return g.exists(obj)
    return obj.zone in g.needs.alters and g.exists(obj) and not obj.is_ability()


def _reaches(effect: Layered, zone: terms.Zone) -> bool:
    static = effect.static
    if static is not None:
        return zone in static.reaches
    if effect.awaits_spell:
        return zone == terms.STACK
    return any(obj.zone == zone for obj in effect.objects or [])


def _timestamp(effect: Layered) -> int:
    return effect.timestamp


def _add_static(
    effects: list[Layered], obj: Obj, static: Static, stamp: int = 0, layers: int = -1
) -> None:
    works = static.zone == obj.zone or static.zone == terms.NOWHERE
    if works and any(c.layer_of(change) & layers for change in static.changes):
        timestamp = 0 if static.defines else stamp or obj.timestamp
        effect = Layered(static.changes, Ctx(obj.id, obj.controller), timestamp)
        if obj.zone == terms.STACK:
            effect.ctx.itself = obj  # it may still have its card's id
        effect.static = static
        effects.append(effect)


def _add_keyword_counters(effects: list[Layered], obj: Obj) -> None:
    for kind, number in obj.counters.items():
        if kind in _KEYWORD_GRANTS:
            timestamp = obj.marks.get(("counter placed", kind), obj.timestamp)
            instances = number if isinstance(COUNTER_KEYWORDS[kind][-1], Triggered) else 1  # 113.2c
            effect = Layered(
                _KEYWORD_GRANTS[kind] * instances, Ctx(obj.id, obj.controller), timestamp
            )
            effect.objects, effect.is_counter = [obj], True
            effects.append(effect)


def _add_lasting(g: State, effects: list[Layered]) -> None:
    for lasting in g.lasting:
        origin, numbers = lasting.effect, lasting.objects
        if isinstance(origin, Apply):
            changes = origin.changes
        elif isinstance(origin, ExchangeControl):
            changes = _TAKE_CONTROL
        elif isinstance(origin, Move):
            changes = origin.changes
        else:
            if isinstance(origin, Establish) and isinstance(origin.ability, Static):
                _add_emblem(effects, origin.ability, lasting)
            continue
        effect = Layered(changes, lasting.ctx, lasting.timestamp)
        if effect.layers and numbers is not None:
            effect.numbers = lasting.numbers
            effect.borrowed, effect.withheld = lasting.values, lasting.withheld
            effect.objects = [g.objects[n] for n in numbers if _is_layered(g, g.objects[n])]
            effects.append(effect)
        elif effect.layers and isinstance(origin, Apply) and origin.duration.kind == c.NEXT_SPELL:
            effect.awaits_spell = True
            effect.objects = references.find(g, origin.to, lasting.ctx)  # 611.2f
            effects.append(effect)


def _add_emblem(effects: list[Layered], static: Static, lasting: Lasting) -> None:
    effect = Layered(static.changes, lasting.ctx, lasting.timestamp)
    effect.static, effect.is_emblem = static, True
    effects.append(effect)


def _apply_counters(g: State, counted: list[Obj], book: ledger.Ledger | None) -> None:
    if book is not None:
        book.begin(c.MODIFY_PT, None, g.battlefield)
    for obj in counted:
        for kind, number in obj.counters.items():
            power, toughness = characteristics.counter_bonus(kind)
            if power or toughness:
                obj.now = characteristics.bigger(obj.now, power * number, toughness * number)
            elif kind == HONE and obj.attached_to != NOBODY and obj.now.has_subtype("Equipment"):
                host = g.objects[obj.attached_to]
                host.now = characteristics.bigger(host.now, number, 0)
    if book is not None:
        book.end()


def _apply_layer(g: State, effects: list[Layered], layer: int, book: ledger.Ledger | None) -> None:
    waiting = [effect for effect in effects if effect.layers & layer]
    done: list[Layered] = []
    stamps: dict[tuple[int, int], int] = {}
    while waiting:
        effect = waiting.pop(dependency.first_independent(g, waiting, layer))
        if book is not None:
            book.find_dependents(effect, waiting, layer)
        effect.objects = affected(g, effect) if effect.objects is None else effect.objects
        if book is not None:
            book.begin(layer, effect, effect.objects)
        apply(g, effect, effect.objects, layer)
        if book is not None:
            book.end()
        done.append(effect)
        if layer == c.ABILITIES:
            _follow_grants(effect, waiting, stamps)
    if layer == c.ABILITIES:
        _enforce_prohibitions(done)
        _add_granted_statics(g, effects, stamps)


def _follow_grants(
    effect: Layered, waiting: list[Layered], stamps: dict[tuple[int, int], int]
) -> None:
    """A granted static ability has the later of two timestamps (613.7a), and may act in layer 6."""
    for change in effect.changes:
        if isinstance(change, c.Grant):
            for static in change.abilities:
                if isinstance(static, Static):
                    for obj in effect.objects or []:
                        stamp = stamps[obj.id, id(static)] = max(obj.timestamp, effect.timestamp)
                        _add_static(waiting, obj, static, stamp, c.ABILITIES)
                    waiting.sort(key=_timestamp)


def affected(g: State, effect: Layered) -> list[Obj]:
    static = effect.static
    if effect.objects is not None or static is None:
        return effect.objects or []
    if not effect.is_emblem:
        source = effect.ctx.itself or g.objects[effect.ctx.source]
        effect.ctx.controller = effect.ctx.actor = source.controller
        if not _has(source.now.abilities.statics, static):
            return []
    if not conditions.holds(g, static.condition, effect.ctx):
        return []
    return [
        obj
        for obj in references.find(g, static.affects, effect.ctx)
        if (obj.zone == terms.BATTLEFIELD or obj.zone in static.reaches) and _is_layered(g, obj)
    ]


def _has(statics: list[Static], wanted: Static) -> bool:
    return any(static is wanted for static in statics)


def numbers_for(g: State, change: Change, ctx: Ctx) -> tuple[int, int]:
    """The amounts, colors or player that a change mentions."""
    if isinstance(change, c.ModifyPT):
        return amounts.amount(g, change.power, ctx), amounts.amount(g, change.toughness, ctx)
    if isinstance(change, c.SetPT):
        power, toughness = change.power, change.toughness
        return (
            0 if power is None else amounts.amount(g, power, ctx),
            0 if toughness is None else amounts.amount(g, toughness, ctx),
        )
    if isinstance(change, c.Recolor):
        return amounts.palette(g, change.colors, ctx), 0
    if isinstance(change, c.GrantByType):
        chosen = choices_made.chosen(g, "type", ctx)
        return (1 << change.subtypes.index(chosen) if chosen in change.subtypes else 0), 0
    if isinstance(change, c.GrantByColor):
        return amounts.palette(g, change.colors, ctx), 0
    if isinstance(change, c.SetLoyalty):
        return amounts.natural(g, change.loyalty, ctx), 0
    if isinstance(change, c.GiveControl):
        seats = references.seats(g, change.player, ctx)
        return (seats[0] if seats else -1), 0
    return 0, 0


def borrowed(g: State, change: c.Borrow, ctx: Ctx) -> Traits:
    """Blank characteristics but for the abilities that a change takes from other objects."""
    lenders = references.find(g, change.of, ctx)
    every = [(ability, obj.timestamp) for obj in lenders for ability in obj.now.abilities.every]
    if change.rule:  # more instances are redundant (702.1c)
        taken = list({pair[0].text: pair for pair in every if pair[0].rule == change.rule}.values())
    else:
        taken = [
            (_rationed(ability) if change.once_each_turn else ability, timestamp)
            for ability, timestamp in every
            if _is_lent(ability, change)
        ]
    if len(taken) > MAX_BORROWED:  # an object that borrows its own has twice as many each time
        raise BoundError(f"one effect would give more than {MAX_BORROWED} abilities")
    holder = Traits()
    holder.abilities = Abilities(tuple([ability for ability, _ in taken]))
    holder.gained = tuple(taken)
    return holder


def _is_lent(ability: Ability, change: c.Borrow) -> bool:
    if not isinstance(ability, Activated):
        return change.triggered and isinstance(ability, Triggered)
    return (ability.loyalty or not change.only_loyalty) and not (ability.is_mana and change.no_mana)


@lru_cache(maxsize=1024)
def _rationed(ability: Ability) -> Ability:
    """Automatic payment has no short cut for a mana ability with a limit."""
    assert isinstance(ability, Activated)
    return replace(ability, once_each_turn=True, direct=False, plain=())


def _with_types_of(change: c.Retype, models: list[Obj]) -> c.Retype:
    theirs = tuple(
        [subtype for obj in models for subtype in obj.now.subtypes if is_creature_type(subtype)]
    )
    every = any(obj.now.every_creature_type for obj in models)
    return replace(change, subtypes=change.subtypes + theirs, every_creature_type=every)


def apply(g: State, effect: Layered, objects: list[Obj], layer: int) -> None:
    for place, change in enumerate(effect.changes):
        if c.layer_of(change) != layer or not objects:
            continue
        if isinstance(change, c.Borrow):
            holder = effect.borrowed or borrowed(g, change, effect.ctx)
            for obj in objects:
                obj.now = characteristics.with_borrowed(obj.now, holder)
            continue
        if isinstance(change, c.Retype) and change.creature_types_of is not None:
            change = _with_types_of(
                change, references.find(g, change.creature_types_of, effect.ctx)
            )
        if effect.withheld and isinstance(change, c.Grant):
            given = characteristics.without(Abilities(change.abilities), effect.withheld)
            change = c.Grant(given.every)
        if effect.numbers:
            a, b = effect.numbers[2 * place], effect.numbers[2 * place + 1]
        else:
            a, b = numbers_for(g, change, effect.ctx)
        chosen = choices_made.chosen(g, "type", effect.ctx) if layer == c.TYPES else ""
        if isinstance(change, c.Rename) and change.chosen:
            change = c.Rename(choices_made.chosen(g, "name", effect.ctx) or None)
        if isinstance(change, c.Remove) and change.this_ability:
            chosen = effect.ctx.ability
        each = effect.static is not None and effect.static.each
        for obj in objects:
            if each:
                own = effect.ctx.copy()
                own.candidate = obj
                a, b = numbers_for(g, change, own)
            if layer == c.ABILITIES:
                obj.now = characteristics.layered(obj.now, change, a, effect.timestamp, chosen)
            elif layer != c.CONTROL:
                obj.now = characteristics.layered(obj.now, change, a, b, chosen)
            elif a >= 0 and not g.players[a].lost:  # 800.4b
                obj.controller = a


def _enforce_prohibitions(effects: list[Layered]) -> None:
    """An ability that an object can't have is not gained, whatever the timestamps (113.11)."""
    for effect in effects:
        for change in effect.changes:
            if isinstance(change, c.Remove) and change.forbid:
                for obj in effect.objects or []:
                    obj.now = characteristics.changed(obj.now, change, 0, 0)


def _add_granted_statics(
    g: State, effects: list[Layered], stamps: dict[tuple[int, int], int]
) -> None:
    count = len(effects)
    for obj in g.battlefield:
        if obj.now.abilities is not obj.base.abilities:
            for static in obj.now.abilities.statics:
                if not _has(_as_written(g, obj).abilities.statics, static):
                    _add_static(effects, obj, static, stamps.get((obj.id, id(static)), 0))
    if len(effects) > count:
        effects.sort(key=_timestamp)
