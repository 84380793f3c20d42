"""Drafts to finished abilities: scopes, pronouns, targets and linked abilities."""
