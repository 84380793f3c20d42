"""Writing a template out for one card, as an ordinary scenario."""

import re

from manypaths.model import abilities as a
from manypaths.model import terms, types
from manypaths.scenarios.schema import ZONES

from rulings.templates import PLAYERS, SCENARIO_KEYS, bench, listed

EFFECT = "Made-up Effect"
_OWN_VERBS = ("use", "ensure", "change", "on_stack", "mark", "uncover", "remove_targets")
_OWN_MODIFIERS = ("do", "hold", "mana", "legal")
_WORDS = {
    "resolve": {"resolve": "all"},
    "cast": {"cast": "$card"},
    "use": {"use": "$card"},
    "ensure": {"ensure": "$card"},
    "mark": {"mark": True},
    "uncover": {"uncover": True},
}


def _steps(data, key):
    steps = listed(data.get(key))
    return [_WORDS.get(step, step) if isinstance(step, str) else step for step in steps]


class Draft:
    """`steps` are the template's, one for each of the scenario's. `last_given` ends the set-up."""

    def __init__(self, data, fit):
        self.data, self.fit = data, fit
        given = [*_steps(data, "given"), {"mark": True}]
        self.last_given = len(given) - 1
        self.steps = [self._using(step) for step in fit.filled(given + _steps(data, "script"))]

    def scenario(self):
        data = self.data
        setting = self.fit.filled({key: data[key] for key in SCENARIO_KEYS if key in data})
        setting["players"] = self._with_cards_to_play(self.fit.filled(self._players()))
        said = str([setting, self.steps])
        benched = [card for card in bench() if card["name"] in said]
        setting["cards"] = benched + listed(setting.get("cards"))
        return setting | {"script": [self._ordinary(step) for step in self.steps]}

    def _players(self):
        present = [name for name in PLAYERS if name in PLAYERS[:2] or name in self.data]
        players = {name: self.data.get(name) or {} for name in present}
        if not re.search(r"\$(card|front|back|whole)\b", str(players)):
            zone = self._usual_zone()
            own = [*listed(players["Alice"].get(zone)), "$card"]
            players["Alice"] = players["Alice"] | {zone: own}
        return players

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
        if "ensure" in step and not isinstance(ability, a.Static):
            step = {"use": step["ensure"]}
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
