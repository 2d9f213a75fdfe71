#include "module-format/art/print.hpp"

#include <fmt/core.h>

#include <set>

namespace provost {
namespace {

struct Slot {
    const Counter* counter;
    Rect rect;
};

/// One size to a sheet, so that every cut runs from edge to edge. The block is centred, so its mirror image falls on itself.
std::vector<std::vector<Slot>> fill_sheets(const std::vector<const Counter*>& counters, Point size, const PrintJob& job)
{
    const auto paper = size_of(job.paper);
    const auto pitch = size + Point{2, 2} * job.bleed;
    const auto columns = static_cast<std::size_t>((paper.x - 2 * page_margin) / pitch.x);
    const auto rows = static_cast<std::size_t>((paper.y - 2 * page_margin) / pitch.y);
    if (columns == 0 || rows == 0)
        throw Unusable(
            fmt::format("{} is {:.0f} by {:.0f} mm, and does not fit on the page.", counters.front()->name, size.x, size.y));
    const double left = (paper.x - pitch.x * static_cast<double>(columns)) / 2;
    std::vector<std::vector<Slot>> sheets;
    for (std::size_t place = 0; place < counters.size(); ++place) {
        if (place % (columns * rows) == 0)
            sheets.emplace_back();
        const auto column = static_cast<double>(place % columns);
        const auto row = static_cast<double>((place / columns) % rows);
        sheets.back().push_back(
            {counters[place], {left + column * pitch.x + job.bleed, page_margin + row * pitch.y + job.bleed, size.x, size.y}});
    }
    return sheets;
}

void draw_cut_marks(const Pen& pen, const std::vector<Slot>& slots, double bleed)
{
    Rect block;
    std::set<double> across;
    std::set<double> down;
    for (const auto& [counter, rect] : slots) {
        block = block.with(rect.grown(bleed + 0.5));
        across.insert({rect.x, rect.x + rect.width});
        down.insert({rect.y, rect.y + rect.height});
    }
    constexpr double length = 3.5;
    for (const double x : across)
        pen.line({{x, block.y}, {x, block.y - length}}).line({{x, block.y + block.height}, {x, block.y + block.height + length}});
    for (const double y : down)
        pen.line({{block.x, y}, {block.x - length, y}}).line({{block.x + block.width, y}, {block.x + block.width + length, y}});
    pen.stroke(black, 0.15);
}

} // namespace

std::vector<const Counter*> Printer::counters_of(const PrintJob& job) const
{
    if (!job.only.empty() && find_id(contents_.kinds, job.only) == nullptr)
        throw Unusable(fmt::format("There is no kind \"{}\". {}", job.only, suggest(job.only, ids_of(contents_.kinds))));
    std::vector<const Counter*> counters;
    for (const auto& counter : contents_.counters) {
        if (job.only.empty() || counter.kind == job.only)
            counters.push_back(&counter);
    }
    return counters;
}

std::vector<Page> Printer::counter_sheets(const PrintJob& job)
{
    std::map<std::pair<double, double>, std::vector<const Counter*>> by_size;
    for (const auto* counter : counters_of(job)) {
        const auto size = look_of(contents_, *counter, Showing::front).size;
        by_size[{size.x, size.y}].push_back(counter);
    }
    std::vector<std::vector<Slot>> sheets;
    for (const auto& [size, counters] : by_size)
        append(sheets, fill_sheets(counters, {size.first, size.second}, job));
    // If any has a back, every sheet gets one, or printing on both sides would fall out of step.
    const bool two_sided =
        std::ranges::any_of(counters_of(job), [&](const Counter* counter) { return has_back(contents_, *counter); });
    const auto paper = size_of(job.paper);
    std::vector<Page> pages;
    for (std::size_t number = 0; number < sheets.size() * (two_sided ? 2 : 1); ++number) {
        const bool is_back = two_sided && number % 2 == 1;
        const auto sheet = two_sided ? number / 2 : number;
        auto slots = sheets[sheet];
        for (auto& slot : slots)
            slot.rect.x = is_back ? paper.x - slot.rect.x - slot.rect.width : slot.rect.x;
        const auto footer =
            fmt::format("{}: counters, sheet {} of {}{}", title_, sheet + 1, sheets.size(), is_back ? ", backs" : "");
        pages.push_back({paper, [=, this, bleed = job.bleed](const Pen& pen) {
                             for (const auto& [counter, rect] : slots)
                                 draw_face(pen, look_of(contents_, *counter, is_back ? Showing::back : Showing::front), rect,
                                           album_, bleed);
                             draw_cut_marks(pen, slots, bleed);
                             write_footer(pen, paper, footer);
                         }});
    }
    return pages;
}

Page Printer::counter_picture(const PrintJob& job)
{
    constexpr double gap = 1.5;
    constexpr double widest = 200;
    std::vector<std::pair<Look, Rect>> faces;
    Rect all;
    Point corner;
    for (const auto* counter : counters_of(job)) {
        for (const auto showing : {Showing::front, Showing::back}) {
            if (showing == Showing::back && !has_back(contents_, *counter))
                continue;
            auto look = look_of(contents_, *counter, showing);
            if (corner.x > 0 && corner.x + look.size.x > widest)
                corner = {0, all.height + gap};
            const Rect rect{corner.x, corner.y, look.size.x, look.size.y};
            faces.emplace_back(std::move(look), rect);
            all = all.with(rect);
            corner.x += rect.width + gap;
        }
    }
    if (faces.empty())
        throw Unusable("There is no counter to draw.");
    return {{all.width, all.height}, [this, faces](const Pen& pen) {
                for (const auto& [look, rect] : faces)
                    draw_face(pen, look, rect, album_);
            }};
}

} // namespace provost
