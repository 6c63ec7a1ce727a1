"""The board's own pages. They know nothing of the inbox: their templates embed it."""
