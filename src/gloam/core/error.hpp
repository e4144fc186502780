#pragma once

#include <stdexcept>

namespace gloam {

/// A fault that the user can put right: a bad file or option, or a machine that lacks something.
/// Its message names the cause, and is shown as it stands.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace gloam
