#include "module-format/art/picture.hpp"

namespace provost {

std::string_view media_type_of(std::string_view picture)
{
    if (picture.starts_with("\x89PNG"))
        return "image/png";
    if (picture.starts_with("\xFF\xD8"))
        return "image/jpeg";
    return picture.starts_with("GIF8") ? "image/gif" : "image/svg+xml";
}

const std::string* Album::bytes_of(const std::string& file) const
{
    for (const auto* tree : trees_) {
        if (const auto found = tree->find(file); found != tree->end())
            return &found->second;
    }
    return nullptr;
}

std::string Album::whole(const std::string& file)
{
    const auto load = [this](const std::string& name) {
        const auto* bytes = bytes_of(name);
        return bytes != nullptr ? std::optional(*bytes) : std::nullopt;
    };
    auto bytes = load(file);
    if (!bytes)
        throw Unusable({file}, "This picture is missing.");
    std::vector<LostLink> lost;
    auto whole = self_contained(std::move(*bytes), file, load, lost);
    for (const auto& link : lost) {
        if (!contains(troubles_, link.message()))
            troubles_.push_back(link.message());
    }
    return whole;
}

const Picture* Album::find(const std::string& file)
{
    if (file.empty())
        return nullptr;
    const auto [entry, fresh] = pictures_.try_emplace(file);
    try {
        if (fresh)
            entry->second = std::make_shared<Picture>(whole(file), file);
    } catch (const Unusable& trouble) {
        troubles_.emplace_back(trouble.what());
    }
    return entry->second.get();
}

} // namespace provost
