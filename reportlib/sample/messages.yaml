# The words in the untidy sample files.
daily: {zh: 生产日报, en: Daily production}
stops: {zh: 停机记录, en: Downtime log}
meters: {zh: 电表抄表, en: Meter readings}
orders: {zh: 销售订单, en: Sales orders}
defects: {zh: 不良记录, en: Defects}
handover: {zh: 交接班记录, en: Handover book}
phones: {zh: 通讯录, en: Phone list}
phones.rows: {zh: "部门,分机\n生产部,801\n设备科,802\n", en: "Office,Extension\nProduction,801\nMaintenance,802\n"}
total: {zh: 合计, en: Total}
signed: {zh: 制表：统计员, en: "Prepared by: production clerk"}
measure: {zh: 项目, en: Measure}
length: {zh: 停机时长, en: Duration}
multiplier: {zh: 倍率, en: Multiplier}
