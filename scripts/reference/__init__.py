"""The writers of the pages in docs/reference/."""
