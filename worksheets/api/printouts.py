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

_MOST_LISTED = 20


@dataclass(frozen=True)
class PrintoutInfo:
    date: str
    """The local time, like 2027-01-05T09:30."""
    title: str
    codes: list[str]


def list_printouts() -> list[PrintoutInfo]:
    """Return the latest printouts that are kept on this computer, from the newest."""
    return [
        PrintoutInfo(
            date=datetime.fromtimestamp(time).isoformat(timespec="minutes"),
            title=printout.title,
            codes=list(printout.codes),
        )
        for time, printout in islice(_read_summaries(), _MOST_LISTED)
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
    """The `PrintoutStore` of the command line and the Python functions."""

    def listed(self) -> list[Printout]:
        return [printout for _, printout in _read_summaries()]

    def records_of(self, printout: Printout) -> bytes | None:
        return printout_store.records_of(printout.id)


def _read_summaries() -> Iterator[tuple[float, Printout]]:
    """Yield each printout with its time, from the newest. Pass over those that are damaged."""
    for time, summary in printout_store.summaries():
        with suppress(ValueError, RecursionError, WorksheetError):
            printout = from_table(Printout, json.loads(summary))
            if printout.codes:
                yield time, printout
