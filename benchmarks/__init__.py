"""The figures of docs/speed.md. Each module is one subject, and yields them from `figures()`."""
