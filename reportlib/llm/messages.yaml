# Why the rules took over. Each is a clause that the report sets in a sentence of its own.
no_key: {zh: "未设置密钥 {variable}", en: "the key {variable} is not set"}
bad_key: {zh: "密钥 {variable} 无效或无权限", en: "the key {variable} was not accepted"}
foreign_key:
  zh: "{variable} 是 DeepSeek 的密钥，不会发往其他厂商；请把该厂商的密钥存入另一个变量，并写在 api_key_env 中"
  en: "{variable} is DeepSeek's key and goes to no other vendor; put this vendor's key in another variable, and name it in api_key_env"
key_needed:
  zh: 模型服务需要密钥，请在 api_key_env 中写明保存密钥的变量
  en: the endpoint wants a key; name its variable in api_key_env
truncated:
  zh: "模型服务只读入了请求中的{read:,}个 token，请加大其上下文长度，如 OLLAMA_CONTEXT_LENGTH=32768"
  en: "the endpoint read only {read:,} tokens of the request; give it a longer context, as with OLLAMA_CONTEXT_LENGTH=32768"
no_balance: {zh: 模型账户余额不足, en: the model's account has no balance}
not_found:
  zh: "该地址上没有此模型（HTTP {status}），请检查 base_url 和 name"
  en: "there is no such model at that address (HTTP {status}); check base_url and name"
refused: {zh: "模型服务拒绝了请求（HTTP {status}）", en: "the endpoint refused the request (HTTP {status})"}
busy: {zh: "模型服务繁忙或出错（{status}）", en: "the endpoint was busy or failing ({status})"}
unreachable: {zh: 无法连接模型服务, en: the endpoint could not be reached}
timeout: {zh: "模型服务在{seconds:.3g}秒内没有答复", en: "the endpoint did not answer within {seconds:.3g} s"}
bad_reply: {zh: 模型服务的答复无法识别, en: the endpoint's reply was not a chat completion}
filtered: {zh: 答复被模型服务的内容审核拦截, en: the endpoint's content filter stopped the answer}
customers_unknown:
  zh: 订单数据源不可用，客户名称无法脱敏，故未向模型发送数据
  en: the orders source is down, so customers' names could not be masked and nothing was sent
not_kept: {zh: 没有可回放的模型答复, en: no exchange is kept for this request}
unverified: {zh: 模型的回答未通过核验, en: the model's answer did not pass verification}
turns: {zh: "对话达到{limit}轮的上限", en: "the limit of {limit} {limit?turn|turns} was reached"}
repeated_call: {zh: 模型三次发出相同的查询, en: the model made the same call three times}
tokens: {zh: "用量达到{limit:,}个 token 的上限", en: "the limit of {limit:,} tokens was reached"}
cost: {zh: "费用达到{limit:g}美元的上限", en: "the limit of ${limit:g} was reached"}
seconds: {zh: "用时达到{limit:g}秒的上限", en: "the limit of {limit:g} s was reached"}
