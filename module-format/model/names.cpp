#include "module-format/model/names.hpp"

#include "module-format/model/logic.hpp"

namespace provost {

std::string_view name_of(Type type)
{
    return type_names.at(static_cast<std::size_t>(type));
}

std::string_view name_of(Clause::Sort sort)
{
    return clause_names.at(static_cast<std::size_t>(sort));
}

} // namespace provost
