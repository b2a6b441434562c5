"""Finds the operators of a C++ file, and rewrites it so that flip.h can turn each into its opposite.

This needs no parser, because clang-format puts blanks around binary operators and around nothing else. Between two
brackets, an expression is then a row of operands, which have no blanks, and of the operators between them.
"""
import dataclasses
import re

TOKEN = re.compile(r'''
    (?P<skip>\s+|//[^\n]*|/\*.*?\*/|\#[^\n]*)
  | (?P<operator>(?<=\s)(?:&&|\|\||<<|>>|[-+*/%<>=!|&^]=|[-+*/%<>=|&^?:])(?=\s))
  | (?P<stop>[,;])
  | (?P<open>[(\[{]|(?<=\w)<(?![<=(]))
  | (?P<word>R"\(.*?\)"|"(?:\\.|[^"\\])*"|\d[\w'.]*(?:(?<=[ep])[-+]\d+)?|'(?:\\.|[^'\\])*'|\w+|->|<=>|[^)\]}>])
  | (?P<close>.)''', re.VERBOSE | re.DOTALL)

TIGHTEST_FIRST = ["* / %", "+ -", "<< >>", "< > <= >=", "== !=", "&", "^", "|", "&&", "||"]
LOOSENESS = {name: rank for rank, names in enumerate(TIGHTEST_FIRST) for name in names.split()}
OPPOSITES = {"+": "-", "*": "/", "<": ">", "<=": ">=", "==": "!=", "&&": "||", "+=": "-=", "std::min": "std::max"}
OPPOSITES |= {after: before for before, after in OPPOSITES.items()}
FUNCTORS = {"+": "plus", "-": "minus", "*": "multiplies", "/": "divides", "<": "less", ">": "greater",
            "<=": "less_equal", ">=": "greater_equal"}
# What these lines work out, the compiler does.
COMPILE_TIME = re.compile(r"\b((static_)?assert|using|requires|concept|operator[=!<]="
                          r"|if constexpr|constexpr \S+ k[A-Z])")


@dataclasses.dataclass(frozen=True)
class Site:
    file: str
    line: int
    text: str  # Its line, with the flip marked.
    operator: str
    start: int  # Of its left operand.
    at: int
    end: int  # Of its right operand.


@dataclasses.dataclass
class Item:
    start: int
    end: int
    operator: str = ""


def rows_of(source: str) -> list[list[Item]]:
    rows: list[list[Item]] = [[]]
    open_rows = [rows[0]]
    for token in TOKEN.finditer(source):
        kind, row = token.lastgroup, open_rows[-1]
        if kind == "close" and len(open_rows) > 1:
            open_rows.pop()
            open_rows[-1][-1].end = token.end()
        elif kind in ("operator", "stop"):
            row.append(Item(*token.span(), token[0]))
        elif kind != "skip":
            if row and not row[-1].operator and (row[-1].end == token.start() or token[0] in (".", "->")):
                row[-1].end = token.end()
            else:
                row.append(Item(*token.span()))
            if kind == "open":
                rows.append([])
                open_rows.append(rows[-1])
    return rows


def far_operand(row: list[Item], index: int, step: int, loosest: int) -> Item | None:
    """The last operand that belongs to one side of the operator at `index`."""
    found = None
    while 0 <= index + step < len(row) and not row[index + step].operator:
        found = row[index + step]
        index += 2 * step
        if not 0 <= index < len(row) or LOOSENESS.get(row[index].operator, 99) > loosest:
            return found
    return None


def find_sites(file: str, source: str) -> list[Site]:
    places = [(call[0], call.start(), call.start(), call.end())
              for call in re.finditer(r"std::m(in|ax)(?=\()", source)]
    for row in rows_of(source):
        for index, item in enumerate(row):
            rank = LOOSENESS.get(item.operator, len(TIGHTEST_FIRST))
            left, right = far_operand(row, index, -1, rank), far_operand(row, index, 1, rank - 1)
            is_choice = right and any(one.operator == "?" and one.start == right.end + 1 for one in row)
            if item.operator in OPPOSITES and left and right and not (item.operator in ("+=", "-=") and is_choice):
                places.append((item.operator, left.start, item.start, right.end))
    sites = []
    for operator, start, at, end in sorted(places, key=lambda place: place[2]):
        before = source[source.rfind("\n", 0, at) + 1:at]
        after = source[at + len(operator):source.index("\n", at)].split("//")[0]
        if not COMPILE_TIME.search(before + operator + after) and "//" not in before:
            text = f"{before}«{operator} → {OPPOSITES[operator]}»{after}".strip()
            sites.append(Site(file, source.count("\n", 0, at) + 1, text, operator, start, at, end))
    return sites


def wrapping(site: Site, number: int) -> tuple[str, str, str]:
    """What goes before the left operand, in place of the operator, and after the right one."""
    on = f"flip::on<{number}>()"
    if site.operator in FUNCTORS:
        right, wrong = FUNCTORS[site.operator], FUNCTORS[OPPOSITES[site.operator]]
        return f"(flip::binary<{number}, std::{right}<>, std::{wrong}<>>(", ",", "))"
    if site.operator in ("==", "!="):
        return f"({on} != (", site.operator, "))"
    if site.operator in ("&&", "||"):
        return f"({on} != (({on} != bool(", f")) {site.operator} ({on} != bool(", "))))"  # By De Morgan's laws.
    if site.operator in ("+=", "-="):
        return "", f"{site.operator} flip::negated<{number}>(", ")"
    return "", f"flip::extreme<{number}, {str(site.operator == 'std::min').lower()}>", ""


def rewritten(source: str, numbered: dict[Site, int]) -> str:
    """Every line stays where it was."""
    edits = []
    for site, number in numbered.items():
        before, between, after = wrapping(site, number)
        size = site.end - site.start
        edits += [(site.start, 1, -size, 0, before), (site.at, 2, 0, len(site.operator), between),
                  (site.end, 0, size, 0, after)]
    pieces, done = [], 0
    for at, _, _, length, text in sorted(edits):
        pieces += [source[done:at], text]
        done = at + length
    return "".join(pieces) + source[done:]
