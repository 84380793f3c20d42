"""Playing a template on one card: the ordinary steps of a scenario, and a few more."""

import re
from functools import cache
from itertools import chain

from manypaths.catalog.pool import Pool, compiled, custom_card
from manypaths.engine.choices import asking
from manypaths.engine.effects import running
from manypaths.engine.events import zones
from manypaths.engine.state.objects import NOBODY, Ctx, Mana, Obj
from manypaths.engine.turn import pregame, priority
from manypaths.engine.verdict import Verdict
from manypaths.explain.staging.stage import made_up
from manypaths.model import abilities as a
from manypaths.model import effects as e
from manypaths.model import mana, terms, types
from manypaths.scenarios import plays
from manypaths.scenarios.director import ScriptFailure
from manypaths.scenarios.documents import document_of
from manypaths.scenarios.run import Run
from manypaths.scenarios.schema import Scenario, checked
from manypaths.text import fold

from rulings.drafting import EFFECT, Draft
from rulings.fitting import Misfit
from rulings.observing import differences, position, tallies
from rulings.props import Props, PropsFirst, casting_abilities

PLENTY = "WUBRGC" * 12


@cache
def _effect(text):
    """A source in the command zone, whose one free ability does what an instant's text would."""
    script = compiled(custom_card(EFFECT, "Instant", "{0}", text)).faces[0].abilities.script
    ability = a.Activated(e.Cost(), script, terms.COMMAND, text=text)
    return made_up(EFFECT, types.ARTIFACT, (ability,))


class Trial(Run):
    """`is_set_up` once the given steps have gone as they say."""

    def __init__(self, data, fit, store):
        self.fit, self.is_set_up, self.marked = fit, False, []
        self.has_props = data.get("props", True)
        self.relies_on_props = False  # for the targets of the step that is being made
        draft = Draft(data, fit)
        self.steps, self.last_given = draft.steps, draft.last_given
        document = document_of(draft.scenario())
        scenario = checked(Scenario, document.data, document)
        custom = tuple(custom_card(**card.model_dump()) for card in scenario.cards)
        super().__init__(scenario, document, Pool(store, custom), None)
        self.director = PropsFirst(self.g, self.names)

    def _holder(self):
        """The card under test, wherever it now is."""
        found = self.names.find(self.g, self.fit.values["whole"])
        found = [obj for obj in found if obj.card is not None and not obj.is_ability()]
        if not found:
            raise ScriptFailure("the card is not in the game")
        return found[0]

    def _build(self):
        builder = super()._build()
        for step in self.steps:
            if "do" in step:
                self.g.admit(_effect(step["do"]))
        if self.has_props and self.scenario.start != terms.PREGAME:
            holder = self._holder()
            props = Props(self.g, holder)
            is_loose = holder.zone == terms.BATTLEFIELD and holder.attached_to == NOBODY
            if is_loose and holder.now.abilities.enchant is not None:
                props.give_host(holder)
            props.furnish(
                tuple(ability for face in self.fit.card.faces for ability in face.abilities.every)
            )
            self.g.pending = []
        self.placed = [obj for obj, _, _ in builder.placed]
        return builder

    def _set_up(self):
        super()._set_up()
        for obj in self.placed:
            if obj.zone == terms.BATTLEFIELD and not self.g.is_permanent(obj):
                raise ScriptFailure("a permanent of the position does not stay")

    def _take_step(self, number, step, checks):
        own, where = self.steps[number], self._where(number)
        if "mana" in own:
            self._fill_pool(self._by(number), own["mana"])
        if "mark" in own:
            self.marked = [tallies(self.g, player) for player in self.g.players]
            self.marked_position = position(self.g, self.fit.card)
        elif "uncover" in own:
            self._uncover()
        elif "remove_targets" in own:
            self._remove_targets(own["remove_targets"])
        elif "change" in own:
            self._check_change(own["change"], where)
        elif "on_stack" in own:
            self._check_stack(own["on_stack"], where)
        elif "use" in own:
            Props(self.g, self._holder()).trigger(self.fit.ability)
            asking.finish(priority.settle(self.g))
        elif "do" in own:
            self._do(number, step, own)
        elif step.verb in ("cast", "activate", "special"):
            self._pay_and_act(number, step, own)
        else:
            super()._take_step(number, step, checks)
        if number <= self.last_given and self.problems:
            raise ScriptFailure(self.problems[0])
        self.is_set_up |= number == self.last_given

    def _fill_pool(self, seat, letters):
        kinds = mana.parse_mana(letters)
        self.g.players[seat].pool = [Mana(kind | mana.SNOW_MANA) for kind in kinds]

    def _pay_and_act(self, number, step, own):
        """Unless the template says what pays, there is plenty of mana for this step alone."""
        seat = self._by(number)
        setup = self.scenario.players[self.names.players[seat]]
        is_lent = not ({"mana", "pay", "activating"} & own.keys() or setup.mana)
        if is_lent:
            self._fill_pool(seat, PLENTY)
        faces = {face.name: face for face in self.fit.card.faces}
        is_own = (step.cast or step.activate) in faces
        self.relies_on_props = is_own and self.has_props and not (step.targets or step.refused)
        height = len(self.g.stack)
        if is_own and self.has_props and step.cast and step.targets is None:
            face = faces[step.cast]
            is_plain = len(getattr(face.abilities.script, "modes", "")) == 1
            if is_plain and face.types & types.INSTANT and all(map(Obj.is_ability, self.g.stack)):
                Props(self.g, self._holder()).furnish(casting_abilities(face), on_stack=True)
        self._act(number, step)
        self.relies_on_props = False
        if step.refused or step.dry_run:
            del self.g.stack[height:]
        if is_lent:
            self._fill_pool(seat, "")

    def _try(self, start, attempt, for_real):
        outcome = super()._try(start, attempt, for_real)
        if self.relies_on_props and isinstance(outcome, Verdict) and "601.2c" in outcome.rules:
            raise Misfit("no prop can be its target")
        return outcome

    def _do(self, number, step, own):
        seat = self._by(number)
        source = pregame.add_card(self.g, _effect(own["do"]), seat, terms.COMMAND)
        self.names.labels[fold(EFFECT)] = [source.origin]
        self._act(number, step)
        g = self.g
        command = g.zone(terms.COMMAND, seat)
        command.remove(g.objects[source.id])
        while not (own.get("hold") or g.over) and any(
            obj.is_ability() and obj.stacked.ctx.source == source.id for obj in g.stack
        ):
            plays.resolve_one(g)

    def _uncover(self):
        """Resolve what lies above the card's spell, or if it is none, above its ability."""
        name = self.fit.values["whole"]
        found = self.names.among(self.g, name, self.g.stack)
        if not found:
            raise ScriptFailure("nothing of the card's is on the stack")
        while found[0] in self.g.stack[:-1] and not self.g.over:
            plays.resolve_one(self.g)

    def _remove_targets(self, count):
        self._uncover()
        g, spell = self.g, self.g.stack[-1]
        named = [ids for chosen in spell.stacked.targets for ids in chosen.names.values()]
        targets = [g.objects[number] for number in dict.fromkeys(chain(*named))]
        gone = targets if count == "all" else targets[:count]
        if not gone or any(obj.zone == terms.EXILE for obj in gone):
            raise Misfit("it has no targets that can be exiled")
        hiding = _effect("You gain shroud until end of turn.").whole.abilities.activated[0]
        for player in [obj for obj in gone if obj.zone == terms.PLAYERS]:
            asking.finish(running.run(g, hiding.script.modes[0].effect, Ctx(player.id, player.id)))
        asking.finish(zones.move_all(g, [obj for obj in gone if obj not in g.players], terms.EXILE))
        asking.finish(priority.settle(g))
        self._uncover()

    def _check_change(self, wanted, where):
        if wanted == "nothing":
            found = differences(position(self.g, self.fit.card), self.marked_position)
            self.problems += [f"{where}{difference}" for difference in found]
            return
        for name, changes in wanted.items():
            seat = self.names.seat(name, where)
            before, now = self.marked[seat], tallies(self.g, self.g.players[seat])
            for what, change in changes.items():
                if (actual := now.get(what, 0) - before.get(what, 0)) != change:
                    self.problems.append(f"{where}{name}'s {what} is {actual:+}, not {change:+}")

    def _check_stack(self, wanted, where):
        """A number alone is of the ability that the template is about."""
        texts = [obj.stacked.ability.text for obj in self.g.stack if obj.is_ability()]
        counts = wanted if isinstance(wanted, dict) else {self.fit.wording: wanted}
        for wording, count in counts.items():
            actual = sum(bool(re.search(wording, text, re.I | re.S)) for text in texts)
            actual = len(self.g.stack) - len(texts) if wording == "spells" else actual
            if actual != count:
                self.problems.append(f"{where}{actual} of /{wording}/ on the stack, not {count}")
