import os
import shutil
import time

from headword.store.environment import digest_of_sources


def test_the_digest_of_the_code_follows_its_content_and_not_its_place_or_times(tmp_path):
    package, source = tmp_path / "a", tmp_path / "a/inner/x.py"
    source.parent.mkdir(parents=True)
    source.write_text("x = 1")
    first, status = digest_of_sources(str(package)), source.stat()
    assert digest_of_sources(str(shutil.copytree(package, tmp_path / "b"))) == first
    time.sleep(0.02)  # a disk's clock ticks
    source.write_text("x = 2")
    os.utime(source, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert digest_of_sources(str(package)) != first
