#include "editor/design/map_tools.hpp"

#include "editor/document/map_edits.hpp"
#include "editor/widgets/field_form.hpp"

#include <cmath>

namespace provost::editor {
namespace {

class MapTool : public Tool {
public:
    explicit MapTool(ToolContext context) : context_(std::move(context)) {}

    bool press(const Press& /*press*/) override { return false; }

protected:
    [[nodiscard]] const Sheet& sheet() const { return context_.canvas.sheet(); }
    [[nodiscard]] const Board& board() const { return sheet().board(); }
    [[nodiscard]] const Address& map() const { return context_.map.address; }
    [[nodiscard]] Point center_of(SpaceId space) const { return sheet().spot_of(space)->bounds.center(); }

    void edit(const std::string& name, const Edit& change) const { context_.workspace.edit(name, context_.map, change); }

    void mark_pointed(const Pen& pen, std::optional<Point> pointer) const
    {
        if (const auto space = pointer ? sheet().space_at(*pointer) : std::nullopt)
            outline_space(pen, sheet(), *space, pointer_color, 2);
    }

    [[nodiscard]] std::optional<std::string> ask_name(const std::string& title, const std::string& name) const
    {
        std::optional<std::string> answer;
        ask(&context_.canvas, title, {{"name", "Name", Field::Control::line, name}},
            [&](const Fields& answers) { answer = value_of(answers, "name"); });
        return answer;
    }

    ToolContext context_;
};

/// A tool that acts on each point along a drag, however fast the pointer moves, and makes one edit of it all.
class StrokeTool : public MapTool {
public:
    using MapTool::MapTool;

    bool press(const Press& press) override
    {
        erases_ = press.is_second_button || press.with_shift;
        last_ = press.at;
        touch(last_);
        return true;
    }

    void drag(Point to) override
    {
        const int steps = static_cast<int>(std::clamp(length_of(to - last_) / (sheet().span() / 12), 1.0, 5000.0));
        for (int step = 1; step <= steps; ++step)
            touch(last_ + (to - last_) * (1.0 * step / steps));
        last_ = to;
    }

    void double_click(Point at) override
    {
        press({at});
        release(at);
    }

protected:
    virtual void touch(Point point) = 0;

    bool erases_ = false;

private:
    Point last_;
};

void lay_paint(Transaction& transaction, const ToolContext& context, const std::set<SpaceId>& spaces, bool erases)
{
    if (context.paint.element == "region")
        paint_region(transaction, context.map.address, context.paint.id, spaces, erases);
    else
        paint_terrain(transaction, context.map.address, erases ? "" : context.paint.id, spaces);
}

class AreaBrush : public StrokeTool {
public:
    using StrokeTool::StrokeTool;

    bool press(const Press& press) override
    {
        tints_before_ = context_.canvas.scene().tints;
        return StrokeTool::press(press);
    }

    void release(Point /*at*/) override
    {
        const auto spaces = std::exchange(touched_, {});
        edit((erases_ ? "Erase " : "Paint ") + context_.paint.id,
             [&](Transaction& transaction) { lay_paint(transaction, context_, spaces, erases_); });
    }

    void abandon() override
    {
        touched_.clear();
        context_.canvas.scene().repainted.clear();
        context_.canvas.scene().tints = tints_before_;
        context_.canvas.redraw(sheet().extent());
    }

    void draw(const Pen& pen, std::optional<Point> pointer) const override
    {
        for (const auto space : pointer ? under(*pointer) : std::vector<SpaceId>{})
            outline_space(pen, sheet(), space, pointer_color, 2);
    }

private:
    [[nodiscard]] std::vector<SpaceId> under(Point point) const
    {
        const auto space = sheet().space_at(point);
        auto spaces = space ? board().within(*space, board()[*space].cell ? context_.radius : 0) : std::vector<SpaceId>{};
        std::erase_if(spaces, [&](SpaceId each) { return sheet().spot_of(each) == nullptr; });
        return spaces;
    }

    void touch(Point point) override
    {
        auto& scene = context_.canvas.scene();
        const auto& terrains = sheet().map().terrains;
        const auto found = std::ranges::find_if(terrains, &Area::is_default);
        const auto usual = found != terrains.end() ? found->id : "";
        for (const auto space : under(point)) {
            if (!touched_.insert(space).second)
                continue;
            if (context_.paint.element == "terrain")
                scene.repainted[space] = erases_ ? usual : context_.paint.id;
            else if (erases_)
                scene.tints.erase(space);
            else
                scene.tints[space] = region_tint(sheet().map(), context_.paint.id);
            context_.canvas.redraw(sheet().spot_of(space)->bounds);
        }
    }

    std::set<SpaceId> touched_;
    std::map<SpaceId, Color> tints_before_;
};

class EdgeBrush : public StrokeTool {
public:
    using StrokeTool::StrokeTool;

    void release(Point /*at*/) override
    {
        const auto edges = std::exchange(edges_, {});
        end_.reset();
        if (!edges.empty())
            edit((erases_ ? "Erase " : "Draw ") + context_.paint.id,
                 [&](Transaction& transaction) { draw_edges(transaction, map(), context_.paint.id, edges, erases_); });
    }

    void abandon() override
    {
        edges_.clear();
        end_.reset();
    }

    void draw(const Pen& pen, std::optional<Point> pointer) const override
    {
        auto shown = feature();
        if (erases_)
            shown = {{}, "#d32f2f", shown.drawn_along, {}, "dashed"};
        for (const auto& [a, b] : edges_)
            draw_stretch(pen, sheet(), shown, *sheet().spot_of(a), *sheet().spot_of(b));
        if (!follows_sides()) {
            mark_pointed(pen, pointer);
        } else if (const auto side = pointer ? side_at(*pointer) : std::nullopt) {
            const auto [from, to] = sheet().side_between(*sheet().spot_of(side->first), *sheet().spot_of(side->second));
            pen.line({from, to}).stroke(pointer_color, 4 / pen.zoom());
        }
    }

private:
    [[nodiscard]] Feature feature() const
    {
        const auto* found = find_id(sheet().map().features, context_.paint.id);
        return found != nullptr ? Feature{*found, found->color, found->drawn_along, {}, found->line} : Feature{};
    }

    [[nodiscard]] bool follows_sides() const { return feature().drawn_along && sheet().lattice(); }

    /// Only near the middle of a side, so that passing a corner does not take the third side that meets there.
    [[nodiscard]] std::optional<Edge> side_at(Point point) const
    {
        const auto space = sheet().space_at(point);
        if (!space)
            return std::nullopt;
        for (const auto other : board()[*space].neighbors) {
            if (sheet().spot_of(other) != nullptr && length_of(center_of(*space) - center_of(other)) < 1.3 * sheet().span() &&
                length_of((center_of(*space) + center_of(other)) * 0.5 - point) < 0.19 * sheet().span())
                return Edge{std::min(*space, other), std::max(*space, other)};
        }
        return std::nullopt;
    }

    void touch(Point point) override
    {
        if (const auto side = side_at(point); follows_sides()) {
            if (side && !contains(edges_, *side))
                edges_.push_back(*side);
            return;
        }
        const auto space = sheet().space_at(point);
        if (!space || space == end_ || (end_ && length_of(center_of(*space) - point) > 0.45 * sheet().span()))
            return;
        if (end_ && board().is_next_to(*end_, *space))
            edges_.emplace_back(*end_, *space);
        end_ = space;
    }

    std::vector<Edge> edges_;
    std::optional<SpaceId> end_;
};

class Bucket : public MapTool {
public:
    using MapTool::MapTool;

    void click(const Press& press) override
    {
        const auto start = sheet().space_at(press.at);
        if (!start)
            return;
        if (context_.paint.element == "feature" || context_.paint.id.empty()) {
            context_.workspace.tell("Choose a terrain or a region to fill with.", Tone::refusal);
            return;
        }
        std::set<std::size_t> walls;
        for (const auto& feature : sheet().map().features) {
            if (feature.drawn_along && press.with_shift)
                walls.insert(
                    static_cast<std::size_t>(std::ranges::find(board().features(), feature.id) - board().features().begin()));
        }
        const auto spaces = flood_from(board(), *start, context_.paint.element == "region" ? context_.paint.id : "", walls);
        edit("Fill with " + context_.paint.id,
             [&](Transaction& transaction) { lay_paint(transaction, context_, spaces, press.is_second_button); });
    }

    void draw(const Pen& pen, std::optional<Point> pointer) const override { mark_pointed(pen, pointer); }
};

class Pointer : public MapTool {
public:
    using MapTool::MapTool;

    bool press(const Press& press) override
    {
        const auto space = sheet().space_at(press.at);
        start_ = now_ = press.at;
        held_ = space && !board()[*space].cell && !press.is_second_button && definition(*space) ? space : std::nullopt;
        return held_.has_value();
    }

    void drag(Point to) override { now_ = to; }
    void abandon() override { held_.reset(); }

    void release(Point at) override
    {
        const auto held = std::exchange(held_, std::nullopt);
        const auto address = held ? definition(*held) : std::nullopt;
        if (!held || !address || length_of(at - start_) * context_.canvas.viewport().zoom < 4) {
            click({start_});
            return;
        }
        // A track is placed by its first box.
        const auto first = std::ranges::find_if(
            sheet().spots(), [&](const Sheet::Spot& spot) { return board()[spot.space].origin == board()[*held].origin; });
        const auto center =
            center_of(sheet().spot_of(*held)->shape == Sheet::Spot::Shape::track ? first->space : *held) + at - start_;
        edit("Move space", [&](Transaction& transaction) { move_space(transaction, transaction.focus = *address, center); });
    }

    void click(const Press& press) override
    {
        const auto space = sheet().space_at(press.at);
        context_.workspace.select({{(space ? definition(*space) : std::nullopt).value_or(map()), context_.map.is_borrowed}});
    }

    void double_click(Point at) override
    {
        const auto space = sheet().space_at(at);
        if (!space || !board()[*space].cell)
            return;
        if (const auto name = ask_name("Name " + board()[*space].id, board()[*space].name))
            edit("Name cell", [&](Transaction& transaction) { name_cell(transaction, map(), *space, *name); });
    }

    void draw(const Pen& pen, std::optional<Point> pointer) const override
    {
        if (!held_) {
            mark_pointed(pen, pointer);
            return;
        }
        for (const auto other : board()[*held_].neighbors) {
            if (sheet().spot_of(other) != nullptr && board()[other].origin != board()[*held_].origin)
                pen.line({center_of(other), center_of(*held_) + now_ - start_}).stroke(pointer_color, 1.5 / pen.zoom());
        }
        const Pen::Scope scope(pen);
        pen.shift(now_ - start_);
        outline_space(pen, sheet(), *held_, pointer_color);
    }

private:
    [[nodiscard]] std::optional<Address> definition(SpaceId space) const
    {
        return definition_of(context_.workspace.project().source_of(context_.map), map(), board()[space]);
    }

    std::optional<SpaceId> held_;
    Point start_;
    Point now_;
};

class Placer : public MapTool {
public:
    Placer(const ToolContext& context, std::string element) : MapTool(context), element_(std::move(element)) {}

    void click(const Press& press) override
    {
        const auto space = sheet().space_at(press.at);
        const bool names_cell = element_ == "space" && space && board()[*space].cell;
        const auto name =
            ask_name(names_cell ? "Name " + board()[*space].id : "New " + element_, names_cell ? board()[*space].name : "");
        if (name && names_cell)
            edit("Name cell", [&](Transaction& transaction) { name_cell(transaction, map(), *space, *name); });
        else if (name)
            edit("Add " + element_, [&](Transaction& transaction) { add_space(transaction, map(), element_, *name, press.at); });
    }

    void draw(const Pen& pen, std::optional<Point> pointer) const override
    {
        if (!pointer)
            return;
        const double span = sheet().span();
        if (element_ == "box")
            pen.box(Rect::around(*pointer, 4.2 * span, 2.2 * span)).stroke(pointer_color, 2 / pen.zoom());
        else if (sheet().space_at(*pointer))
            mark_pointed(pen, pointer);
        else
            pen.oval(Rect::around(*pointer, 0.6 * span, 0.6 * span)).stroke(pointer_color, 2 / pen.zoom());
    }

private:
    std::string element_;
};

class Connector : public MapTool {
public:
    using MapTool::MapTool;

    bool press(const Press& press) override { return (from_ = sheet().space_at(press.at)).has_value(); }
    void abandon() override { from_.reset(); }

    void release(Point at) override
    {
        const auto from = std::exchange(from_, std::nullopt);
        const auto feature = context_.paint.element == "feature" ? context_.paint.id : "";
        if (const auto to = sheet().space_at(at); from && to && to != from)
            edit("Connect spaces",
                 [&](Transaction& transaction) { toggle_connection(transaction, map(), {*from, *to}, feature); });
    }

    void draw(const Pen& pen, std::optional<Point> pointer) const override
    {
        mark_pointed(pen, pointer);
        if (from_ && pointer)
            pen.line({center_of(*from_), *pointer}).stroke(pointer_color, 3 / pen.zoom());
    }

private:
    std::optional<SpaceId> from_;
};

class Omitter : public StrokeTool {
public:
    using StrokeTool::StrokeTool;

    void abandon() override { cells_.clear(); }

    void release(Point /*at*/) override
    {
        Words labels;
        for (const auto cell : std::exchange(cells_, {}))
            labels.push_back(label_of(sheet().map().grid.value_or(Grid{}), cell));
        if (!labels.empty())
            edit(erases_ ? "Put cells back" : "Leave cells out",
                 [&](Transaction& transaction) { omit_cells(transaction, map(), labels, !erases_); });
    }

    void draw(const Pen& pen, std::optional<Point> pointer) const override
    {
        const auto& lattice = sheet().lattice();
        if (!lattice)
            return;
        for (const auto cell : cells_)
            pen.polygon(lattice->corners(), lattice->center_of(cell)).fill(Color::of(erases_ ? 0x2e7d32 : 0xd32f2f, 0.5));
        if (pointer)
            pen.polygon(lattice->corners(), lattice->center_of(lattice->cell_at(*pointer))).stroke(pointer_color, 2 / pen.zoom());
    }

private:
    void touch(Point point) override
    {
        const auto& lattice = sheet().lattice();
        const auto& grid = sheet().map().grid;
        if (lattice && grid && is_on(*grid, lattice->cell_at(point)) && !contains(cells_, lattice->cell_at(point)))
            cells_.push_back(lattice->cell_at(point));
    }

    std::vector<Cell> cells_;
};

} // namespace

Color region_tint(const Map& map, const std::string& region)
{
    const auto* area = find_id(map.regions, region);
    return Color::parse(area != nullptr ? area->color : "", Color::of(0x8e44ad)).faded(0.45);
}

std::shared_ptr<Tool> make_pointer(const ToolContext& context)
{
    return std::make_shared<Pointer>(context);
}

std::shared_ptr<Tool> make_brush(const ToolContext& context)
{
    if (context.paint.element == "feature")
        return std::make_shared<EdgeBrush>(context);
    return context.paint.id.empty() ? make_bucket(context) : std::make_shared<AreaBrush>(context);
}

std::shared_ptr<Tool> make_bucket(const ToolContext& context)
{
    return std::make_shared<Bucket>(context);
}

std::shared_ptr<Tool> make_placer(const ToolContext& context, const std::string& element)
{
    return std::make_shared<Placer>(context, element);
}

std::shared_ptr<Tool> make_connector(const ToolContext& context)
{
    return std::make_shared<Connector>(context);
}

std::shared_ptr<Tool> make_omitter(const ToolContext& context)
{
    return std::make_shared<Omitter>(context);
}

} // namespace provost::editor
