"""The "defending player" of text that has no attacker: whichever its controller likes (802.2a)."""

from typing import Any

from manypaths.model import selectors as s
from manypaths.model import tree
from manypaths.model.abilities import Script
from manypaths.model.base import Ability, Condition
from manypaths.oracle.parsing.parser import UnreadableError

_DEFENDER = s.DefendingPlayer(s.THIS)
_IN_DOUBT = "which defending player is meant is in doubt"
_ANY_DEFENDER = s.Only(s.EVERYONE, s.Is("defending"))


def in_spell(script: Script) -> Script:
    """To choose a target that one of them controls is to choose the player too."""
    if _DEFENDER not in tree.walk(script, Ability):
        return script
    aimed: Script = tree.rewrite(script, _of_any_defender, Ability)
    if _DEFENDER in tree.walk(aimed, Ability):
        raise UnreadableError(_IN_DOUBT)
    return aimed


def _of_any_defender(node: Any) -> Any:
    is_one_target = isinstance(node, s.Target) and node.high == s.ONE
    return tree.substitute(node, _DEFENDER, _ANY_DEFENDER) if is_one_target else node


def in_restriction(condition: Condition) -> Condition:
    """It is enough that it holds of one of them."""
    if not tree.contains(condition, s.DefendingPlayer):
        return condition
    filters = [node for node in tree.walk(condition) if isinstance(node, s.Satisfies)]
    if tree.contains(tuple(filters), s.DefendingPlayer):
        raise UnreadableError(_IN_DOUBT)
    return s.Matches(_ANY_DEFENDER, s.Satisfies(tree.substitute(condition, _DEFENDER, s.CANDIDATE)))
