"""Private text is swapped for tokens before it leaves the machine, and swapped back in what returns."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

_TOKEN = r"\[(?:mail|id|phone|customer|term|mark)-[A-Z]+\]"
_GAP = r"[ \-－–.　]?"
_PATTERNS = {
    # A note's own "<" could close the delimiter around it, its own "[phone-A]" would be swapped back, and JSON leaves
    # three kinds of line break unescaped.
    "mark": rf"{_TOKEN}|[<＜](?=\s*[/／|]|[a-z])|[\x85\u2028\u2029]",
    "mail": r"(?<![a-z0-9._%+-])[a-z0-9._%+-]+[@＠][a-z0-9-]+(?:\.[a-z0-9-]+)+",
    "id": "|".join(
        (
            r"(?<!\d)\d{6}[ -]?\d{8}[ -]?\d{3}[\dxｘ](?!\d)",  # a resident's ID
            r"(?<![\d.])(?:\d{15,19}|\d{4}(?: \d{4}){3}(?: \d{1,3})?)(?!\d)",  # an older ID, or a bank card
            r"(?<!\d)\d{3}-\d\d-\d{4}(?!\d)",  # a social security number
        )
    ),
    "phone": "|".join(
        (
            rf"(?<!\d)(?:[+＋]?(?:00)?86{_GAP})?[1１][3-9３-９]\d(?:{_GAP}\d{{4}}){{2}}(?!\d)",  # a Chinese mobile
            rf"(?<![\d.])[(（]?[0０]\d{{2,3}}[)）]?{_GAP}\d{{3,4}}[ \-]?\d{{4}}(?!\d)",  # a landline with its area code
            r"(?<![\d.])(?:\(\d{3}\) ?|\d{3}[-.])\d{3}[-.]\d{4}(?!\d)",  # North American, and 400 numbers
            r"[+＋]\d{1,3}(?:[ \-]?\(?\d\)?){7,12}(?!\d)",  # international
            # A local number, known by its label.
            r"(?:电话|手机|座机|\btel|\bphone)(?:号码?|[是为:：. ]|no|number){0,5}\d[\d\- ]{5,}\d",
        )
    ),
}
_COMPANY_FORM = re.compile(
    r"(?:股份|有限|责任|集团|公司)+$|(?:[ ,]+(?:co|company|corp|corporation|inc|ltd|limited|llc|gmbh|group)\.?)+$", re.I
)


class Masker:
    """Each distinct piece of text has a token of its own, so a quote from a masked note maps back exactly."""

    def __init__(self, terms: Iterable[str] = (), customers: Iterable[str] = ()) -> None:
        forms = [form for name in customers for form in (name, _COMPANY_FORM.sub("", name))]
        names = [form for form in forms if len(form) > 1 and not form.isdigit()]  # a bare code names nobody
        self._kinds = {name.casefold(): "customer" for name in names}
        words = sorted({word.strip() for word in (*names, *terms)} - {""}, key=lambda word: (-len(word), word))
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
        return self._pattern.sub(self._token, value) if isinstance(value, str) else value

    def unmask(self, text: str) -> str:
        return re.sub(_TOKEN, lambda match: self._originals.get(match[0], match[0]), text)

    def _token(self, match: re.Match[str]) -> str:
        if match[0] not in self._tokens:
            kind = self._kinds.get(match[0].casefold(), str(match.lastgroup))
            # Letters, so that a token is never taken for a figure.
            letters = "".join(chr(ord("A") + int(digit)) for digit in str(self._counts[kind]))
            self._counts[kind] += 1
            self._tokens[match[0]] = f"[{kind}-{letters}]"
            self._originals[f"[{kind}-{letters}]"] = match[0]
        return self._tokens[match[0]]


def _whole_word(word: str) -> str:
    """A customer called Ace is not in "replace", nor C1 in "C12". Chinese has no such bounds."""

    def kind(character: str) -> str:
        return "[0-9]" if character.isdigit() else "[a-z]" if character.isascii() and character.isalpha() else ""

    before, after = kind(word[0]), kind(word[-1])
    return (before and f"(?<!{before})") + r"\s*".join(map(re.escape, word.split())) + (after and f"(?!{after})")
