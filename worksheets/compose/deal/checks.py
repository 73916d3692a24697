"""Decides whether a printout has rings, and deals each sheet its secret word."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from worksheets.base.problems import located, quoted, refusal
from worksheets.base.seeds import stream
from worksheets.compose.marking.sheet_checks import ClueCounts, count_clues
from worksheets.compose.marking.word_lists import words_for
from worksheets.compose.presenting import Sheet, present
from worksheets.compose.recipe.plan import Plan
from worksheets.compose.recipe.secret_words import SHORTEST_WORD
from worksheets.compose.recipe.takers import Taker
from worksheets.compose.stored.checks import has_rings_by_default
from worksheets.compose.stored.records import Records
from worksheets.model.exercise import View

_OLDEST_CHILD = 10
_LONGEST_FOR_CHILDREN, _LONGEST_FOR_OLDER = 7, 8


def with_checks(records: Records, plan: Plan) -> Records:
    """Return the records with the rings and the secret words that the plan asks for."""
    settings = plan.settings
    if "rings" in settings.given:
        records = replace(records, rings=settings.rings)
    else:
        records = replace(records, rings=has_rings_by_default(records))

    # A test gives no help, and a template that has a secret word can still be made a test.
    if not settings.wants_secret_word or records.test:
        return records

    with located(plan.locate_in_task):
        worksheet = present(records)
    dealer = _WordDealer(plan, worksheet.view, records.number)
    sheets = []
    with located(plan.locate):
        for index, (stored, sheet) in enumerate(zip(records.sheets, worksheet.sheets, strict=True)):
            sheets.append(
                replace(stored, word=dealer.word_for(sheet, _taker_of(index, sheet, plan)))
            )
    return replace(records, sheets=sheets, secret_words=settings.secret_words)


def _taker_of(index: int, sheet: Sheet, plan: Plan) -> Taker:
    if plan.settings.groups:
        return next(taker for taker in plan.takers if taker.group == sheet.group)
    return plan.takers[index]


class _WordDealer:
    """Deals the words of one printout, or of one week in a series."""

    def __init__(self, plan: Plan, view: View, week: int) -> None:
        self._plan = plan
        self._view = view
        self._week = week
        ages = plan.about.ages
        self._for_children = ages[1] <= _OLDEST_CHILD if ages else view.junior
        self._dealt: dict[tuple[str, ...], dict[str, str]] = {}

    def word_for(self, sheet: Sheet, taker: Taker) -> str:
        """Return the sheet's word, or refuse if its answers are too few to spell one."""
        counts = count_clues(sheet, self._view)
        own_words = self._own_words(counts.of_all_tasks)
        words = own_words or self._usual_words(counts)
        if words not in self._dealt:
            # A word that was printed stays, also if it is too short to check every part.
            may_stay = own_words or self._usual_words(counts._replace(core_parts=0)) + words
            self._dealt[words] = self._deal(words, self._kept_words(may_stay))
        return self._dealt[words][taker.label]

    def _own_words(self, answers: int) -> tuple[str, ...]:
        words = self._plan.settings.secret_words
        for word in words:
            if len(word) > answers:
                raise refusal(
                    "secret-word-too-long",
                    "secret_words",
                    value=quoted(word),
                    letters=len(word),
                    count=answers,
                )
        return words

    def _usual_words(self, counts: ClueCounts) -> tuple[str, ...]:
        """Return the words that fit. Optional tasks count only if there are too few others."""
        of_core_tasks, of_all_tasks, parts = counts
        if of_all_tasks < SHORTEST_WORD:
            raise refusal(
                "too-few-short-answers", "secret_word", count=of_all_tasks, least=SHORTEST_WORD
            )
        answers = of_core_tasks if of_core_tasks >= SHORTEST_WORD else of_all_tasks
        longest = min(answers, _LONGEST_FOR_CHILDREN if self._for_children else _LONGEST_FOR_OLDER)
        needed = len(self._plan.takers)
        lang = self._view.lang
        return tuple(words_for(lang, longest, needed, for_children=self._for_children, parts=parts))

    def _deal(self, words: Sequence[str], kept: dict[str, str]) -> dict[str, str]:
        """Give each taker the first word of their own shuffled list that the fewest others have.

        A pupil's word thus follows their name, unless someone who chooses earlier has taken it.
        Spare copies choose last, and the order of the class list plays no part.
        """
        dealt = dict(kept)
        times_dealt = Counter(dealt.values())
        labels = [taker.label for taker in self._plan.takers if taker.label not in dealt]
        named = sorted(label for label in labels if not label.isdecimal())
        numbered = [label for label in labels if label.isdecimal()]
        for label in named + numbered:
            rng = stream(self._plan.seed, self._plan.template, label, "secret word", self._week)
            dealt[label] = min(rng.sample(words, len(words)), key=times_dealt.__getitem__)
            times_dealt[dealt[label]] += 1
        return dealt

    def _kept_words(self, words: Sequence[str]) -> dict[str, str]:
        """Return the words that takers had on the printout that this recipe was made from."""
        if self._plan.settings.series:
            return {}
        printed = dict(self._plan.printout_state.words)
        takers = [taker for taker in self._plan.takers if printed.get(taker.owner) in words]
        return {taker.label: printed[taker.owner] for taker in takers}
