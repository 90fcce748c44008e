"""Words that stand for a quantity: that a lot passed or failed as a whole, that nothing was made, or a day off."""

import re
from collections.abc import Sequence
from functools import partial

from reportlib.sources.raw import Column, RawTable, combine

PASSED = r"(?:一次)?(?:合格|通过)|是|良品?|ok|good|p(?:ass(?:ed)?)?|accept(?:ed)?|y(?:es)?|[√✓]"
FAILED = (
    r"不合格(?:[-—(（:：/].*)?|[不未]通过|否|不良品?|返[工修]|回修|报废|让步.*|特采.*|concession.*"
    r"|ng|nok|bad|f(?:ail(?:ed)?)?|reject(?:ed)?|no?|[×✗]"
)
WAITING = r"[待未]检.*|检验中|pending"
_OFF = r"[公轮调]?休[息假]?|放假|[节假]日|off|closed|holiday|rest"
_NONE_MADE = (
    r"(?:设备|计划|全天)?(?:停[机产线电工炉窑台]|[检维抢]修|保养|故障|换[模型线]|[待缺][料单]){1,2}"
    r"|未[生投]产|未开[机线工]|无(?:产[量出]|生产|订单)?"
    r"|nil|idle|(?:break|shut|line )?down|maintenance|no (?:production|run|output|orders?)|not run(?:ning)?"
)

_MEANINGS = {
    "good_qty": {PASSED: "100%", FAILED: "0%", f"{WAITING}|{_OFF}|无": "", _NONE_MADE: "0"},
    **{name: {_OFF: "", _NONE_MADE: "0"} for name in ("produced_qty", "rejected_qty", "reworked_qty", "inspected_qty")},
    **{name: {_OFF: ""} for name in ("planned_qty", "value")},
}


def is_known_word(text: str) -> bool:
    return bool(re.fullmatch(f"{_OFF}|{_NONE_MADE}", text, re.IGNORECASE))


def without_quantity_words(cells: RawTable, nothing_made: Sequence[str] = ()) -> RawTable:
    own = "|".join(map(re.escape, nothing_made))
    for name in _MEANINGS.keys() & cells.columns.keys():
        meanings = _MEANINGS[name] | ({own: "0"} if own and name != "planned_qty" else {})
        for words, text in meanings.items():
            column = cells.columns[name]
            if (rows := column.matches(words)).any():
                column = column.replaced(rows, Column.constant(text, len(rows)))
            if text in ("", "0") and words in (_OFF, _NONE_MADE, own) and column.has_any(b"+"):  # one shift of several
                term = re.compile(rf"(?:^|(?<= \+ ))(?:{words})(?= \+ |$)", re.IGNORECASE)
                column = combine([column], partial(term.sub, "0"))
            cells = cells.assign({name: column})
    return cells
