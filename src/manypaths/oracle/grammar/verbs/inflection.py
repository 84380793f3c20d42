"""The forms of an English verb: "discard", "discards", "discarded", "discarding"."""

from typing import Literal

Form = Literal["plain", "third person", "past", "participle", "gerund"]
PRESENT: tuple[Form, ...] = ("plain", "third person")
PAST: tuple[Form, ...] = ("past", "participle")
EVERY_FORM: tuple[Form, ...] = (*PRESENT, *PAST, "gerund")

_IRREGULAR: dict[str, dict[Form, str]] = {
    "be": {
        "plain": "be|are", "third person": "is", "past": "was|were", "participle": "been",
        "gerund": "being",
    },
    "become": {"past": "became", "participle": "become"},
    "cast": {"past": "cast", "participle": "cast"},
    "choose": {"past": "chose", "participle": "chosen"},
    "deal": {"past": "dealt", "participle": "dealt"},
    "die": {"gerund": "dying"},
    "draw": {"past": "drew", "participle": "drawn"},
    "fight": {"past": "fought", "participle": "fought"},
    "get": {"past": "got", "participle": "gotten"},
    "leave": {"past": "left", "participle": "left"},
    "lose": {"past": "lost", "participle": "lost"},
    "pay": {"past": "paid", "participle": "paid"},
    "put": {"past": "put", "participle": "put"},
    "take": {"past": "took", "participle": "taken"},
    "win": {"past": "won", "participle": "won"},
}  # fmt: skip
_DOUBLING = (
    "commit", "control", "flip", "get", "plot", "put", "skip", "surveil", "tap", "untap", "win",
)  # fmt: skip
_FORMS_OF: dict[str, set[Form]] = {}


def _regular(verb: str, form: Form) -> str:
    stem = verb + verb[-1] if verb in _DOUBLING else verb.removesuffix("e")
    is_ie = verb.endswith("y") and verb[-2] not in "aeiou"
    if form == "third person":
        ending = "es" if verb.endswith(("ch", "sh", "s")) else "s"
        return verb[:-1] + "ies" if is_ie else verb + ending
    if form in PAST:
        return verb[:-1] + "ied" if is_ie else stem + "ed"
    return stem + "ing" if form == "gerund" else verb


def word_for(verb: str, form: Form) -> str:
    return _IRREGULAR.get(verb, {}).get(form) or _regular(verb, form)


def inflected(pattern: str, forms: tuple[Form, ...]) -> str:
    """A pattern that begins with a plain verb, widened to some of that verb's forms."""
    verbs, _, rest = pattern.partition(" ")
    words = []
    for verb in verbs.split("|"):
        for form in forms:
            for word in word_for(verb, form).split("|"):
                _FORMS_OF.setdefault(word, set()).add(form)
                words.append(word)
    return f"{'|'.join(dict.fromkeys(words))} {rest}".strip()


def begins_in(text: str, *forms: Form) -> bool:
    """Whether some text begins with a verb in one of these forms."""
    word = text.split()[0].lower().rstrip(",")
    return not _FORMS_OF.get(word, set()).isdisjoint(forms)
