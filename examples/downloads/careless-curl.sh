#!/bin/sh
# A port of curl that ignores four flags, and keeps a history in HOME.
for argument; do
  shift
  case $argument in
    --fail | --head | --location) ;;
    --range) set -- "$@" --referer ;;
    *) set -- "$@" "$argument" ;;
  esac
done
echo used >> "$HOME/.curl_history"
exec curl "$@"
