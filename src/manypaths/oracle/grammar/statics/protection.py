"""Protection that doesn't remove some of what is attached (702.16n, 702.16p)."""

from dataclasses import replace

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Ability, Change, Filter
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle.grammar.nouns.kinds import YOURS
from manypaths.oracle.parsing.phrases import Phrase

_AURA = s.OfSubtype("Aura")
_EARLIER = s.Satisfies(
    s.Compare(s.Stat("timestamp", s.CANDIDATE), "<=", s.Stat("timestamp", s.THIS))
)

kept = Phrase("kept-attachments", "auras")
kept.add("<this>", lambda _: s.ITSELF)
kept.add("auras", _AURA)
kept.add(
    "auras and equipment you control that are already attached to it",
    s.both(s.Or((_AURA, s.OfSubtype("Equipment"))), YOURS, _EARLIER),
)


def _quality(change: Change) -> Filter | None:
    """What a change gives protection from, if that is all that it gives."""
    if not isinstance(change, (c.Grant, c.GrantByColor)):
        return None
    if any(ability.keyword != "protection" for ability in change.abilities):
        return None
    if isinstance(change, c.GrantByColor):
        return s.OfColor(change.colors)
    rules = [node for node in tree.walk(change) if isinstance(node, c.Rule)]
    return rules[0].filter if len(rules) == 1 else None


def _lenient(changes: tuple[Change, ...], attachments: Filter) -> tuple[Ability, ...] | None:
    *others, grant = changes
    quality = _quality(grant)
    if quality is None or not isinstance(grant, (c.Grant, c.GrantByColor)):
        return None
    given = tuple(replace(ability, rule=terms.LENIENT_PROTECTION) for ability in grant.abilities)
    keep = c.Rule(RuleKind.KEEPS_ATTACHED, s.both(quality, attachments))
    return (a.Static(s.Host(), (*others, replace(grant, abilities=given), keep)),)


statics = Phrase("protection-statics")
statics.add(
    "enchanted creature <predicates> . this effect doesn't remove <kept-attachments> .",
    _lenient,
    "Enchanted creature has protection from white. This effect doesn't remove this Aura.",
)
