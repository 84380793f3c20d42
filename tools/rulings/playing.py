"""Playing a template on one card: the ordinary steps of a scenario, and a few more."""

import re
from dataclasses import replace
from functools import cache
from itertools import chain
from typing import NamedTuple

from manypaths.catalog.pool import Pool, compiled, custom_card
from manypaths.catalog.store import Store
from manypaths.engine.choices import asking
from manypaths.engine.events import zones
from manypaths.engine.state.objects import NOBODY, Mana, Obj
from manypaths.engine.turn import pregame, priority
from manypaths.engine.verdict import Verdict
from manypaths.errors import ManypathsError, UnsupportedCard
from manypaths.explain.staging.stage import made_up
from manypaths.model import abilities as a
from manypaths.model import effects as e
from manypaths.model import mana, terms, types
from manypaths.scenarios import plays
from manypaths.scenarios.director import ScriptFailure
from manypaths.scenarios.documents import document_of
from manypaths.scenarios.run import Run
from manypaths.scenarios.schema import ZONES, Scenario, checked
from manypaths.text import fold

from checking import failures
from rulings.fitting import Misfit, fit_of
from rulings.observing import differences, position, tallies
from rulings.props import Props, PropsFirst, casting_abilities
from rulings.templates import PLAYERS, SCENARIO_KEYS, VARIANTS, bench, listed

SECONDS = 5  # of CPU time for one card
PLENTY = "WUBRGC" * 12
EFFECT = "Made-up Effect"
_OWN_VERBS = ("use", "change", "on_stack", "mark", "uncover", "remove_targets")
_OWN_MODIFIERS = ("do", "hold", "mana", "legal")
_WORDS = {
    "resolve": {"resolve": "all"},
    "cast": {"cast": "$card"},
    "use": {"use": "$card"},
    "mark": {"mark": True},
    "uncover": {"uncover": True},
}


class Outcome(NamedTuple):
    """`status` is "passed", "failed" or "not fitted"."""

    status: str
    message: str = ""
    trace: tuple = ()
    position: object = None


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
    return [
        _WORDS.get(step, step) if isinstance(step, str) else step for step in listed(data.get(key))
    ]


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
        setting = fit.filled({key: data[key] for key in SCENARIO_KEYS if key in data})
        setting["players"] = self._with_cards_to_play(fit.filled(players))
        said = str([setting, self.steps])
        benched = [card for card in bench() if card["name"] in said]
        setting["cards"] = benched + listed(setting.get("cards"))
        document = document_of(setting | {"script": [self._ordinary(step) for step in self.steps]})
        scenario = checked(Scenario, document.data, document)
        custom = tuple(custom_card(**card.model_dump()) for card in scenario.cards)
        super().__init__(scenario, document, Pool(store, custom), None)
        self.director = PropsFirst(self.g, self.names)

    def _with_cards_to_play(self, players):
        """A card that a step plays, and that no set-up names, is in that player's hand."""
        named = str(players) + self.fit.card.name
        for step in self.steps:
            name, setup = step.get("cast", step.get("play")), players[step.get("by", "Alice")]
            if name is not None and name not in named and "from" not in step:
                setup["hand"] = [*listed(setup.get("hand")), name]
        return players

    def _usual_zone(self):
        """Where the card begins, if the template doesn't say."""
        fit = self.fit
        name = fit.values["card"]
        zone = getattr(fit.ability, "zone", "")
        if zone in ZONES and (zone != terms.BATTLEFIELD or isinstance(fit.ability, a.Activated)):
            return zone
        is_played = any(name == step.get(verb) for step in self.steps for verb in ("cast", "play"))
        is_played |= isinstance(fit.ability, a.SetAside)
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
        if "legal" in step:
            kept["dry_run" if step["legal"] else "refused"] = True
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
        if not gone or any(obj.zone in (terms.PLAYERS, terms.EXILE) for obj in gone):
            raise Misfit("it has no targets that can be exiled")
        asking.finish(zones.travel(g, [zones.Trip(obj, terms.EXILE) for obj in gone]))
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


def _play(data, fit, store):
    trial = Trial(data, replace(fit, values=fit.values | fit.filled(data.get("let", {}))), store)
    try:
        with failures.cpu_limit(SECONDS):
            trial.play()
    except ScriptFailure as failure:
        trial.problems.append(str(failure))
    except (Misfit, UnsupportedCard):
        raise
    except Exception as error:
        trial.is_set_up = True
        trial.problems.append(failures.describe(error))
    status = "passed" if not trial.problems else "failed" if trial.is_set_up else "not fitted"
    message = "; ".join(dict.fromkeys(trial.problems))
    return Outcome(status, message, tuple(trial.g.trace), position(trial.g, fit.card))


def _variant(key, data, fit, store):
    """The template with some keys changed, which has to pass for the card to fit."""
    changes = data[key]
    values = data.get("let", {}) | changes.get("let", {})
    outcome = _play(data | changes | {"let": values}, fit, store)
    if outcome.status != "passed":
        raise Misfit(f"{key}: {outcome.message}")
    return outcome


def _compared(data, fit, store):
    variants = {key: _variant(key, data, fit, store) for key in VARIANTS if key in data}
    if "unlike" in data and variants["unlike"].position == variants["same_as"].position:
        raise Misfit("the difference would not show")
    outcome = _play(data, fit, store)
    if outcome.status == "passed" and "same_as" in data:
        if found := differences(outcome.position, variants["same_as"].position):
            return outcome._replace(status="failed", message="; ".join(found))
    return outcome


def outcome_of(template, card, store):
    try:
        return _compared(template.data, fit_of(template, card), store)
    except Misfit as misfit:
        return Outcome("not fitted", str(misfit))
    except ManypathsError as error:
        return Outcome("failed", f"the template is faulty: {error}")
