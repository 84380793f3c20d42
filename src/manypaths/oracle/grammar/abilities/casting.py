"""A spell's own additional and alternative costs (118.8, 118.9)."""

from dataclasses import replace
from typing import Any

from manypaths.model import abilities as a
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Ability, Amount, Condition, Effect, Filter, Ref
from manypaths.model.mana import ManaCost
from manypaths.model.restrictions import Permit
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle import drafts as d
from manypaths.oracle.drafts import Watch, Whenever
from manypaths.oracle.filters import conjuncts
from manypaths.oracle.grammar.abilities.costs import joined, of_action
from manypaths.oracle.grammar.nouns.kinds import CREATURE, IS_OR_WAS_A_PERMANENT, YOURS
from manypaths.oracle.grammar.preferences import FALLBACK, SET_PHRASE
from manypaths.oracle.grammar.replacements.entering import own_entry
from manypaths.oracle.grammar.sentences.clauses import later
from manypaths.oracle.grammar.statics.characteristics import rule
from manypaths.oracle.grammar.statics.modals import AS_IF_FLASH
from manypaths.oracle.grammar.statics.spells import own
from manypaths.oracle.grammar.values.casting import cast_for
from manypaths.oracle.grammar.values.timing import Moment
from manypaths.oracle.parsing.phrases import Phrase


def _named(cost: e.Cost) -> e.Cost:
    """What an additional cost uses is "paid", to the rest of the text."""
    named: e.Cost = tree.rewrite(
        cost, lambda node: replace(node, name="paid") if isinstance(node, s.Choice) else node
    )
    return named


def _additional(first: tuple[e.Cost, str], second: tuple[e.Cost, str] | None) -> Ability:
    if second is None:
        return a.AdditionalCost(_named(first[0]), rule="118.8")
    labels = (first[1], second[1])
    return a.AdditionalCost(
        _named(first[0]), instead=_named(second[0]), labels=labels, rule="118.8"
    )


_CAST_THIS_GAME = s.Occurrences(s.Pattern(terms.CAST, player=s.Among(s.YOU)), s.Span("this game"))

ability = Phrase("casting-ability")
ability.add(
    "as an additional cost to cast this spell , <cost@> or <cost@> .",
    _additional,
    prefer=SET_PHRASE,
)
ability.add(
    "as an additional cost to cast this spell , <cost@> .", lambda said: _additional(said, None)
)
_ADDITIONAL = "as an additional cost to cast this spell ,"


def _optional(cost: e.Cost) -> a.AdditionalCost:
    return a.AdditionalCost(_named(cost), "optional", keyword="additional", rule="118.8")


ability.add(f"{_ADDITIONAL} you may <cost> .", _optional)


ability.add(
    f"{_ADDITIONAL} you may pay <mana-cost> any number of times .",
    lambda mana: a.AdditionalCost(
        e.Cost(mana), "any", keyword=f"additional {mana.text}", rule="118.8"
    ),
    f"{_ADDITIONAL} you may pay {{1}} any number of times.",
)
ability.add(
    f"{_ADDITIONAL} choose <choosable> .",
    lambda choice: a.AdditionalCost(e.Cost(actions=(choice,)), rule="118.8"),
)


@ability.rule(
    f"{_ADDITIONAL} <cost> , where x is <amount> .",
    f"{_ADDITIONAL} collect evidence X, where X is your life total.",
)
def _with_x_defined(cost: e.Cost, x: Amount) -> Ability | None:
    """107.3c."""
    if cost.mana is not None or not cost.variable:
        return None
    defined = replace(tree.substitute(cost, s.X(), x), variable=False, picky=False)
    return a.AdditionalCost(_named(defined), rule="118.8")


@ability.rule(
    f"{_ADDITIONAL} you may choose a creature type and behold <number> creatures of that type ."
)
def _beholding_a_type(number: Amount) -> Ability:
    """The creatures are chosen first, so that the type is one that lets the cost be paid."""
    among = s.All(s.both(CREATURE, YOURS), (terms.BATTLEFIELD, terms.HAND))
    alike = s.Compare(s.MostAlike("creature types", s.PICKED), "=", s.Count(s.PICKED))
    behold = e.Show(s.Choice(among, number, number, limit=alike), True)
    return _optional(e.Cost(actions=(behold, e.ChooseType("creature", shared_by=s.Var("paid")))))


def _optional_with_reflex(cost: e.Cost, effect: Effect) -> tuple[Ability, ...]:
    cast = Watch((s.Pattern(terms.CAST, s.ITSELF),), only_while=s.some(s.TimesPaid("additional")))
    return _optional(cost), Whenever(cast, None, a.script_of(effect))


ability.add(f"{_ADDITIONAL} you may <cost> . when you do , <paragraph>", _optional_with_reflex)


def _discounted(cost: e.Cost, each: Amount) -> Ability:
    return a.AdditionalCost(
        replace(cost, discount=s.Product(s.Product(s.Const(-1), each), s.Count(s.PICKED))),
        rule="118.8",
    )


used_up = Phrase("used-up", "card exiled this way")
used_up.add("card exiled this way", (e.Move, None))
for _word, _kind in (("creature", CREATURE), ("permanent", None)):
    used_up.add(f"{_word} sacrificed this way", (e.Sacrifice, _kind))
    used_up.add(f"{_word} tapped this way", (e.Tap, _kind))


def _counts_all(cost: e.Cost, verb: type, kind: Filter | None) -> bool:
    """Whether the cost takes any number of objects, and every one is of those that are counted."""
    groups = tree.find(cost, s.All)
    are_of_kind = kind is None or all(kind in conjuncts(group.filter) for group in groups)
    return are_of_kind and tree.contains(cost, verb) and s.ANY_NUMBER in tree.walk(cost)


ability.add(
    f"{_ADDITIONAL} you may <cost> . this spell costs <difference> for each <used-up> .",
    lambda cost, each, counted: _discounted(cost, each) if _counts_all(cost, *counted) else None,
    "As an additional cost to cast this spell, you may exile any number of cards from your hand."
    " This spell costs {2} less to cast for each card exiled this way.",
    prefer=SET_PHRASE,
)
ability.add(
    f"{_ADDITIONAL} you may <cost> . this spell costs <difference> for each <used-up> and"
    " <difference> .",
    lambda cost, each, counted, more: (
        (_discounted(cost, each), own(rule(RuleKind.COST, amount=more)))
        if _counts_all(cost, *counted)
        else None
    ),
    "As an additional cost to cast this spell, you may exile any number of cards from your hand."
    " This spell costs {2} less to cast for each card exiled this way and {1} less to cast.",
)


@ability.rule(
    f"{_ADDITIONAL} you may remove any number of <counter> from among <group> ."
    " this spell costs <difference> for each counter removed this way ."
)
def _discounted_by_counters(kind: str, holders: Ref, each: Amount) -> Ability:
    """How many is announced, as X would be (601.2b)."""
    removal = e.RemoveCounters(kind, s.X(), holders, spread=True)
    cost = e.Cost(actions=(removal,), variable=True, picky=True, generic=s.Product(each, s.X()))
    return a.AdditionalCost(cost, rule="118.8")


ability.add(
    f"{_ADDITIONAL} behold a|an <head> and exile it .",
    lambda noun: _additional(
        (
            e.Cost(
                actions=(
                    e.Move(
                        s.Choice(
                            s.All(s.both(noun.filter, YOURS), (terms.BATTLEFIELD, terms.HAND))
                        ),
                        terms.EXILE,
                    ),
                )
            ),
            "",
        ),
        None,
    ),
    prefer=SET_PHRASE,
)


def _alternative(condition: Condition | None, cost: e.Cost) -> Ability:
    return a.AlternativeCost(cost, condition=condition, keyword="alternative", rule="118.9")


ability.add(
    "[if <condition> ,] you may <cost> rather than pay this spell 's mana cost .", _alternative
)
ability.add(
    "[if <condition> ,] rather than pay this spell 's mana cost , you may <cost> .", _alternative
)


@ability.rule(
    "<card-keyword> . this spell costs <difference> this way [, where x is <amount>] .",
    "Flashback {4}. This spell costs {1} less to cast this way.",
)
def _repriced_way(found: tuple[Ability, ...], change: Amount, x: Amount | None) -> Ability | None:
    way, *others = found
    if others or not isinstance(way, a.AlternativeCost) or way.cost.generic or way.cost.variable:
        return None
    change = change if x is None else tree.substitute(change, s.X(), s.AtLeastZero(x))
    return replace(way, cost=replace(way.cost, generic=change))


def _quicker_for(cost: e.Cost) -> tuple[Ability, ...]:
    """The cost is not called "flash", since the spell doesn't have that keyword."""
    return (
        a.AdditionalCost(cost, "optional", keyword="instant speed", rule="601.3c"),
        replace(own(AS_IF_FLASH, s.some(s.TimesPaid("instant speed"))), rule="601.3c"),
    )


ability.add(
    "you may <cost> rather than pay this spell 's mana cost if <condition> .",
    lambda cost, test: _alternative(test, cost),
)
ability.add(
    "you may cast this spell as though it had flash if you pay <mana-cost> more to cast it .",
    lambda more: _quicker_for(e.Cost(more)),
)
ability.add(
    "<ability> if you do , ( it / this creature ) enters <stocked> .",
    lambda way, effect: (
        (
            way,
            a.Replacement(
                s.Pattern(terms.ENTER, s.ITSELF), effect, s.some(s.TimesPaid(way.keyword))
            ),
        )
        if isinstance(way, a.AlternativeCost)
        else None
    ),
    "You may pay {1} rather than pay this spell's mana cost."
    " If you do, it enters with a +1/+1 counter on it.",
)
ability.add(
    f"{_ADDITIONAL} you may <cost> . this spell costs <difference> if <condition> .",
    lambda cost, less, test: (
        (replace(_optional(cost), cost=replace(_named(cost), generic=less)))
        if test == s.some(s.TimesPaid("additional"))
        else None
    ),
    "As an additional cost to cast this spell, you may collect evidence 6."
    " This spell costs {2} less to cast if evidence was collected.",
)
ability.add(
    "you may cast <this> from your graveyard by paying <price> [and <paying>]"
    " rather than paying its mana cost .",
    lambda _, price, more: a.AlternativeCost(
        joined(price, more or e.Cost()), terms.GRAVEYARD, keyword="alternative", rule="118.9"
    ),
    prefer=FALLBACK,
)
ability.add(
    "you may cast <this> from your graveyard by paying <price> rather than paying its mana cost ."
    " if you do , it enters <stocked> .",
    lambda _, price, how: (
        a.AlternativeCost(price, terms.GRAVEYARD, keyword="alternative", rule="118.9"),
        own_entry(how, cast_for("alternative", s.THIS)),
    ),
    prefer=FALLBACK,
)
ability.add(
    "if <condition> , you may cast this spell without paying its mana cost .",
    lambda condition: _alternative(condition, e.Cost()),
)
ability.add(
    "you may cast this spell as though it had flash"
    " by <paying> in addition to paying its other costs .",
    _quicker_for,
)
ability.add(
    "you may cast this spell as though it had flash if you <order> as an additional cost to cast"
    " it .",
    lambda action: (more := of_action(action)) and _quicker_for(more),
    "You may cast this spell as though it had flash if you discard a card as an additional cost to"
    " cast it.",
)
ability.add(
    "counters remain on <this> as it moves to any zone other than a player 's hand or library .",
    lambda _: a.KeepsCounters(rule="122.2"),
)
ability.add(
    "if this spell is the first spell you've cast this game , you may cast it without paying its"
    " mana cost .",
    _alternative(s.Compare(_CAST_THIS_GAME, "=", s.ZERO), e.Cost()),
    prefer=SET_PHRASE,
)
for _word in ("bestow", "blitz", "mutate", "warp"):
    ability.add(
        f"you may cast <this> from your graveyard using its {_word} ability .",
        lambda _, word=_word: d.FromGraveyard(keyword=word),
    )


def limit_on_x(fields: dict[str, Any]) -> Ability:
    """It holds however the spell is paid for, as an additional cost does."""
    return a.AdditionalCost(e.Cost(**fields), rule="107.3a")


def _limited_option(found: tuple[Ability, ...], fields: dict[str, Any]) -> Ability | None:
    option, *others = found
    if others or not isinstance(option, a.AdditionalCost) or not option.cost.variable:
        return None
    return replace(option, cost=replace(option.cost, **fields))


def _only_from(sources: Filter) -> Ability:
    return a.AdditionalCost(e.Cost(spend_from=sources), rule="601.2h")


produced_by = Phrase("produced-by", "mana produced by creatures")
produced_by.add(
    "mana produced by <basic-noun>",
    lambda sources: s.both(IS_OR_WAS_A_PERMANENT, sources.filter) if sources.plural else None,
    produced_by.sample,
)
ability.add("spend only <produced-by> to cast this spell .", _only_from)
ability.add("you can't spend mana to cast this spell .", _only_from(s.Or(())))
ability.add(
    "you may <cost> rather than pay this spell 's mana cost . spend only <produced-by> to cast it"
    " this way .",
    lambda cost, sources: _alternative(None, replace(cost, spend_from=sources)),
)
ability.add("<x-limit> .", limit_on_x)
ability.add(
    f"{_ADDITIONAL} <cost> . <x-limit> .",
    lambda cost, fields: (
        a.AdditionalCost(replace(_named(cost), **fields), rule="118.8") if cost.variable else None
    ),
    "As an additional cost to cast this spell, pay X life. X can't be 0.",
)
ability.add("<card-keyword> . <x-limit> .", _limited_option, "Kicker {X}. X can't be 0.")


def _fleeting(moment: Moment) -> tuple[Ability, ...]:
    """Only a spell that is cast by means of this ability is sacrificed."""
    name = "instant-speed"
    (permit,) = AS_IF_FLASH
    assert isinstance(permit, Permit)
    flash = a.Static(s.THIS, (replace(permit, noted=name),), zone=terms.STACK, keyword=name)
    sacrifice = later(moment, e.Do(s.ControllerOf(s.THIS), e.Sacrifice(s.THIS)))
    assert sacrifice is not None
    was_hurried = s.AllOf((s.some(s.TimesPaid(name)), s.Matches(s.THIS, s.Is("cast"))))
    return flash, own_entry(e.Afterwards(sacrifice), was_hurried)


ability.add(
    "you may cast this spell as though it had flash . if you cast it any time a sorcery couldn't"
    " have been cast , the controller of the permanent it becomes sacrifices it <moment> .",
    _fleeting,
)


@ability.rule(
    "<card-keyword> . this cost is reduced by <mana-cost> for each <countable> .",
    "Morph {5}. This cost is reduced by {1} for each land you control.",
)
def _reduced_morph(found: tuple[Ability, ...], less: ManaCost, number: Amount) -> Ability | None:
    morph, *others = found
    if others or not isinstance(morph, a.Morph) or less.generic != less.value():
        return None
    return replace(
        morph, cost=replace(morph.cost, generic=s.Product(s.Const(-less.generic), number))
    )


ability.add("as long as <condition> , you may pay <price> to cast this spell .", _alternative)
