// The designer of a kind of counter or card.
#include "editor/design/part_cards.hpp"
#include "editor/design/tasks.hpp"
#include "editor/design/view.hpp"
#include "editor/document/parts.hpp"

#include <wx/wrapsizer.h>

namespace provost::editor {
namespace {

class FaceView : public View {
public:
    FaceView(wxWindow* parent, Workspace& workspace, const Topic& subject)
        : View(parent, workspace, subject),
          preview_(new DrawingPanel(this, [this](const Pen& pen, const Rect& room) { draw(pen, room); })),
          pages_(new wxChoice(this, wxID_ANY)), cards_(new PartCards(this, workspace))
    {
        preview_->SetName("faces");
        preview_->SetMinSize({-1, FromDIP(196)});
        preview_->SetToolTip("Click a counter to see it large, or a large face to design it");
        preview_->Bind(wxEVT_LEFT_DOWN, [this](wxMouseEvent& event) { on_click(preview_->to_drawing(event.GetPosition())); });
        pages_->Append(to_wx(Words{"Front", "Back", "Properties"}));
        pages_->SetName("page");
        pages_->SetSelection(0);
        pages_->Bind(wxEVT_CHOICE, [this](wxCommandEvent&) { turn_to(pages_->GetSelection()); });
        auto* buttons = new wxBoxSizer(wxHORIZONTAL);
        buttons->Add(pages_, wxSizerFlags().Expand().DoubleBorder(wxRIGHT));
        for (const auto& [label, element] :
             {std::pair("Label", "label"), {"Symbol", "symbol"}, {"Image", "image"}, {"Property", "property"}}) {
            auto* button = make_button(this, label, "add", "Add one", [this, name = std::string(element)] { add(name); });
            button->Enable(!part().is_borrowed);
            buttons->Add(button, wxSizerFlags().Expand().Border(wxRIGHT));
        }
        auto* copy = make_button(this, "Front to Back", "duplicate", "Give the back a copy of the front's design", [this] {
            workspace_.edit("Copy the front", part(),
                            [this](Transaction& transaction) { copy_front_to_back(transaction, part().address); });
        });
        copy->Enable(!part().is_borrowed);
        buttons->Add(copy, wxSizerFlags().Expand().Border(wxRIGHT));
        auto* column = new wxBoxSizer(wxVERTICAL);
        column->Add(preview_, wxSizerFlags().Expand());
        column->Add(buttons, wxSizerFlags().Expand().DoubleBorder(wxLEFT | wxTOP));
        column->Add(cards_, wxSizerFlags(1).Expand());
        SetSizer(column);
    }

    void refresh(Workspace::Change change) override
    {
        if (change == Workspace::Change::problems || change == Workspace::Change::scan) {
            cards_->show_problems();
            return;
        }
        const bool is_new_topic = std::exchange(shown_, workspace_.topic()) != workspace_.topic();
        if (const auto within = project().enclosing(shown_.part, page_elements); within && is_new_topic)
            pages_->SetSelection(
                static_cast<int>(std::ranges::find(page_elements, project()[*within].name) - page_elements.begin()));
        world_ = project().world(part());
        kind_ = project()[part()].get("id");
        show_page();
        if (is_new_topic)
            cards_->show_topic();
    }

    void reveal(const Origin& origin) override { cards_->reveal(origin); }

private:
    static inline const Words page_elements{"face", "back", "property"};

    [[nodiscard]] const std::string& page() const { return page_elements[static_cast<std::size_t>(pages_->GetSelection())]; }

    void turn_to(int page)
    {
        workspace_.flush();
        pages_->SetSelection(page);
        show_page();
    }

    void show_page()
    {
        std::vector<Part> parts;
        for (const auto& child : project().children_of(part(), page())) {
            parts.push_back(child);
            append(parts, project().children_of(child));
        }
        if (page() == "property" || parts.empty())
            parts.insert(parts.begin(), part());
        cards_->show(parts);
        preview_->Refresh();
    }

    void add(const std::string& element)
    {
        const auto file = element == "image" ? ask_file_to_open(this, "Add a Picture", picture_files) : std::nullopt;
        if (element == "image" && !file)
            return;
        const std::string side = page() == "back" ? "back" : "face";
        workspace_.edit("Add " + element, part(), [&](Transaction& transaction) {
            const auto face = element == "property" ? part().address : find_child(transaction.source(), part().address, side);
            const auto picture = file ? add_file(transaction, *file, read_file(*file)) : "";
            set_attribute(transaction[add_part(transaction, face ? *face : add_part(transaction, part().address, side), element)],
                          "file", picture);
        });
    }

    [[nodiscard]] std::vector<Counter> samples() const
    {
        constexpr std::size_t most_shown = 60;
        std::vector<Counter> counters;
        for (const auto& counter : world_->contents.counters) {
            if (counter.kind == kind_ && counters.size() < most_shown)
                counters.push_back(counter);
        }
        const auto& sides = world_->contents.sides;
        if (counters.empty())
            counters.push_back({{"sample", "Sample"}, kind_, sides.empty() ? "" : sides.front().id});
        return counters;
    }

    void draw(const Pen& pen, const Rect& room)
    {
        const auto counters = samples();
        const auto& contents = world_->contents;
        const auto& chosen = counters[std::min(chosen_, counters.size() - 1)];
        const auto ink = system_color(wxSYS_COLOUR_WINDOWTEXT);
        spots_.clear();
        double left = 14;
        for (const auto showing : {Showing::front, Showing::back}) {
            const auto look = look_of(contents, chosen, showing);
            auto rect = fitted(look, {0, 12, 200, room.height - 42});
            rect.x = std::exchange(left, left + rect.width + 16);
            if (showing == Showing::front || has_back(contents, chosen))
                workspace_.renderer()->draw(pen, look, rect);
            else
                pen.box(rect, 8).stroke(ink.faded(0.5), 1, {5, 4});
            const bool is_open = pages_->GetSelection() == static_cast<int>(showing);
            const auto* back = has_back(contents, chosen) ? "Back" : "No back";
            pen.write(showing == Showing::front ? "Front" : back, {rect.center().x, room.height - 15},
                      {.size = 14, .color = ink, .bold = is_open});
            spots_.push_back(rect);
        }
        constexpr double pitch = 58;
        const auto columns = static_cast<std::size_t>(std::max((room.width - left) / pitch, 1.0));
        for (std::size_t place = 0; place < std::min(counters.size(), 3 * columns); ++place) {
            const std::size_t row = place / columns;
            Token token{.look = look_of(contents, counters[place], Showing::front), .is_selected = &counters[place] == &chosen};
            token.bounds = fitted(token.look, {left + 6 + pitch * static_cast<double>(place % columns),
                                               14 + pitch * static_cast<double>(row), 50, 50});
            workspace_.renderer()->draw(pen, token);
            spots_.push_back(token.bounds);
        }
    }

    void on_click(Point point)
    {
        const auto spot = std::ranges::find_if(spots_, [&](const Rect& rect) { return rect.holds(point); }) - spots_.begin();
        if (spot < 2)
            turn_to(static_cast<int>(spot));
        else if (spot < std::ssize(spots_))
            chosen_ = static_cast<std::size_t>(spot - 2);
        preview_->Refresh();
    }

    DrawingPanel* preview_;
    wxChoice* pages_;
    PartCards* cards_;
    std::shared_ptr<const World> world_;
    std::string kind_;
    Topic shown_;
    std::size_t chosen_ = 0;
    std::vector<Rect> spots_; ///< the large front and back, and then the small counters
};

} // namespace

View* make_face_view(wxWindow* parent, Workspace& workspace, const Topic& subject)
{
    return new FaceView(parent, workspace, subject);
}

} // namespace provost::editor
