"""Finds the templates and themes that ship with the product."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
# A wheel carries them inside the package; a checkout keeps them at its top level.
_IN_WHEEL = _PACKAGE / "_templates"
TEMPLATES = _IN_WHEEL if _IN_WHEEL.is_dir() else _PACKAGE.parent / "templates"
THEMES = TEMPLATES / "themes"


def names_in(folder: Path) -> list[str]:
    return sorted(path.stem for path in folder.glob("*.toml"))


def shipped_or_own(typed: str | Path, folder: Path) -> Path | None:
    """The file that a shipped name or a user's path stands for; None for an unknown name."""
    name = str(typed).strip().casefold().replace("_", "-").replace(" ", "-")
    if name in names_in(folder):
        return folder / f"{name}.toml"
    path = Path(typed)
    return path if path.suffix or len(path.parts) > 1 or path.is_file() else None
