"""Putting on a stage what some abilities could target, choose, count or pay with."""

from manypaths.explain.staging.stage import Stage, bits
from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import mana, terms, tree
from manypaths.model import selectors as s
from manypaths.model.base import Ability, Change
from manypaths.model.restrictions import Forbid

_WHEN = ("events", "condition", "only_while", "only_if")


class Furnisher:
    """`used` is the ability that is to be used, and `printed` the holder's mana cost.

    Each `variant` furnishes a little differently, and later ones give more.
    """

    def __init__(
        self, stage: Stage, used: Ability | None, printed: mana.ManaCost | None, variant: int = 0
    ) -> None:
        self.stage, self.used, self.printed, self.variant = stage, used, printed, variant

    def furnish(self, nodes: object) -> None:
        stage, variant, inside = self.stage, self.variant, set[int]()
        for node in tree.walk(nodes, (c.Grant, e.Token)):
            if id(node) in inside:
                continue
            if isinstance(node, (s.Target, s.Choice)):
                inside.update(map(id, tree.walk(node)))
                self._offer(node)
            elif isinstance(node, (s.All, s.Exiled)):
                if terms.STACK not in getattr(node, "zones", ()) and variant % 2 == 0:
                    stage.supply(node)
            elif isinstance(node, (a.Triggered, a.Replacement, a.Activated)):
                for name in _WHEN:
                    inside.update(map(id, tree.walk(getattr(node, name, None))))
                if isinstance(node, a.Replacement) and variant % 2:
                    stage.meet(node.condition, False)
                if isinstance(node, a.Activated) and node is not self.used:
                    inside.update(map(id, tree.walk(node) * (node.zone == terms.BATTLEFIELD)))
            elif isinstance(node, mana.ManaCost):
                symbols = [bits(symbol & mana.ALL_TYPES or 1)[0] for symbol in node.colored()]
                generic = node.generic + (2 + variant) * node.x + variant
                stage.add_mana(symbols + [1 << stage.rng.randrange(6) for _ in range(generic)])
            elif isinstance(node, e.Cost):
                self._afford(node)
            elif isinstance(node, e.If) and stage.rng.randrange(2) and variant < 2:
                stage.meet(node.condition)
            elif isinstance(node, a.Static) and node.condition is not None and variant != 3:
                stage.meet(node.condition, not all(map(_forbids_casting, node.changes)))

    def _offer(self, choice: s.Target | s.Choice) -> None:
        stage = self.stage
        low = choice.low.value if isinstance(choice.low, s.Const) else 2
        found = stage.supply(choice, 2 * low if low > 1 else 2 + (self.variant > 2))
        faces = [obj.base for obj in found if obj.id in stage.props]
        for face in faces if choice.limit is not None else ():
            face.subtypes += ("Elf",)  # something to share
        quota = choice.quota if isinstance(choice, s.Choice) else None
        if quota is not None and isinstance(quota.amount, s.Const):
            for face in faces:
                face.power = face.mana_value = quota.amount.value

    def _afford(self, cost: e.Cost) -> None:
        stage = self.stage
        stage.holder.tapped |= cost.untap and stage.holder.zone == terms.BATTLEFIELD
        if cost.printed:
            self.furnish(self.printed)
        stage.add_mana([mana.COLORLESS] * 4 * (cost.generic is not None))
        for action in tree.walk(cost.actions):
            if isinstance(action, e.RemoveCounters):
                count = action.amount.value if isinstance(action.amount, s.Const) else 2
                count = min(count, 3) if action.up_to else count
                for obj in stage.supply(action.on):
                    kind = action.kind or "charge"
                    obj.set_counters(kind, max(obj.count(kind), count))
            elif isinstance(action, s.Top) and isinstance(action.count, s.Const):
                stage.supply(action, action.count.value)
            elif isinstance(action, e.PayLife) and isinstance(action.amount, s.Const):
                stage.g.players[0].life += action.amount.value


def _forbids_casting(change: Change) -> bool:
    return isinstance(change, Forbid) and change.event.kind == terms.CAST
