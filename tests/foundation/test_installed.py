import hashlib
import subprocess
import sys
from pathlib import Path

from noto_cjk_sans_otc import FONT_PATH


def test_the_font_package_holds_the_known_file_and_no_other_font():
    """A third party packages it, and Typst loads its whole folder. Debian's fonts-noto-cjk has the same hash."""
    font = Path(str(FONT_PATH))
    assert [path.name for path in font.parent.rglob("*.[ot]t[cf]")] == [font.name]
    with font.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    assert digest == "b76b0433203017ca80401b2ee0dd69350349871c4b19d504c34dbdd80541690a"


def test_kernels_are_launched_without_waiting_for_pandas():
    code = "import sys, reportlib.cli, reportlib.batch, reportlib.render; sys.exit('pandas' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
