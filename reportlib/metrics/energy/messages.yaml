remainder: {zh: "{meter}（分表以外）", en: "{meter} (not sub-metered)"}

note.meter_glitch:
  zh: "{meter}（{carrier}）{days}的个别读数与前后不符，已剔除，用量按前后读数计算。"
  en: "{meter}: {carrier} readings on {days} do not fit those around them. They are left out, and use is taken from the rest."
note.meter_crossed:
  zh: "{meter}（{carrier}）{days}的读数与另一块表的读数写反了，已对调后计算。"
  en: "{meter}: a {carrier} reading on {days} was written in another meter's place, and that one in its place. They are put back."
note.meter_frozen:
  zh: "{meter}（{carrier}）{days}的读数停滞后补齐，总量不受影响，期间用量按前后读数均摊。"
  en: "{meter}: the {carrier} meter stood still on {days}, then caught up. The total stands, and is spread evenly over that time."
note.meter_reset:
  zh: "{meter}（{carrier}）读数于{days}回落（换表或归零），其后用量从零起算，回落前最后一段用量未能计入。"
  en: "{meter}: the {carrier} meter fell back on {days} (replaced or wrapped). Use counts from zero after that; the old meter's last stretch is unread."
note.meter_swap:
  zh: "{meter}（{carrier}）于{days}换表，新旧表读数齐全，用量已接续计算。"
  en: "{meter}: the {carrier} meter was replaced on {days}. Both meters were read at the swap, so no use is lost."
note.meter_multiplier:
  zh: "{meter}（{carrier}）自{day}起按备注中的倍率 {value} 计算。移走这份抄表记录前，请在设置中更新倍率。"
  en: "{meter}: from {day}, {carrier} readings take the multiplier {value} that a remark states. Put it in the settings before that file is removed."
note.meter_jump:
  zh: "{meter}（{carrier}）读数于{days}跳变，该段用量按此表的平均水平估算。"
  en: "{meter}: the {carrier} meter jumped on {days}. Use over that stretch is estimated at the meter's average rate."
note.meter_gap:
  zh: "{meter}（{carrier}）{days}缺少读数，期间用量按前后读数均摊，不作异常判定。"
  en: "{meter}: {carrier} readings are missing on {days}. Use is spread evenly between the readings either side, and raises no anomaly."
note.meter_bound:
  zh: "{meter}（{carrier}）在本期起止时刻没有读数，已按前后读数插值。"
  en: "{meter}: the {carrier} meter has no reading at a bound of the week, so that reading is interpolated."
note.meter_unread:
  zh: "{meter}（{carrier}）{days}的读数不全，未抄到的时段没有计入用量。"
  en: "{meter}: {carrier} readings do not cover all of {days}. Use in the unread time is not counted."
note.meter_missing:
  zh: "{meter}（{carrier}）{days}没有用量记录，未计入。"
  en: "{meter}: no use of {carrier} is recorded for {days}, and none is counted."
note.meter_net:
  zh: "{meter}（{carrier}）的读数经常倒走，用量为扣除倒送后的净用量。"
  en: "{meter}: the {carrier} meter often runs backwards, so its use is net of what flowed back."
note.meter_exceeded:
  zh: "{meter}（{carrier}）的分表合计大于该表，合计用量以该表为准，请核对倍率和读数。"
  en: "{meter}: its sub-meters show more {carrier} than it does. The total follows it; check the multipliers and readings."
note.main_meter:
  zh: "{meter}（{carrier}）按名称和用量判断为总表，未与其他表相加。请在 energy.meters 中为 {name} 写明 main: true（或 false）。"
  en: "{meter} is taken for the main {carrier} meter, by its name and its figures, and is not added to the others. Under energy.meters, give {name} `main: true` (or false)."
note.absent_meter:
  zh: "energy.meters 中的{meters}在本厂没有数据。请核对名称；如属其他工厂，请移到 energy.factories 下。"
  en: "Under energy.meters, but not in this factory's data: {meters}. Check the spelling, or move another factory's under energy.factories."
note.flat_rate:
  zh: "{meters}的抄表间隔超过一小时，分不出峰谷，电费按统一电价计算。"
  en: "Read less often than hourly, and so costed at the flat rate: {meters}."

parent.reason:
  zh: "{meter}的用量可能已包含{children}，相加会重复计算。"
  en: "{meter} may already include {children}, and adding them would count that use twice."
parent.question: {zh: "{meter}是不是这些表的上级表？", en: "Are those meters sub-meters of {meter}?"}
parent.advice:
  zh: "在 energy.meters 中：如是，为各分表写 parent: {meter}，或为{meter}写 main: true；如不是，为{meter}写 main: false。"
  en: "Under energy.meters: if so, give each `parent: {meter}`, or give {meter} `main: true`. If not, give it `main: false`."
tenant.reason: {zh: "{meter}像是外单位的用量。", en: "{meter} seems to measure someone else's use."}
tenant.question: {zh: "{meter}是否计入本厂？", en: "Does {meter} count as the factory's?"}
tenant.advice:
  zh: "在 energy.meters 中为{meter}写 excluded: true（不计入，并从上级表中扣除）或 false。"
  en: "Under energy.meters, give {meter} `excluded: true` (it is left out, and taken off its parent) or false."
generated.reason: {zh: "{meter}像是自发电，不应按电价计费。", en: "{meter} seems to measure the plant's own power, which is not bought."}
generated.question: {zh: "{meter}是不是自发电？", en: "Is the power on {meter} generated here?"}
generated.advice:
  zh: "在 energy.meters 中为{meter}写 generated: true（计入用电量，不计电费）或 false。"
  en: "Under energy.meters, give {meter} `generated: true` (it counts as use, at no cost) or false."
frozen.reason:
  zh: "{meter}的读数从{day}到当周结束没有变化，但期间有产量。"
  en: "{meter} stands still from {day} to the end of that week, although there was output."
frozen.question: {zh: 当周结束时的正确读数是多少？, en: "What is the right reading at that week's end?"}
frozen.advice:
  zh: 请更正读数；如无法查到，请删去重复的读数，届时按前后读数插值。
  en: Correct the readings. If they are not known, remove the repeated ones, and they will be interpolated.
jump.reason: {zh: "{meter}的读数在{day}之后接不上。", en: "The readings of {meter} do not carry on after {day}."}
jump.question: {zh: 是换了表，还是抄错了？, en: "Was the meter replaced, or is a reading wrong?"}
jump.advice:
  zh: 请更正读数。如换了表，请加两行同一时间的记录：旧表止码和新表起码。
  en: "Correct the reading. For a swap, add two rows with one time: the old meter's last reading, and the new one's first."
bound.reason:
  zh: "{meter}在{day}结束时的读数与前后不符，两周的用量无法分开。"
  en: "The reading of {meter} at the end of {day} does not fit those around it, and it divides two weeks."
bound.question: {zh: 正确的读数是多少？, en: "What is the right reading?"}
bound.advice:
  zh: 请更正读数；如无法查到，请删去该行，届时按前后读数插值。
  en: Correct the reading. If it is not known, remove its row, and it will be interpolated.
multiplier.reason:
  zh: "备注提到{meter}的倍率在{day}前后有变，但没有写明新倍率，或与读数不符。"
  en: "A remark near {day} tells of a new multiplier for {meter}, but gives none, or one that the readings do not show."
multiplier.question: {zh: 从哪天起，倍率是多少？, en: "What is the multiplier, and from which day?"}
multiplier.advice:
  zh: 请把这条备注写在变更当天，如“倍率由80改为120”或“倍率不变”。
  en: 'Put the remark on the day of the change, as "multiplier changed from 80 to 120" or "multiplier unchanged".'
lone_multiplier.reason:
  zh: "{meter}在{day}之后有读数的倍率与前后都不同。"
  en: "After {day}, a reading of {meter} has another multiplier than those before and after it."
lone_multiplier.question: {zh: 正确的倍率是多少？, en: "What is the right multiplier?"}
lone_multiplier.advice:
  zh: 请更正抄表记录，或在 energy.meters 中写明该表的 multiplier。
  en: Correct the meter book, or set the meter's `multiplier` under energy.meters.
dating.reason:
  zh: "{meter}的每日用量与后一天的产量相符，而与当天不符。"
  en: "Each day's use on {meter} follows the next day's output, and not its own."
dating.question: {zh: 每天的读数是否在当天结束时抄录？, en: Is each day's reading taken at the end of that day?}
dating.advice: {zh: "如是，设 energy.time_marks: end；否则设为 start。", en: "If so, set energy.time_marks to end; if not, to start."}
price.reason: {zh: "{meter}的用电量不能全部对应到峰谷时段。", en: "Not all the use on {meter} can be placed in a tariff period."}
price.question: {zh: 这部分用电按什么电价计算？, en: What price applies to that use?}
price.advice: {zh: 请在 rates.kwh 填写其余用电的电价。, en: Give that price as rates.kwh.}
