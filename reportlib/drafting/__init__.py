"""Step 5: the draft's sentences. Code prints every number, whoever chose the words."""

from reportlib.drafting.compose import write_up

__all__ = ["write_up"]
