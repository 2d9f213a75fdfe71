#pragma once

#include "module-format/vassal/piece.hpp"
#include "module-format/xml/element.hpp"

#include <set>

namespace provost::vassal {

/// The marker by which an export says which counter a piece is.
constexpr std::string_view id_marker = "ProvostId";
/// The property that turns up the back of an imported counter, until the designer names another.
constexpr const char* flipped = "flipped";

/// Makes counters of a module's pieces, and more of them where a set-up has several of one piece.
class CounterImporter {
public:
    /// Gives the file, in the new module, that shows these together; empty if there is none.
    using Portray = std::function<std::string(const std::vector<Sticker>&)>;

    /// `sides` has ids by folded name.
    CounterImporter(const BuildFile& build, Catalog& catalog, std::map<std::string, std::string> sides, Portray portray,
                    Words& left_out);

    void start_scenario() { used_.clear(); }
    /// A <place> that lacks only its `at`.
    Element place(const Face& face);

    /// The properties, the kinds and the counters.
    [[nodiscard]] std::vector<Element> elements() const;
    /// For the properties that change in play.
    [[nodiscard]] std::vector<Element> markers() const;

private:
    struct Field {
        std::string name; ///< in VASSAL
        std::string id;
        std::string type;
        bool changes = false;
    };

    struct Printed {
        Face face;
        std::vector<std::size_t> counters;
    };

    void choose_fields(const BuildFile& build, Words& left_out);
    void add_counter(const Face& face, const std::string& slot_name, bool is_card);
    void assign_fields(Element& element, const Face& face, const Face* printed) const;

    Catalog& catalog_;
    std::map<std::string, std::string> sides_;
    Portray portray_;
    std::vector<Field> fields_;
    std::vector<Element> counters_;
    std::set<std::string> ids_;
    std::map<std::string, Printed> printed_;  ///< by key
    std::map<std::string, std::size_t> used_; ///< how many of each key this scenario has placed
};

} // namespace provost::vassal
