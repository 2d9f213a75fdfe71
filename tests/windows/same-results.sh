#!/usr/bin/env bash
# The builds for Linux and Windows pack the same bytes, give the same reports, and play the same random games.
set -euo pipefail
shopt -s nullglob
away=$(mktemp -d)
trap 'rm -rf "$away"' EXIT
export XDG_DATA_HOME=$away/data
compared=0

# Reports may differ only in the slashes of paths.
same() {
  build/bin/provost "$@" --json >"$away/linux.json" || (($? != 2))
  tests/windows/provost "$@" --json >"$away/windows.json" || (($? != 2))
  diff <(sed 's|\\\\|/|g' "$away/linux.json") <(sed 's|\\\\|/|g' "$away/windows.json") || { echo "They differ on: $*" >&2 && false; }
  compared=$((compared + 1))
}

for packed in build/samples/*.p{mod,var}; do
  cmp "$packed" "build-windows/samples/${packed##*/}"
done

for module in build/samples/*.pmod; do
  name=$(basename "$module" .pmod)
  for log in "samples/$name"/logs/*.plog; do
    same check "$module" "$log" --state
  done
  build/bin/provost selfplay "$module" --games 10 --mix -o "$away/linux/$name" >/dev/null
  tests/windows/provost selfplay "$module" --games 10 --mix -o "$away/windows/$name" >/dev/null
done
diff -r "$away/linux" "$away/windows"
same audit tests/frozen/format-1-samples

# Lua leaves the spelling of numbers, and powers, to the C library.
cat >"$away/numbers.xml" <<'XML'
<variant format="1" id="numbers" module="crossing"><rule id="numbers"><require on="end-phase" message="{('%s %s'):format(1e15, 1e100)}
  {tostring(1 / 0)} {tostring(0 / 0)} {tostring(-(0 / 0))} {tostring(-0.0)} {('%.17g %5.2f %g %x %a'):format(0.1, 2.675, 1e-5, -1, 1.5)}
  {('%.17g %.17g %.17g %.17g'):format(2 ^ 0.5, 10 ^ -3, 1.1 ^ 7, 3 ^ 1.7)} {tostring(tonumber('0x1.8p1'))} {math.fmod(-7.5, 2)}
  {1 &lt;&lt; 40} {'ä' > 'z'} {('Ä'):lower()}">false</require></rule></variant>
XML
printf '@provost 1\n@module crossing\n@variants numbers\nblue: end-phase\n' >"$away/numbers.plog"
same check samples/crossing "$away/numbers.plog" --variant "$away/numbers.xml"
grep -q ' 1e-05 .* 0.001 ' "$away/windows.json"

if [[ -d ../shared/vassal ]]; then
  mkdir "$away/waterloo"
  cp tests/games/waterloo/module.xml ../shared/games/waterloo/components.xml "$away/waterloo"
  for log in ../shared/games/waterloo/logs/*.plog; do
    same check "$away/waterloo" "$log" --state
  done
  for log in ../shared/vassal/recorded/*.vlog; do
    same check ../shared/vassal/recorded/Skirmish.vmod "$log" --variant samples/vassal-basics --state
  done
  for first in ../shared/vassal/combat/*-1.vlog; do
    same check samples/crossing "${first%1.vlog}"?.vlog --state
  done
  real=../shared/vassal/real
  same check $real/longest-day/buildFile $real/longest-day/*.log --state
  same check $real/tour/tour.mod $real/tour/*.log --state
  same check $real/napoleonics/buildFile.xml $real/napoleonics/*.vlog --state
fi
echo "$compared reports and $(find "$away/windows" -name '*.plog' | wc -l) random games are the same."
