"""Private text is swapped for tokens before it leaves the machine, and swapped back in what returns."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import Any

_TOKEN = r"\[(?:mail|id|phone|customer|term|mark)-[A-Z]+\]"
_GAP = r"[ \-–—.\u200b]{0,3}"
_APART = r"(?<!\d)(?<!\d\.)"  # not the tail of a longer figure
_NUMBERED = r"(?:号码?|[是为:. ]|no|number|id){0,5}"  # what comes between a label and its number
# These are matched against half-width text.
_PATTERNS = {
    # A note's own "<" could close the delimiter around it, its own "[phone-A]" would be swapped back, and JSON leaves
    # three kinds of line break unescaped.
    "mark": rf"{_TOKEN}|<(?=\s*[/|]|[a-z])|[\x85\u2028\u2029]",
    "mail": "|".join(
        (
            r"(?<![a-z0-9._%+'-])[a-z0-9._%+'-]+@[a-z0-9-]+(?:\.[a-z0-9-]+)+",
            r"[一-鿿]{1,3}@[a-z0-9-]+(?:\.[a-z0-9-]+)*\.[a-z]{2,}",  # under a Chinese name
        )
    ),
    "id": "|".join(
        (
            r"(?<!\d)\d{6}[ -]?\d{4}[ -]?\d{4}[ -]?\d{3}[\dx](?!\d)",  # a resident's ID
            rf"{_APART}(?:\d{{15,}}|\d{{4}}(?: \d{{4}}){{3}}(?: \d{{1,3}})?)(?!\d)",  # an older ID, or a bank card
            r"(?<!\d)\d{3}-\d\d-\d{4}(?!\d)",  # a social security number
            rf"(?:身份证|护照|微信|passport|wechat|qq){_NUMBERED}[a-z_-]*\d[a-z\d_-]{{4,}}",  # known by its label
        )
    ),
    "phone": "|".join(
        (
            # A Chinese mobile, in any of the ways that people group it.
            rf"(?<!\d)(?:\+?(?:00)?86{_GAP})?1[3-9]\d(?:(?:{_GAP}\d{{4}}){{2}}|[ -]\d{{3}}[ -]\d{{5}}"
            r"|\d[ -]\d{3}[ -]\d{4})(?!\d)",
            rf"{_APART}\(?0\d{{2,4}}\)?{_GAP}\d{{3,4}}[ -]?\d{{3,4}}(?!\d)",  # with an area code
            rf"{_APART}(?:\(\d{{3}}\) ?|\d{{3}}[-. ])\d{{3}}[-. ]\d{{4}}(?!\d)",  # North American, and 400 numbers
            r"\+\d{1,3}(?:[ -]?\(?\d\)?){7,12}(?!\d)",  # international
            # A local number, known by its label.
            rf"(?:电话|手机|座机|传真|致电|拨打|联系方式|\b(?:tel|phone|call|mobile|fax)){_NUMBERED}"
            r"(?!\d{4}-\d\d-\d\d)\d[\d -]{5,}\d",
        )
    ),
}
_COMPANY_FORM = re.compile(
    r"\([^()]*\)|(?:股份|有限|责任|集团|公司)+$"
    r"|(?:[ ,]+(?:co|company|corp|corporation|inc|ltd|limited|llc|gmbh|group)\.?)+$",
    re.I,
)


class Masker:
    """Each distinct piece of text has a token of its own, so a quote from a masked note maps back exactly."""

    def __init__(self, terms: Iterable[str] = (), customers: Iterable[str] = ()) -> None:
        forms = [form.strip() for name in map(_half_width, customers) for form in (name, _COMPANY_FORM.sub("", name))]
        names = [form for form in forms if len(form) > 1 and not form.isdigit()]  # a bare code is not a name
        self._customers = set(map(_name_key, names))
        listed = {_half_width(term).strip() for term in terms} - {""}
        words = sorted({*names, *listed}, key=lambda word: (-len(word), word))
        patterns = _PATTERNS | ({"term": "|".join(map(_whole_word, words))} if words else {})
        self._pattern = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in patterns.items()), re.I)
        self._tokens: dict[str, str] = {}
        self._originals: dict[str, str] = {}
        self._counts: Counter[str] = Counter()

    def mask(self, value: Any) -> Any:
        """Text, or JSON data with every text in it masked, other than a note's id, which may be a long number."""
        if isinstance(value, dict):
            return {key: item if key == "record_id" else self.mask(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [self.mask(item) for item in value]
        if not isinstance(value, str):
            return value
        pieces, at = [], 0
        for match in self._pattern.finditer(_half_width(value)):
            kind = "customer" if _name_key(match[0]) in self._customers else str(match.lastgroup)
            pieces += [value[at : match.start()], self._token(value[match.start() : match.end()], kind)]
            at = match.end()
        return "".join([*pieces, value[at:]])

    def unmask(self, text: str) -> str:
        return re.sub(_TOKEN, lambda match: self._originals.get(match[0], match[0]), text)

    def hidden_in(self, text: str) -> list[str]:
        """What the tokens in a text stand for."""
        return [self.unmask(token) for token in re.findall(_TOKEN, text)]

    def _token(self, original: str, kind: str) -> str:
        if original not in self._tokens:
            # Letters, so that a token is never taken for a figure.
            letters = "".join(chr(ord("A") + int(digit)) for digit in str(self._counts[kind]))
            self._counts[kind] += 1
            self._tokens[original] = f"[{kind}-{letters}]"
            self._originals[f"[{kind}-{letters}]"] = original
        return self._tokens[original]


def _half_width(text: str) -> str:
    """With every character in its place, so that a match marks the same stretch of the original."""
    forms = (unicodedata.normalize("NFKC", character) for character in text)
    return "".join(form if len(form) == 1 else character for form, character in zip(forms, text, strict=True))


def _name_key(name: str) -> str:
    return "".join(name.casefold().split())


def _whole_word(word: str) -> str:
    """A customer called Ace is not in "replace", nor C1 in "C12". Chinese has no such bounds, and may be spaced out."""

    def kind(character: str) -> str:
        return "[0-9]" if character.isdigit() else "[a-z]" if character.isascii() and character.isalpha() else ""

    before, after = kind(word[0]), kind(word[-1])
    pieces = map(re.escape, re.findall(r"[a-z0-9]+|\S", word, re.I))
    return (before and f"(?<!{before})") + r"\s*".join(pieces) + (after and f"(?!{after})")
