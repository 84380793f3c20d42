"""Where cards, rulings and rules come from: downloading files, reading them, and importing them.

A reader of a file format raises `ValueError` with the cause.
"""
