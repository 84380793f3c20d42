"""The rules that a card's compiled abilities invoke."""

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import restrictions as r
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Ability, Change, Effect, Node
from manypaths.model.card import Card
from manypaths.model.rule_kinds import RuleKind

_OF_NODES: dict[type, str] = {
    a.Activated: "602", a.Triggered: "603", a.Static: "604", a.Replacement: "614",
    a.AdditionalCost: "118.8", a.AlternativeCost: "118.9", a.Leyline: "103.6", s.Target: "115",
    s.X: "107.3", s.CouldProduce: "106.7 106.5", s.CanProduce: "106.7", s.ColorsOf: "105.2",
    s.Exiled: "607.2a", s.CommanderIdentity: "903.4 106.5", s.Devotion: "700.5", s.Daytime: "731",
    e.Spending: "106.6", e.AddMana: "106.4", e.Damage: "120", e.Fight: "701.14",
    e.GainLife: "119.3", e.LoseLife: "119.3", e.PayLife: "119.4", e.SetLife: "119.5",
    e.PutCounters: "122", e.RemoveCounters: "122", e.EnterWith: "122 614.1c",
    e.ForKinds: "122", e.RepeatCounters: "122",
    e.CopyCounters: "122.8", e.MoveCounter: "122.5", e.DoubleCounters: "701.10",
    e.Proliferate: "701.34", e.Destroy: "701.8", e.Sacrifice: "701.21", e.Discard: "701.9",
    e.Mill: "701.17", e.Draw: "121", e.Search: "701.23", e.Create: "111", e.Counter: "701.6",
    e.CopySpell: "707.10", e.CopyCard: "707.12", e.EnterAsCopy: "707.2", e.BecomeCopy: "707.2",
    e.Apply: "611.2", e.Reflex: "603.12", e.Prevent: "615", e.Deflect: "614.9", e.Move: "400.7",
    e.ChangeText: "612.1", e.ExchangeText: "612.5", e.CopyNamed: "707.13", e.CopyOntoHost: "707.2c",

    e.PhaseOut: "702.26", e.Transform: "701.27", e.Meld: "701.42", e.TurnFaceUp: "708.8",
    e.ExtraTurn: "500.7", e.ExtraCombat: "500.8", e.ExtraSteps: "500.9", e.Skip: "614.10",
    e.TurnFaceDown: "708.2a", e.UnlockDoor: "709.5f", e.EndCombat: "724.2",
    e.EndTurn: "724", e.BecomeMonarch: "725", e.TakeInitiative: "726", e.SetDaytime: "731",
    e.Venture: "701.49 309", e.Pay: "118.12", e.FlipCoin: "705", e.RollDie: "706",
    e.Cast: "608.2g", e.ChooseName: "201.4", e.ChangeTarget: "115.7", e.Attach: "701.3",
    e.Unattach: "701.3d", e.RemoveFromCombat: "506.4", e.Regenerated: "701.19",
    e.Aim: "508.7", e.BecomeBlocked: "509.1h", e.ExchangeLife: "701.12c",
    e.Haunt: "702.55", e.EnterUnder: "616.1b", e.Pair: "702.95", c.Recost: "118.7 601.2f",
    e.ExchangeControl: "701.12b", e.EndGame: "104", e.Restart: "727",
}  # fmt: skip
# A field that invokes a rule when it is set.
_OF_FIELDS: dict[type, dict[str, str]] = {
    a.Activated: {"loyalty": "606", "is_mana": "605"},
    a.Triggered: {"condition": "603.4", "is_mana": "605"},
    e.Cost: {"tap": "107.5 302.6", "untap": "107.6 302.6"},
    e.Move: {"until": "610.3", "attacking": "508.4"},
    e.Create: {"original": "707.2", "exceptions": "707.9", "attacking": "508.4"},
    e.EnterAsCopy: {"exceptions": "707.9"},
    e.BecomeCopy: {"exceptions": "707.9"},
    e.Establish: {"shield": "615.7", "emblem": "114"},
    s.Target: {"divides": "601.2d"},
}
_OF_RULE_CHANGES = {
    RuleKind.COST: "601.2f",
    RuleKind.MIN_COST: "601.2f",
    RuleKind.GOADED: "701.15",
    RuleKind.MAY_CAST: "601.3",
    RuleKind.MAY_PLAY: "601.3",
    RuleKind.HAND_SIZE: "402.2",
    RuleKind.SPENDS_AS_ANY_COLOR: "609.4b",
    RuleKind.NO_LEGEND_RULE: "704.5j",
    RuleKind.TRIGGERS_AGAIN: "603.2d",
    RuleKind.CONTROLLED: "723",
}
_OF_REQUIREMENTS = {terms.ATTACK: "508.1d", terms.BLOCK: "509.1c", terms.TARGET: "601.2c"}
_DEFINED_BY_THE_RULES = (e.Venture, e.TakeInitiative)  # what is within these is not the card's


def rules_of(card: Card) -> set[str]:
    every = tuple(ability for face in card.faces for ability in face.abilities.every)
    nodes = tree.walk(every, _DEFINED_BY_THE_RULES)
    return {number for node in nodes for number in " ".join(_of(node)).split()}


def _of(node: Node) -> list[str]:
    rules = [_OF_NODES.get(type(node), "")]
    rules += [rule for name, rule in _OF_FIELDS.get(type(node), {}).items() if getattr(node, name)]
    if isinstance(node, Ability):
        rules.append(node.rule)
    if isinstance(node, Change):
        rules.append(c.LAYER_RULES[c.layer_of(node)])
    if isinstance(node, c.Rule):
        rules.append(_OF_RULE_CHANGES.get(node.kind, ""))
    if isinstance(node, r.Forbid) and (
        checked := r.forbiddable(node.event.kind, node.event.detail)
    ):
        rules += ["101.2", checked.rule]
    if isinstance(node, r.Require):
        rules.append(_OF_REQUIREMENTS[node.event.kind])
    if isinstance(node, r.Permit) and node.event.kind == terms.PLAY_LAND:
        rules.append("305.2")
    if isinstance(node, s.Marked | e.Designate):
        rules.append(terms.DESIGNATIONS.get(node.name, ""))
    if isinstance(node, e.Scry):
        rules.append("701.25" if node.surveil else "701.22")
    if isinstance(node, s.All | s.Target) and terms.OUTSIDE in node.zones:
        rules.append("400.11")
    if isinstance(node, e.Establish) and isinstance(node.ability, a.Triggered) and node.once:
        rules.append("603.7")
    if isinstance(node, a.Activated) and node.is_mana and node.cost.tap:
        rules.append("106.12")
    if (isinstance(node, a.Script) and len(node.modes) > 1) or node == s.Is("modal"):
        rules.append("700.2")
    if isinstance(node, a.Triggered | a.Replacement):
        rules += _of_events(node)
    return rules


def _of_events(ability: a.Triggered | a.Replacement) -> list[str]:
    kinds = [node.kind for node in tree.walk(ability, Effect) if isinstance(node, s.Pattern)]
    rules = ["603.8"] * (terms.STATE in kinds)
    if terms.TAP_FOR_MANA in kinds:
        rules.append("106.12a" if isinstance(ability, a.Triggered) else "106.12b")
    if terms.ENTER in kinds and tree.contains(ability, s.X):
        rules.append("107.3m")
    return rules
