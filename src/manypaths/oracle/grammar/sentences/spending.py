"""What mana may be spent on, and what happens when it is (106.6)."""

from dataclasses import replace

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.abilities import script_of
from manypaths.model.base import Ability, Effect, Filter
from manypaths.oracle.drafts import Noun, Pronoun, Ready, Watch, Whenever
from manypaths.oracle.grammar.nouns.kinds import either
from manypaths.oracle.grammar.replacements.entering import spell_enters
from manypaths.oracle.grammar.statics.modals import CANT_BE_COUNTERED
from manypaths.oracle.parsing.phrases import Phrase, listing

spells = Phrase("spells", "a creature spell")


def _spells(noun: Noun) -> Filter | None:
    """Where each has its own article, each has its own description too."""
    return noun.filter if noun.zones == (terms.STACK,) and not noun.apart else None


spells.add("[a|an] <noun>", _spells, "a creature spell")
spells.add("<spells> or <spells>", lambda *two: s.Or(two), "a creature spell or a red spell")
spells.add("your commander", s.both(s.Is("commander"), s.OwnedBy(s.YOU)))

abilities_of = Phrase("abilities-of", "abilities of artifacts")
abilities_of.add("( abilities / an ability )", s.ANYTHING)
abilities_of.add(
    "( abilities of / an ability of a|an ) <noun>",
    lambda noun: (
        s.both(noun.filter, s.InZone(terms.BATTLEFIELD))
        if noun.zones == (terms.BATTLEFIELD,)
        else None
    ),
)
abilities_of.add("( abilities of / an ability of a|an ) <kind> source(s)", lambda noun: noun.filter)
abilities_of.add(
    "an ability of a|an [<kind>] source of the chosen type",
    lambda kind: s.both(kind.filter if kind else s.ANYTHING, s.OfChosenType()),
)

use = Phrase("mana-use", "cast a creature spell")  # the "to" may be repeated
use.add("[to] cast <spells>", e.Spending)
use.add("[to] activate <abilities-of>", lambda test: e.Spending(abilities=test))
for _words, _purpose in (
    ("activate ( an equip ability / equip abilities )", "equip"),
    ("activate ( a power-up ability / power-up abilities )", "power-up"),
    ("foretell ( cards / a card from your hand )", "foretell"),
    ("gain a class level", terms.GAINING_A_LEVEL),
    ("pay a cost that contains {c}", terms.COSTS_WITH_COLORLESS),
    ("pay cumulative upkeep costs", "cumulative upkeep"),
    ("turn ( a creature / creatures ) face up", terms.TURNING_A_CREATURE_UP),
    ("unlock ( a door / doors )", terms.UNLOCKING),
):
    use.add(f"[to] {_words}", e.Spending(purposes=(_purpose,)))
use.add(
    "[to] turn ( a permanent / permanents ) face up",
    e.Spending(purposes=(terms.TURNING_UP, terms.TURNING_A_CREATURE_UP)),
)
use.add(
    "[to] pay a disturb cost", e.Spending(s.Satisfies(s.some(s.TimesPaid("disturb", s.CANDIDATE))))
)
listing("mana-uses", "mana-use", "or|and")

spending = Phrase("spending", "Spend this mana only to cast a creature spell")


@spending.rule("spend this mana only to <mana-uses>")
def _any_of(uses: tuple[e.Spending, ...]) -> e.Spending:
    spells = [use.spells for use in uses if use.spells is not None]
    abilities = [use.abilities for use in uses if use.abilities is not None]
    return e.Spending(
        either(spells) if spells else None,
        either(abilities) if abilities else None,
        tuple(purpose for use in uses for purpose in use.purposes),
    )


spending.add(
    "spend this mana only on costs that contain {x}", e.Spending(purposes=(terms.COSTS_WITH_X,))
)


spending.add(
    "this mana can't be spent to pay generic mana costs",
    e.Spending(unlimited=True, nongeneric=True),
)


def _rider(test: Filter, effect: Effect) -> e.Spending:
    return e.Spending(unlimited=True, rider=effect, rider_for=test)


def _when_spent(test: Filter, effect: Effect) -> e.Spending:
    """106.6. "That spell" is the one that the mana is spent on."""
    that_spell = Pronoun("that", s.Is("spell"), terms.STACK)
    script = script_of(tree.substitute(effect, that_spell, s.SUBJECT))
    return _rider(test, e.Reflex(Whenever(Watch(()), None, script)))


spending.add(
    "if that mana is spent on <spells> , it gains <grants>",
    lambda test, abilities: _rider(test, Ready(e.Apply(s.SUBJECT, (c.Grant(abilities),)))),
)
spending.add(
    "if that mana is spent on <spells> , that spell can't be countered",
    lambda test: _rider(test, Ready(e.Apply(s.SUBJECT, CANT_BE_COUNTERED))),
)
spending.add(
    "spend this mana only to cast <spells> , and that spell can't be countered",
    lambda test: e.Spending(test, rider=Ready(e.Apply(s.SUBJECT, CANT_BE_COUNTERED))),
)
spending.add(
    "if that mana is spent on <spells> , it gains <grants> until end of turn",
    lambda test, abilities: _rider(
        test, Ready(e.Apply(s.SUBJECT, (c.Grant(abilities),), c.THIS_TURN))
    ),
)
spending.add(
    "when ( that mana is spent / you spend this mana ) to cast <spells> , <statement>",
    _when_spent,
)


@spending.rule("when you spend this mana to cast a spell or activate an ability , <statement>")
def _when_spent_on_either(effect: Effect) -> e.Spending:
    either = Pronoun("that", s.ANYTHING, terms.STACK)
    on_spells = _when_spent(s.Is("spell"), tree.substitute(effect, either, s.SUBJECT))
    return replace(on_spells, rides_on_abilities=True)


spending.add(
    "if ( that|this mana is spent / you spend this mana ) ( on / to cast ) <spells> ,"
    " ( it / that creature ) enters <stocked>",
    lambda test, how: _rider(test, spell_enters(s.SUBJECT, how)),
)


@spending.rule(
    "when you spend this mana to cast <spells> , it enters <stocked> and gains <grants> <duration>"
)
def _enters_and_gains(
    test: Filter, how: Effect, abilities: tuple[Ability, ...], lasts: c.Duration
) -> e.Spending:
    gain = Ready(e.Apply(s.SUBJECT, (c.Grant(abilities),), lasts))
    return _when_spent(test, spell_enters(s.SUBJECT, e.then(how, gain)))


_LASTING: dict[str, c.DurationKind] = {"turn": c.END_OF_TURN, "combat": c.END_OF_COMBAT}
for _words, _kind in _LASTING.items():
    spending.add(
        f"until end of {_words} , you|they don't lose this mana as steps [and phases] end",
        e.Spending(unlimited=True, lasts=_kind),
    )
spending.add(
    "( this mana can't be spent / you can't spend this mana ) to cast <spells>",
    lambda test: e.Spending(
        None if test == s.Is("spell") else s.Not(test), only_limits_spells=True
    ),
)
