"""Hold every supported card to laws that follow from the rules, whatever the card does.

    python tools/laws.py --range 0:5000
    python tools/laws.py --law owners --trace "Card Name"

Most play a position made for one of the card's abilities twice, with a difference that by the
rules can't matter. Which cards a law covers goes by their printed words, so that it holds the
reading as well as the engine. It needs imported cards. The exit status is 1 if a law was broken.
"""

import argparse
import re
import sys
from collections import Counter
from dataclasses import replace
from functools import cached_property

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Director
from manypaths.engine.continuous import layers
from manypaths.engine.effects import running
from manypaths.engine.events import phasing, zones
from manypaths.engine.queries import filters
from manypaths.engine.state.objects import Ctx
from manypaths.engine.turn import pregame
from manypaths.explain.staging.goals import WAYS, goals_of
from manypaths.explain.staging.stage import made_up
from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import mana, terms, tree, types
from manypaths.model import selectors as s
from manypaths.model.card import Abilities, Card
from manypaths.oracle.compiler import compile_card

from checking import failures, supported_cards
from checking.trials import Trial, difference

SECONDS = 10  # of CPU time for one card
LAWS = {}  # each takes a case, and gives what is wrong: "" for nothing, None if it doesn't apply
FROM_ANY_ZONE = "deathtouch|lifelink|wither|infect"  # 702.2d, 702.15d, 702.80c, 702.90e
OPTIONAL = re.compile(
    r"((When|At|If|As) [^.]*, y|Whenever [^.]*, y|Y)ou may [^.]*\.( (If|When) you do, [^.]*\.)?"
)


class Case:
    """One goal of one card, in the first position made for it in which the goal is reached."""

    def __init__(self, card, goal, seed, tracing=False):
        self.card, self.goal, self.seed, self.ability = card, goal, seed, goal.ability
        self.tracing = tracing
        self.trials = []  # the last two
        for number in range(4):
            self.number = number
            self.usual = self.trial().play()
            self.is_reached = goal.key() in self.usual.reached
            if self.is_reached or not isinstance(goal.ability, a.Triggered | a.Activated | None):
                break

    def trial(self, *changes):
        trial = Trial(self.card, self.goal, self.seed, self.number)
        trial.g.tracing = self.tracing
        for change in changes:
            change(trial)
        self.trials = [*self.trials[-1:], trial]
        return trial

    def compare(self, change, control=None):
        other = self.usual if control is None else self.trial(control).play()
        return difference(self.trial(change).play(), other)

    def says(self, words):
        """Whether the card has some words, or a keyword that might stand for them."""
        return self._has_keyword or re.search(words, self.text, re.IGNORECASE) is not None

    @cached_property
    def text(self):
        return " ".join(f"{face.type_line} {face.text}" for face in self.card.facts.faces)

    @cached_property
    def _has_keyword(self):
        abilities = tree.walk(tuple(face.abilities.every for face in self.card.faces))
        return any(
            getattr(ability, "keyword", "") and not isinstance(ability, a.Keyword)
            for ability in abilities
        )

    @property
    def is_own_permanent(self):
        """The goal is an ability of the card itself, which is on the battlefield at the start."""
        holder = self.usual.stage.holder
        return holder.zone == terms.BATTLEFIELD and not self.goal.given and len(self.card.faces) < 2


def law(check):
    LAWS[check.__name__] = check
    return check


@law
def player_names(case):
    """Renaming the players changes nothing, even to the card's name or to each other's."""

    def rename(trial):
        for player, name in zip(trial.g.players, ("B", case.card.name, "you"), strict=False):
            player.base.name = name

    return case.compare(rename)


@law
def order(case):
    """The battlefield and hands have no order (400.5)."""

    def reverse(trial):
        for zone in (trial.g.battlefield, *(player.hand for player in trial.g.players)):
            zone.reverse()

    # Chance is dealt out in the order of the zone: the first coin goes to the first creature.
    is_by_chance = re.search("random|[Ss]huffle|a coin for each", case.text) or case.usual.had_tie
    is_paid_freely = re.search("Return [^.]*(Islands|lands)", case.text)  # automatically, by either
    is_asked_in_turn = re.search("alone|from among", case.text)  # an answer narrows the next
    return None if is_by_chance or is_paid_freely or is_asked_in_turn else case.compare(reverse)


@law
def other_zones(case):
    """A noun without a zone matches nothing off the battlefield (109.2), nor does a permanent's
    ability work there (113.6). Look-alikes in graveyards and exile deal damage and get counters."""

    def add(trial, alike):
        for permanent in trial.g.battlefield.copy():
            for zone in (terms.GRAVEYARD, terms.EXILE):
                card = permanent.card if alike and permanent.card else made_up(permanent.name(), 0)
                decoy = pregame.add_card(trial.g, card, permanent.controller, zone)
                trial.labels[decoy.id] = f"decoy #{decoy.id}"
                hits = (e.Hit(s.ONE, s.EVERYONE), e.Hit(s.ONE, s.All(s.OfType(types.CREATURE))))
                acts = e.then(e.Damage(s.THIS, hits), e.PutCounters("+1/+1", s.ONE, s.THIS))
                if zone == terms.GRAVEYARD and permanent in trial.g.battlefield[-2:]:
                    trial.stage.instruct(acts, Ctx(decoy.id, decoy.owner))

    if case.says(f"card|source|graveyard|exile|protection|descend|mill|{FROM_ANY_ZONE}"):
        return None
    return case.compare(lambda trial: add(trial, True), lambda trial: add(trial, False))


@law
def phased_out(case):
    """A phased-out permanent is treated as though it did not exist (702.26b)."""

    def add(trial):
        g = trial.g
        twins = [_twin(g, obj, terms.BATTLEFIELD) for obj in g.battlefield.copy() if obj.card]
        waiting = g.pending.copy()
        phasing.hold_out(g, twins, g.players[0], False)
        g.pending = waiting

    return None if re.search("phase[sd]? (in|out)|Restart", case.text) else case.compare(add)


@law
def owners(case):
    """Control counts, and not ownership (109.5): every permanent is the next player's card."""

    def disown(trial, seats):
        trial.sees_owners = False
        for obj in trial.g.battlefield:
            obj.owner = (obj.owner + seats) % len(trial.g.players)

    if case.says(r"\bown|graveyard|commander|descend|exile|returned|you create"):
        return None
    if any(player.lost for player in case.usual.g.players):  # their cards leave too (800.4a)
        return None
    return case.compare(lambda trial: disown(trial, 1), lambda trial: disown(trial, 0))


@law
def namesakes(case):
    """A card's name in its own text means that object, and no other of the name (201.5)."""

    def rename(trial):
        for obj in trial.g.objects:
            if obj.id in trial.stage.props and not obj.base.types & types.LEGENDARY:
                obj.base.name = case.card.faces[case.goal.face].name

    return None if case.says("name|cop(y|ies)|populate|token|Ring tempts") else case.compare(rename)


@law
def lost_abilities(case):
    """A permanent that has lost its abilities plays as one that never had any, but for what they
    do in earlier layers (613.6). However it was cast, it has none but those that it gains."""

    def humble(trial):
        losing = a.Static(s.All(s.ANYTHING), (c.Remove(),), zone=terms.COMMAND)
        pregame.add_card(trial.g, made_up("Law", types.INSTANT, (losing,)), 0, terms.COMMAND)

    def blank(trial):
        humble(trial)
        _rewrite(trial, ())

    giving = ["gain", "suspend", "awaken", *(f"{kind} counter" for kind in terms.KEYWORD_COUNTERS)]
    if isinstance(case.ability, WAYS) and not re.search("|".join(giving), case.text, re.IGNORECASE):
        trial, kept = case.trial(humble), set()
        trial.at_priority = lambda g: kept.update(
            ability.text for obj in g.battlefield for ability in obj.now.abilities.every
        )
        trial.play()
        return f"it has {sorted(kept)}" if kept else ""
    early = (c.Retype, c.Recolor, c.GiveControl, c.Rename)
    own = case.card.whole.abilities.every
    lasts = [
        ability
        for ability in own
        if isinstance(ability, a.Static) and tree.contains(ability, early, c.Grant)
    ]
    elsewhere = [
        ability
        for ability in own
        if getattr(ability, "zone", terms.BATTLEFIELD) != terms.BATTLEFIELD
    ]
    keeps_its_form = tree.contains(own, e.EnterAs)  # which it may have taken before the law (707.2)
    if not case.is_own_permanent or lasts or elsewhere or keeps_its_form:
        return None
    return case.compare(humble, blank)


@law
def two_instances(case):
    """Two instances of an ability work independently (113.2c): they trigger twice as often, and
    if each may be activated only once, they may be twice."""
    ability = case.ability
    is_limited = isinstance(ability, a.Activated) and (ability.once_each_turn or ability.only_once)
    if not (case.is_own_permanent and case.is_reached) or case.goal.mode or ability.is_mana:
        return None
    may_have_no_mode = re.search("choose (any number|up to)", ability.text)
    if not (is_limited or isinstance(ability, a.Triggered)) or may_have_no_mode:
        return None
    if is_limited:
        ability = replace(ability, cost=e.Cost(), script=a.script_of(e.NOTHING), only_if=None)
    counts = []
    for instances in (1, 2):
        trial, seen = case.trial(), set()
        others = [other for other in case.card.whole.abilities.every if other != case.ability]
        _rewrite(trial, (*others, *[ability] * instances))
        trial.goal = replace(case.goal, ability=ability)

        def count(g, trial=trial, seen=seen):
            if is_limited or not seen:
                own = [obj for obj in g.stack if obj.stacked.ctx.source == trial.stage.holder.id]
                seen.update(obj.id for obj in own if obj.stacked.ability == ability)
            trial.acts |= is_limited and len(seen) < 5

        trial.at_priority = count
        trial.play()
        counts.append(len(seen))
    return "" if counts[1] == 2 * counts[0] else f"{counts[0]} with one, {counts[1]} with two"


@law
def declining(case):
    """Declining an optional trigger or replacement is as not having it (603.5, 614.1a)."""
    ability = case.ability
    if not isinstance(ability, a.Triggered | a.Replacement) or not OPTIONAL.fullmatch(ability.text):
        return None
    does_more = re.search(
        r"may (cast|play) [^.]*(this turn|until)|turn, you may|unless|the next", ability.text
    )
    if case.goal.given or len(case.card.faces) > 1 or does_more:
        return None

    def decline(trial):
        trial.declines = True

    def remove(trial):
        decline(trial)
        _rewrite(trial, [other for other in case.card.whole.abilities.every if other != ability])

    return case.compare(decline, remove)


@law
def copies(case):
    """A copy was not cast, and no mana was spent on it (707.10), however the original was."""

    def copy(g, cast_from, spent, held):
        spell = next((obj for obj in g.stack if obj.card is case.card), None)
        if spell is not None:
            record = spell.stacked = spell.stacked.copy()
            record.cast_from, record.spent, record.held_as_cast = cast_from, spent, held
            record.spent_from = [0] * len(spent) if record.spent_from else []
            waiting = g.stack.copy()
            _do(g, e.CopySpell(s.THIS), Ctx(spell.id, 0))
            g.pending = []
            for obj in waiting:
                ending = e.Counter(s.THIS) if obj.is_ability() else e.Move(s.THIS, terms.EXILE)
                _do(g, ending, Ctx(obj.id, 0))

    def cast_as(*record):
        return lambda trial: setattr(trial, "response", lambda g: copy(g, *record))

    is_spell = isinstance(case.ability, (a.SpellAbility, *WAYS)) or case.ability is None
    if not (is_spell and case.is_reached) or case.card.faces[case.goal.face].types & types.LAND:
        return None
    every_type = [mana.SNOW_MANA | 1 << place for place in range(6)] * 4
    lavishly, freely = cast_as(terms.HAND, every_type, True), cast_as(terms.GRAVEYARD, [], False)
    return case.compare(lavishly, freely)


@law
def new_objects(case):
    """A permanent that leaves and returns is a new object (400.7). So with an ability on the stack,
    that is the same as if another card of its name came in its place."""

    def flicker(trial, g, swapped):
        for obj in [obj for obj in g.battlefield if obj.card and obj.attached_to < 0]:
            for card in _finish(g, zones.move_all(g, [obj], terms.EXILE)):
                if card.zone == terms.EXILE:
                    twin = _twin(g, card, terms.EXILE)
                    back, away = (twin, card) if swapped else (card, twin)
                    _finish(g, zones.move_all(g, [away], terms.COMMAND))
                    _finish(g, zones.move_all(g, [back], terms.BATTLEFIELD))
                    trial.labels[back.origin] = trial.labels.get(obj.origin, obj.name())
                    trial.unseen.add(away.origin)
        g.pending = []

    def respond(swapped):
        return lambda trial: setattr(trial, "response", lambda g: flicker(trial, g, swapped))

    if not case.is_reached or re.search("[Cc]ommander|source of your choice", case.text):
        return None
    return case.compare(respond(False), respond(True))


@law
def lost_sources(case):
    """An ability on the stack does to others what it would have, though its source has left
    (113.7a, 608.2h). Those whose words can make its presence matter are left out."""
    depends = (
        r"\b(if|unless|each|all|number of|among|fights?|until this|as long as|attach|exchange"
        r"|enchanted|equipped|prevent|block|leaves|transform|you control|instead|control of"
        r"|total|shuffle|sacrific|move|bolster|endure|devour|amass"
        r"|proliferate|populate|time travel|blight|or up to one target|then )"
    )
    ability = case.ability
    if not isinstance(ability, a.Triggered | a.Activated) or ability.keyword:
        return None
    effect = re.split("[,:] ", ability.text, maxsplit=1)[-1]
    if not (case.is_own_permanent and case.is_reached) or re.search(depends, effect, re.IGNORECASE):
        return None

    def respond(trial, leaves):
        def leave(g):
            source = g.latest(trial.stage.holder.id)
            hosts = [obj.attached_to for obj in g.battlefield]
            is_needed = source.id in [*filters.targets_of(g.stack[-1]), *hosts]
            if leaves and source.zone == terms.BATTLEFIELD and not is_needed:
                _finish(g, zones.move_all(g, [source], terms.COMMAND))
                g.pending = []

        _rewrite(trial, [ability])
        trial.unseen.add(trial.stage.holder.origin)
        trial.response, trial.stops_after_response = leave, True

    return case.compare(lambda trial: respond(trial, True), lambda trial: respond(trial, False))


def _twin(g, obj, zone):
    return pregame.add_card(g, obj.card, obj.controller, zone)


def _rewrite(trial, abilities):
    """The trial's card has these abilities in place of its own."""
    holder, old = trial.stage.holder, trial.card
    face = old.whole.copy()
    face.abilities = Abilities(tuple(abilities))
    holder.card = trial.card = Card(old.facts, (face,), face, old.identity)
    if holder.face_up_base is None:
        holder.base = holder.now = face
    else:
        holder.face_up_base = face


def _finish(g, work):
    g.director = Director()
    result = asking.finish(work)
    g.director = None
    layers.refresh(g)
    return result


def _do(g, effect, ctx):
    _finish(g, running.run(g, effect, ctx))


def check_card(card, laws=LAWS, seed=0, show=False):
    """For each law that covers the card, what is wrong, or else an empty string."""
    found = {}
    for goal in goals_of(card):
        case = Case(card, goal, seed, show)
        for name in [name for name in laws if not found.get(name)]:
            try:
                with failures.cpu_limit(SECONDS):
                    wrong = LAWS[name](case)
            except Exception as error:
                wrong = failures.describe(error)
            if wrong is not None:
                found[name] = wrong and f"{goal.describe(card)}: {wrong}"
            for trial in case.trials if wrong and show else ():
                print("--", *(note.text for note in trial.g.trace), sep="\n")
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    supported_cards.add_arguments(parser)
    parser.add_argument("--law", action="append", choices=LAWS, help="only this; repeatable")
    parser.add_argument("--trace", action="store_true", help="tell the plays that break a law")
    args, covered, broken = parser.parse_args(), Counter(), Counter()
    for facts in supported_cards.facts_of(supported_cards.chosen(args)):
        found = check_card(compile_card(facts), args.law or LAWS, args.seed, args.trace)
        for name, wrong in found.items():
            covered[name] += 1
            if wrong:
                broken[name] += 1
                print(f"{name}\t{facts.name}\t{wrong}", flush=True)
    for name in args.law or LAWS:
        print(f"{name}: {covered[name]} cards, {broken[name]} broke it")
    return 1 if broken else 0


if __name__ == "__main__":
    sys.exit(main())
