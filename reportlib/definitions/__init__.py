"""One entry for each built-in metric and each source table. Nothing here needs numpy or pandas."""
