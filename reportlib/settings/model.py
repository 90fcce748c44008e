"""site.yaml: the model, where a site chooses to use one."""

from reportlib.storage import Document


class ModelSettings(Document):
    base_url: str = "https://api.deepseek.com"
    name: str = "deepseek-flash"
    api_key_env: str | None = "DEEPSEEK_API_KEY"
    timeout_seconds: float = 120
