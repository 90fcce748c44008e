explained: {zh: "{where}{when}{what}异常，原因：{cause}", en: "{where}, {when}: abnormal {what}. Cause: {cause}"}
unexplained:
  zh: "{where}{when}{what}异常，证据不足，不应给出原因。"
  en: "{where}, {when}: abnormal {what}. Evidence is insufficient, so no cause should be given."
whole_factory: {zh: 全厂, en: Whole factory}
quiet: {zh: 本周没有异常。, en: Nothing abnormal happened this week.}
