# Characters

# Surnames that seldom begin an ordinary word in a plant's notes.
surnames: >
  王李刘陈杨赵吴徐孙胡朱郭何罗郑宋谢唐韩冯邓曹彭曾肖董袁潘蒋蔡杜苏魏吕丁沈姚卢姜崔谭汪廖贾韦邹孟熊秦邱薛闫阎侯黎贺郝龚邵
  覃戴莫尹赖樊殷倪聂庄岳翟伍鲁葛俞柳邢阮涂詹耿焦舒祝霍裴柯翁尤靳甄傅萧庞蒲梅童苗骆欧卓郎岑邬佟鲍滕晏缪屈
  劉陳楊趙吳孫羅鄭謝韓馮鄧蕭蔣蘇呂盧譚賈韋鄒賴龔莊
# Surnames that often do.
wordlike_surnames: 张黄周马林高梁田于余叶程任钟金石夏付方白江段雷史龙毛万钱严武孔常温康施文牛陆范陶顾汤许洪乔兰颜齐辛祁纪季谷盛章易安甘華張黃馬葉鍾許陸範
# Taken for surnames only before a title.
rare_surnames: 闵宫申柴关卜简蓝凌游饶华左项裘符麦宁冉辜娄寇匡荆邝蒙冷练吉古池查米席费卫廉贲戚褚穆臧狄祖景束幸郁储栾仇仲伊宗丛隋迟桑桂燕闻党谈鞠毕郜卞巫瞿蔺奚佘尚
# Characters of given names that are seldom part of a plant's words.
given: >
  伟芳娜秀英敏静丽强磊军洋勇艳杰娟涛明超霞平刚桂华建国志玉兰萍红玲芬燕彬斌鹏辉飞鑫波宇浩凯健俊帆旭宁龙林阳峰海春梅晓
  永文云金亮东庆祥福荣德忠兴昌贵山江松生成学民家子小雪婷慧莉倩琴颖璐丹蓉琳晶欣怡佳雅淑凤珍莲香菊翠爱美芝花月秋冬青宏
  洪鸿振雄威豪杨毅锋坤鸣锐翔彪虎兵胜利卫义仁礼信良才财宝富康安泽瑞嘉晨昊轩涵博思雨梓哲睿铭源航涌森楠彦君贤培根树元世
  光立新长大天广正有少亚友启继传绍耀锦景智聪善全发进达清泉顺喜银凡琪瑶萌悦媛茜薇菲莹洁娇妮娥素惠珊蕾露婉秉承奎魁岩栋
  偉麗強軍傑濤剛華國紅鵬輝飛凱龍陽曉雲東慶榮興貴學鳳愛
# Of those, the ones that are also too common in other words to show a name by themselves.
wordlike_given: 平明红金亮生成学家子小花月利信根元光立新长大天广正有少传全发进达清顺银素承安培启继航源山冬秋青云东雨露卫才美洁建国兴波超强飞海
# In names written by their sound, which have a dot before the family name.
transliterated: 阿艾尔拉提买古丽木孜努克斯依曼吉巴迪娜扎卓玛哈穆罕麦吐亚
# Characters that end a name because they begin what is said next.
not_in_a_name: 的了和跟与及同在是把被让叫给找说讲问来去到已也都就又还没不要会能请对从向由等他她我你们这那个上下早中夜班组线车机料工员部科处修换做看过后前时今昨两

# Words

two_character_surnames: 欧阳 司马 上官 诸葛 皇甫 司徒 令狐 慕容 夏侯 尉迟 公孙 端木 歐陽
# They begin with a surname, and are no name.
ordinary_words: >
  张力 张紧 张开 张贴 张数 张纸 张单 黄油 黄色 黄斑 黄金 黄铜 黄灯 黄线 黄牌 黄点 黄变 黄豆 周转 周期 周一 周二 周三 周四 周五 周六
  周日 周天 周末 周边 周围 周报 周全 周长 马达 马上 马力 马路 马虎 高温 高压 高速 高度 高峰 高位 高低 高频 高空 高强 高光 高亮 高大
  高清 高达 高发 高于 余料 余量 余下 余额 叶片 叶轮 程序 程度 任务 任何 任意 金属 金工 金刚 金相 金黄 石墨 石英 石子 石头 石灰 石膏 夏天 夏季
  方向 方案 方法 方面 方便 方式 方正 方形 方管 方块 白班 白天 白色 白点 白斑 白光 白板 白线 白灰 江苏 江西 段落 段时间 雷雨 雷达 龙门 龙头
  毛刺 毛边 毛病 毛坯 毛毡 毛巾 毛重 毛刷 万向 万用 万一 严重 严格 严禁 孔位 孔径 常开 常闭 常温 常规 常亮 温度 温控 温升 温差 施工 施胶 文件
  文明 文员 牛皮 牛油 牛肉 陆续 范围 陶瓷 顾客 汤汁 许多 许可 易损 安全 安装 安排 安静 甘油 齐全 辛苦 纪律 季度 谷电 钟头 付款 于是
  罗茨 罗拉 李子 陈醋 杜瓦 祝大家 戴着 戴上 戴口罩 陈旧 陈列 陈化 胡乱 胡椒 何时 谢谢 曾经 董事 杜绝 杜邦 苏州 苏打 丁腈 丁基 丁烷 姜片 沈阳 郑州 唐山 武汉 秦皇岛 庞大 柳州
  涂布 涂层 涂胶 涂料 涂油 涂装 涂抹 涂覆 焦点 焦烧 焦糊 焦炭 焦料 舒服 霍尔 尤其 梅雨 梅花 苗头 欧姆 欧洲 欧标 屈服 莫名 戴好 戴手套 黎明
  大家 刚刚 静静
# They end in a surname.
words_before: 师傅 师付 支付 喷涂 退伍 纸张 几张 一张 两张 这张 那张 每张 上周 下周 本周 这周 每周 一周 分钟 点钟 偏高 太高 过高 升高 调高 提高 工程 过程 流程 行程 规程 对方 地方 配方 主任 责任 合金 五金 钣金 其余 剩余 多余 工段 阶段 时段 正常 异常 经常 发黄 发白 任何 如何 感谢 多谢 谢谢 佩戴 横梁 措施 对于 由于 关于 保温 升温 降温 油温 水温 料温 交付 浙江 尼龙 允许 容易
titles: >
  师傅 师父 老师傅 老师 主任 经理 主管 班长 组长 线长 拉长 机长 段长 工长 厂长 科长 课长 部长 处长 队长 领班 总监 总工 工程师 技术员 技师
  检验员 质检员 副总 副厂长 副主任 会计 先生 女士 小姐 老板 阿姨 大姐 大哥 同志 師傅 經理 班長 組長 廠長 課長 工程師
# What stands before a name.
roles: >
  [班作修检验录核责报请写接班办系认]人 [作修检验艺术管料划度货]员 [作修车装时]工 电工 钳工 焊工 机修 维修 质检 品管 品检 仓管 司机 保安 门卫 学徒 徒弟
  员工 新人 新来的 签名 签字 姓名 联系 通知 告诉 交给 转告
# What follows a name.
deeds: 说 讲 反映 反馈 请假 休假 请病假 请事假 报修 接单 负责 确认 发现 操作 顶岗 顶班 顶替 代班 带班 值班 上报 汇报 交代 签字 离职 辞职 受伤 迟到 旷工 没来 调去 调到
# What follows 工 or 总 where that is not a title.
after_gong: 艺序装位作单件具时厂程段人资业伤况号控步期整夫
after_zong: 装成线数共计是算结量和体表闸阀电开产重长高部
regions: >
  中国 北京 上海 天津 重庆 河北 山西 辽宁 吉林 黑龙江 江苏 浙江 安徽 福建 江西 山东 河南 湖北 湖南 广东 海南 四川 贵州 云南 陕西 甘肃 青海 台湾
  内蒙古 广西 西藏 宁夏 新疆 香港 深圳 广州 东莞 佛山 中山 珠海 惠州 苏州 无锡 常州 南京 南通 昆山 扬州 杭州 宁波 温州 台州 嘉兴 绍兴 金华 合肥 芜湖
  厦门 福州 泉州 青岛 济南 烟台 潍坊 郑州 武汉 长沙 成都 西安 沈阳 大连 长春 华东 华南 华北 华中 西南 西北 东北
trades: >
  电器 电气 电子 电机 电力 电池 电缆 家电 家居 家具 机械 机电 精密 精工 科技 技术 实业 工业 工贸 贸易 商贸 制造 制品 设备 装备 汽车 汽配 部件 零部件
  配件 五金 塑料 塑胶 塑业 橡胶 模具 包装 印刷 纸业 食品 饮料 医药 药业 制药 医疗 器械 化工 材料 新材料 新材 能源 新能源 智能 自动化 重工 建材 建设 工程
  纺织 服饰 物流 供应链 国际 控股 发展 进出口 超市 连锁 照明 光电 通信 动力 工具 系统 厂
# No short name of a customer, and no person in a column of names.
not_names: >
  客户 顾客 用户 散客 内部 其他 其它 公司 国内 国外 海外 出口 内销 外贸 样品 库存 备货 系统 管理员 自动 未知 全体 全员 厂家 外协 通用 标准 第一 第二 暂无
  正常 合格 通过 同意 完成 已审核 未审核 待审核 无异常 yes done approved he she they who nobody someone vendor supplier
  customer client the and other internal export stock sample general global national united north south east west northern southern eastern
  western new first quality precision power steel metal auto industrial system admin auto none unknown null operator supervisor lead
  shift day night team crew line press maintenance production warehouse engineer manager
pinyin_surnames: >
  zhang wang li liu chen yang zhao huang zhou wu xu zhu hu guo luo zheng liang xie tang feng deng cao peng zeng xiao tian dong yuan cai jiang wei
other_surnames: >
  nguyen tran smith johnson williams jones garcia martinez rodriguez hernandez lopez gonzalez wilson anderson taylor thompson patel singh kumar khan
# In English, those that are not also ordinary words.
first_names: >
  aaron adam ahmed alan albert alex ali alice amanda amy ana andrea andrew andy angela ann anna anne anthony antonio arthur ashley barbara
  barry ben betty bob bobby brandon brenda brian bruce carl carlos carol catherine charles charlie chris christine christopher cindy claire colin craig dan
  daniel danny darren dave david debbie deborah denise dennis derek diana diane diego donald donna doug douglas eddie edward elena elizabeth emily emma
  eric fatima fred gary george gordon graham greg hannah hans harry heather helen henry ian ivan jacob jake james jamie jane janet jason javier jeff
  jennifer jenny jeremy jerry jess jessica jim jimmy joan joe john johnny jon jonathan jorge jose joseph josh joshua juan julia julie justin karen karl
  kate kathy katie keith kelly ken kenneth kevin kim kyle larry laura lauren lee liam linda lisa liz lucy luis luke maria marie mario martin mary
  matthew megan melissa michael michelle miguel mike mohammed monica nancy nathan neil nicole oliver omar pam patricia patrick paul pedro pete peter phil philip
  priya rachel raj ralph randy ravi rebecca ricardo richard rick robert roberto roger ron ronald rosa roy russell ruth ryan sally sam samuel sandra sara sarah
  scott sean shane sharon shawn simon sophie stephanie stephen steve steven stuart susan ted teresa terry thomas tim timothy tina todd tom tommy tony tracy travis
  trevor tyler victor vincent walter wayne wendy william
