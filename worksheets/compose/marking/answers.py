"""The answers of a worksheet as data, for `--answers`."""

from typing import Any

from worksheets.model.responses import Points, Response


def response_data(response: Response, points: Points) -> dict[str, Any]:
    """Return a response as the answers file has it."""
    right = response.listed()
    data = {"kind": response.kind, "right": right, "points": float(points)}
    if not right:
        data["rule"] = response.rule
    return data
