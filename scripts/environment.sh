# Sourced by the other scripts, from the repository's root. Keeps .venv in step with the checkout.

python=.venv/bin/python

fail() {
    echo "$1" >&2
    exit 1
}

recent_enough() {
    "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' >/dev/null 2>&1
}

find_python() {
    for candidate in ${PYTHON:+"$PYTHON"} python3 python3.13 python3.12 python3.11 python3.14 python; do
        if recent_enough "$candidate"; then
            echo "$candidate"
            return
        fi
        [ "$candidate" != "${PYTHON:-}" ] || fail "PYTHON is set to $PYTHON, which is not Python 3.11 or later."
    done
    fail "Parlour needs Python 3.11 or later, and none was found. Install one, or set PYTHON to its path."
}

make_environment() {
    if recent_enough "$python" && [ -e .venv/bin/pip ]; then
        return
    fi
    base=$(find_python) || exit 1
    echo "Making .venv with $("$base" --version)" >&2
    "$base" -m venv --clear .venv >&2 ||
        fail "$base could not make a virtual environment. On Debian or Ubuntu, install python3-venv."
}

pip_install() {
    "$python" -m pip install --quiet --disable-pip-version-check --constraint constraints.txt "$@"
}

# provide [extra,extra]: installs the project with those extras, unless nothing has changed since it last did.
provide() {
    make_environment
    stamp=".venv/installed-${1:-bot}"
    # The path counts, because an environment that has been moved still points at its old place.
    wanted=$({ pwd -P; cat pyproject.toml constraints.txt; } | cksum)
    if [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ]; then
        return
    fi
    # Stamps of other versions no longer describe what will be installed.
    for other in .venv/installed-*; do
        [ "$(cat "$other" 2>/dev/null)" = "$wanted" ] || rm -f "$other"
    done
    echo "Installing Parlour${1:+ [$1]} into .venv." >&2
    project=".${1:+[$1]}"
    # uv takes seconds where pip takes a minute, but only pip reads a machine's pip configuration.
    { pip_install uv && .venv/bin/uv pip install --quiet --python "$python" \
        --constraint constraints.txt --editable "$project"; } >/dev/null 2>&1 ||
        pip_install --editable "$project" >&2 ||
        fail "The installation failed; pip's reason is above."
    echo "$wanted" >"$stamp"
}

# Prints the folder of PostgreSQL's server programs, which Debian keeps off the PATH.
find_postgres() {
    for initdb in $(command -v initdb) /usr/lib/postgresql/*/bin/initdb; do
        if [ -x "$initdb" ] && [ -x "${initdb%/*}/postgres" ]; then
            echo "${initdb%/*}"
            return
        fi
    done
    return 1
}
