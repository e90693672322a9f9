"""What the everyday programs that are not runners are for."""

from typing import NamedTuple

from pua.signals.facts import Activity


class Role(NamedTuple):
    activity: Activity
    verification: bool = False
    harmless: tuple[int, ...] = ()  # exit codes that are an answer rather than a failure
    displays: bool = True  # it prints other people's text, so an "error" in its output is not its own


ACT = Role("act", displays=False)
EDIT = Role("edit", displays=False)
GLUE = Role("act")
READ = Role("read")
SEARCH = Role("search", harmless=(1, 123))  # 123 is how xargs passes on "no match"
PROBE = Role("probe", harmless=(1, 2, 3, 127))
ASK_ITSELF = Role("probe", harmless=(1, 2, 129), displays=False)  # some programs exit with an error after --help
INSPECT = Role("read", verification=True, harmless=(1,))

_ROLE_GROUPS: dict[str, Role] = {
    # They set the scene or decorate the output, and are never the point of a longer line.
    "cd,pushd,popd,set-location,push-location,pop-location,echo,printf,write-host,write-output,true,:,exit,set,"
    "source,.,conda activate,nvm use,pwd,clear,read,trap,mkdir,chmod,yes,date,tee,tee-object,out-null,out-string,"
    "out-file,": GLUE,
    "cat,head,tail,less,more,nl,sed,awk,cut,sort,uniq,tr,wc,bat,jq,yq,od,xxd,hexdump,strings,column,base64,tac,"
    "get-content,gc,select-object,sort-object,format-table,format-list,foreach-object,measure-object,man,env,"
    "json.tool,"
    "git log,git blame,git branch,git remote,git reflog,git cat-file,git stash list,git stash show,git worktree list,"
    "gh pr view,gh pr diff,gh pr list,gh issue view,gh issue list,gh api,pip list,pip freeze,go doc,go list,go env,"
    "npm view,tmux capture-pane,docker ps,kubectl get,kubectl describe": READ,
    # Exit 1 means that nothing matched.
    "grep,egrep,fgrep,zgrep,rg,ag,ack,git grep,findstr,select-string,where-object,find,fd,locate,ast-grep,"
    "git ls-files,git ls-tree,git ls-remote": SEARCH,
    # Listing a path is the usual way to ask whether it exists.
    "ls,dir,tree,get-childitem,gci,du": Role("search", harmless=(1, 2)),
    "which,type,command,whereis,where,hash,test,[,[[,test-path,get-command,stat,file,readlink,realpath,pgrep,ps,lsof,"
    "ss,netstat,nc,ping,printenv,id,uname,whoami,pip show,npm ls,npm list,git config,git check-ignore,git merge-base,"
    "git rev-parse,git show-ref,gh auth status,tmux has-session": PROBE,
    # Nothing left to end is fine.
    "kill,pkill,killall": Role("act", harmless=(1,), displays=False),
    # Exit 1 means that there is a difference.
    "git diff,git status,git show,diff,cmp,compare-object,sha256sum,sha1sum,md5sum,md5,shasum,get-filehash,"
    "docker logs,docker compose logs,kubectl logs,journalctl,coverage report,go tool cover": INSPECT,
    "sleep,start-sleep,wait,watch,kubectl wait,kubectl rollout status": Role("wait"),
    # Exit 8 means that the checks are pending.
    "gh pr checks,gh run watch,gh run view,gh run list,glab ci status": Role("wait", True, harmless=(8,)),
}
_ROLES = {spelling: role for spellings, role in _ROLE_GROUPS.items() for spelling in spellings.split(",")}
_WITH_SUBCOMMANDS = frozenset(spelling.partition(" ")[0] for spelling in _ROLES if " " in spelling)

# What the subcommands of any other program usually mean.
_VERB_GROUPS = {"show list ls status view get search info describe logs capture": READ, "wait watch poll": Role("wait")}
_VERBS = {verb: role for verbs, role in _VERB_GROUPS.items() for verb in verbs.split()}

FETCHERS = frozenset({"curl", "wget", "http", "xh", "invoke-webrequest", "invoke-restmethod", "iwr", "irm"})
LOCAL_ADDRESSES = ("localhost", "127.0.0.1", "0.0.0.0", "[::1]", "/health")
# Tools of the workplace: an unknown program may be the one under change, but these are not.
CHORES = frozenset({"git", "gh", "glab", "docker", "podman", "kubectl", "tmux", "pip", "pip3", "uv", "conda", "brew"})


def subcommands(program: str, arguments: list[str]) -> list[str]:
    """The arguments from the subcommand on: without the `-C dir` of `git -C dir diff`."""
    start = 0
    while start < len(arguments) and arguments[start].startswith(("-", "+")):
        start += 2 if program in ("git", "go") and arguments[start] in ("-C", "-c") else 1
    return arguments[start:]


def known_role(program: str, arguments: list[str]) -> Role | None:
    if program not in _WITH_SUBCOMMANDS:
        return _ROLES.get(program)
    words = [program, *subcommands(program, arguments)[:2]]
    return _ROLES.get(" ".join(words)) or _ROLES.get(" ".join(words[:2]))


def guessed_role(program: str, arguments: list[str]) -> Role:
    verbs = subcommands(program, arguments)[: 2 if program in CHORES and program != "git" else 1]
    return next((_VERBS[verb] for verb in verbs if verb in _VERBS), ACT)
