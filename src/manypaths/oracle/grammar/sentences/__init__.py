"""How instructions are joined and qualified."""
