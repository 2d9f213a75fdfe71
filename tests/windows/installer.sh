#!/usr/bin/env bash
# Installs into a fresh Windows, uses what is installed, plays a game against the Linux build, and uninstalls.
set -euo pipefail
trap 'echo "tests/windows/installer.sh:$LINENO: this step failed." >&2' ERR
checkout=$PWD
away=$(mktemp -d)
export WINEPREFIX=$away/wine
unset XDG_DATA_HOME WINEPATH
trap '/usr/lib/wine/wineserver --kill || true; rm -rf "$away"' EXIT
cd "$away"

wine() { "$checkout/packaging/windows/wine" "$@"; }
registry() { wine reg query "HKCU\\Software\\$1" "${@:2}" | tr -d '\r'; }
await() {
  for _ in {1..300}; do
    "$@" && return
    sleep 0.2
  done
  false
}
title_starts() { [[ $(xdotool getactivewindow getwindowname 2>/dev/null) == "$1"* ]]; }
is_gone() { [[ ! -e $1 ]]; }

"$checkout/packaging/windows/start-wine" >wine.log 2>&1
user=$WINEPREFIX/drive_c/users/$(id -un)
installed=$user/AppData/Local/Programs/Provost
wine reg add 'HKCU\Software\Classes\.vlog' /ve /d VASSAL.log /f >/dev/null

# The second time is an upgrade.
wine "$checkout"/build-windows/packages/*-setup.exe /S
wine "$checkout"/build-windows/packages/*-setup.exe /S
samples=$installed/share/provost/samples
ls "$installed"/{share/doc/provost/players-guide.md,licences/{Provost,glib2.0,wxwidgets3.2,LGPL-2.1}.txt} >/dev/null
ls "$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Provost.lnk" >/dev/null
for ending in pmod pvar plog; do
  [[ $(registry "Classes\\.$ending" /ve) == *"Provost.$ending"* ]]
done
[[ $(registry 'Classes\.vlog' /s) == *VASSAL.log*OpenWithProgids*Provost.vlog* ]]

windows() { wine "$installed/bin/provost.exe" "$@"; }
linux() { XDG_DATA_HOME=$away/linux "$checkout/build/bin/provost" "$@"; }

cp "$samples"/logs/frederick/logs/campaign{,-faulty}.plog .
windows check "$samples/frederick.pmod" campaign.plog | tail -1 | grep '^legal'
windows check "$samples/frederick.pmod" campaign-faulty.plog --html page.html >report.txt || (($? == 1))
grep -q '<article' page.html
if [[ -d $checkout/../shared/vassal ]]; then
  real=$checkout/../shared/vassal/real/longest-day
  windows check "$real/buildFile" "$real/0606-1.log" --digest >digest.txt || (($? == 3))
  grep -q '^Moves, longest first' digest.txt
  diff digest.txt <(linux check "$real/buildFile" "$real/0606-1.log" --digest)
fi

# Ann on Windows and Bob on Linux exchange their dice and seal their mails.
game=("$samples/crossing.pmod" "Spiel gegen Böb.plog")
printf 'move b1 0404 0504\r\nmove b2 0404 0505\r\nend-phase\r\nattack r1 b1 b2\r\n' |
  windows play "${game[@]}" --as blue --player blue=Ann --player red=Bob --dice exchange --orders usual >/dev/null
linux play "${game[@]}" --as red </dev/null >/dev/null
printf '/roll\nend-phase\n' | windows play "${game[@]}" >/dev/null
printf 'move r4 0904\nend-phase\nend-phase\n' | linux play "${game[@]}" >/dev/null
grep -q '^@roll ' "${game[1]}"
windows check "${game[@]}" | tee windows.txt
linux check "${game[@]}" | diff - windows.txt
grep -q 'Sealed by blue' windows.txt
grep -q 'Sealed by red' windows.txt
key=$user/AppData/Roaming/Provost/key
[[ $(stat -c %a "$key") == *0 ]]

# As a double click opens a module and a game. Wine reads only the associations of all users, so the command is looked up here.
opens_as() {
  [[ $(registry "Classes\\Provost.${1##*.}\\shell\\open\\command" /ve) =~ \"([^\"]*)\"\ \"%1\" ]]
  wine "${BASH_REMATCH[1]}" "$1" >>wine.log 2>&1 &
  await title_starts "$2"
  sleep 3
  [[ -z ${PROVOST_SHOTS:-} ]] || import -window root "$PROVOST_SHOTS/installed-${1##*.}.png"
}
cp "$samples/frederick.pmod" "Фридрих 2.pmod"
opens_as "Фридрих 2.pmod" "Frederick's Campaigns (Фридрих 2.pmod)"
opens_as "${game[1]}" "The Crossing: Ann and Bob"
# Nothing is removed from under a running editor.
wine "$installed/uninstall.exe" /S "_?=C:\\users\\$(id -un)\\AppData\\Local\\Programs\\Provost" || true
[[ -e $samples/crossing.pmod ]]
wine taskkill /f /im provost-editor.exe >/dev/null

mkdir "Mein Stick é"
unzip -q "$checkout"/build-windows/packages/*.zip -d "Mein Stick é"
wine "Mein Stick é/Provost/bin/provost.exe" print "Mein Stick é/Provost/share/provost/samples/crossing.pmod" -o counters.pdf
pdffonts counters.pdf | grep -q DejaVuSans

cp "$key" key.before
cp "${game[1]}" "$samples/mine.plog"
wine "$installed/uninstall.exe" /S
await is_gone "$installed/bin"
await is_gone "$installed/uninstall.exe"
sleep 2
cmp "$key" key.before
[[ $(find "$installed" -type f) == "$samples/mine.plog" ]]
[[ $(registry 'Classes\.vlog' /s) == *VASSAL.log* && $(registry Classes /s) != *Provost* ]]
echo "The installer and the zip work."
