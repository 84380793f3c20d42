"""The habits of English and of Oracle's templating that tell a pronoun's candidates apart.

Each preference returns the candidates that it favors, and has no say if it favors none. They are
tried in the order of `PREFERENCES`. That something was mentioned later is no reason in itself.
"""

from collections.abc import Callable

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.base import Ability
from manypaths.oracle import drafts as d
from manypaths.oracle.binding import sense
from manypaths.oracle.binding.candidates import Candidate, Use
from manypaths.oracle.binding.mentions import Mention, innermost
from manypaths.oracle.filters import implied_types

_CHOOSING = (e.Select, e.SelectEach)

Candidates = list[Candidate]
Preference = Callable[[Candidates, Use], Candidates]


def same_word(candidates: Candidates, use: Use) -> Candidates:
    """A noun or participle repeats the word with which its referent was brought in.

    "That card" is no permanent, "that creature" is not just any card, "the chosen cards" are those
    of the verb "choose", and "the revealed cards" are all of them, not just those of one kind.
    """
    pronoun = use.pronoun
    if pronoun.word == "chosen":
        return [
            candidate
            for candidate in candidates
            if tree.contains(tuple(candidate.verbs()), _CHOOSING)
        ]
    if pronoun.plural and pronoun.noun == s.ANYTHING:
        return [candidate for candidate in candidates if candidate.latest.from_top]
    if pronoun.word in ("it", "its", "them") or pronoun.noun == s.ANYTHING:
        is_card = pronoun.zone == "card"
        return [candidate for candidate in candidates if is_card and not candidate.is_in_play()]
    if not implied_types(pronoun.noun):
        return []
    return [
        candidate
        for candidate in candidates
        if candidate.latest.types or not _is_any_card(candidate.latest)
    ]


def _is_any_card(mention: Mention) -> bool:
    return mention.zone in terms.ZONES and mention.zone != terms.BATTLEFIELD


def not_merely_counted(candidates: Candidates, use: Use) -> Candidates:
    """What has only been counted gave the text a number, and is not what it is about."""
    return [
        candidate
        for candidate in candidates
        if not (candidate.latest.is_new and candidate.latest.by_noun_only)
    ]


def one_name_each(candidates: Candidates, use: Use) -> Candidates:
    """A clause doesn't call one thing both "that Archer" and "that creature"."""

    def is_renamed(mention: Mention) -> bool:
        word = mention.pronoun
        differs = isinstance(word, d.Pronoun) and word.word == "that" and word != use.pronoun
        return differs and mention.clauses == use.clauses

    if use.pronoun.word != "that":
        return []
    return [candidate for candidate in candidates if not any(map(is_renamed, candidate.mentions))]


def same_dealer(candidates: Candidates, use: Use) -> Candidates:
    """ "~ deals 2 damage ... it deals 4 damage": a verb that is repeated keeps its subject.

    That is not so if the damage is measured by "its" power, as when a victim strikes back.
    """
    if use.pronoun != d.IT or not use.is_dealer():
        return []
    if d.Pronoun("its") in use.predicate() or any(
        candidate.latest.is_new for candidate in candidates
    ):
        return []
    return [candidate for candidate in candidates if candidate.has_been("dealer")]


def same_original(candidates: Candidates, use: Use) -> Candidates:
    """ "Each opponent may copy that spell. You copy that spell": it is not one of the copies."""
    if use.is_object_of(e.Create, "original"):
        return [
            candidate
            for candidate in candidates
            if candidate.latest.pronoun == use.pronoun
            and isinstance(candidate.verbs()[-1], e.Create)
        ]
    is_copied = use.is_object_of(e.CopySpell)
    return [candidate for candidate in candidates if is_copied and not candidate.latest.is_new]


def controller_and_opponent(candidates: Candidates, use: Use) -> Candidates:
    """Where "its controller" acts and an opponent is named, "they" and "that opponent" differ."""
    acting = [
        candidate
        for candidate in candidates
        if isinstance(candidate.latest.ref, s.ControllerOf)
        if any(isinstance(verb, e.Do) for verb in candidate.verbs())
    ]
    named = [
        candidate
        for candidate in candidates
        if s.Among(s.OPPONENTS) in candidate.mentions[0].called
    ]
    if (
        not acting
        or not named
        or not any(candidate.has_been("second party") for candidate in named)
    ):
        return []
    return {"opponent": named, "": acting}.get(use.pronoun.title, [])


def innermost_clause(candidates: Candidates, use: Use) -> Candidates:
    """A pronoun looks in its own clause before the text around that.

    So it takes its verb's subject, or what its "if", "for each" or "when" is about, before anything
    in another sentence; and it takes what the instructions name before their cost or trigger.
    """
    return innermost(candidates, use.clauses)


def first_party(candidates: Candidates, use: Use) -> Candidates:
    """The subject of an event stays the subject: "Whenever this blocks a creature, it gets +1/+1".

    That is no guide to an object: "Whenever this blocks a creature, destroy it" could be either.
    """
    if use.is_demonstrative() or not any(
        candidate.has_been("second party") for candidate in candidates
    ):
        return []
    is_acted_on = isinstance(use.verb, (e.Destroy, e.Tap, e.Move, e.PutCounters))
    helps = getattr(use.verb, "kind", "") == "+1/+1"
    objects = [
        candidate
        for candidate in candidates
        if candidate.latest.zone in (terms.BATTLEFIELD, terms.STACK)
    ]
    if (
        is_acted_on
        and not helps
        and all(candidate.is_in_play() for candidate in objects)
        and len(objects) > 1
    ):
        return []
    return [candidate for candidate in candidates if not candidate.has_been("second party")]


def other_party(candidates: Candidates, use: Use) -> Candidates:
    """Of an event's two parties, its subject is "it" or has a name, such as "equipped creature".

    So "that creature" is the other, unless only the subject was called a creature.
    """
    if not use.is_demonstrative() or not any(
        candidate.has_been("second party") for candidate in candidates
    ):
        return []
    called = [candidate for candidate in candidates if candidate.latest.types]
    return [candidate for candidate in called if candidate.has_been("second party")] or called


def suits_the_verb(candidates: Candidates, use: Use) -> Candidates:
    """Only a creature gets +1/+1, only Equipment and Auras are attached, only a card is cast."""
    return [candidate for candidate in candidates if sense.suits(candidate, use)]


def sequel(candidates: Candidates, use: Use) -> Candidates:
    """Some instructions follow up an earlier one, and are about the same thing.

    What returns is what was exiled, what stays tapped is what was tapped, what gains haste is
    what changed control, "if a card is discarded this way" goes on about that card, and counters
    are looked for where their kind was put. A card is chosen from the hand that was revealed.
    """
    if sense.is_put_onto_battlefield(use) and not any(map(_is_brought_out, candidates)):
        return [candidate for candidate in candidates if candidate.latest.verb == "exiled"]
    if isinstance(use.verb, e.Select) and use.pronoun == d.THEM:
        return [candidate for candidate in candidates if _is_a_revealed_hand(candidate)]
    if _keeps_tapped(use):
        return [candidate for candidate in candidates if candidate.latest.verb == "tapped"]
    if any(getattr(part, "bit", 0) == terms.HASTE for part in tree.walk(use.verb)):
        taken = [
            candidate
            for candidate in candidates
            if tree.contains(tuple(candidate.verbs()), c.GiveControl)
        ]
        if taken:
            return taken
        if {candidate.latest.verb for candidate in candidates} == {"sacrificed", "entered"}:
            return [candidate for candidate in candidates if candidate.latest.verb == "entered"]
    if verbs := _asked_about(use):
        if "dealt" in verbs or ("excess" in verbs and use.pronoun.word == "its controller"):
            return [candidate for candidate in candidates if candidate.has_been("victim")]
        return [candidate for candidate in candidates if candidate.latest.verb in verbs]
    asked = {part.kind for part in tree.walk(use.verb, Ability) if isinstance(part, s.CountersOn)}
    return [
        candidate
        for candidate in candidates
        if any(isinstance(verb, e.PutCounters) and verb.kind in asked for verb in candidate.verbs())
    ]


def _is_a_revealed_hand(candidate: Candidate) -> bool:
    return candidate.latest.zone == terms.HAND and candidate.latest.verb == "revealed"


def _keeps_tapped(use: Use) -> bool:
    if use.is_object_of(e.PutCounters, "on"):
        return getattr(use.verb, "kind", "") == "stun"
    return any(
        isinstance(part, c.Duration) and part.kind == c.NEXT_UNTAP for part in use.predicate()
    )


def _asked_about(use: Use) -> set[str]:
    """The verbs of the conditions that it is under, such as "if a card is discarded this way"."""
    tests = [clause.draft.condition for clause in use.clauses if isinstance(clause.draft, e.If)]
    return {
        part.verb for part in tree.walk(tuple(tests)) if isinstance(part, (d.ThisWay, d.Tallied))
    }


def brought_out(candidates: Candidates, use: Use) -> Candidates:
    """A card is found, turned up or picked, and a token made, so that more can be said of it.

    That lasts until the text turns to something else, and fails if two such things lie together.
    """
    fresh = [candidate for candidate in candidates if _is_brought_out(candidate)]
    return [
        candidate
        for candidate in fresh
        if _is_uninterrupted(candidate, candidates)
        if not any(other is not candidate and _lie_together(candidate, other) for other in fresh)
    ]


def _is_brought_out(candidate: Candidate) -> bool:
    first = candidate.mentions[0]
    if first.is_new:
        return first.may_be(types.CREATURE)  # "investigate" names no Clue
    if first.from_top or (first.chosen and not _is_target(first)):
        is_spent = candidate.latest.verb in ("sacrificed", "discarded")
        return not is_spent and (first.zone != terms.BATTLEFIELD or bool(first.was_in))
    return False


def _is_target(mention: Mention) -> bool:
    return isinstance(mention.ref, s.Var) and mention.ref.name.startswith("target")


def _lie_together(one: Candidate, other: Candidate) -> bool:
    was_picked = one.latest.chosen and other.latest.plural and not _is_search(one)
    return one.latest.zone == other.latest.zone and not was_picked


def _is_search(candidate: Candidate) -> bool:
    return any(isinstance(verb, e.Search) for verb in candidate.verbs())


def _is_uninterrupted(candidate: Candidate, candidates: Candidates) -> bool:
    return all(other.place <= candidate.place for other in candidates)


def same_topic(candidates: Candidates, use: Use) -> Candidates:
    """A run of pronouns keeps to one thing, until another is named: "Untap it. It gains haste"."""
    return [
        candidate
        for candidate in candidates
        if candidate.latest.pronoun and _is_uninterrupted(candidate, candidates)
    ]


def just_picked(candidates: Candidates, use: Use) -> Candidates:
    """After "choose a creature", "that creature" is the one that nothing has been said of yet."""
    return [
        candidate
        for candidate in candidates
        if use.is_demonstrative() and _is_uninterrupted(candidate, candidates)
        if [type(verb) for verb in candidate.verbs()] == [e.Select]
        and not _is_target(candidate.latest)
    ]


def card_or_permanent(candidates: Candidates, use: Use) -> Candidates:
    """Of a targeted "artifact" and "artifact card", each goes on being called what it was."""
    if not implied_types(use.pronoun.noun) or not all(
        _is_target(candidate.latest) for candidate in candidates
    ):
        return []
    says_card = use.pronoun.zone == "card"
    return [
        candidate
        for candidate in candidates
        if says_card != (terms.BATTLEFIELD in (candidate.latest.zone, candidate.latest.was_in))
    ]


PREFERENCES: tuple[Preference, ...] = (
    not_merely_counted,
    same_word,
    card_or_permanent,
    one_name_each,
    same_dealer,
    same_original,
    controller_and_opponent,
    innermost_clause,
    first_party,
    other_party,
    suits_the_verb,
    sequel,
    brought_out,
    same_topic,
    just_picked,
)


def narrow(candidates: Candidates, use: Use) -> Candidates:
    for preference in PREFERENCES:
        if len(candidates) > 1:
            candidates = preference(candidates, use) or candidates
    return candidates
