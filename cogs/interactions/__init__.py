"""A press or a command comes in: the router, the dispatcher, table lookup, replies and error reports."""
