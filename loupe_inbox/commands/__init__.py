"""`flask inbox ...`"""

from loupe_inbox.commands import search, setup, tokens
from loupe_inbox.commands.group import Group

inbox = Group("inbox", help="Set up and look after the inbox.")
for _command in (setup.upgrade, setup.enable, setup.disable, setup.flag, tokens.token, search.reindex):
    inbox.add_command(_command)
