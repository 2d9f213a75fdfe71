#pragma once

// The operands and options that several commands share. Each throws Unusable for a value that does not fit.

#include "checker/cli/command.hpp"
#include "module-format/model/module.hpp"

#include <filesystem>

namespace provost::cli {

std::vector<std::filesystem::path> variant_files(const Arguments& arguments);
Module module_of(const Arguments& arguments);
int number_of(const Arguments& arguments, const std::string& option, int otherwise);
std::filesystem::path output_of(const Arguments& arguments);

/// The ids of an option such as --variants a,b.
Words ids_in(const Arguments& arguments, const std::string& option);

/// Where no log names them: those of --variants, or else the default ones and every variant file.
Words chosen_variants(const Module& module, const Arguments& arguments);

} // namespace provost::cli
