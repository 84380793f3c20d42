"""Attacking, blocking and targeting "as though" something were otherwise (609.4)."""

from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.abilities import Static
from manypaths.model.base import Filter, Ref
from manypaths.model.restrictions import Permit
from manypaths.oracle.grammar.keywords.evasion import LANDWALKS
from manypaths.oracle.grammar.nouns.kinds import CREATURE, IS_PLAYER
from manypaths.oracle.grammar.statics.characteristics import Changes
from manypaths.oracle.grammar.statics.modals import cant, may
from manypaths.oracle.parsing.phrases import Phrase

_SHADOW = "shadow"
_LACKING_LANDWALK = "as though they didn't have those abilities"


def _despite(keywords: tuple[str, ...], role: s.Party) -> Changes:
    return (Permit(s.Pattern(terms.BLOCK), role, "evasion", keywords=keywords),)


predicate = Phrase("as-though-predicate")
predicate.add("can block as though it|they was|were untapped", may(terms.BLOCK, "being tapped"))
predicate.add(
    "can block creatures with shadow as though it had shadow", _despite((_SHADOW,), "subject")
)
predicate.add(  # a blocker that has shadow can block no creature without it (702.28b)
    "can block creatures with shadow as though they didn't have shadow",
    _despite((_SHADOW,), "subject")
    + cant(terms.BLOCK, condition=s.Matches(s.CANDIDATE, s.HasKeyword(_SHADOW))),
)
predicate.add(
    f"can block creatures with landwalk abilities {_LACKING_LANDWALK}",
    _despite(LANDWALKS, "subject"),
)

# Whom a creature may attack.
quarry = Phrase("quarry", "your opponents")
quarry.add(
    "your opponents and planeswalkers your opponents control",
    s.both(s.ControlledBy(s.OPPONENTS), s.Not(s.OfType(types.BATTLE))),
)
quarry.add("your opponents", s.Among(s.OPPONENTS))
quarry.add("players <who>", lambda test: s.both(IS_PLAYER, test))
predicate.add(
    "can attack <quarry> as though it|they didn't have defender",
    lambda whom: may(terms.ATTACK, "defender", other=whom),
)
predicate.add(
    "can attack <quarry> as though ( it|they / those creatures ) had haste",
    lambda whom: may(terms.ATTACK, "summoning sickness", other=whom),
)

rule_change = Phrase("as-though-rule-change")
rule_change.add(
    f"creatures with landwalk abilities can be blocked {_LACKING_LANDWALK}",
    Static(s.All(CREATURE), _despite(LANDWALKS, "other")),
)


@rule_change.rule(
    "<group> can be blocked as though they didn't have <keyword-name>",
    "creatures with swampwalk can be blocked as though they didn't have swampwalk",
)
def _blockable(attackers: Ref, keyword: str) -> Static | None:
    is_played = isinstance(attackers, s.All) and keyword in LANDWALKS
    return Static(attackers, _despite((keyword,), "other")) if is_played else None


@rule_change.rule(
    "your opponents and <group> can be the targets of <agents> as though they didn't have hexproof"
)
def _targetable(permanents: Ref, agents: Filter) -> Static:
    """Those "with hexproof" include those that have it only from some qualities (702.11e)."""
    everything = tree.substitute(permanents, s.HasKeyword("hexproof"), s.ANYTHING)
    return Static(s.Both(s.OPPONENTS, everything), may(terms.TARGET, "hexproof", other=agents))
