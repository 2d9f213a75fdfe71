#include "editor/document/rewriting.hpp"

#include "module-format/base/encoding.hpp"
#include "module-format/xml/grammar.hpp"

#include <fmt/core.h>

namespace provost::editor {

std::string rewrite_words(const std::string& text, const WordChange& change)
{
    std::string rewritten;
    for (std::size_t at = 0; at < text.size();) {
        auto end = at;
        while (end < text.size() && is_id(std::string_view(text).substr(end, 1)))
            ++end;
        rewritten += end > at ? change(text.substr(at, end - at), at) : text.substr(end++, 1);
        at = end;
    }
    return rewritten;
}

void rewrite_logic(Transaction& transaction, Element& element,
                   const std::function<std::string(const LuaWord&, const Origin&)>& change)
{
    const auto* rule = rule_for(element.name);
    if (rule == nullptr)
        return;
    const auto from = [&](const std::string& file, int line) {
        return [&change, file, line](const LuaWord& word) { return change(word, {file, line + word.line}); };
    };
    for (auto& attribute : element.attributes) {
        const auto* known = rule->find(attribute.name);
        if (attribute.name == "message" && known != nullptr)
            attribute.value = rewrite_message(attribute.value, from(element.origin.file, attribute.line));
        else if (known != nullptr && known->syntax == Syntax::lua)
            attribute.value = rewrite_lua(attribute.value, from(element.origin.file, attribute.line));
    }
    if (rule->text == Syntax::lua)
        element.text = rewrite_lua(element.text, from(element.origin.file, element.text_line));
    if (const auto file = element.get("file"); element.name == "script" && transaction.source().files.contains(file)) {
        const auto lua = decode_text(transaction.source().files.at(file));
        if (auto rewritten = rewrite_lua(lua, from(transaction.source().shown_name(file), 1)); rewritten != lua)
            transaction.put_file(file, std::move(rewritten));
    }
}

void remark(Transaction& transaction, const Origin& origin, const std::string& message)
{
    const auto text = fmt::format("{}:{}: {}", std::filesystem::path(origin.file).filename().string(), origin.line, message);
    if (!contains(transaction.remarks, text))
        transaction.remarks.push_back(text);
}

void remark_on(Transaction& transaction, const Origin& origin, const std::string& word, std::string_view sort)
{
    remark(transaction, origin, fmt::format("\"{}\" was left as it is. Change it if it means the {}.", word, sort));
}

} // namespace provost::editor
