"""`flask inbox ...`"""

from loupe_inbox.commands import data, doctor, jobs, policy, search, setup, tokens
from loupe_inbox.commands.group import Group

inbox = Group("inbox", help="Set up and look after the inbox.")
for _command in (
    setup.upgrade,
    setup.enable,
    setup.disable,
    setup.flag,
    tokens.token,
    policy.policy,
    jobs.worker,
    jobs.sweep,
    search.reindex,
    data.export,
    data.erase,
    doctor.doctor,
):
    inbox.add_command(_command)
