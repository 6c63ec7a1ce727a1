"""The one place where the parts are wired together. Importing it loads them all, which waits for the first use."""

from loupe_inbox.actions import outcomes, workflow_option
from loupe_inbox.api import repeats
from loupe_inbox.api import routes as agent_routes
from loupe_inbox.core.config import Config
from loupe_inbox.core.state import Wiring
from loupe_inbox.github import polling
from loupe_inbox.items import announcing, expiring, searching, snoozing
from loupe_inbox.jobs import queues, threads
from loupe_inbox.live import waking
from loupe_inbox.notify import delivering, queueing, schedules
from loupe_inbox.pilot import acting, comparing, looking, noticing
from loupe_inbox.runs import aborting, resuming
from loupe_inbox.upkeep import pruning
from loupe_inbox.waits import marks, notices, reacting, rechecking, stranding
from loupe_inbox.web import routes as page_routes

VIEWS = page_routes.VIEWS | agent_routes.VIEWS


def wire(settings: Config) -> Wiring:
    return Wiring(
        subscribers=[
            searching.index_changes,
            snoozing.follow_additions,
            snoozing.follow_news,
            reacting.follow,
            expiring.follow,
            resuming.follow,
            aborting.follow,
            notices.follow,
            stranding.follow,
            outcomes.follow,
            workflow_option.queue,
            announcing.queue_signals,
            comparing.follow,
            noticing.follow,
            queueing.follow,
        ],
        wakers=[waking.pass_on, *{"thread": [threads.nudge], "rq": [queues.nudge], "off": []}[settings.jobs]],
        handlers={
            announcing.JOB: announcing.send_signal,
            expiring.JOB: expiring.expire,
            acting.SEND_JOB: acting.send_scheduled,
            noticing.JOB: looking.look,
            polling.START: polling.start,
            polling.POLL: polling.poll,
            polling.READ_WANTED: polling.read_wanted,
            pruning.JOB: pruning.prune,
            marks.JOB: rechecking.recheck,
            notices.JOB: notices.tend,
            queueing.DIGEST: delivering.digest,
            queueing.RING: delivering.ring,
            queueing.WEBHOOK: delivering.webhook,
            rechecking.SWEEP: rechecking.sweep,
            resuming.NOTE_JOB: resuming.note_on_card,
            repeats.JOB: repeats.forget_old,
            schedules.JOB: schedules.cut_digests,
            searching.JOB: searching.reindex_rest,
            snoozing.JOB: snoozing.wake_due,
            workflow_option.JOB: workflow_option.run,
        },
        routines={
            rechecking.SWEEP: rechecking.SWEEP_EVERY,
            repeats.JOB: repeats.FORGET_EVERY,
            notices.JOB: notices.TEND_EVERY,
            pruning.JOB: pruning.EVERY,
            polling.START: polling.START_EVERY,
            schedules.JOB: schedules.EVERY,
        },
        routine_conditions={
            polling.START: polling.needs_starting,
            notices.JOB: notices.is_needed,
            schedules.JOB: schedules.any_due,
        },
        flag_listeners=[reacting.before_flag_changes],
    )
