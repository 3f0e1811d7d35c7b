# Sourced by the release checks. It gives them the checkout, and a temporary folder that is removed at the end.
set -euo pipefail

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# maven FOLDER ARGUMENT... runs Maven in a folder, and shows its output only if it fails.
maven() {
  local folder=$1
  shift
  (cd "$folder" && mvn --batch-mode --no-transfer-progress "$@") >"$work/maven.log" 2>&1 || {
    tail -n 60 "$work/maven.log" >&2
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

# Turns the folders of modules, one a line, into a value for Maven's --projects.
as_projects() {
  sed 's|.*/|:|' | paste -s -d , -
}
