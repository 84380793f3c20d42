"""Whether a card fits a template, by what is printed on it, and the values of the placeholders."""

import re
from dataclasses import dataclass

from manypaths.model.card import Card

from rulings.templates import listed

_MANA = r"(?:\{(?!P)[0-9WUBRGCXSP/]+\})+"
_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBERS = {"a": 1, "an": 1} | {word: number for number, word in enumerate(_WORDS)}
_PLACEHOLDER = re.compile(r"\$(?:([a-z_]+)|\(((?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\))")
_FUNCTIONS = {"__builtins__": {}, "len": len, "max": max, "min": min}


class Misfit(Exception):  # noqa: N818
    """The template can't be tried on this card."""


@dataclass
class Fit:
    """`ability` is the one that the template is about, if any, and `wording` what picked it."""

    card: Card
    face: int
    ability: object
    wording: str
    values: dict

    def filled(self, data):
        """Part of a template, with its placeholders replaced."""
        if isinstance(data, dict):
            return {self.filled(key): self.filled(value) for key, value in data.items()}
        if isinstance(data, list):
            return [self.filled(item) for item in data]
        if not isinstance(data, str):
            return data
        if whole := _PLACEHOLDER.fullmatch(data):
            return self.value_of(whole[1] or whole[2])
        return _PLACEHOLDER.sub(lambda found: str(self.value_of(found[1] or found[2])), data)

    def value_of(self, expression):
        try:
            return eval(expression, _FUNCTIONS, self.values)
        except NameError as error:
            raise Misfit(f"it has no ${error.name}") from None


def mana_for(cost):
    """Mana that pays a cost exactly: colorless for generic, a hybrid's first color, and X as 0."""
    paid = ""
    for symbol in re.findall(r"\{(.+?)\}", cost):
        colors = re.findall("[WUBRGCS]", symbol.replace("S", "C"))
        paid += colors[0] if colors else "C" * int(symbol.replace("X", "0"))
    return paid


def _value(text):
    if re.fullmatch(_MANA, text):
        return mana_for(text)
    return int(text) if text.isdigit() else _NUMBERS.get(text.lower(), text)


def _printed(face, prefix=""):
    values = {"name": face.name}
    if face.cost:
        values["mana"] = mana_for(face.cost)
        values["mv"] = len(values["mana"]) + face.cost.count("{2/")
    colors = face.cost if face.colors is None else face.colors
    values["colors"] = "".join(color for color in "WUBRG" if color in colors)
    values["symbols"] = "".join(color for color in "WUBRG" if f"{color}}}" in face.text)
    values["quick"] = bool("Instant" in face.type_line or re.search(r"(?m)^Flash\b", face.text))
    for key in ("power", "toughness", "loyalty", "defense"):
        if getattr(face, key).isdigit():
            values[key] = int(getattr(face, key))
    return {prefix + key: value for key, value in values.items()}


def _groups(found):
    return {name: _value(text) for name, text in found.groupdict().items() if text is not None}


def _pick_ability(traits, wording, *unwanted):
    """The first that has the wording, with the first cost and number from there on."""
    for ability in traits.abilities.every:
        if any(re.search(other.removeprefix("not "), ability.text, re.I) for other in unwanted):
            continue
        if found := re.search(wording, ability.text, re.I | re.S):
            rest, values = ability.text[found.start() :], {}
            if cost := re.search(_MANA, rest):
                values["cost"] = mana_for(cost[0])
            if number := re.search(rf"(?<![{{/+])\b(\d+|{'|'.join(_NUMBERS)})\b(?!/)", rest):
                values["n"] = _value(number[0])
            values["keyword"] = ability.keyword
            return ability, values | _groups(found)
    raise Misfit(f"it has no ability with /{wording}/")


def _fit_face(data, card, place):
    faces = card.facts.faces
    face = faces[place]
    values = {"card": face.name, "whole": card.name} | _printed(face)
    for side, printed in zip(("front", "back"), faces, strict=False):
        values |= {side: printed.name} | _printed(printed, f"{side}_")
    ability = None
    if "ability" in data:
        ability, own = _pick_ability(card.faces[place], *listed(data["ability"]))
        values |= own
    text = re.sub(r" ?\([^()]*\)", "", face.text)
    printed = {"type": face.type_line, "text": text, "cost": face.cost, "layout": card.layout}
    for key, words in printed.items():
        for pattern in listed(data.get(key)):
            found = re.search(pattern.removeprefix("not "), words, re.I | re.M)
            if bool(found) == pattern.startswith("not "):
                raise Misfit(f"its {key} fails /{pattern}/")
            values |= _groups(found) if found else {}
    fit = Fit(card, place, ability, listed(data.get("ability", ""))[0], values)
    if "if" in data and not fit.value_of(data["if"]):
        raise Misfit(f"it fails {data['if']}")
    return fit


def fit_of(template, card):
    """The first face that fits."""
    data, misfits = template.data, []
    if card.name in data.get("except", {}):
        raise Misfit(data["except"][card.name])
    for place, side in enumerate(("front", "back")[: len(card.faces)]):
        if data.get("face", side) == side:
            try:
                return _fit_face(data, card, place)
            except Misfit as misfit:
                misfits.append(misfit)
    raise misfits[0] if misfits else Misfit("it has one face")
