"""Around the World in 80 Days in words, controls and pictures."""
