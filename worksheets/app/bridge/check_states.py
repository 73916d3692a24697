"""The states of the fields for rings and the secret word."""

from dataclasses import replace

from worksheets.app.field_states import FieldState, FieldStates, RuledOut
from worksheets.base.messages import messages
from worksheets.base.papers import PART_BY_PART
from worksheets.compose.marking.sheet_checks import count_clues, sheet_checks
from worksheets.compose.presenting import Worksheet
from worksheets.compose.recipe.secret_words import SHORTEST_WORD
from worksheets.compose.recipe.settings import Settings
from worksheets.compose.stored.checks import has_rings_by_default


def check_states(settings: Settings, worksheet: Worksheet, lang: str) -> FieldStates:
    """Return the states of `rings`, `secret_word` and `secret_words`."""
    say = messages("", lang, "app")
    if settings.layout in PART_BY_PART:
        rings = _locked_off(say("why_not.no_checks_in_layout"))
    elif not _has_room_for_rings(worksheet):
        rings = _locked_off(say("why_not.nothing_to_ring"))
    else:
        # The page shows this until the teacher sets the field, and drops a setting that equals it.
        rings = FieldState(inForce=has_rings_by_default(worksheet.records))
    return {"rings": rings, **_states_for_words(settings, worksheet, lang)}


def _locked_off(reason: str) -> FieldState:
    return FieldState(inForce=False, whyNoEffect=reason)


def _has_room_for_rings(worksheet: Worksheet) -> bool:
    """Tell whether some sheet can have a ring beside those that its secret word needs."""
    with_rings = replace(worksheet, records=replace(worksheet.records, rings=True))
    for sheet in worksheet.versions:
        checks = sheet_checks(with_rings, sheet)
        possible = sum(bool(check.ring) for part in checks.by_part.values() for check in part)
        if possible > sum(bool(clue.check.ring) for clue in checks.clues):
            return True
    return False


def _states_for_words(settings: Settings, worksheet: Worksheet, lang: str) -> FieldStates:
    say = messages("", lang, "app")
    if settings.test or settings.layout in PART_BY_PART:
        reason = say("why_not.no_word_in_test" if settings.test else "why_not.no_checks_in_layout")
        return {"secret_word": _locked_off(reason), "secret_words": FieldState(whyNoEffect=reason)}

    word, own_words = FieldState(inForce=bool(settings.secret_words)), FieldState()
    first = worksheet.sheets[0]
    if not first.word and count_clues(first, worksheet.view).of_all_tasks < SHORTEST_WORD:
        reason = say("why_not.too_few_short_answers", least=SHORTEST_WORD)
        word["ruledOut"] = [RuledOut(value=True, reason=reason)]
        own_words["whyNoEffect"] = say("why_not.word_is_off")
    elif settings.given.get("secret_word") is False:
        own_words["whyNoEffect"] = say("why_not.word_is_off")
    return {"secret_word": word, "secret_words": own_words}
