import pytest

from reportlib.sources.people import names_people


@pytest.mark.parametrize(
    "header", ["交班人", "操作员", "班长签字", "维修人员(姓名)", "author", "Reported by", "createBy"]
)
def test_columns_of_people(header):
    assert names_people(header)


@pytest.mark.parametrize("header", ["人数", "机器人", "产品名称", "班次", "product_name", "standby"])
def test_other_columns(header):
    assert not names_people(header)
