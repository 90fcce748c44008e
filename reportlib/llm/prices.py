"""What a call costs."""

from datetime import datetime
from zoneinfo import ZoneInfo

from reportlib.llm.reply import Usage
from reportlib.settings.model import ModelSettings, Price

# As listed on 2027-01-02. A site adds later ones under model.prices.
_LIST_PRICES = (
    Price(model="deepseek-flash", cache_hit=0.006, cache_miss=0.30, output=1.20, off_peak=0.5),
    Price(model="deepseek-v4-pro", cache_hit=0.044, cache_miss=1.32, output=3.96, off_peak=0.5),
)
_BEIJING = ZoneInfo("Asia/Shanghai")
_PEAK_HOURS = {*range(9, 12), *range(14, 18)}


def price_of(model: str, at: datetime, settings: ModelSettings) -> Price | None:
    """The latest price that has begun. A site's own comes before the list price."""
    day = at.astimezone(_BEIJING).date()
    begun = [price for price in (*settings.prices, *_LIST_PRICES) if price.model == model and price.since <= day]
    return max(begun, key=lambda price: price.since, default=None)


def cost_of(model: str, usage: Usage, at: datetime, settings: ModelSettings) -> float | None:
    """US dollars; None where the price or the usage is not known."""
    price = price_of(model, at, settings)
    if price is None or usage.prompt_tokens is None:
        return None
    hits = min(usage.cached_tokens or 0, usage.prompt_tokens)
    misses = usage.prompt_tokens - hits
    at_peak = (hits * price.cache_hit + misses * price.cache_miss + usage.completion_tokens * price.output) / 1e6
    clock = at.astimezone(_BEIJING)
    is_peak = clock.weekday() < 5 and clock.hour in _PEAK_HOURS and clock.date() not in settings.public_holidays
    return at_peak if is_peak else at_peak * price.off_peak
