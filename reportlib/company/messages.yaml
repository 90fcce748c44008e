said_of: {zh: "{factory}：{text}", en: "{factory}: {text}"}
method:
  zh: 本报告由各厂周报（含分析员的修改）汇总而成：先加总各厂的分子和分母，再计算比率。
  en: This report is made from the factories' reports, with the analysts' corrections. Each ratio is a sum over a sum.
defined: {zh: "{text}{more}。", en: "{text} {more}."}
no_report: {zh: "缺少{factories}的周报", en: "{factories} {count?has|have} no report"}
no_figure: {zh: "{factories}的数字暂缺", en: "{factories} {count?has|have} no figure"}
no_sums:
  zh: "{factories}的周报由旧版本生成，需重新运行"
  en: "the report on {factories} was made by an earlier version, and must be run again"
counts_in: {zh: "{factory}以{unit}计", en: "{factory} counts in {unit}"}
units_differ: {zh: "单位不同，不能相加（{units}）", en: "different units cannot be added ({units})"}
settings_differ: {zh: 各厂周报所用的口径或语言不同, en: "the factories' reports were made with different settings"}
without: {zh: "不含{factories}（无此项数据）", en: "Without {factories}, which {count?has|have} no such data"}
note.withheld: {zh: "{metrics}没有公司合计：{reason}。", en: "No company total for {metrics}: {reason}."}
note.partial_total: {zh: "{metrics}的合计{reason}。", en: "{metrics}. {reason}."}
