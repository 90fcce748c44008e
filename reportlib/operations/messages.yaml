heading:
  zh: 【reportlib 周报告警】{project}
  en: "[reportlib alert] {project}"
next_step:
  zh: 请在项目目录运行 reportlib status 查看原因和处理办法。
  en: Run `reportlib status` in the project folder for the cause and what to try.
test:
  zh: 这是一条测试消息，无需处理。
  en: This is a test. There is nothing to do.
late:
  zh: "{factory} {week} 周报到 {deadline} 仍未生成，最迟须在 {needed} 前完成。"
  en: The {week} report for {factory} was not finished at {deadline}. It is needed by {needed}.
degraded:
  zh: "{factory} {week} 周报已生成，但有数据源或模型不可用，截至 {deadline} 仍未恢复。"
  en: The {week} report for {factory} still lacked a source or the model at {deadline}.
tool:
  zh: 工具 {tool} 连续两周报错最多（{before} 次、{count} 次）。
  en: The tool {tool} has led the errors two weeks running ({before}, then {count}).
cost:
  zh: "{week} 每份周报的模型费用为 {value:.4f} 美元，平时约 {usual:.4f} 美元。"
  en: "The model cost ${value:.4f} a report for {week}, against a usual ${usual:.4f}."
turns:
  zh: "{week} 每份周报调用模型 {value:.0f} 轮，平时约 {usual:.0f} 轮。"
  en: "The model took {value:.0f} turns a report for {week}, against a usual {usual:.0f}."
model:
  zh: "{week} 周报所用模型为 {found}，与已验证的基线（{known}）不一致，请重新评测。"
  en: The {week} reports were made with {found}, but the known-good baseline is for {known}. Evaluate it again.
prompt:
  zh: "{week} 周报所用提示词（{found}）与已验证的基线（{known}）不一致，请重新评测。"
  en: The {week} reports used prompt {found}, but the known-good baseline has {known}. Evaluate it again.
