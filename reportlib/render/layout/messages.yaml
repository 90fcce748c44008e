head.carrier: {zh: 能源, en: Carrier}
head.use: {zh: 用量, en: Use}
head.use_per_unit: {zh: 单耗, en: Per unit}
head.use_cost: {zh: 费用, en: Cost}
head.place: {zh: 计量点, en: Metered}
title.use_by_place: {zh: "{metric}分布", en: "{metric} by place"}
caption.festival: {zh: "同比已按春节对齐，对比{week}。", en: "Last year is {week}, which lines up with Spring Festival."}
