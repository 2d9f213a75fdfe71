#pragma once

#include "editor/document/checks.hpp"
#include "editor/document/new_project.hpp"
#include "editor/document/outline.hpp"
#include "tests/support/support.hpp"

#include <catch2/catch.hpp>

namespace provost::testing {

inline editor::Project open_sample(const std::string& name)
{
    return editor::Project(editor::open_source("samples/" + name));
}

inline editor::Fields answered(editor::Fields form, const std::map<std::string, std::string>& answers)
{
    for (const auto& [key, value] : answers) {
        const auto field = std::ranges::find(form, key, &editor::Field::key);
        REQUIRE(field != form.end());
        field->value = value;
    }
    return form;
}

/// The first element with this name and, if one is given, this id.
inline Address address_of(const editor::Project& project, const std::string& name, const std::string& id = "")
{
    std::optional<Address> found;
    visit_elements(project.source(), [&](const Element& element, const Address& address) {
        if (!found && element.name == name && (id.empty() || element.get("id") == id))
            found = address;
    });
    return found.value();
}

inline editor::Project::Outcome change(editor::Project& project, const editor::Edit& edit)
{
    return project.edit("test", project.root().address, edit);
}

inline editor::Project::Outcome set(editor::Project& project, const Address& address, const std::string& key,
                                    const std::string& value)
{
    const auto fields = editor::fields_of(project, {address});
    const auto field = std::ranges::find(fields, key, &editor::Field::key);
    REQUIRE(field != fields.end());
    return project.edit("test", address,
                        [&](editor::Transaction& transaction) { editor::set_field(transaction, address, *field, value); });
}

inline Words problems_of(const editor::Project& project)
{
    Words messages;
    for (const auto& fault : editor::find_problems(*project.module(), project.reading_faults()))
        messages.push_back(to_string(fault));
    return messages;
}

inline Words failed_examples(const editor::Project& project)
{
    Words failures;
    for (const auto& outcome : editor::run_examples(*project.module()))
        append(failures, outcome.failures);
    return failures;
}

inline const Contents& contents_of(const editor::Project& project)
{
    return project.world(project.root())->contents;
}

inline const Board& board_of(const editor::Project& project)
{
    return project.world(project.root())->board;
}

inline SpaceId space(const editor::Project& project, const std::string& id)
{
    return board_of(project).find(id).value();
}

} // namespace provost::testing
