"""Facts about a bound ability that the engine wants ready: is it a mana ability, what it reads."""

from dataclasses import replace
from typing import Any, TypeVar

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Ability, Change, Effect, Filter, Node, Ref
from manypaths.model.mana import ALL_TYPES, each_type
from manypaths.model.restrictions import EventRule, is_enforced
from manypaths.oracle.parsing.parser import UnreadableError

A = TypeVar("A", bound=Ability | a.Script)

# What a static ability can mention and still depend only on the battlefield's make-up.
_STEADY = (
    a.Static, s.Const, s.Count, s.Sum, s.Product, s.AtLeastZero, s.CountersOn, s.Devotion, s.This,
    s.ManaSymbols,
    s.You, s.Opponents, s.Candidate, s.Host, s.All, s.Both, s.Fixed, s.ChosenColor, s.And, s.Or,
    s.ChosenBeforehand,
    s.Not, s.OfType, s.OfSubtype, s.OfChosenType, s.OfColor, s.HasKeyword, s.Named, s.Among,
    s.ControlledBy, s.OwnedBy, s.AttachedTo, s.Satisfies, s.Compare, s.Matches, s.AllOf, s.AnyOf,
    s.Unless, s.Chose, s.Chosen, s.Depending, Change, Ability,
)  # fmt: skip
_READS: dict[type, int] = {
    s.OfType: c.TYPES, s.OfSubtype: c.TYPES, s.OfChosenType: c.TYPES, s.Is: c.TYPES | c.COLORS,
    s.OfColor: c.COLORS, s.ColorsOf: c.COLORS, s.Variety: c.TYPES | c.COLORS,
    s.HasKeyword: c.ABILITIES, s.Shares: c.TYPES | c.COLORS, s.Stat: c.PT_LAYERS,
    s.CountersOn: c.MODIFY_PT, c.Borrow: c.ABILITIES,
}  # fmt: skip
_SHRINKING = (
    s.Const, s.Count, s.X, s.Devotion, s.Sum, s.And, s.Or, s.OfType, s.OfSubtype, s.OfChosenType,
    s.OfColor, s.Fixed, s.Named, s.ControlledBy, s.You, s.Exiled, s.AllOf, s.AnyOf, s.Not,
    s.Among, s.This, s.Product, s.ChosenColor,
)  # fmt: skip
_ABOUT_ABILITIES = (
    s.Is("without abilities"),
    s.Is("with a nonmana ability"),
    s.Is("with an activated ability"),
    s.Is("with a tap ability"),
)
_TIMED = (s.During, *s.LOOKS_BACK)
NOT_DONE = s.Compare(s.TimesUsed("done"), "=", s.ZERO)
YOU_WON = s.Matches(s.YOU, s.Among(s.OTHER))  # the other party to a clash is its winner
_NAMED_BY_CHOICES = {
    s.RIGHT_GUESSES.name, s.HIGH_BIDDER.name, s.EARLIER_CHOICES.name, s.FRIENDS.name, s.FOES.name,
    *(pile.name for pile in s.PILES),
}  # fmt: skip
_LIBRARY_VERBS = (e.Dig, e.Draw, e.Mill, e.Search, e.Scry)
_MODIFIERS = (
    e.EnterTapped, e.EnterWith, e.EnterAs, e.EnterAsCopy, e.EnterAttached, e.AddDie,
    e.SetAmount, e.Prevent, e.Redirect, e.Deflect,
    e.Afterwards, e.ReplaceMana, e.AsWell, e.Substitute,
)  # fmt: skip


def annotate(ability: Ability) -> Ability:
    nodes = tree.walk(ability)
    kinds = set(map(type, nodes))
    if s.InAddedCombat in kinds and e.ExtraCombat not in kinds:
        raise UnreadableError('"that combat" has nothing to refer to')
    if not kinds.isdisjoint((s.Var, s.Result, s.Votes, s.Rolled)):
        _check_votes(nodes)
        _check_chances(nodes)
        _check_choices(nodes)
    done: Ability = tree.rewrite(ability, _annotate)
    return _naming_its_grantor(done) if "grantor" in done.text else done


def _naming_its_grantor(ability: Ability) -> Ability:
    """The engine looks the grantor up as an ability triggers, or is put on the stack."""
    if s.GRANTOR not in tree.walk(ability):
        return ability
    gifts = [node for node in tree.walk(ability) if isinstance(node, (c.Grant, e.Token))]
    is_passed_on = s.GRANTOR in tree.walk(tuple(gifts))
    if isinstance(ability, a.Static) and "own grantor" in ability.text:
        return ability  # it is a token's, and is itself what grants the ability that says so
    if not isinstance(ability, (a.Activated, a.Triggered)) or ability.is_mana or is_passed_on:
        raise UnreadableError("a granted ability names the card that grants it")
    return replace(ability, names_grantor=True)


def _check_votes(nodes: list[Node]) -> None:
    """What is said of a vote must be said of one that the ability calls for, or watches."""
    known: list[Ref] = []
    for node in nodes:
        if isinstance(node, e.Vote):
            known += [s.VOTER, *(map(s.voters_for, node.words) if node.words else [s.VOTED_FOR])]
        elif isinstance(node, s.Pattern) and node.detail == "finishes voting":
            known += [s.AGREEING, s.DISSENTING]
    names = [node for node in nodes if isinstance(node, s.Var)]
    names += [s.VOTED_FOR for node in nodes if isinstance(node, s.Votes)]
    for name in [name for name in names if name not in known]:
        is_of_a_vote = name in (s.VOTER, s.VOTED_FOR, s.AGREEING, s.DISSENTING)
        if is_of_a_vote or name.name.startswith(s.voters_for("").name):
            raise UnreadableError("it speaks of a vote that has not been taken")


def _check_chances(nodes: list[Node]) -> None:
    """Results are those of dice or coins that the same ability has called for."""
    rolls = [node for node in nodes if isinstance(node, e.RollDie)]
    asks = s.ROLLS in nodes or any(isinstance(node, s.Rolled) for node in nodes)
    watches = any(isinstance(node, s.Pattern) and node.detail == "rolls dice" for node in nodes)
    is_lost = asks and len(rolls) + watches != 1
    sides = [s.HEADS, s.TAILS, s.Var(s.HEADS.name), s.Var(s.TAILS.name)]
    is_lost |= any(side in nodes for side in sides) and e.FlipCoin not in map(type, nodes)
    is_lost |= s.OTHER_ROLL in nodes and [roll.picks for roll in rolls] != [True]
    is_lost |= s.FLIPS_WON in nodes and e.Note(s.FLIPS_WON.name, s.ZERO) not in nodes
    if is_lost:
        raise UnreadableError("it speaks of dice or coins that it has not called for")


def _check_choices(nodes: list[Node]) -> None:
    """Guesses, bids, friends and piles are those that the same ability has brought about."""
    made = {node.name for node in nodes if isinstance(node, (e.Note, s.Bind, s.Choice))}
    for node in nodes:
        if isinstance(node, e.Bid):
            made.add(s.HIGH_BIDDER.name)
        elif isinstance(node, e.Separate):
            made |= {pile.name for pile in s.PILES[: node.piles]}
        elif isinstance(node, e.Do) and node.first is not None:
            made.add(s.EARLIER_CHOICES.name)
    used = {node.name for node in nodes if isinstance(node, (s.Var, s.Result))}
    is_of_a_clash = any(isinstance(node, s.Pattern) and node.detail == "clashes" for node in nodes)
    if YOU_WON in nodes and not is_of_a_clash:
        raise UnreadableError("what has been won is in doubt")
    if (used & _NAMED_BY_CHOICES) - made:
        raise UnreadableError("it refers to a choice that has not been made")


def _check_targets(ability: a.SpellAbility | a.Activated) -> None:
    """Targets are chosen before costs are paid, and the engine doesn't look ahead (601.5)."""
    paid: list[Ref] = [s.Recalled("paid")]
    if isinstance(ability, a.Activated):
        paid = [s.Var(part.name) for part in tree.walk(ability.cost) if isinstance(part, s.Choice)]
    for mode in ability.script.modes:
        if any(part in paid for part in tree.walk(mode.targets)):
            raise UnreadableError("a target depends on what its cost is paid with")


def _annotate(node: Any) -> Any:
    if isinstance(node, (a.SpellAbility, a.Activated)):
        _check_targets(node)
    if isinstance(node, a.Script):
        if tree.contains(node, _MODIFIERS, Ability):
            raise UnreadableError("an event is modified outside a replacement effect")
        adds = tree.contains(node, e.AddMana, Ability)
        late = tree.contains((node.low, node.high), s.TimesPaid)
        lasts = any(
            lasting.condition is not None for lasting in tree.find(node, c.Duration, Ability)
        )
        return _with(node, {"adds_mana": adds, "after_costs": late, "has_duration": lasts})
    if isinstance(node, a.Activated) and not node.is_mana:
        if any(map(_weighs_its_cost, tree.walk(node.script, Ability))) and not node.cost.noted:
            node = replace(node, cost=replace(node.cost, noted=True))
        counted = tree.contains(node, s.TimesUsed, Ability)
        node = _with(node, {"watchful": _is_watchful(node), "counted": counted})
        return _as_mana_ability(node) if _is_mana_ability(node) else node
    if isinstance(node, a.Triggered):
        return _annotate_trigger(node)
    if isinstance(node, a.Static):
        if tree.contains((node.condition, node.affects), s.TargetsOf):
            rules = [
                replace(change, by_targets=True)
                for change in node.changes
                if isinstance(change, c.RuleChange)
            ]
            node = replace(node, changes=tuple(rules)) if len(rules) == len(node.changes) else node
        return _annotate_static(node)
    if isinstance(node, EventRule) and not is_enforced(node):
        raise UnreadableError("the engine doesn't check that event in that way")
    if isinstance(node, c.RuleChange):
        aims = tree.contains(node, s.TargetsOf, Ability)
        return node if aims == node.by_targets else replace(node, by_targets=aims)
    if isinstance(node, c.Duration) and any(map(_is_restless, tree.walk(node))):
        return replace(node, restless=True)
    if isinstance(node, c.Grant):
        _check_grant(node)
    if isinstance(node, e.Do) and isinstance(node.action, e.Move):
        return replace(node, action=replace(node.action, what=_their_own(node.action.what)))
    return node


def _weighs_its_cost(node: Node) -> bool:
    if isinstance(node, s.ManaSpent):
        return node.on == s.ThisAbility() and node.types != ALL_TYPES
    return isinstance(node, s.Spent)


def _their_own(moved: Ref) -> Ref:
    """Of the cards that all players dealt with "this way", each moves those that they did."""
    if isinstance(moved, s.Only):
        return replace(moved, among=_their_own(moved.among))
    return s.Var(moved.name) if isinstance(moved, s.Var) else moved


def _check_grant(grant: c.Grant) -> None:
    """The layers go forward only, so an ability granted in layer 6 can't act before it."""
    for ability in grant.abilities:
        is_copiable = ability.rule == "707.9a"
        for change in ability.changes if isinstance(ability, a.Static) and not is_copiable else ():
            if c.layer_of(change) & (c.CONTROL | c.TYPES | c.COLORS | c.DEFINE_PT):
                raise UnreadableError("a granted ability applies in an earlier layer")
        if ability.keyword in ("changeling", "devoid") and not is_copiable:
            raise UnreadableError("a characteristic-defining ability is granted")


def _is_untargeted_mana(script: a.Script) -> bool:
    return script.adds_mana and not any(mode.targets for mode in script.modes)


def _is_mana_ability(ability: a.Activated) -> bool:
    """605.1a."""
    if ability.loyalty or not _is_untargeted_mana(ability.script):
        return False
    for node in tree.walk(ability, Ability):
        from_library = isinstance(node, e.Move) and tree.contains(node.what, s.Top)
        to_library = isinstance(node, e.Move) and node.zone == terms.LIBRARY
        if from_library or to_library or isinstance(node, _LIBRARY_VERBS):
            return False
    return True


def _as_mana_ability(ability: a.Activated) -> a.Activated:
    cost, effect = ability.cost, ability.script.modes[0].effect
    if len(ability.script.modes) > 1 or tree.contains(
        _before_a_last_roll(effect), (e.FlipCoin, e.RollDie, e.Pay), Ability
    ):
        raise UnreadableError("automatic payment can't foresee what this mana ability gives")
    if (
        cost.rebated
        or cost.generic
        or cost.spend_only
        or (cost.mana is not None and (cost.mana.twobrid or cost.mana.phyrexian))
    ):
        raise UnreadableError("automatic payment can't plan for this mana ability's cost")
    if any(isinstance(node, s.Choice) and node.at_random for node in tree.walk(ability, Ability)):
        raise UnreadableError("automatic payment can't foresee what this mana ability costs")
    looked_at = tree.walk((ability.only_if, *_what_it_depends_on(effect)), Ability)
    situational = cost.untap or not all(_only_shrinks(part) for part in looked_at)
    situational |= tree.contains(ability, (e.Untap, e.Create, e.PutCounters), Ability)
    mirrors = tree.contains(effect, s.CouldProduce)
    is_limited = (
        ability.counted or ability.once_each_turn or ability.only_once or ability.instant_speed
    )
    harm = _harm(effect)
    direct = harm is not None and _is_direct(cost) and not (is_limited or ability.watchful)
    only_taps = direct and cost == e.Cost(tap=True) and not situational
    return replace(
        ability,
        is_mana=True,
        plain=_plain_output(effect) if only_taps else (),
        situational=situational,
        mirrors=mirrors,
        direct=direct,
        harm=harm or 0,
        unplanned=_is_unplanned(ability),
    )


def _before_a_last_roll(effect: Effect) -> Effect:
    """A die that is rolled last, with no table, has no bearing on the mana."""
    *first, last = effect.steps if isinstance(effect, e.Seq) else (effect,)
    return e.then(*first) if isinstance(last, e.RollDie) and not last.rows else effect


def _is_unplanned(ability: a.Activated) -> bool:
    """Automatic payment can't count uses, choose an X, or allow for what is in the pool."""
    cost = ability.cost
    is_rationed = ability.counted and ability.only_if is not None and not cost.tap
    has_x = cost.mana is not None and cost.mana.x > 0
    looks_at_pool = tree.contains(ability.script, s.UnspentMana)
    return ability.instant_speed or is_rationed or has_x or looks_at_pool


def _what_it_depends_on(effect: Effect) -> list[Node]:
    found: list[Node] = []
    for node in tree.walk(effect, Ability):
        if isinstance(node, e.AddMana):
            found.append(node.amount)
        elif isinstance(node, e.If):
            found.append(node.condition if _is_just_more(node) else s.Unless(node.condition))
        elif isinstance(node, e.Let):
            found.append(node.x)
        elif isinstance(node, s.ColorsOf):
            found.append(node.of)
    return found


def _is_just_more(either: e.If) -> bool:
    more, less = _plain_output(either.then), _plain_output(either.otherwise)
    return len(more) == len(less) == 1 and more[0][: len(less[0])] == less[0]


def _only_shrinks(node: Node) -> bool:
    """Whether tapping or losing permanents can't add to a number, or make a condition true."""
    if isinstance(node, s.All):
        return node.zones == (terms.BATTLEFIELD,)
    if isinstance(node, s.Compare):
        return node.op == ">=" and isinstance(node.right, s.Const)
    if isinstance(node, s.Const):
        return node.value >= 0
    if isinstance(node, s.Not):
        return not tree.contains(node, (s.All, s.Exiled))
    return isinstance(node, _SHRINKING)


def _is_direct(cost: e.Cost) -> bool:
    own = [action for action in cost.actions if action == e.Sacrifice(s.THIS)]
    life = [
        action
        for action in cost.actions
        if isinstance(action, e.PayLife) and action.amount == s.ONE
    ]
    worn = [action for action in cost.actions if cost.tap and not own and _uses_a_counter(action)][
        :1
    ]
    rest = len(cost.actions) - len(own + life + worn)
    return (cost.tap or bool(own)) and not cost.untap and not rest


def _uses_a_counter(action: Effect) -> bool:
    if not isinstance(action, e.RemoveCounters) or not action.kind[:1].isalpha():
        return False
    return action == e.RemoveCounters(action.kind, s.ONE, s.THIS)


def _harm(effect: Effect) -> int | None:
    """The damage that follows the mana; None if the effect is anything more."""
    first, *rest = effect.steps if isinstance(effect, e.Seq) else (effect,)
    pains: list[list[Effect]] = [
        [e.Damage(s.THIS, (e.Hit(s.Const(n), s.YOU),))] * (n > 0) for n in range(4)
    ]
    return pains.index(rest) if isinstance(first, e.AddMana) and rest in pains else None


def _is_watchful(ability: a.Activated | a.Triggered) -> bool:
    nodes = tree.walk(ability, (Ability, e.Tap, e.Untap)) if ability.script.adds_mana else []
    return any(isinstance(node, _TIMED) or node == s.Is("tapped") for node in nodes)


def _plain_output(effect: Effect) -> tuple[tuple[int, ...], ...]:
    if not isinstance(effect, e.AddMana) or effect.spending or effect.mixed or effect.of_each:
        return ()
    if not isinstance(effect.amount, s.Const) or not 0 < effect.amount.value < 10:
        return ()
    bundles = effect.bundles
    if isinstance(effect.palette, s.Fixed):
        bundles = tuple((kind,) for kind in each_type(effect.palette.types))
    return tuple(bundle * effect.amount.value for bundle in bundles)


def _annotate_trigger(ability: a.Triggered) -> a.Triggered:
    on_mana = any(
        pattern.kind & (terms.TAP_FOR_MANA | terms.ADD_MANA) for pattern in ability.events
    )
    is_mana = on_mana and _is_untargeted_mana(ability.script)  # 605.1b
    if is_mana and (len(ability.script.modes) > 1 or len(ability.events) > 1):
        raise UnreadableError("a triggered mana ability has modes or a second event")
    nodes = tree.walk((ability.script, ability.condition))
    refers = any(isinstance(part, (s.Var, s.DefendingPlayer, s.Produced)) for part in nodes)
    facts = {"is_mana": is_mana, "refers_to_event": refers, "watchful": _is_watchful(ability)}
    if ability.only_while is None and any(
        isinstance(part, e.Once) and not part.by_name for part in nodes
    ):
        ability = replace(ability, only_while=NOT_DONE)  # 603.2h
    return _with(ability, {**facts, "counted": tree.contains(ability, s.TimesUsed, Ability)})


def _annotate_static(ability: a.Static) -> a.Static:
    layered = tuple(change for change in ability.changes if c.layer_of(change))
    if not layered:
        return ability  # changes to the rules are looked up afresh each time
    nodes = tree.walk(replace(ability, changes=layered), Ability)
    if any(isinstance(part, (s.CanProduce, s.CouldProduce)) for part in nodes):
        raise UnreadableError("a characteristic depends on what could be produced")
    reads = 0
    for node in nodes:
        reads |= c.ABILITIES if node in _ABOUT_ABILITIES else _READS.get(type(node), 0)
    volatile = not all(_is_steady(node) for node in nodes)
    zones = {
        zone
        for part in tree.walk(ability.affects, Filter)
        if isinstance(part, s.All)
        for zone in part.zones
    }
    if ability.zone == terms.NOWHERE:  # 113.6c
        zones |= {*terms.ZONES, terms.OUTSIDE}
    elif ability.zone == terms.STACK and ability.affects == s.THIS:  # 113.6e
        zones.add(terms.STACK)
    reaches = tuple(sorted(zones - {terms.BATTLEFIELD}))
    restless = any(map(_is_restless, nodes))
    facts = {"volatile": volatile, "reads": reads, "reaches": reaches, "restless": restless}
    return _with(ability, facts)


def _is_restless(node: Node) -> bool:
    statuses = ("tapped", "unblocked", "at leisure", "new")
    if isinstance(node, (*_TIMED, s.TimesUsed, s.UnspentMana)):
        return True
    return isinstance(node, s.Is) and node.status in statuses


def _with(ability: A, facts: dict[str, Any]) -> A:
    """The same object if it has these facts already, so that shared abilities stay shared."""
    known = all(getattr(ability, name) == value for name, value in facts.items())
    return ability if known else replace(ability, **facts)


def _is_steady(node: Node) -> bool:
    if isinstance(node, s.All):
        return node.zones == (terms.BATTLEFIELD,)
    if isinstance(node, s.Variety):
        return node.quality in ("basic land types", "party")
    if isinstance(node, s.TimesPaid):
        return node.of is None
    if isinstance(node, s.Marked):
        return node.name != "saddled"  # the rest last, and the layers are told of each change
    return isinstance(node, _STEADY) or node == s.Is("token")


_FOR_CASTING = (a.Enchant, a.AdditionalCost, a.AlternativeCost, a.Morph, a.SetAside, a.Splice)
_OF_THE_CARD = (
    s.Recalled,
    s.ChosenPlayer,
    s.ChosenPermanent,
    s.Chose,
    s.ChosenColor,
    s.ChosenNumber,
    s.OfChosenType,
    s.TimesPaid,
    s.HeldAsCast,
)


def check_granted(abilities: tuple[Ability, ...]) -> None:
    """Refuse what the engine could not play as another object's ability."""
    for ability in abilities:
        exiles = any(
            isinstance(node, e.Move) and node.zone == terms.EXILE for node in tree.walk(ability)
        )
        linked = tree.contains(ability, _OF_THE_CARD) or (
            exiles and tree.contains(ability, s.Exiled)
        )
        if linked and not tree.contains(
            ability, (e.ChooseColor, e.ChooseType, e.ChooseNumber, e.ChooseName, e.ChoosePlayer)
        ):
            raise UnreadableError("a granted ability is linked to the card that grants it")
        if isinstance(ability, _FOR_CASTING):
            raise UnreadableError("an ability for casting is granted to a permanent")
        if getattr(ability, "zone", terms.BATTLEFIELD) != terms.BATTLEFIELD:
            raise UnreadableError("a granted ability works outside the battlefield")
