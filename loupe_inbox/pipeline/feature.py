"""The table, subscribers and jobs of pipelines."""

from loupe_inbox.core.feature import Feature, Table
from loupe_inbox.pipeline.models import Pipeline

FEATURE = Feature(
    tables=[
        Table(
            Pipeline,
            "session_id card_id entry settings started_at ended_at outcome phase doing parked commit verdict base "
            "round approved repository fork pushed number url checks",
        )
    ],
)
