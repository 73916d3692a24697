"""Sets up the Markdown parser, so that what a teacher types as arithmetic or as a blank stays.

Each rule here asks whether a sign is meant as Markdown, and only then hands over to markdown-it's
own rule. In doubt the sign is printed: a stray star is noticed, but 234 for 2*3*4 is not.
"""

import re
from functools import lru_cache

from markdown_it import MarkdownIt, rules_block, rules_inline
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

_LETTER = r"[^\W\d_²³]"
_QUOTES = "\"'„“”‚‘’«»‹›"
# Stars open a style only at the start of a word, and close it only at the end of one.
_OPENING_STARS = re.compile(
    rf"""
    (?: ^ | (?<=[\s(\[{{=+:>–—¿¡，。（-]) | (?<=\S/) | (?<=[{_QUOTES}])(?!\*+[{_QUOTES}]) )
    (?! (?<=\d\ )\*\d )     # Not the star in "2 *3".
    \*++ (?![.,;:)\]}}/])   # Not those in "*.txt" or "(*)".
    """,
    re.VERBOSE,
)
_CLOSING_STARS = re.compile(rf"\*++(?:$|[\s;:!?)\]}}=+</_–—…،؛؟，。：）{_QUOTES}]|[.,-](?!\d))")
_PARTLY_STYLED_WORD = re.compile(
    rf"""
    (?<![\w*!?)\]])
    (?! \w\*\*\w\*\*(?!\w\w) )                        # Not the power a**b**c.
    (?: {_LETTER}*+ \*\*{_LETTER}++\*\* {_LETTER}*+   # As in un**believ**able.
      | \*{_LETTER}\*{_LETTER}{{2,}}+ )               # As in *n*th.
    (?![\w*])
    """,
    re.VERBOSE,
)
_ESCAPE = re.compile(
    r"""
    (?<![A-Z]:) \\[*_`]     # Not in C:\*.txt.
    | ^ \\[-+>\#]           # These are marks only at the start of a line.
    | (?<=\d) \\[.)](?=\s)  # As in "12\. Mai".
    """,
    re.VERBOSE | re.MULTILINE,
)
_ADDRESS = re.compile(r"://|^mailto:|\w\.[A-Za-z]{2}")

_DASHES = re.compile(r"-{3,}")
_PATTERN_OF_SIGNS = re.compile(r"\*|[-+*][-+* ]+")
_SIGN_AND_NUMBER = re.compile(r"[-+*]? *\d[\d., ]*")
_GREATER_THAN = re.compile(r">(?:>|=| *-?\d++(?![.)] ))")


class _Parser(MarkdownIt):
    """Addresses are only printed, so each stays as typed."""

    def validateLink(self, url: str) -> bool:
        """Tell an address from what is in the round brackets of a[i](x)."""
        return bool(_ADDRESS.search(url))

    def normalizeLink(self, url: str) -> str:
        return url

    def normalizeLinkText(self, link: str) -> str:
        return link


def parser() -> MarkdownIt:
    """Return a parser for CommonMark with tables, and with the rules of this file."""
    markdown = _Parser("commonmark", {"html": False}).enable("table")
    # These would swallow, in turn: line breaks and indents, "&lt;", a line of dashes below text,
    # and a note such as "[1]: Euler".
    markdown.disable(["newline", "entity", "lheading", "reference"])
    markdown.inline.ruler.at("emphasis", _emphasis)
    markdown.inline.ruler.at("escape", _escape)
    markdown.inline.ruler.at("backticks", _backticks)
    # "alt" names the blocks that a rule may end without an empty line before it.
    markdown.block.ruler.at("hr", _writing_line, {"alt": ["list"]})
    markdown.block.ruler.at("list", _list, {"alt": ["paragraph", "blockquote"]})
    markdown.block.ruler.at("blockquote", _quotation, {"alt": ["paragraph", "blockquote", "list"]})
    return markdown


def _emphasis(state: StateInline, silent: bool) -> bool:
    """Let stars around words mark a style. Underscores never do, since they are blanks."""
    start, known = state.pos, len(state.delimiters)
    if state.src[start] != "*" or not rules_inline.emphasis.tokenize(state, silent):
        return False
    if start not in _places_in_partly_styled_words(state.src):
        may_open = bool(_OPENING_STARS.match(state.src, start))
        may_close = bool(_CLOSING_STARS.match(state.src, start))
        for star in state.delimiters[known:]:
            star.open = star.open and may_open
            star.close = star.close and may_close
    return True


@lru_cache(1)
def _places_in_partly_styled_words(text: str) -> frozenset[int]:
    words = _PARTLY_STYLED_WORD.finditer(text)
    return frozenset(place for word in words for place in range(*word.span()))


def _escape(state: StateInline, silent: bool) -> bool:
    """Let a backslash protect a mark. Every other backslash is printed."""
    return bool(_ESCAPE.match(state.src, state.pos)) and rules_inline.escape(state, silent)


def _backticks(state: StateInline, silent: bool) -> bool:
    """Read code between backticks, unless the first is an apostrophe, as in "geht`s"."""
    if state.src[: state.pos][-1:].isalpha():
        return False
    return rules_inline.backtick(state, silent)


def _writing_line(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Make a line to write on from dashes that stand apart from the text."""
    text = _text_of(state, line)
    if silent:
        # The parser asks whether a list ends here. "* * *" is not its next item.
        return bool(_PATTERN_OF_SIGNS.fullmatch(text))
    return bool(_DASHES.fullmatch(text)) and rules_block.hr(state, line, end, silent)


def _list(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Start a list, unless its mark belongs to a pattern, a date or a calculation."""
    text = _text_of(state, line)
    if _PATTERN_OF_SIGNS.fullmatch(text) or _follows_a_label(state, line):
        return False
    continues_paragraph = silent and state.sCount[line] >= state.blkIndent
    if continues_paragraph and _is_calculation(_text_of(state, line - 1), text):
        return False
    return rules_block.list_block(state, line, end, silent)


def _is_calculation(above: str, below: str) -> bool:
    """Tell whether two lines are numbers in a column, such as "52" above "- 17"."""
    is_signed = below.startswith(("+", "-", "*"))
    return is_signed and all(_SIGN_AND_NUMBER.fullmatch(text) for text in (above, below))


def _quotation(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Start a quotation, unless its mark means "greater than" or is Python's prompt."""
    if _GREATER_THAN.match(_text_of(state, line)) or _follows_a_label(state, line):
        return False
    return rules_block.blockquote(state, line, end, silent)


def _follows_a_label(state: StateBlock, line: int) -> bool:
    """Tell whether a list's item has just begun on this line, as in "1) - 5" or "12. 3. 2025"."""
    if not state.tokens:
        return False
    last = state.tokens[-1]
    return last.type == "list_item_open" and last.map is not None and last.map[0] == line


def _text_of(state: StateBlock, line: int) -> str:
    """Return a line without its indent, and without the marks that have been read."""
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].rstrip()
