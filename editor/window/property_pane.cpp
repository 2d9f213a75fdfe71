#include "editor/window/property_pane.hpp"

#include "editor/design/tasks.hpp"
#include "editor/widgets/field_form.hpp"

namespace provost::editor {
namespace {

/// Text with a button that asks for it in a dialog. A colour also shows itself.
class AskingProperty : public wxLongStringProperty {
public:
    AskingProperty(const wxString& label, const wxString& name, bool is_color, std::function<void()> ask)
        : wxLongStringProperty(label, name), is_color_(is_color), ask_(std::move(ask))
    {
    }

    [[nodiscard]] wxSize OnMeasureImage(int /*item*/) const override
    {
        return is_color_ ? wxPG_DEFAULT_IMAGE_SIZE : wxSize(0, 0);
    }

    void OnCustomPaint(wxDC& dc, const wxRect& rect, wxPGPaintData& /*data*/) override
    {
        const auto color = Color::parse(from_wx(GetValueAsString()), system_color(wxSYS_COLOUR_WINDOW));
        const auto byte = [](double share) { return static_cast<unsigned char>(share * 255); };
        dc.SetBrush(wxColour(byte(color.red), byte(color.green), byte(color.blue)));
        dc.DrawRectangle(rect);
    }

protected:
    bool DisplayEditorDialog(wxPropertyGrid* /*grid*/, wxVariant& /*value*/) override
    {
        // The cell shows only the start of a long text, so the answer does not go through it.
        ask_();
        return false;
    }

private:
    bool is_color_;
    std::function<void()> ask_;
};

bool has_several_lines(const Field& field)
{
    return field.value.find('\n') != std::string::npos || field.control == Field::Control::statements ||
           field.control == Field::Control::log;
}

wxVariant shown_value(const Field& field)
{
    if (field.control == Field::Control::flag)
        return (field.value.empty() ? field.fallback : field.value) == "true";
    if (const auto offered = offered_by(field); field.control == Field::Control::choice)
        return static_cast<long>(std::ranges::find(offered, field.value) - offered.begin());
    return to_wx(has_several_lines(field) ? single_spaced(field.value.substr(0, 200)) : field.value);
}

} // namespace

PropertyPane::PropertyPane(wxWindow* parent)
    : wxPropertyGridManager(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                            wxPG_DESCRIPTION | wxPG_HIDE_MARGIN | wxPG_SPLITTER_AUTO_CENTER | wxPG_TOOLTIPS | wxBORDER_NONE,
                            "properties")
{
    AddPage();
    SetDescBoxHeight(FromDIP(84));
    auto* grid = GetGrid();
    grid->SetVerticalSpacing(4);
    grid->SetLineColour(is_dark_theme() ? "#444444" : "#e2e2e2");
    grid->SetCaptionBackgroundColour(wxSystemSettings::GetColour(wxSYS_COLOUR_BTNFACE));
    grid->SetCaptionTextColour(wxSystemSettings::GetColour(wxSYS_COLOUR_BTNTEXT));
    // While the window is first laid out, the pane may be smaller than its own description box.
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) { event.Skip(event.GetSize().y > FromDIP(60)); });
    Bind(wxEVT_PG_CHANGED, [this](wxPropertyGridEvent& event) { on_changed(*event.GetProperty()); });
}

void PropertyPane::attach(Workspace* workspace)
{
    workspace_ = workspace;
    GetGrid()->Clear();
    properties_.clear();
    fields_.clear();
    heading_.clear();
    if (workspace != nullptr)
        show_fields();
}

void PropertyPane::ask_about(const Field& field)
{
    if (field.control == Field::Control::picture)
        choose_picture(this, *workspace_, Part(part_), field.key);
    else if (const auto answer = ask_for_value(
                 this, field, [this](const std::string& lua) { return complete(workspace_->project(), part_, lua); }))
        change(field, *answer);
}

wxPGProperty* PropertyPane::make_property(std::size_t place)
{
    using enum Field::Control;
    const auto& field = fields_[place];
    const auto label = to_wx(field.label);
    const auto name = to_wx(std::to_string(place));
    wxPGProperty* property = nullptr;
    if (field.control == flag) {
        property = new wxBoolProperty(label, name);
        property->SetAttribute(wxPG_BOOL_USE_CHECKBOX, true);
    } else if (field.control == choice) {
        property = new wxEnumProperty(label, name, to_wx(captions_of(field, offered_by(field))));
    } else if (field.control == open_choice) {
        property = new wxEditEnumProperty(label, name, to_wx(field.choices), {}, "");
    } else if (field.control == line) {
        property = new wxStringProperty(label, name);
    } else {
        property = new AskingProperty(label, name, field.control == color,
                                      [this, place] { CallAfter([this, asked = fields_[place]] { ask_about(asked); }); });
        property->ChangeFlag(wxPG_PROP_READONLY, has_several_lines(field));
    }
    property->SetHelpString(to_wx(field.help));
    property->SetAttribute(wxPG_ATTR_HINT, to_wx(field.fallback));
    return property;
}

void PropertyPane::show_fields()
{
    const auto& project = workspace_->project();
    const auto& topic = workspace_->topic();
    auto fields = fields_of(project, topic.part);
    const auto [title, help] = heading_of(project, topic.part);
    const auto heading = title + (topic.part.is_borrowed ? " (read only)" : "");
    const bool is_alike =
        heading == heading_ && std::ranges::equal(fields, fields_, [](const Field& a, const Field& b) {
            return needs_same_control(a, b) && a.fallback == b.fallback && has_several_lines(a) == has_several_lines(b);
        });
    part_ = topic.part;
    heading_ = heading;
    fields_ = std::move(fields);
    auto* grid = GetGrid();
    if (!is_alike) {
        grid->Clear();
        properties_.clear();
        auto* own = grid->Append(new wxPropertyCategory(to_wx(heading)));
        wxPGProperty* assigned = nullptr;
        for (std::size_t place = 0; place < fields_.size(); ++place) {
            const bool is_assigned = fields_[place].home == Field::Home::assignment;
            assigned = is_assigned && assigned == nullptr ? grid->Append(new wxPropertyCategory("Its properties")) : assigned;
            properties_.push_back(grid->AppendIn(is_assigned ? assigned : own, make_property(place)));
            properties_.back()->Enable(!part_.is_borrowed);
        }
        SetDescription(to_wx(heading), to_wx(help));
    }
    for (std::size_t place = 0; place < fields_.size(); ++place) {
        if (properties_[place] != grid->GetSelection() || !grid->IsEditorsValueModified())
            grid->SetPropertyValue(properties_[place], shown_value(fields_[place]));
    }
    grid->Refresh();
}

void PropertyPane::refresh(Workspace::Change change)
{
    // Not at once, since the change may have come from one of the grid's own editors.
    if (change == Workspace::Change::contents || change == Workspace::Change::topic) {
        CallAfter([this] {
            if (workspace_ != nullptr)
                show_fields();
        });
    }
}

void PropertyPane::close_cells()
{
    if (GetGrid()->IsEditorsValueModified())
        GetGrid()->CommitChangesFromEditor();
}

void PropertyPane::edit_field(std::string_view key)
{
    if (const auto found = std::ranges::find(fields_, key, &Field::key); found != fields_.end())
        GetGrid()->SelectProperty(properties_[static_cast<std::size_t>(found - fields_.begin())], true);
}

void PropertyPane::change(const Field& field, const std::string& value)
{
    workspace_->defer(
        [&workspace = *workspace_, part = part_, field, value] {
            workspace.edit("Change " + fold(field.label), part,
                           [&](Transaction& transaction) { set_field(transaction, part.address, field, value); });
        },
        0);
}

void PropertyPane::on_changed(const wxPGProperty& property)
{
    const auto found = std::ranges::find(properties_, &property);
    if (found == properties_.end() || workspace_ == nullptr)
        return;
    const auto& field = fields_[static_cast<std::size_t>(found - properties_.begin())];
    if (field.control == Field::Control::flag)
        change(field, property.GetValue().GetBool() ? "true" : "false");
    else if (field.control == Field::Control::choice)
        change(field, offered_by(field).at(static_cast<std::size_t>(property.GetChoiceSelection())));
    else
        change(field, from_wx(property.GetValueAsString()));
}

} // namespace provost::editor
