"""A teacher's own words for a task's instructions and questions.

They take the placeholders of the usual sentence, and are filled for each part of each sheet.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from worksheets import puzzles
from worksheets.base.phrases import AllOf
from worksheets.base.problems import Findings, Problem, problem, refusal
from worksheets.base.sentences import Sentence, as_sentence, filled
from worksheets.compose.recipe.settings import TaskSettings
from worksheets.compose.recipe.task_plan import TaskPlan
from worksheets.model.exercise import Presentation, View
from worksheets.model.questions import OwnQuestion, reworded, usual_questions
from worksheets.model.records import Record


def check_own_words(task: TaskPlan, records: Collection[Record], view: View) -> None:
    """Refuse the task's own words if they do not fit these puzzles.

    Words for one fixed puzzle may spell its values out, since those can never change.
    """
    fixed = {record for parts in task.fixed.sheets for record in parts[: task.count]}
    is_one_fixed_puzzle = len(fixed) == 1 and fixed.issuperset(records)
    for record in records:
        part = puzzles.exercise(task.exercise).present(record, view)
        _check_count(part, task.settings.questions)
        if not is_one_fixed_puzzle:
            Findings(_lacking_values(part, task.settings)).report()


def _check_count(part: Presentation, questions: Sequence[OwnQuestion]) -> None:
    """Refuse words for more questions than the part has."""
    count = len(usual_questions(part))
    if len(questions) > count:
        raise refusal("too-many-questions", "questions", count=count)


def _lacking_values(part: Presentation, settings: TaskSettings) -> Iterator[Problem]:
    """Yield a problem for each of the own texts that leaves out a value which pupils need."""
    # A worked example prints its answer, so pupils need nothing from its instructions.
    if settings.instructions is not None and settings.show != "answer":
        usual = as_sentence(part.instructions)
        if names := usual.lacking_in(settings.instructions):
            yield problem("instructions-lack-value", "instructions", **_details(usual, names))
    pairs = zip(usual_questions(part), settings.questions, strict=False)
    for number, (usual, words) in enumerate(pairs, 1):
        if words is True or not words:
            continue
        if names := usual.lacking_in(words):
            details = _details(usual, names)
            yield problem("question-lacks-value", "questions", number=number, **details)


def _details(usual: Sentence, names: Sequence[str]) -> dict[str, Any]:
    """Return what a refusal says. The browser edition names the `values` by their labels."""
    return {
        "count": len(names),
        "values": AllOf(names),
        "placeholders": AllOf("{" + name + "}" for name in names),
        "usual": usual.pattern,
    }


def default_part(exercise: str, lang: str) -> Presentation:
    """Return one part with the default options, to show an exercise's usual sentences."""
    kind = puzzles.exercise(exercise)
    options = kind.options(lang=lang) if "lang" in kind.options.declared else kind.options()
    return kind.present(kind.generate(options, Random(0)), View(lang))


def instruction_values(part: Presentation) -> dict[str, str]:
    """Return the values for own instructions, which serve a task and a worked example alike."""
    return as_sentence(part.example).values | as_sentence(part.instructions).values


def in_own_words(
    part: Presentation,
    instructions: str | None,
    questions: Sequence[OwnQuestion],
    *,
    has_placeholders: bool = True,
) -> Presentation:
    """Return the part with the teacher's words, and its own values filled into them."""
    if instructions is not None:
        values = instruction_values(part) if has_placeholders else {}
        part = replace(part, own_instructions=filled(instructions.strip("\n"), values))
    if not questions:
        return part
    _check_count(part, questions)
    prompts: list[OwnQuestion] = []
    for usual, words in zip(usual_questions(part), questions, strict=False):
        if words is True or not words or not has_placeholders:
            prompts.append(words)
        else:
            # Words that are only an empty value must not drop their question.
            prompts.append(filled(words, usual.values).strip() or True)
    return reworded(part, prompts)


def instructions_of_parts(parts: Sequence[Presentation], part_labels: Sequence[str]) -> str:
    """Return the own instructions of a task. A line whose values differ comes for each part.

    Such a line starts with the letters of the parts that it is meant for, like "a), c)".
    """
    texts = [(part.own_instructions or "").split("\n") for part in parts]
    lines = []
    for versions in zip(*texts, strict=True):
        labels: dict[str, list[str]] = {}
        for index, version in enumerate(versions):
            labels.setdefault(version, []).append(part_labels[index])
        if len(labels) == 1:
            lines.append(versions[0])
        else:
            for line, its_labels in labels.items():
                if line.strip():
                    lines.append(f"{', '.join(its_labels)} {line}")
    return "\n".join(lines)
