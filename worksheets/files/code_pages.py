"""
Tells apart the code pages that Excel and Notepad write when they do not write Unicode.

A class list has too few letters for statistics. Instead each code page reads the file, and the
reading with the fewest words that none of its languages would spell that way wins.
"""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from string import ascii_letters

from worksheets.base.phrases import Name
from worksheets.base.problems import (
    WorksheetError,
    quoted,
    refusal,
)
from worksheets.files.rows import at_line

Language = Callable[[str], object]
"""Says whether a word in lower case could belong to the language."""

_USUAL = "cp1252"
_MOST_SAMPLES = 2000
# DOS keeps ß where Windows keeps á.
_ACUTE_A = "(?<!ei|ie|au|eu)(?<!o)á"
_VOWEL = "[aeiouyáéíóúýěůąęäô]"


def _latin(letters: str) -> Language:
    return re.compile(f"(?:[a-z]|{letters})+").fullmatch


def _western(letters: str) -> Language:
    """Three accented letters in a row are another script, misread."""
    return re.compile(f"(?!.*[^a-z]{{3}})(?:[a-z]|{letters})+").fullmatch


def _by_a_vowel(consonants: str) -> str:
    return f"(?:^(?=.[klmprtvw])|(?<={_VOWEL})|(?=.{_VOWEL}))[{consonants}]"


def _east_asian(encoding: str, letters: str, common: range) -> Language:
    """`common` holds the first bytes of the characters that are in everyday use."""

    def spells(word: str) -> bool:
        codes = [character.encode(encoding, "replace") for character in word]
        if b"?" in codes or not re.fullmatch(f"[{letters}]+", word):
            return False
        return 2 * sum(code[0] in common for code in codes) >= len(codes)

    return spells


# Where two code pages share a byte, the letter's neighbours tell which is meant: è or č, ñ or ń.
_GERMAN = _western("(?<![aeiou])[äöü]|(?<=e)ü|(?<=[aeiouäöü])ß|é")
_WESTERN = (
    _GERMAN,
    _western("[àâçéêëîïôüÿ]|(?<![aeo])è(?![aeiou])|œ(?=u)"),  # French
    _western(f"[éíóúüï]|{_ACUTE_A}|ñ(?=[aeiouáéíóú])"),  # Spanish
    _western(f"[âçéêíóôú]|{_ACUTE_A}|ã(?=[eos]|$)|õ(?=e)"),  # Portuguese
    _western("(?<!a)[àèéìòù]$"),  # Italian
    _western("[åäöé]|(?<!i)æ|ø(?![aiou])"),  # Nordic
    _western(f"[éíóúöü]|{_ACUTE_A}"),  # Hungarian and Irish
    _western("[çöüâ]"),  # Turkish, as far as these code pages reach
)
_SLAVIC_IN_WESTERN = _western(f"[éíóú]|{_ACUTE_A}|{_by_a_vowel('šž')}")
_ICELANDIC = re.compile("(?=.*[áéíóú])(?=.*[ðþæö])[a-záéíóúýæöðþ]+").fullmatch
_CENTRAL = (
    _GERMAN,
    _latin(f"[éíóúýěůäôĺŕ]|{_ACUTE_A}|{_by_a_vowel('čďľňřšťž')}"),  # Czech and Slovak
    _latin(f"ó|(?<=[^aeouy])[ąę]|ń(?![aeiou])|{_by_a_vowel('ćłśźż')}"),  # Polish
    _latin(f"{_by_a_vowel('čćđšž')}"),  # Bosnian, Croatian and Slovene
    _latin(f"[éíóúöüőű]|{_ACUTE_A}"),  # Hungarian
    _latin("[ăâîşţ]"),  # Romanian
)
_LANGUAGES: dict[str, tuple[Language, ...]] = {
    _USUAL: (*_WESTERN, _SLAVIC_IN_WESTERN, _ICELANDIC),
    "mac_roman": _WESTERN,
    "cp850": _WESTERN,
    "cp1250": _CENTRAL,
    "cp1254": (_GERMAN, _latin("[çöüâîûşı\u0307]|(?<=[aeıioöuüâ])ğ")),
    "cp1257": (_latin("[āčēģīķļņšūž]"), _latin("[čėšūž]|[ąęįų](?!$)"), _latin("[äöüõ]")),
    "cp1251": (re.compile("(?=.*[аеёиоуыэюяіїєъ])(?![ъыь])[а-яёіїєґўђјљњћџ]+|[а-я]").fullmatch,),
    "cp1253": (re.compile("[α-ωϊϋ]*[άέήίόύώΐΰ][α-ωϊϋ]*(?<!σ)|[α-ω]+(?<!σ)").fullmatch,),
    "cp1255": (re.compile("[א-יכלמנסעפצ-ת]+[ךםןףץ]?(?<![כמנצ])").fullmatch,),
    "cp1256": (re.compile("[\u0621-\u0652پچژکگ]+").fullmatch,),
    "gb18030": (_east_asian("gb2312", "\u4e00-\u9fff", range(0xB0, 0xD8)),),
    "cp950": (_east_asian("big5", "\u4e00-\u9fff", range(0xA4, 0xC7)),),
    "cp932": (_east_asian("shift_jis", "\u3005\u3041-\u30ff\u4e00-\u9fff", range(0x81, 0x99)),),
    # Korean always reads as Chinese too. It is here to be refused rather than garbled.
    "cp949": (_east_asian("euc_kr", "\uac00-\ud7a3", range(0xB0, 0xC9)),),
}
_WORD = re.compile("[A-Za-z\x80-\U0010ffff]+")
# Signs that stand between or around words. Any other sign beside a letter is a misread letter.
_BETWEEN = re.compile("[\xa0\u3000，、。（）：]|(?<=[A-Za-z])[’´–](?=[A-Z]|s\\b)")
_AROUND = re.compile("[„“‚‘«»¿¡]([^„“”‚‘’«»]+)[“”‘’«»]?|([^„“”‚‘’«»]+)[“”’«»…]")
_SIGNS = frozenset("–—…•·°§€£×÷½¼¾²³©®«»„“”’´µ")
# Inside "McDonald", or a short name such as "MusterSam".
_JOINT = re.compile(r"(?<=\w[a-zß])(?=[A-Z])")


def decode_code_page(data: bytes, name: Name, *, may_guess: bool) -> str:
    sample = b" ".join(dict.fromkeys(islice(_words_beyond_ascii(data), _MOST_SAMPLES)))
    readings = {encoding: sample.decode(encoding, "replace") for encoding in _LANGUAGES}
    odd = {encoding: _odd_share(readings[encoding], _LANGUAGES[encoding]) for encoding in readings}
    best = min(odd, key=odd.__getitem__)
    if may_guess:
        return data.decode(best, "replace")
    rivals = {readings[encoding] for encoding in odd if odd[encoding] == odd[best]}
    if odd[best] <= 1 / 3 and (best == _USUAL or len(rivals) == 1):
        try:
            return data.decode(best)
        except UnicodeDecodeError:
            pass
    raise _unclear(data, name)


def _words_beyond_ascii(data: bytes) -> Iterator[bytes]:
    for rest in re.finditer(rb"[\x80-\xff][@-\xff]{0,199}", data):
        before = data[max(rest.start() - 20, 0) : rest.start()]
        yield before[len(before.rstrip(ascii_letters.encode())) :] + rest[0]


def _odd_share(text: str, languages: tuple[Language, ...]) -> float:
    if "\ufffd" in text:
        return 1
    words = [word for word in _WORD.findall(_BETWEEN.sub(" ", text)) if not word.isascii()]
    return sum(not _is_spelt(word, languages) for word in words) / max(len(words), 1)


def _is_spelt(word: str, languages: tuple[Language, ...]) -> bool:
    if _SIGNS.issuperset(word):
        return True
    if enclosed := _AROUND.fullmatch(word):
        word = enclosed[1] or enclosed[2]
    return all(_is_one_word(part, languages) for part in _JOINT.split(word))


def _is_one_word(word: str, languages: tuple[Language, ...]) -> bool:
    capitals_inside = word[1:] != word[1:].lower() and not word.replace("ß", "").isupper()
    # A word in small letters and a word in capitals both occur, but a mix is a misreading.
    return not capitals_inside and (
        word.isascii() or any(spells(word.lower()) for spells in languages)
    )


def _unclear(data: bytes, name: Name) -> WorksheetError:
    first = re.search(rb"[\x80-\xff]", data)
    *above, start = (data[: first.start() if first else 0] + b".").splitlines()
    before = start[-21:-1].decode()
    return refusal(
        "old-encoding-after" if before else "old-encoding",
        place=at_line(name, len(above) + 1),
        text=quoted(before),
    )
