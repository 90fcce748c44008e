"""Phone numbers, identity and card numbers, accounts and mail addresses, as against part and lot numbers."""

import re
from collections.abc import Iterator

_AS_DIGITS = str.maketrans("〇零幺一二三四五六七八九壹贰叁肆伍陆柒捌玖", "001123456789123456789")
_MARK = r"[\s\-–—._/\\*~,、·|()\u200b]"  # what people put between the groups of a number
_GAP = f"{_MARK}{{0,3}}"
_APART = r"(?<!\d)(?<!\d\.)"  # not the tail of a longer figure
_NUMBERED = r"(?:号码?|账号|[是为叫搜:.# ]|no|number|id){0,5}"  # what comes between a label and its number
_CHINA = rf"(?:\(?\+?(?:00)?86{_GAP})?"

# Private by their shape, unless they are written as a code.
_SHAPES = {
    "id": (
        r"(?<!\d)\d{6}[ -]?\d{4}[ -]?\d{4}[ -]?\d{3}[\dx](?!\d)",  # a resident's ID
        rf"{_APART}\d{{15,}}",  # an older ID, or a bank card
        rf"{_APART}[3-69]\d{{3}}(?:{_MARK}{{1,2}}\d{{4}}){{3}}(?:{_MARK}?\d{{1,3}})?(?!\d)",
        r"(?<!\d)\d{3}-\d\d-\d{4}(?!\d)",  # a social security number
    ),
    "phone": (
        rf"(?<!\d){_CHINA}1[3-9]\d(?:{_GAP}\d{{4}}){{2}}(?!\d)",  # a Chinese mobile
        rf"{_APART}(?<!\d-)\(?0\d{{2,4}}\)?[ \-–—.]{{0,3}}\d{{3,4}}[ -]?\d{{3,4}}(?!\d)",  # with an area code
        rf"{_APART}(?:\(\d{{3}}\) ?|\d{{3}}[-. ])\d{{3}}[-. ]\d{{4}}(?!\d)",  # North American, and 400 numbers
        r"\+\d{1,3}(?:[ -]?\(?\d\)?){7,12}(?!\d)",  # international
    ),
}
# A mobile in any other grouping. A row of readings is told from it by its length, or by its decimal points.
_LOOSE_MOBILE = re.compile(rf"{_APART}{_CHINA}1{_GAP}[3-9](?:{_GAP}\d){{9}}(?!\d)")
_MORE_DIGITS = re.compile(rf"{_MARK}{{1,3}}\d+(?![\d点号:月])")
_CODE_BEFORE = re.compile(
    r"(?:(?:[料批图箱件单炉模型货序卷]号|批次|序列号|编码|条码|工单|订单|\b(?:lot|batch|part|serial|order|po|p/n|s/n))"
    rf"{_NUMBERED}|(?<![a-z])(?!tel|mob|vx|wx|qq|id)(?-i:[A-Z]{{2,5}})[-#]?)$",
    re.I,
)
# Private wherever they stand.
_CERTAIN = {
    "mail": (
        r"(?<![a-z0-9._%+'-])[a-z0-9._%+'-]+@[a-z0-9-]+(?:\.[a-z0-9-]+)+",
        r"[一-鿿]{1,3}@[a-z0-9-]+(?:\.[a-z0-9-]+)*\.[a-z]{2,}",  # under a Chinese name
    ),
    "id": (
        r"(?:身份证|护照|驾照|驾驶证|社保|微信|威信|[v薇]信|钉钉|飞书|支付宝|抖音|[账帐][号户]|密码|扣扣|加[v我他她]|(?<![加施返])工号"
        r"|(?<![a-z])(?:passport|wechat|weixin|whatsapp|skype|qq|vx|wx|password))"
        rf"{_NUMBERED}(?P<private>(?!(?:group|message|chat)s?\b)[a-z\d][a-z\d_.-]{{3,40}}[a-z\d])",
        rf"(?:卡号|银行卡|工资卡|[账帐][号户]|\b(?:card|account|iban)){_NUMBERED}(?P<private>\d(?:{_GAP}\d){{7,24}})",
        r"wxid_[a-z\d_-]{4,40}",
        r"[京津沪渝冀豫云辽黑湘皖鲁新苏浙赣鄂桂甘晋蒙陕吉闽贵粤青藏川宁琼]"
        r"(?-i:[A-Z][ ·.]?[A-Z\d]{5,6})(?![a-z\d-])",  # a vehicle
    ),
    "phone": (
        rf"(?:电话|手机|座机|传真|致电|拨打|联系方式|\b(?:tel|phone|call|mobile|cell|fax)){_NUMBERED}"
        r"(?!\d{4}-\d\d-\d\d)(?P<private>\d[\d -]{5,18}\d)",
        rf"(?:短号|尾号|分机|内线|\bext){_NUMBERED}(?P<private>\d{{3,8}})",
    ),
}


def numbers_in(text: str) -> Iterator[tuple[int, int, str]]:
    """Where each begins and ends, and its kind."""
    text = text.translate(_AS_DIGITS)
    for kind, patterns in _CERTAIN.items():
        for match in (match for pattern in patterns for match in re.finditer(pattern, text, re.I)):
            yield *match.span(match.lastgroup or 0), kind
    shaped = [(m, kind) for kind, shapes in _SHAPES.items() for shape in shapes for m in re.finditer(shape, text, re.I)]
    shaped += [(match, "phone") for match in _LOOSE_MOBILE.finditer(text) if not _is_readings(match)]
    for match, kind in shaped:
        if not _CODE_BEFORE.search(text, max(0, match.start() - 24), match.start()):
            yield *match.span(), kind


def _is_readings(match: re.Match[str]) -> bool:
    marks = set(re.findall(_MARK, match[0]))
    before = match.string[max(0, match.start() - 2) : match.start()]
    goes_on = _MORE_DIGITS.match(match.string, match.end()) or re.fullmatch(rf"\d{_MARK}", before)
    return bool(goes_on) or ("." in marks and (len(marks) > 1 or match[0].count(".") == 1))
