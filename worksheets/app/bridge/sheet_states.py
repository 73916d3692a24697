"""The states of the fields for a whole sheet: what is in force, does nothing, or would fail."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple

from worksheets.app.bridge.check_states import check_states
from worksheets.app.bridge.offers import has_hints
from worksheets.app.bridge.request import RecipeTable
from worksheets.app.field_states import FieldState, FieldStates, RuledOut, ruled_out
from worksheets.app.forms import Form, sheet_form, whole_sheet_forms
from worksheets.base.messages import messages
from worksheets.base.papers import PART_BY_PART
from worksheets.base.phrases import worded
from worksheets.base.problems import WorksheetError
from worksheets.compose.deal.dealing import left_to_chance
from worksheets.compose.presenting import Worksheet
from worksheets.compose.recipe.about import About
from worksheets.compose.recipe.option_kinds import BY_LEVEL
from worksheets.compose.recipe.plan import Plan
from worksheets.compose.recipe.settings import Settings
from worksheets.compose.recipe.task_plan import TaskPlan
from worksheets.writers.figure_files import has_figures

_MENUS_THAT_MAY_CLASH = ("layout", "paper", "key")


class _Idle(NamedTuple):
    """A field that can change nothing."""

    name: str
    reason: str
    """The key of its sentence, under `why_not` in `app.toml`."""
    in_force: str | bool | None = None


def sheet_states(plan: Plan, worksheet: Worksheet, recipe: RecipeTable, lang: str) -> FieldStates:
    """Return the states for the plan of this recipe. The worksheet may be an excerpt."""
    settings, form = plan.settings, sheet_form(lang)
    # A recipe can ask for no title at all, and then its field is empty too.
    usual_title = "" if settings.title == "" else messages("", settings.lang)("worksheet")
    states = {
        "title": FieldState(inForce=usual_title),
        "copies": FieldState(inForce=len(plan.roster.pupils)),
        "wording": FieldState(inForce="simple" if plan.theme.is_junior else "standard"),
        "groups": FieldState(ruledOut=_groups_ruled_out(plan, lang)),
        **check_states(settings, worksheet, lang),
    }
    # Only these are tried together. Marks need a test, and would hide that it is in the way.
    clashing = {name: getattr(settings, name) for name in (*_MENUS_THAT_MAY_CLASH, "test")}
    for name in _MENUS_THAT_MAY_CLASH:
        states[name] = FieldState(ruledOut=ruled_out(form, name, clashing, _go_together))
    for idle in _idle_fields(plan, worksheet):
        state = states.setdefault(idle.name, FieldState())
        # Of several reasons, the first is the one that is hardest to get round.
        state.setdefault("whyNoEffect", _sentence(idle.reason, form))
        if idle.in_force is not None:
            state["inForce"] = idle.in_force
    for shared_form in whole_sheet_forms(lang):
        [name] = shared_form.options
        states[name] = _state_for_all_tasks(shared_form, name, plan, recipe)
    return states


def _sentence(reason: str, form: Form) -> str:
    return worded(messages("", form.lang, "app"), f"why_not.{reason}", {}, form.spell)


def _go_together(values: Mapping[str, object]) -> bool:
    try:
        Settings(**values).check()
    except WorksheetError:
        return False
    return True


def _groups_ruled_out(plan: Plan, lang: str) -> list[RuledOut]:
    if plan.roster.has_levels:
        return []
    return [RuledOut(value=BY_LEVEL[0], reason=messages("", lang, "app")("needs_levels"))]


def _idle_fields(plan: Plan, worksheet: Worksheet) -> Iterator[_Idle]:
    yield from _idle_for_the_tasks(plan, worksheet)
    settings = plan.settings
    if settings.layout == "cards":
        yield _Idle("subtitle", "no_heading")
    if settings.layout in PART_BY_PART:
        yield _Idle("test", "layout_shows_answers")
    if settings.layout == "poster":
        yield _Idle("test", "poster_is_no_test")
    if settings.layout in ("cards", "booklet"):
        yield _Idle("duplex", "always_two_sides", in_force=True)
    if settings.layout == "slides":
        yield _Idle("duplex", "not_on_paper")
        has_key = worksheet.has_key and settings.key != "none"
        if not has_key and not has_hints(worksheet):
            yield _Idle("paper", "not_on_paper", in_force=settings.paper)
    if settings.key == "append":
        yield _Idle("test", "key_is_appended")
    if settings.key == "none":
        yield _Idle("notes", "key_is_off")


def _idle_for_the_tasks(plan: Plan, worksheet: Worksheet) -> Iterator[_Idle]:
    """Yield the fields that have nothing to work on in these tasks."""
    if not _depends_on_seed(plan):
        yield _Idle("seed", "nothing_by_chance", in_force=str(plan.seed))
    # While `answers` or `figures` is on, it adds a file even so, and must stay open to be put off.
    if not any(entry.number for entry in worksheet.sheets[0].entries):
        yield _Idle("test", "no_questions")
        if not plan.settings.answers:
            yield _Idle("answers", "no_questions")
    if not plan.settings.figures and not has_figures(worksheet):
        yield _Idle("figures", "no_boards")
    if not has_hints(worksheet):
        yield _Idle("hint_cards", "no_hints")
    entries = worksheet.sheets[0].entries
    if not any(one.task.rules and one.usual.panels for one in worksheet.entry_of_each_task()):
        yield _Idle("rules", "no_rules")
    has_lesson_plan = plan.about != About() or any(entry.minutes for entry in entries)
    if not any(entry.subject for entry in entries) and not (worksheet.has_key and has_lesson_plan):
        yield _Idle("notes", "no_puzzles")
    # Any other choice keeps a test or notes out, which would make a key. It must stay open.
    if not worksheet.has_key and plan.settings.key == "separate":
        yield _Idle("key", "no_answers", in_force="none")


def _depends_on_seed(plan: Plan) -> bool:
    has_names = any(pupil.name for pupil in plan.roster.pupils)
    if has_names and any(task.own_puzzles for task in plan.tasks):
        # The seed says with which of the teacher's puzzles each pupil starts.
        return True
    if plan.settings.groups == BY_LEVEL:
        # It names the groups, too.
        return True
    tasks = [plan.tasks[index] for index in left_to_chance(plan)]
    return any(task.settings.seed is None and _is_dealt(task, plan) for task in tasks)


def _is_dealt(task: TaskPlan, plan: Plan) -> bool:
    """Tell whether some sheet may get other puzzles for the task than its fixed ones."""
    if task.rerolls or plan.settings.weeks > 1:
        return True
    fixed = [task.fixed.parts_for(taker.owner, seat) for seat, taker in enumerate(plan.takers)]
    return any(len(parts) < (task.settings.count or 1) for parts in fixed)


def _state_for_all_tasks(form: Form, name: str, plan: Plan, recipe: RecipeTable) -> FieldState:
    """Return the state of an option that holds for each task that does not set it itself."""
    users = [
        (task, typed)
        for task, typed in zip(plan.tasks, recipe["task"], strict=True)
        if name in task.options.declared
        and not any(notice.option == name for notice in task.options.without_effect())
    ]
    followers = [task for task, typed in users if name not in typed]
    if not followers:
        reason = "set_in_each_task" if users else "unused_by_tasks"
        return FieldState(whyNoEffect=_sentence(reason, form))
    return FieldState(ruledOut=ruled_out(form, name, {}, partial(_suits_all, followers)))


def _suits_all(tasks: list[TaskPlan], values: Mapping[str, object]) -> bool:
    try:
        for task in tasks:
            for name, value in values.items():
                task.options.but(**{name: task.options.declared[name].parse(value)}).check()
    except WorksheetError:
        return False
    return True
