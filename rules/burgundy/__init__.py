"""The Castles of Burgundy (2011), with Trade Routes."""
