"""The code that runs in and around a kernel.

It uses the standard library alone and imports its siblings relatively, because the fork server and
containers load this folder by itself, without the rest of Loopgauge.
"""
