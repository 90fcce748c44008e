changed: {zh: "“{step}”一步的结果在笔记本中被改动过{detail}。", en: "The result of the step “{step}” was changed in the notebook{detail}."}
detail: {zh: "（{counts}）", en: " ({counts})"}
count: {zh: "{name}：{then} → {now} 条", en: "{name}: {then} → {now}"}
handed_in: {zh: "{table}由笔记本提供，没有从设定的数据源读取。", en: "{table} came from the notebook, in place of its source."}
parameter.recipients: {zh: 收件人是在笔记本中临时设定的。, en: The recipients were set in the notebook.}
parameter.targets: {zh: 目标是在笔记本中临时设定的。, en: The targets were set in the notebook.}
trial:
  zh: 这只是试算：报告会注明，不能审定，下次运行即还原。要长期生效，请在复核面板中更正数据或排除异常，或修改 parameters/ 中的设置。
  en: "This is a trial: the report says so and cannot be approved, and the next run undoes it. To make it last, correct the row or dismiss the finding in the review panel, or change the settings in parameters/."
Snapshot: {zh: 取数, en: read}
Measurements: {zh: 指标, en: measure}
Detection: {zh: 异常, en: detect}
Attribution: {zh: 归因, en: attribute}
Report: {zh: 起草, en: draft}
anomalies: {zh: 异常, en: anomalies}
findings: {zh: 归因结果, en: findings}
metrics: {zh: 指标, en: metrics}
no_rows:
  zh: "这些周没有{metric}的数据，或者数据没有记录到这么细。"
  en: "{metric} has no data in those weeks, or its data are not recorded in that detail."
by.line: {zh: 产线, en: Line}
by.shift: {zh: 班次, en: Shift}
by.product: {zh: 产品, en: Product}
by.day: {zh: 日期, en: Day}
by.week: {zh: 周次, en: Week}
