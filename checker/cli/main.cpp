#include "checker/cli/command.hpp"
#include "checker/report/report.hpp"
#include "module-format/system/system.hpp"

#include <fmt/core.h>

namespace provost::cli {

void print(std::string_view text)
{
    if (!write_to(Stream::output, text))
        throw Unusable("The output cannot be written.");
}

namespace {

std::string overview()
{
    std::string text = "Provost checks mailed wargames against their rules.\n\nUsage: provost COMMAND ...\n\n";
    for (const auto& command : commands())
        text += fmt::format("  {:<12}{}\n", command.name, command.summary);
    return text + "\nA MODULE is a .pmod or its folder. See also provost COMMAND --help, and provost --version.\n"
                  "Exit codes: 0 legal, 1 illegal (or a fault found), 2 unusable, 3 incomplete.\n";
}

int run(const Words& words)
{
    if (words.empty())
        throw Unusable("Give a command.\n\n" + overview());
    if (words.front() == "--version") {
        print("provost " PROVOST_VERSION "\n");
        return 0;
    }
    if (words.front() == "--man" || words.front() == "--completion") {
        print(words.front() == "--man" ? manual_page() : bash_completion());
        return 0;
    }
    if (words.front() == "--help" || words.front() == "-h" || words.front() == "help") {
        print(overview());
        return 0;
    }
    const auto command = std::ranges::find(commands(), words.front(), &Command::name);
    if (command == commands().end()) {
        Words names;
        for (const auto& each : commands())
            names.push_back(each.name);
        throw Unusable(fmt::format("There is no command \"{}\". {}", words.front(), suggest(words.front(), names)));
    }
    auto arguments = parse_arguments(*command, {words.begin() + 1, words.end()});
    arguments.words = words;
    if (!arguments.has("help"))
        return command->run(arguments);
    print(help_for(*command));
    return 0;
}

void report_error(const Words& words, const std::string& message)
{
    if (contains(words, "--json"))
        write_to(Stream::output, json_report::of_error(message));
    else
        write_to(Stream::errors, fmt::format("provost: {}\n", trim(printable(message, true))));
}

} // namespace
} // namespace provost::cli

int main(int argc, char** argv)
{
    const provost::Words words(argv + 1, argv + argc);
    try {
        return provost::cli::run(words);
    } catch (const std::exception& error) {
        provost::cli::report_error(words, error.what());
        return static_cast<int>(provost::Verdict::unusable);
    }
}
