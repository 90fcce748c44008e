"""The ways in which a model call can fail."""

from reportlib.i18n import Language, catalog

say = catalog(__file__)

LIMITS = {"turns", "repeated_call", "tokens", "cost", "seconds"}
TRANSIENT = {"unreachable", "timeout", "busy", "bad_reply"}  # worth a retry
# No other request in this run would succeed.
PERMANENT = {"no_key", "bad_key", "foreign_key", "key_needed", "no_balance", "not_found"}
NON_RESUMABLE = {"turns", "repeated_call", "unverified", "filtered", "refused"}  # the conversation cannot be resumed


class ModelFailure(Exception):
    """`kind` is a key of messages.yaml. `detail` is the server's own words, which never go into a report."""

    def __init__(self, kind: str, *, detail: str = "", retry_after: float = 0, **values: object) -> None:
        self.kind, self.detail, self.retry_after, self.values = kind, detail, retry_after, values
        super().__init__(self.reason("en") + (f" ({detail})" if detail else ""))

    def reason(self, language: Language) -> str:
        return say(language, self.kind, **self.values)
