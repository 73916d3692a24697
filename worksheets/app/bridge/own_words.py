"""What the page needs in order to offer a task's wording for editing."""

from typing import Any

from worksheets.compose.presenting import Entry
from worksheets.model.blocks import questions_in


def wording_of(entry: Entry) -> dict[str, object]:
    first = entry.parts[0]
    return {
        "instructions": first.instructions,
        "questions": [one.prompt for one in questions_in(first.question) if one.prompt],
    }


def with_placeholders(task: Any) -> dict[str, Any]:
    return dict(task)
