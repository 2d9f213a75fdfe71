#include "checker/cli/command.hpp"
#include "module-format/base/fault.hpp"

#include <boost/program_options/errors.hpp>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <fmt/core.h>

namespace provost::cli {
namespace {

namespace po = boost::program_options;

std::string usage_of(const Command& command)
{
    return std::string(trim(fmt::format("provost {} {}", command.name, join(command.operands, " ")))) +
           (command.options.empty() ? "" : " [options]");
}

std::string long_name(const Option& option)
{
    return split(option.name, ',').front();
}

[[noreturn]] void refuse(const Command& command, const std::string& problem)
{
    throw Unusable(fmt::format("{}\nUsage: {}\nSee provost {} --help.", problem, usage_of(command), command.name));
}

std::vector<po::option> parse_words(const Command& command, const Words& words)
{
    po::options_description known;
    Words names;
    known.add_options()("help,h", "");
    for (const auto& option : command.options) {
        names.push_back("--" + long_name(option));
        if (option.value.empty())
            known.add_options()(option.name.c_str(), "");
        else
            known.add_options()(option.name.c_str(), po::value<std::string>());
    }
    try {
        // An abbreviation that works today would break when an option is added.
        const int style = po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
        return po::command_line_parser(words).options(known).style(style).run().options;
    } catch (const po::unknown_option& error) {
        refuse(command,
               fmt::format("There is no option {}{}", error.get_option_name(), did_you_mean(error.get_option_name(), names)));
    } catch (const po::error& error) {
        refuse(command, error.what());
    }
}

} // namespace

Arguments parse_arguments(const Command& command, const Words& words)
{
    Arguments arguments;
    for (const auto& option : parse_words(command, words))
        append(option.string_key.empty() ? arguments.operands : arguments.options[option.string_key], option.value);
    if (arguments.has("help"))
        return arguments;
    for (const auto& option : command.options) {
        if (!option.repeats && arguments.all(long_name(option)).size() > 1)
            refuse(command, fmt::format("--{} is given twice.", long_name(option)));
    }
    const auto wanted = command.operands.size();
    if (arguments.operands.size() < wanted && !command.operands[arguments.operands.size()].starts_with('['))
        refuse(command, fmt::format("{} is missing.", split(command.operands[arguments.operands.size()], '.').front()));
    if (arguments.operands.size() > wanted && (wanted == 0 || command.operands.back().find("...") == npos))
        refuse(command, fmt::format("\"{}\" is one word too many.", arguments.operands[wanted]));
    return arguments;
}

std::string help_for(const Command& command)
{
    auto text = fmt::format("Usage: {}\n\n{}\n\n", usage_of(command), command.summary);
    for (const auto& option : command.options) {
        const auto names = split(option.name, ',');
        text += fmt::format("  {:<22}{}\n",
                            fmt::format("{}--{} {}", names.size() > 1 ? "-" + names[1] + ", " : "", names[0], option.value),
                            option.help);
    }
    return text + fmt::format("  {:<22}{}\n", "-h, --help", "show this help");
}

} // namespace provost::cli
