"""Splits and stems text into the terms that are indexed and searched for."""

import re
import unicodedata

import Stemmer

LONGEST = 64

# Han, kana, Hangul, Thai, Lao, Myanmar and Khmer. Their words have no spaces, or carry their particles, so each
# character is a term and a word is found as a phrase of them.
_UNSPACED = re.compile(
    "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005-\u3007\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff"
    "\U00020000-\U000323af]"
)
_ACCENTS = re.compile("(?<=[a-z])[\u0300-\u036f]+")


class _Spacing(dict[int, str]):
    """For `str.translate`. A regular expression's idea of a word leaves out the vowel signs of Indic scripts."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        category = unicodedata.category(character)
        if category == "Cf" or 0xFE00 <= code <= 0xFE0F:
            spaced = ""
        elif category[0] not in "LMN":
            spaced = " "
        else:
            spaced = f" {character} " if _UNSPACED.match(character) else character
        if code < 0x10000:
            self[code] = spaced
        return spaced


_SPACING = _Spacing()


def language_of(tag: str) -> str:
    """`pt-BR` and `pt` search alike."""
    language = re.split("[-_]", tag.strip().lower())[0]
    # Snowball knows the two written forms of Norwegian by one code.
    return "no" if language in ("nb", "nn") else language


def terms(text: str, language: str) -> list[str]:
    words = unicodedata.normalize("NFKC", text).casefold().translate(_SPACING).split()
    if language == "en":
        # Other stemmers need their accents. The English one would miss an ending that has one.
        words = [_unaccented(word) for word in words]
    try:
        stems = Stemmer.Stemmer(language, 0).stemWords(words)
    except (KeyError, UnicodeError):
        stems = words
    return [_unaccented(stem or word)[:LONGEST] for stem, word in zip(stems, words, strict=True)]


def _unaccented(word: str) -> str:
    return (
        word if word.isascii() else unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", word)))
    )
