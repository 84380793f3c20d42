"""Reading the game: an object's statuses, and how it is related to others."""

from __future__ import annotations

from typing import Final

from manypaths.engine.errors import EngineError
from manypaths.engine.queries import (
    attachments,
    combatants,
    filters,
    references,
    restrictions,
    rules,
)
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY, Obj
from manypaths.engine.state.position import PRESENT
from manypaths.model import terms
from manypaths.model.abilities import Activated, Triggered
from manypaths.model.effects import TakeInitiative
from manypaths.model.qualities import Quality, Relation, Status
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.types import (
    BATTLE,
    CARD_TYPES,
    CREATURE,
    LAND,
    PERMANENT,
    PLANESWALKER,
    creature_types,
    is_creature_type,
    owning_types,
)

FIRST_CONTROLLER: Final = "first controller"  # in the context of a spell that has changed hands
TWO_SIDED: Final = ("transform", "modal_dfc", "meld")


def has_status(g: State, obj: Obj, status: Status) -> bool:
    stacked = obj.stacked
    colors = obj.now.colors
    if status == "player":
        return obj.zone == terms.PLAYERS
    if status == "tapped":
        return obj.tapped
    if status == "attacking":
        return obj.attacking != NOBODY
    if status == "blocking":
        return combatants.is_blocker(obj)
    if status == "blocked":
        return obj.blocked
    if status == "unblocked":
        g.saw_step = True
        return obj.attacking != NOBODY and not obj.blocked and g.step != terms.ATTACKERS
    if status == "token":
        return obj.token
    if status == "copy":
        return obj.is_copy and obj.zone == terms.STACK
    if status == "spell":
        return obj.zone == terms.STACK and not obj.is_ability()
    if status == "multicolored":
        return colors & (colors - 1) != 0
    if status == "commander":
        return obj.commander
    if status == "face down":
        return obj.face_up_base is not None
    if status == "monarch":
        return obj.id == g.monarch
    if status == "enchanted" or status == "equipped":
        kind = "Aura" if status == "enchanted" else "Equipment"
        return ("was enchanted" if kind == "Aura" else "was equipped") in obj.marks or any(
            permanent.attached_to == obj.id and permanent.now.has_subtype(kind)
            for permanent in g.battlefield
        )
    if status == "modal":
        script = obj.now.abilities.script
        return script is not None and len(script.modes) > 1
    if status == "cast":  # a spell that is only imagined would be
        return obj.zone == terms.STACK if stacked is None else stacked.cast_from != ""
    if status == "activated ability":
        return stacked is not None and isinstance(stacked.ability, Activated)
    if status == "triggered ability":
        return stacked is not None and isinstance(stacked.ability, Triggered)
    if status == "single target":
        return stacked is not None and len(filters.targets_of(obj)) == 1
    return _has_rare_status(g, obj, status)


def _caster_of(g: State, obj: Obj) -> list[Obj]:
    stacked = obj.stacked
    if stacked is None or not stacked.cast_from:
        return []
    seats = stacked.ctx.names.get(FIRST_CONTROLLER, [stacked.ctx.controller])
    return [g.objects[seats[0]]]


def is_double_faced(obj: Obj) -> bool:
    if obj.components:
        return False  # 730.2i
    if (obj.own_base or obj.base).other is not None:
        return True
    return obj.card is not None and obj.card.layout in TWO_SIDED


def _has_rare_status(g: State, obj: Obj, status: Status) -> bool:
    stacked, card = obj.stacked, obj.base.card
    if status == "modified":  # 700.9
        known = len(obj.counters) > 0 or "was modified" in obj.marks
        return known or any(modifies(permanent, obj) for permanent in g.battlefield)
    if status == "new":
        return obj.sick and not obj.has(terms.HASTE)
    if status == "attacked":
        return any(attacker.attacking == obj.id for attacker in g.battlefield)
    if status == "on an extra turn":
        return obj.id == g.active and obj.marks.get("extra turn") == g.turn
    if status == "after an extra turn":
        return "extra turn" in obj.marks
    if status == "defending":  # 506.2, 802.2
        g.saw_step = True
        return obj.id != g.active and g.step in terms.COMBAT_STEPS
    if status == "settled":  # 302.6
        return not obj.sick
    if status == "tap ability":
        return (
            stacked is not None
            and isinstance(stacked.ability, Activated)
            and stacked.ability.cost.tap
        )
    if status == "being cast":
        return obj.id == g.proposing or g.objects[obj.id].zone != terms.STACK
    if status == "being activated":
        return obj.id == g.activating
    if status == "foretold":  # 702.143c
        return obj.face_up_base is not None and "set aside" in obj.marks
    if status == "resolving":
        return obj.id == g.resolving
    if status == "variable ability":
        ability = None if stacked is None else stacked.ability
        if not isinstance(ability, Activated):
            return False
        mana = ability.cost.mana
        return ability.cost.generic_is_x or (mana is not None and mana.x > 0)
    if status == "at leisure":  # the player could cast a sorcery (307.5)
        g.saw_step = True
        return g.sorcery_timing(obj.id)
    if status == "loyalty ability" or status == "mana ability":
        ability = None if stacked is None else stacked.ability
        is_loyalty = status == "loyalty ability"
        return isinstance(ability, Activated) and (
            ability.loyalty if is_loyalty else ability.is_mana
        )
    if status == "adventurer" or status == "omen card":  # 715.2a, 720.2a
        inset = "Adventure" if status == "adventurer" else "Omen"
        has_inset = card is not None and card.faces[-1].has_subtype(inset)
        return has_inset and not obj.base.has_subtype(inset)  # 715.3b, 720.3b
    if status == "double-faced":
        return is_double_faced(obj)
    if status == "one target":  # however often it was chosen
        return len(set(filters.targets_of(obj))) == 1
    if status == "arriving":  # a card that is about to enter the battlefield (614.13a)
        return obj.id in g.moving
    if status == "searching":  # the player is searching their own library
        return obj.id == g.searcher
    if status == "mana source":
        abilities = obj.now.abilities
        return len(abilities.mana) > 0 or any(ability.is_mana for ability in abilities.triggered)
    if status == "able to be sacrificed":
        return not restrictions.forbids(g, terms.SACRIFICE, obj)
    if status == "able to beam up":  # 702.196b
        return not restrictions.forbids(g, terms.DEED, obj, "is beamed up")
    if status == "able to gain life" or status == "able to lose life":  # 119.7, 119.8
        change = terms.GAIN_LIFE if status == "able to gain life" else terms.LOSE_LIFE
        return not restrictions.forbids(g, change, obj)
    if status == "transformed":  # 701.27g
        is_back = obj.face == 1 and not obj.parts and is_double_faced(obj)
        return is_back and obj.zone == terms.BATTLEFIELD
    if status == "not yet gone":  # though it may have phased out (702.26d)
        return g.successor[obj.id] == PRESENT
    if status == "noted in a draft":  # no deck here has been drafted
        return False
    if status == "embalmed":
        return "embalmed" in obj.marks
    if status == "goaded":
        return rules.applies(g, RuleKind.GOADED, obj)
    if status == "new this round":  # 702.30a
        return obj.since > g.players[obj.controller].upkeep_before
    if status == "innately a creature":  # whatever effects do to its types
        return obj.base.types & CREATURE != 0
    if status == "with a nonmana ability":
        return len(obj.now.abilities.activated) > 0
    if status == "with an activated ability":
        return len(obj.now.abilities.numbered) > 0
    if status == "with a tap ability":
        return any(ability.cost.tap for ability in obj.now.abilities.numbered)
    if status == "without abilities":  # 113.12
        return not obj.now.abilities.every
    if status == "repeats a symbol":  # 709.4b
        symbols = [] if obj.now.cost is None else obj.now.cost.text[1:-1].split("}{")
        return len(set(symbols)) < len(symbols)
    if status == "with a Phyrexian symbol":  # 107.4g
        return obj.now.cost is not None and len(obj.now.cost.phyrexian) > 0
    if status == "variable":
        return obj.now.cost is not None and obj.now.cost.x > 0
    if status == "initiative":
        return any(
            isinstance(lasting.effect, TakeInitiative) and lasting.ctx.controller == obj.id
            for lasting in g.lasting
        )
    raise EngineError(f"there is no status {status!r}")


def modifies(attachment: Obj, obj: Obj) -> bool:
    is_own = attachment.controller == obj.controller or attachment.now.has_subtype("Equipment")
    return attachment.attached_to == obj.id and is_own


def defender_of(attacked: Obj) -> int:
    """The defending player, for a player, a planeswalker or a battle (310.9d)."""
    if attacked.is_type(BATTLE):
        return attacked.marks.get("protector", attacked.controller)
    return attacked.controller


def related(g: State, relation: Relation, obj: Obj) -> list[Obj]:
    if relation == "blocking":
        if not g.exists(obj):
            last = [
                permanent
                for permanent in g.battlefield
                if ("was blocked by", permanent.id) in obj.marks
            ]
            return [blocker for blocker in last if obj.blocked and combatants.is_blocker(blocker)]
        return combatants.blockers_of(g, obj)
    if relation == "blocked by":
        return [g.objects[number] for number in obj.blocking]
    if relation == "blocking or blocked by":
        return related(g, "blocking", obj) + related(g, "blocked by", obj)
    if relation == "banded with":  # 702.22c
        band = obj.marks.get("band", NOBODY)
        return [
            other
            for other in g.battlefield
            if other.id != obj.id and other.marks.get("band") == band
        ]
    if relation == "in turn from":
        seated = g.players[obj.id :] + g.players[: obj.id]
        return [player for player in seated if not player.lost]
    if relation == "paired with":
        return [g.objects[obj.marks["paired"]]] if obj.marks.get("paired") else []
    if relation == "source of":
        source = None if obj.stacked is None else g.objects[obj.stacked.ctx.source]
        return [] if source is None or source.zone == terms.PLAYERS else [source]  # 725.2, 726.2
    if relation == "haunted by":  # 702.55b
        return [g.objects[obj.marks["haunts"]]] if "haunts" in obj.marks else []
    if relation == "able to enchant":  # of the cards in hands and libraries
        cards = references.in_zone(g, terms.HAND) + references.in_zone(g, terms.LIBRARY)
        auras = [card for card in cards if attachments.is_aura(card)]
        return [aura for aura in auras if attachments.would_fit(g, aura, obj)]
    if relation == "enchantable by":
        return [host for host in g.battlefield if attachments.can_attach(g, obj, host)]
    if relation == "maker of":  # 201.5a
        return [permanent for permanent in g.battlefield if permanent.id == obj.base.maker]
    if relation == "defender of":
        return [g.objects[defender_of(obj)]]
    if relation == "host of":
        return [] if obj.attached_to == NOBODY else [g.objects[obj.attached_to]]
    if relation == "become of":  # the permanent that a spell is becoming, or has become
        host = g.objects[max(0, g.successor[obj.id])]
        if any(component.id == obj.id for component in host.components):
            return [host]  # 702.140f
        return [later for later in g.objects[obj.id :] if _was(later, obj)]
    if relation == "cards of":  # 712.21e
        was_permanent = obj.zone == terms.BATTLEFIELD and g.successor[obj.id] > 0
        cards = references.successors(g, obj) if was_permanent else [obj]
        return [card for card in cards if not card.token]
    if relation == "above" or relation == "directly above":  # 404.2
        pile = g.players[obj.owner].graveyard
        higher = pile[pile.index(obj) + 1 :] if obj in pile else []
        return higher if relation == "above" else higher[:1]
    if relation == "buried as":
        cards = references.successors(g, obj)
        return [card for card in cards if card.zone == terms.GRAVEYARD]
    if relation == "cards released":  # what the cards that it exiled became on leaving exile
        return [later for card in obj.exiled for later in references.successors(g, g.objects[card])]
    if relation == "cast as":
        return [spell for spell in references.successors(g, obj) if spell.zone == terms.STACK]
    if relation == "caster of":
        return _caster_of(g, obj)
    if relation == "exiled as":  # the card in exile that it is, or has just become
        cards = [obj] if obj.zone == terms.EXILE else references.successors(g, obj)
        return [card for card in cards if card.zone == terms.EXILE and g.exists(card)]
    if relation == "assimilated by":  # 701.72c
        return [
            permanent
            for permanent in g.battlefield
            if ("assimilated by", obj.id) in permanent.marks
        ]
    if relation == "created by" or relation == "brought by":  # 607.2c
        return [permanent for permanent in g.battlefield if permanent.marks.get(relation) == obj.id]
    raise EngineError(f"there is no relation {relation!r}")


def _was(permanent: Obj, spell: Obj) -> bool:
    stacked = permanent.stacked
    is_permanent = permanent.zone == terms.BATTLEFIELD
    return is_permanent and stacked is not None and stacked.ctx.source == spell.id


def qualities(obj: Obj, quality: Quality) -> list[str]:
    """An object's colors, types or names, as words that are equal when they are shared."""
    now = obj.now
    if quality == "mana costs":
        cost = now.cost
        symbols = (
            []
            if cost is None
            else [symbol for symbol in cost.text[1:-1].split("}{") if not symbol.isdigit()]
        )
        return [] if cost is None else [f"{cost.generic} {sorted(symbols)}"]
    if quality == "card-type combinations":
        return [str(obj.now.types & CARD_TYPES)]
    if quality in ("colors", "card types", "permanent types"):
        kinds = CARD_TYPES if quality == "card types" else PERMANENT
        bits = now.colors if quality == "colors" else now.types & kinds
        return [str(place) for place in range(bits.bit_length()) if bits >> place & 1]
    if quality == "supertypes":
        bits = now.types & ~CARD_TYPES
        return [str(place) for place in range(bits.bit_length()) if bits >> place & 1]
    if quality == "subtypes":
        return list({*now.subtypes, *qualities(obj, "creature types")})
    if quality == "color pairs":  # 105.5
        return [str(now.colors)] if now.colors.bit_count() == 2 else []
    if quality == "creature types":
        if now.every_creature_type:
            return creature_types()
        return [subtype for subtype in now.subtypes if is_creature_type(subtype)]
    if quality == "land types" or quality == "planeswalker types":
        owner = LAND if quality == "land types" else PLANESWALKER
        return [subtype for subtype in now.subtypes if owning_types(subtype) & owner]
    if quality == "names" or quality == "door names":
        return now.name.split(" // ") if now.name else []  # 709.4a
    if quality == "owners" or quality == "controllers":
        return [str(obj.owner if quality == "owners" else obj.controller)]
    if quality == "activated abilities":  # one on the stack is its own
        own = obj.stacked.ability if obj.stacked is not None else None
        return (
            [own.text] if own is not None else [ability.text for ability in now.abilities.numbered]
        )
    if quality == "mana value":  # of a card
        return [str(now.mana_value)]
    if quality == "counters":
        return list(obj.counters)
    raise EngineError(f"there is no quality {quality!r}")
