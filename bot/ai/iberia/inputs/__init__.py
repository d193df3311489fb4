"""What the network is told of a position. No input names a city or a colour, so lessons carry over."""
