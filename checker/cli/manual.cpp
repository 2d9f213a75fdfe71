#include "checker/cli/command.hpp"

#include <fmt/core.h>

namespace provost::cli {
namespace {

std::string in_roff(std::string_view text)
{
    return join(split(text, '-'), "\\-");
}

} // namespace

std::string manual_page()
{
    std::string page = ".TH PROVOST 1 \"\" \"Provost " PROVOST_VERSION R"roff("
.SH NAME
provost \- check mailed wargames against their rules
.SH SYNOPSIS
.B provost
.IR COMMAND " ..."
.SH DESCRIPTION
Provost says whether each move of a logged game was legal, cites the rule and shows the arithmetic.
A MODULE is a .pmod or its folder.
.SH COMMANDS
)roff";
    for (const auto& command : commands()) {
        page += fmt::format(".SS \"{}\"\n{}\n", trim(command.name + " " + join(command.operands, " ")), in_roff(command.summary));
        for (const auto& option : command.options) {
            const auto names = split(option.name, ',');
            page += fmt::format(".TP\n\\fB{}\\-\\-{}\\fR {}\n{}\n", names.size() > 1 ? "\\-" + names[1] + ", " : "",
                                in_roff(names[0]), option.value, in_roff(option.help));
        }
    }
    return page + R"roff(.SH OPTIONS
.TP
.BR \-\-help ", " \-\-version
List the commands; show the version.
.TP
.BR \-\-man ", " \-\-completion
Write this page; write the completion for bash.
.SH EXIT STATUS
0 legal; 1 illegal, or a fault found; 2 unusable input; 3 nothing illegal, but something unchecked.
.SH FILES
.TP
.I ~/.local/share/provost
Your key, secrets and games, and the folders modules and variants. XDG_DATA_HOME moves it.
.TP
.I /usr/share/doc/provost
The manual.
.SH SEE ALSO
.BR provost\-editor (1)
)roff";
}

std::string bash_completion()
{
    Words names;
    std::string cases;
    for (const auto& command : commands()) {
        Words options{"--help"};
        for (const auto& option : command.options)
            options.push_back("--" + split(option.name, ',').front());
        names.push_back(command.name);
        cases += fmt::format("    {}) words='{}' ;;\n", command.name, join(options, " "));
    }
    return fmt::format(R"bash(# bash completion for provost
_provost() {{
  local words current=${{COMP_WORDS[COMP_CWORD]}}
  case ${{COMP_WORDS[1]}} in
{}  esac
  if ((COMP_CWORD == 1)); then
    words='{} --help --version'
  elif [[ ${{COMP_WORDS[COMP_CWORD - 1]}} == --dice ]]; then
    words='table exchange referee'
  elif [[ $current != -* ]]; then
    return
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}}
complete -o default -F _provost provost
)bash",
                       cases, join(names, " "));
}

} // namespace provost::cli
