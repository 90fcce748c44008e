import pytest

from reportlib.errors import InputError
from reportlib.settings import Site
from reportlib.storage import parse_yaml


@pytest.mark.parametrize(
    ("setting", "english", "chinese"),
    [
        ("unit: [a]", "one piece of text", "一段文字"),
        ("timezone: Beijing", "such as Asia/Shanghai", "时区名称"),
        ("closed_days: [soon]", "write a date as", "日期请写成"),
        ("day_start: '25:00'", "a time of day", "时间请写成"),
        ("definitions: {due_grace_days: -1}", "write 0 or more", "不能小于 0"),
        ("definitions: {delivery_unit: box}", "'line' or 'order'", "'line' 或 'order'"),
        ("rest_days: [someday]", "a day of the week", "星期几"),
        ("shift: {}", "Did you mean shifts?", "是不是 shifts？"),
        ("a: b: c", "Check the indentation", "请检查缩进"),
    ],
)
def test_a_mistake_is_named_in_the_sites_language(setting, english, chinese):
    for language, place, words in (("en", "line 2", english), ("zh", "第2行", chinese)):
        with pytest.raises(InputError) as caught:
            parse_yaml(f"language: {language}\n{setting}", Site, "site.yaml")
        assert (place in str(caught.value), words in str(caught.value)) == (True, True), caught.value
