"""Ways to damage a file. Each takes the file, the other samples to borrow from, and a stream."""

import json
import re
import tomllib
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from random import Random

NUMBERS = (0, 1, -1, 2, 3, 7, 13, 26, 101, 0.5, 1e-9, 2**31, 2**64, 10**400, 1e308)
NUMBERS += (float("inf"), float("nan"))
TEXTS = ("", " ", "\n", "\0", "\x1b[2J", "{0}{n}", "%s", "<b>&", "'''", "٣", "²", "İß", "漢", "🙂")
TEXTS += ("\u202e", "\u0301", "\ud800", "x" * 300, "word " * 300, "9" * 5000, "1..", "0x0", "3x100")
TEXTS += ("a0", "z99", "a1,a1", "a1-a1", "a1=", "-1:0", "(1|2", ",", "0mm", "1e9mm", "#12345")
SHAPES = (True, False, None, [], {}, [[]], [0], [""], [[0, 0]], {"de": 1}, {"en": "x"})

_TOKEN = re.compile(rb"\w+|\W")


def in_bytes(data: bytes, samples: Sequence[bytes], rng: Random) -> bytes:
    for _ in range(rng.choice((1, 1, 2, 5))):
        at, other = rng.randint(0, len(data)), rng.choice(samples)
        end, borrowed = at + rng.choice((1, 1, 3, 40)), rng.randint(0, len(other))
        middle = rng.choice(
            (b"", rng.randbytes(1), data[at:end] * rng.choice((2, 500)), other[borrowed:][:30])
        )
        data = data[:at] + middle + (data[end:] if rng.random() < 0.95 else b"")
    return data


def in_words(data: bytes, samples: Sequence[bytes], rng: Random) -> bytes:
    """Changes whole words and signs, so that more of a short text stays readable."""
    tokens, known = _TOKEN.findall(data) or [b""], _TOKEN.findall(rng.choice(samples))
    for _ in range(rng.choice((1, 1, 2, 3))):
        odd = str(rng.choice(rng.choice((NUMBERS, TEXTS)))).encode(errors="replace")
        at = rng.randrange(len(tokens))
        tokens[at] = rng.choice((odd, b"", rng.choice(known), rng.choice(tokens), tokens[at] * 2))
    return b"".join(tokens)


def in_values(load: Callable[[str], object], dump: Callable[[object], str]):
    """Damage the values of nested tables.

    Most cases stay well-formed, and so get past the parser.
    """

    def mutate(data: bytes, samples: Sequence[bytes], rng: Random) -> bytes:
        if rng.random() < 0.1:
            return in_bytes(data, samples, rng)
        tree, donor = load(data.decode()), load(rng.choice(samples).decode())
        for _ in range(rng.choice((1, 1, 1, 2, 3))):
            _change(tree, list(_places(donor)), rng)
        return dump(tree).encode()

    return mutate


def _places(tree: object, path: str = "") -> Iterator[tuple[str, object, object]]:
    """Each value's path without its list positions, its table or list, and its key there."""
    if isinstance(tree, dict | list):
        for key in tree if isinstance(tree, dict) else range(len(tree)):
            own = f"{path}/{key if isinstance(key, str) else ''}"
            yield own, tree, key
            yield from _places(tree[key], own)


def _change(tree: object, donor: list, rng: Random) -> None:
    if not (places := list(_places(tree))):
        return
    # By path first, or the many squares of one route would draw all the attention.
    path = rng.choice(sorted({place[0] for place in places}))
    _, parent, key = rng.choice([place for place in places if place[0] == path])
    way, folder = rng.random(), path.rpartition("/")[0]
    siblings = [place for place in donor if place[0].rpartition("/")[0] == folder]
    if way < 0.1:
        del parent[key]
    elif way < 0.35 and siblings:
        _, source, name = rng.choice(siblings)
        if isinstance(parent, list):
            parent.insert(key, deepcopy(source[name]))
        else:
            parent[str(name)] = deepcopy(source[name])
    elif way < 0.5:
        parent[key] = deepcopy(rng.choice(rng.choice((NUMBERS, TEXTS, SHAPES))))
    else:
        parent[key] = _similar(parent[key], rng)


def _similar(value: object, rng: Random) -> object:
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float):
        return rng.choice((value + 1, value - 1, value * 2, rng.choice(NUMBERS)))
    if isinstance(value, str):
        data = value.encode(errors="replace")
        changed = in_words(data, [data + b" "], rng).decode(errors="replace")
        return rng.choice((changed, changed, rng.choice(TEXTS), value + rng.choice(TEXTS)))
    if isinstance(value, list):
        return rng.choice(([], value[:1], value[1:], value[:-1], value[::-1], value * 2))
    return {}


def _inline(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(_entries(value)) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_inline, value)) + "]"
    if isinstance(value, float):
        return str(value)
    text = json.dumps("" if value is None else value, ensure_ascii=False)
    return text.encode(errors="backslashreplace").decode()


def _entries(table: dict) -> list[str]:
    return [f"{_inline(key)} = {_inline(value)}" for key, value in table.items()]


def as_toml(table: dict) -> str:
    return "\n".join(_entries(table))


in_toml = in_values(tomllib.loads, as_toml)
in_json = in_values(json.loads, json.dumps)
