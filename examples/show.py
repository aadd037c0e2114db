"""Runs `show` and `set` through the component, with git behind its callbacks.

    pip install wasmtime
    python show.py node_modules/agent-handoff/pkg/component.wasm docs/handoffs/PAY-1.md
    python show.py node_modules/agent-handoff/pkg/component.wasm docs/handoffs/PAY-1.md '{"note": "hello"}'

The second form is `set`. Add `--json` for the whole answer. Run it at the top of a repository, with git 2.39 or later.

It answers all that a feature asks of files and git, and looks up every fact that it reports. It has no client for a
forge, and does not measure uncommitted work for the other kinds. Those callbacks are `missing`, which the core never
takes for a "no". It takes no lock, so do not run its `set` beside another writer.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from datetime import datetime, timezone
from pathlib import Path
from typing import Any, Callable

from wasmtime import Engine, Store
from wasmtime.component import Component, Linker, OptionType, Record, String, Variant

HOST = "agent-handoff:handoff/host@0.2.0"
BRANCHES = ["refs/heads", "refs/remotes"]
DIFF_TREE = ["diff-tree", "-r", "--root", "--no-commit-id", "--no-renames"]
LOG = ["log", "--no-patch", "--no-show-signature", "--no-follow", "--no-textconv"]
ENVIRONMENT = {**os.environ, "GIT_LITERAL_PATHSPECS": "1", "GIT_NO_LAZY_FETCH": "1", "GIT_OPTIONAL_LOCKS": "0"}

CALLBACKS: dict[str, Callable[..., Any]] = {}


def callback(function: Callable[..., Any]) -> Callable[..., Any]:
    CALLBACKS[function.__name__.replace("_", "-")] = function
    return function


def record(**fields: Any) -> Record:
    value = Record()
    vars(value).update({name.replace("_", "-"): field for name, field in fields.items()})
    return value


def content(data: bytes) -> Variant:
    try:
        return Variant("text", data.decode())
    except UnicodeDecodeError:
        return Variant("not-utf8", data[: 64 << 10])


# Running git


def git(*args: str, stdin: bytes = b"", may_deny: bool = False) -> bytes | None:
    """For some commands exit code 1 is git's "no", which gives None. Any other failure must not pass for one."""
    done = subprocess.run(["git", *args], input=stdin, capture_output=True, env=ENVIRONMENT, timeout=10)
    if done.returncode == 1 and may_deny:
        return None
    if done.returncode != 0:
        raise OSError(done.stderr.decode(errors="replace").strip())
    return done.stdout


def lines(*args: str, may_deny: bool = False) -> list[str]:
    output = git(*args, may_deny=may_deny) or b""
    return [line for line in output.decode().split("\0" if "-z" in args else "\n") if line]


def line(*args: str) -> str | None:
    return next(iter(lines(*args, may_deny=True)), None)


def hashes(*revisions: str) -> list[str]:
    """Only full hashes reach git's arguments, so that a record cannot pass it an option."""
    found = [commit(revision) for revision in revisions]
    if None in found:
        raise OSError(f"git lacks a commit among {', '.join(revisions)}")
    return found


def has_all(*revisions: str) -> bool:
    return all(commit(revision) for revision in revisions)


def nodes(rows: list[str]) -> list[Record]:
    return [record(id=first, parents=rest) for first, *rest in map(str.split, rows)]


def tips(*filters: str) -> list[Record]:
    remotes = sorted(lines("remote"), key=len, reverse=True)
    found = []
    for row in lines("for-each-ref", "--format=%(objectname) %(refname) %(symref)", *filters, *BRANCHES):
        head, ref, target = row.split(" ")
        if target:
            continue
        _, folder, name = ref.split("/", 2)
        remote = None
        if folder == "remotes":
            remote = next((each for each in remotes if name.startswith(f"{each}/")), name.split("/")[0])
            name = name.removeprefix(f"{remote}/")
        found.append(record(remote=remote, branch=name, commit=head))
    return found


def main_remote() -> str | None:
    remotes = lines("remote")
    return "origin" if "origin" in remotes else next(iter(remotes), None)


def default_branch(remote: str | None) -> str | None:
    if remote and (head := line("symbolic-ref", "-q", f"refs/remotes/{remote}/HEAD")):
        return head.removeprefix(f"refs/remotes/{remote}/")
    existing = {tip.branch for tip in tips() if tip.remote in (None, remote)}
    usual = ["main", "master", line("config", "init.defaultBranch"), "trunk", "develop"]
    return next((name for name in usual if name in existing), None)


# The clock and files


@callback
def now() -> str:
    return datetime.now(timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")


@callback
def file_exists(path: str) -> bool:
    return Path(path).exists()


@callback
def read_file(path: str) -> Variant | None:
    return worktree_file(".", path)


@callback
def worktree_file(folder: str, path: str) -> Variant | None:
    file = Path(folder, path).resolve()
    if not file.is_relative_to(Path(folder).resolve()):
        return Variant("inaccessible", "a symbolic link leads outside the project")
    return content(file.read_bytes()) if file.exists() else None


@callback
def files_below(folder: str, suffix: str) -> list[str]:
    return sorted(file.as_posix() for file in Path(folder).rglob(f"*{suffix}"))


# Branches and worktrees


@callback
def repository() -> Record:
    head = line("symbolic-ref", "-q", "HEAD")
    remote = main_remote()
    name = head and head.removeprefix("refs/heads/")
    return record(head=commit("HEAD"), branch=name, remote=remote, default_branch=default_branch(remote))


@callback
def branch(name: str) -> Record:
    remote = main_remote()
    pushed = remote and commit(f"refs/remotes/{remote}/{name}")
    return record(local=commit(f"refs/heads/{name}"), remote=pushed, upstream=None, fork=None)


@callback
def branches_containing(revision: str) -> list[Record]:
    return tips("--contains", *hashes(revision))


@callback
def worktrees() -> list[Record]:
    found = []
    for entry in git("worktree", "list", "--porcelain", "-z").decode().split("\0\0")[:-1]:
        fields = dict(field.partition(" ")[::2] for field in entry.split("\0"))
        top = Path(fields["worktree"]).resolve()
        if "bare" in fields or top == Path.cwd():
            continue
        name = fields.get("branch", "").removeprefix("refs/heads/") or None
        exists = (top / ".git").exists()
        found.append(record(dir=os.path.relpath(top), branch=name, head=commit(fields["HEAD"]), exists=exists))
    return found


@callback
def last_shared(name: str, remote: str) -> str | None:
    found = git("merge-base", "--fork-point", f"refs/remotes/{remote}/{name}", f"refs/heads/{name}", may_deny=True)
    return found and found.strip()


@callback
def reflog(name: str) -> list[Record]:
    ref = f"refs/heads/{name}"
    if git("reflog", "exists", ref, may_deny=True) is None:
        return []
    moves = [row.split(" ", 1) for row in lines(*LOG, "--walk-reflogs", "--format=%H %gs", ref, "--")]
    return [record(commit=head, action=action) for head, action in moves]


@callback
def ignored(path: str) -> bool:
    return bool(lines("ls-files", "--others", "--ignored", "--exclude-standard", "--", path))


@callback
def obstacles(revision: str) -> list[str]:
    changed = {row[3:] for row in lines("status", "--porcelain", "-z", "--untracked-files=all", "--no-renames")}
    return [path for path in changed_between("HEAD", revision) if path in changed]


# A file in git


@callback
def blob_at(revision: str, path: str) -> str | None:
    return line("rev-parse", "-q", "--verify", "--end-of-options", f"{revision}:{path}")


@callback
def file_at(revision: str | None, path: str) -> Variant | None:
    blob = blob_at(revision or ":0", path)
    return blob and content(git("cat-file", "--filters", f"--path={path}", blob))


@callback
def versions(path: str) -> list[Record]:
    return [record(text=text, tips=[tip]) for tip in tips() if (text := file_at(tip.commit, path))]


@callback
def deletions(path: str) -> list[str]:
    heads = [head for head in [commit("HEAD"), *(other.head for other in worktrees())] if head]
    search = ["--format=%H", "--full-history", "--no-merges", "--no-renames", "--diff-filter=D"]
    return lines(*LOG, *search, "--branches", "--remotes", *heads, "--", path)


# History


@callback
def commit(revision: str) -> str | None:
    return line("rev-parse", "-q", "--verify", "--end-of-options", f"{revision}^{{commit}}")


@callback
def is_shallow() -> bool:
    return line("rev-parse", "--is-shallow-repository") == "true"


@callback
def contains(tip: str, other: str) -> bool | None:
    if not has_all(tip, other):
        return None
    return git("merge-base", "--is-ancestor", *hashes(other, tip), may_deny=True) is not None


@callback
def merge_base(tip: str, others: list[str]) -> str | None:
    return line("merge-base", *hashes(tip, *others)) if has_all(tip, *others) else None


@callback
def fork_point(start: str, tip: str) -> str | None:
    if not has_all(start, tip):
        return None
    start, tip = hashes(start, tip)
    ahead = nodes(lines("rev-list", "--first-parent", "--parents", start, f"^{tip}"))
    return next(iter(ahead[-1].parents), None) if ahead else start


@callback
def ancestry(tip: str, others: list[str]) -> list[Record]:
    return nodes(lines("rev-list", "--topo-order", "--parents", *hashes(tip), "--not", *hashes(*others)))


@callback
def commits_beyond(tip: str, others: list[str]) -> list[Record]:
    return [record(**vars(node), paths=lines(*DIFF_TREE, "--name-only", "-z", node.id)) for node in ancestry(tip, others)]


@callback
def changed_beyond(tip: str, others: list[str]) -> list[str] | None:
    if not has_all(tip, *others):
        return None
    return sorted({path for each in commits_beyond(tip, others) for path in each.paths})


@callback
def changed_between(old: str, new: str) -> list[str]:
    return lines(*DIFF_TREE, "--name-only", "-z", *hashes(old, new))


@callback
def patch_ids(old: str | None, new: str) -> list[Record]:
    ends = hashes(old, new) if old else hashes(new)
    found = []
    for path in lines(*DIFF_TREE, "--name-only", "-z", *ends):
        patch = git(*DIFF_TREE, "-p", "-U0", "--full-index", *ends, "--", path)
        found.append(record(path=path, id=git("patch-id", "--verbatim", stdin=patch).decode().partition(" ")[0]))
    return found


@callback
def commits_naming(text: str, path: str, tip: str, base: str | None) -> list[Record]:
    excluded = hashes(base) if base else []
    return nodes(lines(*LOG, "--format=%H %P", "-S", text, *hashes(tip), "--not", *excluded, "--", path))


@callback
def authorship(revision: str) -> Record:
    time, _, subject = line(*LOG, "-1", "--format=%aI %s", *hashes(revision)).partition(" ")
    return record(time=time, subject=subject)


# The component


def answering(name: str, is_tagged: bool) -> Callable[..., Any]:
    """wasmtime wants a result's `ok` or `err` spelt out only where their Python types could be confused."""

    def answer(_store: Store, *question: Any) -> Any:
        try:
            tag, value = ("ok", CALLBACKS[name](*question)) if name in CALLBACKS else ("err", None)
        except (OSError, ValueError, subprocess.TimeoutExpired) as error:
            tag, value = "err", str(error)
        return Variant(tag, value) if is_tagged else value

    return answer


def call(binary: str, verb: str, path: str, *arguments: str) -> Variant:
    engine = Engine()
    store = Store(engine)
    linker = Linker(engine)
    component = Component.from_file(engine, binary)
    with linker.root() as root, root.add_instance(HOST) as host:
        for name, item in component.type.imports(engine)[HOST].ty.exports(engine).items():
            if result := getattr(item.ty, "result", None):
                host.add_func(name, answering(name, isinstance(result.ok, (OptionType, String))))
    options = record(
        config=read_file(".handoff.yaml"), full=False, dry_run=False, shell=None, references=None, live=None, resume=False
    )
    export = linker.instantiate(store, component).get_func(store, verb)
    return export(store, record(path=path, content=read_file(path)), *arguments, options)


def save(path: str, text: str) -> None:
    """A reader sees the old text or the new, and never a part of it."""
    file = Path(path).resolve()
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        draft = Path(folder, file.name)
        draft.write_bytes(text.encode())
        draft.replace(file)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("component")
    parser.add_argument("record", help="the record's path")
    parser.add_argument("change", nargs="?", help="the flags of `handoff set`, as a JSON object")
    parser.add_argument("--json", action="store_true", help="print the whole answer")
    args = parser.parse_intermixed_args()

    if args.change is None:
        outcome = call(args.component, "show", args.record)
    else:
        outcome = call(args.component, "set", args.record, args.change)
    result = outcome.payload
    if outcome.tag == "err":
        if args.json:
            print(result.answer)
        sys.exit("\n".join([result.error, *(issue.message for issue in result.issues)]))

    guidance = result
    if args.change is not None:
        guidance = result.guidance
        if result.changed:
            save(args.record, result.text)
        for file in result.files:
            save(file.path, file.text)
    if args.json:
        print(guidance.answer)
        return
    print(f"{guidance.resolution.action}: {guidance.resolution.reason}")
    for hint in guidance.help:
        print(f"  {hint.run}")


if __name__ == "__main__":
    main()
