"""Playing a template on one card: the ordinary steps of a scenario, and a few more."""

import re
from functools import cache
from typing import NamedTuple

from manypaths.catalog.pool import Pool, compiled, custom_card
from manypaths.catalog.store import Store
from manypaths.engine.choices import asking
from manypaths.engine.state.objects import NOBODY, Mana
from manypaths.engine.turn import pregame, priority
from manypaths.engine.verdict import Verdict
from manypaths.errors import ManypathsError
from manypaths.explain.staging.stage import made_up
from manypaths.model import abilities as a
from manypaths.model import effects as e
from manypaths.model import mana, terms, types
from manypaths.scenarios import plays
from manypaths.scenarios.director import ScriptFailure
from manypaths.scenarios.documents import document_of
from manypaths.scenarios.run import Run
from manypaths.scenarios.schema import ZONES, Scenario, checked

from checking import failures
from rulings.fitting import Misfit, fit_of
from rulings.props import Props, PropsFirst, casting_abilities
from rulings.templates import PLAYERS, SCENARIO_KEYS, listed

SECONDS = 5  # of CPU time for one card
PLENTY = "WUBRGC" * 12
EFFECT = "Made-up Effect"
_OWN_VERBS = ("use", "change", "on_stack", "mark")
_OWN_MODIFIERS = ("do", "hold", "mana")
_WORDS = {
    "resolve": {"resolve": "all"},
    "cast": {"cast": "$card"},
    "use": {"use": "$card"},
    "mark": {"mark": True},
}


class Outcome(NamedTuple):
    """`status` is "passed", "failed" or "not fitted"."""

    status: str
    message: str = ""
    trace: tuple = ()


class RememberingStore(Store):
    def __init__(self):
        super().__init__()
        self.find = cache(super().find)


@cache
def _effect(text):
    """A source in the command zone, whose one free ability does what an instant's text would."""
    script = compiled(custom_card(EFFECT, "Instant", "{0}", text)).faces[0].abilities.script
    ability = a.Activated(e.Cost(), script, terms.COMMAND, text=text)
    return made_up(EFFECT, types.ARTIFACT, (ability,))


def _steps(data, key):
    return [_WORDS[step] if isinstance(step, str) else step for step in listed(data.get(key))]


def _tallies(g, player):
    zones = {zone: len(g.zone(zone, player.id)) for zone in ("hand", "graveyard", "library")}
    return {
        "life": player.life,
        "battlefield": sum(obj.controller == player.id for obj in g.battlefield),
        "exile": sum(obj.owner == player.id for obj in g.zone(terms.EXILE, player.id)),
        **zones,
        **player.counters,
    }


class Trial(Run):
    """`is_set_up` once the given steps have gone as they say."""

    def __init__(self, data, fit, store):
        self.fit, self.is_set_up, self.marked = fit, False, []
        self.has_props = data.get("props", True)
        self.relies_on_props = False  # for the targets of the step that is being made
        given = [*_steps(data, "given"), {"mark": True}]
        self.last_given = len(given) - 1
        self.steps = [self._using(step) for step in fit.filled(given + _steps(data, "script"))]
        players = {name: data.get(name) or {} for name in PLAYERS[:2]}
        players |= {name: data[name] or {} for name in PLAYERS[2:] if name in data}
        if not re.search(r"\$(card|front|back|whole)\b", str(players)):
            zone = self._usual_zone()
            own = [*listed(players["Alice"].get(zone)), "$card"]
            players["Alice"] = players["Alice"] | {zone: own}
        position = {key: data[key] for key in SCENARIO_KEYS if key in data} | {"players": players}
        document = document_of(
            fit.filled(position) | {"script": [self._ordinary(step) for step in self.steps]}
        )
        scenario = checked(Scenario, document.data, document)
        custom = tuple(custom_card(**card.model_dump()) for card in scenario.cards)
        super().__init__(scenario, document, Pool(store, custom), None)
        self.director = PropsFirst(self.g, self.names)

    def _usual_zone(self):
        """Where the card begins, if the template doesn't say."""
        fit = self.fit
        name = fit.values["card"]
        if isinstance(fit.ability, a.Activated | a.AlternativeCost) and fit.ability.zone in ZONES:
            return fit.ability.zone
        is_played = any(name in (step.get("cast"), step.get("play")) for step in self.steps)
        is_permanent = fit.card.faces[fit.face].types & types.PERMANENT
        return terms.BATTLEFIELD if is_permanent and not is_played else terms.HAND

    def _using(self, step):
        """`use` is a cast or an activation, unless the ability is a triggered one."""
        ability = self.fit.ability
        if "use" not in step or isinstance(ability, a.Triggered):
            return step
        rest = {key: value for key, value in step.items() if key != "use"}
        script = getattr(ability, "script", None)
        if script is not None and len(script.modes) > 1 and "modes" not in rest:
            modes = [re.search(self.fit.wording, mode.text, re.I) for mode in script.modes]
            places = sorted(range(len(modes)), key=lambda place: not modes[place])
            count = max(1, getattr(script.low, "value", 1))
            rest["modes"] = sorted(place + 1 for place in places[:count])
        if isinstance(ability, a.Activated):
            return {"activate": step["use"], "ability": ability.text[:200], **rest}
        if isinstance(ability, a.AlternativeCost | a.AdditionalCost | a.Morph) and ability.keyword:
            rest = {"with": ability.keyword, **rest}
        return {"cast": step["use"], **rest}

    def _ordinary(self, step):
        """The step as the judge knows it, which for one of ours is one that does nothing."""
        if step.keys() & _OWN_VERBS:
            return {"expect": {}}
        kept = {key: value for key, value in step.items() if key not in _OWN_MODIFIERS}
        if "do" not in step:
            return kept
        aimed = {"targets": [self.fit.values["card"]]} if "target" in step["do"].lower() else {}
        return {"activate": EFFECT, **aimed, **kept}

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
            props.furnish(tuple(it for face in self.fit.card.faces for it in face.abilities.every))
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
        if "mark" in own:
            self.marked = [_tallies(self.g, player) for player in self.g.players]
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
            if "mana" in own:
                self._fill_pool(self._by(number), own["mana"])
            super()._take_step(number, step, checks)
        if number <= self.last_given and self.problems:
            raise ScriptFailure(self.problems[0])
        self.is_set_up |= number == self.last_given

    def _fill_pool(self, seat, letters, snow=0):
        self.g.players[seat].pool = [Mana(kind | snow) for kind in mana.parse_mana(letters)]

    def _pay_and_act(self, number, step, own):
        """Unless the template says what pays, there is plenty of mana for this step alone."""
        seat = self._by(number)
        setup = self.scenario.players[self.names.players[seat]]
        is_lent = not ({"mana", "pay", "activating"} & own.keys() or setup.mana)
        if is_lent or "mana" in own:
            self._fill_pool(seat, own.get("mana", PLENTY), mana.SNOW_MANA)
        is_own = self.fit.values["card"] in (step.cast, step.activate)
        self.relies_on_props = is_own and self.has_props and not (step.targets or step.refused)
        if is_own and self.has_props and step.cast and step.targets is None:
            face = self.fit.card.faces[self.fit.face]
            if face.types & types.INSTANT and len(getattr(face.abilities.script, "modes", "")) == 1:
                Props(self.g, self._holder()).furnish(casting_abilities(face), on_stack=True)
        self._act(number, step)
        self.relies_on_props = False
        if is_lent:
            self._fill_pool(seat, "")

    def _try(self, start, attempt, for_real):
        outcome = super()._try(start, attempt, for_real)
        if self.relies_on_props and isinstance(outcome, Verdict) and "601.2c" in outcome.rules:
            raise Misfit("no prop can be its target")
        return outcome

    def _do(self, number, step, own):
        seat = self._by(number)
        if "mana" in own:
            self._fill_pool(seat, own["mana"])
        source = pregame.add_card(self.g, _effect(own["do"]), seat, terms.COMMAND)
        self._act(number, step)
        g = self.g
        command = g.zone(terms.COMMAND, seat)
        command.remove(g.objects[source.id])
        while not (own.get("hold") or g.over) and any(
            obj.is_ability() and obj.stacked.ctx.source == source.id for obj in g.stack
        ):
            plays.resolve_one(g)

    def _check_change(self, wanted, where):
        for name, changes in wanted.items():
            seat = self.names.seat(name, where)
            before, now = self.marked[seat], _tallies(self.g, self.g.players[seat])
            for what, change in changes.items():
                if (actual := now.get(what, 0) - before.get(what, 0)) != change:
                    self.problems.append(f"{where}{name}'s {what} is {actual:+}, not {change:+}")

    def _check_stack(self, wanted, where):
        """A number alone is of the ability that the template is about."""
        texts = [obj.stacked.ability.text for obj in self.g.stack if obj.is_ability()]
        counts = wanted if isinstance(wanted, dict) else {self.fit.wording: wanted}
        for wording, count in counts.items():
            actual = sum(bool(re.search(wording, text, re.I | re.S)) for text in texts)
            if actual != count:
                self.problems.append(f"{where}{actual} of /{wording}/ on the stack, not {count}")


def _play(data, fit, store):
    trial = Trial(data, fit, store)
    try:
        with failures.cpu_limit(SECONDS):
            trial.play()
    except ScriptFailure as failure:
        trial.problems.append(str(failure))
    except Misfit:
        raise
    except Exception as error:
        trial.is_set_up = True
        trial.problems.append(failures.describe(error))
    status = "passed" if not trial.problems else "failed" if trial.is_set_up else "not fitted"
    return Outcome(status, "; ".join(dict.fromkeys(trial.problems)), tuple(trial.g.trace))


def outcome_of(template, card, store):
    """It is not fitted if its print rules it out, or the given steps or the control go wrong."""
    try:
        fit = fit_of(template, card)
        if "control" in template.data:
            control = _play(template.data | template.data["control"], fit, store)
            if control.status != "passed":
                return Outcome("not fitted", f"control: {control.message}", control.trace)
        return _play(template.data, fit, store)
    except Misfit as misfit:
        return Outcome("not fitted", str(misfit))
    except ManypathsError as error:
        return Outcome("failed", f"the template is faulty: {error}")
