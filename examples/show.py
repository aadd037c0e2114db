"""Gives a record's next action through the component, with git behind its callbacks.

    pip install wasmtime
    python show.py node_modules/agent-handoff/pkg/component.wasm docs/handoffs/PAY-1.md

Run it at the top of a repository. It leaves out other worktrees, remotes and merges: a question
that has no callback here is `missing`, and an answer that needs it is `stop-ask`.
"""

import subprocess
import sys
from pathlib import Path
from typing import Any, Callable

from wasmtime import Engine, Store
from wasmtime.component import Component, Linker, OptionType, Record, String, Variant

HOST = "agent-handoff:handoff/host@0.1.0"


def git(*args: str) -> str | None:
    """Exit code 1 is git's "no". Any other failure must not be taken for one."""
    done = subprocess.run(["git", *args], capture_output=True, encoding="utf-8", timeout=10)
    if done.returncode > 1:
        raise OSError(done.stderr.strip())
    return done.stdout if done.returncode == 0 else None


def record(**fields: Any) -> Record:
    value = Record()
    vars(value).update({name.replace("_", "-"): field for name, field in fields.items()})
    return value


def commit(revision: str) -> str | None:
    found = git("rev-parse", "-q", "--verify", "--end-of-options", f"{revision}^{{commit}}")
    return found and found.strip()


def read_file(path: str) -> Variant | None:
    return Variant("text", Path(path).read_bytes().decode()) if Path(path).is_file() else None


def file_at(revision: str, path: str) -> Variant | None:
    blob = git("rev-parse", "-q", "--verify", f"{revision}:{path}")
    return Variant("text", git("cat-file", "blob", blob.strip())) if blob else None


def repository() -> Record:
    branch = git("symbolic-ref", "-q", "--short", "HEAD")
    return record(head=commit("HEAD"), branch=branch and branch.strip(), remote=None, default_branch="main")


def copies(path: str) -> Record:
    names = (git("for-each-ref", "--format=%(refname:short)", "refs/heads") or "").split()
    tips = [record(remote=None, branch=name, commit=commit(name)) for name in names]
    versions = [record(text=text, tips=[tip]) for tip in tips if (text := file_at(tip.commit, path))]
    return record(committed=file_at("HEAD", path), versions=versions, worktrees=[], orphaned=[], deletions=[])


def contains(tip: str, other: str) -> bool | None:
    ends = commit(other), commit(tip)
    return None if None in ends else git("merge-base", "--is-ancestor", *ends) is not None


def obstacles(revision: str) -> list[str]:
    changed, differing = (git("diff", "--name-only", "-z", "HEAD", *other, "--") or "" for other in ([], [revision]))
    return sorted(set(changed.split("\0")) & set(differing.split("\0")) - {""})


CALLBACKS: dict[str, Callable[..., Any]] = {
    "repository": repository,
    "branch": lambda name: record(local=commit(f"refs/heads/{name}"), remote=None),
    "commit": commit,
    "contains": contains,
    "copies": copies,
    "obstacles": obstacles,
    "read-file": read_file,
    "file-exists": lambda path: Path(path).exists(),
    "files-below": lambda folder, suffix: sorted(file.as_posix() for file in Path(folder).rglob(f"*{suffix}")),
    "forge": lambda: None,
}


def answering(name: str, is_tagged: bool) -> Callable[..., Any]:
    """wasmtime wants a result's `ok` or `err` spelt out only where their Python types could be confused."""

    def answer(_store: Store, *question: Any) -> Any:
        try:
            tag, value = ("ok", CALLBACKS[name](*question)) if name in CALLBACKS else ("err", None)
        except (OSError, ValueError, subprocess.TimeoutExpired) as error:
            tag, value = "err", str(error)
        return Variant(tag, value) if is_tagged else value

    return answer


def show(binary: str, path: str) -> Variant:
    engine = Engine()
    store, linker, component = Store(engine), Linker(engine), Component.from_file(engine, binary)
    with linker.root() as root, root.add_instance(HOST) as host:
        for name, item in component.type.imports(engine)[HOST].ty.exports(engine).items():
            if result := getattr(item.ty, "result", None):
                host.add_func(name, answering(name, isinstance(result.ok, (OptionType, String))))
    options = record(
        config=read_file(".handoff.yaml"), full=False, dry_run=False, shell=None, references=None, live=None, resume=False
    )
    call = linker.instantiate(store, component).get_func(store, "show")
    return call(store, record(path=path, content=read_file(path)), options)


if __name__ == "__main__":
    outcome = show(*sys.argv[1:])
    if outcome.tag == "err":
        sys.exit("\n".join([outcome.payload.error, *(issue.message for issue in outcome.payload.issues)]))
    print(f"{outcome.payload.resolution.action}: {outcome.payload.resolution.reason}")
    for hint in outcome.payload.help:
        print(f"  {hint.run}")
