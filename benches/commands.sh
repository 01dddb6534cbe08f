#!/usr/bin/env bash
# Time and peak memory of whole commands, in a release build. Needs GNU time, and hyperfine for
# `solve`. The files go under target/, so the kiosk syncs to a real disk.
#
#   benches/commands.sh [input] [solve] [kiosk] [scores]      (default: all four)
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --release --locked --quiet
carnival=$PWD/target/release/carnival
work=$(mktemp -d "$PWD/target/commands.XXXXXX")
trap 'rm -rf "$work"' EXIT
cd "$work"
export LC_ALL=C.UTF-8

# Runs a command on this function's standard input, and reports on it whatever its exit code.
measure() {
    local label=$1
    shift
    env time --quiet -o measured -f '%e s, %M KiB, exit %x' "$@" >/dev/null 2>&1 || true
    printf '%-44s %s\n' "$label" "$(cat measured)"
}

input() {
    measure 'an endless line' "$carnival" hop </dev/zero
    measure 'a million bad lines' "$carnival" hop < <(yes x | head -n 1000000)
}

# names COUNT SHAPE
names() {
    awk -v count="$1" -v shape="$2" 'BEGIN {
        split("pen pencil eraser kitkat snickers fivestar dog cat rabbit", name)
        srand(1)
        for (i = 0; i < count; i++) printf "%s ", name[1 + int(9 * (shape == "sorted" ? i / count : rand()))]
    }'
}

solve() {
    names 1000000 random >million
    names 10000000 random >ten-million
    names 10000000 sorted >sorted
    hyperfine --shell=none --warmup 2 --runs 15 --style basic \
        -n 'wc -w, ten million' 'wc -w ten-million' \
        -n 'solve, ten million' "'$carnival' solve ten-million" \
        -n 'solve, one million' "'$carnival' solve million"
    measure 'solve, ten million random' "$carnival" solve ten-million
    measure 'solve, ten million sorted' "$carnival" solve sorted
    measure 'solve --positions, ten million random' "$carnival" solve --positions ten-million
}

# Each visitor has a new name and plays the sample game, so all are ranked and all are tied.
kiosk() {
    awk -v game="$(sed 1,2d ../../tests/samples/balloon.in)" \
        'BEGIN { for (i = 0; i < 100000; i++) printf "Visitor %d\n%s\nno\n\n", i, game }' >visitors
    env time -o measured -f '%e s, %M KiB, exit %x' "$carnival" balloon --kiosk --scores kiosk.jsonl \
        --board ../../tests/samples/balloon.board <visitors |
        grep --line-buffered -E '^Your rank today: [0-9]*0000 ' |
        { last=$EPOCHREALTIME; while read -r _ _ _ rank _; do
            awk -v rank="$rank" -v from="$last" -v to="$EPOCHREALTIME" \
                'BEGIN { printf "visitors %6d to %6d: %.1f s\n", rank - 9999, rank, to - from }'
            last=$EPOCHREALTIME
        done; }
    printf '%-44s %s\n' "kiosk, $(wc -l <kiosk.jsonl) rounds recorded" "$(cat measured)"
    sleep 60 | env time -f 'a minute at the greeting: %U s user, %S s system, %w waits' \
        "$carnival" hop --kiosk --scores waiting.jsonl >/dev/null
}

# Every name is different, and each round beats all before it: the worst case for a top ten.
records() {
    awk -v count="$1" 'BEGIN {
        for (i = 0; i < count; i++)
            printf "{\"v\":1,\"time\":\"2026-12-25T14:03:11+05:30\",\"game\":\"balloon\",\"name\":\"Visitor %d\",\"points\":%d,\"prizes\":[\"dog\",\"kitkat\",\"pen\"],\"finished\":true}\n", i, i
    }'
}

scores() {
    for count in 250000 500000 1000000; do
        records "$count" >scores.jsonl
        measure "scores --all, $count records" "$carnival" scores --scores scores.jsonl --all
    done
    measure 'scores --all --csv, 1000000 records' "$carnival" scores --scores scores.jsonl --all --csv
    "$carnival" scores --scores scores.jsonl --hide 'Visitor 999999' >/dev/null
    measure 'scores --all, with the leader hidden' "$carnival" scores --scores scores.jsonl --all
}

[ $# -gt 0 ] || set -- input solve kiosk scores
for part; do
    case $part in
        input | solve | kiosk | scores) "$part" ;;
        *) echo "no such part: $part" >&2; exit 2 ;;
    esac
done
