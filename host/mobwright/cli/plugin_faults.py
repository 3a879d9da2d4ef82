"""Plugins' faults, for the commands that show no other effects."""

from mobwright.cli.output import CONTENT_ERRORS, fail, warn
from mobwright.hosting.faults import sentence_for
from mobwright.model.effects import Effect, PluginFault


def faults_among(effects: list[Effect]) -> list[PluginFault]:
    return [effect for effect in effects if isinstance(effect, PluginFault)]


def warn_of_broken_plugins(first_effects: list[Effect]) -> None:
    """The command goes on with the other plugins."""
    for fault in faults_among(first_effects):
        warn(sentence_for(fault))


def fail_on_fault(effects: list[Effect]) -> None:
    """A fault while figures are being worked out would make them wrong."""
    for fault in faults_among(effects):
        fail(sentence_for(fault), CONTENT_ERRORS)
