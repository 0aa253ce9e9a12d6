"""Merges a server's pack into the default, checking each value's type and naming the key at fault.

msgspec's own errors would not do: they are English, and leave out the names of a table's entries.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Sized
from difflib import get_close_matches
from typing import Any

from msgspec import inspect

from bot.packs.parsing import Grouped
from bot.store.quotas import PACK_NAME
from bot.text.sanitize import clean, fold
from engine.moves import Refused, Value

Key = tuple[str, ...]

_LISTS = (inspect.ListType, inspect.VarTupleType, inspect.TupleType)
_LARGEST_NUMBER = 1_000_000
"""A number whose type gives no bounds must lie within this distance of zero."""


def overlay(given: Any, default: Any, shape: type, headings: Collection[Key]) -> Any:
    """Returns the default with the given values merged in.

    Tables are changed key by key. A list is replaced whole, and so is a table of plain amounts, such as a
    card's effects, unless it is one of the `headings`.
    """
    return _Overlay(headings).value(given, default, inspect.type_info(shape), ())


def difference(changed: Any, default: Any, shape: type, headings: Collection[Key]) -> Any:
    """What `overlay` must be given to turn the default into `changed`."""
    return _difference(changed, default, inspect.type_info(shape), (), headings)


def _difference(new: Any, old: Any, kind: inspect.Type, key: Key, headings: Collection[Key]) -> Any:
    if new is None:
        return False
    match kind := _single(kind):
        case inspect.StructType():
            kinds = {field.encode_name: field.type for field in kind.fields}
        case inspect.DictType():
            old = None if _is_replaced_whole(kind, key, headings) else old
            kinds = dict.fromkeys((old or {}) | new, kind.value_type)
        case inspect.ListType() | inspect.VarTupleType():
            return [_difference(item, None, kind.item_type, key, headings) for item in new]
        case _:
            return new
    old = old or {}
    return {
        name: _difference(new.get(name), old.get(name), its_kind, (*key, name), headings)
        for name, its_kind in kinds.items()
        if new.get(name) != old.get(name)
    }


def _is_replaced_whole(kind: inspect.DictType, key: Key, headings: Collection[Key]) -> bool:
    of_amounts = not isinstance(kind.value_type, (inspect.StructType, inspect.DictType, *_LISTS))
    return of_amounts and key not in headings


class _Overlay:
    def __init__(self, headings: Collection[Key]) -> None:
        self._headings = headings

    def value(self, given: Any, default: Any, kind: inspect.Type, key: Key) -> Any:
        if isinstance(kind, inspect.UnionType):
            if given is False and kind.includes_none:
                return None
            kind = _single(kind)
        if isinstance(kind, inspect.StructType):
            return self._fields(given, default or {}, kind, key)
        if isinstance(kind, inspect.DictType):
            return self._entries(given, default or {}, kind, key)
        if isinstance(kind, _LISTS):
            return self._items(given, kind, key)
        return _plain(given, kind, key)

    def _fields(self, given: Any, default: Any, kind: inspect.StructType, key: Key) -> dict[str, Any]:
        fields = {field.encode_name: field for field in kind.fields}
        table = dict(default)
        for name, value in _named(given, inspect.LiteralType(tuple(fields)), (), key):
            table[name] = self.value(value, default.get(name), fields[name].type, (*key, name))
        for name, field in fields.items():
            if field.required and name not in table:
                raise _refusal("pack-needs", (*key, name))
        return table

    def _entries(self, given: Any, default: Any, kind: inspect.DictType, key: Key) -> dict[str, Any]:
        table = {} if _is_replaced_whole(kind, key, self._headings) else dict(default)
        for name, value in _named(given, _single(kind.key_type), default, key):
            if value is not False:
                table[name] = self.value(value, default.get(name), kind.value_type, (*key, name))
            elif table.pop(name, None) is None:
                raise _refusal("pack-nothing-to-remove", (*key, name))
        _require_length(table, kind.min_length, kind.max_length, key)
        return table

    def _items(
        self, given: Any, kind: inspect.ListType | inspect.VarTupleType | inspect.TupleType, key: Key
    ) -> list[Any]:
        if not isinstance(given, list):
            raise _refusal("pack-not-a-list", key)
        if isinstance(kind, inspect.TupleType):
            kinds = kind.item_types
            _require_length(given, len(kinds), len(kinds), key)
        else:
            kinds = (kind.item_type,) * len(given)
            _require_length(given, kind.min_length, kind.max_length, key)
        return [self.value(item, None, its_kind, key) for item, its_kind in zip(given, kinds, strict=True)]


def _named(given: Any, kind: inspect.Type, known: Iterable[str], key: Key) -> Iterator[tuple[str, Any]]:
    """A table's entries, under their names as the pack spells them."""
    if not isinstance(given, dict):
        raise _refusal("pack-not-a-table", key)
    seen = set()
    names = map(str, kind.values) if isinstance(kind, inspect.LiteralType) else known
    spellings = {spelling(name): name for name in names}
    for written, value in given.items():
        name = spellings.get(spelling(written))
        if name is None and isinstance(kind, inspect.StrType):
            name = _word(written, kind, (*key, written))
        if name is None:
            nearest = get_close_matches(spelling(written)[:PACK_NAME], spellings, 1, 0)[0]
            raise _refusal("pack-no-such-key", (*key, written), nearest=spellings[nearest])
        if name in seen:
            raise _refusal("pack-twice", (*key, name))
        seen.add(name)
        yield name, value


def _plain(given: Any, kind: inspect.Type, key: Key) -> Any:
    match kind:
        case inspect.BoolType():
            if not isinstance(given, bool):
                raise _refusal("pack-not-a-truth", key)
            return given
        case inspect.IntType() | inspect.FloatType():
            return _number(given, kind, key)
        case inspect.LiteralType():
            for value in kind.values:
                if isinstance(given, str) and spelling(given) == spelling(str(value)):
                    return value
            raise _refusal("pack-not-a-choice", key, values=", ".join(map(str, kind.values)))
        case inspect.StrType():
            return _word(given, kind, key)
    raise TypeError(f"A pack cannot hold a {kind}")


def _number(given: Any, kind: inspect.IntType | inspect.FloatType, key: Key) -> float:
    least = -_LARGEST_NUMBER if kind.ge is None else kind.ge
    most = _LARGEST_NUMBER if kind.le is None else kind.le
    whole = isinstance(kind, inspect.IntType)
    if isinstance(given, Grouped) and (whole or least <= given * 1000 <= most):
        code = "pack-separator" if whole else "pack-separator-or-decimals"
        raise _refusal(code, key, written=f"{given:.3f}", thousands=f"{given * 1000:.0f}")
    if type(given) not in (int, float, Grouped) or not least <= given <= most or (whole and given % 1):
        code = "pack-not-a-whole-number" if whole else "pack-not-a-number"
        raise _refusal(code, key, least=least, most=most)
    return int(given) if whole else float(given)


def _word(given: Any, kind: inspect.StrType, key: Key) -> str:
    """Reads a string as an id if its type has a pattern, and otherwise as a name."""
    if kind.pattern:
        # A place is written in capitals, and every other id is not.
        for spelled in (spelling(given).upper(), spelling(given)) if isinstance(given, str) else ():
            if re.search(kind.pattern, spelled):
                return spelled
        raise _refusal("pack-not-an-id", key)
    least, most = kind.min_length or 0, kind.max_length or PACK_NAME
    if not isinstance(given, str) or not least <= len(name := clean(given, most + 1)) <= most:
        raise _refusal("pack-not-a-name", key, most=most)
    return name


def _single(kind: inspect.Type) -> inspect.Type:
    """Reduces a union to one type. A pack's only unions are an optional value and lists of choices."""
    if not isinstance(kind, inspect.UnionType):
        return kind
    first, *others = (member for member in kind.types if not isinstance(member, inspect.NoneType))
    if others:
        choices = [member for member in kind.types if isinstance(member, inspect.LiteralType)]
        return inspect.LiteralType(tuple(str(value) for member in choices for value in member.values))
    return first


def _require_length(items: Sized, least: int | None, most: int | None, key: Key) -> None:
    if least is not None and len(items) < least:
        raise _refusal("pack-too-short", key, least=least)
    if most is not None and len(items) > most:
        raise _refusal("pack-too-long", key, most=most)


def spelling(word: str) -> str:
    return re.sub(r"[\s_–]+", "-", fold(word).strip())


def _refusal(code: str, key: Key, **values: Value) -> Refused:
    return Refused(code, key=".".join(clean(name, PACK_NAME) for name in key), **values)
