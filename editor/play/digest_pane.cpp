#include "editor/play/digest_pane.hpp"

#include <fmt/core.h>

#include <ranges>

namespace provost::editor {

DigestPane::DigestPane(wxWindow* parent, std::vector<Digest> digests, std::function<void(const Origin&)> go_to)
    : TextList(parent, {{"Step", 52}, {"Digest", 400}}), digests_(std::move(digests))
{
    SetName("digest");
    on_chosen = [this, go_to = std::move(go_to)](std::size_t row) {
        if (auto* section = targets_.at(row).folded) {
            section->lead = section->lines.size();
            list_lines();
        } else {
            go_to(targets_.at(row).origin);
        }
    };
    list_lines();
}

void DigestPane::list_lines()
{
    const auto plain = wxSystemSettings::GetColour(wxSYS_COLOUR_LISTBOXTEXT);
    std::vector<Row> rows;
    targets_.clear();
    for (auto& digest : std::views::reverse(digests_)) {
        const auto add = [&](int step, const std::string& text, bool is_heading) {
            rows.push_back({{step > 0 ? std::to_string(step) : "", printable(text)}, plain, is_heading});
            targets_.push_back({{digest.file, step}});
        };
        add(0, digest.file, true);
        add(0, digest.summary, false);
        for (auto& section : digest.sections) {
            add(0, section.title, true);
            for (const auto& [text, step] : std::span(section.lines).first(section.lead))
                add(step, text, false);
            if (section.lead < section.lines.size()) {
                add(0, fmt::format("Show {} more", section.lines.size() - section.lead), false);
                rows.back().color = wxSystemSettings::GetColour(wxSYS_COLOUR_GRAYTEXT);
                targets_.back().folded = &section;
            }
        }
    }
    show(std::move(rows), "");
}

} // namespace provost::editor
