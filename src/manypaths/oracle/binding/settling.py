"""The player whom a lasting effect is about is settled as it begins (608.2h).

"Creatures that player controls can't block this turn" reaches later creatures, but it stays about
the same player, whoever comes to control the permanent that they were known by.
"""

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import tree
from manypaths.model.base import Effect, Node

SETTLED_PLAYER = s.Var("settled player")


def with_player_settled(effect: Effect, description: Node) -> Effect:
    """`description` is the part of the effect that is looked at for as long as it lasts."""
    players = {node for node in tree.walk(description) if _may_change(node)}
    if len(players) != 1:
        return effect
    (player,) = players
    assert isinstance(player, (s.ControllerOf, s.DefendingPlayer))
    settled = tree.substitute(description, player, SETTLED_PLAYER)
    naming = e.Select(s.Bind(SETTLED_PLAYER.name, player))
    return e.then(naming, tree.substitute(effect, description, settled))


def _may_change(node: Node) -> bool:
    if isinstance(node, s.ControllerOf):
        return isinstance(node.of, s.Var) and node.of.name.startswith("target")
    return isinstance(node, s.DefendingPlayer)
