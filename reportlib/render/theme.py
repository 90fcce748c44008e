"""The colours of every format. Good and bad are blue-green and vermilion, which colour-blind readers can tell apart."""

COLOURS = {
    "ink": "#1a2433",
    "muted": "#5c6878",
    "faint": "#94a0af",
    "rule": "#e1e6ec",
    "wash": "#f4f6f9",
    "navy": "#14304f",
    "accent": "#245c97",
    "bar": "#8fb0d3",
    "band": "#e4edf6",
    "good": "#0b7080",
    "bad": "#bb3e0f",
    "bad_wash": "#fdeee6",
    "warning": "#855400",
    "warning_wash": "#fff6e0",
}
SERIES_COLOURS = (COLOURS["accent"], "#e69f00", "#009e73", "#cc79a7", "#56b4e9", COLOURS["ink"])
PDF_FONT = "Noto Sans CJK SC"
SCREEN_FONTS = (
    "-apple-system, 'Segoe UI', 'PingFang SC', 'Microsoft YaHei', Roboto, 'Noto Sans CJK SC', Arial, sans-serif"
)
