"""The words, pictures and controls of The Castles of Burgundy."""
