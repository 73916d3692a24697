"""The worker's one way into Python."""

import gc
import json
import sys
from collections.abc import Callable, Hashable, Mapping
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

import worksheets
from worksheets.app.bridge.class_lists import class_list
from worksheets.app.bridge.deferred import Unpacker
from worksheets.app.bridge.downloads import Downloads, in_one_zip
from worksheets.app.bridge.figures import Figures
from worksheets.app.bridge.giving_way import in_the_way
from worksheets.app.bridge.opening import opened
from worksheets.app.bridge.pictures import picture
from worksheets.app.bridge.preview import Previews
from worksheets.app.bridge.printouts import RecordsNeeded, on_screen, printed_again, tags
from worksheets.app.bridge.renewing import another_puzzle
from worksheets.app.bridge.request import Reply, Request
from worksheets.app.bridge.wording import worded_problems
from worksheets.base.problems import WorksheetError, problem
from worksheets.base.workers import progress
from worksheets.compose.deal.draws import Drawn, remembered

_MOST_REMEMBERED = 20_000


class Bridge:
    def __init__(self, report: Callable[[int, int], None]) -> None:
        """`report` is told how many of how many items are done."""
        self._report = report
        self._draws: dict[Hashable, Drawn] = {}
        previews, figures = Previews(), Figures()
        self._calls: dict[str, Callable[[Request], Reply]] = {
            "preview": previews.show,
            "paint": previews.paint,
            "inTheWay": in_the_way,
            "download": Downloads().make,
            "open": opened,
            "printAgain": printed_again,
            "onScreen": on_screen,
            "zip": in_one_zip,
            "tags": tags,
            "classList": class_list,
            "picture": picture,
            "figure": figures.show,
            "anotherPuzzle": another_puzzle,
            "saveFigure": figures.save,
        }

    def call(
        self, name: str, values: str, files: Mapping[str, bytes | memoryview]
    ) -> tuple[str, dict[str, bytes | memoryview]]:
        """JSON in and JSON out. A reply with `problems` has nothing else."""
        request = Request(json.loads(values), {key: bytes(data) for key, data in files.items()})
        if len(self._draws) > _MOST_REMEMBERED:
            self._draws.clear()
        tokens = progress.set(self._report), remembered.set(self._draws)
        try:
            reply = self._calls[name](request)
            return json.dumps(reply.values), dict(reply.files)
        except RecordsNeeded as needed:
            return json.dumps({"needs": needed.args[0]}), {}
        except WorksheetError as error:
            problems = error.problems
        except MemoryError:
            problems = [problem("out-of-memory")]
        except Exception as error:
            problems = [problem("unforeseen", cause=f"{type(error).__name__}: {error}")]
        finally:
            progress.reset(tokens[0])
            remembered.reset(tokens[1])
        return json.dumps({"problems": worded_problems(problems, request)}), {}


def start(report: Callable[[int, int], None]) -> Bridge:
    """Loads what every sheet needs, while the teacher still looks at the gallery."""
    gc.set_threshold(200_000)
    sys.meta_path.insert(0, Unpacker(Path(worksheets.__file__).parent.parent))
    if not find_spec("PIL"):
        # reportlab imports it, but never uses it here.
        stand_in = ModuleType("PIL")
        vars(stand_in)["Image"] = None
        _import_with("PIL", stand_in, "reportlab.lib.utils")
    # These would unpack and load HarfBuzz for nothing. Only a name that needs shaping should.
    _import_with("uharfbuzz", None, "reportlab.pdfbase.ttfonts", "fontTools.ttLib.tables.otBase")
    for module in ("worksheets.writers.pdf", "pypdfium2"):
        import_module(module)
    return Bridge(report)


def _import_with(library: str, stand_in: ModuleType | None, *modules: str) -> None:
    """With `None` as the stand-in, the modules take the library to be missing."""
    sys.modules[library] = stand_in  # type: ignore[assignment]
    for module in modules:
        import_module(module)
    del sys.modules[library]
