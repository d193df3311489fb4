"""The drawing kit that all games share: colours, lettering, sprites, panels and encoding.

Sprites are RGBA images. Most are cached and shared between threads, so nothing may draw on one it is given.
"""
