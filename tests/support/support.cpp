#include "tests/support/support.hpp"

#include "checker/replay/check.hpp"
#include "checker/script/sandbox.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/xml/source.hpp"

#include <fmt/core.h>

#include <iostream>

namespace provost::testing {

Scratch::Scratch() : folder_(make_temporary_folder()) {}

Scratch::~Scratch()
{
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::write(const std::string& name, std::string_view bytes)
{
    save_file(folder_ / name, bytes);
    return path(name);
}

bool lacks_reference_files()
{
    const bool is_absent = !std::filesystem::exists("../shared/vassal");
    if (is_absent)
        std::cout << "SKIPPED: the reference files are not beside the project\n";
    return is_absent;
}

Run run_provost(const std::string& arguments)
{
    return shell("\"${PROVOST:-build/bin/provost}\" " + arguments);
}

Module crossing_with(const std::string& xml)
{
    Scratch scratch;
    const auto extra = scratch.write("extra.xml", R"(<variant format="1" id="extra" module="*">)" + xml + "</variant>");
    return open_module("samples/crossing", {extra});
}

CheckedGame play(const std::string& moves, const std::string& xml, bool trust)
{
    auto checked =
        check_logs(crossing_with(xml), {{"game", std::string(crossing_header) + "@variants extra\n" + moves}}, {trust});
    for (auto& finding : checked.findings)
        finding.origin.line -= finding.origin.file == "game" ? 4 : finding.origin.line;
    return checked;
}

Words brief(const CheckedGame& checked)
{
    return brief(checked.findings);
}

Words brief(const std::vector<Finding>& findings)
{
    Words lines;
    for (const auto& finding : findings)
        lines.push_back(fmt::format("{} {} {}", finding.origin.line, name_of(finding.kind), finding.rule));
    return lines;
}

std::string place_of(const CheckedGame& checked, const std::string& piece)
{
    return ask(checked, fmt::format("piece('{}').at", piece));
}

std::string ask(const CheckedGame& checked, const std::string& expression)
{
    Faults faults;
    const auto function = checked.rules->sandbox().compile({{expression}, {}, Sandbox::Form::expression}, faults);
    faults.refuse_if_blocking();
    return spell(checked.game->evaluate(function), *checked.rules, &checked.game->position());
}

std::string replaced(std::string text, std::string_view from, std::string_view to)
{
    if (text.find(from) == std::string::npos)
        throw std::logic_error(fmt::format("the text holds no \"{}\"", from));
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

} // namespace provost::testing
