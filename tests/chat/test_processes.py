import shutil
import subprocess
import sys
import zipfile

import psutil
from uv import find_uv_bin

from tcbr.cli.runtime import PROJECT, model_path
from tests.stack import environment, serving

FALL = "patient fell beside the bed in bay 1 yesterday at 2pm"


def test_an_unfinished_report_survives_the_death_of_any_process(tmp_path):
    with serving(tmp_path) as stack:
        nurse = stack.person()
        nurse.say(FALL, "low", "Helped up. Doctor told. Chart updated.")
        [rasa] = stack.parts("rasa")
        assert not any("tensorflow" in mapped.path for mapped in rasa.memory_maps())

        [actions] = stack.parts("actions")
        actions.kill()
        assert nurse.post("remove 1", "once").status_code == 503
        stack.wait_until_healthy()
        assert nurse.say("remove 1", message_id="once")["draft"] == ["Doctor told.", "Chart updated."]

        nurse.say("another patient has a skin tear from the bed rail")
        children = psutil.Process(stack.process.pid).children()
        stack.process.kill()
        stack.process.wait()
        _, alive = psutil.wait_procs(children, timeout=10)
        assert [child for child in alive if child.status() != psutil.STATUS_ZOMBIE] == []
        stack.start()
        assert nurse.say("cancel")["parked"] == [FALL]
        state = nurse.say("resume", "save")
        assert state["saved"] == "INC-0001" and state["draft"] == ["Doctor told.", "Chart updated."]


def test_a_wheel_chats_from_piped_lines_and_leaves_no_process(tmp_path):
    subprocess.run([find_uv_bin(), "build", "-q", "--wheel", "-o", tmp_path, PROJECT], check=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "site")
    home = tmp_path / "home"
    check = f"import tcbr; assert tcbr.__file__.startswith({str(tmp_path)!r})"
    done = subprocess.run(
        [sys.executable, "-c", f"{check}; from tcbr.cli.main import main; main()", "chat", "--role", "guest"],
        input="write a review\nall 5s\nsave\n",
        env=environment(home) | {"PYTHONPATH": str(tmp_path / "site")},
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0 and "Saved as REV-0001" in done.stdout, done.stderr
    assert not [
        p for p in psutil.Process().children(recursive=True) if str(tmp_path) in " ".join(p.cmdline())
    ]


def test_only_a_change_to_the_bots_files_names_a_new_model(tmp_path):
    for name in ("data", "addons", "runtime", "actions"):
        shutil.copytree(PROJECT / name, tmp_path / name)
    for name in ("config.yml", "domain.yml"):
        shutil.copy(PROJECT / name, tmp_path)
    (tmp_path / "actions" / "help.py").write_text("")
    assert model_path(tmp_path, tmp_path) == model_path(tmp_path)
    for name in ("data/rules.yml", "data/nlu/affirm.yml", "addons/encoder.py", "config.yml", "domain.yml"):
        before = model_path(tmp_path, tmp_path)
        (tmp_path / name).write_text("")
        assert model_path(tmp_path, tmp_path) != before, name
