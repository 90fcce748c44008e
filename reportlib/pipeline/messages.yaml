method.no_model:
  zh: 未配置模型，归因和起草均由内置规则完成。
  en: No model is configured. The built-in rules attributed causes and wrote the draft.
method.rules.rules:
  zh: 归因和起草均由内置规则完成。
  en: The built-in rules attributed causes and wrote the draft.
method.model.model:
  zh: "归因和起草由模型（{model}）完成，数字由程序计算，引文经程序核对。"
  en: "A model ({model}) attributed causes and worded the draft. Code computed the figures and checked the quotes."
method.model.rules:
  zh: "归因由模型（{model}）完成，引文经程序核对；起草由内置规则完成。"
  en: "A model ({model}) attributed causes, and code checked the quotes. The built-in rules wrote the draft."
method.rules.model:
  zh: "归因由内置规则完成；起草由模型（{model}）完成，数字由程序计算。"
  en: "The built-in rules attributed causes. A model ({model}) worded the draft, with figures computed by code."
thinking_off:
  zh: 模型的思考用尽了答复长度，此后已关闭思考；可调大 model.max_tokens。
  en: " The model's reasoning used up a reply, so it went on with thinking off; raise model.max_tokens."
failed.attribute:
  zh: "模型未能完成归因，未完成的部分已改用内置规则（{why}）。"
  en: "The model did not finish attribution, so the built-in rules did the rest ({why})."
failed.draft:
  zh: "模型未能完成起草，未完成的部分已改用内置规则（{why}）。"
  en: "The model did not finish the draft, so the built-in rules wrote the rest ({why})."
outage:
  zh: "{tables}本次未能读取，本报告沿用上次完整读取的全部数据，此后的补录和更正未计入；恢复后重新运行即可更新。"
  en: "{tables} could not be read this time, so the report keeps all its data from the last run that read every source. Later corrections are not in it until a run succeeds."
not_recorded:
  zh: "{days}还没有任何记录，这几天到期而未交付的订单暂不计为逾期。"
  en: "Nothing is recorded yet for {days}, so open orders due then do not count as late."
not_over:
  zh: "本期尚未结束（还有{days}），各项数字只是截至目前的情况。"
  en: "The week is not over ({days} still to come), so its figures are only those so far."
stopped:
  zh: "{tables}已停止更新，本周数据不全。请检查导出后重新运行；如确为停产，请把这些日期写入 closed_days。"
  en: "{tables} stopped updating, so the week is not whole. Check the export and run it again; if the plant was closed, add those days to closed_days."
