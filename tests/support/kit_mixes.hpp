#pragma once

#include "checker/state/dice.hpp"
#include "module-format/model/module.hpp"

namespace provost::testing {

/// A ground for the kits, with the answers of some of its examples and with some options thrown at random. Only what leaves
/// it playable under these variants, with no dead end that lint warns of, is kept.
Module with_random_answers(Module ground, Chance& chance, const Words& variants = {});

} // namespace provost::testing
