#include "checker/audit/vocabulary.hpp"

#include "checker/game/move.hpp"

namespace provost {

ModuleVocabulary::ModuleVocabulary(const Module& module, const Ruleset* rules) : rules_(rules)
{
    names_.insert(fold(module.version));
    learn(module.contents);
    for (const auto& variant : module.variants) {
        names_.insert(fold(variant.id));
        learn(variant.contents);
    }
}

void ModuleVocabulary::learn(const Contents& contents)
{
    const auto add = [](std::set<std::string>& known, const Words& words) {
        for (const auto& word : words)
            known.insert(fold(word));
    };
    add(sides_, ids_of(contents.sides));
    add(actions_, ids_of(contents.actions));
    add(kinds_, ids_of(contents.kinds));
    add(names_, ids_of(contents.settings));
    add(names_, ids_of(contents.properties));
    add(names_, ids_of(contents.rules));
    for (const auto& action : contents.actions) {
        add(names_, ids_of(action.params));
        for (const auto& param : action.params)
            add(names_, param.choices);
    }
}

bool ModuleVocabulary::is_name(const std::string& word) const
{
    const auto dash = word.rfind('-');
    const bool is_created_piece =
        dash != std::string::npos && kinds_.contains(word.substr(0, dash)) && parse_integer(word.substr(dash + 1));
    if (is_created_piece || names_.contains(word) || sides_.contains(word))
        return true;
    return rules_ != nullptr && (rules_->find_counter(word) || rules_->board().find(word) ||
                                 !rules_->counters_named(word).empty() || !rules_->spaces_named(word).empty());
}

bool ModuleVocabulary::has_room_for(const LoggedMove& move) const
{
    return rules_ == nullptr || provost::has_room_for(move, *rules_);
}

} // namespace provost
