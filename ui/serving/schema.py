"""Prints the JSON Schema of all that screens send and are sent. `npm run types` makes `ui/web/types.d.ts` of it."""

import json
from typing import Any, get_type_hints

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema
from typing_extensions import TypedDict

from table.registry import game_types
from ui.serving.api import SIGNATURES
from ui.serving.calls import Trouble
from ui.serving.from_server import GameFacts, ShownPage


class _Draft7(GenerateJsonSchema):
    """The generator of TypeScript reads the older way to write a tuple, and would make a type of every title."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def tuple_schema(self, schema: core_schema.TupleSchema) -> JsonSchemaValue:
        written = super().tuple_schema(schema)
        if "prefixItems" in written:
            written["items"] = written.pop("prefixItems")
        return written


def _record(name: str, fields: dict[str, Any]) -> Any:
    make_record: Any = TypedDict
    return make_record(name, fields)


def _game_records() -> set[Any]:
    """Return the records that the games add to a snapshot, and their reveals and reviews."""
    functions: list[Any] = []
    for game in game_types().values():
        functions += [game.snapshots.in_play, game.snapshots.changes, game.snapshots.reveal]
        functions += [game.reviews.overview, game.reviews.round] if game.reviews else []
    return {get_type_hints(function)["return"] for function in functions if function}


def schema() -> JsonSchemaValue:
    records = sorted([*_game_records(), Trouble, GameFacts, ShownPage], key=lambda record: record.__name__)
    everything = {
        "asked": _record("Asked", {name: asked for name, (_, asked) in SIGNATURES.items()}),
        "answered": _record(
            "Answered", {name: get_type_hints(call)["return"] for name, (call, _) in SIGNATURES.items()}
        ),
        **{record.__name__: record for record in records},
    }
    return TypeAdapter(_record("Records", everything)).json_schema(schema_generator=_Draft7)


if __name__ == "__main__":
    print(json.dumps(schema(), indent=1))
