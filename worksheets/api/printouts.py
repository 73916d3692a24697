"""Keeps the printouts in the user's data folder, and lists them."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import islice

from worksheets.base.problems import Problem, WorksheetError, problem
from worksheets.compose.stored.printouts import Printout, printout_of, stored_form
from worksheets.compose.stored.records import Records
from worksheets.files import printout_store
from worksheets.model.records import as_table, from_table

_LATEST = 20


@dataclass(frozen=True)
class PrintoutInfo:
    date: str
    """In local time, like 2027-01-05T09:30."""
    title: str
    codes: list[str]


def list_printouts() -> list[PrintoutInfo]:
    """The latest printouts that are kept on this computer, from the newest."""
    return [
        PrintoutInfo(
            datetime.fromtimestamp(time).isoformat(timespec="minutes"), one.title, list(one.codes)
        )
        for time, one in islice(_kept(), _LATEST)
    ]


def keep_printouts(printed: Iterable[Records]) -> list[Problem]:
    """Keep these records without their names. If that fails, return a notice that says so."""
    try:
        for records in printed:
            printout = printout_of(records)
            summary = json.dumps(printout, default=as_table).encode()
            printout_store.keep(printout.id, summary, stored_form(records))
    except OSError:
        return [problem("printout-not-kept", folder=printout_store.name_of_folder())]
    return []


class PrintoutsOnDisk:
    def listed(self) -> list[Printout]:
        return [printout for _, printout in _kept()]

    def records_of(self, printout: Printout) -> bytes | None:
        return printout_store.records_of(printout.id)


def _kept() -> Iterator[tuple[float, Printout]]:
    for time, summary in printout_store.summaries():
        with suppress(ValueError, RecursionError, WorksheetError):
            yield time, from_table(Printout, json.loads(summary))
