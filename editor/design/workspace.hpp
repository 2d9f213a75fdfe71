#pragma once

#include "editor/canvas/map_canvas.hpp"
#include "editor/document/outline.hpp"
#include "editor/document/recovery.hpp"

#include <thread>

namespace provost::editor {

/// An open project with what the panes share: the selected topic, the problems and the pictures. Every edit goes through it.
class Workspace : public wxEvtHandler {
public:
    enum class Change : std::uint8_t { contents, topic, problems, scan };

    /// The window's part.
    struct Listener {
        std::function<void(Change)> on_change;
        std::function<void(const std::string&, Tone)> tell;
        std::function<void(const std::string&)> show_status;
        /// Ends the editing of any cell, so that what was typed there is deferred.
        std::function<void()> close_cells;
    };

    /// A map's picture, which is decoded on another thread. Only the last one asked for is kept.
    struct Scan {
        std::string file;
        Point size;
        std::shared_ptr<const Picture> picture;
        std::string notice; ///< why there is no picture yet
    };

    Workspace(Project project, const std::filesystem::path& recovery_shelf, Listener listener);

    [[nodiscard]] const Project& project() const { return project_; }
    [[nodiscard]] const Topic& topic() const { return topic_; }
    void select(const Topic& topic);

    /// Tells the user, and gives false, if the edit is refused. The selection follows the transaction's focus if that moves.
    bool edit(const std::string& name, const Part& part, const Edit& change, const std::string& gesture = "");
    /// The same, but throws Unusable.
    void edit_or_throw(const std::string& name, const Part& part, const Edit& change, const std::string& gesture = "");
    void undo();
    void redo();
    void save(const std::function<void(Project&)>& how);

    /// Brings the copy against a crash up to date, as happens a second after any edit. False if that fails.
    bool keep_recovery();
    /// Lets that copy outlive the workspace.
    void leave_for_recovery();
    /// The window hears no more of it.
    void detach();

    /// Holds an edit that is still being typed, in place of any that was held. It is made before anything else happens, or after
    /// a pause in milliseconds.
    void defer(std::function<void()> edit, std::optional<int> pause);
    void flush();
    [[nodiscard]] bool has_deferred() const { return deferred_ != nullptr; }

    /// Tells the user, and gives false, if it throws.
    bool attempt(const std::function<void()>& action) const;
    void tell(const std::string& message, Tone tone = Tone::news) const { listener_.tell(message, tone); }
    void show_status(const std::string& text) const { listener_.show_status(text); }

    /// Nothing until the present contents have been checked.
    [[nodiscard]] const std::optional<std::vector<Fault>>& problems() const { return problems_; }
    [[nodiscard]] const std::shared_ptr<Renderer>& renderer() const { return renderer_; }
    const Scan& scan(const std::string& file);
    /// For another thread. It shares the scan that has been decoded.
    [[nodiscard]] Album fresh_album() const;

    /// Where each map, by id, was last looked at.
    std::map<std::string, Viewport> viewports;

private:
    void retrace(bool moves_focus, Project::Outcome (Project::*step)());
    void after_change(const Project::Outcome& outcome, bool follows_focus);
    void renew_pictures();
    void check_in_background();
    void decode_scan(std::string bytes);

    Project project_;
    Listener listener_;
    Topic topic_;
    Recovery recovery_;
    Words unkept_files_;
    std::function<void()> deferred_;
    bool is_flushing_ = false;
    std::shared_ptr<Renderer> renderer_;
    Scan scan_;
    std::optional<std::vector<Fault>> problems_;
    wxTimer typing_pause_;
    wxTimer checking_pause_;
    wxTimer recovery_pause_;
    bool is_checking_ = false;
    std::jthread checker_; // last, so that the threads stop first
    std::jthread decoder_;
};

} // namespace provost::editor
