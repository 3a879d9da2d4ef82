"""Which key or button casts which ability."""

from mobwright import AbilitySlot, MouseButton

WINDOW_TICKS = 12
SLOT_BY_BUTTON = {MouseButton.LEFT: AbilitySlot.SIGNATURE, MouseButton.RIGHT: AbilitySlot.UTILITY}
HOTBAR_KEYS = {
    AbilitySlot.MOBILITY: (1, 7),
    AbilitySlot.SIGNATURE: (2, 8),
    AbilitySlot.UTILITY: (3, 9),
}
SLOT_BY_KEY = {key: slot for slot, keys in HOTBAR_KEYS.items() for key in keys}
_SHORT_NAMES = {AbilitySlot.MOBILITY: "F", AbilitySlot.SIGNATURE: "LMB", AbilitySlot.UTILITY: "RMB"}
GESTURES = {
    AbilitySlot.MOBILITY: "F again",
    AbilitySlot.SIGNATURE: "a left click",
    AbilitySlot.UTILITY: "a right click",
}


def keys_of(slot: AbilitySlot, held_key: int) -> str:
    """A client sends nothing for the key that is held, so the other is shown in its place."""
    first, second = HOTBAR_KEYS[slot]
    return f"{_SHORT_NAMES[slot]}/{second if first == held_key else first}"
