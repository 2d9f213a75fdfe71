// Changes each figure in a module's Lua and charts, to see whether an example notices.
#include "checker/workshop/examples.hpp"
#include "module-format/base/lua_tokens.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

std::string another(double figure)
{
    return format_number(figure > 0 && figure < 1 ? 2 * figure : figure + 1);
}

/// The Lua that decides verdicts. Hints, messages and set-ups do not.
std::vector<Code*> deciding_code(Contents& contents)
{
    std::vector<Code*> all;
    all.reserve(contents.scripts.size());
    for (auto& script : contents.scripts)
        all.push_back(&script);
    for (auto& property : contents.properties)
        all.push_back(&property.derived);
    for (auto& value : contents.values)
        all.push_back(&value.base);
    for (auto& phase : contents.sequence ? std::span(contents.sequence->phases) : std::span<Phase>())
        append(all, {&phase.when, &phase.acting});
    for (auto& action : contents.actions) {
        all.push_back(&action.effect);
        for (auto& param : action.params)
            append(all, {&param.cost, &param.deal});
    }
    for (auto& rule : contents.rules) {
        for (auto& clause : rule.clauses)
            append(all, {&clause.body, &clause.when, &clause.each_list});
    }
    return all;
}

/// Nought, the first of a list and the start of a loop are no figures of a game's.
bool is_figure(const std::vector<LuaToken>& tokens, std::size_t place)
{
    const auto behind = [&](std::size_t by) { return place >= by ? tokens[place - by].text : ""; };
    const auto number = tokens[place].type == LuaToken::Type::number ? parse_number(tokens[place].text) : std::nullopt;
    return number.value_or(0) != 0 && behind(1) != "[" && behind(3) != "for" && (*number != 1 || behind(2) != "range");
}

class FigureChanger {
public:
    FigureChanger(Module module, const std::vector<ExampleResult>& results) : module_(std::move(module))
    {
        for (const auto& result : results)
            order_.push_back(&result);
    }

    std::vector<ChangedFigure> change_all()
    {
        change_in(module_.contents);
        for (auto& variant : module_.variants)
            change_in(variant.contents);
        return std::move(figures_);
    }

private:
    void change_in(Contents& contents)
    {
        for (auto* code : deciding_code(contents))
            change_code(*code);
        for (auto& chart : contents.charts) {
            for (auto& row : chart.rows) {
                for (std::size_t column = 0; column < row.cells.size(); ++column)
                    change_cell(chart, row, column);
            }
        }
    }

    void change_code(Code& code)
    {
        const auto text = code.text;
        const auto tokens = lua_tokens(text);
        for (std::size_t place = 0; place < tokens.size(); ++place) {
            if (!is_figure(tokens, place))
                continue;
            const auto& token = tokens[place];
            const auto changed = another(parse_number(token.text).value_or(0));
            code.text.replace(static_cast<std::size_t>(token.text.data() - text.data()), token.text.size(), changed);
            figures_.push_back({{code.origin.file, code.origin.line + token.line},
                                std::string(trim(split(text, '\n').at(static_cast<std::size_t>(token.line)))),
                                std::string(token.text),
                                changed,
                                is_noticed("")});
            code.text = text;
        }
    }

    void change_cell(const Chart& chart, ChartRow& row, std::size_t column)
    {
        const auto text = row.cells[column];
        const auto number = parse_number(text.starts_with('+') ? text.substr(1) : text);
        if (!number)
            return;
        row.cells[column] = another(*number);
        const auto heading = column < chart.columns.size() && chart.columns.size() > 1 ? ", column " + chart.columns[column] : "";
        figures_.push_back({row.origin, fmt::format("{}, row {}{}", chart.name, row.key, heading), text, row.cells[column],
                            is_noticed(key_of_cell(row, column))});
        row.cells[column] = text;
    }

    /// With a cell, it asks only the examples that read it.
    bool is_noticed(const std::string& cell)
    {
        ExampleRunner runner(module_);
        const auto witness = std::ranges::find_if(order_, [&](const ExampleResult* result) {
            return (cell.empty() || result->reached.contains(cell)) && !runner.run(*result->example).failures.empty();
        });
        if (witness == order_.end())
            return false;
        // The next figure is most likely noticed by this example or one after it.
        std::ranges::rotate(order_, witness);
        return true;
    }

    Module module_;
    std::vector<const ExampleResult*> order_;
    std::vector<ChangedFigure> figures_;
};

} // namespace

std::string key_of_cell(const ChartRow& row, std::size_t column)
{
    return fmt::format("{} {} {}", to_string(row.origin), row.key, column);
}

std::vector<ChangedFigure> change_figures(const Module& module, const std::vector<ExampleResult>& results)
{
    return FigureChanger(module, results).change_all();
}

} // namespace provost
