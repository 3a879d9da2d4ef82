from mobwright.model.bots import BotMove, BotTurn

__all__ = ["BotMove", "BotTurn"]
