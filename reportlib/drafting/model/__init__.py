"""Step 5 by a model. It words the draft around named facts; code prints the facts and checks the words."""

from reportlib.drafting.model.wording import first_request, word_by_model

__all__ = ["first_request", "word_by_model"]
