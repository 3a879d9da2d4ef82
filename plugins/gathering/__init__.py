"""The ten gathering skills."""


class Gathering:
    pass
