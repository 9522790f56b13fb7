import tempfile
import unittest
from pathlib import Path

import linked_docs
import notices


class Folder(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()

    def write(self, name, text=""):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path


class Docs(Folder):
    def test_all_that_the_readme_leads_to_is_found(self):
        readme = self.write("README.md", "| a |\n| - |\n| [a](docs/a.md#the-audit) |\n\n`[x](y)`")
        page = self.write("docs/a.md", "# The `audit`\n![](b.png) [](../README.md) [](https://a.b)")
        picture = self.write("docs/b.png")
        self.write("docs/unlinked.md")
        self.assertEqual(linked_docs.reachable(readme), {readme, page, picture})

    def test_a_file_from_among_the_source_moves_with_its_links(self):
        self.write("project/README.md", "[](gui/CREDITS.md#fonts)")
        self.write("project/gui/CREDITS.md", "# Fonts\n[](../README.md)")
        linked_docs.copy(self.root / "project", self.root / "package")
        read = [self.root / "package/README.md", self.root / "package/docs/source/gui/CREDITS.md"]
        expected = ["[](docs/source/gui/CREDITS.md#fonts)", "# Fonts\n[](../../../README.md)"]
        self.assertEqual([path.read_text() for path in read], expected)

    def test_a_dead_link_is_refused(self):
        self.write("outside.md")
        self.write("project/docs/a.md", "# A")
        for link in ["missing.md", "docs", "docs/a.md#b", "#b", "../outside.md"]:
            with self.subTest(link), self.assertRaisesRegex(linked_docs.DeadLink, link):
                linked_docs.reachable(self.write("project/README.md", f"[]({link})"))


class Notices(Folder):
    def files(self, licence):
        crate = notices.Crate("seal", "1.0.0", licence, "", self.root / "seal")
        return notices.licence_files(crate, self.root / "standard")

    def test_a_crates_own_texts_come_before_a_standard_one(self):
        standard = self.write("standard/MIT.txt")
        self.write("seal/src/copying.rs")
        self.assertEqual(self.files("Zlib OR MIT"), [standard])
        own = [self.write("seal/LICENSE"), self.write("seal/fonts/OFL.txt")]
        self.assertEqual(self.files("Zlib OR MIT"), own)

    def test_a_crate_with_no_text_stops_the_release(self):
        with self.assertRaisesRegex(SystemExit, "seal 1.0.0"):
            self.files("Zlib")
