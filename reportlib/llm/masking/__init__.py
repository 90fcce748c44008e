"""Private text is swapped for tokens before it leaves the machine, and swapped back in what returns.

Every pattern here either has a bounded length or can start only once in a run of text, so time is linear.
"""

from reportlib.llm.masking.masker import Masker

__all__ = ["Masker"]
