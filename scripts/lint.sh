# shellcheck shell=bash disable=SC2154 # dev sets $root
# ./dev lint and ./dev format: sorts files by language and hands them to the tools.

# What git tracks or would track.
projectFiles() {
  local file
  git -C "$root" -c core.quotePath=off ls-files --cached --others --exclude-standard | while read -r file; do
    if [[ -f $root/$file ]]; then echo "$root/$file"; fi
  done
}

# sortFiles [PATH...]: fills cpp, tidy, shell, web and typed. A folder stands for its files, no path for the project.
sortFiles() {
  cpp=() tidy=() shell=() web=() typed=()
  local path file files=()
  if (($# == 0)); then set -- "$root"; fi
  for path in "$@"; do
    [[ -e $path ]] || fail "there is no file '$path'"
    if [[ -d $path ]]; then
      path=$(cd "$path" && pwd)
      while read -r file; do
        if [[ $file == "$path"/* ]]; then files+=("$file"); fi
      done < <(projectFiles)
    else
      files+=("$(absolutePath "$path")")
    fi
  done
  ((${#files[@]} > 0)) || fail "git knows no file in $*"
  for file in "${files[@]}"; do
    case $file in
      *.cpp | *.hpp) cpp+=("$file") tidy+=("$file") ;;
      *.c | *.h) cpp+=("$file") ;;
      *.ts | *.mts) web+=("$file") typed+=("$file") ;;
      */package-lock.json) ;;
      *.js | *.mjs | *.css | *.json) web+=("$file") ;;
      *.sh) shell+=("$file") ;;
      *) if head -n 1 "$file" | grep -qE '^#!.*[ /](ba)?sh$'; then shell+=("$file"); fi ;;
    esac
  done
}

biome() { (cd "$root" && web/node_modules/.bin/biome "$@"); }

format() {
  setup lint npm
  sortFiles "$@"
  if ((${#cpp[@]} > 0)); then clang-format -i "${cpp[@]}"; fi
  if ((${#web[@]} > 0)); then biome check --write --linter-enabled=false "${web[@]}"; fi
}

# The browser's sources are compiled only by the wasm build, so clang-tidy needs the commands of both builds.
prepareCompileCommands() {
  [[ -z ${NUMTOYS_BUILD:-} ]] || return 0
  setup desktop
  configureNative
  configureWasm
  export NUMTOYS_BUILD=$root/build/native:$root/build/wasm
}

# Every linter runs, whatever the others found.
lint() {
  setup lint npm
  sortFiles "$@"
  if ((${#tidy[@]} > 0)); then prepareCompileCommands; fi
  local failed=()
  check() {
    say "$1"
    "${@:2}" || failed+=("$1")
  }
  if ((${#cpp[@]} > 0)); then check clang-format clang-format --dry-run --Werror --ferror-limit=1 "${cpp[@]}"; fi
  if ((${#shell[@]} > 0)); then check shellcheck shellcheck --external-sources "--source-path=$root" "${shell[@]}"; fi
  if ((${#web[@]} > 0)); then check biome biome check --error-on-warnings --max-diagnostics=100 "${web[@]}"; fi
  if ((${#typed[@]} > 0)); then check tsc "$root/web/node_modules/.bin/tsc" --build "$root/web"; fi
  if ((${#tidy[@]} > 0)); then check clang-tidy tsx "$root/scripts/tidy.mts" "${tidy[@]}"; fi
  ((${#failed[@]} == 0)) || fail "findings from ${failed[*]}; ./dev format mends the layout"
  say "No findings"
}
