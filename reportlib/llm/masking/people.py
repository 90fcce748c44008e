"""People's names: the usual forms in a note, and the ways to write one that a source lists."""

import re
from collections.abc import Iterator
from functools import cache

from reportlib.llm.masking.words import characters, one_of

_HAN = "[一-鿿]"
_SYLLABLE = "(?:(?:[zcs]h|[bpmfdtnlgkhjqxrzcsyw])[iu]?(?:[aeio]ng|[aeiu]n|a[io]|ei|ou|[aeiou]))"  # of pinyin
_UNIT = re.compile(".*[班部组科工员线间长商室库队厂]")  # a team or a job, where a person's name was expected


@cache
def _forms() -> list[re.Pattern[str]]:
    """In each, the name is the group. Its title stays readable, since that may explain what happened."""
    double, titles = one_of("two_character_surnames"), one_of("titles")
    given = f"(?:(?!{titles}){characters('given')})"
    is_no_word = f"(?!{one_of('ordinary_words')})"
    ends_no_word = f"(?<!{one_of('words_before')})"
    clear = f"{is_no_word}(?:{double}|{characters('surnames')}){ends_no_word}"
    surname = f"{is_no_word}(?:{double}|{characters('surnames', 'wordlike_surnames')}){ends_no_word}"
    any_given = f"(?:(?!{characters('not_in_a_name')}|{titles}){_HAN})"
    clear_given = f"(?:(?!{characters('wordlike_given')}){given})"
    short_title = f"工(?!{characters('after_gong')})|总(?!{characters('after_zong')})|[哥姐叔姨嫂]"
    at_a_start = f"(?:(?<!{_HAN})|(?<=[找叫让跟和与是由给问]))"
    at_an_end = f"(?!{any_given})"
    capitalized = r"(?-i:[A-Z][a-z]{1,20}(?:['-][A-Z]?[a-z]{1,20})?)"
    last_name = f"(?: (?!{one_of('not_names')}\\b|[a-z]{{3,6}}day){capitalized})?"
    forms = (
        f"({surname}) ?(?:{titles}|{short_title})",  # 王师傅, 张工
        f"({clear})(?:[班师厂科处董]|电工|钳工|焊工|机修|司机)",
        f"(?<![百性])姓({double}|{characters('surnames', 'wordlike_surnames', 'rare_surnames')})",
        f"({surname}(?:[、和与]{surname}){{1,4}})[两二三四五几]位",  # 陈、吴两位师傅
        f"({_HAN}{{0,2}}{characters('transliterated')}{_HAN}{{0,2}}·{any_given}{{2,5}})",  # 迪力·阿不都
        f"({characters('rare_surnames')}{given}{{0,2}}){titles}",
        f"({clear_given})[哥姐叔]",
        f"((?!小[于段孔]|老高)[小老]{surname}|小{clear_given}|阿(?:{given}|{surname})|大{clear})",  # 小李, 阿强
        f"({surname}{given}{{1,2}}|{clear}{any_given}{{1,2}}?) ?\\(?{titles}",  # 刘建国班长
        f"(?:{one_of('roles', 'titles')}[: ]{{0,2}}|@)"
        f"({surname}(?:{any_given}{{1,2}}{at_an_end}|{given}{{1,2}})|{clear}{any_given}{{1,2}})",  # 质检员陈晓燕
        f"工({characters('wordlike_surnames')}{clear_given}{given}?)",  # 操作工程丽 has no 工程
        f"(?<=[是让叫找跟问]){is_no_word}({given}{{2}})(?:{one_of('deeds')}|把|{_HAN}的)",  # a given name alone
        f"{is_no_word}(({clear_given})\\2)",  # 婷婷
        f"({clear}{any_given}{{1,2}}?|{at_a_start}{surname}{any_given}{{1,2}}?){one_of('deeds')}",  # 刘畅说
        # With nothing beside it, a name has to look like one.
        f"({clear}(?:{any_given}{given}|{given}{any_given}{at_an_end}|{given}))",
        f"{at_a_start}({clear}{any_given}{{1,2}}){at_an_end}",
        f"({surname}({_HAN})\\2){at_an_end}",  # 钱多多
        f"({surname}{clear_given}{any_given})(?!{_HAN})",
        f"({surname}(?:{given}{clear_given}|{clear_given}{given}?))",
        f"{at_a_start}({surname}{given}{{1,2}}){at_an_end}",
        f"(?<![a-z])(?:mr|mrs|ms|miss|dr)\\.? ({capitalized}{last_name})",
        f"(?<![a-z])({one_of('first_names', 'pinyin_surnames', 'other_surnames')}(?![a-z-]){last_name})",
        # zhangxiaofeng, but no word such as "line" or "human"
        f"(?<![a-z])((?!(?:li|hu|tang)[a-z]{{2,5}}\\b){one_of('pinyin_surnames')}{_SYLLABLE}{{1,2}})(?![a-z])",
        r"(?<![a-z])(o['’](?!clock|ring)[a-z]{3,20})",
        r"(?<![a-z\d])@((?-i:[a-z]{3,20})(?:[_.][a-z]{1,20}\d{0,4}|\d{1,4}))",  # a login; @ may also mean "at"
        f"(?<![a-z])(?!{one_of('not_names')}\\b)({capitalized}) (?:said|says|told)\\b",
        f"(?<![a-z])((?-i:[A-Z])\\. ?(?!{one_of('not_names')}\\b){capitalized}) (?:[a-z]{{2,20}}ed|said)\\b",
        f"(?<![a-z])(?:operator|supervisor|technician|fitter|electrician|driver|inspector|signed|told|asked):? "
        f"(?!{one_of('not_names')}\\b)({capitalized}{last_name})",
    )
    return [re.compile(form, re.I) for form in forms]


def names_in(text: str) -> Iterator[tuple[int, int]]:
    return (match.span(1) for form in _forms() for match in form.finditer(text))


def ways_to_write(entry: str) -> set[str]:
    """For a cell such as 张三/李四, or a chat's sender such as 注塑-周建军(夜班)."""
    names = {name for person in re.split("[/、,;&+]", entry) for name in _chinese_names(person)}
    words = re.findall(r"[^\W\d_一-鿿]+", entry)
    is_a_full_name = len(words) > 1 and not re.search(r"[\d_]", entry)  # in any case, as OKONKWO, CHIDI is
    names |= {w.title() for w in words if len(w) > 2 and (is_a_full_name or w.istitle() or not w.isascii())}
    names |= {*re.findall(r"(?<![A-Za-z])[A-Za-z]{3,}(?:[ .][A-Za-z]{2,})+", entry)}
    if re.fullmatch(r"[A-Za-z][A-Za-z0-9_.-]{3,}", entry) and not re.fullmatch(r"[A-Z]+-?\d+", entry):  # a login
        names.add(entry)
    return {name for name in names if len(name) > 1 and not re.fullmatch(f"(?:{one_of('not_names')} ?)+", name, re.I)}


def _chinese_names(person: str) -> set[str]:
    """Where no part looks like a name, each part that is no team is taken for one: a rare surname, or a nickname."""
    surname = f"(?:{one_of('two_character_surnames')}|{characters('surnames', 'wordlike_surnames')})"
    person = re.sub(f"(?<!{_HAN})({_HAN}) +(?={_HAN})", r"\1", person)  # 张 三, to line up with longer names
    pieces = [piece for piece in re.findall(f"{_HAN}+", person) if len(piece) <= 8 and not _UNIT.fullmatch(piece)]
    names = {person[start:end] for start, end in names_in(person)}
    names |= {found[1] for piece in pieces if (found := re.fullmatch(f"({surname}..?)", piece))}
    given = (re.fullmatch(f"{surname}({characters('given')}{{2}})", name) for name in names)
    if any(len(name) > 1 for name in names):
        return names | {found[1] for found in given if found}
    return {piece for piece in pieces if not re.fullmatch(one_of("roles", "titles"), piece)}
