"""Changes to the rules for players, spells and cards (613.11). A decree can be a static ability,
or with a duration, an instruction."""

from dataclasses import replace

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.abilities import Keyword, Static
from manypaths.model.base import Ability, Amount, Condition, Effect, Filter, Ref
from manypaths.model.mana import ALL_TYPES, ManaCost
from manypaths.oracle.drafts import Noun
from manypaths.oracle.grammar.amounts import casts
from manypaths.oracle.grammar.happenings import ME
from manypaths.oracle.grammar.kinds import CREATURE, YOU_OR_PLANESWALKER, YOURS
from manypaths.oracle.grammar.predicates import Changes, rule
from manypaths.oracle.grammar.preferences import NEAREST, SET_PHRASE
from manypaths.oracle.grammar.sentences import is_misattributed, simple, statement
from manypaths.oracle.grammar.standings import YOUR_TURN
from manypaths.oracle.grammar.statics import effect, statics
from manypaths.oracle.grammar.words import times
from manypaths.oracle.parsing.phrases import Phrase

ON_STACK = (terms.STACK,)
_EVERYWHERE = (*terms.ZONES, terms.PLAYERS, terms.NOWHERE)

players = Phrase("players", "you")
players.add("( players / any player )", s.EVERYONE)
players.add("your opponents", s.OPPONENTS)
players.add("<player>", lambda it: it)

# What is said of some players.
ruling = Phrase("ruling", "can't gain life")
for _words, _kind in (
    ("can't gain life", c.CANT_GAIN_LIFE),
    ("have|has no maximum hand size", c.NO_MAXIMUM_HAND),
    ("can't win the game", c.CANT_WIN),
    ("can't lose the game", c.CANT_LOSE),
    ("can't search libraries", c.CANT_SEARCH),
    ("can't play lands", c.CANT_PLAY_LANDS),
    (
        "can't pay life to cast spells or to activate abilities that aren't mana abilities",
        c.CANT_PAY_LIFE,
    ),
    ("may spend mana as though it were mana of any color", c.SPENDS_AS_ANY_COLOR),
    ("may look at the top card of your library any time", c.SEES_TOP),
    ("play with the top card of their libraries revealed", c.SHOWS_TOP),
    ("play with their hands revealed", c.SHOWS_HAND),
):
    ruling.add(_words, rule(_kind))
ruling.add(
    "may play <count> additional land(s) on|during each of your|their turns",
    lambda number: rule(c.EXTRA_LANDS, amount=number),
)
ruling.add("skip(s) your|their <step>", lambda it: (c.Rule(c.SKIPS, condition=s.During((it,))),))
ruling.add("skip their untap steps", (c.Rule(c.SKIPS, condition=s.During((terms.UNTAP_STEP,))),))
ruling.add("skip their upkeep steps", (c.Rule(c.SKIPS, condition=s.During((terms.UPKEEP,))),))
ruling.add(
    "don't lose unspent [<color>] mana as steps and phases end",
    lambda color: rule(c.KEEPS_MANA, amount=s.Const(color or ALL_TYPES)),
)


def _for_a_player(abilities: tuple[Ability, ...]) -> Changes | None:
    """Protection and hexproof are changes to the rules, so a player can have them."""
    found: Changes = ()
    for ability in abilities:
        if isinstance(ability, Keyword) and ability.keyword == "hexproof":
            found += rule(c.HEXPROOF_FROM)
        elif isinstance(ability, Static) and ability.keyword in ("protection", "hexproof"):
            found += ability.changes
        else:
            return None
    return found


ruling.add("have|has|gain(s) <grants>", _for_a_player, "have hexproof")

decree = Phrase("decree", "players can't gain life")
decree.add(
    "<players> <ruling@>", lambda who, it: None if is_misattributed(who, it) else Static(who, it[0])
)
decree.add(
    "skip your <step>", lambda it: Static(s.YOU, (c.Rule(c.SKIPS, condition=s.During((it,))),))
)
decree.add("play with the top card of your library revealed", Static(s.YOU, rule(c.SHOWS_TOP)))
decree.add(
    "[if <condition> ,] damage that would reduce your life total to less than <number> reduces it"
    " to <number> instead",
    lambda test, least, same: (
        Static(s.YOU, rule(c.LIFE_FLOOR, amount=least), test) if least == same else None
    ),
)
decree.add(
    "if <anyone> would search a library , that player searches the top <number> cards of that"
    " library instead",
    lambda who, n: Static(s.Only(s.EVERYONE, who), rule(c.SEARCHES_TOP, amount=n)),
)
decree.add("damage can't be prevented", Static(s.EVERYONE, rule(c.UNPREVENTABLE)))
for _words, _sign in (("increased", 1), ("reduced", -1)):
    decree.add(
        f"<whose> maximum hand size is {_words} by <number>",
        lambda who, n, sign=_sign: Static(
            who, rule(c.MAXIMUM_HAND, amount=times(s.Const(sign), n))
        ),
    )
decree.add(
    "spells and abilities your opponents control can't cause their controller to search their"
    " library",
    Static(s.OPPONENTS, rule(c.CANT_SEARCH_OWN)),
)
decree.add(
    "while an opponent is choosing targets as part of casting a spell they control or activating an"
    " ability they control , that player must choose at least one <noun> if able",
    lambda it: Static(
        s.OPPONENTS, rule(c.MUST_TARGET, s.both(it.filter, s.InZone(terms.BATTLEFIELD)))
    ),
)
decree.add(
    "you may tap <group> for mana . spend this mana only to cast spells",
    lambda lands: Static(lands, rule(c.MAY_BE_BORROWED)),
)
decree.add(
    "<noun> can't enter the battlefield",
    lambda it: Static(s.All(it.filter, it.zones), rule(c.CANT_ENTER)) if it.zones else None,
)
decree.add(
    "the <legend-rule> doesn't apply [to <group>]",
    lambda _, it: Static(it or s.All(s.ANYTHING), rule(c.NO_LEGEND_RULE)),
)
Phrase("legend-rule", '"legend rule"', lambda token: token.raw == "legend rule" or None)

# Combat
decree.add(
    "no more than <number> creature(s) can attack each combat",
    lambda n: Static(s.EVERYONE, rule(c.MAX_ATTACKERS, amount=n)),
)
decree.add(
    "if a creature an opponent controls attacks , all creatures that opponent controls attack if"
    " able",
    Static(s.All(s.both(CREATURE, s.ControlledBy(s.OPPONENTS))), rule(c.ATTACKS_WITH_ANY)),
)
defended = Phrase("defended", "you")
defended.add("you", ME)
defended.add("you or planeswalkers you control", YOU_OR_PLANESWALKER)
decree.add(
    "<group> can't attack <defended> unless their controller pays <mana-cost> for each"
    " ( creature they control that's attacking you / of those creatures )",
    lambda who, whom, cost: (
        Static(who, rule(c.ATTACK_TOLL, whom, it)) if (it := _generic(cost, 1)) else None
    ),
    "creatures can't attack you unless their controller pays {2} for each of those creatures",
)


# Spells
def spells_of(noun: Noun, *tests: Filter) -> Ref | None:
    return s.All(s.both(noun.filter, *tests), ON_STACK) if noun.zones == ON_STACK else None


def _on_spells(noun: Noun, changes: Changes, *tests: Filter) -> Static | None:
    spells = spells_of(noun, *tests)
    return None if spells is None else Static(spells, changes)


def _no_casting(who: Ref, noun: Noun, condition: Condition | None = None) -> Static | None:
    return _on_spells(noun, (c.Rule(c.CANT_BE_CAST, condition=condition),), s.ControlledBy(who))


def _own(changes: Changes, condition: Condition | None = None) -> Static:
    return Static(s.THIS, changes, condition, terms.STACK)


_ANY_SPELL = Noun(s.Is("spell"), ON_STACK)
decree.add(
    "<noun> can't be countered",
    lambda it: _on_spells(it, rule(c.CANT_BE_COUNTERED)),
    "spells can't be countered",
)
decree.add(
    "<players> may cast <noun> as though they had flash",
    lambda who, it: _on_spells(it, rule(c.AS_IF_FLASH), s.ControlledBy(who)),
    "you may cast creature spells as though they had flash",
)
decree.add("<players> can't cast <noun>", _no_casting, "you can't cast noncreature spells")
decree.add(
    "<players> can't block with <creatures>",
    lambda who, test: Static(s.All(s.both(test, s.ControlledBy(who))), rule(c.CANT_BLOCK)),
)
decree.add(
    "<players> can't cast more than <number> <noun> each turn",
    lambda who, n, it: _no_casting(who, it, s.Compare(casts(it.filter, s.ACTOR), ">=", n)),
    "each player can't cast more than one spell each turn",
)
decree.add(
    "<players> can cast spells only any time they could cast a sorcery",
    lambda who: _no_casting(who, _ANY_SPELL, s.Unless(s.Matches(s.ACTOR, s.Is("at leisure")))),
)
effect.add("this spell can't be countered", _own(rule(c.CANT_BE_COUNTERED)), prefer=SET_PHRASE)
effect.add("this spell has flash", _own(rule(c.AS_IF_FLASH)), prefer=SET_PHRASE)
effect.add("this spell can't be copied", _own(rule(c.CANT_BE_COPIED)))
effect.add("you may cast this spell as though it had flash", _own(rule(c.AS_IF_FLASH)))
effect.add(
    "cast this spell only if <condition>", lambda test: _own(rule(c.CANT_BE_CAST), s.Unless(test))
)
effect.add("cast this spell only <timing>", lambda test: _own(rule(c.CANT_BE_CAST), s.Unless(test)))


_NO_COMBAT_YET = s.Compare(s.ThisTurn(s.Pattern(terms.STEP, detail=terms.END_COMBAT)), "=", s.ZERO)


def before(step: str) -> Condition:
    """Before that step of the turn's first combat (506.7d)."""
    return s.AllOf((s.During(terms.STEPS[: terms.STEPS.index(step)]), _NO_COMBAT_YET))


def _both_timings(one: Condition, other: Condition) -> Condition:
    """With "during combat", any combat will do (506.7c)."""
    if s.During(terms.COMBAT_STEPS) in tree.walk(one):
        other = tree.substitute(other, _NO_COMBAT_YET, s.AllOf(()))
    return s.AllOf((one, other))


timing = Phrase("timing", "during combat", nearest=NEAREST)
timing.add("during combat", s.During(terms.COMBAT_STEPS))
timing.add("( during / on ) <turn-of> turn", lambda whose: s.Matches(s.ActivePlayer(), whose))
timing.add(
    "during <turn-of> <step>",
    lambda whose, it: s.AllOf((s.Matches(s.ActivePlayer(), whose), s.During((it,)))),
)
timing.add("during the declare attackers step", s.During((terms.ATTACKERS,)))
timing.add("during the declare blockers step", s.During((terms.BLOCKERS,)))
timing.add("before attackers are declared", before(terms.ATTACKERS))
timing.add("before blockers are declared", before(terms.BLOCKERS))
timing.add("<timing> [,] <timing>", _both_timings, "during combat on your turn")


def _generic(cost: ManaCost, sign: int) -> Amount | None:
    if cost.colored() or (cost.x and cost.generic):
        return None
    return times(s.Const(sign), s.X() if cost.x else s.Const(cost.generic))


for _name, _verb in (("difference", "cast"), ("surcharge", "activate")):
    _phrase = Phrase(_name, f"{{1}} less to {_verb}")
    _phrase.add(f"<mana-cost> less to {_verb}", lambda cost: _generic(cost, -1), _phrase.sample)
    _phrase.add(
        f"<mana-cost> more to {_verb}", lambda cost: _generic(cost, 1), f"{{1}} more to {_verb}"
    )
    _phrase.add(f"<{_name}> for each <countable>", times)
    _phrase.add(f"<{_name}> during your turn", lambda it: s.Depending(YOUR_TURN, it, s.ZERO))
    _phrase.add(
        f"<{_name}> for each other spell that player has cast this turn",
        lambda amount: times(amount, casts(s.ANYTHING, s.ACTOR)),
    )

effect.add("this spell costs <difference>", lambda it: _own(rule(c.COST, amount=it)))
decree.add(
    "<noun> cost <difference>",
    lambda noun, amount: _on_spells(noun, rule(c.COST, amount=amount)),
    "creature spells you cast cost {1} less to cast",
)
decree.add(
    "other <noun> cost <difference>",
    lambda noun, amount: _on_spells(noun, rule(c.COST, amount=amount), s.Not(s.ITSELF)),
    "other creature spells you cast cost {1} less to cast",
)
decree.add(
    "each spell a player casts costs <difference>",
    lambda it: _on_spells(_ANY_SPELL, rule(c.COST, amount=it)),
)
decree.add(
    "the <ordinal> <noun> <each-turn> costs <difference>",
    lambda place, noun, when, it: _on_spells(
        noun,
        (
            c.Rule(
                c.COST,
                amount=it,
                condition=s.AllOf(
                    (when, s.Compare(casts(noun.filter, s.YOU), "=", s.Const(place.value - 1)))
                ),
            ),
        ),
    ),
    "the first creature spell you cast each turn costs {1} less to cast",
)
each_turn = Phrase("each-turn", "each turn")
each_turn.add("each turn", s.AllOf(()))
each_turn.add("during each of your turns", YOUR_TURN)
decree.add(
    "each spell that would cost less than <number> mana to cast costs <number> mana to cast",
    lambda least, same: (
        _on_spells(_ANY_SPELL, rule(c.MIN_COST, amount=least)) if least == same else None
    ),
)
decree.add(
    "plotting cards from your hand costs <mana-cost> less",
    lambda cost: Static(
        s.All(s.OwnedBy(s.YOU), (terms.HAND,)),
        rule(c.ACTION_COST + "plot", amount=_generic(cost, -1)),
    ),
    "plotting cards from your hand costs {2} less",
)

# Abilities
sources = Phrase("sources", "artifacts")
sources.add("sources with the chosen name", s.All(s.Chose("name"), _EVERYWHERE))
sources.add("<group>", lambda it: it if isinstance(it, s.All) else None)
_NOT_MANA = s.Not(s.Is("mana ability"))
decree.add(
    "activated abilities of <sources> can't be activated",
    lambda it: Static(it, rule(c.CANT_ACTIVATE)),
)
decree.add(
    "activated abilities of <sources> can't be activated unless they're mana abilities",
    lambda it: Static(it, rule(c.CANT_ACTIVATE_NONMANA)),
)
decree.add(
    "activated abilities of <sources> cost <surcharge> unless they're mana abilities",
    lambda it, amount: Static(it, rule(c.ACTIVATION_COST, _NOT_MANA, amount)),
)
decree.add(
    "equip ( abilities you activate / costs you pay ) [that target <aim>] cost <surcharge>",
    lambda aim, amount: Static(
        s.All(YOURS),
        rule(
            c.ACTIVATION_COST,
            s.both(
                s.HasKeyword("equip"),
                s.Satisfies(s.Matches(s.TargetsOf(s.CANDIDATE), aim)) if aim else s.ANYTHING,
            ),
            amount,
        ),
    ),
)

decree.add(
    "planeswalkers ' loyalty abilities you activate cost an additional <bracket> <signed> <bracket>"
    " to activate",
    lambda _, more, __: Static(
        s.All(s.both(s.OfType(types.PLANESWALKER), YOURS)), rule(c.LOYALTY_COST, amount=more)
    ),
)

decree.add(
    "as long as you haven't activated an exhaust ability this turn , you may activate exhaust"
    " abilities as though they haven't been activated",
    Static(s.YOU, rule(c.EXHAUSTS_AGAIN)),
)

cause = Phrase("cause", "a creature entering")
cause.add(
    "a|an <noun> dealing combat damage to a player",
    lambda it: (s.Pattern(terms.DAMAGE, it.filter, s.Is("player"), detail="combat"),),
)
cause.add(
    "( a|an <noun> / <noun> ) entering [the battlefield]",
    lambda it: (s.Pattern(terms.ENTER, it.filter),),
)
cause.add(
    "( a|an <noun> / <noun> ) dying",
    lambda it: (s.Pattern(terms.LEAVE, it.filter, destination=terms.GRAVEYARD),),
)
cause.add("( a|an <noun> / <noun> ) attacking", lambda it: (s.Pattern(terms.ATTACK, it.filter),))
cause.add(
    "you casting or copying a|an <noun>",
    lambda it: tuple(s.Pattern(kind, it.filter, player=ME) for kind in (terms.CAST, terms.COPY)),
)
_AGAIN = "( that ability / it ) triggers an additional time"
decree.add(
    f"if <cause> causes a triggered ability of <permanent> to trigger , {_AGAIN}",
    lambda causes, it: Static(s.All(it.filter), (c.TriggerRule(c.TRIGGERS_AGAIN, causes=causes),)),
)
decree.add(
    f"if ( a triggered ability / an ability ) of <permanent> triggers , {_AGAIN}",
    lambda it: Static(s.All(it.filter), (c.TriggerRule(c.TRIGGERS_AGAIN),)),
)
decree.add(
    "<cause> don't cause abilities [of <group>] to trigger",
    lambda causes, of: Static(
        of or s.All(s.ANYTHING, _EVERYWHERE), (c.TriggerRule(c.NO_TRIGGER, causes=causes),)
    ),
)
statics.add(
    "<decree> and <decree> .",
    lambda *two: two,
    "you can't win the game and your opponents can't lose the game.",
)


def for_a_time(static: Static, lasts: c.Duration) -> Effect:
    changes = tuple(
        replace(it, condition=s.AllOf((it.condition or s.AllOf(()), static.condition)))
        if isinstance(it, c.Rule) and static.condition
        else it
        for it in static.changes
    )
    return e.Apply(static.affects, changes, lasts)


simple.add("<decree> <duration>", for_a_time)
statement.add("<duration> , <decree>", lambda lasts, it: for_a_time(it, lasts))
simple.add(
    "you and <group> gain <grants> <duration>",
    lambda things, abilities, lasts: (
        e.then(e.Apply(s.YOU, own, lasts), e.Apply(things, (c.Grant(abilities),), lasts))
        if (own := _for_a_player(abilities))
        else None
    ),
    "you and creatures you control gain hexproof until end of turn",
)
_SO_FAR = casts(s.ANYTHING, s.YOU)
simple.add(
    "you can cast only one more spell this turn",
    e.then(
        e.Note("spells", _SO_FAR),
        e.Apply(
            s.All(YOURS, ON_STACK),
            (c.Rule(c.CANT_BE_CAST, condition=s.Compare(_SO_FAR, ">", s.Result("spells"))),),
            c.THIS_TURN,
        ),
    ),
)
next_spell = Phrase("next-spell", "can't be countered")
next_spell.add("can be cast as though it had flash", rule(c.AS_IF_FLASH))
next_spell.add("can't be countered", rule(c.CANT_BE_COUNTERED))
next_spell.add("costs <difference>", lambda amount: rule(c.COST, amount=amount))
simple.add(
    "the next <noun> this turn <next-spell>",
    lambda noun, changes: (
        e.Apply(it, changes, c.Duration(c.NEXT_SPELL))
        if (it := spells_of(noun, s.Is("being cast")))
        else None
    ),
    "the next spell you cast this turn can't be countered",
)
