"""A path keeps every character outside backticks, and emphasis beside it still works."""

import html
import random
import re

import pytest

from loupe_inbox.web.common import markdown

PATHS = [
    *["src/__init__.py", "__init__.py", "__pycache__", "__tests__/__snapshots__/a.snap", "_private/_x_", "_a/b_/c"],
    *[r"C:\work\.env", "C:\\work\\", r"\\server\share", r"\\?\C:\_a", r"src\__init__.py", r"..\..\.git", r"src\*.py"],
    *[r"%APPDATA%\.cache", r"C:\Users\Ann Lee\_notes\(old)", r"app\[id]\page.tsx", r"src\**\*.cs", r"$env:TEMP\a\#1"],
    *["src/**/*.py and tests/**/*.py", "**/*.js and **/*.ts", "**/node_modules/**", "dist/**, build/**", "*.py,*.js"],
    *["*/a/*", "test_*.py or *_test.py", "*.{js,ts} and logs/*", "_build/ and tmp/x_", "*test*.py", "~/a and ~/b"],
    *[r"node_modules\@types", r"app\[id].tsx", "config.*, secrets.*"],
    *["a.txt~ and b.txt~", r"C:\PROGRA~1\A~2", "app/[id]/(group)/page.tsx", "app/[[...slug]]/+page.svelte"],
    *["https://a.example/?a&copy=1", "https://a.example/src/__init__.py#L1", "https://a.example/_a_/*b*"],
    *[
        "文档/__草稿__/说明.md",
        "修改src/__init__.py文件",
        r"D:\папка\.файл",
        "src/<name>/__main__.py",
        "เอกสาร/_ร่าง_/a",
    ],
]
PLACES = [
    ("{}", "{}"),
    ("See {}, and then {}.", "See {}, and then {}."),
    ("Edit ({})\nand {}\nnow", "Edit ({}) and {} now"),
    ("**Edit {} now**, *not* __later__", "Edit {} now, not later"),
    ("_Edit {} now_ or *edit {} later*", "Edit {} now or edit {} later"),
    ("[Edit {} now](https://a.example)", "Edit {} now"),
    ("## Edit {}", "Edit {}"),
    ("| {} |\n|-|\n| {} |", "{} {}"),
    ("- [ ] {}\n\n[id]: https://a.example", "{}"),
]


def as_read(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", markup)).split())


def assert_kept(path):
    for written, read in PLACES:
        for is_report in (False, True):
            shown = markdown.render(written.replace("{}", path), is_report=is_report)
            assert as_read(shown) == read.replace("{}", path), written


@pytest.mark.parametrize("path", PATHS)
def test_every_character_of_a_path_shows(path):
    assert_kept(path)


def test_every_character_of_any_path_shows():
    chance = random.Random(18)
    names = ["src", "my_app", "a-b", "v2", "文档", "ملف", "दस्तावेज़"]
    shapes = ["{}", "{}", "_{}", "__{}__", "_{}_", ".{}", "[{}]", "({})", "{}~", "@{}", "${}", "{}*", "*{}*", "*", "**"]
    for _ in range(200):
        root = chance.choice(["", "/", "./", "~/", "C:\\", "\\\\host\\", "..\\"])
        parts = [chance.choice(shapes).format(chance.choice(names)) for _ in range(chance.randint(1, 4))]
        file = chance.choice(shapes).format(chance.choice(names)) + chance.choice([".py", ".test.ts", ".{js,ts}"])
        assert_kept(root + ("\\" if "\\" in root else "/").join([*parts, file]))


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("**src/a.py**", "<strong>src/a.py</strong>"),
        ("**src/__init__.py**", "<strong>src/__init__.py</strong>"),
        ("**src/**/*.py**", "<strong>src/**/*.py</strong>"),
        ("**docs/** and **/api/users**", "<strong>docs/</strong> and <strong>/api/users</strong>"),
        ("**.env**: gone", "<strong>.env</strong>: gone"),
        ("**yes**/**no**", "<strong>yes</strong>/<strong>no</strong>"),
        ("**C:\\work\\.env**", "<strong>C:\\work\\.env</strong>"),
        ("*and/or*", "<em>and/or</em>"),
        ("__bold__.", "<strong>bold</strong>."),
        ("_src/__init__.py_", "<em>src/__init__.py</em>"),
        ("***a/b.py***", "<em><strong>a/b.py</strong></em>"),
        ("*src/a.py is new*, _as is b/c.py_.", "<em>src/a.py is new</em>, <em>as is b/c.py</em>."),
        ("*Node.js is needed.*", "<em>Node.js is needed.</em>"),
        ("~~src/a.py~~", "<s>src/a.py</s>"),
        ("请看**src/a.py**文件", "请看<strong>src/a.py</strong>文件"),
        (r"src/\_\_init\_\_.py, my\_file.py, \*a\*", "src/__init__.py, my_file.py, *a*"),
        (r"**Required\***", "<strong>Required*</strong>"),
        ("**`a/*` and `b/_`**", "<strong><code>a/*</code> and <code>b/_</code></strong>"),
    ],
)
def test_emphasis_and_escapes_around_a_path_are_as_on_github(written, shown):
    assert markdown.render(written) == f"<p>{shown}</p>\n"


def test_a_preview_keeps_a_path_too():
    assert markdown.plain(r"**See** src/__init__.py and C:\work\.env", 80) == r"See src/__init__.py and C:\work\.env"
