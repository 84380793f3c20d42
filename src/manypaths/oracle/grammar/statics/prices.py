"""Changes to what spells and abilities cost (601.2f, 118.7)."""

from dataclasses import replace
from typing import Any

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.abilities import Static
from manypaths.model.base import Ability, Amount, Change, Condition, Effect, Filter, Ref
from manypaths.model.mana import ManaCost
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle.drafts import Noun, Pronoun
from manypaths.oracle.grammar.nouns.kinds import IS_OR_WAS_A_PERMANENT, YOURS, narrowed
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.statics.abilities import EVERYWHERE
from manypaths.oracle.grammar.statics.characteristics import rule
from manypaths.oracle.grammar.statics.modals import AS_IF_FLASH, CANT_BE_COUNTERED, NOT_MANA
from manypaths.oracle.grammar.statics.players import ON_STACK
from manypaths.oracle.grammar.statics.prohibitions import LOYALTY_ABILITY
from manypaths.oracle.grammar.statics.spells import on_spells, own, spells_of
from manypaths.oracle.grammar.values.counting import casts
from manypaths.oracle.grammar.values.timing import YOUR_TURN
from manypaths.oracle.grammar.words import times
from manypaths.oracle.parsing.phrases import Phrase


def generic(cost: ManaCost, sign: int) -> Amount | None:
    if cost.colored() or (cost.x and cost.generic):
        return None
    return times(s.Const(sign), s.X() if cost.x else s.Const(cost.generic))


for _name, _verb in (("difference", "cast"), ("surcharge", "activate")):
    _phrase = Phrase(_name, f"{{1}} less to {_verb}")
    _phrase.add(f"<mana-cost> less to {_verb}", lambda cost: generic(cost, -1), _phrase.sample)
    _phrase.add(
        f"<mana-cost> more to {_verb}", lambda cost: generic(cost, 1), f"{{1}} more to {_verb}"
    )
    _phrase.add(f"<{_name}> for each <countable>", times)
    _phrase.add(f"<{_name}> <for-every>", times)
    _phrase.add(
        f"<{_name}> during your turn", lambda amount: s.Depending(YOUR_TURN, amount, s.ZERO)
    )
    _phrase.add(
        f"<{_name}> during your <step>",
        lambda amount, step: s.Depending(s.AllOf((YOUR_TURN, s.During((step,)))), amount, s.ZERO),
    )
    _phrase.add(
        f"<{_name}> for each other spell that player has cast this turn",
        lambda amount: times(amount, casts(s.ANYTHING, s.ACTOR)),
        prefer=SET_PHRASE,
    )

static_effect = Phrase("price-static-effect")
static_effect.add(
    "this spell costs <difference>", lambda amount: own(rule(RuleKind.COST, amount=amount))
)

rule_change = Phrase("price-rule-change")
rule_change.add(
    "<noun> cost <difference>",
    lambda noun, amount: on_spells(noun, rule(RuleKind.COST, amount=amount)),
    "creature spells you cast cost {1} less to cast",
)
rule_change.add(
    "other <noun> cost <difference>",
    lambda noun, amount: on_spells(noun, rule(RuleKind.COST, amount=amount), s.Not(s.ITSELF)),
    "other creature spells you cast cost {1} less to cast",
)
rule_change.add(
    "each <noun> costs <difference>",
    lambda noun, amount: (
        None if noun.plural else on_spells(noun, rule(RuleKind.COST, amount=amount))
    ),
    "each creature spell you cast costs {1} less to cast",
)
rule_change.add(
    "<noun> <timing> cost <difference>",
    lambda noun, when, amount: (
        (spells := spells_of(noun)) and Static(spells, rule(RuleKind.COST, amount=amount), when)
    ),
    "spells you cast during combat cost {1} less to cast",
)
rule_change.add(
    "your commander costs <difference>",
    lambda amount: Static(
        s.All(s.both(s.Is("commander"), s.OwnedBy(s.YOU)), ON_STACK),
        rule(RuleKind.COST, amount=tree.substitute(amount, s.SUBJECT, s.CANDIDATE)),
    ),
)
_OFF_TURN = s.Not(s.ControlledBy(s.ActivePlayer()))
rule_change.add(
    "each <noun> costs <difference> except during its controller 's turn",
    lambda noun, amount: on_spells(noun, rule(RuleKind.COST, amount=amount), _OFF_TURN),
    "each spell costs {1} more to cast except during its controller's turn",
)


def _additional(cost: e.Cost, times: a.Payments = "once") -> a.AdditionalCost | None:
    if cost.variable or tree.contains(cost, (s.Choice, Pronoun)):
        return None
    return a.AdditionalCost(cost, times, text="Surcharge", keyword="surcharge", rule="118.8")


def _surcharged(spells: Noun, cost: e.Cost, times: a.Payments = "once") -> Static | None:
    extra = _additional(cost, times)
    if extra is None:
        return None
    return on_spells(spells, (a.Surcharge(RuleKind.SURCHARGE, extra=extra),))


rule_change.add(
    "<noun> cost an additional <price> to cast",
    _surcharged,
    "spells your opponents cast cost an additional 2 life to cast",
)
ANY_SPELL = Noun(s.Is("spell"), ON_STACK)
rule_change.add(
    "each spell a player casts costs <difference>",
    lambda amount: on_spells(ANY_SPELL, rule(RuleKind.COST, amount=amount)),
)


def _for_the_nth(
    place: s.Const, spell: Noun, when: Condition, changes: tuple[Any, ...]
) -> Static | None:
    is_next = s.Compare(casts(spell.filter, s.YOU), "=", s.Const(place.value - 1))
    test = s.AllOf((when, is_next))
    return on_spells(spell, tuple(replace(change, condition=test) for change in changes))


rule_change.add(
    "the <ordinal> <noun> <each-turn> costs <difference>",
    lambda place, spell, when, amount: _for_the_nth(
        place, spell, when, (c.Rule(RuleKind.COST, amount=amount),)
    ),
    "the first creature spell you cast each turn costs {1} less to cast",
)
rule_change.add(
    "the <ordinal> <noun> <each-turn> costs <difference> and can be cast as though it had flash",
    lambda place, spell, when, amount: _for_the_nth(
        place, spell, when, (c.Rule(RuleKind.COST, amount=amount), *AS_IF_FLASH)
    ),
    "the first spell you cast each turn costs {1} less to cast and can be cast as though it had"
    " flash",
)
rule_change.add(
    "you may cast the <ordinal> <noun> <each-turn> as though it had flash",
    lambda place, spell, when: _for_the_nth(place, spell, when, AS_IF_FLASH),
    "you may cast the first spell you cast each turn as though it had flash",
)
rule_change.add(
    "the <ordinal> <noun> <each-turn> costs <colored-difference>",
    _for_the_nth,
    "the first creature spell you cast each turn costs {G} less to cast",
)
_YOUR_HAND = s.All(s.OwnedBy(s.YOU), (terms.HAND,))
special_costs = Phrase("special-costs", "unlock costs you pay")  # (of what, for which action)
special_costs.add("plotting cards from your hand", (_YOUR_HAND, "plot"))
special_costs.add("foretelling cards from your hand", (_YOUR_HAND, "foretell"))
special_costs.add("unlock costs you pay", (s.All(YOURS), "unlock"))
special_costs.add("all morph costs", (s.All(s.ANYTHING), "morph"))


@rule_change.rule(
    "<special-costs> cost(s) <mana-cost> <more-or-less>", "all morph costs cost {1} more"
)
def _for_an_action(costs: tuple[Ref, c.Action], mana: ManaCost, sign: int) -> Static | None:
    (cards, action), change = costs, generic(mana, sign)
    if change is None:
        return None
    return Static(cards, (c.ActionRule(RuleKind.ACTION_COST, amount=change, action=action),))


@rule_change.rule(
    "<special-costs> costs <mana-cost> less and can be done on any player 's turn",
    "foretelling cards from your hand costs {1} less and can be done on any player's turn",
)
def _on_any_turn(costs: tuple[Ref, c.Action], mana: ManaCost) -> Static | None:
    cheaper, timing = (
        _for_an_action(costs, mana, -1),
        c.ActionRule(RuleKind.ON_ANY_TURN, action=costs[1]),
    )
    if cheaper is None or costs[1] != "foretell":
        return None
    return Static(cheaper.affects, (*cheaper.changes, timing))


_TARGETED = s.TargetsOf(s.CANDIDATE)
targets_counted = Phrase("targets-counted", "target")
targets_counted.add("target", _TARGETED)
targets_counted.add(
    "<head> it targets",
    lambda noun: s.Only(_TARGETED, s.both(s.InZone(terms.BATTLEFIELD), noun.filter)),
)
rule_change.add(  # what is targeted twice counts once
    "[each] <noun> cost(s) <difference> for each <targets-counted>",
    lambda noun, each, targets: on_spells(
        noun, rule(RuleKind.COST, amount=times(each, s.Variety("objects", targets)))
    ),
    "spells you cast cost {1} less to cast for each target",
)

for _keyword in ("dash", "flashback"):
    rule_change.add(
        f"{_keyword} costs <holder> pay cost <mana-cost> <more-or-less>",
        lambda payer, cost, sign, keyword=_keyword: _for_a_way(keyword, payer, generic(cost, sign)),
        f"{_keyword} costs you pay cost {{1}} less",
    )


def _for_a_way(keyword: str, payer: Ref, change: Amount | None) -> Static | None:
    """A change to an alternative cost is one to the total cost of a spell that is cast for it."""
    is_paid = s.Satisfies(s.some(s.TimesPaid(keyword, s.CANDIDATE)))
    spells = s.All(s.both(s.ControlledBy(payer), is_paid), ON_STACK)
    return None if change is None else Static(spells, rule(RuleKind.COST, amount=change))


way = Phrase("more-or-less", "less")
way.add("more", 1)
way.add("less", -1)

colored = Phrase("colored-difference", "{G} less to cast")


def _recost(cost: ManaCost, way: int, each: Amount | None) -> tuple[Change, ...] | None:
    if cost.x or not cost.pips or cost.twobrid or cost.phyrexian:
        return None
    number = times(s.Const(way), each or s.ONE)
    generic = (
        rule(RuleKind.COST, amount=times(s.Const(cost.generic), number)) if cost.generic else ()
    )
    return (c.Recost(RuleKind.COLORED_COST, amount=number, mana=cost.pips), *generic)


colored.add("<mana-cost> <more-or-less> to cast [for each <countable>]", _recost, colored.sample)
static_effect.add(
    "this spell costs <colored-difference>",
    lambda changes: a.Static(s.THIS, changes, zone=terms.STACK),
)
rule_change.add(
    "<noun> cost <colored-difference>",
    lambda noun, changes: a.Static(spells, changes) if (spells := spells_of(noun)) else None,
    "red spells you cast cost {R} more to cast",
)

statics = Phrase("price-statics")
statics.add(
    "this spell costs <difference> if <fact> ( and / . it also costs ) <difference> if <fact> .",
    lambda *said: tuple(
        own(rule(RuleKind.COST, amount=amount), test) for amount, test in (said[:2], said[2:])
    ),
)


@statics.rule(
    "this spell costs <difference> . this effect can't reduce the amount of mana this spell costs"
    " by more than <mana-cost> .",
    "This spell costs {1} less to cast for each land. This effect can't reduce the amount of mana"
    " this spell costs by more than {5}.",
)
def _reduced_at_most(change: Amount, most: ManaCost) -> tuple[Static] | None:
    floor = generic(most, -1)
    if floor is None:
        return None
    limited = s.Depending(s.Compare(change, "<", floor), floor, change)
    return (own(rule(RuleKind.COST, amount=limited)),)


statics.add(
    "<static> . this effect reduces only the amount of colored mana you pay .",
    lambda static: (
        (replace(static, changes=tuple(replace(change, strict=True) for change in static.changes)),)
        if all(isinstance(change, c.Recost) for change in static.changes)
        else None
    ),
    "Red spells cost {R} less to cast. This effect reduces only the amount of colored mana you"
    " pay.",
)


@statics.rule(
    "<noun> cost <difference> and can't be countered .",
    "Creature spells you cast cost {1} less to cast and can't be countered.",
)
def _cheaper_and_safe(spells: Noun, amount: Amount) -> tuple[Static, Static] | None:
    cheaper = on_spells(spells, rule(RuleKind.COST, amount=amount))
    safe = on_spells(spells, CANT_BE_COUNTERED, s.Is("cast"))
    return None if cheaper is None or safe is None else (cheaper, safe)


def _life_for_a_symbol(
    spells: Noun, life: Amount, less: ManaCost, color: int
) -> tuple[Static] | None:
    """Once the color word has been changed (612), the symbol takes nothing off."""
    if len(less.pips) != 1 or less.value() != 1:
        return None
    cost = e.Cost(actions=(e.PayLife(life),), saves=less.pips if less.pips == (color,) else ())
    offer = _surcharged(narrowed(spells, YOURS), cost, "optional")
    return None if offer is None else (offer,)


statics.add(
    "as an additional cost to cast <noun> , you may pay <number> life . those spells cost"
    " <mana-cost> less to cast if you paid life this way . this effect reduces only the amount of"
    " <color> mana you pay .",
    _life_for_a_symbol,
    "As an additional cost to cast red spells, you may pay 3 life. Those spells cost {R} less to"
    " cast if you paid life this way. This effect reduces only the amount of red mana you pay.",
)

simple_clause = Phrase("price-simple-clause")


@simple_clause.rule(
    "<noun> this turn [that are <being>] cost <difference>",
    "spells you cast this turn cost {1} less to cast",
)
def _for_this_turn(noun: Noun, test: Filter | None, amount: Amount) -> Effect | None:
    spells, change = spells_of(noun, test or s.ANYTHING), s.Result("change")
    if spells is None:
        return None
    lasting = e.Apply(spells, rule(RuleKind.COST, amount=change), c.THIS_TURN)
    return e.then(e.Note(change.name, amount), lasting)


simple_clause.add(
    "you may cast <noun> this turn as though they had flash",
    lambda noun: (
        e.Apply(spells, AS_IF_FLASH, c.THIS_TURN) if (spells := spells_of(noun, YOURS)) else None
    ),
    "you may cast spells this turn as though they had flash",
)


def _is_reduction(amount: Amount) -> bool:
    factor = amount.left if isinstance(amount, s.Product) else amount
    return isinstance(factor, s.Const) and factor.value < 0


sort = Phrase("ability-sort", "equip")
sort.add("activated", s.ANYTHING)
sort.add("loyalty", LOYALTY_ABILITY)
for _word in ("boast", "cycling", "equip", "exhaust", "ninjutsu", "power-up"):
    sort.add(_word, s.HasKeyword(_word))

# Some activated abilities: their sources, and what each must be.
priced = Phrase("priced-abilities", "equip abilities you activate")
_ANY_SOURCE = s.All(s.ANYTHING, EVERYWHERE)
priced.add("<ability-sort> abilities [of <sources>]", lambda sort, of: (of or _ANY_SOURCE, sort))
priced.add(
    "abilities you activate that aren't mana abilities", (_ANY_SOURCE, s.both(YOURS, NOT_MANA))
)
priced.add("<ability-sort> abilities of <host>", lambda sort, host: (host, sort))
priced.add(
    "( <this> / <host> ) 's <ability-sort> ability|abilities", lambda source, sort: (source, sort)
)
priced.add(
    "[<ability-sort>] abilities <holder> activate [of <sources>]",
    lambda sort, who, of: (of or _ANY_SOURCE, s.both(sort or s.ANYTHING, s.ControlledBy(who))),
)


def _repriced(abilities: tuple[Ref, Filter], aim: Filter | None, amount: Amount) -> Static | None:
    """Automatic payment allows for a dearer mana ability only if all its source's are alike."""
    sources, test = abilities
    is_flat = test == s.ANYTHING and isinstance(amount, s.Const)
    if aim is not None:
        test = s.both(test, s.Satisfies(s.Matches(s.TargetsOf(s.CANDIDATE), aim)))
    elif not (is_flat or _is_reduction(amount)):
        if not {NOT_MANA, LOYALTY_ABILITY} & set(tree.walk(test)):
            return None
    return Static(
        sources, rule(RuleKind.ACTIVATION_COST, None if test == s.ANYTHING else test, amount)
    )


rule_change.add("<priced-abilities> [that target <aim>] cost(s) <surcharge>", _repriced)
statics.add(
    "<priced-abilities> costs <surcharge> if it targets <aim> .",
    lambda abilities, amount, aim: (_repriced(abilities, aim, amount),),
    prefer=SET_PHRASE,
)
rule_change.add(
    "<priced-abilities> cost <surcharge> unless they're mana abilities",
    lambda abilities, amount: _repriced(
        (abilities[0], s.both(abilities[1], NOT_MANA)), None, amount
    ),
)


@rule_change.rule(
    "mana abilities of <this> cost an additional <price> to activate",
    "mana abilities of this land cost an additional 1 life to activate",
)
def _dearer_mana(source: Ref, cost: e.Cost) -> Static | None:
    extra, kind = _additional(cost), RuleKind.ACTIVATION_SURCHARGE
    if extra is None:
        return None
    return Static(source, (a.Surcharge(kind, s.Is("mana ability"), extra=extra),))


@rule_change.rule(
    "the first activated ability you activate during your turn that targets <aim> costs <surcharge>"
)
def _first_to_target(aim: Filter, amount: Amount) -> Static | None:
    ability = s.both(s.Is("activated ability"), YOURS, s.Not(s.Is("copy")))
    aimed_at = tree.substitute(aim, s.InZone(terms.BATTLEFIELD), IS_OR_WAS_A_PERMANENT)
    is_first = s.Compare(s.Occurrences(s.Pattern(terms.TARGET, aimed_at, ability)), "=", s.ZERO)
    static = _repriced((_ANY_SOURCE, YOURS), aim, amount)
    return None if static is None else replace(static, condition=s.AllOf((YOUR_TURN, is_first)))


@rule_change.rule(
    "the first activated ability of a|an <head> you activate <each-turn> costs <surcharge>",
    "the first activated ability of a land you activate each turn costs {1} less to activate",
)
def _first_of_a_kind(noun: Noun, when: Condition | None, amount: Amount) -> Static | None:
    """A mana ability that is activated to pay for the first comes after it (602.2)."""
    source = s.both(IS_OR_WAS_A_PERMANENT, noun.filter)
    so_far = s.Occurrences(s.Pattern(terms.ACTIVATE, source, player=s.Among(s.YOU)))
    is_theirs = s.Satisfies(s.Matches(s.Related("source of", s.CANDIDATE), source))
    begun = s.All(
        s.both(s.Is("activated ability"), YOURS, s.Not(s.Is("copy")), is_theirs), ON_STACK
    )
    is_outermost = s.Or((NOT_MANA, s.Satisfies(s.Compare(s.Count(begun), "=", s.ZERO))))
    static = _repriced((s.All(noun.filter), s.both(YOURS, is_outermost)), None, amount)
    is_first = s.Compare(so_far, "=", s.ZERO)
    return static and replace(static, condition=s.AllOf((when, is_first)) if when else is_first)


@statics.rule("as long as <this> is on the stack , spells that target it cost <difference> .")
def _while_on_the_stack(this: Ref, amount: Amount) -> tuple[Static]:
    aiming = s.both(s.Is("spell"), s.Satisfies(s.Matches(_TARGETED, s.Among(this))))
    return (Static(s.All(aiming, ON_STACK), rule(RuleKind.COST, amount=amount), zone=terms.STACK),)


def _down_to_one(static: a.Static) -> tuple[Ability, ...] | None:
    change = static.changes[0]
    if not isinstance(change, c.Rule) or change.kind != RuleKind.ACTIVATION_COST:
        return None
    less = times(s.Const(-1), change.amount or s.ZERO)
    return (replace(static, changes=rule(RuleKind.ACTIVATION_DISCOUNT, change.filter, less)),)


statics.add(
    "<static> . this effect can't reduce the mana in that [ability 's activation] cost to less"
    " than one mana .",
    lambda static: _down_to_one(static),
    "Activated abilities of creatures cost {1} less to activate."
    " This effect can't reduce the mana in that cost to less than one mana.",
)
rule_change.add(
    "equip costs you pay cost <mana-cost> less",
    lambda mana: (
        None
        if mana.colored() or mana.x
        else a.Static(
            s.All(YOURS),
            rule(RuleKind.ACTIVATION_COST, s.HasKeyword("equip"), s.Const(-mana.generic)),
        )
    ),
    "equip costs you pay cost {1} less",
)
_FORETOLD = s.Occurrences(s.Pattern(terms.DEED, player=s.Among(s.YOU), detail="foretell"))


@rule_change.rule(
    "the first card you foretell <each-turn> costs <mana-cost> to foretell",
    "the first card you foretell each turn costs {0} to foretell",
)
def _first_foretold(when: Condition, mana: ManaCost) -> Static | None:
    """It costs {2} otherwise (702.143a)."""
    cheaper = c.ActionRule(
        RuleKind.ACTION_COST, amount=s.Const(mana.generic - 2), action="foretell"
    )
    is_first = s.AllOf((when, s.Compare(_FORETOLD, "=", s.ZERO)))
    return None if mana.colored() or mana.x else Static(_YOUR_HAND, (cheaper,), is_first)
