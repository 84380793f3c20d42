"""Reading a position. Nothing here changes one."""
