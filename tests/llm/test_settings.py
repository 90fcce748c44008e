from datetime import datetime

import pytest

from reportlib.errors import InputError
from reportlib.llm.prices import cost_of
from reportlib.llm.reply import Usage
from reportlib.settings import Site
from reportlib.storage import parse_yaml

MILLIONS = Usage(prompt_tokens=2_000_000, cached_tokens=1_000_000, completion_tokens=1_000_000)


def model(text):
    return parse_yaml(f"model: {text}", Site, "site.yaml").model


@pytest.mark.parametrize(
    ("name", "at", "dollars"),
    [
        ("deepseek-flash", "2027-01-04T09:00+08:00", 1.506),
        ("deepseek-flash", "2027-01-04T06:00+00:00", 1.506),
        ("deepseek-flash", "2027-01-04T12:00+08:00", 0.753),
        ("deepseek-flash", "2027-01-09T10:00+08:00", 0.753),  # a Saturday
        ("deepseek-flash", "2027-02-08T10:00+08:00", 0.753),  # a holiday
        ("deepseek-v4-pro", "2027-01-04T17:59+08:00", 5.324),
        ("deepseek-flash", "2027-03-01T02:00+08:00", 6),
        ("another", "2027-01-04T09:00+08:00", None),
    ],
)
def test_a_call_costs_the_price_of_its_day_and_hour(name, at, dollars):
    own = "{model: deepseek-flash, from: 2027-03-01, cache_hit: 1, cache_miss: 2, output: 3}"
    settings = model(f"{{prices: [{own}], public_holidays: [2027-02-08]}}")
    assert cost_of(name, MILLIONS, datetime.fromisoformat(at), settings) == pytest.approx(dollars)


def test_a_step_inherits_what_it_does_not_set():
    settings = model(
        "{timeout_seconds: 9, extra_body: {a: 1}, drafting: small, "
        "fallback: {base_url: 'http://localhost:1/v1/', name: local, api_key_env: null}}"
    )
    small, local = settings.endpoints("draft")
    assert (small.name, small.api_key_env, small.extra_body) == ("small", "DEEPSEEK_API_KEY", {"a": 1})
    assert (local.base_url, local.api_key_env, local.extra_body) == ("http://localhost:1/v1", None, {})
    assert local.timeout_seconds == 9
    assert settings.endpoints("attribute")[0].name == "deepseek-flash"


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("{base_url: api.example.com}", "a whole address"),
        ("{base_url: 'https://me:hunter2@example.com'}", "keep secrets out"),
        ("{api_key_env: sk-hunter2}", "Put the key itself in .env"),
        ("{fallback: {base_url: 'https://example.com'}}", "its own api_key_env"),
        ("{timeout_seconds: 0}", "a number above 0"),
    ],
)
def test_a_mistake_is_named_and_no_secret_is_repeated(text, advice):
    with pytest.raises(InputError, match=advice) as error:
        model(text)
    assert "hunter2" not in str(error.value)
