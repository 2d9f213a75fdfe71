#pragma once

#include "checker/state/compiled.hpp"
#include "module-format/geometry/board.hpp"
#include "module-format/model/module.hpp"

#include <map>
#include <memory>

namespace provost {

class Position;

/// Which of a module's rules a game is played by.
struct RuleChoice {
    Words variants;
    std::map<std::string, std::string> settings;
    Origin origin;                    ///< where they were chosen
    const Example* example = nullptr; ///< that they are for
};

/// A module and its variants, composed and compiled once. It serves any number of games, on one thread.
class Ruleset {
public:
    Ruleset(const Ruleset&) = delete;
    Ruleset& operator=(const Ruleset&) = delete;

    [[nodiscard]] const Contents& contents() const { return contents_; }
    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] const Sequence& sequence() const { return sequence_; }
    [[nodiscard]] const Words& variants() const { return variants_; }
    [[nodiscard]] const Words& kind_ids() const { return kind_ids_; }
    [[nodiscard]] Sandbox& sandbox() const { return *sandbox_; }
    [[nodiscard]] const std::vector<ScriptError>& load_errors() const { return load_errors_; }

    // Each of these runs parallel to its list in contents() or sequence().
    [[nodiscard]] const Data& settings() const { return settings_; }
    [[nodiscard]] const std::vector<CompiledChart>& charts() const { return charts_; }
    [[nodiscard]] const std::vector<CompiledValue>& values() const { return values_; }
    [[nodiscard]] const std::vector<CompiledPhase>& phases() const { return phases_; }
    [[nodiscard]] const std::vector<Function>& round_conditions() const { return round_conditions_; }
    [[nodiscard]] const std::vector<Function>& setup_of(const Scenario& scenario) const;
    /// Before any Lua has run. It lasts until that of another scenario is asked for.
    [[nodiscard]] const Position& opening_of(const Scenario& scenario) const;

    /// The built-in ones first.
    [[nodiscard]] const std::vector<CompiledAction>& actions() const { return actions_; }
    [[nodiscard]] const CompiledAction& end_phase() const { return actions_[0]; }
    [[nodiscard]] const CompiledAction& decline() const { return actions_[1]; }
    /// The module's own, or else a built-in one.
    [[nodiscard]] const CompiledEvent* find_event(std::string_view id) const;
    /// Whether any rule acts when a piece is moved or removed.
    [[nodiscard]] bool follows_pieces() const { return follows_pieces_; }

    [[nodiscard]] const CompiledValue* find_value(std::string_view id) const;

    /// `kind` counts only for pieces.
    [[nodiscard]] const Layout& layout(Holder::Sort sort, std::size_t kind = 0) const
    {
        return layouts_[static_cast<std::size_t>(sort) + (sort == Holder::Sort::piece ? kind : 0)];
    }

    // These ignore letter case. A counter's piece has the counter's place in the module.
    [[nodiscard]] std::optional<SideId> find_side(std::string_view id) const;
    [[nodiscard]] std::optional<PieceId> find_counter(std::string_view id) const;
    [[nodiscard]] const CompiledAction* find_action(std::string_view id) const;
    /// The ids of the counters, or spaces, that have this name.
    [[nodiscard]] Words counters_named(std::string_view name) const;
    [[nodiscard]] Words spaces_named(std::string_view name) const;

private:
    friend class RuleCompiler;

    /// Only composed. The compiler does the rest.
    Ruleset(const Module& module, const RuleChoice& choice, Faults& faults);

    Words variants_;
    Contents contents_;
    Sequence sequence_;
    Board board_;
    Words kind_ids_;
    ById<PieceId> counters_;
    std::multimap<std::string, std::string> counter_names_;
    std::multimap<std::string, std::string> space_names_;
    std::shared_ptr<Sandbox> sandbox_;
    std::vector<ScriptError> load_errors_;
    Data settings_;
    std::vector<CompiledChart> charts_;
    std::vector<Layout> layouts_; ///< game, side, space, then each kind
    std::vector<CompiledValue> values_;
    std::vector<CompiledAction> actions_;
    std::vector<CompiledEvent> events_;
    ById<std::size_t> event_places_; ///< the first of each id
    bool follows_pieces_ = false;
    std::vector<CompiledPhase> phases_;
    std::vector<Function> round_conditions_;
    std::vector<std::vector<Function>> setups_;
    mutable std::shared_ptr<const Position> opening_;
};

} // namespace provost
