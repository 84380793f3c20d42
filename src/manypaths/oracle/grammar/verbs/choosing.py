"""Choosing objects, players, names, colors and types."""

from collections.abc import Callable
from dataclasses import replace

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Effect, Filter, Ref
from manypaths.model.mana import ALL_COLORS
from manypaths.oracle.drafts import Noun
from manypaths.oracle.grammar.nouns.targets import ANY_TARGET
from manypaths.oracle.grammar.verbs.lexicon import Verbs
from manypaths.oracle.parsing.phrases import Phrase, listing

verbs = Verbs("choosing")
KEPT = s.Var("kept")


card_naming = Phrase("card-naming", "card name")
card_naming.add("<noun> name", lambda it: None if it.zones else it.filter, "nonland card name")
card_naming.add("card name other than a|an <noun> name", lambda it: s.Not(it.filter))
verbs.add("choose <choice>", e.Select)
verbs.add("choose <target>", e.Select)
verbs.add("choose <target> and <target>", lambda a, b: e.Select(s.Both(a, b)))
verbs.add(
    "choose any target , then choose another target for each <countable>",
    lambda n: e.Select(replace(ANY_TARGET, low=s.Sum(s.ONE, n), high=s.Sum(s.ONE, n))),
)
for _words, _but in (("an|a", s.ANYTHING), ("another", s.Not(s.Among(s.ACTOR)))):
    verbs.add(
        f"choose {_words} <some-players> ?at ?random [<who>]",
        lambda among, at, random, test, but=_but: (
            e.ChoosePlayer(s.Choice(s.Only(among, s.both(test or s.ANYTHING, but)), at_random=at))
            if at == random and (at or test is None)
            else None
        ),
        f"choose {_words.split('|')[0]} opponent at random",
    )
verbs.add("choose a|an|any <card-naming>", e.ChooseName)
verbs.add("choose odd or even", e.ChooseType("word", ("odd", "even")))
verbs.add("choose land or nonland", e.ChooseType("card", ("land", "nonland")))
verbs.add("count the number of <countable>", lambda number: e.Note("number", number))
verbs.add(
    "look at an opponent 's hand",
    e.then(
        e.ChoosePlayer(s.Choice(s.OPPONENTS)),
        e.Show(s.All(s.OwnedBy(s.ChosenPlayer()), (terms.HAND,)), False),
    ),
)
verbs.add("choose target <player-noun>", lambda noun: e.Select(s.Target(noun.filter, noun.zones)))
verbs.add("repeat this process", e.Again())
verbs.add("choose a color", e.ChooseColor(s.Fixed(ALL_COLORS)))
verbs.add(
    "choose a color other than <color>", lambda color: e.ChooseColor(s.Fixed(ALL_COLORS & ~color))
)
verbs.add("choose a color of <producer>", lambda of: e.ChooseColor(s.ColorsOf(of)))
verbs.add("choose a creature type", e.ChooseType("creature"))
verbs.add("choose a basic land type", e.ChooseType("basic land"))
Phrase("type-choice", "artifact").add("<card-type@>", lambda said: said[1].lower())
listing("type-choices", "type-choice", "or")
verbs.add(
    "choose <type-choices>",
    lambda words: e.ChooseType("card", words) if len(words) > 1 else None,
    "choose artifact or creature",
)

# One of each kind.
Phrase("slot", "a creature").add("a|an <head@>", lambda said: (said[1], said[0].filter))
listing("slots", "slot", "and")


def _keep_one_of_each(slots: tuple[tuple[str, Filter], ...], noun: Noun) -> Effect | None:
    among = noun.ref()
    if among is None:
        return None
    labels, filters = zip(*slots, strict=True)
    rest = s.Only(among, s.Not(s.Among(KEPT)))
    return e.then(e.SelectEach(among, labels, filters, name=KEPT.name), e.Sacrifice(rest))


verbs.add("choose <slots> from among the <noun> , then sacrifice(s) the rest", _keep_one_of_each)
verbs.add("choose war or peace", e.ChooseType("word", ("war", "peace")))
verbs.add("secretly choose an opponent", e.ChoosePlayer(s.Choice(s.OPPONENTS), secret=True))
verbs.add("reveal the player you chose", e.Disclose())


def sparing(
    choice: Ref, use: Callable[[Ref], Effect], fate: Callable[[Ref], Effect] = e.Sacrifice
) -> Effect | None:
    """Some permanents, the `KEPT`, are chosen for an instruction. The rest meet a fate."""
    if not isinstance(choice, s.Choice) or not isinstance(choice.among, s.All):
        return None
    if choice.among.zones != (terms.BATTLEFIELD,):
        return None
    rest = s.Only(choice.among, s.Not(s.Among(KEPT)))
    return e.then(use(replace(choice, name=KEPT.name)), fate(rest))


verbs.add("choose <choice> , then sacrifice(s) the rest", lambda choice: sparing(choice, e.Select))
verbs.add(
    "choose <choice> , then destroy the rest", lambda kept: sparing(kept, e.Select, e.Destroy)
)
