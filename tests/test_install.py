"""The program installs and runs outside the checkout."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SHIPPED = ("ui", "pyproject.toml", "README.md", "cli.py", "chronicle", "commands", "events", "projections")


def run(*words, cwd):
    done = subprocess.run([str(word) for word in words], cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def as_wheel(source):
    run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", ".", cwd=source)
    return next(source.glob("*.whl"))


def as_git_url(source):
    run("git", "init", "--quiet", cwd=source)
    run("git", "add", ".", cwd=source)
    run(
        "git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "--quiet", "-m", "All", cwd=source
    )
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [as_wheel, as_git_url])
def test_it_installs_and_plays_the_demo(tmp_path, package):
    source, home = tmp_path / "source", tmp_path / "home"
    source.mkdir()
    home.mkdir()
    for name in SHIPPED:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(ROOT / name, source)
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "env", cwd=home)
    python, program = tmp_path / "env" / "bin" / "python", tmp_path / "env" / "bin" / "chronicle"
    run(
        sys.executable, "-m", "pip", "--python", python, "install", "--quiet", "--no-compile", package(source), cwd=home
    )
    shutil.rmtree(source)

    assert "Glory" in run(program, "demo", cwd=home)
    assert "No faults" in run(program, "audit", cwd=home)
    assert "Valour" in run(program, "errantry", "encounter", "--type", "knight", "--cards", "KH,7S,10D", cwd=home)
