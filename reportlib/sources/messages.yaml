table.production: {zh: 生产数据, en: Production data}
table.plan: {zh: 生产计划, en: The plan}
table.quality: {zh: 质量记录, en: Quality data}
table.deliveries: {zh: 发货记录, en: Delivery data}
table.downtime: {zh: 停机记录, en: Downtime data}
table.energy: {zh: 能耗数据, en: Energy data}
table.orders: {zh: 订单数据, en: Order data}
table.defects: {zh: 不良记录, en: Defect data}
table.shift_logs: {zh: 交接班记录, en: The shift log}

and_others: {zh: "{first}等{count}个", en: "{first} and {others} more"}
separator: {zh: ；, en: "; "}
place: {zh: "{where} 第{row}行", en: "{where}, row {row}"}

# What is wrong with a row
fault.blank: {zh: "{place}“{header}”列为空", en: "{place}, column “{header}” is empty"}
fault.not_a_date:
  zh: "{place}“{header}”列的“{value}”无法识别为日期或时间"
  en: "{place}, column “{header}”: “{value}” cannot be read as a date or time"
fault.wrong_year:
  zh: "{place}“{header}”列的“{value}”与其余各行相隔一年以上，年份可能有误"
  en: "{place}, column “{header}”: “{value}” is far from every other date, so its year may be mistyped"
fault.not_a_number:
  zh: "{place}“{header}”列的“{value}”不是数字"
  en: "{place}, column “{header}”: “{value}” is not a number"
fault.not_yes_or_no:
  zh: "{place}“{header}”列的“{value}”无法判断是或否（可在 codes.planned 中对应）"
  en: "{place}, column “{header}”: “{value}” is not yes or no (map it under codes.planned)"
fault.reversed: {zh: "{place}因红冲抵消", en: "{place} is cancelled by a reversal"}
fault.repeated: {zh: "{place}与前面的记录重复", en: "{place} repeats an earlier record"}
fault.superseded: {zh: "{place}已被新版本取代", en: "{place} has a later revision"}
fault.negative:
  zh: "{place}“{header}”列的“{value}”是负数"
  en: "{place}, column “{header}”: “{value}” is negative"
fault.good_above_produced:
  zh: "{place}“{header}”列的“{value}”大于产出数"
  en: "{place}, column “{header}”: “{value}” is more than was produced"
fault.longer_than_a_day:
  zh: "{place}“{header}”列的“{value}”超过了一天的时长"
  en: "{place}, column “{header}”: “{value}” is longer than a day"
fault.ends_before_start:
  zh: "{place}“{header}”列的“{value}”早于开始时间"
  en: "{place}, column “{header}”: “{value}” is before the start"
fault.too_long:
  zh: "{place}“{header}”列的“{value}”使这次停机超过180天"
  en: "{place}, column “{header}”: “{value}” makes the stop longer than 180 days"
fault.unknown_carrier:
  zh: "{place}“{header}”列的“{value}”不是电、燃气、水、蒸汽或压缩空气"
  en: "{place}, column “{header}”: “{value}” is not electricity, gas, water, steam or compressed air"
fault.two_readings:
  zh: "{place}“{header}”列的“{value}”与同一产线同一时刻的另一读数不一致（请在 meter 列给每块表一个名称）"
  en: "{place}, column “{header}”: “{value}” differs from another reading of that line at that time (each meter needs a name of its own, in the column `meter`)"
fault.overflow:
  zh: "{place}比表头多出“{value}”，各列可能错位"
  en: "{place} has “{value}” beyond the last column, so its cells may have shifted"

# Notes on rows
set_aside:
  zh: "{table}本期有{count}行有误，未计入：{rows}。{more}"
  en: "{table} has {count} faulty {count?row|rows} this week, left out of the figures: {rows}.{more}"
set_aside_earlier:
  zh: "{table}在此前各周有{count}行有误，未计入对比和趋势：{rows}。{more}"
  en: "{table} has {count} faulty {count?row|rows} in earlier weeks, left out of comparisons and trends: {rows}.{more}"
set_aside_undated:
  zh: "{table}有{count}行无法确定日期，未计入：{rows}。{more}"
  en: "{table} has {count} {count?row|rows} that cannot be dated, left out of the figures: {rows}.{more}"
set_aside.brief:
  zh: "{table}本期有{count}行有误，未计入。"
  en: "{table} has {count} faulty {count?row|rows} this week, not counted."
set_aside_earlier.brief:
  zh: "{table}在此前各周有{count}行有误，未计入对比和趋势。"
  en: "{table} has {count} faulty {count?row|rows} in earlier weeks, left out of comparisons and trends."
set_aside_undated.brief:
  zh: "{table}有{count}行无法确定日期，未计入。"
  en: "{table} has {count} {count?row|rows} with no usable date, not counted."
repeated_kept.brief:
  zh: "{table}本期有{count}行与其他行完全相同，已分别计入。"
  en: "{table} has {count} {count?row|rows} this week equal to another. Each is counted."
reversals:
  zh: "{table}中的红冲已与原记录抵消：{rows}。"
  en: "{table} has reversals, which cancel their postings: {rows}."
no_deliveries.reason: {zh: 发货记录未能读取。, en: The deliveries could not be read.}
no_deliveries.question: {zh: 发货记录的数据源是否正常？, en: "Is their source working?"}
old_deliveries.reason: {zh: 发货记录没有覆盖到本期。, en: The deliveries do not reach this week.}
old_deliveries.question: {zh: 是本期没有发货，还是导出尚未更新？, en: "Was nothing shipped, or is the export old?"}
unplaced_delivery.reason:
  zh: "订单{orders}有发货记录无法读取，或无法对应到具体的行。"
  en: "Order {orders} has a delivery that cannot be read, or that fits no one of its lines."
unplaced_delivery.question: {zh: 发的是哪一行、多少数量？, en: "Which line was delivered, and how much?"}
see_check: {zh: 其余各行可用 reportlib check 查看。, en: " reportlib check lists the others."}
overlap:
  zh: "{table}在{days}重复导出，只计一次：以 {later} 为准，{earlier} 中的{count}行未计入。"
  en: "{table} for {days} was exported more than once and is counted once: {later} replaces {count} {count?row|rows} of {earlier}."
repeated_once:
  zh: "{table}本期有{count}行重复（如 {rows}），只计一次。"
  en: "{table} has {count} duplicate {count?row|rows} this week (see {rows}), counted once."
superseded:
  zh: "{table}本期有{count}行已被新版本取代（{rows}），未计入。"
  en: "{table} has {count} {count?row|rows} this week with a later revision ({rows}). Only the latest is counted."
repeated_kept:
  zh: "{table}本期有{count}行与前面的行完全相同（如 {rows}），已分别计入；如属重复录入，请在源数据中删除。"
  en: "{table} has {count} {count?row|rows} this week equal to an earlier one (see {rows}). Each is counted; remove any that was entered twice."

# Notes on what is missing
no_rows:
  zh: "{table}中没有本厂截至本期的记录。"
  en: "{table} has no rows for this factory up to this week."
not_begun:
  zh: "{table}未覆盖本期：记录从本期之后才开始。"
  en: "{table} does not cover this week: it begins later."
not_covered:
  zh: "{table}未覆盖本期：此前最后一条记录在{last}。"
  en: "{table} does not cover this week: the last row before it is on {last}."
missing_days:
  zh: "{table}缺少{days}的记录，未按零计算。"
  en: "{table} has no rows for {days}; this is not counted as zero."
stale:
  zh: "{table}缺少{days}的记录，可能是停产或导出尚未更新；未按零计算。"
  en: "{table} has no rows for {days}: work stopped, or the export is out of date. This is not counted as zero."
stale_orders:
  zh: "{table}中{days}没有任何交付记录，导出可能尚未更新；其间到期的订单或已交付。"
  en: "{table} shows no delivery on {days}. The export may be out of date, and orders due then may have been delivered."
missing_line_days:
  zh: "{table}缺少{line}{days}的记录，未按零计算。"
  en: "{table} has no rows for {line} on {days}; this is not counted as zero."
missing_lines:
  zh: "{table}中，{lines}产线在{days}中的部分日期没有记录，未按零计算。"
  en: "{table} has no rows for {lines} on some of {days}; this is not counted as zero."
missing_shift:
  zh: "{table}缺少{days}{shifts}的记录，当天数据不完整。"
  en: "{table} for {days} is incomplete: these shifts have no rows: {shifts}."
missing_line_shift:
  zh: "{table}缺少{line}{days}{shifts}的记录，当天数据不完整。"
  en: "{table} for {line} on {days} is incomplete: these shifts have no rows: {shifts}."
unfinished_shift:
  zh: "{table}缺少{days}{shifts}的记录：导出时该班次可能尚未结束，当天数据不完整。"
  en: "{table} for {days} is incomplete: these shifts have no rows, and may not have been over at the time of export: {shifts}."
part_of_a_shift:
  zh: "{table}止于{days}，最后一班各产线的产量都远低于平时：导出时该班次可能尚未结束，当天数据或不完整。"
  en: "{table} ends on {days} with far less output than usual on every line. The last shift may not have been over at the time of export."
not_over:
  zh: "生成报告时{days}{shift}尚未结束（{ends}结束），{table}不完整。"
  en: "{table} for {days} is incomplete: this report was made before the last shift ended at {ends}."
unknown_line:
  zh: "{table}中的{lines}在生产数据中没有记录；如是同一产线的不同叫法，请在 codes.line 中对应。"
  en: "{table} names {lines}, which production data does not. If that is another name for a line, map it under codes.line."
absent_line:
  zh: "{lines}有生产数据，但{table}中没有对应记录。"
  en: "{table} has nothing for {lines}, which production data has."

# A source that is down
unavailable:
  zh: "{table}未能读取（{why}），本报告不含这部分内容；恢复后重新运行即可补齐。"
  en: "{table} could not be read ({why}), so this report was made without it. Run it again once that is put right."
down.timed_out: {zh: 超时未响应, en: it did not answer in time}
down.unreachable: {zh: 无法连接, en: the connection failed}
down.refused: {zh: 账号或令牌被拒绝, en: the login or token was refused}
down.refused_before:
  zh: 账号已被拒绝，为免账号被锁，暂不再试
  en: the login was refused, and so that the account is not locked, it is not sent again yet
down.busy: {zh: 数据库繁忙或被锁定, en: the database was busy or locked}
down.error_answer: {zh: 接口返回错误, en: the API answered with an error}
down.because: {zh: "{what}：{why}", en: "{what}: {why}"}
down.status: {zh: "服务器返回 HTTP {status}", en: "the server answered HTTP {status}"}
down.not_handed_in: {zh: 需在笔记本中以 DataFrame 传入, en: it has to be handed in from the notebook as a DataFrame}

# A source that cannot be understood
error.no_file:
  zh: "找不到文件 {path}。请把导出文件放到该位置，或修改 site.yaml 中的 sources.{table}.path。"
  en: "There is no file {path}. Put the export there, or change sources.{table}.path in site.yaml."
error.empty:
  zh: "{where} 是空文件。请重新导出。"
  en: "{where} is empty. Export it again."
error.locked:
  zh: "无法打开 {where}：没有读取权限，或文件正被其他程序占用。请关闭该文件后重试。"
  en: "{where} cannot be opened: it is in use, or you may not read it. Close it and try again."
error.damaged:
  zh: "无法读取 {where}：文件已损坏、未写完、设有密码或格式不受支持。请另存为不加密的 .xlsx 或 CSV。"
  en: "{where} cannot be read: it is damaged, only partly written, has a password, or is another kind of file. Save it as .xlsx or CSV, with no password."
error.too_large:
  zh: "{where} 有 {size} MB，超过 {limit} MB 的上限。请按时间拆成几个文件，并在 path 中用 * 匹配。"
  en: "{where} is {size} MB, and the limit is {limit} MB. Split it by date, and match the parts with * in path."
error.expands:
  zh: "{where} 展开后过大，超过 {limit} MB 或 {cells} 个单元格的上限。请删除表格以外的单元格，或另存为 CSV。"
  en: "{where} expands past the limit of {limit} MB or {cells} cells. Delete any cells far from the table, or save it as CSV."
error.too_many_rows:
  zh: "{where} 超过 {limit} 行的上限。请缩小导出或查询的时间范围。"
  en: "{where} has more than the limit of {limit} rows. Export or query a shorter period."
error.no_header:
  zh: "{where} 第{row}行（表头）没有“{header}”列。现有的列：{found}。请修改 site.yaml 中的 sources.{table}.columns.{column}。"
  en: "{where}, row {row} (the header) has no column “{header}”. It has: {found}. Change sources.{table}.columns.{column} in site.yaml."
error.no_column:
  zh: "{where} 第{row}行（表头）没有对应 {column} 的列。现有的列：{found}。请在 site.yaml 的 sources.{table} 下写明 columns: {{{example}: 表头}}，或 constants: {{{example}: 固定值}}。"
  en: "{where}, row {row} (the header) has no column for {column}. It has: {found}. Under sources.{table} in site.yaml, add columns: {{{example}: its header}}, or constants: {{{example}: its value}}."
error.header_twice:
  zh: "{where} 第{row}行（表头）有不止一列叫“{header}”。请给其中一列改名，或在 sources.{table}.columns 中写出完整表头。"
  en: "{where}, row {row} (the header) has more than one column “{header}”. Rename one, or give the full header in sources.{table}.columns."
error.no_sheet:
  zh: "{where} 没有名为“{sheet}”的工作表。现有：{found}。请修改 sources.{table}.sheet。"
  en: "{where} has no sheet “{sheet}”. It has: {found}. Change sources.{table}.sheet."
error.which_sheet:
  zh: "{where} 中有多个工作表含所需的列：{found}。请在 sources.{table} 下用 sheet: 指定一个，或写 sheet: \"*\" 读取全部。"
  en: "{where} has several sheets with these columns: {found}. Name one with sheet: under sources.{table}, or read them all with sheet: \"*\"."
error.xml_sheets:
  zh: "{where} 是含多个工作表的 Excel 2003 XML 文件。请另存为 .xlsx。"
  en: "{where} is Excel 2003 XML with several sheets. Save it as .xlsx."
error.merged_quantity:
  zh: "{where} 第{row}行“{header}”列的数量跨行合并，无法判断是每行的数量还是几行的合计。请在 sources.{table} 下写明 merged: {{{column}: each}}（每行都是此数）或 merged: {{{column}: total}}（各行合计）。"
  en: "{where}, row {row}, column “{header}”: a quantity is merged over several rows, and may be each row's or their total. Under sources.{table}, add merged: {{{column}: each}} or merged: {{{column}: total}}."
error.unclear_date:
  zh: "{where} 第{row}行“{header}”列的“{value}”无法确定年月日的顺序。请在 site.yaml 的 sources.{table} 下写明其一：{formats}。"
  en: "{where}, row {row}, column “{header}”: “{value}” is ambiguous, and the other dates do not settle the order of day and month. Under sources.{table} in site.yaml, add one of: {formats}."
error.unclear_number:
  zh: "{where} 第{row}行“{header}”列的“{value}”无法确定是小数还是千位分隔。请在 site.yaml 的 sources.{table} 下写明小数点：decimal: \".\" 或 decimal: \",\"。"
  en: "{where}, row {row}, column “{header}”: “{value}” is ambiguous: it may have decimals or thousands. Under sources.{table} in site.yaml, give the decimal mark: decimal: \".\" or decimal: \",\"."
error.unreadable:
  zh: "{example}。{rows}行中有{faulty}行无法使用。请检查 site.yaml 中 sources.{table}.columns 是否对应正确，或修正源数据。"
  en: "{example}. {faulty} of {rows} rows cannot be used. Check sources.{table}.columns in site.yaml, or fix the source."
error.unreadable_dates:
  zh: "{example}。{rows}行中有{faulty}行无法使用。请检查 site.yaml 中 sources.{table}.columns 是否对应正确，或用 date_format 写明格式（如 \"%d/%m/%Y\"）；日期须含年份。"
  en: "{example}. {faulty} of {rows} rows cannot be used. Check sources.{table}.columns in site.yaml, or give a date_format such as \"%d/%m/%Y\". A date needs its year."
error.reading_and_kwh:
  zh: "sources.{table} 中同一块表的数据有的是表底读数（reading），有的是用电量（kwh）。请统一为一种。"
  en: "For one meter, some exports of sources.{table} have meter readings and others have kwh. Use one kind."
error.no_factory:
  zh: "各数据源中都没有工厂“{factory}”。数据中的工厂有：{found}。请修改工厂参数文件中的 factory，或在 site.yaml 的 codes.factory 中对应。"
  en: "No source has a factory “{factory}”. They have: {found}. Change `factory` in the factory's file, or map the name under codes.factory in site.yaml."
error.bad_url:
  zh: "sources.{table}.url 不是有效的地址。示例：postgresql://user:${{PASSWORD}}@host/database 或 https://host/path。"
  en: "sources.{table}.url is not a valid address. Write postgresql://user:${{PASSWORD}}@host/database or https://host/path."
error.bad_engine_options:
  zh: "sources.{table}.engine_options 或 url 未被接受：{why}"
  en: "sources.{table}.engine_options or url was not accepted: {why}"
error.no_driver:
  zh: "sources.{table}.url 所需的数据库驱动 {driver} 未安装。请用 pip 安装。"
  en: "sources.{table}.url needs the database driver {driver}, which is not installed. Install it with pip."
error.bad_query:
  zh: "sources.{table}.query 执行失败：{why}。查询须是一条只读语句，可使用 :start、:end 和 :factory。"
  en: "sources.{table}.query failed: {why}. It must be one statement that only reads, and may use :start, :end and :factory."
error.bad_header:
  zh: "sources.{table} 的令牌或 headers 含有换行或非 ASCII 字符。请检查其取值。"
  en: "The token or headers of sources.{table} hold a line break or a character that is not ASCII. Check their values."
error.bad_status:
  zh: "sources.{table}.url 返回 HTTP {status}。请检查地址和参数。"
  en: "sources.{table}.url answered HTTP {status}. Check the address and its parameters."
error.not_json:
  zh: "sources.{table}.url 返回的不是 JSON。请检查地址是否指向接口而非网页。"
  en: "sources.{table}.url did not answer with JSON. Check that it is the API's address and not a page's."
error.no_records:
  zh: "sources.{table}.url 的返回内容中找不到唯一的记录列表（顶层字段：{found}）。请用 records: 写明位置，如 data.items。"
  en: "The answer from sources.{table}.url has no one list of records (its keys: {found}). Say where it is with records:, such as data.items."
error.paging_loop:
  zh: "sources.{table}.url 反复返回同一页。请检查 next 和 page_parameter。"
  en: "sources.{table}.url keeps giving the same page. Check next and page_parameter."
error.paging_needed:
  zh: "sources.{table}.url 还有后续页未能读取。请用 next 或 page_parameter 写明翻页方式。"
  en: "sources.{table}.url has more pages than were read. Say how it pages, with next or page_parameter."
error.paging_repeats:
  zh: "sources.{table}.url 在不同页返回了同一条记录，可能另有记录被漏掉。请在 url 中指定固定的排序，如按 id 排序。"
  en: "sources.{table}.url gave the same record on two pages, so others may be missing. Ask for a fixed order in url, such as by id."
error.first_page:
  zh: "sources.{table}.url 的第 0 页出错，又没有给出总数，无法判断页码从 0 还是从 1 开始。请在 url 中写上首页的页码，如 ?page=1。"
  en: "sources.{table}.url fails on page 0 and states no total, so it is not known whether it counts pages from 0 or from 1. Write the first page's number into url, as in ?page=1."
error.other_host:
  zh: "sources.{table}.url 的下一页或跳转指向另一台服务器，为保护令牌未予访问。请把 url 改为最终地址，或改用 page_parameter。"
  en: "sources.{table}.url points on to another server, which is not given the token. Use the final address as url, or page with page_parameter."
error.page_too_large:
  zh: "sources.{table}.url 的一页超过 {limit} MB 的上限。请减小每页的记录数。"
  en: "A page from sources.{table}.url is over the limit of {limit} MB. Ask for smaller pages."

# A recipe that does not fit its file
error.no_cell:
  zh: "{where} 中没有“{pattern}”这个单元格。请修改 site.yaml 中 sources.{table} 的 below。"
  en: "{where} has no cell “{pattern}”. Change `below` under sources.{table} in site.yaml."
error.not_taken:
  zh: "{where}：无法按 take.{place}（“{pattern}”）取得 {column}。请更正文件，或修改 sources.{table} 的 take；如不应读取，请列入 exclude。"
  en: "{where}: take.{place} (“{pattern}”) finds no {column}. Correct the file, or change `take` under sources.{table}. If it is not to be read, list it under `exclude`."
error.no_filter_header:
  zh: "{where} 第{row}行（表头）没有“{header}”列，现有：{found}。请修改 sources.{table} 的 only 或 skip。"
  en: "{where}, row {row} (the header) has no column “{header}”. It has: {found}. Change `only` or `skip` under sources.{table}."
error.no_measure:
  zh: "{where} 没有“{label}”行，现有：{found}。请修改 site.yaml 中的 sources.{table}.measures.{column}。"
  en: "{where} has no row “{label}”. It has: {found}. Change sources.{table}.measures.{column} in site.yaml."
error.no_end:
  zh: "{where} 只有开始时间（“{header}”列）。请在 sources.{table}.columns 中加上 end 或 minutes。"
  en: "{where} has only a start (column “{header}”), and no column for end / minutes. Add one of them under sources.{table}.columns."
error.units_across:
  zh: "{where} 横排的各列单位不同。请在 sources.{table} 下为每种单位各写一个数据源。"
  en: "{where} has columns across in different units. Give each unit a source of its own under sources.{table}."
error.lookup_twice:
  zh: "{where} 第{row}行：“{value}”出现多次且内容不同，sources.{table}.lookups 无法确定用哪一行。请只保留一行。"
  en: "{where}, row {row}: “{value}” is listed again with other values, so sources.{table}.lookups cannot choose. Keep one row."
error.no_function:
  zh: "sources.{table}.function：{function} 不存在，或没有为 {where} 返回 DataFrame。"
  en: "sources.{table}.function: {function} does not exist, or did not return a DataFrame for {where}."
error.function_failed:
  zh: "sources.{table}.function：{function} 读取 {where} 时在第{line}行出错：{why}"
  en: "sources.{table}.function: {function} failed on {where} at line {line}: {why}"
error.not_a_chat:
  zh: "{where} 中没有找到带时间和发送人的消息。请把群聊导出为文本，或删除 sources.{table} 的 format。"
  en: "{where} has no message with a time and a sender. Export the group's chat as text, or remove `format` under sources.{table}."

# Questions on a file
doubt.total.reason:
  zh: "{where} 第{row}行“{header}”的合计是 {stated}，而各项相加是 {found}。"
  en: "{where}, row {row}, column “{header}” gives a total of {stated}, but its parts add up to {found}."
doubt.total.question: {zh: 是明细有遗漏或重复，还是合计有误？, en: "Is a part missing or repeated, or is the total wrong?"}
doubt.total.advice:
  zh: "请更正文件。如有一行也是合计，请列入 sources.{table} 的 totals；如合计不可信，请设 check_totals: false。"
  en: "Correct the file. If another row is a total too, list it in `totals` under sources.{table}. If the totals are not kept up, set check_totals: false."
doubt.unit.reason:
  zh: "{where} 的“{header}”列注明“{unit}”，这不是已知的单位。"
  en: "{where}, column “{header}” says “{unit}”, which is not a known unit."
doubt.unit.question: {zh: 这一列的单位是什么？, en: "What unit is this column in?"}
doubt.unit.advice:
  zh: "请在 sources.{table} 下写明 units: {{{column}: 单位}}，如 分钟、小时、kWh。"
  en: "Under sources.{table}, add units: {{{column}: its unit}}, such as minutes, hours or kWh."
doubt.formula.reason:
  zh: "{where} 第{row}行“{header}”列的公式“{value}”从未计算过，或未重新计算。"
  en: "{where}, row {row}, column “{header}”: the formula “{value}” was never calculated, or is out of date."
doubt.formula.question: {zh: 它的结果是多少？, en: "What is its result?"}
doubt.formula.advice: {zh: 请用 Excel 或 WPS 打开该文件，把计算选项设为自动并保存。, en: "Open the file in Excel and save it, with calculation set to automatic."}
doubt.lacks.reason:
  zh: "{where} 没有 {lacking} 这一列，而 {other} 有。"
  en: "{where} has no column for {lacking}, which {other} has."
doubt.lacks.question: {zh: 这一列是改了名，还是漏导了？, en: "Was the column renamed, or left out of the export?"}
doubt.lacks.advice:
  zh: "请重新导出，或在 sources.{table} 下为这些文件单独写一个数据源，给出其 columns 或 constants。"
  en: "Export it again, or give such files a source of their own under sources.{table}, with their `columns` or `constants`."
doubt.lost.reason: {zh: "{where} 没有“{header}”这一列。", en: "{where} has no column \"{header}\"."}
doubt.lost.question: {zh: 这一列是改了名，还是漏导了？, en: "Was the column renamed, or left out of the export?"}
doubt.lost.advice:
  zh: "请重新导出；如果改了名，在 sources.{table} 下写 renamed: {{新表头: {header}}}。"
  en: "Export it again, or add renamed: {{the new header: {header}}} under sources.{table}."
doubt.remark.reason:
  zh: "{where} 第{row}行的“{header}”写着“{value}”。"
  en: "{where}, row {row} has “{value}” under “{header}”."
doubt.remark.question: {zh: 这一行是否计入？, en: "Does that row count?"}
doubt.remark.advice:
  zh: "如不计入，请把“{value}”加入 sources.{table}.skip.{header}；如计入，加入 remarks.{header}。"
  en: "If not, add “{value}” to sources.{table}.skip.{header}. If it does, add it to remarks.{header}."
doubt.late.reason:
  zh: "{where} 第{row}行的“{header}”写着“{value}”。"
  en: "{where}, row {row} has “{value}” under “{header}”."
doubt.late.question: {zh: 这一行是哪一天的产量？, en: "On which day was it made?"}
doubt.late.advice:
  zh: "请把产量记在生产当天。如果日期无误，请把“{value}”加入 sources.{table}.remarks.{header}。"
  en: "Enter the output under that day. If the date is right, add “{value}” to sources.{table}.remarks.{header}."
doubt.measure.reason:
  zh: "{where} 第{row}行是“{value}”，而同组中没有 {column} 所在的行。"
  en: "{where}, row {row} is labelled “{value}”, and there is no row for {column} beside it."
doubt.measure.question: {zh: 这一行就是它吗？, en: "Is it that row?"}
doubt.measure.advice:
  zh: "如果是，请把“{value}”加入 sources.{table}.measures.{column}；否则列入 ignore。"
  en: "If so, add “{value}” to sources.{table}.measures.{column}. If not, list it under `ignore`."
doubt.running_gap.reason:
  zh: "{line}在{days}没有累计数，其后一天的增量似乎包含了这段时间的数量。"
  en: "{line} has no running total for {days}, and the next day's rise seems to include that time."
doubt.running_gap.question: {zh: "{days}的累计数是多少？", en: "What was the total on {days}?"}
doubt.running_gap.advice:
  zh: 请补上缺少的行；如当时停产，请把日期写入 closed_days。
  en: Add the missing rows. If the plant was closed, add the days to closed_days.
contradiction.reason:
  zh: "{table}中，{line}在{day}有一行记录前后矛盾。"
  en: "{table} has a row for {line} on {day} that cannot be right as written."
contradiction.question: {zh: 哪一格填错了？, en: "Which cell is wrong?"}
contradiction.advice:
  zh: "{fault}。请在源数据{review}中更正或剔除该行。"
  en: "{fault}. Correct that row or leave it out, in the source{review}."
or_in_review: {zh: 或复核页面, en: " or on the review page"}
doubt.shift_length.reason:
  zh: "{where} 第{row}行与同一班次的其他行都写着 {value} 分钟的排班时间。"
  en: "{where}, row {row} and its shift's other rows each have {value} scheduled minutes."
doubt.shift_length.question: {zh: 这是整个班次的时间，还是每一行各自的时间？, en: "Is that the whole shift's time, or each row's own?"}
doubt.shift_length.advice:
  zh: "请设置 sources.{table}.once_per.scheduled_minutes：整个班次写 [line, shift]，各行相加写 []。"
  en: "Set sources.{table}.once_per.scheduled_minutes to [line, shift] for the whole shift, or to [] to add the rows up."
doubt.unshipped.reason:
  zh: "{where} 第{row}行有交付日期，但“{header}”写着“{value}”。"
  en: "{where}, row {row} has a date of delivery, but “{value}” under “{header}”."
doubt.unshipped.question: {zh: 这批货发出了吗？, en: "Have these goods left?"}
doubt.unshipped.advice:
  zh: "如未发出，请把“{value}”加入 sources.{table}.unshipped.{header}；如以日期为准，把该项设为 []。"
  en: "If not, add “{value}” to sources.{table}.unshipped.{header}. If the date is right, set that to []."
doubt.lost_zero.reason:
  zh: "{where} 第{row}行的日期“{value}”是数字，也可能原本是“{value}0”。"
  en: "{where}, row {row}: the date “{value}” is a number, and may have been typed as “{value}0”."
doubt.lost_zero.question: {zh: 这一行是哪一天的？, en: "Which day is this row for?"}
doubt.lost_zero.advice: {zh: 请写成完整的日期。, en: Write the date in full.}
doubt.out_of_order.reason:
  zh: "{where} 第{row}行的日期是 {written}，但它所在的位置正缺 {meant} 的记录。"
  en: "{where}, row {row} is dated {written}, but stands where {meant} is missing."
doubt.out_of_order.question: {zh: 这一行是哪一天的？, en: "Which day is this row for?"}
doubt.out_of_order.advice:
  zh: 请更正日期；如果日期没错，请为缺少的那天补一行（没有产出则填 0）。
  en: Correct the date. If it is right, add a row for the missing day, with 0 if nothing was made.
doubt.weekday.reason:
  zh: "{where} 第{row}行的日期是 {written}，但所写的星期对应 {meant}。"
  en: "{where}, row {row} is dated {written}, but its weekday is that of {meant}."
doubt.weekday.question: {zh: 这一行是哪一天的？, en: "Which day is this row for?"}
doubt.weekday.advice: {zh: 请更正日期或星期。, en: Correct the date or the weekday.}
doubt.record_twice.reason:
  zh: "{where} 第{row}行的单号“{value}”在前面出现过，但数字不同。"
  en: "{where}, row {row}: an earlier row has record number “{value}” too, with other figures."
doubt.record_twice.question: {zh: 它是更正，还是另一条记录？, en: "Is it a correction, or another record?"}
doubt.record_twice.advice:
  zh: "请删除作废的行或更正单号。如果总是以后一行为准，请在 sources.{table}.columns 下把同一表头也写给 revision；如果都应计入，请删去 record。"
  en: "Delete the wrong row, or correct the number. If the last row always counts, give `revision` the same header under sources.{table}.columns. If all count, remove `record`."
doubt.length.reason:
  zh: "{where} 第{row}行的停机按起止时间是{span}分钟，时长却写作{length}分钟。"
  en: "{where}, row {row}: the stop lasts {span} minutes by its times, and {length} by its stated length."
doubt.length.question: {zh: 这次停机有多久？, en: "How long was the stop?"}
doubt.length.advice:
  zh: "请更正该行；或在 sources.{table}.columns 中只保留 end 和 minutes 之一。"
  en: "Correct the row, or keep only one of end and minutes under sources.{table}.columns."
doubt.post.reason:
  zh: "{where} 第{row}行的消息“{value}”可能更正了之前报的数，但无法确定。"
  en: "{where}, line {row}: “{value}” may correct an earlier post, but it is not clear how."
doubt.post.question: {zh: 正确的数量是多少？, en: "What is the right quantity?"}
doubt.post.advice:
  zh: 请在群里发一条写明日期、产线和数量的更正，再重新导出。
  en: Post a correction that names the day, the line and the quantity, and export the chat again.
doubt.stray.reason:
  zh: "{where} 的“{value}”列位于各日期之间且有数字，但表头不是日期。"
  en: "{where}, column “{value}” has numbers and stands among the dates, but its header is no date."
doubt.stray.question: {zh: 它是哪一天的？, en: "Which day is it?"}
doubt.stray.advice:
  zh: "请更正表头；如果不是某一天，请列入 sources.{table} 的 totals 或 ignore。"
  en: "Correct the header. If it is no day, list it in `totals` or `ignore` under sources.{table}."
doubt.week_one.reason:
  zh: "{where} 的“{value}”没有写日期，而这一年的周次有两种编法，相差一周。"
  en: "{where} gives no dates for “{value}”, and the two usual ways of numbering that year's weeks are a week apart."
doubt.week_one.question: {zh: 第 1 周是 1 月 1 日所在的那一周吗？, en: "Is week 1 the week of 1 January?"}
doubt.week_one.advice:
  zh: "如果是，请在 sources.{table} 下写 week_one: january_1；如果是下一周，请写 week_one: iso。"
  en: "If it is, add week_one: january_1 under sources.{table}. If it is the week after, add week_one: iso."
doubt.conflicting_sheets.reason:
  zh: "{other} 与 {where} 对同样的日期和产线给出了不同的数字。"
  en: "{other} and {where} give different figures for the same days and lines."
doubt.conflicting_sheets.question: {zh: 两张表应当相加，还是只用其中一张？, en: "Do the two sheets add up, or does only one count?"}
doubt.conflicting_sheets.advice:
  zh: "如应相加，请在 sources.{table}.take.sheet 中写明表名是班次、产线还是产品；否则请更正其中的日期，或把不用的表列入 exclude。"
  en: "If they add up, say under sources.{table}.take.sheet whether their names are shifts, lines or products. Otherwise correct its dates, or list one under exclude."
doubt.cut_short.reason:
  zh: "{where} 在表格中途结束，可能尚未导出完毕。"
  en: "{where} ends in the middle of its table, so it may not have been written whole."
doubt.cut_short.question: {zh: 后面还有记录吗？, en: "Are there more rows?"}
doubt.cut_short.advice: {zh: 请重新导出；如文件是完整的，请用 Excel 打开，删去说明条数的行，再保存。, en: "Export it again. If it is whole, open it in Excel, delete any line that counts its rows, and save it."}
doubt.short_id.reason:
  zh: "{where} 第{row}行的订单号“{value}”已被电子表格改写，无法区分各个订单。"
  en: "{where}, row {row}: a spreadsheet has changed the order number to “{value}”, so orders cannot be told apart."
doubt.short_id.question: {zh: 完整的订单号是什么？, en: "What are the full order numbers?"}
doubt.short_id.advice: {zh: 请重新导出，不要再用 Excel 保存。, en: "Export the file again, and do not save it from Excel."}
doubt.conflicting_saves.reason:
  zh: "{other} 与 {where} 截止于同一天，但 {day} 的数字不同。"
  en: "{other} and {where} end on the same day, but have different figures for {day}."
doubt.conflicting_saves.question: {zh: 以哪一份为准？, en: "Which of them counts?"}
doubt.conflicting_saves.advice:
  zh: "请把另一份移出 data，或列入 sources.{table}.exclude 和 unused。"
  en: "Move the other out of data, or list it under sources.{table}.exclude and unused."
doubt.turned.reason:
  zh: "{line}的产量自 {since} 起像是累计数。"
  en: "From {since}, the output of {line} looks like a running total."
doubt.turned.question: {zh: 是否改成了填累计数？, en: "Is it now a total to date?"}
doubt.turned.advice:
  zh: "请改回每天的数量；如各产线都已改填累计数，请在 sources.{table} 下写 running_totals: {{produced_qty: {period}}} 和 running_since: {since}。"
  en: "Write each day's own amount. If every line has changed, add running_totals: {{produced_qty: {period}}} and running_since: {since} under sources.{table}."
doubt.running_fall.reason:
  zh: "{line}的累计数在 {since} 变小了。"
  en: "The running total of {line} falls on {since}."
doubt.running_fall.question: {zh: 是填错了，还是不再填累计数？, en: "Is it mistyped, or no longer a running total?"}
doubt.running_fall.advice: {zh: 请更正为累计数。, en: Write the totals to date.}
unread_order.reason: {zh: "订单 {orders} 有无法读取的数量。", en: "A quantity of order {orders} could not be read."}
unread_order.question: {zh: 正确的数量是多少？, en: "What should it be?"}
doubt.struck.reason: {zh: "{where} 第{row}行有划掉的数字。", en: "{where}, row {row} has a number that is struck through."}
doubt.struck.question: {zh: 这个数字是否计入？, en: "Does it count?"}
doubt.struck.advice: {zh: 请删除该数字，或去掉删除线。, en: "Delete the number, or remove the line through it."}
