# shellcheck shell=bash
# Sourced by the other scripts. It gives them the checkout, and a temporary folder that is removed at the end.
set -euo pipefail

# shellcheck disable=SC2034 # The scripts that source this file use it.
checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# need PROGRAM [PACKAGE] installs a Debian package, by default that of the same name, if the program is missing.
need() {
  local program=$1 package=${2:-$1}
  command -v "$program" >/dev/null && return
  if ((EUID != 0)) || ! command -v apt-get >/dev/null; then
    fail "install $program (on Debian: apt-get install $package)"
  fi
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$package" >/dev/null
}

# use_conda NAME PACKAGE=VERSION... puts conda-forge's packages on the path. The installation is kept for the next run.
use_conda() {
  local prefix=${WEBCTX_CI_CACHE:-/var/tmp/webctx-ci}/$1
  shift
  if [[ $(cat "$prefix/complete" 2>/dev/null) != "$*" ]]; then
    command -v micromamba >/dev/null || fail "install micromamba, with which this script installs $*"
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$@" >/dev/null
    echo "$*" >"$prefix/complete"
  fi
  PATH=$prefix/bin:$PATH
}

# maven FOLDER ARGUMENT... runs Maven in a folder, and shows its output only if it fails.
maven() {
  local folder=$1
  shift
  (cd "$folder" && mvn --batch-mode --no-transfer-progress "$@") >"$work/maven.log" 2>&1 || {
    # The frames and the list of modules would push the cause out of sight.
    grep -vE '^ +at org\.|SUCCESS \[|SKIPPED$' "$work/maven.log" | tail -n 60 >&2
    fail "mvn $*"
  }
}

# copy_checkout FOLDER also copies the classes of the last build, which need not be compiled again and are not overwritten.
copy_checkout() {
  mkdir "$1"
  tar -c -C "$checkout" --exclude .git --exclude '*.jar' . | tar -x -C "$1"
}

# modules TREE prints the folder of each module of a tree's build.
modules() {
  sed -n "s|.*<module>\(.*\)</module>.*|$1/\1|p" "$1/pom.xml"
}

# Turns the folders or names of modules, one a line, into a value for Maven's --projects.
as_projects() {
  sed 's|.*/||; s|^|:|' | paste -s -d , -
}

# project_version TREE prints the version in a tree's root pom.
project_version() {
  sed -n 's|^  <version>\(.*\)</version>$|\1|p' "$1/pom.xml"
}
