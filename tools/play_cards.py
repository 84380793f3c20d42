"""Play every supported card in positions made for it, under the engine's invariants.

    python tools/play_cards.py --range 0:5000
    python tools/play_cards.py --trace "Card Name"

A card's goals are each way of casting or playing each face, each mode, and each activated or
triggered ability that it has or gives. It reports each error and each goal that it did not reach.
It needs imported cards. The exit status is 1 if there was an error.
"""

import argparse
import sys
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass

from manypaths.engine import driver
from manypaths.engine.stack import activating
from manypaths.engine.turn import priority
from manypaths.errors import UnsupportedCard
from manypaths.explain.staging.goals import WAYS, goals_of
from manypaths.model import abilities as a
from manypaths.model import terms
from manypaths.oracle.compiler import compile_card

from checking import failures, invariants, supported_cards
from situations.situation import Situation

ATTEMPTS = 12  # at each goal
DECISIONS = 400  # in one attempt
SECONDS = 5  # of CPU time, after which a card is taken to hang


@dataclass
class Report:
    goals: int
    missed: list
    error: str = ""


class Attempt(Situation):
    """The players make for the goal, and otherwise pass and answer at random."""

    def __init__(self, *given, upset=False):
        super().__init__(*given, upset)
        self.taken = None  # the last action for the goal, and what it reaches unless reversed
        self.reached = set()
        self.trace = []

    def run(self, show):
        """Give the keys of the goals that were reached."""
        try:
            self.set_up()
            self.play()
        finally:
            if show:
                print(f"-- {self.goal.describe(self.card)}: attempt {self.number + 1}")
                print(*(line.text for line in self.trace), sep="\n")
        uncited = [line.template for line in self.trace if not (line.text and line.rules)]
        assert not uncited, f"no rule is cited for {uncited}"
        return self.reached

    def play(self):
        g = self.stage.g
        dealt = invariants.cards(g)
        beginning, place = priority.next_step(g), None
        with suppress(StopIteration):
            while True:
                place = self._answer(g, beginning.send(place))
        running, checked = driver.start(g), None
        try:
            while running.decision is not None and len(running.log) < DECISIONS:
                g, decision = running.state, running.decision
                if decision.kind == "priority":
                    self._notice(g)
                    if checked != (
                        checked := (len(g.objects), len(g.stack), len(g.lasting), g.attacked)
                    ):
                        self._check(running, dealt)
                    place = self._act(g, decision)
                    if place and self.number:
                        invariants.check_option(running, place, self.number)
                else:
                    place = self._answer(g, decision)
                running.answer(place)
            if running.decision is None and not any(player.lost for player in g.players):
                invariants.check_zones(g, dealt)
        finally:
            self.trace = running.state.trace
        self._notice(g)

    def _check(self, running, dealt):
        invariants.check_zones(running.state, dealt)
        invariants.check_caches(running)
        if running.log and not running.state.stack:
            invariants.check_view(running, self.rng.randrange(2), self.number)

    def _notice(self, g):
        """A spell or ability counts once it is on top of the stack, as the next to resolve."""
        for obj in g.stack[-1:]:
            stacked = obj.stacked
            self.reached.update(map(id, [stacked.ability, *stacked.chosen_modes()]))
            if (
                obj.card is self.card
                and stacked.ability is None
                and not isinstance(self.goal.ability, WAYS)
            ):
                self.reached.add(obj.face)
        ability = self.goal.ability
        if isinstance(ability, a.Triggered) and ability.is_mana:
            if any(ability.text == line.detail for line in g.trace):
                self.reached.add(id(ability))
        if self.taken is not None and self.taken[0] not in g.reversed:
            self.reached.add(self.taken[1])
            spell = g.objects[max(0, g.successor[self.taken[0].subject])]
            if spell.has(terms.SPLIT_SECOND) and spell.stacked is not None:  # nobody was asked
                self.reached.update(map(id, spell.stacked.chosen_modes()))
        self.taken = None

    def _act(self, g, decision):
        if self.stage.attackers and self.number % 4 == 2 and g.step in terms.STEPS[:6]:
            return 0  # wait for blockers
        for place, option in enumerate(decision.options):
            if option.verb == "pass":
                continue
            obj = g.objects[option.subject]
            if self.acts and obj.card is self.stage.holder.card and self._is_goal(obj, option):
                self.acts = option.verb == "special" and self.goal.ability.later is not None
                if option.verb == "play" or isinstance(self.goal.ability, a.SpellAbility | None):
                    self.taken = option, self.goal.face
                elif isinstance(self.goal.ability, (a.Activated, *WAYS)) and not self.acts:
                    self.taken = option, id(self.goal.ability)
                return place
            if self.upsetter is not None and obj.id == self.upsetter.id:
                if g.stack and self.goal.key() in self.reached:
                    self.upsetter = None
                    return place
            for prop in self.to_use:
                if prop.id == obj.id and prop.id in self.stage.props:
                    self.to_use.remove(prop)
                    return place
            if option.verb == "special" and obj.zone == terms.BATTLEFIELD:
                return place
        return 0

    def _is_goal(self, obj, option):
        ability = self.goal.ability
        if isinstance(ability, a.Activated):
            activates = option.verb in ("activate", "make mana")
            return activates and activating.abilities_of(obj)[option.number] == ability
        if isinstance(ability, a.SetAside) and obj.zone == terms.HAND:
            return option.verb == "special"
        if self.to_use:
            return option.verb not in ("cast", "special")
        way = ability.keyword if isinstance(ability, WAYS) else ""
        any_way = not isinstance(ability, WAYS) and ability is not None and self.number > 1
        if option.verb not in ("cast", "play") or option.number != self.goal.face:
            return False
        return option.detail == way or any_way

    def _answer(self, g, decision):
        options, kind, stage = decision.options, decision.kind, self.stage
        places = range(len(options))
        aim = None
        if decision.source >= 0:
            source = g.objects[decision.source]
            aim = stage.aims.get(source.id, stage.aims.get(source.origin))
        liked = [at for at in places if options[at].subject == aim]
        if kind in ("attack", "block"):
            fighters = stage.attackers if kind == "attack" else stage.blockers
            everyone = fighters and self.number % 3 == 2
            if not everyone and all(fighter.id != decision.source for fighter in fighters):
                return 0
            liked = liked or [at for at in places if options[at].verb == kind][:1]
        elif kind == "modes":
            modes = decision.question.modes
            liked = [at for at in places if modes[options[at].number - 1] is self.goal.mode]
        elif kind in ("x", "number"):
            liked = [at for at in places if 0 < options[at].number < 3 + self.number]
            liked = liked[-1:] if self.number > 3 else liked
        elif kind in ("may", "pay") and self.number != 4 and self.rng.randrange(5):
            liked = [at for at in places if options[at].verb == "yes"]
        elif decision.picks and self.number > 3:  # more may cost more
            liked = [at for at in places if options[at].verb == "done"]
        elif not liked and not decision.picks:
            liked = [at for at in places if options[at].verb != "done"]
        return self.rng.choice(liked or places)


def _has_instructions(card, goal):
    script = getattr(goal.ability or card.faces[goal.face].abilities, "script", None)
    return script is not None and not getattr(goal.ability, "is_mana", False) and not goal.mode


def play_card(card, seed=0, show=False):
    goals, reached = goals_of(card), set()
    counted = [aim for aim in goals if not isinstance(aim.ability, a.Replacement)]
    try:
        with failures.cpu_limit(SECONDS):
            for goal in goals:
                for number in range(ATTEMPTS if goal in counted else 1):
                    if goal.key() not in reached:
                        reached |= Attempt(card, goal, seed, number).run(show)
                if _has_instructions(card, goal):
                    Attempt(card, goal, seed, 1, upset=True).run(show)
    except Exception as error:
        return Report(len(counted), [], f"{failures.describe(error)} in: {goal.describe(card)}")
    return Report(len(counted), [aim.describe(card) for aim in counted if aim.key() not in reached])


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    supported_cards.add_arguments(parser)
    parser.add_argument("--trace", action="store_true", help="tell the story of each attempt")
    args, totals = parser.parse_args(), Counter()
    for facts in supported_cards.facts_of(supported_cards.chosen(args)):
        try:
            report = play_card(compile_card(facts), args.seed, args.trace)
        except UnsupportedCard:
            print(f"unsupported\t{facts.name}")
            continue
        for goal in report.missed:
            print(f"missed\t{facts.name}\t{goal}", flush=True)
        if report.error:
            print(f"error\t{facts.name}\t{report.error[:500]}", flush=True)
        totals.update(
            {
                "cards": 1,
                "with an error": bool(report.error),
                "not played at all": len(report.missed) == report.goals,
                "with every goal reached": not report.missed and not report.error,
                "goals": report.goals,
                "missed": len(report.missed),
            }
        )
    print(", ".join(f"{count:d} {what}" for what, count in totals.items()))
    return 1 if totals["with an error"] else 0


if __name__ == "__main__":
    sys.exit(main())
