from mobwright.model.classes import Band

__all__ = ["Band"]
