"""Whether a model's wording of a cause rests on the words that it quotes."""

import re
from itertools import pairwise

from reportlib.attribution.lexicon import fold, units

# Any two sentences about a factory share these.
_COMMON = frozenset(
    units(
        """的了在是有和与不没未一个上下来出到后前时分钟停机线产生班工
        a an the of to in on at by for with and or was were is are be been had has it its not no out up
        line machine shift stop minute hour"""
    )
)
_CAUSE_BEFORE = re.compile(
    r"(?m)^(.*?)(?:导致|造成|引[起发]|致使|\b(?:caus(?:ed|ing)(?! by)|(?:led|leads|leading) to)\b)"
)
_CAUSE_AFTER = re.compile(r"(?:由于|因为|原因[是为]|\b(?:because|(?:due|owing) to|caused by)\b)([^,;。]*)")
_HAN = re.compile("[\u3400-\u9fff]")
_ENOUGH_CHARACTERS = 3  # where no two stand together


def rests_on(text: str, quotes: str, language: str) -> bool:
    """Plain words for slang pass, since they still name the thing. So does a translation into the site's language."""
    if not text:
        return False
    is_chinese = bool(_HAN.search(text))
    if is_chinese != bool(_HAN.search(quotes)):
        return is_chinese == (language == "zh")
    # In "A led to B", a true B must not vouch for A.
    folded = fold(text)
    blamed = [found[1] for pattern in (_CAUSE_BEFORE, _CAUSE_AFTER) if (found := pattern.search(folded))]
    return folded in fold(quotes) or all(_shares_words(part, quotes) for part in blamed or [folded])


def _shares_words(text: str, quotes: str) -> bool:
    ours, theirs = units(text), units(quotes)
    shared = {unit for unit in {*ours} & {*theirs} if not unit.isdigit()} - _COMMON
    is_word = any(map(str.isascii, shared)) or any({*pair} & shared for pair in {*pairwise(ours)} & {*pairwise(theirs)})
    return is_word or len(shared) >= _ENOUGH_CHARACTERS
