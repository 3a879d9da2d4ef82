"""Every action of EliteScript. An action is one function, with the same name in lower case."""

from mobwright.scripting.elitescript.actions import entities, messages, places
from mobwright.scripting.elitescript.actions.kinds import KINDS, Kind, Subject

__all__ = ["KINDS", "Kind", "Subject", "entities", "messages", "places"]
