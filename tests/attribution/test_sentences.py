import pytest

from reportlib.attribution.lexicon import fold
from reportlib.attribution.sentences import LONGEST_QUOTE, quoted_clauses, split_clauses, split_sentences


@pytest.mark.parametrize(
    "sentences",
    [
        ("1.|地已拖| 2.|01:25油管爆裂| 3.|5793，废72"),
        ("1、|钥匙已交|；2、|01:25停机"),
        ("|Hose burst at 01:25|. |Scrap was 2|. |Made 40|."),
        ("|1.5小时没出活，2、3号线也停了|。"),
        ("|产量：正常|\n|设备：换了皮带|"),
    ],
)
def test_sentences_and_numbered_points(sentences):
    text = sentences.replace("|", "")
    assert [text[start:end] for start, end in split_sentences(fold(text))] == sentences.split("|")[1::2]


@pytest.mark.parametrize("text", ["停" * 500, "今天皮带断了" * 50, "the belt broke and we waited " * 20])
def test_a_note_without_punctuation_is_quoted_in_part(text):
    clauses = split_clauses(fold(text))
    first, last = quoted_clauses(text, clauses, 3)
    assert first <= 3 <= last
    assert LONGEST_QUOTE / 2 < len(text[clauses[first].start : clauses[last].end].encode()) <= LONGEST_QUOTE
