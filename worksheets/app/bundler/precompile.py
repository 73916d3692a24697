"""Replaces the sources in a ZIP file with bytecode, which halves the engine's start.

Pyodide runs this under Node, since only its own version of Python writes bytecode that it reads.
"""

import marshal
import warnings
import zipfile
from importlib.util import MAGIC_NUMBER

_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)
"""The rest of a .pyc file's header, for one that has no source beside it."""
_WITHOUT_DOCSTRINGS = 2


def precompile(source: str, destination: str) -> None:
    warnings.simplefilter("ignore", SyntaxWarning)
    with zipfile.ZipFile(source) as sources, zipfile.ZipFile(destination, "w") as compiled:
        for name in sources.namelist():
            data = sources.read(name)
            if name.endswith(".py"):
                # Libraries check their input with `assert`, which would go with the docstrings.
                level = _WITHOUT_DOCSTRINGS if _is_standard(name) else 0
                code = compile(data, name, "exec", dont_inherit=True, optimize=level)
                name, data = name + "c", MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code)
            compiled.writestr(zipfile.ZipInfo(name), data)


def _is_standard(name: str) -> bool:
    """Pyodide's own modules read their docstrings."""
    return name.startswith("standard/") and "pyodide" not in name
