"""The options of a whole worksheet, and those that every task has."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from worksheets.base.limits import MOST_PUPILS, MOST_PUZZLES
from worksheets.base.messages import LANGUAGES
from worksheets.base.seeds import LARGEST_SEED
from worksheets.base.workers import MOST_JOBS
from worksheets.drawing.export import FORMATS
from worksheets.model.exercise import Options
from worksheets.model.fields import between, one_of
from worksheets.pages.paper import PAPERS

Heading = Annotated[str, Field(max_length=400)]
Language = Annotated[str, one_of(LANGUAGES)]
Paper = Annotated[str, one_of(PAPERS)]
Seed = Annotated[int, between(0, LARGEST_SEED)]


class Settings(Options):
    output: Path | None = None
    seed: Seed | None = None
    title: Heading | None = None
    subtitle: Heading = ""
    lang: Language | None = None
    paper: Paper | None = None
    theme: Path | None = None
    font: Path | None = None
    figures: Annotated[str, one_of(FORMATS)] | None = None
    key: Annotated[str, one_of(("separate", "append", "none"))] = "separate"
    copies: Annotated[int, between(1, MOST_PUPILS)] | None = None
    roster: Path | None = None
    duplex: bool = False
    no_records: bool = False
    jobs: Annotated[int, between(1, MOST_JOBS)] | None = None


FOR_EVERY_TASK = ("coordinates", "code_language")
"""Exercise options that may be set once, for each task that has them."""


class TaskLook(Options):
    """How a task is printed. It is stored in the pupils' PDF."""

    title: Heading | None = Field(None, description="your own heading")
    instructions: str | None = Field(None, max_length=20_000, description="your own wording")
    per_page: Annotated[int, between(1, 12)] | None = Field(None, description="parts to a page")
    new_page: bool = Field(False, description="start on a new page")
    show: Annotated[Literal["question", "answer"], one_of(("question", "answer"))] = Field(
        "question", description="answer prints a worked example on the pupils' page"
    )


class TaskSettings(TaskLook):
    count: Annotated[int, between(1, MOST_PUZZLES)] | None = Field(
        None, description="number of parts"
    )
