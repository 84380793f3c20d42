"""Just enough English grammar: lists, articles, plurals and tenses."""

import re
from collections.abc import Iterable

PRESENT, PAST, WOULD = "present", "past", "would"
_SAME_IN_PLURAL = (
    r"(?i)(folk|fish|sheep|equipment|plains|myr|kor|kithkin|eldrazi|samurai|elk|djinn)$"
)
_THIRD_PERSON = {"be": "is", "have": "has", "don't": "doesn't"}
_PLAIN_FORMS = {"is": "be", "has": "have", "doesn't": "don't", "searches": "search"}
_PAST = {
    "begin": "began", "fight": "fought", "have": "had", "pay": "paid", "put": "put",
    "cast": "cast", "deal": "dealt", "draw": "drew", "lose": "lost", "leave": "left", "get": "got",
    "become": "became", "take": "took", "tap": "tapped", "play": "played", "do": "did",
    "commit": "committed", "waterbend": "waterbent", "earthbend": "earthbent",
    "firebend": "firebent", "airbend": "airbent",
}  # fmt: skip


def listed(words: Iterable[str], joint: str = "and") -> str:
    *first, last = list(words) or [""]
    return f"{', '.join(first)} {joint} {last}" if first else last


def with_article(noun: str) -> str:
    return f"{'an' if re.match('(?i)[aeio]|un(?!i)|8|x ', noun) else 'a'} {noun}"


def indented(text: str) -> str:
    return "".join(f"\n  {line}" for line in text.split("\n") if line.strip())


def _with_s(word: str) -> str:
    if re.search("[^aeiou]y$", word):
        return f"{word[:-1]}ies"
    return word + ("es" if re.search("(s|x|sh|(?<!monar)ch|o)$", word) else "s")


def plural(noun: str) -> str:
    if re.search(_SAME_IN_PLURAL, noun):
        return noun
    return f"{noun[:-1]}ves" if re.search("(l|ar)f$", noun) else _with_s(noun)


def possessive(owner: str, thing: str) -> str:
    if pronoun := {"you": "your", "it": "its", "they": "their"}.get(owner):
        return f"{pronoun} {thing}"
    is_short = re.fullmatch(r"((an?|its|the|each|th\w\w) )?\S+( \d)?", owner)
    return f"{owner}'s {thing}" if is_short else f"the {thing} of {owner}"


def clause(subject: str, action: str, tense: str = PRESENT) -> str:
    """A subject and an action, which begins with a verb's plain form."""
    verb, space, rest = action.partition(" ")
    is_plural = subject in ("you", "they") or subject.startswith("one or more ")
    if tense == WOULD:
        verb = f"would {verb}"
    elif tense == PAST and verb == "be":
        verb = "were" if is_plural else "was"
    elif tense == PAST:
        verb = _PAST.get(verb) or f"{re.sub('y$', 'i', verb).removesuffix('e')}ed"
    elif is_plural:
        verb = "are" if verb == "be" else verb
    elif not re.fullmatch("can|can't|may|must", verb):
        verb = _THIRD_PERSON.get(verb) or _with_s(verb)
    return f"{subject} {verb}{space}{rest}"


def plain_form(action: str) -> str:
    """An action that was in the third person, as `clause` wants it."""
    verb, space, rest = action.partition(" ")
    return (_PLAIN_FORMS.get(verb) or verb.removesuffix("s")) + space + rest
