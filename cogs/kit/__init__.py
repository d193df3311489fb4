"""What the cogs share: routing presses, turning screens into messages, and delivering them."""
