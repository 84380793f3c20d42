"""The habits of English and of Oracle's templating that tell a pronoun's candidates apart.

Each preference returns the candidates that it favors, and has no say if it favors none. They are
tried in the order of `PREFERENCES`. That something was mentioned later is no reason in itself.
"""

from collections.abc import Callable
from dataclasses import dataclass

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.abilities import Permission
from manypaths.model.base import Ability, Node
from manypaths.oracle import drafts as d
from manypaths.oracle.binding.mentions import Clause, Mention, Role, innermost
from manypaths.oracle.filters import implied_types

_BURIED = ("destroyed", "milled", "discarded")
_OF_CREATURES = (
    terms.FLYING | terms.REACH | terms.FIRST_STRIKE | terms.DOUBLE_STRIKE | terms.MENACE
    | terms.TRAMPLE | terms.VIGILANCE | terms.DEFENDER
)  # fmt: skip


@dataclass(frozen=True)
class Use:
    """A pronoun where it stands. `want` is what its verb can act on."""

    pronoun: d.Pronoun
    want: str
    clauses: tuple[Clause, ...]

    @property
    def verb(self) -> Node | None:
        return self.clauses[-1].draft if self.clauses else None

    def predicate(self) -> list[Node]:
        """The parts of what is said of the pronoun, if it is its clause's subject."""
        verb = self.verb
        is_subject = isinstance(verb, d.About) and verb.subject == self.pronoun
        return tree.walk(verb, Ability) if is_subject else []

    def is_object_of(self, kind: type, role: str = "what") -> bool:
        return isinstance(self.verb, kind) and getattr(self.verb, role) == self.pronoun

    def is_demonstrative(self) -> bool:
        return self.pronoun.word in ("that", "those")


@dataclass(frozen=True)
class Candidate:
    """Something that a pronoun agrees with. `place` ranks its latest mention among theirs."""

    mentions: tuple[Mention, ...]
    place: int

    @property
    def latest(self) -> Mention:
        return self.mentions[-1]

    @property
    def clauses(self) -> tuple[Clause, ...]:
        return tuple(clause for mention in self.mentions for clause in mention.clauses)

    def verbs(self) -> list[Node]:
        """The clauses that have spoken of it."""
        return [mention.clauses[-1].draft for mention in self.mentions if mention.clauses]

    def has_been(self, role: Role) -> bool:
        return any(mention.role == role for mention in self.mentions)

    def is_called(self, card_types: int) -> bool:
        return self.latest.types & card_types != 0

    def is_in_play(self) -> bool:
        return self.latest.zone == terms.BATTLEFIELD and not self.latest.has_left


Candidates = list[Candidate]
Preference = Callable[[Candidates, Use], Candidates]


def same_word(candidates: Candidates, use: Use) -> Candidates:
    """A noun or participle repeats the word with which its referent was brought in.

    "That card" is no permanent, "that creature" is not just any card, "the chosen cards" are those
    of the verb "choose", and "the revealed cards" are all of them, not just those of one kind.
    """
    pronoun = use.pronoun
    if pronoun.word == "chosen":
        return [one for one in candidates if tree.contains(tuple(one.verbs()), _CHOOSING)]
    if pronoun.plural and pronoun.noun == s.ANYTHING:
        return [one for one in candidates if one.latest.from_top]
    if pronoun.word in ("it", "its", "them") or pronoun.noun == s.ANYTHING:
        is_card = pronoun.zone == "card"
        return [one for one in candidates if is_card and not one.is_in_play()]
    if not implied_types(pronoun.noun):
        return []
    return [one for one in candidates if one.latest.types or not _is_any_card(one.latest)]


_CHOOSING = (e.Select, e.SelectEach)


def _is_any_card(mention: Mention) -> bool:
    return mention.zone in terms.ZONES and mention.zone != terms.BATTLEFIELD


def not_merely_counted(candidates: Candidates, use: Use) -> Candidates:
    """What has only been counted gave the text a number, and is not what it is about."""
    return [one for one in candidates if not (one.latest.is_new and one.latest.by_noun_only)]


def one_name_each(candidates: Candidates, use: Use) -> Candidates:
    """A clause doesn't call one thing both "that Archer" and "that creature"."""

    def is_renamed(mention: Mention) -> bool:
        word = mention.pronoun
        differs = isinstance(word, d.Pronoun) and word.word == "that" and word != use.pronoun
        return differs and mention.clauses == use.clauses

    if use.pronoun.word != "that":
        return []
    return [one for one in candidates if not any(map(is_renamed, one.mentions))]


def same_dealer(candidates: Candidates, use: Use) -> Candidates:
    """ "~ deals 2 damage ... it deals 4 damage": a verb that is repeated keeps its subject.

    That is not so if the damage is measured by "its" power, as when a victim strikes back.
    """
    predicate = use.predicate()
    if use.pronoun != d.IT or not any(isinstance(part, e.Damage) for part in predicate):
        return []
    if d.Pronoun("its") in predicate or any(one.latest.is_new for one in candidates):
        return []
    return [one for one in candidates if one.has_been("dealer")]


def innermost_clause(candidates: Candidates, use: Use) -> Candidates:
    """A pronoun looks in its own clause before the text around that.

    So it takes its verb's subject, or what its "if", "for each" or "when" is about, before anything
    in another sentence; and it takes what the instructions name before their cost or trigger.
    """
    return innermost(candidates, use.clauses)


def other_party(candidates: Candidates, use: Use) -> Candidates:
    """Of an event's two parties, its subject is "it" or has a name, such as "equipped creature".

    So "that creature" is the other, unless only the subject was called a creature.
    """
    if not use.is_demonstrative() or not any(one.has_been("second party") for one in candidates):
        return []
    called = [one for one in candidates if one.latest.types]
    return [one for one in called if one.has_been("second party")] or called


def suits_the_verb(candidates: Candidates, use: Use) -> Candidates:
    """Only a creature gets +1/+1, only Equipment and Auras are attached, only a card is cast."""
    return [one for one in candidates if _suits(one, use)]


def _suits(candidate: Candidate, use: Use) -> bool:
    mention, predicate = candidate.latest, use.predicate()
    if use.pronoun.word == "its" and mention.is_new and use.verb and _measures(use):
        return False  # the text has just said how big the token is
    if use.want == "creature" or use.is_object_of(e.Attach, "to") or _is_of_creatures(predicate):
        return mention.may_be(types.CREATURE) or mention.becomes & types.CREATURE != 0
    if use.is_object_of(e.Attach) or use.is_object_of(e.Unattach):
        return mention.may_be(types.ARTIFACT | types.ENCHANTMENT)
    if _is_put_onto_battlefield(use) or use.is_object_of(e.Cast) or _is_permitted(use):
        return not candidate.is_in_play()
    if use.is_object_of(e.Untap) and mention.is_new:
        return False
    if use.is_object_of(e.Move) and mention.is_new and mention.zone == terms.STACK:
        return False  # a copy of a spell would only cease to exist
    if use.want == "permanent" and not any(isinstance(part, e.Damage) for part in predicate):
        return mention.may_be(types.PERMANENT) and mention.verb not in _BURIED
    return True


def _measures(use: Use) -> bool:
    stats = [part for part in tree.walk(use.verb, Ability) if isinstance(part, s.Stat)]
    return not isinstance(use.verb, e.Damage) and any(stat.of == use.pronoun for stat in stats)


def _is_of_creatures(predicate: list[Node]) -> bool:
    if any(isinstance(part, c.Retype) for part in predicate):
        return False
    return any(
        isinstance(part, (c.ModifyPT, e.Fight)) or getattr(part, "bit", 0) & _OF_CREATURES
        for part in predicate
    )


def _is_put_onto_battlefield(use: Use) -> bool:
    return use.is_object_of(e.Move) and getattr(use.verb, "zone", "") == terms.BATTLEFIELD


def _is_permitted(use: Use) -> bool:
    return use.is_object_of(e.Apply, "to") and tree.contains(use.verb, Permission)


def sequel(candidates: Candidates, use: Use) -> Candidates:
    """Some instructions follow up an earlier one, and are about the same thing.

    What returns is what was exiled, what stays tapped is what was tapped, what "is dealt damage
    this way" is the victim, and counters of some kind are looked for where they were put.
    """
    if _is_put_onto_battlefield(use) and not any(map(_is_brought_out, candidates)):
        return [one for one in candidates if one.latest.verb == "exiled"]
    if _keeps_tapped(use):
        return [one for one in candidates if one.latest.verb == "tapped"]
    if _follows_damage(use):
        return [one for one in candidates if one.has_been("victim")]
    asked = {part.kind for part in tree.walk(use.verb, Ability) if isinstance(part, s.CountersOn)}
    return [
        one
        for one in candidates
        if any(isinstance(verb, e.PutCounters) and verb.kind in asked for verb in one.verbs())
    ]


def _keeps_tapped(use: Use) -> bool:
    if use.is_object_of(e.PutCounters, "on"):
        return getattr(use.verb, "kind", "") == "stun"
    return any(
        isinstance(part, c.Duration) and part.kind == c.NEXT_UNTAP for part in use.predicate()
    )


def _follows_damage(use: Use) -> bool:
    """It is under "if a creature is dealt damage this way"."""
    tests = [clause.draft.condition for clause in use.clauses if isinstance(clause.draft, e.If)]
    return any(getattr(part, "verb", "") in ("dealt", "excess") for part in tree.walk(tuple(tests)))


def brought_out(candidates: Candidates, use: Use) -> Candidates:
    """A card is found, turned up or picked, and a token made, so that more can be said of it.

    That lasts until the text turns to something else, and fails if two such things lie together.
    """
    fresh = [one for one in candidates if _is_brought_out(one)]
    return [
        one
        for one in fresh
        if _is_uninterrupted(one, candidates)
        if not any(other is not one and _lie_together(one, other) for other in fresh)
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
    return [one for one in candidates if one.latest.pronoun and _is_uninterrupted(one, candidates)]


PREFERENCES: tuple[Preference, ...] = (
    not_merely_counted,
    same_word,
    one_name_each,
    same_dealer,
    innermost_clause,
    other_party,
    suits_the_verb,
    sequel,
    brought_out,
    same_topic,
)


def narrow(candidates: Candidates, use: Use) -> Candidates:
    for preference in PREFERENCES:
        if len(candidates) > 1:
            candidates = preference(candidates, use) or candidates
    return candidates


def is_in_doubt(favored: Candidate, candidates: Candidates, use: Use) -> bool:
    """Whether a rival has a claim of its own, which no preference outweighs."""
    rivals = [one for one in candidates if one is not favored]
    return any(claim(rival, favored, use) for claim in _CLAIMS for rival in rivals)


def _makes_better_sense(rival: Candidate, favored: Candidate, use: Use) -> bool:
    return _suits(rival, use) and not _suits(favored, use)


def _may_be_the_measure(rival: Candidate, favored: Candidate, use: Use) -> bool:
    """ "Whenever a creature dies, target creature gets +X/+X, where X is its power"."""
    if use.want != "creature" or not rival.has_been("first party") or not _suits(rival, use):
        return False
    is_aside = use.is_demonstrative() or isinstance(use.verb, d.Where)
    return is_aside and rival.is_called(types.CREATURE) and not favored.has_been("second party")


def _is_not_the_actor(rival: Candidate, favored: Candidate, use: Use) -> bool:
    """Whoever does something is usually "they" in it, so "that player" may be someone else."""
    actor = favored.latest
    is_same = rival.latest.clauses == actor.clauses[:-1]
    return bool(use.pronoun.title) and actor.ref == s.ACTOR and not is_same


_CLAIMS = (_makes_better_sense, _may_be_the_measure, _is_not_the_actor)
