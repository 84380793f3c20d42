"""Text to drafts: tokens, text boxes and the parser."""
