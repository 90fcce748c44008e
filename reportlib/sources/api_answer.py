"""What an API's answer says beside its records: whether it failed, and whether there are more pages."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from reportlib.sources.wording import DataError

Record = dict[str, Any]

# The usual names of fields, in lower case and without punctuation.
TOTAL = (
    r"(?:x|odata|x?pagination)?(?:total|count)|x?total(?:count|record|element|row|size|item|num|number|result|hit)s?"
    r"(?:count)?|totalentries|(?:record|row|item|data|result|all)s?(?:count|total|num)"
)
PAGES = r"(?:x|xwp)?totalpages?(?:count|num)?|pagecount|pagetotal|pages|(?:last|max)page|numpages"
SIZE = r"page(?:size|rows|limit)|perpage|limit|size|top|maxresults"
PLACE = r"page(?:no|num|number|index)?|curr?(?:ent)?page|current|offset|skip|startat"
MORE = r"(?:has|is)(?:more|next)(?:page|data|records)?|more|(?:is)?truncated"
LAST = r"(?:is)?last|(?:is)?lastpage|isend|done"
LINK = r"next|nexturl|(?:odata)?nextlink|nextpageurl|nextrecordsurl"
CURSOR = rf"{LINK}|next(?:cursor|page|pagetoken|token|offset|key|marker)|(?:continuation|page)token|cursor|scrollid"

_SUMS = "sum|stats|statistic|footer|aggregat"  # a total under one of these is of quantities, not of records
_SUCCEEDED = r"(?:is)?(?:success|succeed|succeeded|successful)|ok|result|status|state|flag"
_CODE = r"(?:err|error|ret|return|result|status|resp|response|msg)?code|errno|ret|status|state"
_MESSAGE = r"(?:err|error|ret|return|result)?(?:msg|message)|errors?|exception|errordescription"
_GOOD_CODE = re.compile(r"0+|2\d\d|20000|ok|s|success|succeeded|true", re.I)
_BAD_CODE = re.compile(r"-\d+|[45]\d\d(?:\d\d)?|e|f|err|error|fail|failed|failure|false", re.I)
_GOOD_WORDS = re.compile(r"(?<![不未])成功|无数据|无记录|无错误|\b(?:ok|success\w*|no (?:error|data|record)s?)\b", re.I)
_BAD_WORDS = re.compile(
    r"失败|错误|异常|过期|失效|无效|超时|登录|权限|error|fail|invalid|expired|denied|unauthori", re.I
)


def at(body: Any, path: str) -> Any:
    if not isinstance(body, dict):
        return None
    key, _, rest = path.partition(".")
    return body[path] if path in body else at(body.get(key), rest) if rest else None


class Fields:
    """The values in an answer other than its records, at any depth."""

    def __init__(self, *parts: Any) -> None:
        self._fields = [field for part in parts for field in _outside_lists(part)]

    def values(self, names: str) -> list[Any]:
        return [value for name, value in self._fields if re.fullmatch(names, name)]

    def texts(self, names: str) -> list[str]:
        return [str(value).strip() for value in self.values(names) if value is not None and value != ""]

    def number(self, names: str) -> int | None:
        """The largest, since `count` may be the page's own."""
        return max(
            (int(float(text)) for text in self.texts(names) if re.fullmatch(r"\d{1,15}(\.0)?", text)), default=None
        )

    def says(self, names: str, word: bool) -> bool:
        return any(text.lower() == str(word).lower() for text in self.texts(names))

    @property
    def has_more(self) -> bool | None:
        if self.says(MORE, True) or self.number(MORE) or self.says(LAST, False):
            return True
        return False if self.texts(MORE) or self.says(LAST, True) else None


def _outside_lists(part: Any, parent: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in part.items() if isinstance(part, Mapping) else ():
        name = re.sub("[^a-z]", "", key.lower())
        if isinstance(value, dict):
            if not re.match(_SUMS, name):
                yield from _outside_lists(value, name)
        elif not isinstance(value, list):
            yield parent if name in ("href", "value") else name, value  # as in next.href and total.value


def failure_in(body: Any, has_records: bool, good_code: str | None) -> tuple[str, str] | None:
    """The code and the words of an error that came inside HTTP 200.

    APIs agree on no code for success. So records are believed unless the answer plainly failed, and an answer without
    any is believed only if it plainly succeeded. `good_code` came with this API's records on an earlier page.
    """
    if not isinstance(body, dict):
        return None
    fields, code = Fields(body), code_of(body)
    listed = [
        entry for name in ("error", "errors") if (entry := body.get(name)) and not _GOOD_CODE.fullmatch(str(entry))
    ]
    words = next((text for text in (*fields.texts(_MESSAGE), *map(str, listed)) if not text.isdecimal()), "")
    good_words = _GOOD_WORDS.search(words)
    if fields.says(_SUCCEEDED, False) or _BAD_CODE.fullmatch(code) or (listed and not good_words):
        return code, words
    if has_records or good_words or fields.says(_SUCCEEDED, True):
        return None
    is_good = not code or (code == good_code if good_code else _GOOD_CODE.fullmatch(code))
    return None if is_good and not _BAD_WORDS.search(words) else (code, words)


def code_of(body: Any) -> str:
    top = {key: value for key, value in body.items() if not isinstance(value, dict)} if isinstance(body, dict) else {}
    return next(iter(Fields(top, body).texts(_CODE)), "")


def records_in(body: Any, path: str | None) -> list[Record] | None:
    """None if the answer has no list of records."""
    if body is None:
        return []
    if isinstance(body, dict):
        body = {key: value for key, value in body.items() if key != "errors"}
    lists = _lists(at(body, path) if path else body)
    lists = [found for found in lists if found] or lists[:1]
    if len(lists) > 1:
        raise no_records(body)
    return lists[0] if lists else None


def no_records(body: Any) -> DataError:
    return DataError("no_records", found=", ".join(body) if isinstance(body, dict) else "")


def _lists(body: Any) -> list[list[Record]]:
    if isinstance(body, dict):
        return [found for value in body.values() for found in _lists(value)]
    return [body] if isinstance(body, list) and all(isinstance(item, dict) for item in body) else []
