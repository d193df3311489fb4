"""Notre Dame on screen."""
