self_check.done:
  zh: 把握高于 {threshold:.2f} 才写原因。在平稳班次上虚构了 {count} 个异常，其中 {wrong} 个在此标准下得到了原因。
  en: Causes are stated above a confidence of {threshold:.2f}. At that level, {wrong} of {count} anomalies invented on quiet shifts got a cause.
self_check.too_few:
  zh: 把握高于 {threshold:.2f} 才写原因。这比通常更严：自检需要虚构 {needed} 个异常，前几周有记录的平稳班次只够虚构 {count} 个。
  en: "Causes are stated above a confidence of {threshold:.2f}. That is stricter than usual: the quiet shifts of earlier weeks have notes for {count} invented anomalies, and a self-check needs {needed}."
