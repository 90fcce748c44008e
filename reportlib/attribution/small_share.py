"""Clauses that their own note calls a small part of the loss. They may be a second cause, and never the main one."""

import re
from functools import lru_cache

from reportlib.attribution.lexicon import fold
from reportlib.attribution.reading import usable_clauses

_SMALL = re.compile(
    r"[只仅才]占(?!用)|占不[了到]|占比?[很较不]?(?:[小少低]|不[大多高])"
    r"|占(?:了|[大约]{1,2})?(?:[一两二三]{1,2}成|[12]?\d(?:\.\d+)? ?%"
    r"|百分之(?:二?十?[一二三四五六七八九几]?)(?![十百]))"
    r"|[是算占]个?(?:小头|零头)|[是占]一?[小少]部分|次要(?:原因|因素|的)|次因|不是(?:主因|主要|大头)"
    r"|\bonly (?:account|explain|ma[dk]e up)|\baccount\w* for (?:only|just|a few|a handful)"
    r"|\b(?:small|minor|tiny|lesser) (?:share|fraction|cause|factor|contributor)\b"
    r"|\ba small part of\b|\bsecondary (?:cause|factor)|(?:\bnot|n't) the main\b"
)
_REMAINDER = re.compile(
    r"(?:另外?还?有|其余|剩下|少[量数]|个别|零星).{0,8}是|(?:the rest|a few more|a handful) (?:\w+ ){0,2}were\b"
)
_MAIN = re.compile(r"(?<!不是)(?:主要|主因|大头)|大部分|\b(?:mainly|mostly|most of)\b|(?<!not )(?<!n't )\bthe main\b")
# What may stand before the share in a clause that names no cause of its own.
_POINTS_BACK = re.compile(
    r"(?:但是?|不过|可|这[个些块]?|那[个些]?|部分|也|还|都|就|只|仅|最多|顶多|大[概约]|估计|其实"
    r"|but|though|that|this|it|which|those|was|is|were|only|just|a| )*"
)
_CLAUSES_BACK = 2


@lru_cache(maxsize=2_000)
def small_shares(text: str) -> set[int]:
    """Their places among a note's usable clauses. A bare "只占一成" speaks of the clauses before it."""
    clauses = [fold(text[start:end]) for start, end, _ in usable_clauses(text)]
    found: set[int] = set()
    for at, clause in enumerate(clauses):
        if _REMAINDER.match(clause):
            found.add(at)
        elif (share := _SMALL.search(clause)) and not _MAIN.search(clause, 0, share.start()):
            found.add(at)
            if _POINTS_BACK.fullmatch(clause, 0, share.start()):
                for before in reversed(range(max(at - _CLAUSES_BACK, 0), at)):
                    if _MAIN.search(clauses[before]):
                        break
                    found.add(before)
    return found
