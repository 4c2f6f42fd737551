"""Reads {dialect, reserved, statements} as JSON, and prints what that warehouse would refuse in them."""

import json
import sys
from collections.abc import Iterator

from sqlglot import Dialect, exp, parse_one
from sqlglot.errors import SqlglotError

WITHOUT_FRAME = (exp.RowNumber, exp.DenseRank, exp.Rank, exp.PercentRank, exp.Lag, exp.Lead)


def is_correlated(select: exp.Expression) -> bool:
    own = {source.alias_or_name for source in select.find_all(exp.Table, exp.Subquery, exp.Unnest)}
    return any(column.table and column.table not in own for column in select.find_all(exp.Column))


def faults_in(node: exp.Expression, dialect: str, reserved: set[str]) -> Iterator[str]:
    if isinstance(node, exp.Identifier) and not node.quoted and node.name.lower() in reserved:
        yield f"reserved word {node.name}"
    if isinstance(node, exp.Subquery) and not isinstance(node.parent, (exp.From, exp.Join, exp.In, exp.Subquery)):
        if is_correlated(node) and (node.this.args.get("limit") or not node.selects[0].find(exp.AggFunc)):
            yield "correlated subquery that is no aggregate"
    if isinstance(node, exp.Exists) and is_correlated(node):
        if not isinstance(node.find_ancestor(exp.Where, exp.Select), exp.Where):
            yield "correlated exists outside where"
    if isinstance(node, exp.Window):
        order = node.args.get("order")
        if dialect == "redshift" and order:
            if any(not each.find(exp.Column) for each in order.expressions):
                yield "window ordered by a constant"
            if not node.args.get("spec") and not isinstance(node.this, WITHOUT_FRAME):
                yield "ordered window without a frame"
        if dialect in ("snowflake", "databricks") and not order and isinstance(node.this, WITHOUT_FRAME):
            yield "ranking without an order"
    if dialect == "redshift" and isinstance(node, (exp.NullSafeEQ, exp.NullSafeNEQ)):
        yield "is distinct from"
    if dialect == "bigquery":
        if isinstance(node, exp.EQ) and isinstance(node.expression, exp.Null):
            yield "= null"
        if isinstance(node, exp.Select) and node.args.get("where") and not node.args.get("from_"):
            yield "where without from"


def main() -> None:
    given = json.load(sys.stdin)
    dialect = given["dialect"]
    reserved = {*given["reserved"], *Dialect.get_or_raise(dialect).generator_class.RESERVED_KEYWORDS}
    found: dict[str, str] = {}
    for sql in given["statements"]:
        try:
            faults = [fault for node in parse_one(sql, dialect).walk() for fault in faults_in(node, dialect, reserved)]
        except SqlglotError as error:
            faults = [f"does not parse: {str(error).splitlines()[0]}"]
        if dialect == "redshift" and "substr(" in sql:
            faults.append("substr, which only the leader node has")
        for fault in faults:
            found[fault] = min(sql, found.get(fault, sql), key=len)
    json.dump(found, sys.stdout)


main()
