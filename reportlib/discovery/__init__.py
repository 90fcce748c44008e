"""From a plant's own files to its settings, for `init` and `check`. A run uses only `watch`, and guesses nothing.

A sheet is cut into regions (`regions`), regions with one header make a form, and a form's columns are fields
(`fields`). `matching` gives the fields to tables by their words (`words.yaml`) and their cells (`cells`), `context`
adds what names and titles say, `grouping` writes the paths, and `trials` runs each recipe before it is proposed.
"""
