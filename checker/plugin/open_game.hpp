#pragma once

#include "checker/plugin/json_pen.hpp"
#include "checker/views/counter_view.hpp"
#include "checker/views/form.hpp"
#include "checker/views/record_view.hpp"
#include "checker/views/turn_view.hpp"
#include "module-format/art/scene.hpp"

namespace provost {

Json json_of(const Prose& prose);
Json json_of(const std::vector<Form::Field>& fields);

/// The game on a host's board, Provost's or VASSAL's. It takes requests and gives views as JSON, and decides nothing.
class OpenGame {
public:
    OpenGame(const OpenGame&) = delete;
    OpenGame& operator=(const OpenGame&) = delete;
    virtual ~OpenGame() = default;

    /// What is refused becomes a message of the view.
    void act(const Json& request);
    Json view();
    Json scene(const Json& request);
    [[nodiscard]] Json timeline(std::size_t first, std::size_t count) const;
    [[nodiscard]] const Picture* picture(int number) const { return gallery_.find(number); }
    [[nodiscard]] virtual Json rulebook(const std::string& search) const = 0;
    [[nodiscard]] virtual std::string report(bool with_state) const = 0;

    /// The next view says it.
    void tell(const std::string& message, Tone tone);
    /// Further buttons, for as long as the game is open.
    std::vector<Button> extras;
    /// Set by a request after which another game is to be open in its place.
    std::unique_ptr<OpenGame> successor;

protected:
    explicit OpenGame(std::vector<const FileTree*> pictures) : album_(std::move(pictures)) {}

    virtual void take(const std::string& deed, const Json& request) = 0;
    virtual void fill_in(Json& view) = 0;
    [[nodiscard]] virtual const Board& board() const = 0;
    [[nodiscard]] virtual Point bare_size(std::size_t sheet) const = 0;
    virtual void dress(Scene& scene, std::size_t sheet) = 0;
    /// Gives what else the host should know of the map and the pointer.
    virtual Json draw_marks(const Pen& pen, const Scene& scene, const Json& request) = 0;

    void set_record(RecordView record);
    /// The position is another.
    void redress();
    const Sheet& sheet(std::size_t number);
    const Scene& scene_of(std::size_t sheet);
    void look_at(std::size_t sheet, Point point);
    void ask(Form form) { form_ = std::move(form); }
    /// They can be pressed until the next view.
    Json offer(const std::vector<Button>& buttons);
    Json draw_rows(const CounterView& counters);

    [[nodiscard]] Renderer& renderer() { return renderer_; }
    /// The one that the host has in front.
    [[nodiscard]] std::size_t sheet_shown() const { return sheet_shown_; }

private:
    void answer(const Json& answers);

    Album album_;
    Renderer renderer_{album_};
    Gallery gallery_;
    std::map<std::size_t, Sheet> sheets_;
    std::map<std::size_t, Scene> scenes_;
    std::size_t sheet_shown_ = 0;
    RecordView record_;
    int record_number_ = 0;
    int position_number_ = 0;
    std::map<int, std::function<void()>> presses_;
    std::optional<Form> form_;
    Json message_;
    Json look_at_;
};

/// The "x" and "y" of a request.
Point point_in(const Json& request);
Json json_of_rules(const Module& module, const Ruleset& rules, const std::string& search);
/// With the row and the column to light up.
Json json_of(const Chart& chart, const Forecast::Line& used = {});

} // namespace provost
