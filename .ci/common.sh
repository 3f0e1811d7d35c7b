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
