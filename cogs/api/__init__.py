"""Discord as it is: its errors, rate limits, messages, custom ids, modals, permissions and translator."""
