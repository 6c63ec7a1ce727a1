"""What every part of the rule file's schema has in common."""

from typing import Any

from pydantic import BaseModel, ConfigDict, model_validator
from pydantic.alias_generators import to_camel


class Section(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, extra="forbid", frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _skip_empty_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict | None):
            return data
        known = {field.alias for field in cls.model_fields.values()}
        return {key: value for key, value in (data or {}).items() if value is not None or key not in known}
