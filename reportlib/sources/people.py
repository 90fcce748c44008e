"""Columns of people's names. They are no part of a report, and are read only so that the names can be masked."""

import re

_HEADER = re.compile(
    r".{0,6}(?:(?<!机器)人|人员|员|者|姓名|签名|签字|名字|[班组线机段拉]长|主任|主管|经理|师傅|[作修电钳]工|员工|领班|机手|司机|昵称)"
    r"(?:姓名|名称|签名|签字)?\d?(?:[(（].*)?"
    r"|(?:.{0,20}[ _.-])?(?:author|sender|operator|supervisor|foreman|technician|inspector|employee|person|owner|leader"
    r"|contact|signature|user|staff|worker|by)(?:[ _.-]?name)?|(?:full|first|last|nick)[ _]?name"
    r"|(?:creat|updat|report|record|enter)(?:ed|e)?(?:by|user)",
    re.I,
)


def names_people(header: str) -> bool:
    return bool(_HEADER.fullmatch(header.strip()))
