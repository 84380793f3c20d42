"""Playing one made position for a turn, so that two plays of it can be compared.

The players' answers depend on what is asked, never on ids, names or the order of the options.
"""

from collections import Counter
from contextlib import suppress

from play_cards import DECISIONS, Attempt

from manypaths.engine import driver
from manypaths.engine.choices.decisions import Decision
from manypaths.engine.continuous import layers
from manypaths.engine.turn import priority


class Trial(Attempt):
    """Change it between making it and `play`. Then `outcome` has what each step left behind."""

    def __init__(self, card, goal, seed, number):
        super().__init__(card, goal, seed, number)
        self.set_up()
        self.g, self.seed = self.stage.g, seed
        self.g.turn_limit, self.g.tracing = self.g.turn, False
        self.labels = {obj.id: f"{obj.name()} #{obj.id}" for obj in self.g.objects}  # by origin
        self.labels |= {player.id: f"player {player.id}" for player in self.g.players}
        self.unseen = set()  # the origins of objects that the outcome leaves out
        self.sees_owners = True
        self.declines = False
        self.response = None  # called with the game, once the goal is first on top of the stack
        self.at_priority = None  # called with the game each time
        self.stops_after_response = False  # once what it responded to has left the stack
        self.outcome = {}
        self.had_tie = False  # triggers had to be ordered that nothing here tells apart
        self._asked = Counter()

    def play(self):
        layers.refresh(self.g)
        beginning, place = priority.next_step(self.g), None
        with suppress(StopIteration):
            while True:
                place = self._answer_in_order(beginning.send(place), self._answer)
        running, version, answered = driver.Driver(self.g, [], []), None, None
        while running.decision is not None and len(running.log) < DECISIONS:
            if running.decision.kind != "priority":
                running.answer(self._answer_in_order(running.decision, self._answer))
                continue
            self._notice(self.g)
            if self.at_priority is not None:
                self.at_priority(self.g)
            if self.response is not None and self.g.stack and self.goal.key() in self.reached:
                respond, self.response = self.response, None
                answered = self.g.stack[-1]
                respond(self.g)
                running = driver.Driver(self.g, [], running.log)
                continue
            if self.stops_after_response and answered and answered not in self.g.stack:
                break
            if not self.g.stack:
                if version != (version := self.g.version):
                    facts = self._facts()
                self.outcome[self.g.step] = facts
            running.answer(self._answer_in_order(running.decision, self._act))
        self.outcome["the end"] = self._facts()
        return self

    def _answer_in_order(self, decision, answer):
        options = decision.options
        places = sorted(range(len(options)), key=lambda place: self._rank(options[place]))
        if decision.kind == "type":  # those of the player's own creatures are offered first
            places.sort(key=lambda place: options[place].detail)
        if self.declines and decision.kind != "priority" and decision.player == 0:
            refusals = [place for place in places if options[place].verb in ("no", "done")]
            if refusals and decision.kind not in ("attack", "block"):
                return refusals[0]
        if decision.kind == "divide":
            return self._share(decision)
        self.had_tie |= decision.kind == "order" and len(set(map(self._rank, options))) < len(
            places
        )
        ordered = Decision(decision.player, decision.kind, [options[at] for at in places], "")
        ordered.source, ordered.question = decision.source, decision.question
        ordered.picks = decision.picks
        topic = decision.player, decision.kind, self._label(decision.source)
        self._asked[topic] += 1
        self.rng.seed(f"{self.seed} {self.card.name} {topic} {self._asked[topic]}")
        return places[answer(self.g, ordered)]

    def _share(self, decision):
        """As much as may be goes past the blockers, and the rest to the first by label."""
        division, place = decision.question.division, decision.question.share
        among = division.among[:-1] if division.overflow else division.among
        labels = [self._label(obj.id) for obj in among]
        return -1 % len(decision.options) * (place == len(among) or labels[place] == min(labels))

    def _rank(self, option):
        is_idle = option.verb in ("pass", "don't attack", "don't block")
        whose = self.g.objects[option.subject].controller if option.subject >= 0 else -1
        number = 0 if option.verb == "choose" and option.subject >= 0 else option.number
        return not is_idle, option.verb, self._label(option.subject), whose, option.text, number

    def _label(self, object_id):
        if object_id < 0:
            return ""
        obj = self.g.objects[object_id]
        if obj.is_ability():
            return f"ability of {self._label(obj.stacked.ctx.source)}"
        return self.labels.get(obj.origin) or obj.name()

    def _facts(self):
        g, facts = self.g, Counter()
        for player in g.players:
            counters, pool = sorted(player.counters.items()), len(player.pool)
            facts[f"player {player.id}", player.life, player.lost, *counters, f"{pool} mana"] += 1
        zones = [
            zone for owner in g.players for zone in (owner.library, owner.hand, owner.graveyard)
        ]
        for obj in [obj for zone in (*zones, g.exile, g.command) for obj in zone]:
            if obj.origin not in self.unseen:
                facts[self._label(obj.id), obj.zone, obj.owner * self.sees_owners] += 1
        for obj in g.battlefield:
            if obj.origin not in self.unseen:
                facts[self._permanent(obj)] += 1
        for lasting in g.lasting:
            affected = [g.objects[at] for at in lasting.objects or () if g.exists(g.objects[at])]
            seen = [self._label(obj.id) for obj in affected if obj.origin not in self.unseen]
            facts["a lasting effect", *sorted(seen)] += bool(seen) or lasting.objects is None
        return facts

    def _permanent(self, obj):
        now = obj.now
        gained = sorted(ability.text for ability, _ in now.gained)
        return (
            self._label(obj.id), obj.controller, f"{now.power}/{now.toughness}", now.types,
            now.subtypes, now.colors, now.abilities.keywords, *gained, obj.tapped, obj.damage,
            *sorted(obj.counters.items()), self._label(obj.attached_to), obj.attacking >= 0,
        )  # fmt: skip


def difference(one, other):
    """The first way in which two trials came out differently, in words; empty if there is none."""
    for step in {**one.outcome, **other.outcome}:
        first, second = one.outcome.get(step), other.outcome.get(step)
        if first is not None and second is not None and +first != +second:
            return f"in {step}: {list(first - second)[:3]}, not {list(second - first)[:3]}"
    return ""
