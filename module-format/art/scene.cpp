#include "module-format/art/scene.hpp"

#include "module-format/base/encoding.hpp"

namespace provost {
namespace {

using SpotShape = Sheet::Spot::Shape;

constexpr Color paper = Color::of(0xf7f3e6);
constexpr Color map_ink = Color::of(0x4a4436);

/// Draws one scene once, layer by layer.
class MapPainter {
public:
    MapPainter(const Pen& pen, const Scene& scene)
        : pen_(pen), scene_(scene), sheet_(*scene.sheet), board_(sheet_.board()), span_(sheet_.span()),
          pixels_(pen.is_on_paper() ? 100 : span_ * pen.zoom()), strength_(scene.scan != nullptr ? scene.overlay : 1)
    {
        const auto view = pen.visible();
        const auto near = view.grown(0.5 * span_);
        for (const auto& spot : sheet_.spots()) {
            if (spot.shape == SpotShape::cell && spot.bounds.meets(view))
                cells_.push_back(&spot);
            if (spot.shape != SpotShape::cell || spot.bounds.meets(near))
                near_.push_back(&spot);
        }
        for (const auto& map : board_.maps()) {
            for (const auto& terrain : map.terrains)
                terrains_.emplace(terrain.id, &terrain);
        }
    }

    void paint() const
    {
        pen_.box(sheet_.extent()).fill(paper);
        if (scene_.scan != nullptr)
            pen_.draw(*scene_.scan, {0, 0, scene_.scan->size().x, scene_.scan->size().y});
        if (strength_ > 0) {
            paint_cells();
            paint_grid();
            paint_connections();
            paint_features();
            paint_numbers();
        }
        for (const auto* spot : near_)
            paint_named(*spot);
    }

private:
    [[nodiscard]] const Area* terrain_of(SpaceId space) const
    {
        const auto fresh = scene_.repainted.find(space);
        const auto found = terrains_.find(fresh != scene_.repainted.end() ? fresh->second : board_[space].terrain);
        return found == terrains_.end() ? nullptr : found->second;
    }

    void paint_cells() const
    {
        const Pen::Scope scope(pen_);
        // The grid's lines cover the jagged edges, and a fill that is not smoothed is several times as fast.
        pen_.smooth(Pen::Smoothing::none);
        for (const auto* spot : cells_) {
            const auto* terrain = terrain_of(spot->space);
            if (terrain != nullptr && (!terrain->is_default || scene_.scan == nullptr)) {
                trace_spot(pen_, sheet_, *spot);
                pen_.fill(color_of(*terrain).faded(strength_));
            }
            if (const auto tint = scene_.tints.find(spot->space); tint != scene_.tints.end()) {
                trace_spot(pen_, sheet_, *spot);
                pen_.fill(tint->second);
            }
        }
        pen_.smooth(Pen::Smoothing::full);
        for (const auto* spot : cells_) {
            if (const auto* terrain = terrain_of(spot->space); terrain != nullptr && pixels_ > 24 && scene_.scan == nullptr)
                draw_pattern(pen_, *terrain, spot->bounds.center(), span_);
        }
    }

    void paint_grid() const
    {
        const auto& lattice = sheet_.lattice();
        if (!lattice || pixels_ < 5)
            return;
        const Pen::Scope scope(pen_);
        pen_.smooth(Pen::Smoothing::quick);
        const auto color = scene_.scan != nullptr ? Color::of(0xb0245c, std::min(1.5 * strength_, 0.8)) : map_ink.faded(0.5);
        const auto& corners = lattice->corners();
        std::vector<Point> outline;
        // Half of a cell's sides are its neighbours' to draw.
        for (const auto* spot : cells_) {
            const auto center = spot->bounds.center();
            const auto sides = board_[spot->space].on_edge ? corners.size() : corners.size() / 2;
            outline.clear();
            for (std::size_t corner = 0; corner <= sides; ++corner)
                outline.push_back(center + corners[corner % corners.size()]);
            pen_.line(outline);
            pen_.stroke(color.faded(pixels_ < 14 ? 0.5 : 1), std::max(span_ / 90, pen_.is_on_paper() ? 0 : 0.9 / pen_.zoom()));
        }
    }

    void paint_connections() const
    {
        for (const auto& connection : sheet_.map().connections) {
            const auto from = board_.find(connection.from);
            const auto to = board_.find(connection.to);
            if (!from || !to || sheet_.spot_of(*from) == nullptr || sheet_.spot_of(*to) == nullptr)
                continue;
            const auto a = sheet_.spot_of(*from)->bounds.center();
            const auto b = sheet_.spot_of(*to)->bounds.center();
            if (connection.feature.empty())
                pen_.line({a, b}).stroke(Color::of(0x8a7f68), span_ / 26);
            if (connection.one_way) {
                const auto ahead = (b - a) * (0.14 * span_ / std::max(length_of(b - a), 1.0));
                const auto middle = (a + b) * 0.5;
                pen_.polygon(std::array{middle + ahead, middle + turned(ahead, 135), middle + turned(ahead, -135)}).fill(map_ink);
            }
        }
    }

    [[nodiscard]] const Feature* feature_numbered(std::size_t number) const
    {
        for (const auto& map : board_.maps()) {
            if (const auto* feature = find_id(map.features, board_.features()[number]))
                return feature;
        }
        return nullptr;
    }

    /// Rivers first, so that roads cross over them.
    void paint_features() const
    {
        for (const bool along : {true, false}) {
            for (std::size_t number = 0; number < board_.features().size(); ++number) {
                if (const auto* feature = feature_numbered(number); feature != nullptr && feature->drawn_along == along)
                    paint_feature(*feature, number);
            }
        }
    }

    /// A brown line is lost among a scan's own browns, so there it is bolder, and has a white edge.
    void paint_feature(const Feature& feature, std::size_t number) const
    {
        const double weight = scene_.scan != nullptr && !feature.drawn_along ? 1.6 : 1;
        if (scene_.scan != nullptr) {
            auto edging = feature;
            edging.color = "#ffffff";
            paint_stretches(edging, number, 1.7 * weight);
        }
        paint_stretches(feature, number, weight);
    }

    void paint_stretches(const Feature& feature, std::size_t number, double weight) const
    {
        for (const auto* spot : near_) {
            const auto& edges = board_[spot->space].edges;
            for (const auto& edge : edges) {
                const auto* other = edge.feature == number ? sheet_.spot_of(edge.to) : nullptr;
                // Each stretch is drawn from one end. A long one is drawn from an end that is no cell, since those are all near.
                if (other == nullptr || std::pair(spot->shape, spot->space) < std::pair(other->shape, other->space))
                    continue;
                double lane = 0;
                for (const auto& beside : edges) {
                    if (beside.to == edge.to && beside.feature != number && spot->shape != SpotShape::cell)
                        lane += beside.feature < number ? 0.5 : -0.5;
                }
                draw_stretch(pen_, sheet_, feature, *spot, *other, lane, weight);
            }
        }
    }

    void paint_numbers() const
    {
        if (!scene_.shows_numbers || pixels_ < 44)
            return;
        std::vector<std::pair<const std::string*, Point>> labels;
        labels.reserve(cells_.size());
        for (const auto* spot : cells_)
            labels.emplace_back(&board_[spot->space].id, spot->bounds.center() - Point{0, 0.31 * span_});
        pen_.label(labels, 0.135 * span_, scene_.scan != nullptr ? Color::of(0xb0245c) : map_ink.faded(0.8));
    }

    void paint_named(const Sheet::Spot& spot) const
    {
        const auto& space = board_[spot.space];
        const auto center = spot.bounds.center();
        const bool is_off_scan =
            scene_.scan == nullptr || !Rect{0, 0, scene_.scan->size().x, scene_.scan->size().y}.holds(center);
        if (space.name.empty() || (strength_ == 0 && !is_off_scan) || !spot.bounds.grown(span_).meets(pen_.visible()))
            return;
        if (spot.shape != SpotShape::cell) {
            const auto* terrain = terrain_of(spot.space);
            trace_spot(pen_, sheet_, spot);
            pen_.fill_and_stroke(
                (terrain != nullptr ? color_of(*terrain) : Color::of(0xfffdf6)).faded(is_off_scan ? 1 : strength_), map_ink,
                span_ / 45);
            if (const auto tint = scene_.tints.find(spot.space); tint != scene_.tints.end()) {
                trace_spot(pen_, sheet_, spot);
                pen_.fill(tint->second);
            }
        }
        Lettering lettering{.size = 0.17 * span_, .bold = true, .room = 1.25 * span_, .halo = true};
        if (spot.shape == SpotShape::cell) {
            pen_.write(space.name, center + Point{0, 0.4 * span_}, lettering);
        } else if (spot.shape == SpotShape::place) {
            pen_.write(space.name, center + Point{0, 0.34 * span_},
                       {.size = 0.2 * span_, .bold = true, .rise = 0, .room = 2 * span_, .halo = true});
        } else if (spot.shape == SpotShape::box) {
            pen_.write(space.name, {center.x, spot.bounds.y + 0.19 * span_},
                       {.size = 0.21 * span_, .bold = true, .room = 0.9 * spot.bounds.width});
        } else {
            const auto last_word = space.name.rfind(' ');
            pen_.write(space.name.substr(last_word + 1), center + Point{0, 0.08 * span_},
                       {.size = 0.4 * span_, .color = map_ink, .bold = true, .room = 0.9 * span_});
            pen_.write(space.name.substr(0, last_word), center - Point{0, 0.36 * span_},
                       {.size = 0.15 * span_, .color = map_ink, .room = 0.9 * span_});
        }
    }

    const Pen& pen_;
    const Scene& scene_;
    const Sheet& sheet_;
    const Board& board_;
    double span_;
    double pixels_; ///< across a cell
    double strength_;
    std::vector<const Sheet::Spot*> cells_; ///< those in view
    std::vector<const Sheet::Spot*> near_;  ///< all whose names or features may reach into view
    std::unordered_map<std::string_view, const Area*> terrains_;
};

void draw_tags(const Pen& pen, const Sheet& sheet, const Sheet::Spot& spot, const std::vector<Tag>& tags)
{
    const double span = sheet.span();
    const bool is_legible = span * pen.zoom() > 75;
    auto flag = spot.bounds.center() + Point{-0.42, -0.2} * span;
    auto marker = spot.bounds.center() + Point{0.44, -0.16} * span;
    const auto owner = std::ranges::find_if(tags, [](const Tag& tag) { return tag.color.has_value(); });
    const auto shade = owner != tags.end() ? owner->color.value_or(white) : white;
    Words texts;
    for (const auto& tag : tags) {
        if (!tag.figure.empty()) {
            pen.box(Rect::around(marker, 0.3 * span, 0.3 * span), 0.15 * span).fill_and_stroke(shade, black, span / 50);
            pen.write(tag.figure, marker,
                      {.size = 0.19 * span, .color = shade.is_dark() ? white : black, .bold = true, .room = 0.28 * span});
            marker.y += 0.32 * span;
        }
        if (!tag.color) {
            texts.push_back(tag.text);
            continue;
        }
        pen.box(Rect::around(flag, 0.17 * span, 0.17 * span), 0.03 * span).fill_and_stroke(*tag.color, black, span / 80);
        if (is_legible)
            pen.write(tag.text.substr(0, first_character(tag.text).length), flag,
                      {.size = 0.12 * span, .color = tag.color->is_dark() ? white : black, .bold = true});
        flag.y += 0.2 * span;
    }
    const double rise = spot.shape == SpotShape::cell ? 0.36 : -0.42;
    if (is_legible && !texts.empty())
        pen.write(
            join(texts, ", "), spot.bounds.center() + Point{0, rise * span},
            {.size = 0.115 * span, .color = map_ink, .room = (spot.shape == SpotShape::cell ? 0.7 : 1.6) * span, .halo = true});
}

} // namespace

void draw_arrow(const Pen& pen, const Sheet& sheet, const std::vector<SpaceId>& spaces, Color color)
{
    std::vector<Point> points;
    for (const auto space : spaces) {
        if (const auto* spot = sheet.spot_of(space);
            spot != nullptr && (points.empty() || points.back() != spot->bounds.center()))
            points.push_back(spot->bounds.center());
    }
    draw_arrow(pen, std::move(points), sheet.span(), color);
}

void draw_arrow(const Pen& pen, std::vector<Point> points, double span, Color color)
{
    if (points.size() < 2)
        return;
    const auto heading = [&](Point from, Point to) { return (to - from) * (span / length_of(to - from)); };
    const auto ahead = heading(points[points.size() - 2], points.back()) * 0.17;
    points.front() = points.front() + heading(points[0], points[1]) * 0.35;
    const std::array head{points.back() + ahead, points.back() + turned(ahead, 130), points.back() + turned(ahead, -130)};
    for (const auto& [ink, width] : {std::pair(white, 0.11), {color, 0.06}}) {
        for (std::size_t step = 1; step < points.size(); ++step)
            pen.line({points[step - 1], points[step]});
        pen.stroke(ink, width * span);
        pen.polygon(head).fill_and_stroke(ink, ink, (width - 0.05) * span);
    }
}

void trace_spot(const Pen& pen, const Sheet& sheet, const Sheet::Spot& spot)
{
    if (const auto& lattice = sheet.lattice(); spot.shape == SpotShape::cell && lattice)
        pen.polygon(lattice->corners(), spot.bounds.center());
    else if (spot.shape == SpotShape::place)
        pen.oval(spot.bounds);
    else
        pen.box(spot.bounds, spot.shape == SpotShape::box ? 0.08 * sheet.span() : 0);
}

void outline_space(const Pen& pen, const Sheet& sheet, SpaceId space, Color color, double pixels)
{
    if (const auto* spot = sheet.spot_of(space)) {
        trace_spot(pen, sheet, *spot);
        pen.stroke(color, pixels / pen.zoom());
    }
}

void Renderer::draw(const Pen& pen, const Scene& scene)
{
    MapPainter(pen, scene).paint();
    const auto view = pen.visible().grown(0.3 * scene.sheet->span());
    for (const auto& [space, tags] : scene.tags) {
        if (const auto* spot = scene.sheet->spot_of(space); spot != nullptr && spot->bounds.meets(view))
            draw_tags(pen, *scene.sheet, *spot, tags);
    }
    draw_tabletop(pen, scene.tabletop);
    for (const auto& token : scene.tokens) {
        if (token.bounds.meets(view))
            draw(pen, token);
    }
    for (const auto space : scene.flagged) {
        if (const auto* spot = scene.sheet->spot_of(space)) {
            trace_spot(pen, *scene.sheet, *spot);
            pen.fill_and_stroke(Color::of(0xd32f2f, 0.15), Color::of(0xd32f2f), 0.07 * scene.sheet->span());
        }
    }
    for (const auto& arrow : scene.arrows)
        draw_arrow(pen, *scene.sheet, arrow);
}

} // namespace provost
