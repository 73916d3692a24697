"""Every exercise, by name. `queens.place` lives in `queens/exercises/place.py`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from worksheets.base.errors import OptionError, quoted, suggestion

if TYPE_CHECKING:
    from worksheets.model.exercise import Exercise

EXERCISES = {
    "queens.blank": "A large empty board, with queens to cut out",
    "queens.attacks": "Cross out the attacked squares",
    "queens.conflicts": "Find the queens that attack each other",
    "queens.place": "Place all the queens on an empty board",
    "queens.complete": "Add the missing queens; there is exactly one way",
    "queens.allowed": "Is a square allowed, and if not, which queen forbids it?",
    "queens.trace": "Continue a trace of the backtracking search",
    "queens.tree": "Complete the search tree",
    "queens.stack": "Fill in the call stack at the base case",
    "queens.code": "Fill the gaps in the program: pseudocode, Java or Python",
    "queens.families": "Turn and mirror a solution; sort solutions into families",
    "queens.fundamental": "How many solutions differ by more than a turn or a mirror?",
    "queens.all": "Count each family; the key shows every solution",
    "knight.moves": "Mark the legal jumps",
    "knight.degrees": "Write each square's number of moves",
    "knight.tour": "Find an open or a closed tour",
    "knight.fill": "Fill in the missing numbers of a tour; there is exactly one way",
    "knight.verse": "Read a text that is laid along a tour",
    "knight.warnsdorff": "Count the onward moves and choose the next jump",
    "knight.stuck": "A tie stranded the knight: find where to go back to",
    "knight.graph": "Find a Hamiltonian path or cycle in a board's graph",
    "knight.colors": "Prove that an odd board has no closed tour",
    "knight.close": "Close an open tour by Euler's method",
    "sudoku.solve": "Solve a Sudoku",
    "sudoku.mistake": "Find the wrong entry in a filled grid",
    "sudoku.candidates": "Fill in the candidates of the marked cells",
    "sudoku.next-step": "Find and justify the one step of a named technique",
    "sudoku.relabel": "Swap the symbols, and see that it is the same puzzle",
    "sudoku.ambiguous": "Find both solutions of a faulty puzzle, and mend it",
    "text": "Your own text, with lines to write on if you like",
}

USUAL_EXERCISE = {"queens": "queens.complete", "knight": "knight.tour", "sudoku": "sudoku.solve"}
"""What each puzzle's `sheet` makes when no exercise is named."""


def exercise_name(typed: object, puzzle: str | None = None) -> str:
    """The full name, in any letter case. With a puzzle, its prefix is optional."""
    word = str(typed).strip().casefold().replace("_", "-")
    prefix = f"{puzzle}." if puzzle else ""
    for name in (word, prefix + word):
        if name in EXERCISES:
            return name
    known = [name.removeprefix(prefix) for name in EXERCISES if name.startswith(prefix)]
    same_ending = [name for name in known if name.endswith(f".{word}")]
    advice = suggestion(word.removeprefix(prefix), same_ending or known)
    if len(advice) > 200:
        advice = "'worksheets exercises' lists them."
    raise OptionError("exercise", f"{quoted(typed)} is not an exercise. {advice}")


def exercise(name: str) -> "Exercise[Any, Any]":
    puzzle, is_puzzle, own = name.replace("-", "_").partition(".")
    module = f"{puzzle}.exercises.{own}" if is_puzzle else "compose.own_text"
    found: Exercise[Any, Any] = import_module(f"worksheets.{module}").EXERCISE
    return found
