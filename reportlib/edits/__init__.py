"""The analyst's changes: edits.yaml, what each edit was made against, and the report with them applied.

This file imports nothing, so that `edits.extent` can be read without pandas.
"""
