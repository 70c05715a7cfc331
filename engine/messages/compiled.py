"""A catalogue as JSON, which `ui/web/fluent.js` formats. So the browser needs no parser of its own."""

from typing import Any

from fluent.syntax import ast

from engine.messages.catalogue import ENGLISH, catalogue

Pattern = list[str | dict[str, Any]]
"""Text, `{variable, format}` for a parameter, and `{variable, variants, default}` for a choice."""


def _variable(expression: ast.BaseNode) -> str:
    if not isinstance(expression, ast.VariableReference):
        raise ValueError("A message may hold only text, variables, NUMBER of a variable, and choices on a variable.")
    return expression.id.name


def _key(variant: ast.Variant) -> str:
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value


def _part(expression: ast.BaseNode) -> str | dict[str, Any]:
    match expression:
        case ast.TextElement():
            return expression.value
        case ast.StringLiteral():
            return expression.parse()["value"]
        case ast.Placeable():
            return _part(expression.expression)
        case ast.SelectExpression():
            return {
                "variable": _variable(expression.selector),
                "variants": {_key(variant): _pattern(variant.value) for variant in expression.variants},
                "default": next(_key(variant) for variant in expression.variants if variant.default),
            }
        case ast.FunctionReference() if expression.id.name == "NUMBER":
            options = {option.name.name: option.value.parse()["value"] for option in expression.arguments.named}
            return {"variable": _variable(expression.arguments.positional[0]), "format": options}
    return {"variable": _variable(expression)}


def _pattern(pattern: ast.Pattern) -> Pattern:
    return [_part(element) for element in pattern.elements]


def compiled(language: str) -> dict[str, Pattern]:
    """Return every message by its id, in English where the language lacks it."""
    patterns = {}
    for resource in (*catalogue(ENGLISH).resources, *catalogue(language).resources):
        for entry in resource.body:
            if isinstance(entry, ast.Message) and entry.value:
                patterns[entry.id.name] = _pattern(entry.value)
    return patterns
