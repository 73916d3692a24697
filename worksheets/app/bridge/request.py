"""A request from the page, and the reply: JSON values, with files beside them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from worksheets.base.problems import refusal
from worksheets.files.source import InputFile


@dataclass(frozen=True)
class Request:
    values: Mapping[str, Any]
    files: Mapping[str, bytes]

    @property
    def lang(self) -> str:
        """Of the page, which need not be that of the sheet."""
        return str(self.values["lang"])

    @property
    def file(self) -> InputFile:
        """The only one."""
        (name,) = self.files
        return self.read(name)

    def read(self, name: str) -> InputFile:
        if name not in self.files:
            raise refusal("file-missing", file=name)
        return InputFile(name, self.files[name])


@dataclass(frozen=True)
class Reply:
    values: Mapping[str, object]
    files: Mapping[str, bytes | memoryview] = field(default_factory=dict)
