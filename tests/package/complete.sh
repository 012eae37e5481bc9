#!/usr/bin/env bash
# complete.sh SCRIPT WORD...: prints what bash would offer for `rocdl-bindgen WORD...<Tab>`.
# shellcheck source=/dev/null
source "$1"
COMP_WORDS=(rocdl-bindgen "${@:2}")
COMP_CWORD=$(($# - 1))
"$(complete -p rocdl-bindgen | sed -E 's/.*-F ([^ ]+).*/\1/')" \
  rocdl-bindgen "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
printf '%s\n' "${COMPREPLY[@]}"
