def test_check_shows_a_cells_terminal_escapes_as_text(cli, tmp_path):
    (tmp_path / "parameters").mkdir()
    files = {
        "parameters/site.yaml": "language: en\nsources: {production: {path: made.csv}}",
        "parameters/f.yaml": "factory: F",
        "made.csv": "date,factory,line,produced_qty\n2026-08-03,F,A\x1b[2J\x9b0m,5\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    said = cli("check", cwd=tmp_path).stdout
    assert "[2J" in said
    assert not {"\x1b", "\x9b"} & set(said)
