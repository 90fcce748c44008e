# What `demo`, `run`, `review` and `approve` print.
demo.making: {zh: "正在 {folder} 生成示例公司", en: "Making a sample company in {folder}"}
demo.next: {zh: "下一步：reportlib init {folder}", en: "Next: reportlib init {folder}"}
demo.open: {zh: "请打开 {page}", en: "Open {page}"}
run.making: {zh: "正在生成{count}份报告", en: "Making {count} {count?report|reports}"}
run.draft: {zh: "草稿，{count}个异常事项，{folder}", en: "draft, findings: {count}, {folder}"}
run.approved: {zh: "已审定，{count}个异常事项，{folder}", en: "approved, findings: {count}, {folder}"}
run.empty: {zh: "本期没有数据，{folder}", en: "no data for this week, {folder}"}
run.none: {zh: 未生成报告, en: no report}
run.lacks: {zh: "公司报告缺少{factory}。", en: "The company's report lacks {factory}."}
run.stopped: {zh: 已停止。再次运行会从上次完成的步骤继续。, en: Stopped. Run it again to go on from the last finished step.}
run.no_index: {zh: "outputs/index.html 未能更新：{error}", en: "outputs/index.html was not refreshed: {error}"}
run.no_company:
  zh: "parameters/company.yaml 是一个工厂的文件，因此没有公司报告。请给它改名，它的报告和行动项会随之保留。公司自己的文件写 `name:`，不写 `factory:`。"
  en: "There is no company report, because parameters/company.yaml is a factory's file. Give that file another name, and its reports and actions follow it. The company's own file has `name:`, not `factory:`."
run.no_notebook:
  zh: "格式中没有 ipynb，因此不运行 {template}。其中自己添加的单元格不会执行；它们算出的章节，只在数字未变时保留。"
  en: "Without the format ipynb, {template} is not run. What its own cells do is left out, and a section that they compute is kept only where the figures have not changed."
review.address:
  zh: "复核页面：\n  {address}\n请勿把此地址告诉他人。完成后按 Ctrl+C。"
  en: "The review page is at\n  {address}\nKeep this address to yourself. Press Ctrl+C when you are done."
approve.revision: {zh: "{name} 第{number}版", en: "{name}, revision {number},"}
approve.new: {zh: "{name} 已由{by}审定（{at}）。", en: "{name} is approved by {by} ({at})."}
approve.already: {zh: "{name} 此前已由{by}审定（{at}）。", en: "{name} was already approved by {by} ({at})."}
approve.waiting:
  zh: "报告中已注明，以下报告缺失或尚未审定：{names}。"
  en: "It says that these reports are missing or not approved: {names}."
approve.files: {zh: "未发送任何内容。文件在 {folder}", en: "Nothing was sent. The files are in {folder}"}
approve.mail:
  zh: "未发送任何内容。请用邮件程序打开此文件并发送：\n  {mail}"
  en: "Nothing was sent. Open this file in your mail program, and send it:\n  {mail}"
approve.no_recipients:
  zh: "parameters/{id}.yaml 未列出收件人，因此邮件没有收件人。"
  en: "It has no recipients, because parameters/{id}.yaml lists none."
approve.no_cards:
  zh: "审定有效，但未能根据您的修改生成候选案例卡：{error}"
  en: "The approval stands, but no case cards were proposed from your edits: {error}"
approve.cards:
  zh: "根据您的修改生成了{count}张候选案例卡，可用 `reportlib cards` 查看。"
  en: "Your edits gave candidate cards ({count}). Review them with `reportlib cards`."
