"""The words by which two texts are seen to be about the same things."""

from itertools import pairwise

from reportlib.attribution.lexicon import units

_FILLERS = {
    *"的了是在有和与都也就还又已这那个一二三四五六七八九十两",
    *"我们他把被给到来去上下不没很得着过天班号今昨前后本",
}
_COMMON = {"产线", "全线", "停线", "停机", "分钟", "小时", "生产", "产量", "不良", "电耗", "合格", "平时", "设备"}
_COMMON |= set(units("the and was were for with from that this line shift today yesterday have has been all are"))


def topic_words(text: str) -> set[str]:
    """English words and pairs of Chinese characters, without those that any note has."""
    parts = units(text)
    pairs = {a + b for a, b in pairwise(parts) if not (a.isascii() or b.isascii() or {a, b} & _FILLERS)}
    return (pairs | {part for part in parts if len(part) > 2 and part.isalpha()}) - _COMMON
