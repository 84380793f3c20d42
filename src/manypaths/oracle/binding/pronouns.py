"""What "it", "that creature" and "that player" refer to.

The candidates are the things in scope that are in `agreement` with the pronoun. If there are
several, `preferences` may rule some out. The card is refused unless just one is left, and there are
no `doubts` about it.
"""

import re
from dataclasses import replace
from functools import reduce

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.base import Ref
from manypaths.model.effects import Dig
from manypaths.oracle import drafts as d
from manypaths.oracle.binding import agreement, doubts, preferences, sense
from manypaths.oracle.binding.candidates import Use, gathered
from manypaths.oracle.binding.mentions import EITHER, Mention
from manypaths.oracle.binding.scope import Scope
from manypaths.oracle.drafts import ELIDED, IT, THEM, Each, Pronoun
from manypaths.oracle.filters import implied_types
from manypaths.oracle.parsing.parser import UnreadableError

_THE_REST = Pronoun("looked at")
_THE_TOKEN = Pronoun("that", s.Is("token"), terms.BATTLEFIELD)
_SAYS_REVEALED = re.compile("the rest of the revealed cards|all other cards revealed this way")
_SINGULAR = (*agreement.IT, "that", "player")


def is_that(ref: object) -> bool:
    return isinstance(ref, Pronoun) and ref.word == "that"


def resolve(pronoun: Pronoun, scope: Scope, want: str, other_than: Ref | None) -> Mention:
    """`want` is what the verb can act on, and `other_than` another of the verb's objects."""
    if pronoun.word == "itself" and scope.subject is not None and not scope.subject.plural:
        return replace(scope.subject, pronoun=pronoun)
    seen = [mention for mention in scope.mentions.seen if mention.ref != other_than]
    by_role = _BY_ROLE.get(pronoun.word)
    if by_role is None:
        found = _antecedent(Use(pronoun, want, scope.mentions.clauses), seen)
    else:
        found = by_role([mention for mention in seen if not mention.is_player()])
    if found is None and pronoun == _THE_REST and _SAYS_REVEALED.search(scope.text):
        found = _only_revealed_pile(seen)
    if pronoun.word == "exiled" and (found is None or _was_paid_long_ago(found, scope)):
        return Mention(s.Exiled(), terms.EXILE)  # 607.2a
    if pronoun.word == "chosen" and found is None and not pronoun.plural:
        return Mention(s.ChosenPermanent(), terms.BATTLEFIELD, implied_types(pronoun.noun))
    if found is None and pronoun in (d.THEM, Pronoun("its controller")):
        is_apt = scope.setting.types & (types.LEGENDARY if pronoun == d.THEM else types.CREATURE)
        found = _only_the_source(seen) if is_apt else None
    if found is None and pronoun.word == "returned" and "cast using web-slinging" in scope.text:
        return Mention(s.Recalled("paid"), terms.HAND)  # 702.188a
    if found is None and pronoun == THEM and _is_called_by_name(seen, scope):
        found = next(mention for mention in reversed(seen) if mention.ref == s.THIS)
    if found is None and pronoun == _THE_TOKEN and "the token" in scope.text:  # 607.2c
        return Mention(s.Related("created by", s.THIS), terms.BATTLEFIELD)
    if pronoun.word == "its controller" and scope.in_target and scope.candidates == 1:
        if found is not None:
            raise _in_doubt(pronoun)
        return Mention(s.CANDIDATE, EITHER)  # "target spell with ... in its controller's graveyard"
    if found is None and pronoun.word == "its controller" and _is_all_about_itself(seen, scope):
        found = scope.this()
    is_in_a_loop = any(isinstance(clause.draft, Each) for clause in scope.mentions.clauses)
    if found is None and pronoun.title == "player" and not is_in_a_loop:
        found = _owner_of_returned(seen)
    if found is None and pronoun.title == "player" and "enchanted player" in scope.text:
        found = Mention(s.Host(), terms.PLAYERS)
    if found is None and pronoun.word == "those":
        found = _all_targets(pronoun, scope)
    if found is None:
        raise UnreadableError(f'"{pronoun.word}" has nothing to refer to')
    if found.ref == s.CANDIDATE:
        if scope.candidates:
            raise UnreadableError("a pronoun differs from object to object, inside a filter")
        scope.candidate_was_meant = True
    return replace(found, by_noun_only=False, pronoun=pronoun, role="")


def means_all_chosen(pronoun: Pronoun, scope: Scope) -> bool:
    """ "The chosen cards", where they were chosen one by one."""
    chosen = [
        mention for mention in scope.mentions.seen if mention.chosen and not mention.is_player()
    ]
    is_one_by_one = len({mention.ref for mention in chosen}) > 1 and not any(
        mention.plural for mention in chosen
    )
    return pronoun.word == "chosen" and bool(pronoun.plural) and is_one_by_one


def resolve_pair(pronoun: Pronoun, scope: Scope) -> tuple[Mention, Mention]:
    """ "Both cards" are two that would each be "that card"."""
    use = Use(replace(pronoun, word="that"), "", scope.mentions.clauses)
    agreeing = [mention for mention in scope.mentions.seen if agreement.agrees(mention, use)]
    pair = preferences.innermost_clause(gathered(agreeing, agreeing), use)
    if len(pair) == 1 and pair[0].has_been("second party") and not pair[0].latest.plural:
        if any(
            mention.ref == s.THIS and mention.role == "first party"
            for mention in scope.mentions.seen
        ):
            return scope.this(), pair[0].latest
    if len(pair) != 2 or any(candidate.latest.plural for candidate in pair):
        raise UnreadableError('which two things "both" refers to is in doubt')
    return pair[0].latest, pair[1].latest


def _is_all_about_itself(seen: list[Mention], scope: Scope) -> bool:
    """Only a granted ability says "its controller" of its own source, where others say "you"."""
    objects = {mention.ref for mention in seen if not mention.is_player()}
    return not scope.setting.types and objects == {s.THIS}


def _all_targets(pronoun: Pronoun, scope: Scope) -> Mention | None:
    """ "Those creatures", where each of several targets, and nothing else, has been called one."""
    aimed: list[Ref] = [s.Var(target.name) for target in scope.targets]
    are_alike = all(
        target.zones == (pronoun.zone,) and pronoun.noun in tree.walk(target.filter)
        for target in scope.targets
    )
    if (
        len(aimed) < 2
        or not are_alike
        or any(mention.ref not in aimed for mention in scope.mentions.seen)
    ):
        return None
    return Mention(reduce(s.Both, aimed), pronoun.zone, implied_types(pronoun.noun), plural=True)


def _in_doubt(pronoun: Pronoun) -> UnreadableError:
    return UnreadableError(f'"{pronoun.word}" could refer to more than one thing')


def _is_called_by_name(seen: list[Mention], scope: Scope) -> bool:
    """A card that is named for several characters is "they", where it is all that is spoken of."""
    is_plural = re.search(r"[A-Z]\w+ and [A-Z]|[A-Z]\w+s (enter|attack|die),", scope.text)
    objects = {mention.ref for mention in seen if not mention.is_player()}
    return is_plural is not None and objects == {s.THIS}


def _owner_of_returned(seen: list[Mention]) -> Mention | None:
    """ "To its owner's hand" speaks of a player, though the instruction keeps no trace of that."""
    cards = {
        card.ref for card in seen if card.zone == terms.HAND and card.was_in and not card.plural
    }
    return Mention(s.OwnerOf(cards.pop()), terms.PLAYERS) if len(cards) == 1 else None


def _was_paid_long_ago(found: Mention, scope: Scope) -> bool:
    paid = scope.setting.paid
    return paid is not None and found.ref == paid.ref and not scope.setting.is_spell()


def _antecedent(use: Use, seen: list[Mention]) -> Mention | None:
    agreeing = [mention for mention in seen if agreement.agrees(mention, use)]
    if (use.pronoun.word == "its" or (use.pronoun == IT and use.is_dealer())) and not agreeing:
        agreeing = [mention for mention in seen if mention.verb == "sacrificed"]  # 608.2h
    candidates = gathered(
        [mention for mention in agreeing if not _is_too_many(mention, use)], agreeing
    )
    remaining = preferences.narrow(candidates, use)
    if len(remaining) > 1:
        raise _in_doubt(use.pronoun)
    since = agreeing[remaining[0].place :] if remaining else agreeing
    if any(_is_too_many(mention, use) and not _is_passed_over(mention, use) for mention in since):
        raise UnreadableError("a singular pronoun stands for several things")
    if not remaining:
        return None
    if doubts.is_in_doubt(remaining[0], candidates, use) or remaining[0].latest.ref == ELIDED:
        raise _in_doubt(use.pronoun)
    _check_description(remaining[0].latest, use)
    return remaining[0].latest


def _check_description(meant: Mention, use: Use) -> None:
    if agreement.is_too_narrow(use.pronoun.noun, meant):
        raise UnreadableError(f'"{use.pronoun.word}" says more of something than is known')
    is_changed = use.pronoun == IT and use.predicate() and not use.is_dealer()
    if meant.zone == terms.STACK and is_changed:
        is_creature = meant.types & types.CREATURE or not sense.needs_a_creature(use)
        if not is_creature or tree.contains(meant.called, s.TargetsOf):
            raise _in_doubt(use.pronoun)  # "a spell that targets a creature, it gets +1/+1"


def _is_too_many(mention: Mention, use: Use) -> bool:
    """A group is no candidate for "it", though "it" may mean each of them, so it casts doubt."""
    is_singular = use.pronoun.word in _SINGULAR or mention.is_player()
    return mention.plural and is_singular and use.pronoun.word != "players"


def _is_passed_over(group: Mention, use: Use) -> bool:
    """Whether a group casts no such doubt: it is "the rest", or for "that", it is new or counted,
    or only joins things of different zones that the text has named one by one."""
    if group.from_top and use.want == "creature" and isinstance(use.verb, d.Where):
        return True  # the X that says how many cards they are is not their power
    if group.from_top and s.Shares("creature types", use.pronoun) in tree.walk(use.verb):
        return True  # it is cards from that pile that are compared with it
    if s.Not(use.pronoun.noun) in group.called:
        return True  # "the creature card" is none of "all noncreature cards"
    if group.is_new and use.pronoun == IT and use.is_dealer():
        return True  # several tokens would "each" deal it
    if group.role == "victim" and use.pronoun == IT and isinstance(use.verb, d.Where):
        return use.verb.x == s.CountersOn(getattr(use.verb.x, "kind", ""), IT)  # the dealer's
    is_swapped = any(isinstance(clause.draft, e.ExchangeControl) for clause in group.clauses)
    if is_swapped and use.pronoun != IT:
        return True  # the two are never spoken of as one
    is_pile = group.from_top or (group.chosen and group.was_in == terms.GRAVEYARD)
    if is_pile and is_that(use.pronoun) and use.pronoun.zone == terms.BATTLEFIELD:
        return group.zone != terms.BATTLEFIELD  # "that creature" is none of a pile of cards
    if is_that(use.pronoun) and use.pronoun.zone == "card" and group.zone == terms.BATTLEFIELD:
        if isinstance(use.verb, d.Where) and not group.has_left and not group.verb:
            return True  # the X that permanents get is not measured by them as cards
    bodies = [clause.draft.body for clause in group.clauses if isinstance(clause.draft, d.About)]
    if any(isinstance(body, e.BecomeCopy) for body in bodies):
        return True  # several become copies of just one thing
    is_mixed_pair = group.zone == EITHER and not group.chosen
    return group.pronoun == _THE_REST or ((group.is_new or is_mixed_pair) and is_that(use.pronoun))


# Words that name a part in the sentence, so that there is nothing to choose between.


def _compared(objects: list[Mention]) -> Mention | None:
    """ "Lesser" is than what the ability is about, if nothing else has been spoken of since."""
    objects = [
        mention
        for mention in objects
        if not (mention.plural and mention.is_new and mention.by_noun_only)
    ]
    if not objects or objects[-1].plural:
        return None
    last = objects[-1]
    is_topic = last.ref in (s.SUBJECT, s.THIS) or last.verb in ("sacrificed", "countered")
    is_topic |= all(mention.ref == last.ref for mention in objects)
    return last if is_topic else None


def _attacker(objects: list[Mention]) -> Mention | None:
    """ "The player it's attacking" is that of the event's attacker, or else of the source."""
    parties = [
        mention for mention in objects if mention.ref == s.SUBJECT and not mention.by_noun_only
    ]
    attackers = parties or [mention for mention in objects if mention.ref == s.THIS]
    return attackers[-1] if attackers and not attackers[-1].plural else None


def _looked_at(objects: list[Mention]) -> Mention | None:
    """ "The rest" are those not chosen, which the engine knows as those not yet moved."""
    for mention in reversed(objects):
        if mention.from_top:
            waiting = [seen for seen in objects if seen.from_top and seen.zone == terms.LIBRARY]
            if any(pile.plural and pile.ref != mention.ref for pile in waiting):
                raise _in_doubt(_THE_REST)
            return _without_the_find(mention, objects[-1])
        if mention.by_noun_only or mention.ref == s.THIS:
            continue
        if mention.among is not None:
            others = s.Only(mention.among, s.Not(s.Among(mention.ref)))
            return Mention(others, terms.BATTLEFIELD, mention.types, plural=True)
        is_pile = mention.plural and mention.chosen and mention.zone == terms.GRAVEYARD
        if is_pile and not mention.verb and mention is not objects[-1]:
            return mention
        if mention.verb not in ("moved", "exiled", "entered") and not mention.chosen:
            return None
    return None


def _only_revealed_pile(seen: list[Mention]) -> Mention | None:
    piles = {
        mention.ref: mention for mention in seen if mention.from_top and mention.verb == "revealed"
    }
    return next(iter(piles.values())) if len(piles) == 1 else None


def _without_the_find(pile: Mention, latest: Mention) -> Mention:
    """Straight after "until they exile a land card", the rest are other than that card."""
    verbs = [clause.draft for clause in latest.clauses[-1:]]
    if latest is pile or not any(isinstance(verb, Dig) for verb in verbs) or not latest.chosen:
        return pile
    return replace(pile, ref=s.Only(pile.ref, s.Not(s.Among(latest.ref))))


def _died(objects: list[Mention]) -> Mention | None:
    gone = [mention for mention in objects if mention.has_left and not mention.plural]
    return gone[-1] if gone else None


def _second_party(objects: list[Mention]) -> Mention | None:
    """Of two creatures in an event, "the other" is the one that is not its grammatical subject."""
    others = [mention for mention in objects if mention.role == "second party"]
    return others[-1] if others and not others[-1].plural else None


def _only_the_source(objects: list[Mention]) -> Mention | None:
    """ "They" can be one character, if nothing else has been spoken of."""
    objects = [mention for mention in objects if not (mention.is_new and mention.by_noun_only)]
    return objects[-1] if objects and all(mention.ref == s.THIS for mention in objects) else None


def _first_party(objects: list[Mention]) -> Mention | None:
    """ "The first creature" is the one that the event is about, and not a target."""
    firsts = [mention for mention in objects if mention.role == "first party"]
    return firsts[-1] if firsts and not firsts[-1].plural else None


def _amassed(objects: list[Mention]) -> Mention | None:
    """701.47c."""
    return next((mention for mention in reversed(objects) if mention.ref == s.Var("army")), None)


_BY_ROLE = {
    "amassed": _amassed,
    "died": _died,
    "singular they": _only_the_source,
    "first party": _first_party,
    "second party": _second_party,
    "compared": _compared,
    "attacker": _attacker,
    "looked at": _looked_at,
}
