"""Notre Dame: nine rounds of drafting actions for prestige, while keeping the rats down."""
