"""What an analyst calls in a notebook's cells: the steps, follow-up questions, and the review."""
