"""Lost time in columns, times on the next day, and the lists that ERP systems export."""

# ruff: noqa: E501 (a sheet is easier to read on one line)

import pytest

from tests.discovery.folders import each_day, figures, init, write
from tests.discovery.test_layouts import FILLED, ON_TIME, STOPS

LOG = "日期,设备,停机时间,恢复时间,停机原因"
MEALS = ["晚饭", "夜宵", "按计划月度保养", "年度检修", "Morning break", "Planned cleaning"]

# Each has its header, a day's rows, and the week's unplanned minutes.
LOSSES = {
    "groups with a unit": ("日期,产线,运行时间(分),计划停机(分),,非计划停机(分),,,合计\n,,,清洗,换型,机械,电气,待料,", ["{d},1号线,400,30,20,10,,15,75", "{d},2号线,420,30,,10,20,,60"], 385),
    "groups beside running hours": ("Lost time (hours)\nDate,Bottle,Run Hrs,Planned,,Unplanned,,Total Down\n,,,Wash,PM,Mechanical,No Caps,", ["{d},Large,12,2,1,0.5,,3.5", "{d},Small,13,2,,0.5,0.25,2.75"], 525),
    "groups with subtotals": ("Date,Line,Scheduled downtime (min),,,Unscheduled downtime (min),,\n,,Cleaning,Breaks,Subtotal,Jam,Breakdown,Subtotal", ["{d},L1,30,20,50,10,15,25", "{d},L2,30,25,55,12,,12"], 259),
    "groups by department": ("日期,产线,设备停机(分),,生产停机(分),\n,,机械,电气,待料,午饭", ["{d},1号线,10,,15,30", "{d},2号线,,12,,30"], 259),
    "output beside the parts of a total": ("Date,Line,Run Hrs,Pallets,Jam,Breakdown,No Material,Planned Maintenance,Total Down (min)", ["{d},L1,12,{r},10,15,,30,55", "{d},L2,13,{r},12,,20,30,62"], 399),
    "running time and no total": ("Date,Line,Operating Minutes,Uptime,Shift Length,Jam,Breakdown,Lunch", ["{d},L1,425,425,480,10,15,30", "{d},L2,438,438,480,12,,30"], 259),
    "the class in each header": ("Date,Line,Planned - Wash (min),Planned - Changeover (min),Unplanned - Mechanical (min),Unplanned - Electrical (min)", ["{d},L1,30,20,10,15", "{d},L2,30,,12,"], 259),
    **{end: (LOG, ["{d},1号线,12:00,12:40,中饭", f"{{d}},1号线,23:30,{end},漏油"], 630) for end in ("次日1:00", "01:00(次日)", "第二天凌晨1点", "01:00+1")},
    "both times on the next day": (LOG, ["{d},1号线,10:00,10:40,卡料", "{d},1号线,次日2:00,次日2:30,漏油"], 490),
    "meals and upkeep": (LOG, ["{d},1号线,9:{n:02},10:{n:02},Belt break", *(f"{{d}},1号线,1{n + 1}:00,1{n + 1}:30,{name}" for n, name in enumerate(MEALS))], 420),
    "a planned reason under a state": ("machine,state,reason,start,end", ["M1,RUNNING,,{d} 06:00,{d} 08:00", "M1,BREAK,Tea,{d} 08:00,{d} 08:15", "M1,DOWN,Alarm,{d} 08:15,{d} 08:45", "M1,DOWN,Planned maintenance,{d} 09:00,{d} 10:00"], 210),
    "a reason does not overrule the word unplanned": (f"{LOG},类别", ["{d},1号线,8:00,8:30,休息,非计划停机", "{d},1号线,9:00,9:30,换油,计划停机"], 210),
}  # fmt: skip


@pytest.mark.parametrize("name", LOSSES)
def test_lost_time_needs_no_question(tmp_path, name):
    header, rows, minutes = LOSSES[name]
    write(tmp_path, {"Downtime.xlsx": {"Sheet1": f"{header}\n{each_day(*rows)}"}})
    assert init(tmp_path) == []
    assert figures(tmp_path, STOPS) == [minutes]


def book(header, row, usual="", void="Z1"):
    """Four lines, and one that is cancelled."""
    lines = [(101, 1, "A"), (101, 2, "B"), (102, 1, "A"), (103, 1, "C"), (104, 1, "B")]
    return "\n".join([header, *(row.format(o=o, n=n, p=p, s=void if o == 104 else usual) for o, n, p in lines)])


def sent(header, row):
    """Two lines are on time, one of them in two parts, and one is late."""
    notes = [(101, 1, "A", 12, 100), (101, 2, "B", 12, 40), (101, 2, "B", 13, 60), (102, 1, "A", 15, 100)]
    rows = (row.format(k=k, o=o, n=n, p=p, d=d, q=q) for k, (o, n, p, d, q) in enumerate(notes))
    return "\n".join([header, *rows])


LISTS = {
    "Yonyou U8, with each note's own total to date": {
        "销售订单列表.csv": book("订单号,存货编码,数量,预发货日期,单据状态", "0000{o},01{p},100,2026-08-13,{s}", "已审核", "已作废"),
        "发货单列表.csv": sent("发货单号,发货日期,订单号,存货编码,数量,累计出库数量", "00090{k},2026-08-{d},0000{o},01{p},{q},{q}"),
    },
    "Yonyou T+": {
        "销售订单明细表.csv": book("单据日期,单据编号,存货,数量,预计交货日期,单据状态", "2026-07-20,SO-0{o},阀{p},100,2026-08-13,{s}", "生效", "取消"),
        "销货单明细表.csv": sent("单据日期,单据编号,存货,数量,销售订单号", "2026-08-{d},SA-000{k},阀{p},{q},SO-0{o}"),
    },
    "Kingdee": {
        "销售订单序时簿.csv": book("作废标志,单据编号,产品名称,数量,交货日期", "{s},SEORD{o},阀{p},100,2026-08-13", void="Y"),
        "销售出库序时簿.csv": sent("日期,单据编号,产品名称,实发数量,源单单号,订单单号", "2026-08-{d},XOUT00{k},阀{p},{q},SEOUT00{k},SEORD{o}"),
    },
    "SAP, with the customer's order number": {
        "a.csv": book("SD Doc.,Item,Purchase order no.,Material,Order qty,Deliv.date,Rj", "4500{o},{n}0,PO-7{o},M-{p},100,13.08.2026,{s}"),
        "b.csv": sent("Delivery,Reference document,Material,Delivery quantity,Planned gds mvmt,Act. Gds Mvmnt Date", "8000000{k},4500{o},M-{p},{q},13.08.2026,{d}.08.2026"),
    },
    "SAP in German": {
        "VA05.csv": book("Verkaufsbeleg,Position,Material,Auftragsmenge,Lieferdatum,Absagegrund", "4500{o},{n}0,M-{p},100,13.08.2026,{s}"),
        "VL06O.csv": sent("Lieferung,Position,Vorlagebeleg,Material,Liefermenge,Ist-WA-Datum", "8000000{k},10,4500{o},M-{p},{q},{d}.08.2026"),
    },
    "SAP's tables": {
        "VBAP.csv": book("VBELN,POSNR,MATNR,KWMENG,EDATU,ABGRU", "0004500{o},0000{n}0,M-{p},100,20260813,{s}"),
        "LIPS.csv": sent("VBELN,POSNR,VGBEL,VGPOS,MATNR,LFIMG,WADAT_IST", "008000000{k},000010,0004500{o},0000{n}0,M-{p},{q},202608{d}"),
    },
    "Odoo's stock moves": {
        "sale.order.line.csv": book("Order Reference,Product,Quantity,Order Reference/Delivery Date,Order Status", "S00{o},Desk {p},100,2026-08-13 10:00:00,{s}", "Sales Order", "CXL"),
        "stock.move.csv": sent("Date Scheduled,Reference,Source Document,Product,Demand,Quantity", "2026-08-{d} 15:00:00,WH/OUT/000{k},S00{o},Desk {p},100,{q}"),
    },
}  # fmt: skip


@pytest.mark.parametrize("name", LISTS)
def test_lists_from_an_erp_system(tmp_path, name):
    write(tmp_path, LISTS[name])
    assert init(tmp_path) == []
    assert figures(tmp_path, ON_TIME, FILLED) == [0.5, 0.75]


@pytest.mark.parametrize(
    ("remark", "questions"),
    [("8/5客户通知取消", []), ("Customer cancelled 5/8", []), ("CXLD", []), ("因价格问题取消", ["unconfirmed"])],
)
def test_a_remark_cancels_only_its_own_line(tmp_path, remark, questions):
    rows = f"S101,A,100,2026-08-13,,,{remark}\n,B,100,2026-08-13,2026-08-13,100,\nS102,A,100,2026-08-13,2026-08-15,100,"
    write(tmp_path, {"orders.csv": f"Order No,Part,Order Qty,Due Date,Ship Date,Shipped Qty,Notes\n{rows}"})
    assert init(tmp_path) == questions
    assert figures(tmp_path, ON_TIME) == [0.5]


@pytest.mark.parametrize(("answer", "on_time"), [(1, 1), (2, 0.25)])
def test_lines_that_stay_a_little_short_are_a_question(tmp_path, answer, on_time):
    lines = "".join(f"\nSO10{n},100,2026-08-12" for n in range(4))
    notes = "".join(f"\nD{n},SO10{n},2026-08-11,{100 - 3 * n}" for n in range(4))
    write(tmp_path, {"订单.csv": f"订单号,订单数量,交期{lines}", "送货单.csv": f"送货单号,订单号,送货日期,数量{notes}"})
    assert init(tmp_path, lambda _: answer) == ["accepted_short"]
    assert figures(tmp_path, ON_TIME, "otif") == [on_time, 0.25]
