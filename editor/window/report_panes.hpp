#pragma once

#include "editor/design/workspace.hpp"
#include "editor/document/checks.hpp"
#include "editor/widgets/text_list.hpp"

namespace provost::editor {

using GoTo = std::function<void(const Origin&)>;

/// Lint's faults, as the work goes on.
class ProblemsPane : public TextList {
public:
    ProblemsPane(wxWindow* parent, GoTo go_to);

    /// The last list stands while the next is being made.
    void refresh(const Workspace& workspace);
    void clear();

private:
    std::vector<Fault> faults_;
};

/// What came of the module's examples, those that failed first.
class ExamplesPane : public wxPanel {
public:
    ExamplesPane(wxWindow* parent, GoTo go_to, std::function<void()> on_run);

    /// Throws Unusable if the module cannot be played.
    void run(const Workspace& workspace);
    void mark_outdated();
    void clear();

private:
    wxStaticText* summary_;
    TextList* list_;
    /// An example is found again by its name, since edits move its line.
    Words names_;
    std::function<std::optional<Origin>(const std::string&)> find_;
};

} // namespace provost::editor
