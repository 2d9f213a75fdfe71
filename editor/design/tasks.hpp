#pragma once

// Work that asks the user something first. A menu or a view's button may start each.

#include "editor/design/workspace.hpp"
#include "editor/document/fields.hpp"

namespace provost::editor {

constexpr const char* picture_files = "Pictures|*.png;*.jpg;*.jpeg;*.gif;*.svg;*.PNG;*.JPG;*.JPEG;*.GIF;*.SVG|All files|*";

std::optional<std::filesystem::path> ask_file_to_open(wxWindow* parent, const std::string& title, const std::string& types);
/// The name that it gives ends in the extension.
std::optional<std::filesystem::path> ask_file_to_save(wxWindow* parent, const std::string& title, const std::string& name,
                                                      const std::string& extension);
std::optional<std::filesystem::path> ask_folder(wxWindow* parent, const std::string& title);

/// The module or variant that the selected topic lies in; for a borrowed topic, the variant file.
Part current_holder(const Workspace& workspace);

void add_new_part(wxWindow* parent, Workspace& workspace, const Part& holder, const std::string& element);
void add_file_from_disk(wxWindow* parent, Workspace& workspace);
/// Puts a picture from the disk into the module, and its name into an attribute.
void choose_picture(wxWindow* parent, Workspace& workspace, const Part& part, const std::string& attribute);
void set_picture(Workspace& workspace, const Part& part, const std::string& attribute, const std::filesystem::path& file);

void import_csv(wxWindow* parent, Workspace& workspace, std::optional<std::filesystem::path> file = std::nullopt);
void export_csv(wxWindow* parent, Workspace& workspace);
void import_picture_folder(wxWindow* parent, Workspace& workspace);

void print_components(wxWindow* parent, Workspace& workspace);
void export_picture(wxWindow* parent, Workspace& workspace);

void choose_kit(wxWindow* parent, Workspace& workspace, const Part& holder);
void ask_for_condition(wxWindow* parent, Workspace& workspace, const Part& entry_or_condition);

} // namespace provost::editor
