"""A form with a field of every type, and one answer to it in each of its shapes."""

FIELDS = [
    {"name": "host_name", "label": "Host", "required": True, "help": "Without the port"},
    {"name": "replicas", "label": "Replicas", "type": "integer", "minimum": 1, "maximum": 5000, "default": 2},
    {"name": "share", "label": "Share of traffic", "type": "number"},
    {"name": "backup", "label": "Back up first?", "type": "boolean", "required": True},
    {"name": "day", "label": "Day", "type": "date", "minimum": "2030-01-01"},
    {"name": "region", "label": "Region", "type": "choice", "options": ["Europe", "Asia"], "default": "Europe"},
    {"name": "tell", "label": "Tell", "type": "choices", "options": ["Sales", "Support", "Legal"], "maximum": 2},
    {"name": "why", "label": "Why", "type": "long-text"},
]
VALUES = {"host_name": "db-1", "replicas": 1200, "share": 0.5, "backup": False, "day": "2030-04-03", "region": "Asia"}
VALUES |= {"tell": ["Sales", "Legal"], "why": "One\n\nNote: two"}
TYPED = {"host_name": " db-1 ", "replicas": "1,200", "share": "0,5", "backup": "false", "day": "2030-4-3"}
TYPED |= {"region": "Asia", "tell": ["Legal", "Sales"], "why": "One\r\n\r\nNote: two"}
TEXT = (
    "Host: db-1\nReplicas: 1200\nShare of traffic: 0.5\nBack up first?: No\nDay: 2030-04-03\nRegion: Asia\n"
    "Tell: Sales, Legal\nWhy: One\n  \n  Note: two"
)


def form(*fields, **more):
    return {"kind": "question", "title": "How should it go out?", "fields": list(fields or FIELDS), **more}


def controls(typed):
    return {f"field:{name}": value for name, value in typed.items()}
