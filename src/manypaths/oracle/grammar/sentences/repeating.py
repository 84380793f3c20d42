"""Sentences that have what came before them done again: "Repeat this process once"."""

from dataclasses import replace

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Ability, Amount, Condition, Effect, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.nouns.kinds import CREATURE, OWN_STAT
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.sentences.amending import FollowUp, Repetition, is_choice_of
from manypaths.oracle.grammar.statics.predicates import rules_of_variants
from manypaths.oracle.parsing.phrases import Phrase, listing

more_times = Phrase("more-times", "two more times")
more_times.add("once", s.ONE)
more_times.add("<number> more times", lambda number: number)

sentence = Phrase("repeating-sentence")
sentence.add(
    "[then] repeat this process <more-times> .",
    lambda more: Repetition(e.Repeat(s.Sum(s.ONE, more), e.NOTHING)),
    prefer=SET_PHRASE,
)
sentence.add(
    "you may repeat this process any number of times .",
    Repetition(e.Repeat(None, e.NOTHING, at_will=True)),
)


@sentence.rule(
    "as many times as you choose , you may <order@> . if <condition> , <statement> .",
    "As many times as you choose, you may exile the top card of your library."
    " If you control a Wall, draw a card.",
)
def _at_will(said: tuple[Effect, str], condition: Condition, result: Effect) -> Effect | None:
    """ "Those cards" are all that were exiled."""
    action, text = said
    if not isinstance(action, e.Move) or action.zone != terms.EXILE:
        return None
    loop = e.Repeat(None, e.May(s.YOU, action, e.Again(), text=text))
    return e.then(loop, e.If(condition, tree.substitute(result, d.THEM, d.ThisWay("exiled"))))


follow_up = Phrase("repeating-follow-up")


def _likewise(players: Ref) -> FollowUp:
    return FollowUp(
        lambda earlier: (
            None
            if tree.contains(earlier, s.Target)
            else e.then(earlier, e.Do(players, tree.substitute(earlier, s.YOU, s.ACTOR)))
        )
    )


follow_up.add("[then] <player> does the same", _likewise)


def _again_for(*kinds: d.Noun) -> FollowUp:
    """ "Repeat this process for an enchantment and a planeswalker", where it was for a creature."""

    def amend(effect: Effect) -> Effect | None:
        same = tree.rewrite(
            effect, lambda node: d.THAT_PLAYER if isinstance(node, s.Target) else node
        )
        others = [tree.substitute(same, CREATURE, noun.filter) for noun in kinds]
        return None if same in others else e.then(effect, *others)

    return FollowUp(amend)


follow_up.add("then repeat this process for a|an <head> and a|an <head>", _again_for)


@follow_up.rule(
    "then repeat this process for <basic-noun> with mana values <number> and <number>",
    "then repeat this process for instant cards with mana values 2 and 1",
)
def _again_for_values(cards: d.Noun, *values: Amount) -> FollowUp:
    def amend(effect: Effect) -> Effect | None:
        nodes = tree.walk(effect)
        tests = [node for node in nodes if isinstance(node, s.Compare)]
        if [test.left for test in tests] != [OWN_STAT["mana value"]]:
            return None
        sought = s.both(cards.filter, s.Satisfies(tests[0]))
        if not any(is_choice_of(choice, sought) for choice in tree.find(effect, s.Choice)):
            return None
        again = [tree.substitute(effect, tests[0], replace(tests[0], right=n)) for n in values]
        return e.then(effect, *again)

    return FollowUp(amend)


likewise = Phrase("likewise", "flying")  # a keyword, or the rule of a family of them
likewise.add("<granted>", lambda granted: granted)
likewise.add("landwalk", "702.14")
likewise.add("protection", "702.16")
listing("likewise-list", "likewise", "and")


def _same_for(keywords: tuple[tuple[Ability, ...] | str, ...]) -> FollowUp:
    """ "The same is true for flying, ...", where it was said of one keyword."""

    def amend(effect: Effect) -> Effect | None:
        old = [node for node in tree.walk(effect) if isinstance(node, (c.Grant, s.HasKeyword))]
        if [type(node) for node in old] != [c.Grant, s.HasKeyword]:
            return None
        holders = [
            node
            for node in tree.walk(effect)
            if isinstance(node, s.All) and old[1] in tree.walk(node)
        ]
        steps = [effect]
        for new in keywords:
            rules = rules_of_variants(new)
            if rules and len(holders) != 1:
                return None
            for rule in rules:
                granting = tree.substitute(effect, old[0], c.Borrow(holders[0], rule))
                steps.append(tree.substitute(granting, old[1], s.ANYTHING))
            if not rules and not isinstance(new, str):
                granting = tree.substitute(effect, old[0], c.Grant(new))
                steps.append(tree.substitute(granting, old[1], s.HasKeyword(new[0].keyword)))
        return e.then(*steps)

    return FollowUp(amend)


follow_up.add("the same is true for <likewise-list>", _same_for)
