"""What is wrong with a value in a YAML file, in words for the person who typed it."""

from difflib import get_close_matches

from pydantic import BaseModel
from pydantic_core import ErrorDetails

from reportlib.errors import Mistake

# By the start of pydantic's name for the error: English, then Chinese.
_WORDS = {
    ("missing",): ("this key is required. Add it.", "缺少这一项，请补上。"),
    ("model", "dict", "mapping"): ("expected `key: value` entries here.", "这里应写成“名称: 值”的形式。"),
    ("string_too_short", "too_short"): ("this is empty. Fill it in.", "这一项是空的，请填写。"),
    ("string_too_long", "too_long"): ("this is too long. Shorten it.", "这一项太长，请缩短。"),
    ("string_pattern",): ("write it as in the example in the docs.", "格式不对，请按文档中的示例填写。"),
    ("string",): ("write one piece of text here, in quotes.", "这里应是一段文字，请加上引号。"),
    ("tuple", "list", "set", "frozen_set"): ("write a list, as in [a, b].", "这里应是列表，例如 [a, b]。"),
    ("int",): ("write a whole number.", "请填写整数。"),
    ("float", "finite", "decimal"): ("write a number, such as 0.98.", "请填写数字，例如 0.98。"),
    ("bool",): ("write true or false.", "请填写 true 或 false。"),
    ("date",): ("write a date as 2026-10-01.", "日期请写成 2026-10-01。"),
    ("time",): ('write a time of day as "08:00".', '时间请写成 "08:00"。'),
    ("zoneinfo",): ("write a time zone's name, such as Asia/Shanghai.", "请填写时区名称，例如 Asia/Shanghai。"),
    ("literal", "enum"): ("use {expected}.", "只能填写 {expected}。"),
    ("greater_than_equal",): ("write {ge} or more.", "不能小于 {ge}。"),
    ("greater_than",): ("write a number above {gt}.", "应大于 {gt}。"),
    ("less_than_equal",): ("write {le} or less.", "不能大于 {le}。"),
    ("less_than",): ("write a number below {lt}.", "应小于 {lt}。"),
    ("",): ("this value cannot be used here. See the docs.", "这里不能用这个值，请查阅文档。"),
}


def describe(problem: ErrorDetails, kind: type[BaseModel], language: str) -> str:
    """The value is left out on purpose: it may be a URL with a password in it."""
    context, is_chinese = problem.get("ctx", {}), language == "zh"
    if isinstance(error := context.get("error"), ValueError):
        return error.zh if is_chinese and isinstance(error, Mistake) else str(error)
    if problem["type"] == "extra_forbidden":
        schema, key = kind.model_json_schema(), str(problem["loc"][-1])
        known = {name for part in (schema, *schema.get("$defs", {}).values()) for name in part.get("properties", ())}
        if close := get_close_matches(key, known - {key}, n=1, cutoff=0.75):
            return (f"unknown key. Did you mean {close[0]}?", f"没有这一项。是不是 {close[0]}？")[is_chinese]
        return ("unknown key. Remove it, or check its indentation.", "没有这一项。请删除，或检查缩进。")[is_chinese]
    text = next(words for starts, words in _WORDS.items() if problem["type"].startswith(starts))[is_chinese]
    return text.format_map(context).replace("' or '", "' 或 '" if is_chinese else "' or '")
