"""Building the bundled server, and running it beside the runtime."""


class LaunchError(Exception):
    """The message says what is missing, and what to do."""
