"""The drawing kit that makes the games one family: colours, lettering, sprites, panels and encoding.

Sprites are RGBA images. Most are cached and shared between threads, so nothing may draw on one it is given.
"""
