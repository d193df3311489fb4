"""What the network is told of a position."""
