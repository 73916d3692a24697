"""Reads Markdown into blocks. HTML stays text, and nothing that it names is opened."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import takewhile
from textwrap import dedent
from typing import TYPE_CHECKING

from worksheets.base.problems import quoted, refusal
from worksheets.base.threads import LIBRARIES
from worksheets.model.blocks import Code, Lines, Span, Spans, SpanTable, Styled
from worksheets.model.options import TypedText

if TYPE_CHECKING:
    from markdown_it.token import Token

_DEEPEST = 4
_MOST_COLUMNS = 12
_LONGEST_CODE_LINE = 120
_INDENTS = ("bullet_list", "ordered_list", "blockquote")
_CELL_BORDER = re.compile(r"(?<!\\)\|")
_LINE_END = re.compile("[\r\v\f\x1c-\x1e\x85\u2028\u2029]")
"""Text that is pasted from a word processor may have these."""
_QUOTE_MARKS = re.compile(r"^[\s>]*")


class Markdown(TypedText[str]):
    """An option whose text is Markdown."""

    def parse(self, typed: object) -> str:
        text = super().parse(typed)
        # Reading it refuses what cannot be printed.
        read_markdown(text)
        return text

    def printed(self, value: str) -> Iterable[str]:
        for block in read_markdown(value):
            if isinstance(block, Styled) and isinstance(block.content, Code):
                yield from (str(piece) for line in block.content.lines for piece in line)
            elif isinstance(block, Styled) and isinstance(block.content, SpanTable):
                yield from (plain(cell) for row in block.content.rows for cell in row)
        yield paragraphs_of(read_markdown(value))


def plain(spans: Spans) -> str:
    """Return the text of some spans without their styles."""
    return "".join(span.text for span in spans)


def paragraphs_of(blocks: Iterable[Styled | Lines]) -> str:
    """Return the paragraphs and lists as plain text, without tables and programs."""
    return "\n".join(
        f"{block.label} {plain(block.content)}".strip()
        for block in blocks
        if isinstance(block, Styled) and isinstance(block.content, tuple)
    )


@lru_cache(64)
def read_markdown(text: str) -> tuple[Styled | Lines, ...]:
    """Return a block for each paragraph, list item, program, table and line to write on."""
    if not text.strip():
        return ()
    # A recipe may indent its text, which Markdown would take for code.
    text = dedent(re.sub("\r\n?", "\n", text))
    with LIBRARIES:
        # markdown-it is slow to load, and most sheets do not need it.
        from worksheets.model.markdown_rules import parser

        tokens = parser().parse(text)
    return tuple(_blocks(iter(tokens), text.split("\n")))


def _blocks(tokens: Iterator["Token"], source: Sequence[str]) -> Iterator[Styled | Lines]:
    """Turn the parser's tokens into blocks. `source` has the lines that they were read from."""
    depth = 0
    label = ""
    is_heading = False
    for token in tokens:
        kind = token.type.rpartition("_")[0]
        if label and token.type not in ("paragraph_open", "heading_open", "inline"):
            # The item is empty, or does not start with words.
            yield Styled((), depth, label, leads=token.nesting >= 0)
            label = ""
        if kind in _INDENTS:
            depth += token.nesting
            if depth > _DEEPEST:
                raise refusal("markdown-too-deep", limit=_DEEPEST)
        elif token.type == "list_item_open":
            # The parser keeps an item's number in `info`, and the sign after it in `markup`.
            label = "•" if token.markup in ("-", "*") else token.info + token.markup
        elif kind == "heading":
            is_heading = token.nesting > 0
        elif token.type == "inline":
            yield Styled(_spans(token, bold=is_heading), depth, label, leads=is_heading)
            label = ""
        elif token.type in ("fence", "code_block") and token.content.strip():
            yield Styled(_code(token.content), depth)
        elif token.type == "table_open":
            inside = takewhile(lambda inner: inner.type != "table_close", tokens)
            yield Styled(_table(inside, source), depth)
        elif token.type == "hr":
            yield Lines(1)


def _spans(inline: "Token", *, bold: bool) -> Spans:
    """Return a paragraph's text in spans of one style. A link's address follows its words."""
    spans: list[Span] = []
    depths = {"strong": int(bold), "em": 0}
    address = ""
    title = ""
    link_start = 0
    for token in inline.children or ():
        text = token.content
        if token.type == "image":
            raise refusal("markdown-image", value=quoted(token.attrs["src"]))
        if token.tag in depths:
            depths[token.tag] += token.nesting
        elif token.type == "link_open":
            address = str(token.attrs["href"])
            link_start = len(spans)
            title = str(token.attrs.get("title", ""))
        elif token.type == "link_close":
            is_shown = address.removeprefix("mailto:") in ("", plain(tuple(spans[link_start:])))
            text = "" if is_shown else f" ({address})"
            if title:
                text += f' "{title}"'
        if text:
            is_code = token.type == "code_inline"
            text = _LINE_END.sub("\n", text).expandtabs(4)
            spans.append(Span(text, depths["strong"] > 0, depths["em"] > 0, is_code))
    return tuple(spans)


def _code(text: str) -> Code:
    lines = [line.rstrip() for line in text.expandtabs(4).strip("\n").splitlines()]
    longest = max(lines, key=len)
    if len(longest) > _LONGEST_CODE_LINE:
        raise refusal("markdown-code-too-wide", value=quoted(longest), limit=_LONGEST_CODE_LINE)
    return Code(tuple((line,) for line in lines))


def _table(tokens: Iterable["Token"], source: Sequence[str]) -> SpanTable:
    """Return the table of these tokens, and refuse one that would lose cells or not fit."""
    rows: list[list[Spans]] = []
    aligns: list[str] = []
    for token in tokens:
        if token.type == "tr_open":
            # The parser would drop the cells beyond the header's without a word.
            line = _QUOTE_MARKS.sub("", source[token.map[0]]).strip() if token.map else ""
            extra_cells = _CELL_BORDER.split(line.removeprefix("|"))[len(aligns) :]
            if rows and "".join(extra_cells).strip():
                raise refusal("markdown-row-too-long", value=quoted(line), count=len(aligns))
            rows.append([])
        elif token.type == "th_open":
            aligns.append(str(token.attrs.get("style", "left")).removeprefix("text-align:"))
            if len(aligns) > _MOST_COLUMNS:
                raise refusal("markdown-table-too-wide", limit=_MOST_COLUMNS)
        elif token.type == "inline":
            rows[-1].append(_spans(token, bold=len(rows) == 1))
    return SpanTable(tuple(map(tuple, rows)), tuple(aligns))
