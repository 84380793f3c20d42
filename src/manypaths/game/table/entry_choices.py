"""What a position's permanents would have been asked as they entered, for a person to answer."""

from typing import Any

from manypaths.engine.choices.decisions import Question
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Obj
from manypaths.game.table.options import in_words
from manypaths.scenarios.answers import Prepared
from manypaths.scenarios.director import ScriptDirector
from manypaths.scenarios.documents import Data, document_of, pool_for
from manypaths.scenarios.names import Names
from manypaths.scenarios.position import Builder
from manypaths.scenarios.run import Run
from manypaths.scenarios.schema import Entry, Scenario, checked
from manypaths.scenarios.scribe import Scribe, spell

_MOST_OPTIONS = 500


def entry_choices(data: Data) -> list[Data]:
    """For each entry with choices, its `player`, its `place` on the battlefield, and `questions`.

    Those end with the first that has no `answer`, and an answer that no longer fits is none.
    """
    document = document_of(data)
    scenario: Scenario = checked(Scenario, data, document)
    run = _Interview(scenario, document, pool_for(scenario), None, _Interviewer)
    asked = run.questions()
    return [
        {"player": player, "place": place, "questions": asked[id(entry)]}
        for player, setup in scenario.players.items()
        for place, entry in enumerate(setup.battlefield)
        if asked.get(id(entry))
    ]


class _Interview(Run):
    def questions(self) -> dict[int, list[Data]]:
        self._prepare_answers(-1)
        builder = _InterviewingBuilder(self.director, self.scenario, self.document)
        builder.asked = {}
        builder.build()
        return builder.asked


class _InterviewingBuilder(Builder):
    asked: dict[int, list[Data]]  # by the id of an entry

    def enter(self, obj: Obj, entry: Entry, where: str) -> None:
        director = self.director
        assert isinstance(director, _Interviewer)
        own = [Prepared(obj.controller, value, False, where) for value in entry.choices]
        director.queue[:0], director.asked = own, []
        self._as_it_entered(obj, entry)
        director.queue = [answer for answer in director.queue if answer not in own]
        self.asked.setdefault(id(entry), director.asked)


class _Interviewer(ScriptDirector):
    def __init__(self, g: State, names: Names) -> None:
        super().__init__(g, names)
        self.asked: list[Data] = []

    def select(self, question: Question) -> list[int]:
        picks = self._prepared(question)
        answers = [] if question.kind == "name" else question.answers(_MOST_OPTIONS)
        is_open = len(answers) != 1 and all(earlier["answer"] for earlier in self.asked)
        if is_open:
            options = [self._option(question, answer) for answer in answers]
            answer = None if picks is None else self._option(question, picks)
            self.asked.append({"prompt": question.prompt, "options": options, "answer": answer})
        return question.default() if picks is None else picks

    def _option(self, question: Question, picks: list[int]) -> dict[str, Any]:
        value = spell(Scribe(self.g, self.names, []).value_of(question, picks))
        return {"label": in_words(self.g, question, picks), "value": value}
