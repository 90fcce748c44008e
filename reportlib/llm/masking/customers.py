"""What a plant calls its customers: 苏州市恒达精密机械有限公司 is 恒达精密, 苏州恒达 or 恒达."""

import re

from reportlib.llm.masking.words import one_of

_COMPANY_FORM = re.compile(
    r"\([^()]*\)|(?:股份|有限|责任|集团|公司).*"
    r"|(?:[ ,]{1,4}(?:co|company|corp|corporation|inc|ltd|limited|llc|gmbh|group)\.?){1,5}$",
    re.I,
)


def full_names(customer: str) -> set[str]:
    forms = {customer.strip(), _COMPANY_FORM.sub("", customer).strip()}
    return {form for form in forms if len(form) > 1 and not form.isdigit()}  # a bare code is not a name


def short_names(customer: str) -> set[str]:
    name = _COMPANY_FORM.sub("", customer).strip()
    if chinese := re.search("[一-鿿]{2,}", name):
        parts = re.fullmatch(
            f"((?:{one_of('regions')}[省市]?|..[省市县区]){{0,2}})(..+?)({one_of('trades')}{{0,8}})", chinese[0]
        )
        assert parts
        place, brand, trade = parts.groups()
        # A long brand may begin with a town, or end with a trade, that the lists lack.
        brands = {brand, *((brand[:2], brand[-2:], brand[2:]) if len(brand) > 3 else ())}
        forms = brands | {brand + trade[:2], brand + trade, re.sub("[省市]", "", place) + brand}
    else:
        forms = set()
    words = re.findall(r"[A-Za-z][A-Za-z&'-]+", name)
    if words and len(words[0]) > 2:
        forms |= {words[0], " ".join(words[:2])}
    ordinary = one_of("not_names", "regions", "trades", "ordinary_words")
    return {form for form in forms if not re.fullmatch(ordinary, form, re.I)}
