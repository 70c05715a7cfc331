"""Read a player's list of words, however it is laid out.

`markup` finds the titles and takes off bullets and numbers, `guess` chooses a layout for what is left, and `layouts`
applies it. Whatever does not become a prompt or a title is named in a notice.
"""
