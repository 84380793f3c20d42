"""Which objects have effects whose result could depend on their timestamps (613.7)."""

from __future__ import annotations

from manypaths.engine.continuous import copiable_values
from manypaths.engine.state.objects import NO_OBJECTS, NOBODY, Obj
from manypaths.model import changes as c
from manypaths.model import terms, tree
from manypaths.model.abilities import Static
from manypaths.model.base import Change
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.selectors import Host, This


class _Claim:
    """A change that an object's static ability makes; `only` is the one object that it is for."""

    def __init__(self, source: Obj, static: Static, change: Change, is_granted: bool) -> None:
        self.source = source
        self.change = change
        self.only = NOBODY
        if not is_granted and isinstance(static.affects, This):
            self.only = source.id
        elif not is_granted and isinstance(static.affects, Host):
            self.only = source.attached_to


def identity(obj: Obj) -> str:
    """The same for objects whose effects are."""
    return f"{obj.base.name} {obj.controller} {obj.attached_to} {obj.chosen} {obj.marks}"


def among(objects: list[Obj]) -> list[Obj]:
    """Those of some objects whose effects conflict with another's."""
    kinds = {identity(obj): obj for obj in objects if obj.base.abilities.statics}
    if len(kinds) < 2:
        return NO_OBJECTS
    claims = [claim for obj in kinds.values() for claim in _claims(obj)]
    contested = {
        identity(claim.source)
        for claim in claims
        if any(other.source is not claim.source and _conflict(claim, other) for other in claims)
    }
    return [obj for obj in objects if identity(obj) in contested] if contested else NO_OBJECTS


def _claims(obj: Obj) -> list[_Claim]:
    found: list[_Claim] = []
    for own in copiable_values.shown(obj).abilities.statics:
        if own.zone == obj.zone or own.zone == terms.NOWHERE:
            for static in tree.walk(own):
                if isinstance(static, Static):
                    found += [
                        _Claim(obj, static, change, static is not own) for change in static.changes
                    ]
    return found


def _conflict(one: _Claim, other: _Claim) -> bool:
    if NOBODY not in (one.only, other.only) and one.only != other.only:
        return False
    if one.source.base.has_subtype("Role") and other.source.base.has_subtype("Role"):
        return True  # 303.7a
    if c.layer_of(one.change) != c.layer_of(other.change):
        return False
    return _overrides(one.change, other.change) or _overrides(other.change, one.change)


def _overrides(later: Change, earlier: Change) -> bool:
    """Whether one change could undo another in the same layer."""
    if isinstance(later, c.Remove):
        if later.forbid or isinstance(earlier, c.Remove):
            return False
        if later.keywords and isinstance(earlier, (c.Grant, c.GrantByColor, c.GrantByType)):
            return any(ability.keyword in later.keywords for ability in earlier.abilities)
        return True
    if isinstance(later, c.Retype):
        replaces = later.replace_types or later.replace_subtypes or later.remove_subtype != ""
        return replaces or later.remove_types | later.clear_subtypes_of != 0
    if isinstance(later, c.Recolor):
        return not later.add
    if isinstance(later, c.Rule) and isinstance(earlier, c.Rule):
        is_about_hands = earlier.kind in (RuleKind.HAND_SIZE, RuleKind.MAXIMUM_HAND)
        return later.kind == RuleKind.HAND_SIZE and is_about_hands and later != earlier  # 613.11
    return isinstance(later, (c.SetPT, c.Rename, c.GiveControl))
