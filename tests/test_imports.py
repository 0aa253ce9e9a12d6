"""What the import contracts in pyproject.toml cannot say: no circles, and whose SQL tables a store names."""

import ast
import graphlib
import re
from pathlib import Path

import grimp

from bot.store import schema
from bot.store.connections import connected

BOT = Path(__file__).parents[1] / "bot"
SHARED = {"games", "log", "packs", "ratings", "results", "seats", "servers"}
"""The SQL tables that several stores may name."""

NAMED_TABLE = re.compile(
    r"(?:\b(?:FROM|JOIN|INTO|UPDATE) (?:\w+\.)?(\w+)|^(\w+) (?:WHERE|JOIN|INDEXED|ORDER))"
)


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside a function, or only for types, count too."""
    graph = grimp.build_graph("bot", "engine", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(graphlib.TopologicalSorter(imports).static_order())
    assert order.index("engine.game") < order.index("bot.app")


def tables_named(files):
    nodes = (node for file in files for node in ast.walk(ast.parse(file.read_text("utf-8"))))
    texts = (node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str))
    return {after or leading for text in texts for after, leading in NAMED_TABLE.findall(text)}


def test_a_store_names_only_its_own_sql_tables_and_the_shared_ones(tmp_path):
    schema.prepare(database := tmp_path / "starwarden.db")
    with connected(database) as connection:
        tables = {
            name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        }
    stores = {file.parent.name: tables_named([file]) for file in BOT.glob("features/*/store.py")}
    stores["shared"] = tables_named(BOT.glob("store/*.py"))
    users = {table: [name for name in stores if table in stores[name]] for table in tables - SHARED}
    assert users["entrants"] == ["tournaments"]
    assert not {table: names for table, names in users.items() if len(names) > 1}
