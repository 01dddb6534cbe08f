#!/usr/bin/env bash
# Time and peak memory of whole commands, in a release build. Needs GNU time, `zip` for `workbooks`,
# and util-linux for `marker`, `frame` and `build`. The files go under target/, so the kiosk syncs
# to a real disk.
#
#   benches/commands.sh [input] [workbooks] [solve] [kiosk] [scores] [marker] [frame] [build]      (default: all)
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --release --locked --quiet
carnival=$PWD/target/release/carnival
work=$(mktemp -d "$PWD/target/commands.XXXXXX")
trap 'rm -rf "$work"' EXIT
cd "$work"
export LC_ALL=C.UTF-8 XDG_DATA_HOME=$work
samples=../../tests/samples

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

# repeat COUNT TEXT, in which %d stands for the count so far.
repeat() { awk -v count="$1" -v text="$2" 'BEGIN { for (i = 0; i < count; i++) printf text, i }'; }

# capped LABEL FILE: reads a workbook with 2 s of CPU time and 200 MiB. An exit over 1 is a failure.
capped() { (ulimit -t 2 -v 204800; measure "$1" "$carnival" scores --stock --prizes "$2"); }

# ods LABEL WORKSHEETS ROWS COLUMNS TEXT [ATTRIBUTE]: one cell, repeated.
ods() {
    echo "<office:spreadsheet>$(repeat "$2" "<table:table table:name='%d'><table:table-row table:number-rows-repeated='$3'>
        <table:table-cell table:number-columns-repeated='$4' ${6-}><text:p>$5</text:p></table:table-cell>
        </table:table-row></table:table>")</office:spreadsheet>" >content.xml
    zip -qm book.ods content.xml
    capped "$1" book.ods
}

# xlsx LABEL WORKSHEETS: the worksheets share one part, whose rows come on standard input.
xlsx() {
    link() { echo "<Relationships><Relationship Id='1' Type='/relationships/$1' Target='$2'/></Relationships>"; }
    mkdir _rels
    link officeDocument workbook.xml >_rels/.rels
    link worksheet sheet.xml >_rels/workbook.xml.rels
    echo "<workbook><sheets>$(repeat "$2" "<sheet name='%d' r:id='1'/>")</sheets></workbook>" >workbook.xml
    { echo '<worksheet><sheetData>'; cat; echo '</sheetData></worksheet>'; } >sheet.xml
    zip -qmr book.xlsx _rels workbook.xml sheet.xml
    capped "$1" book.xlsx
}

workbooks() {
    for book in openpyxl/stray.xlsx libreoffice/{stray.ods,stray.xls,repeated.xls}; do
        capped "$book" "../../tests/fixtures/workbooks/$book"
    done
    ods '5,000 characters, 499,000 times' 1 499000 1 "$(repeat 5000 x)"
    ods 'five worksheets full of headings' 5 10 7000 item
    ods 'five worksheets full of errors' 5 100 780 '#N/A' "office:value-type='error'"
    repeat 20000 "<row><c t='str'><v>Kite</v></c></row>" | xlsx '200 worksheets that share a long list' 200
    repeat 30000 '<row/>' | xlsx '200 worksheets that share empty rows' 200
    { repeat 500000 '<c/>'; repeat 1000000 '<row/>'; } | xlsx 'five that share empty cells and rows' 5
}

# names COUNT SHAPE
names() {
    awk -v count="$1" -v shape="$2" 'BEGIN {
        split("pen pencil eraser kitkat snickers fivestar dog cat rabbit", name)
        srand(1)
        for (i = 0; i < count; i++) printf "%s ", name[1 + int(9 * (shape == "sorted" ? i / count : rand()))]
    }'
}

seconds() {
    local start=$EPOCHREALTIME
    "$@" >/dev/null
    awk -v from="$start" -v to="$EPOCHREALTIME" 'BEGIN { print to - from }'
}

solve() {
    names 1000000 random >million
    names 10000000 random >ten-million
    names 10000000 sorted >sorted
    # In turns, so that a busy moment slows all three alike.
    for _ in $(seq 21); do
        seconds wc -w ten-million >>wc.times
        seconds "$carnival" solve ten-million >>ten-million.times
        seconds "$carnival" solve million >>million.times
    done
    for times in wc ten-million million; do
        sort -n $times.times | awk -v label=$times \
            '{ time[NR] = $1 } END { printf "%-44s median %.3f s, best %.3f s\n", label, time[11], time[1] }'
    done
    measure 'solve, ten million random' "$carnival" solve ten-million
    measure 'solve, ten million sorted' "$carnival" solve sorted
    measure 'solve --positions, ten million random' "$carnival" solve --positions ten-million
}

# Unpacks the last release into a folder of its name.
release=50d0557
unpack() {
    [ -d $release ] || { mkdir $release; git -C ../.. archive $release | tar -x -C $release; }
}

# The last release and this build, each behind a link whose name labels its figures.
both() {
    unpack
    cargo build --release --locked --quiet --manifest-path $release/Cargo.toml --target-dir ../last-release
    ln -sf "$PWD/../last-release/release/carnival" released
    ln -sf "$carnival" current
}

# serve BUILD: 10,000 visitors, each of whom has a new name, a rank and a ticket.
serve() {
    rm -f fair.carnival
    env time -o measured -f '%e s, %M KiB, exit %x' "./$1" balloon --kiosk --prizes fair.csv --take 2 \
        --board $samples/balloon.board <visitors |
        grep --line-buffered -E '^Your rank today: [0-9]+ of [0-9]*[02468]000\.' |
        { last=$EPOCHREALTIME; while read -r _; do
            awk -v from="$last" -v to="$EPOCHREALTIME" 'BEGIN { printf "%.2f ", to - from }'
            last=$EPOCHREALTIME
        done; echo 's for each 2,000 in turn'; }
    printf '%-44s %s\n' "$1: 10,000 visitors" "$(cat measured)"
}

# The first 2,000 visitors of one fair and the last 2,000 of another's 10,000, a hundred at a time in
# turns, since the disk's speed drifts by more than they differ.
in_turns() {
    local lines=$(($(wc -l <visitors) / 10000))
    some() { sed -n "$(($2 * lines + 1)),$(($3 * lines))p" visitors |
        ./current balloon --kiosk --prizes fair.csv --take 2 --board $samples/balloon.board --scores "$1"; }
    some last.carnival 0 8000 >/dev/null
    for from in $(seq 0 100 1900); do
        echo "$(seconds some first.carnival "$from" $((from + 100))) $(seconds some last.carnival $((8000 + from)) $((8100 + from)))"
    done | awk '{ first += $1; last += $2 }
        END { printf "%-44s %.1f s and %.1f s, or %.2f times\n", "current: the first and last 2,000, in turns", first, last, last / first }'
}

# wins BUILD: the time from a hop's Enter to the line that shows its win, over 2,000 wins.
wins() {
    local line start
    rm -f wins.carnival
    printf 'tile 2\n%.0s' $(seq 2000) >wins.script
    coproc "./$1" hop --kiosk --script wins.script --scores wins.carnival
    for visitor in $(seq 400); do
        printf 'Visitor %d\n\n' "$visitor" >&"${COPROC[1]}"
        while read -r line <&"${COPROC[0]}" && [[ $line != *'first hop' ]]; do :; done
        for _ in 1 2 3 4 5; do
            start=$EPOCHREALTIME
            echo >&"${COPROC[1]}"
            while read -r line <&"${COPROC[0]}" && [[ $line != 'You won'* ]]; do :; done
            echo $((${EPOCHREALTIME/./} - ${start/./}))
        done
        echo >&"${COPROC[1]}"
    done >wins.times
    kill "$COPROC_PID"
    wait
    sort -n wins.times | awk -v label="$1: a win" '{ time[NR] = $1 / 1000 }
        END { printf "%-44s median %.2f ms, 99%% %.1f ms, slowest %.1f ms\n", label, time[1000], time[1980], time[NR] }'
}

kiosk() {
    both
    awk -v game="$(sed 1,2d $samples/balloon.in)" \
        'BEGIN { for (i = 0; i < 10000; i++) printf "Visitor %d\n%s\nno\n\n", i, game }' >visitors
    # The dog runs out halfway.
    "$carnival" prizes | sed -E 's/,,/,20000,/; s/^(dog.*)20000/\15000/' >fair.csv
    serve released
    serve current
    in_turns
    for build in released current released current released current; do
        wins $build
    done
    sleep 60 | env time -f 'a minute at the greeting: %U s user, %S s system, %w waits' \
        "$carnival" hop --kiosk --scores waiting.carnival >/dev/null
}

# All are today's, every name is different, and each round beats all before it: the worst case.
records() {
    awk -v count="$1" -v now="$(date +%FT%T%:z)" 'BEGIN {
        for (i = 1; i <= count; i++)
            printf "{\"v\":1,\"time\":\"%s\",\"game\":\"balloon\",\"name\":\"Visitor %d\",\"points\":%d,\"prizes\":[\"dog\",\"kitkat\",\"pen\"],\"finished\":true,\"ticket\":%d}\n", now, i, i, i
    }'
}

scores() {
    both
    records 100000 | tee released.jsonl >current.jsonl
    measure 'taking over 100,000 rounds' ./current kiosk --scores current.jsonl </dev/null
    ./released kiosk --scores released.jsonl </dev/null &>/dev/null
    cp released.carnival current.carnival
    measure "current: scores --all, of $release's fair" ./current scores --all --scores current.carnival
    measure "migrating $release's fair" ./current kiosk --scores current.carnival </dev/null
    for command in kiosk 'scores --all' 'scores --all --csv' 'scores --stock'; do
        for build in released current released current released current; do
            measure "$build: $command" ./$build $command --scores $build.carnival </dev/null
        done
    done
    for _ in 1 2 3; do
        measure 'current: scores --report' ./current scores --report --scores current.carnival
    done
}

# bytes COLUMNS ROWS KEYS: all that a game in colour writes, with these keys at its first shot.
bytes() {
    { sleep 0.5; printf 'Asha\r\r'; for key in $3; do sleep 0.1; printf '%b' "$key"; done; sleep 0.1; printf '\025quit\r'; sleep 0.5; } |
        TERM=xterm-256color script --quiet --command "stty cols $1 rows $2; '$carnival' balloon --seed 1" /dev/null | wc -c
}

# A key that moves the marker to another row is the worst, since it changes two.
marker() {
    local - # The option must not outlast this function.
    set -f
    local arrows='\033[B \033[B \033[B \033[B \033[B \033[A \033[A \033[A \033[A \033[A' without
    for size in '80 24' '200 55'; do
        without=$(bytes $size '\033[B')
        printf '%-44s %d bytes a key\n' "the marker at ${size/ / by }" $((($(bytes $size "\033[B $arrows") - without) / 10))
    done
}

# cpu BUILD ARGUMENTS LINES KEYS LAST: the CPU time of a debug build that is given these lines and then,
# one at a time, so many keys. The first skips all motion, and each draws a whole frame. Each run has
# a new fair, since the last release may not open this build's.
cpu() {
    { sleep 0.5; printf '%b\033[C' "$3"; sleep 1; for _ in $(seq "$4"); do printf '\033[C'; sleep 0.02; done; printf '\025%s\r' "$5"; sleep 0.5; } |
        XDG_DATA_HOME=$(mktemp -d -p "$work") CARNIVAL_STOP_CODE=246810 TERM=xterm-256color script --quiet --command \
            "stty cols 200 rows 55; bash -c 'TIMEFORMAT=\"%3U %3S\"; time $1 $2' 2>measured" /dev/null >/dev/null
    awk '{ print $1 + $2 }' measured
}

frame() {
    unpack
    cargo build --locked --quiet
    cargo build --locked --quiet --manifest-path $release/Cargo.toml --target-dir ../last-release
    # scene LABEL ARGUMENTS LINES [LAST LINE]: the medians of three runs of each build, in turns.
    scene() {
        rm -f ./*.frames
        for _ in 1 2 3; do
            for build in debug last-release/debug; do
                echo "$(cpu ../$build/carnival "$2" "$3" 400 "${4:-quit}") $(cpu ../$build/carnival "$2" "$3" 0 "${4:-quit}")" |
                    awk '{ printf "%.2f\n", ($1 - $2) * 1000 / 400 }' >>"${build%/*}.frames"
            done
        done
        printf '%-44s %s ms, and %s ms at %s\n' "a frame of $1" \
            "$(sort -n debug.frames | sed -n 2p)" "$(sort -n last-release.frames | sed -n 2p)" $release
    }
    local round="Asha\\r$(sed 1,2d $samples/balloon.in)\\r" board="balloon --board $samples/balloon.board"
    scene 'the greeting' 'kiosk' '' 246810
    scene 'the wish list' 'balloon --seed 1' 'Asha\r'
    scene 'the board' 'balloon --seed 1' 'Asha\r\r'
    scene 'a clue' "$board --easy" 'Asha\rdog cat kitkat snickers pen\r44\r'
    scene 'a clue that fits no wish' "$board --easy" 'Asha\rdog cat kitkat snickers pen\r02\r'
    scene 'the bonus offer' "$board" "$round"
    scene 'the bonus row' "$board" "${round}yes\r"
    scene 'the start of Hop-n-Win' 'hop --seed 1' ''
    scene 'the carpet' 'hop --seed 1' '\r'
    printf '%s\n' name 'Giant teddy' 'Small teddy' Bubbles 'Sticker sheet' Lollipop Quoits >owners.csv
    scene "an owner's carpet" 'hop --seed 1 --prizes owners.csv' '\r'
    printf 'tile 1\nintegers 144 12\n' >plates.script
    scene 'twelve plates' 'hop --easy --script plates.script' '\r\ri\r'
    { sleep 30; printf 'quit\r'; sleep 0.5; } | TERM=xterm-256color script --quiet --command \
        "stty cols 200 rows 55; env time -o measured -f '%U s user, %S s system, %w waits' '$carnival' hop" /dev/null >/dev/null
    printf '%-44s %s\n' 'half a minute of waiting' "$(cat measured)"
}

# first_run PROJECT CORE: the CPU time of a first `cargo run`.
first_run() {
    rm -rf "build$2"
    env time -o "measured$2" -f '%U %S' taskset --cpu-list "$2" cargo run --quiet --locked \
        --target-dir "build$2" --manifest-path "$1/Cargo.toml" -- --version >/dev/null
    awk -v label="a first cargo run in $1" '{ printf "%-44s %.1f s\n", label, $1 + $2 }' "measured$2"
}

# The two builds run side by side, so that a change in the machine's speed meets both.
build() {
    unpack
    for core in 0 1 0; do
        first_run $release $core &
        first_run ../.. $((1 - core))
        wait $!
    done
}

[ $# -gt 0 ] || set -- input workbooks solve kiosk scores marker frame build
for part; do
    case $part in
        input | workbooks | solve | kiosk | scores | marker | frame | build) "$part" ;;
        *) echo "no such part: $part" >&2; exit 2 ;;
    esac
done
