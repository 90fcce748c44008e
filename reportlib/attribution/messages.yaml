self_check.done:
  zh: 把握高于 {threshold:.2f} 才写原因。自检时把 {count} 个正常班次当作异常来找原因，其中 {wrong} 个被误配了原因。
  en: Causes are stated above a confidence of {threshold:.2f}. As a test, {count} ordinary shifts were treated as anomalies, and {wrong} wrongly got a cause.
self_check.too_few:
  zh: 把握高于 {threshold:.2f} 才写原因。这比通常更严：放宽前须用 {needed} 个有交接班记录的正常班次自检，目前只有 {count} 个。
  en: "Causes are stated above a confidence of {threshold:.2f}. That is stricter than usual: testing a lower level takes {needed} earlier ordinary shifts with notes, and there are {count}."
