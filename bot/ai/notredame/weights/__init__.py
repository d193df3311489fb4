"""The networks of `bot.ai.notredame.networks`, by round."""
