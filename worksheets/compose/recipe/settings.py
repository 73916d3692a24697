"""The options of a whole worksheet, and those that every task has."""

from typing import Literal

from worksheets.base.limits import MOST_IN_A_SERIES, MOST_PUPILS, MOST_PUZZLES
from worksheets.base.papers import LAYOUTS, PAPERS, PART_BY_PART, WORD_LAYOUTS, default_paper
from worksheets.base.problems import refusal
from worksheets.compose.recipe.option_kinds import (
    Grades,
    Group,
    Groups,
    NameColumns,
    PointsOption,
    Questions,
    Rerolls,
    SheetNumbers,
)
from worksheets.compose.recipe.secret_words import SecretWords
from worksheets.drawing.theme import WORDINGS, Wording
from worksheets.model import shared_options as shared
from worksheets.model.options import Destination, File, Flag, Integer, OneOf, Options, TypedText
from worksheets.model.picture import PictureFile
from worksheets.model.puzzle import DEMANDS

DEFAULT_TEMPLATE = "classroom-pack"
SUFFIXES = (".pdf", ".docx")
KEYS = ("separate", "append", "none")
LONGEST_HEADING = 400
LONGEST_INSTRUCTIONS = 20_000
MOST_PER_PAGE = 12
MOST_MINUTES = 600
_LOGO_PIXELS = 900, 400
Show = Literal["question", "answer"]


class _Paper(OneOf[str]):
    def fallback(self) -> str:
        return default_paper()


class _ClassName(TypedText[None]):
    """A class's name, which a recipe may give as a number."""

    placeholder = "choice"
    annotation = "str | int"

    def parse(self, typed: object) -> str:
        return super().parse(str(typed) if type(typed) is int else typed)


class Settings(Options):
    output = Destination(SUFFIXES)
    seed = shared.SEED
    title = TypedText(LONGEST_HEADING, None)
    subtitle = TypedText(LONGEST_HEADING, "")
    lang = shared.LANG
    paper = _Paper(PAPERS, None)
    layout = OneOf(LAYOUTS, "pages")
    theme = shared.THEME
    wording = OneOf[Wording | None](WORDINGS, None)
    rules = Flag(default=True)
    font = shared.FONT
    logo = PictureFile(_LOGO_PIXELS)
    figures = OneOf[str | None](shared.FIGURE_FORMATS, None)
    key = OneOf(KEYS, "separate")
    copies = Integer(1, MOST_PUPILS, None)
    roster = File()
    class_ = _ClassName(LONGEST_HEADING, None, is_printed=False)
    name_columns = NameColumns()
    groups = Groups()
    series = Integer(1, MOST_IN_A_SERIES, None)
    reroll = Rerolls(names_task=True)
    test = Flag()
    grades = Grades()
    mark_book = Flag()
    rings = Flag(can_be_unset=True)
    secret_word = Flag(can_be_unset=True)
    secret_words = SecretWords()
    notes = Flag(can_be_unset=True)
    hint_cards = Flag()
    answers = Flag()
    duplex = Flag()
    no_records = Flag()
    jobs = shared.JOBS

    @property
    def weeks(self) -> int:
        """How many sheets each pupil gets: one for each week of a series, or else one."""
        return self.series or 1

    @property
    def is_book(self) -> bool:
        """Whether each sheet is a booklet that ends with its answers, and numbers its puzzles."""
        return self.layout == "booklet" and self.key == "append"

    @property
    def wants_secret_word(self) -> bool:
        """Whether a secret word is asked for. Own words ask for one, unless it is turned off."""
        return bool(self.given.get("secret_word", self.secret_words))

    def check(self) -> None:
        if self.grades and not self.test:
            raise refusal("grades-need-test", "grades")
        if self.mark_book and not self.test:
            raise refusal("mark-book-needs-test", "mark_book")
        if self.class_ and not self.roster:
            raise refusal("class-needs-roster", "class")
        if self.name_columns and not self.roster:
            raise refusal("name-columns-need-roster", "name_columns")
        if self.test and self.key == "append":
            raise refusal("test-with-answers", "key")
        self._check_layout()

    def _check_layout(self) -> None:
        """Refuse the settings that the layout does not allow."""
        if self.layout not in WORD_LAYOUTS and str(self.output).lower().endswith(".docx"):
            raise refusal("layout-needs-pdf", "layout", layout=self.layout)
        if self.layout == "poster" and self.test:
            raise refusal("poster-is-no-test", "layout")
        if self.layout in PART_BY_PART and self.test:
            raise refusal("layout-shows-answers", "layout", layout=self.layout)
        if self.layout in PART_BY_PART and self.key == "append":
            raise refusal("layout-has-answers", "key", layout=self.layout)
        if self.layout in ("half", "cards", "booklet") and self.paper == "a5":
            raise refusal("layout-needs-larger-paper", "paper", layout=self.layout)


class TaskSettings(Options):
    title = TypedText(LONGEST_HEADING, None).worded_as("task_title")
    instructions = TypedText(LONGEST_INSTRUCTIONS, None)
    per_page = Integer(1, MOST_PER_PAGE, None)
    new_page = Flag()
    show = OneOf[Show](("question", "answer"), "question")
    count = Integer(1, MOST_PUZZLES, None, states_most=False)
    minutes = Integer(0, MOST_MINUTES, None)
    optional = Flag()
    points = PointsOption()
    demand = Integer(DEMANDS[0], DEMANDS[-1], None)
    group = Group()
    sheets = SheetNumbers()
    rules = Flag(default=True).worded_as("task_rules")
    questions = Questions()
    seed = shared.SEED.worded_as("task_seed")
    reroll = Rerolls(names_task=False).worded_as("task_reroll")
