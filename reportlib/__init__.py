"""Each factory's weekly operations report."""

__version__ = "0.1.0"
